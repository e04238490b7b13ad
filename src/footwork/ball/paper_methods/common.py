"""What the simple methods share: a history of observations, and constant acceleration."""

from collections import deque

import numpy as np

from footwork.ball.interface import BallPredictor
from footwork.ball.model.state import Array
from footwork.ball.tracks.track import Track

RECENT = 15
"""How many observations an adaptive method looks back over."""


class HistoryPredictor(BallPredictor):
    """A method that works from the observations themselves: all, or the latest `memory`."""

    memory: int | None = None

    def _forget(self) -> None:
        self._seen: deque[tuple[float, Array]] = deque(maxlen=self.memory)

    def _observe(self, time: float, position: Array) -> None:
        self._seen.append((time, position))

    @property
    def _track(self) -> Track:
        return Track.from_observations(self._seen)


def parabola(
    start: Array, velocity: Array, acceleration: Array, elapsed: Array, stops: bool
) -> tuple[Array, Array]:
    """Return positions and velocities under constant acceleration, if asked only until it stops."""
    braking = -acceleration @ velocity
    rest = velocity @ velocity / braking if stops and braking > 0 else np.inf
    t, moving = np.minimum(elapsed, rest)[:, None], (elapsed < rest)[:, None]
    return start + velocity * t + acceleration * t**2 / 2, (velocity + acceleration * t) * moving
