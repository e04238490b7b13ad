"""One account of how the ball came to move, fitted to the latest observations.

This is a moving-horizon estimator. Observations in the window are fitted together by
Gauss-Newton, so a poor first guess leaves no trace. Older ones are folded into the prior.
"""

from dataclasses import dataclass
from math import inf, log

import numpy as np

from footwork.ball import state as s
from footwork.ball.gauss_newton import Problem, refit
from footwork.ball.regression import NOISE_PULL, divide, solve
from footwork.ball.sensitivity import NUDGE, advance_all, bundle_around, linearise, rebase, shifted
from footwork.ball.state import Array

WINDOW = 20  # observations
_NOISE_MEMORY = 0.9  # share of the noise's prior that outlasts one folded observation
_POSITION_DRIFT = 0.05  # noise deviations for each folded observation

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
    evidence: float  # log probability of this account and of all earlier observations
    noise: float
    least_noise: float
    launch: str = "still"
    launch_time: float = -inf


class Hypothesis:
    """A prior, the observations since, and their best fit."""

    def __init__(self, prior: Prior, times: Array, positions: Array, capacity: int = WINDOW):
        self.prior, self.count, self._modelled = prior, len(times), 0
        self.noise, self.evidence, self.surprise = prior.noise, prior.evidence, 0.0
        self.unknowns, self.ball = prior.guess.copy(), shifted(prior.mean, prior.root, prior.guess)
        size, shape = len(prior.root), (capacity, positions.shape[1])
        self.times, self.positions = np.empty(capacity), np.empty(shape)
        self.times[: self.count], self.positions[: self.count] = times, positions
        self.trusted = np.ones(capacity, np.bool_)
        self._problem = Problem(
            anchor=prior.anchor,
            mean=prior.mean,
            root=prior.root,
            prior_noise=prior.noise,
            least_noise=prior.least_noise,
            times=self.times,
            positions=self.positions,
            trusted=self.trusted,
            design=np.empty((*shape, size)),
            offsets=np.empty(shape),
            bundle=np.empty((size + 1, s.SIZE)),
            origin=np.empty(size),
            unknowns=self.unknowns,
            ball=self.ball,
            lower=np.empty((size, size)),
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

    def folded(self, count: int, wander: float, variation: Array) -> Prior:
        """Return the prior that has absorbed the window's oldest observations.

        Args:
            count: How many to absorb.
            wander: The random walk of velocity, as a share of the speed, per √s.
            variation: The covariance that the state's coefficients gain in a second of motion.
        """
        prior, anchor = self.prior, self.times[count - 1]
        bundle = bundle_around(self.ball, prior.root, NUDGE)
        model = self._problem.design[:count].copy(), self._problem.offsets[:count].copy()
        linearise(bundle, prior.anchor, self.times[:count], self.positions[:count], *model)
        unknowns, lower, _, evidence = solve(
            *model, self.trusted[:count], self.unknowns, self.noise
        )
        speed_squared = bundle[0, s.VX] ** 2 + bundle[0, s.VY] ** 2
        drift = wander**2 * speed_squared * _WANDER + (speed_squared > 0) * variation
        drift *= anchor - prior.anchor
        drift[s.X, s.X] = drift[s.Y, s.Y] = count * (_POSITION_DRIFT * self.noise) ** 2
        noise = self.noise * (prior.noise / self.noise) ** (_NOISE_MEMORY**count)
        evidence += prior.evidence - NOISE_PULL * abs(log(noise / prior.noise))
        belief = rebase(bundle, lower, unknowns - self.unknowns, drift)
        launch = prior.launch, prior.launch_time
        return Prior(anchor, *belief, evidence, noise, prior.least_noise, *launch)

    def continued(self, prior: Prior, count: int) -> "Hypothesis":
        """Return the hypothesis with that prior and all but the oldest `count` observations."""
        rest = slice(count, self.count)
        sequel = Hypothesis(prior, self.times[rest], self.positions[rest])
        sequel.trusted[: sequel.count], sequel.noise = self.trusted[rest], self.noise
        return sequel

    def posterior(self, time: float, nudge: float) -> Array:
        """Return the best state at a time, followed by a nudged one for each axis of doubt."""
        root = self.prior.root.copy()
        divide(self._problem.lower, root)
        bundle = bundle_around(self.ball, root, nudge)
        advance_all(bundle, time - self.prior.anchor)
        return bundle
