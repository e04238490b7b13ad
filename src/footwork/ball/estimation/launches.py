"""The ways in which a ball can be set moving, each as a prior."""

from dataclasses import dataclass, replace
from math import log

import numpy as np

from footwork.ball.estimation.hypothesis import Prior
from footwork.ball.estimation.regression import cholesky
from footwork.ball.model import state as s
from footwork.ball.model.state import Array
from footwork.ball.model.surface import VARYING, Surface
from footwork.ball.tracks.track import Track

_SPEED = 4.0  # m/s; standard deviation of a launch along each axis
_FASTEST_GUESS = 15.0  # m/s
_KICK_RATE = 0.01  # chance of a kick between two observations
_PLACEMENT_RATE = 0.003  # likewise, that the ball is put elsewhere
_PLACE = 1.0  # m; standard deviation of a new position along each axis
_LEAD = 0.1  # s from a new track's anchor to its first observation
_KICK_LEAD, _KICK_DEVIATION = 0.004, 0.015  # s by which "just kicked" precedes that observation
_EXACT = 1e-7  # m; the least noise that an untrained predictor will believe
_ROUGHNESS = 1.5e-3  # m; a trained one believes none below this or half the training's noise
_KICK_ROUGHNESS = 5e-4  # m; no kick is as sudden as the model's
_TOUCH_SPIN = 0.1  # share of the speed by which a deflection may change the spin
_CROSSED_SPIN = 2.2  # MuJoCo's drag varies this much more when the ball spins across its path
_STILL_SHARE = 0.3
_CHIP_SHARE = 0.3
_ON_THE_GROUND = 6  # the first so many of VARYING


@dataclass(frozen=True)
class Launch:
    """What a launch does to the ball's spin and height.

    Attributes:
        rolled: The new spin, as a share of that of a ball that has settled into rolling.
        kept: The share of the old spin that stays.
        spin_deviation: The standard deviation of the spin, as a share of the speed.
        without: A coefficient that is taken to be exactly zero.
    """

    name: str
    share: float
    rolled: float = 0.0
    kept: float = 0.0
    spin_deviation: float = 0.0
    airborne: bool = False
    without: int | None = None


