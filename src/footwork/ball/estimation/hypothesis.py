"""One hypothesis about how the ball came to move, fitted to the latest observations.

This is a moving-horizon estimator. Observations in the window are fitted together by
Gauss-Newton, so a poor first guess leaves no trace. Older ones are marginalised into the prior.
"""

from dataclasses import dataclass
from math import inf, log

import numpy as np

from footwork.ball.estimation.gauss_newton import Problem, refit
from footwork.ball.estimation.regression import NOISE_PRIOR_WEIGHT, forward_substitute, solve
from footwork.ball.estimation.sensitivity import (
    PERTURBATION,
    advance_all,
    ensemble_around,
    linearise,
    propagate_prior,
    state_of,
)
from footwork.ball.model import state as s
from footwork.ball.model.state import Array

WINDOW = 20  # observations
_NOISE_MEMORY = 0.9  # share of the noise's prior that outlasts one marginalised observation
_POSITION_DRIFT = 0.05  # noise deviations for each marginalised observation

_WANDER = np.zeros((s.SIZE, s.SIZE))  # a bump changes velocity and spin alike
for _pair in ([s.VX, s.SPIN_X], [s.VY, s.SPIN_Y]):
    _WANDER[np.ix_(_pair, _pair)] = 1


@dataclass
class Prior:
    """What is believed of the state at the anchor time, before the window's observations.

    The state is `mean + unknowns @ root` for standard normal unknowns.
    """

    anchor: float
    mean: Array
    root: Array
    guess: Array  # the unknowns that a fit starts from
    evidence: float  # log probability of this hypothesis and of all earlier observations
    noise: float
    least_noise: float
    launch: str = "still"
    launch_time: float = -inf


class Hypothesis:
    """A prior, the observations since, and their best fit."""

    def __init__(self, prior: Prior, times: Array, positions: Array, capacity: int = WINDOW):
        self.prior, self.count, self._modelled = prior, len(times), 0
        self.noise, self.evidence, self.surprise = prior.noise, prior.evidence, 0.0
        self.unknowns, self.ball = prior.guess.copy(), state_of(prior.mean, prior.root, prior.guess)
        size, shape = len(prior.root), (capacity, positions.shape[1])
        self.times, self.positions = np.empty(capacity), np.empty(shape)
        self.times[: self.count], self.positions[: self.count] = times, positions
        self.inliers = np.ones(capacity, np.bool_)
        self._problem = Problem(
            anchor=prior.anchor,
            mean=prior.mean,
            root=prior.root,
            prior_noise=prior.noise,
            least_noise=prior.least_noise,
            times=self.times,
            positions=self.positions,
            inliers=self.inliers,
            design=np.empty((*shape, size)),
            offsets=np.empty(shape),
            ensemble=np.empty((size + 1, s.SIZE)),
            origin=np.empty(size),
            unknowns=self.unknowns,
            ball=self.ball,
            precision_factor=np.empty((size, size)),
        )

    def observe(self, time: float, position: Array) -> None:
        """Add an observation to a window that has room for it, and fit again."""
        self.times[self.count], self.positions[self.count] = time, position
        self.count += 1
        self.fit(rounds=3)

    def fit(self, rounds: int) -> None:
        """Fit the window, in at most so many steps."""
        self.noise, evidence, self.surprise = refit(
            self._problem, self._modelled, self.count, self.noise, rounds
        )
        self.evidence, self._modelled = self.prior.evidence + evidence, self.count

    def rejects_last(self, count: int) -> bool:
        """Return whether so many of the latest observations are all taken for false detections."""
        if self.inliers[self.count - 1] or self.count < count:
            return False
        return not self.inliers[self.count - count : self.count].any()

    def marginalised(self, count: int, wander: float, variation: Array) -> Prior:
        """Return the prior that has absorbed the window's oldest observations.

        Args:
            count: How many to absorb.
            wander: The random walk of velocity, as a share of the speed, per √s.
            variation: The covariance that the state's coefficients gain in a second of motion.
        """
        prior, anchor = self.prior, self.times[count - 1]
        ensemble = ensemble_around(self.ball, prior.root, PERTURBATION)
        model = self._problem.design[:count].copy(), self._problem.offsets[:count].copy()
        linearise(ensemble, prior.anchor, self.times[:count], self.positions[:count], *model)
        unknowns, precision_factor, _, evidence = solve(
            *model, self.inliers[:count], self.unknowns, self.noise
        )
        speed_squared = ensemble[0, s.VX] ** 2 + ensemble[0, s.VY] ** 2
        drift = wander**2 * speed_squared * _WANDER + (speed_squared > 0) * variation
        drift *= anchor - prior.anchor
        drift[s.X, s.X] = drift[s.Y, s.Y] = count * (_POSITION_DRIFT * self.noise) ** 2
        noise = self.noise * (prior.noise / self.noise) ** (_NOISE_MEMORY**count)
        evidence += prior.evidence - NOISE_PRIOR_WEIGHT * abs(log(noise / prior.noise))
        step = unknowns - self.unknowns
        mean, root, guess = propagate_prior(ensemble, precision_factor, step, drift)
        launch = prior.launch, prior.launch_time
        return Prior(anchor, mean, root, guess, evidence, noise, prior.least_noise, *launch)

    def continued(self, prior: Prior, count: int) -> "Hypothesis":
        """Return the hypothesis with that prior and all but the oldest `count` observations."""
        rest = slice(count, self.count)
        sequel = Hypothesis(prior, self.times[rest], self.positions[rest])
        sequel.inliers[: sequel.count], sequel.noise = self.inliers[rest], self.noise
        return sequel

    def posterior(self, time: float, perturbation: float) -> Array:
        """Return the ensemble at a time: the best state, and one for each uncertain direction."""
        root = self.prior.root.copy()
        forward_substitute(self._problem.precision_factor, root)
        ensemble = ensemble_around(self.ball, root, perturbation)
        advance_all(ensemble, time - self.prior.anchor)
        return ensemble
