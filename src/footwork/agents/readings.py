"""Between the server's values and the controller's arrays, for one robot."""

import math
from collections.abc import Sequence

import numpy as np

from footwork.errors import FootworkError
from footwork.motion.controller import ANGLE, KD, KP
from footwork.motion.reading import GYRO, JOINTS, ORIENTATION
from footwork.protocol import Commands, Observation, Perception, format_commands
from footwork.robot.parts import Motor, holding_gains


class Reader:
    """Turns observations into readings, as laid out in `motion/reading.py`."""

    def __init__(self, robot_name: str, motors: Sequence[Motor]) -> None:
        self._robot_name = robot_name
        self._sensors = tuple(motor.sensor for motor in motors)

    def read(self, seen: Observation) -> np.ndarray:
        """Return an observation's reading, refusing one from another robot or with a bad number."""
        angles, speeds, count = seen.angles, seen.speeds, len(self._sensors)
        if isinstance(seen, Perception) and seen.joint_names != self._sensors:
            order = self._order(seen.joint_names)
            angles, speeds = np.take(angles, order), np.take(speeds, order)
        parts = seen.position, seen.orientation, seen.gyro, angles, speeds
        if (sizes := tuple(map(len, parts))) != (3, 4, 3, count, count):
            raise FootworkError(
                f"an observation of the {self._robot_name} has a position, orientation, gyro, "
                f"angles and speeds of 3, 4, 3, {count} and {count} numbers, not {sizes}."
            )
        reading = np.concatenate(parts, dtype=float)
        if not (math.isfinite(reading.sum() + seen.time) and reading[ORIENTATION:GYRO].any()):
            raise FootworkError(
                "an observation needs finite numbers, and a quaternion that is not zero. This "
                f"one has the time {seen.time} and the torso {reading[:JOINTS].tolist()}."
            )
        return reading

    def _order(self, names: tuple[str, ...]) -> list[int]:
        if differing := set(names) ^ set(self._sensors):
            raise FootworkError(
                f"this motion is for the {self._robot_name}, but the server's robot is "
                f"another: only one of them has the joint '{min(differing)}'. Join as a "
                f"{self._robot_name}, or tune the motion with --robot."
            )
        return [names.index(name) for name in self._sensors]


def holding_commands(
    motors: Sequence[Motor], angles: Sequence[float] = (), gains: tuple[float, float] | None = None
) -> np.ndarray:
    """Return the commands that hold the joints at some angles, by default at zero."""
    commands = np.array([(0.0, *(gains or holding_gains(motor))) for motor in motors])
    commands[: len(angles), ANGLE] = angles
    gears = np.array([motor.gear for motor in motors])
    commands[:, ANGLE] *= gears
    commands[:, [KP, KD]] /= gears[:, None] ** 2
    return commands


def holding_action(motors: Sequence[Motor], angles: Sequence[float] = ()) -> str:
    """Return `holding_commands` as a message to the server."""
    names = tuple(motor.name for motor in motors)
    return format_commands(Commands(names, holding_commands(motors, angles)))
