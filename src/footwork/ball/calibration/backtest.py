"""Judge surfaces by how well they predict the rolls that they were learnt from."""

from collections.abc import Iterator

import numpy as np

from footwork.ball.model.state import Array
from footwork.ball.model.surface import Surface
from footwork.ball.predictor import Predictor
from footwork.ball.tracks.track import Track

FEWEST_ROLLS = 5  # with fewer, the errors say too little
_CUTS = (0.4, 0.5, 0.7, 1.0)  # s seen
_PERTURBATION, _CHANGES = 0.02, np.linspace(-0.06, 0.06, 121)  # shares of the rolling friction
_FITTED = 0.5  # rolls' worth of error that fitting hides; new rolls miss by that much more
_LEVELS = np.linspace(0.8, 0.95, 7)  # the regions that should hold their share


def simplest_adequate(surfaces: list[Surface], tracks: list[Track], margin: float) -> int:
    """Return the index of the first surface that no later one beats by `margin` standard errors."""
    if len(surfaces) == 1:
        return 0
    errors = [_log_errors(Predictor(surface, learn=False), tracks) for surface in surfaces]
    best = min(errors, key=np.mean)
    return next(
        index
        for index, error in enumerate(errors)
        if np.mean(error - best) <= margin * np.std(error - best) / np.sqrt(len(tracks))
    )


def with_best_friction(surface: Surface, tracks: list[Track]) -> Surface:
    """Return the surface with the rolling friction that brings its predictions nearest.

    The fit weighs rolls by how well they show their friction, but a prediction's error comes
    from the long ones. The two differ wherever the model is not exact.
    """

    def scaled(change: float) -> Surface:
        rolling = {"rolling": surface.coefficients["rolling"] * (1 + change)}
        return surface.model_copy(update={"coefficients": surface.coefficients | rolling})

    misses, perturbed = (
        [miss for track in tracks for miss in _misses(predictor, track)]
        for predictor in (
            Predictor(surface, learn=False),
            Predictor(scaled(_PERTURBATION), learn=False),
        )
    )
    errors = np.zeros(len(_CHANGES))
    for miss, other in zip(misses, perturbed, strict=True):
        changed = miss + _CHANGES[:, None, None] * (other - miss) / _PERTURBATION
        errors += np.linalg.norm(changed, axis=2).mean(axis=1)
    return scaled(float(_CHANGES[errors.argmin()])) if misses else surface


def needed_caution(surface: Surface, tracks: list[Track]) -> float:
    """Return the factor on standard deviations with which the regions hold the rolls' ends."""
    predictor, misses = Predictor(surface, learn=False), []
    for track in tracks:
        for times, positions in _replay(predictor, track):
            offsets = positions[-3:] - predictor.position_at(times[-3:])
            miss = np.median(offsets[:, :2], axis=0)  # one of them may be a false detection
            covariance = predictor.forecast().at(times[-2]).covariance[:2, :2]
            covariance = covariance + surface.noise**2 / 2 * np.eye(2)
            misses.append(miss @ np.linalg.solve(covariance, miss))
    ratios = np.quantile(misses, _LEVELS) / (-2 * np.log(1 - _LEVELS)) if misses else 1.0
    return float(np.sqrt(np.median(ratios)).clip(0.7, 10)) * (1 + _FITTED / len(tracks))


def _log_errors(predictor: Predictor, tracks: list[Track]) -> Array:
    """Return for each roll the logarithm of its mean distance from the predictions."""
    errors = [
        sum(np.linalg.norm(miss, axis=1).mean() for miss in _misses(predictor, track))
        for track in tracks
    ]
    return np.log(np.array(errors) + predictor.surface.noise)


def _misses(predictor: Predictor, track: Track) -> list[Array]:
    """Return for each cut how far the rest of the roll lies from its prediction."""
    return [
        rest.positions - predictor.position_at(rest.times) for rest in _replay(predictor, track)
    ]


def _replay(predictor: Predictor, track: Track) -> Iterator[Track]:
    """Show the predictor a roll up to each cut in turn, and yield the rest of the roll."""
    predictor.reset()
    for cut in _CUTS:
        seen, rest = track.split(cut)
        fresh = slice(predictor.observations, None)
        if len(seen.times[fresh]):
            predictor.observe_all((seen.times[fresh], seen.positions[fresh]))
        if len(rest.times) >= 3 and predictor.ready:
            yield rest
