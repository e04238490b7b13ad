"""Learn a surface from a few rolls."""

from collections.abc import Iterable
from typing import get_args

import numpy as np

from footwork.ball.calibration.backtest import (
    FEWEST_ROLLS,
    needed_caution,
    simplest_adequate,
    with_best_friction,
)
from footwork.ball.calibration.population import Population, fit_population, prune_effects
from footwork.ball.estimation.launches import LaunchPriors
from footwork.ball.estimation.roll_fit import RollFit
from footwork.ball.model import state as s
from footwork.ball.model.surface import VARYING, Cone, Start, Surface, untrained
from footwork.ball.tracks.rolls import FEWEST_POINTS, usable_roll, without_bounces
from footwork.ball.tracks.track import BallError, Roll, Track

_TRIAL_ROLLS = 8  # this many choose the cone and give the others a start
_MOST_TESTED = 60  # rolls in a backtest
_ROUNDS = 3
_PARSIMONIES = (30.0, 10.0, 4.0, 1.0)  # nats of evidence that an optional effect must bring
_VARIANCE_SHARES = (1.0, 0.3)  # of the learnt variance between rolls, which a surface keeps
_PYRAMID_PENALTY = 0.1  # nats for each point; a real floor should never pass for MuJoCo's
_WANDERS = (0.002, 0.005, 0.012, 0.03, 0.08)
_WANDER_PENALTY = 1.5  # nats for each step up that list
_OPTIONAL = (s.VISCOUS, s.DRAG, s.CURL, s.TURN, s.SLOPE_X, s.SLOPE_Y)


def calibrate(rolls: Iterable[Roll]) -> Surface:
    """Learn a surface's friction and curl, how they vary between rolls, and the sensor's noise.

    Args:
        rolls: Pairs of times in s, shape (n,), and positions in m, shape (n, 2) or (n, 3). Each
            follows one untouched ball from its launch or later, at best until it stops.
    """
    whole = [usable_roll(roll, f"Roll {number}") for number, roll in enumerate(rolls, 1)]
    tracks = [part for track in whole for part in without_bounces(track)]
    if not tracks:
        raise BallError("Too few rolls: calibration needs at least one.")
    sample = _evenly_spread(tracks, _TRIAL_ROLLS)
    real, simulated = (_Calibration(sample, cone) for cone in get_args(Cone))
    advantage = simulated.refine(sample) - real.refine(sample)
    penalty = _PYRAMID_PENALTY * sum(len(track.times) for track in sample)
    best = simulated if advantage > penalty else real
    best.refine(tracks)
    if len(tracks) < FEWEST_ROLLS:
        return best.surface()
    tested = _evenly_spread(tracks, _MOST_TESTED)
    surface = _best_predicting(real, tested) if best is real else best.surface()
    return surface.model_copy(update={"caution": needed_caution(surface, tested)})


def _best_predicting(calibration: "_Calibration", tracks: list[Track]) -> Surface:
    """Choose by backtest: real rolls are not Gaussian, so an effect can look sure and yet harm."""
    parsimonies = [*{calibration.effects(nats): nats for nats in _PARSIMONIES}.values()]
    surfaces = [calibration.surface(parsimony) for parsimony in parsimonies]
    parsimony = parsimonies[simplest_adequate(surfaces, tracks, margin=1.5)]
    surfaces = [calibration.surface(parsimony, share) for share in _VARIANCE_SHARES]
    return with_best_friction(surfaces[simplest_adequate(surfaces, tracks, margin=0)], tracks)


def _evenly_spread(tracks: list[Track], most: int) -> list[Track]:
    """Return at most so many of the tracks, evenly spread."""
    return [tracks[i] for i in np.linspace(0, len(tracks) - 1, min(most, len(tracks)), dtype=int)]


def _rough_deceleration(track: Track) -> float:
    """Return the deceleration that a parabola finds, as a first guess."""
    distances = np.linalg.norm(track.positions - np.median(track.positions[:3], axis=0), axis=1)
    count = max((distances < 0.95 * np.median(distances[-3:])).sum(), FEWEST_POINTS)
    return -2 * np.polyfit(track.times[:count] - track.times[0], distances[:count], 2)[0]


