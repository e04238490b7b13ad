"""The models that teams commonly use, as yardsticks."""

from collections.abc import Iterable

import numpy as np
from scipy.optimize import least_squares

from footwork.ball.interface import BallPredictor
from footwork.ball.paper_methods import Remembering, parabola
from footwork.ball.state import Array
from footwork.ball.track import Roll, Track, as_track

_ROLLING_SHARE = 5 / 7  # of its launch speed, at which a solid ball stops sliding
_RECENT = 30  # observations


class Kalman(BallPredictor):
    """A constant-velocity Kalman filter, with noise in m and acceleration noise in m/s²/√Hz."""

    def __init__(self, noise: float = 0.01, acceleration: float = 0.3):
        self._noise, self._acceleration = noise, acceleration
        super().__init__()

    def _forget(self) -> None:
        self._state, self._time = np.zeros(0), 0.0
        self._covariance = np.diag([self._noise**2, 100.0])

    def _observe(self, time: float, position: Array) -> None:
        step, self._time = time - self._time, time
        if self.observations == 1:
            self._state = np.array([position, 0 * position])
            return
        move = np.array([[1, step], [0, 1]])
        drift = self._acceleration**2 * np.array([[step**3 / 3, step**2 / 2], [step**2 / 2, step]])
        state, covariance = move @ self._state, move @ self._covariance @ move.T + drift
        gain = covariance[:, 0] / (covariance[0, 0] + self._noise**2)
        self._state = state + np.outer(gain, position - state[0])
        self._covariance = covariance - np.outer(gain, covariance[0])

    def _motion(self, times: Array) -> tuple[Array, Array]:
        position, velocity = self._state
        return parabola(position, velocity, 0 * velocity, times - self.now, stops=False)


class ConstantDeceleration(Remembering):
    """A straight roll whose deceleration is the median of those fitted to the training rolls."""

    memory: int | None = _RECENT
    _GUESS: tuple[float, ...] = (0.5,)

    def __init__(self, rolls: Iterable[Roll] = ()):
        tracks = [as_track(roll, f"Roll {n}", fewest=4) for n, roll in enumerate(rolls, 1)]
        fits = [self._fit(track, None)[2:] for track in tracks]
        self.decelerations = np.median(fits or [self._GUESS], axis=0)
        super().__init__()

    def _travel(self, elapsed: Array, speed: float, decelerations: Array) -> tuple[Array, Array]:
        """Return distances and speeds along the roll."""
        elapsed = np.minimum(elapsed, speed / decelerations[0])
        speeds = speed - decelerations[0] * elapsed
        return (speed + speeds) / 2 * elapsed, speeds

    def _fit(self, track: Track, known: Array | None) -> Array:
        """Return the start along the line, the launch speed, and the decelerations if unknown."""
        centre, direction = _line(track)
        elapsed, along = track.times - track.times[0], (track.positions - centre) @ direction

        def misses(x: Array) -> Array:
            return x[0] + self._travel(elapsed, x[1], x[2:] if known is None else known)[0] - along

        speed = max(2 * (along[-1] - along[0]) / elapsed[-1], 0.01)
        guess = [along[0], speed]
        if known is None:
            guess += [max(speed / elapsed[-1] / 2, 0.01), *self._GUESS[1:]]
        lowest = [-np.inf] + [1e-3] * (len(guess) - 1)
        return least_squares(misses, guess, bounds=(lowest, np.inf)).x

    def _motion(self, times: Array) -> tuple[Array, Array]:
        track = self._track
        (centre, direction), (start, speed) = _line(track), self._fit(track, self.decelerations)
        distances, speeds = self._travel(times - track.times[0], speed, self.decelerations)
        return centre + np.outer(start + distances, direction), np.outer(speeds, direction)


class SlideThenRoll(ConstantDeceleration):
    """A straight roll that slides from its first observation down to 5/7 of its speed."""

    memory = None
    _GUESS = (0.5, 3.0)

    def _travel(self, elapsed: Array, speed: float, decelerations: Array) -> tuple[Array, Array]:
        sliding = np.minimum(elapsed, (1 - _ROLLING_SHARE) * speed / decelerations[1])
        slid, speeds = super()._travel(sliding, speed, decelerations[1:])
        rolled, later = super()._travel(elapsed - sliding, _ROLLING_SHARE * speed, decelerations)
        return slid + rolled, np.where(elapsed > sliding, later, speeds)


def _line(track: Track) -> tuple[Array, Array]:
    """Return a point on the track's best straight line, and its direction of travel."""
    centre = track.positions.mean(axis=0)
    direction = np.linalg.svd(track.positions - centre, full_matrices=False)[2][0]
    backwards = direction @ (track.positions[-1] - track.positions[0]) < 0
    return centre, -direction if backwards else direction