class LaunchPriors:
    """The priors of every kind of launch on one surface, seen in two or three dimensions."""

    def __init__(self, surface: Surface, axes: int):
        self._surface, self._axes = surface, axes
        self._resting = surface.resting_state()
        used = VARYING if axes == 3 else VARYING[:_ON_THE_GROUND]
        self.covariance = np.zeros((s.SIZE, s.SIZE))
        self.covariance[np.ix_(used, used)] = np.array(surface.covariance)[: len(used), : len(used)]
        self._root = _covariance_root(self.covariance)
        self._least_noise = min(surface.noise / 2, _ROUGHNESS) if surface.rolls else _EXACT
        # In the pyramid a rolling ball goes on slipping, by an amount that depends on its heading.
        self._settled, spin_deviation = (0.82, 0.05) if surface.cone == "pyramid" else (1.0, 0.0)
        shares = surface.starts
        rolling = Launch("rolling", shares["rolling"], rolled=1, spin_deviation=spin_deviation)
        self._launches = [
            Launch("kicked", shares["kicked"]),
            Launch("spinning", shares["spinning"], rolled=0.5, spin_deviation=0.4),
        ]
        if surface.rolls:
            self._launches += [rolling]
        else:  # a short track cannot tell the two kinds of drag apart, so try each alone
            half = rolling.share / 2
            self._launches += [replace(rolling, share=half, without=i) for i in (s.VISCOUS, s.DRAG)]
        if axes == 3:
            self._launches += [Launch("chipped", _CHIP_SHARE, airborne=True)]

    def for_new_track(self, track: Track) -> list[Prior]:
        """Return the hypotheses of a track whose past is unknown, from its first observations."""
        start, first = track.times[0], track.positions[0]
        mean = self._resting.copy()
        mean[:2] = first[:2]
        root = _diagonal_root({s.X: _PLACE, s.Y: _PLACE})
        if self._axes == 3:
            root = np.vstack(
                [root, _diagonal_root({s.RADIUS: self.covariance[s.RADIUS, s.RADIUS] ** 0.5})]
            )
        noise = self._surface.noise, self._least_noise
        still = Prior(start - _LEAD, mean, root, np.zeros(len(root)), 0.0, *noise)
        velocity = _velocity(track)
        priors = [replace(still, evidence=log(_STILL_SHARE))]
        for launch in self._launches:
            timed = launch.name in ("kicked", "chipped")
            when = (start - _KICK_LEAD, _KICK_DEVIATION) if timed else (start - 1e-9, 0.0)
            priors.append(self._launched(still, launch, velocity, *when))
        if self._axes == 3:
            aloft = replace(still, anchor=start, mean=mean.copy(), guess=np.zeros(len(root) + 1))
            aloft.mean[s.HEIGHT] = max(first[2] - mean[s.RADIUS], 0.05)
            aloft.root = np.vstack([root, _diagonal_root({s.HEIGHT: 1.0})])
            flying = Launch("flying", _CHIP_SHARE, airborne=True)
            priors.append(self._launched(aloft, flying, velocity, start, 0.0))
        return priors

    def for_kick(self, before: Prior, since: Track, gap: float) -> list[Prior]:
        """Return the hypotheses of a ball that was touched in the gap, in s, before `since`."""
        launches = self._launches
        if before.mean[s.SPIN_X] or before.mean[s.SPIN_Y]:
            launches = [*launches, Launch("deflected", 0.5, kept=1, spin_deviation=_TOUCH_SPIN)]
        least = max(before.least_noise, _KICK_ROUGHNESS)
        before = replace(before, evidence=before.evidence + log(_KICK_RATE), least_noise=least)
        when = since.times[0] - 0.6 * gap, 0.7 * gap
        return [self._launched(before, launch, _velocity(since), *when) for launch in launches]

    def for_placement(self, since: Track, evidence: float, noise: float) -> list[Prior]:
        """Return the hypotheses of a ball that was put elsewhere just before `since`.

        The evidence and the noise are those of the observations until then.
        """
        evidence += log(_PLACEMENT_RATE)
        return [
            replace(prior, evidence=prior.evidence + evidence, noise=noise)
            for prior in self.for_new_track(since)
        ]

    def _launched(
        self, before: Prior, launch: Launch, velocity: Array, time: float, time_deviation: float
    ) -> Prior:
        """Add a launch to a prior, and forget what the last roll taught about the surface."""
        mean, moving = before.mean.copy(), before.root.copy()
        mean[s.SURFACE], moving[:, s.SURFACE] = self._resting[s.SURFACE], 0.0
        mean[s.KICK_TIME] = time - before.anchor
        mean[s.SPIN_KEPT], mean[s.SPIN_ROLLED] = launch.kept, launch.rolled * self._settled
        coefficients = self._root * (_CROSSED_SPIN if launch.kept and mean[s.PYRAMID] else 1)
        if launch.without is not None:
            mean[launch.without] = 0.0
            coefficients = coefficients[coefficients[:, launch.without] == 0]
        spin = launch.spin_deviation * max(float(np.hypot(*velocity[:2])), 0.3)
        axes = 3 if launch.airborne else 2
        kick = {s.KICK_VX + axis: _SPEED for axis in range(axes)}
        kick |= {s.KICK_TIME: time_deviation, s.KICK_SPIN_X: spin, s.KICK_SPIN_Y: spin}
        used = moving.any(axis=1)
        root = np.vstack([_diagonal_root(kick), coefficients, moving[used]])
        guess = np.zeros(len(root))
        guess[:axes], guess[len(root) - used.sum() :] = velocity[:axes] / _SPEED, before.guess[used]
        evidence = before.evidence + log(launch.share)
        noise = before.noise, before.least_noise
        return Prior(before.anchor, mean, root, guess, evidence, *noise, launch.name, time)


def _diagonal_root(deviations: dict[int, float]) -> Array:
    """Return a root with one row for each entry of the state that is uncertain."""
    uncertain = {index: deviation for index, deviation in deviations.items() if deviation}
    root = np.zeros((len(uncertain), s.SIZE))
    for row, (index, deviation) in enumerate(uncertain.items()):
        root[row, index] = deviation
    return root


def _covariance_root(covariance: Array) -> Array:
    rows = cholesky(covariance, 1e-9).T
    return rows[rows.any(axis=1)]


def _velocity(track: Track) -> Array:
    """Return a first guess at the launch velocity, which one false detection does not spoil."""
    times, positions = track.times[:6], track.positions[:6]
    steps = np.sort((positions[1:] - positions[:-1]) / (times[1:] - times[:-1])[:, None], axis=0)
    return steps[len(steps) // 2].clip(-_FASTEST_GUESS, _FASTEST_GUESS)
