"""Between the server's text and the controller's arrays, for one robot."""

from collections.abc import Sequence

import numpy as np

from footwork.errors import FootworkError
from footwork.protocol.action import format_action
from footwork.protocol.perception import Perception
from footwork.robot.parts import Motor, holding_gains


class Reader:
    """Turns perceptions into readings, as laid out in `motion/sensing.py`."""

    def __init__(self, robot_name: str, motors: Sequence[Motor]) -> None:
        self._robot_name = robot_name
        self._sensors = [motor.sensor for motor in motors]
        self._message_names: tuple[str, ...] = ()
        self._order = np.arange(len(motors))

    def read(self, seen: Perception) -> np.ndarray:
        """Return a perception's reading, refusing one from another robot."""
        if seen.joint_names != self._message_names:
            if differing := set(seen.joint_names) ^ set(self._sensors):
                raise FootworkError(
                    f"this motion is for the {self._robot_name}, but the server's robot is "
                    f"another: only one of them has the joint '{min(differing)}'. Join as a "
                    f"{self._robot_name}, or tune the motion with --robot."
                )
            self._order = np.array([seen.joint_names.index(name) for name in self._sensors])
            self._message_names = seen.joint_names
        torso = seen.position + seen.orientation + seen.gyro
        return np.concatenate((torso, seen.angles[self._order], seen.speeds[self._order]))


def holding_commands(motors: Sequence[Motor], angles: Sequence[float] = ()) -> np.ndarray:
    """Return the commands that hold the joints at some angles, by default at zero."""
    commands = np.array([(0.0, 0.0, *holding_gains(motor)) for motor in motors])
    commands[: len(angles), 0] = angles
    return commands * np.array([motor.gear for motor in motors])[:, None] ** [1, 1, -2, -2]


def holding_action(motors: Sequence[Motor], angles: Sequence[float] = ()) -> str:
    """Return `holding_commands` as a message to the server."""
    return format_action([motor.name for motor in motors], holding_commands(motors, angles))
