"""An episode: what happened in one trial, as a task or a user's score sees it."""

import math
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from footwork.motion.reading import GYRO, ORIENTATION, angles_in, attitude
from footwork.protocol import CYCLE
from footwork.sim.trial import Trial


@dataclass(frozen=True)
class Episode:
    """What the server told the agent in each cycle from the motion's start, in the world frame.

    Attributes:
        readings: A row for each cycle, laid out as in `motion/reading.py`.
        ball: Its true position in each cycle, until it stopped; empty without a ball.
        inputs: What the motion was given in each cycle, a column for each of its inputs.
        fell: Whether the episode ended early with a fall.
    """

    trial: Trial = field(repr=False)
    readings: np.ndarray
    ball: np.ndarray
    fell: bool
    inputs: np.ndarray = field(default_factory=lambda: np.zeros((0, 0)), repr=False)

    @property
    def seconds(self) -> float:
        """How long it lasted."""
        return (max(len(self.readings), len(self.ball)) - 1) * CYCLE

    @property
    def times(self) -> np.ndarray:
        """The time of each reading."""
        return np.arange(len(self.readings)) * CYCLE

    @property
    def positions(self) -> np.ndarray:
        """The torso's position, shape (n, 3)."""
        return self.readings[:, :ORIENTATION]

    @property
    def orientations(self) -> np.ndarray:
        """The torso's unit quaternion (w, x, y, z), shape (n, 4)."""
        cut = self.readings[:, ORIENTATION:GYRO]
        return cut / np.linalg.norm(cut, axis=1, keepdims=True)

    @property
    def angles(self) -> np.ndarray:
        """Each motor's angle, shape (n, motors)."""
        return angles_in(self.readings)

    @property
    def tilts(self) -> np.ndarray:
        """The angle between the torso's own up and the vertical."""
        return 2 * np.arcsin(np.minimum(np.hypot(*self.orientations[:, 1:3].T), 1))

    @property
    def headings(self) -> np.ndarray:
        """The torso's heading, counting whole turns."""
        w, x, y, z = self.orientations.T
        return np.unwrap(np.arctan2(2 * (w * z - x * y), 1 - 2 * (x * x + z * z)))

    @cached_property
    def _start_frame(self) -> np.ndarray:
        heading = attitude(self.readings[0])[2]
        cosine, sine = math.cos(heading), math.sin(heading)
        return np.array([[cosine, -sine], [sine, cosine]])

    def travel(self, positions: np.ndarray) -> np.ndarray:
        """Return a path as metres along and to the left of the first heading, from its start."""
        return (positions[:, :2] - positions[0, :2]) @ self._start_frame
