"""What every predictor offers, with the checks on what it is given."""

from abc import ABC, abstractmethod
from math import hypot, inf
from typing import Self

import numpy as np
from numpy.typing import ArrayLike

from footwork.ball.model.state import Array
from footwork.ball.tracks.track import FARTHEST, LATEST, BallError, Roll, as_track


class BallPredictor(ABC):
    """Takes one observation at a time, and says where the ball will be.

    A subclass writes `_forget`, `_observe` and `_motion`.
    """

    fewest = 2
    """How many observations a prediction needs."""

    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        """Forget the track, and keep any training."""
        self.observations, self.axes, self.now = 0, 0, -inf
        self._forget()

    @property
    def ready(self) -> bool:
        """Whether enough has been seen for a prediction."""
        return self.observations >= self.fewest

    def observe(self, time: float, position: ArrayLike) -> None:
        """Take in the ball's (x, y) or (x, y, z) in m, at a time in s later than the last."""
        try:
            time, point = float(time), np.array(position, dtype=float)
        except (TypeError, ValueError):
            raise BallError("An observation is a time and a position, all numbers.") from None
        if point.shape not in ((2,), (3,)) or self.axes not in (0, len(point)):
            raise BallError(
                f"The position at {time} s has shape {point.shape}. "
                "Give (x, y) throughout, or (x, y, z) throughout."
            )
        if not (abs(time) < LATEST and hypot(*point.tolist()) < FARTHEST):
            raise BallError(
                f"The observation {point.tolist()} at {time} s is NaN, infinite or out of range. "
                "Leave out frames in which the ball was not seen."
            )
        if time <= self.now:
            raise BallError(
                f"Time goes backwards or repeats: {time} s follows {self.now} s. "
                "Call reset() to begin a new track."
            )
        self.observations, self.axes, self.now = self.observations + 1, len(point), time
        self._observe(time, point)

    def observe_all(self, roll: Roll) -> Self:
        """Take in a pair of times and positions, and return this predictor."""
        for time, position in zip(*as_track(roll, "The track"), strict=True):
            self.observe(time, position)
        return self

    def position_at(self, times: ArrayLike) -> Array:
        """Return positions in m: shape (n, 2) for n times, or (n, 3) if heights were observed."""
        return self._answer(times, 0)

    def velocity_at(self, times: ArrayLike) -> Array:
        """Return velocities in m/s, shaped as by `position_at`."""
        return self._answer(times, 1)

    def _answer(self, times: ArrayLike, derivative: int) -> Array:
        self._require_ready()
        asked = checked_times(times)
        return self._motion(asked.ravel())[derivative].reshape(*asked.shape, self.axes)

    def _require_ready(self) -> None:
        if not self.ready:
            raise BallError(
                f"Too few points: a prediction needs {self.fewest} observations, "
                f"and has {self.observations}."
            )

    @abstractmethod
    def _forget(self) -> None:
        """Begin a new track."""

    @abstractmethod
    def _observe(self, time: float, position: Array) -> None:
        """Take in an observation that has been checked and counted."""

    @abstractmethod
    def _motion(self, times: Array) -> tuple[Array, Array]:
        """Return positions and velocities, each of shape (n, axes), at times in any order."""


def checked_times(times: ArrayLike) -> Array:
    """Return the times of a question as an array."""
    try:
        asked = np.array(times, dtype=float)
    except (TypeError, ValueError):
        raise BallError("The times of a prediction must be numbers, in seconds.") from None
    if np.count_nonzero(np.abs(asked) < LATEST) < asked.size:
        raise BallError("The times of a prediction must not be NaN, infinite or out of range.")
    return asked
