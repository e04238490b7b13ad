"""A ball that rolls in a straight line, at one deceleration or two."""

from collections.abc import Iterable

import numpy as np
from scipy.optimize import least_squares, minimize

from footwork.ball.calibration.backtest import FEWEST_ROLLS
from footwork.ball.model.state import Array
from footwork.ball.paper_methods.common import HistoryPredictor
from footwork.ball.scoring import rmse
from footwork.ball.tracks.track import Roll, Track, as_track

_ROLLING_SHARE = 5 / 7  # of its launch speed, at which a solid ball stops sliding
_RECENT = 30  # observations
_SEEN = 0.5  # s of each training roll, from which its rest is predicted


class ConstantDeceleration(HistoryPredictor):
    """A straight roll with one deceleration.

    That is the median of the training rolls' own, tuned to predict them if there are enough.
    """

    memory: int | None = _RECENT
    _GUESS: tuple[float, ...] = (0.5,)

    def __init__(self, rolls: Iterable[Roll] = ()):
        super().__init__()
        tracks = [as_track(roll, f"Roll {n}", fewest=4) for n, roll in enumerate(rolls, 1)]
        self.decelerations = np.median([*map(self._own, tracks)] or [np.array(self._GUESS)], axis=0)
        halves = [track.split(_SEEN) for track in tracks]
        halves = [(seen, rest) for seen, rest in halves if len(seen.times) > 1 and len(rest.times)]

        def error(logarithms: Array) -> float:
            misses = [
                rmse(self._path(seen, np.exp(logarithms), rest.times)[0], rest.positions)
                for seen, rest in halves
            ]
            return float(np.sqrt(misses).mean())

        if len(halves) >= FEWEST_ROLLS:
            best = minimize(error, np.log(self.decelerations), method="Nelder-Mead", tol=3e-3)
            self.decelerations = np.exp(best.x)

    def _travel(self, elapsed: Array, speed: float, decelerations: Array) -> tuple[Array, Array]:
        """Return distances and speeds along the roll."""
        elapsed = np.minimum(elapsed, speed / decelerations[0])
        speeds = speed - decelerations[0] * elapsed
        return (speed + speeds) / 2 * elapsed, speeds

    def _own(self, track: Track) -> Array:
        """Return the decelerations that fit one whole roll."""
        _, _, elapsed, along = _along_line(track)
        speed = max(2 * (along[-1] - along[0]) / elapsed[-1], 0.01)
        guess = [along[0], speed, max(speed / elapsed[-1] / 2, 0.01), *self._GUESS[1:]]
        return least_squares(
            lambda x: x[0] + self._travel(elapsed, x[1], x[2:])[0] - along,
            guess,
            bounds=([-np.inf] + [1e-3] * (len(guess) - 1), np.inf),
        ).x[2:]

    def _path(self, track: Track, decelerations: Array, times: Array) -> tuple[Array, Array]:
        """Fit the start and the launch speed by Gauss-Newton, and extend the roll."""
        centre, direction, elapsed, along = _along_line(track)
        speed = (along[-1] - along[0]) / elapsed[-1] + 0.01
        for _ in range(4):
            travel, faster = (self._travel(elapsed, speed + d, decelerations)[0] for d in (0, 1e-4))
            design = np.column_stack([np.ones_like(along), (faster - travel) / 1e-4])
            start, change = np.linalg.lstsq(design, along - travel)[0]
            speed = np.clip(speed + change, speed / 2, 2 * speed + 0.1)
        distances, speeds = self._travel(times - track.times[0], speed, decelerations)
        return centre + np.outer(start + distances, direction), np.outer(speeds, direction)

    def _motion(self, times: Array) -> tuple[Array, Array]:
        return self._path(self._track, self.decelerations, times)


class SlideThenRoll(ConstantDeceleration):
    """A straight roll that slides from its first observation down to 5/7 of its speed."""

    memory = None
    _GUESS = (0.5, 3.0)

    def _travel(self, elapsed: Array, speed: float, decelerations: Array) -> tuple[Array, Array]:
        sliding = np.minimum(elapsed, (1 - _ROLLING_SHARE) * speed / decelerations[1])
        slid, speeds = super()._travel(sliding, speed, decelerations[1:])
        rolled, later = super()._travel(elapsed - sliding, _ROLLING_SHARE * speed, decelerations)
        return slid + rolled, np.where(elapsed > sliding, later, speeds)


def _along_line(track: Track) -> tuple[Array, Array, Array, Array]:
    """Return a point of the track's best line, its direction, and the times and places on it."""
    centre = track.positions.mean(axis=0)
    direction = np.linalg.svd(track.positions - centre, full_matrices=False)[2][0]
    direction *= -1 if direction @ (track.positions[-1] - track.positions[0]) < 0 else 1
    return centre, direction, track.times - track.times[0], (track.positions - centre) @ direction
