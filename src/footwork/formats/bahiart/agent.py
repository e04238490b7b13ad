"""What BahiaRT's agent does before and after a keyframe file, as far as a task knows it."""

from collections.abc import Mapping
from typing import Any

from footwork.formats.bahiart.keyframe_file import Frame, KeyframeFile
from footwork.formats.bahiart.names import named_motors_on
from footwork.protocol.perception import DEGREE
from footwork.robot.robot import Robot
from footwork.sim.trial import Hold
from footwork.tasks.team_get_up import neutral, walking_stance

TaskTable = Mapping[str, Any]


def is_get_up(task: TaskTable) -> bool:
    """Return whether a design's `[task]` is one that the agent has rules of its own for."""
    return task.get("name") == "get-up"


def agents_settings(task: TaskTable) -> dict[str, str]:
    """Return the settings that make a task follow the agent's rules."""
    return {"player": "bahiart"} if is_get_up(task) else {}


def hold_before(task: TaskTable, robot: Robot) -> Hold:
    """Return how the robot is held as a file begins, and a joint until a frame names it."""
    return neutral(robot) if is_get_up(task) else Hold(1)


def ending_in_stance(file: KeyframeFile, robot: Robot) -> KeyframeFile:
    """Return a file with one more frame: the stance that the agent's walk makes for next."""
    stance = dict(zip((motor.name for motor in robot.motors), walking_stance(robot), strict=True))
    positions = {
        name: round(sign * stance[motor] / DEGREE, 2)
        for name, signs in named_motors_on(robot.motors, file.symmetry).items()
        for motor, sign in signs.items()
    }
    last = file.keyframes[-1]
    frame = Frame(delta=0, motor_positions=positions, kp=last.kp, kd=last.kd)
    return file.model_copy(update={"keyframes": [*file.keyframes, frame]})
