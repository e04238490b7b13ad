"""What an agent tells the server."""

import math
import re
from collections.abc import Sequence
from functools import lru_cache

import numpy as np
from numpy.typing import ArrayLike

from footwork.errors import FootworkError
from footwork.protocol.observation import Commands
from footwork.protocol.perception import DEGREE

NO_ACTION = "(syn)"
"""Answers a cycle and leaves every motor's command as it is."""

_NAME = re.compile(r"[^\s()]+")
_MOTOR_COMMAND = re.compile(r"\(([^\s()]+)" + r" +([^\s()]+)" * 5 + r" *\)")
_TO_SERVER_UNITS = np.array([1 / DEGREE, 1 / DEGREE, 1, 1])
_LARGEST_PLAYER_NUMBER = 99  # the server takes numbers modulo 100


def format_init(robot_name: str, team: str, number: int) -> str:
    """Return the first message of a connection, which asks for a robot on the field."""
    _check_name("robot", robot_name)
    _check_name("team", team)
    if not 0 <= number <= _LARGEST_PLAYER_NUMBER:
        raise FootworkError(
            f"A player's number is from 0 to {_LARGEST_PLAYER_NUMBER}, not {number}."
        )
    return f"(init {robot_name} {team} {number})"


def format_action(motor_names: Sequence[str], commands: ArrayLike) -> str:
    """Return the message that commands the motors, with no feed-forward torque.

    Args:
        motor_names: The server's names, such as `lle4`.
        commands: Shape (motors, 4): angle in radians, speed in rad/s, kp and kd.
    """
    commands = np.asarray(commands)
    if commands.shape != (len(motor_names), 4):
        raise FootworkError(
            f"{len(motor_names)} motors need commands of shape ({len(motor_names)}, 4), "
            f"not {commands.shape}."
        )
    numbers = (commands * _TO_SERVER_UNITS).ravel().tolist()
    if not math.isfinite(sum(numbers)):  # one such gain would reset the server's whole world
        worst = int(np.abs(commands).max(axis=1).argmax())
        raise FootworkError(
            f"The command for motor '{motor_names[worst]}' is not finite: {commands[worst]}."
        )
    return _template(tuple(motor_names)) % tuple(numbers)


def format_commands(commands: Commands) -> str:
    """Return the message for an agent's commands."""
    columns = np.zeros((len(commands.motors), 4))
    columns[:, 0], columns[:, 2:] = commands.angles, commands.table[:, 1:]
    return format_action(commands.motors, columns)


@lru_cache(maxsize=16)
def _template(motor_names: tuple[str, ...]) -> str:
    for name in motor_names:
        _check_name("motor", name)
    items = (f"({name.replace('%', '%%')} %.4f %.4f %.4f %.4f 0)" for name in motor_names)
    return "".join(items) or NO_ACTION


def parse_action(text: str) -> dict[str, tuple[float, float, float, float, float]]:
    """Return each motor's angle (rad), speed (rad/s), kp, kd and torque (N m).

    Items that command no motor, such as `(syn)` and `(beam ...)`, are skipped.
    """
    commands = {}
    for motor, *words in _MOTOR_COMMAND.findall(text):
        try:
            angle, speed, kp, kd, torque = map(float, words)
        except ValueError:
            angle = speed = kp = kd = torque = math.nan
        if not math.isfinite(angle + speed + kp + kd + torque):
            raise FootworkError(
                f"The command for motor '{motor}' needs five finite numbers: {' '.join(words)}."
            )
        commands[motor] = (angle * DEGREE, speed * DEGREE, kp, kd, torque)
    return commands


def _check_name(kind: str, name: str) -> None:
    if not _NAME.fullmatch(name):
        raise FootworkError(f"A {kind}'s name is one word without brackets, not {name!r}.")