class _Calibration:
    """Alternates between fitting each roll and fitting what the rolls have in common."""

    def __init__(self, tracks: list[Track], cone: Cone):
        self._centre, deviation = untrained(cone)
        if cone == "round":  # floors differ by a factor of 50, so scale the prior to this one
            guess = np.clip(np.median([_rough_deceleration(track) for track in tracks]), 0.02, 5)
            for moments in (self._centre, deviation):
                moments[s.ROLLING : s.SLIDING] *= guess / 0.65
        self._free = np.flatnonzero(deviation)
        self._scales = deviation[self._free]
        self._root = np.diag(deviation)[self._free]  # from scaled coefficients to the state
        self._varies = np.isin(self._free, VARYING)
        size = len(self._free)
        self._population = Population(np.zeros(size), np.zeros((size, size)), self._varies * 1.0, 0)
        self._learnt: dict[str, object] = {"rolls": len(tracks)}

    def refine(self, tracks: list[Track]) -> float:
        """Improve the surface, and return the log evidence of the rolls."""
        widened = self._population.variances + 0.01 * self._varies  # lets new rolls differ
        self._population = self._population._replace(variances=widened)
        earlier_fits: list[RollFit | None] = [None] * len(tracks)
        for _ in range(_ROUNDS):
            priors = {axes: LaunchPriors(self.surface(), axes) for axes in (2, 3)}
            fits = [
                RollFit(priors[track.positions.shape[1]], track, self._root, self._centre, old)
                for track, old in zip(tracks, earlier_fits, strict=True)
            ]
            self._population, wander = max(
                ((self._fit(fits, wander), wander) for wander in _WANDERS),
                key=lambda pair: pair[0].evidence - _WANDER_PENALTY * _WANDERS.index(pair[1]),
            )
            self._learnt = {
                "rolls": len(fits),
                "noise": float(np.median([fit.noise for fit in fits])),
                "wander": wander,
                "starts": _starts([fit.launch for fit in fits]),
            }
            earlier_fits = [*fits]
        return sum(fit.evidence for fit in fits)

    def effects(self, parsimony: float) -> tuple[str, ...]:
        """Return the names of the coefficients that are not zero."""
        return tuple(name for name, value in self.surface(parsimony).coefficients.items() if value)

    def surface(self, parsimony: float = _PARSIMONIES[-1], variance_share: float = 1.0) -> Surface:
        """Return the surface as it is known so far."""
        zeros = -self._centre[self._free] / self._scales
        uncertain = self._population.covariance.any(axis=0)
        optional = np.flatnonzero(np.isin(self._free, _OPTIONAL) & uncertain)
        mean, covariance, variances, _ = prune_effects(
            self._population, {row: zeros[row] for row in optional.tolist()}, parsimony
        )
        # A predictor holds the other coefficients fixed, so condition on them.
        fixed = covariance[~self._varies]
        explained = fixed.T @ np.linalg.pinv(fixed[:, ~self._varies], hermitian=True) @ fixed
        covariance = covariance - explained
        state, root = self._centre + mean @ self._root, self._root[:, VARYING]
        state[np.abs(state) < 1e-12] = 0.0
        for index in (s.INERTIA, s.SLIP_GAIN, s.ROLL_GAIN):
            state[index] = np.clip(state[index], self._centre[index] / 2, self._centre[index] * 2)
        variation = root.T @ (variance_share * np.diag(variances) + covariance) @ root
        return Surface.from_state(state, variation).model_copy(update=self._learnt)

    def _fit(self, fits: list[RollFit], wander: float) -> Population:
        equations = (fit.equations(wander) for fit in fits)
        designs, targets, evidences = map(np.array, zip(*equations, strict=True))
        # Until the rolls show more, friction is taken to vary by about 1%.
        least = self._varies * np.where(self._free < s.SLIDING, 0.01, 0.1) ** 2
        population = fit_population(designs, targets, self._population.variances, least)
        return population._replace(evidence=population.evidence + evidences.sum())


def _starts(seen: list[str]) -> dict[str, float]:
    """Return how often each start was seen, leaving room for those that were not."""
    counts = {start: seen.count(start) + 0.1 + 0.05 * len(seen) for start in get_args(Start)}
    return {start: count / sum(counts.values()) for start, count in counts.items()}
