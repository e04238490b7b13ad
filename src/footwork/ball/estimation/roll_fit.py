"""Fit one whole roll, and reduce it to linear equations in the surface's coefficients."""

from dataclasses import replace

import numpy as np

from footwork.ball.estimation.hypothesis import Hypothesis, Prior
from footwork.ball.estimation.launches import LaunchPriors
from footwork.ball.estimation.sensitivity import PERTURBATION, ensemble_around, linearise
from footwork.ball.model import state as s
from footwork.ball.model.state import Array
from footwork.ball.tracks.track import Track

_OPENING = 1.2  # s; this much of a roll tells how it began, and the noise
_FEWEST_OPENING = 8
_BUMPS = 6  # the wander of a roll is drawn as this many changes of velocity
_LEAST_NOISE = 1e-4  # m


class RollFit:
    """A roll, fitted under the likeliest launch and linearised in the coefficients.

    Args:
        priors: For the surface as it is known so far.
        track: The roll.
        root: The change of state for a unit of each coefficient.
        centre: The state at which the coefficients are zero.
        earlier: The same roll's last fit, to go on from.

    Attributes:
        noise: The sensor's, in m, as the roll's opening shows it.
        misfit: The scatter about the whole fit, as a multiple of that.
    """

    def __init__(
        self,
        priors: LaunchPriors,
        track: Track,
        root: Array,
        centre: Array,
        earlier: "RollFit | None" = None,
    ):
        count = max(len(track.split(_OPENING)[0].times), _FEWEST_OPENING)
        head = Track(track.times[:count], track.positions[:count])
        openings = [_fitted(prior, head) for prior in priors.for_new_track(track)[1:]]
        opening = max(openings, key=lambda fit: fit.evidence)
        self.launch, self.noise = opening.prior.launch, max(opening.noise, _LEAST_NOISE)
        start = earlier if earlier and earlier.launch == self.launch else opening
        guess = np.linalg.lstsq(opening.prior.root.T, start.ball - opening.prior.mean)[0]
        self._fit: Hypothesis = _fitted(replace(opening.prior, guess=guess), track)
        self.ball: Array = self._fit.ball
        self.evidence = self._fit.evidence
        self.misfit = self._fit.noise / self.noise
        self._reduce(root, centre)

    def equations(self, wander: float) -> tuple[Array, Array, float]:
        """Return `design @ coefficients = targets` for a wander, and the rest of the evidence."""
        rows, nuisances = self._rows.copy(), self._nuisances
        rows[:, : 2 * _BUMPS] *= wander
        upper = _triangle(np.vstack([np.eye(nuisances, rows.shape[1]), rows]))
        rest = np.pad(upper, ((0, rows.shape[1] - len(upper)), (0, 0)))[nuisances:, nuisances:]
        evidence = -(rest[-1, -1] ** 2) / 2 - np.log(np.abs(upper.diagonal()[:nuisances])).sum()
        return rest[:-1, :-1], rest[:-1, -1], evidence

    def _reduce(self, coefficient_root: Array, centre: Array) -> None:
        """Make the least-squares rows. Columns: bumps, the launch, the coefficients, targets."""
        fit = self._fit
        launch = ~fit.prior.root[:, s.SURFACE].any(axis=1)
        root = np.vstack([fit.prior.root[launch], coefficient_root])
        design, offsets = np.empty((*fit.positions.shape, len(root))), np.empty_like(fit.positions)
        ensemble = ensemble_around(fit.ball, root, PERTURBATION)
        linearise(ensemble, fit.prior.anchor, fit.times, fit.positions, design, offsets)
        coefficients = np.linalg.lstsq(coefficient_root.T, fit.ball - centre)[0]
        targets = offsets + design @ np.r_[fit.unknowns[launch], coefficients]
        bumps = _bumps(Track(fit.times, fit.positions - offsets))
        rows = np.dstack([bumps, design, targets])[fit.inliers] / self.noise
        self._rows = _triangle(rows.reshape(-1, rows.shape[2]))
        self._nuisances = 2 * _BUMPS + launch.sum()


def _fitted(prior: Prior, track: Track) -> Hypothesis:
    fit = Hypothesis(prior, *track, capacity=len(track.times))
    fit.fit(rounds=5)
    return fit


def _triangle(rows: Array) -> Array:
    """Return the triangular rows that pose the same least-squares problem."""
    return np.asarray(np.linalg.qr(rows, "r"))


def _bumps(path: Track) -> Array:
    """Return how far each bump of a unit wander moves each point: (points, axes, 2 * bumps)."""
    steps = np.linalg.norm(np.diff(path.positions[:, :2], axis=0), axis=1)
    moving = np.r_[0, np.cumsum(np.diff(path.times) * (steps > 0))]  # a clock that stops at rest
    edges = moving[-1] * np.linspace(0, 1, _BUMPS + 1) ** 2  # most wander comes early, at speed
    travelled = np.diff(np.interp(edges, moving, np.r_[0, steps.cumsum()]))
    sizes = travelled / np.sqrt(np.diff(edges) + 1e-12)
    ramps = (moving[:, None] - (edges[1:] + edges[:-1]) / 2).clip(0) * sizes
    axes = np.eye(path.positions.shape[1], 2)
    return np.einsum("pb,ad->pabd", ramps, axes).reshape(*path.positions.shape, -1)
