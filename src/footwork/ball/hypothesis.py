"""One account of how the ball came to move, fitted to the latest observations.

This is a moving-horizon estimator. Observations in the window are fitted together by
Gauss-Newton, so a poor first guess leaves no trace. Older ones are folded into the prior.
"""

from dataclasses import dataclass
from math import hypot, inf, isfinite, log

import numpy as np

from footwork.ball import state as s
from footwork.ball.regression import NOISE_PULL, divide, solve, solve_robustly
from footwork.ball.sensitivity import (
    NUDGE,
    advance_all,
    bundle_around,
    check_step,
    linearise,
    rebase,
    shifted,
)
from footwork.ball.state import Array

WINDOW = 20  # observations
_NOISE_MEMORY = 0.9  # share of the noise's prior that outlasts one folded observation
_STILL_NOISE = 1e-3  # m; a ball at rest must not look so exact that no kick can rival it
_HOPS = 1.5e-3  # m for each m/s; MuJoCo's ball moves in small hops, which count as noise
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
        self.prior, self.count = prior, len(times)
        self.unknowns, self.noise = prior.guess, prior.noise
        self.evidence, self.surprise = prior.evidence, 0.0
        self.ball = shifted(prior.mean, prior.root, prior.guess)
        self.times, self.trusted = np.empty(capacity), np.ones(capacity, np.bool_)
        self.positions = np.empty((capacity, positions.shape[1]))
        self.times[: self.count], self.positions[: self.count] = times, positions
        self._offsets = np.empty_like(self.positions)
        self._design = np.empty((*self.positions.shape, len(prior.root)))
        self._linearise()

    def observe(self, time: float, position: Array) -> None:
        """Add an observation to a window that has room for it, and fit again."""
        last, new = self.count - 1, slice(self.count, self.count + 1)
        self.times[self.count], self.positions[self.count] = time, position
        self.count += 1
        observed = self.times[new], self.positions[new]
        linearise(self._bundle, self.times[last], *observed, self._design[new], self._offsets[new])
        self.fit(rounds=3)

    def fit(self, rounds: int) -> None:
        """Solve the linear model, and make it anew while the true path bends away from it."""
        prior, count = self.prior, self.count
        model = self._design[:count], self._offsets[:count], self.trusted[:count]
        observed = prior.anchor, self.times[:count], self.positions[:count]
        for remaining in reversed(range(rounds)):
            unknowns, self._lower, self.noise, evidence, self.surprise = solve_robustly(
                *model, self._origin, self.noise, prior.noise, self._least_noise()
            )
            step, variance = unknowns - self._origin, self.noise**2
            ball = shifted(prior.mean, prior.root, unknowns)
            bend, after, before = check_step(ball, *observed, *model, step)
            self.evidence = prior.evidence + evidence - count * log(1 + bend / variance / 2 / count)
            if bend < variance:
                self.unknowns, self.ball = unknowns, ball
                break
            cost = before / variance + self._origin @ self._origin
            for _ in range(5):
                if after / variance + unknowns @ unknowns < cost:
                    self.unknowns, self.ball = unknowns, ball
                    break
                step = step / 3
                unknowns = self._origin + step
                ball = shifted(prior.mean, prior.root, unknowns)
                _, after, _ = check_step(ball, *observed, *model, step)
            else:
                break
            if remaining:
                self._linearise()
        if not isfinite(self.evidence):
            self.evidence = -inf

    def folded(self, count: int, wander: float, variation: Array) -> Prior:
        """Return the prior that has absorbed the window's oldest observations.

        Args:
            count: How many to absorb.
            wander: The random walk of velocity, as a share of the speed, per √s.
            variation: The covariance that the state's coefficients gain in a second of motion.
        """
        prior, anchor = self.prior, self.times[count - 1]
        bundle = bundle_around(self.ball, prior.root, NUDGE)
        model = np.empty_like(self._design[:count]), np.empty_like(self._offsets[:count])
        linearise(bundle, prior.anchor, self.times[:count], self.positions[:count], *model)
        unknowns, lower, _, evidence = solve(
            *model, self.trusted[:count], self.unknowns, self.noise
        )
        bundle[1:, s.KICK_TIME : s.ROLLING] = np.where(  # all agree on whether the kick is past
            (bundle[1:, [s.KICK_TIME]] < s.NEVER) == (bundle[0, s.KICK_TIME] < s.NEVER),
            bundle[1:, s.KICK_TIME : s.ROLLING],
            bundle[0, s.KICK_TIME : s.ROLLING],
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
        divide(self._lower, root)
        bundle = bundle_around(self.ball, root, nudge)
        advance_all(bundle, time - self.prior.anchor)
        return bundle

    def _least_noise(self) -> float:
        speed = hypot(self._bundle[0, s.VX], self._bundle[0, s.VY])
        hops = _HOPS * speed * self.ball[s.PYRAMID]
        return max(self.prior.least_noise, hops, _STILL_NOISE * (speed < 1e-3))

    def _linearise(self) -> None:
        self._origin = self.unknowns
        self._bundle = bundle_around(self.ball, self.prior.root, NUDGE)
        observed = self.times[: self.count], self.positions[: self.count]
        linearise(self._bundle, self.prior.anchor, *observed, self._design, self._offsets)
