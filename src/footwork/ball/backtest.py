"""Make a surface's stated uncertainty match its errors on the rolls that it was learnt from."""

import numpy as np

from footwork.ball.predictor import Predictor
from footwork.ball.surface import Surface
from footwork.ball.track import Track

_FEWEST_ROLLS = 5  # with fewer, the errors say too little
_CUTS = (0.4, 0.5, 0.7, 1.0)  # s seen
_LEVELS = np.linspace(0.8, 0.95, 7)  # the regions that should hold their share


def needed_caution(surface: Surface, tracks: list[Track]) -> float:
    """Return the factor on standard deviations with which the regions hold the rolls' ends."""
    predictor = Predictor(surface)
    misses = [miss for track in tracks for miss in _squared_misses(predictor, track)]
    if len(misses) < _FEWEST_ROLLS * len(_CUTS):
        return 1.0
    ratios = np.quantile(misses, _LEVELS) / (-2 * np.log(1 - _LEVELS))
    return float(np.sqrt(ratios.mean()).clip(0.3, 10))


def _squared_misses(predictor: Predictor, track: Track) -> list[float]:
    """Return by how many standard deviations, squared, each cut misses the roll's last point."""
    predictor.reset()
    misses = []
    for cut in _CUTS:
        seen, rest = track.split(cut)
        fresh = slice(predictor.observations, None)
        if len(seen.times[fresh]):
            predictor.observe_all((seen.times[fresh], seen.positions[fresh]))
        if len(rest.times) >= 3 and predictor.ready:
            forecast = predictor.forecast()
            last = zip(rest.times[-3:], rest.positions[-3:], strict=True)
            offsets = [(position - predictor.position_at(time))[:2] for time, position in last]
            miss = np.median(offsets, axis=0)  # one of them may be a false detection
            covariance = forecast.at(rest.times[-2]).covariance[:2, :2]
            covariance = covariance + predictor.surface.noise**2 / 2 * np.eye(2)
            misses.append(miss @ np.linalg.solve(covariance, miss))
    return misses
