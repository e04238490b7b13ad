"""What an agent is told and what it answers, as plain values for a team with its own parser."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

CYCLE = 0.02
"""Seconds between two perceptions."""

Vector = tuple[float, float, float]
Quaternion = tuple[float, float, float, float]


class SeenRobot(NamedTuple):
    """Another robot, and the distance (m), azimuth and elevation (rad) of a part of it."""

    team: str
    number: int
    sighting: Vector


@dataclass(slots=True, eq=False)
class Observation:
    """One cycle's readings, in metres, seconds and radians.

    Attributes:
        time: The server's clock, which it cuts to 0.01. Use `cycle` to count.
        position: The torso in the world frame.
        orientation: The torso's quaternion (w, x, y, z), not quite of unit length.
        gyro: The torso's rates of turn in its own frame.
        angles, speeds: The joints', in the order of the server's message.
        ball: Its distance, azimuth and elevation from the camera, if it is seen in this cycle.
        robots: Those that are seen in this cycle.
    """

    time: float
    position: Vector
    orientation: Quaternion
    gyro: Vector
    angles: Sequence[float] | np.ndarray
    speeds: Sequence[float] | np.ndarray
    ball: Vector | None = None
    robots: Sequence[SeenRobot] = ()

    @property
    def cycle(self) -> int:
        """The number of cycles that the server has run."""
        return math.ceil(self.time / CYCLE - 0.25)  # the cut clock is up to half a cycle slow


class MotorCommand(NamedTuple):
    """What to send one motor. Its target speed and its torque are zero."""

    motor: str
    angle: float
    kp: float
    kd: float


@dataclass(frozen=True, eq=False)
class Commands:
    """One cycle's answer. Iterating gives a `MotorCommand` for every motor.

    Attributes:
        motors: The server's names, such as `lle4`, in the order of its message.
        table: Shape (motors, 3): the angle in radians, kp and kd.
    """

    motors: tuple[str, ...]
    table: np.ndarray

    @property
    def angles(self) -> np.ndarray:
        """Each motor's target, in radians."""
        return self.table[:, 0]

    @property
    def kp(self) -> np.ndarray:
        """Each motor's stiffness."""
        return self.table[:, 1]

    @property
    def kd(self) -> np.ndarray:
        """Each motor's damping."""
        return self.table[:, 2]

    def __iter__(self) -> Iterator[MotorCommand]:
        return map(MotorCommand, self.motors, *self.table.T.tolist())
