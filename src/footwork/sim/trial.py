"""A trial says how an episode starts and ends; an episode records what happened."""

import math
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np

from footwork.motion.motion import Motion
from footwork.motion.sensing import GYRO, JOINTS, ORIENTATION, attitude
from footwork.protocol.perception import CYCLE
from footwork.robot.parts import Vector
from footwork.sim.simulator import Placement

BALL_RADIUS = 0.11
BALL_AT_REST = 0.005  # m/s
LONGEST_ROLL = 1500  # cycles


@dataclass(frozen=True)
class Hold:
    """Some cycles with the joints held at fixed angles, by default at zero."""

    cycles: int
    angles: tuple[float, ...] = ()


@dataclass(frozen=True)
class Ball:
    """A ball put by the robot as the motion starts, in the frame of its heading.

    Attributes:
        shift: From the motion's `ball_offset`, forward and to the left.
    """

    shift: tuple[float, float]
    velocity: tuple[float, float] = (0.0, 0.0)

    def place(self, reading: np.ndarray, offset: tuple[float, float]) -> tuple[Vector, Vector]:
        """Return the ball's position and velocity in the world."""
        heading = np.exp(1j * attitude(reading)[2])
        at = complex(*reading[:2]) + heading * (complex(*offset) + complex(*self.shift))
        velocity = heading * complex(*self.velocity)
        return (at.real, at.imag, BALL_RADIUS), (velocity.real, velocity.imag, 0.0)


@dataclass(frozen=True)
class Trial:
    """One start of a motion, the same for the twin and the real server.

    Attributes:
        start: Where the robot is placed, or another motion's trial that it comes out of.
        holds: What follows that, before the motion. A placement needs at least one.
        cycles: How long the motion plays unless the robot falls.
        fall_height: The torso's height below which it has fallen, from cycle `fall_from` on.
        ball: With a ball, the episode goes on until the ball stops.
        inputs: The motion's inputs at each cycle, shape (cycles, inputs).
        pushes: Rows of a cycle and a change of the torso's velocity in x and y. A search uses
            them to find a margin of safety; the real server cannot push, and leaves them out.
    """

    start: "Placement | tuple[Motion, Trial]"
    holds: tuple[Hold, ...]
    cycles: int
    fall_height: float
    fall_from: int = 0
    ball: Ball | None = None
    inputs: np.ndarray = field(default_factory=lambda: np.zeros((0, 0)))
    pushes: np.ndarray = field(default_factory=lambda: np.zeros((0, 3)))


@dataclass(frozen=True)
class Episode:
    """What the server told the agent in each cycle from the motion's start, in the world frame.

    Attributes:
        readings: A row for each cycle, laid out as in `motion/sensing.py`.
        ball: Its true position in each cycle, until it stopped; empty without a ball.
        fell: Whether the episode ended early with a fall.
    """

    trial: Trial = field(repr=False)
    readings: np.ndarray
    ball: np.ndarray
    fell: bool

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
        return self.readings[:, JOINTS : (JOINTS + self.readings.shape[1]) // 2]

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
