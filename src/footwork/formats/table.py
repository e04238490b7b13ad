"""A motion as a table of commands: shape (cycles, motors, 3), for angle, kp and kd."""

from collections.abc import Sequence

import numpy as np

from footwork.formats.bahiart.names import named_motors_on
from footwork.motion.controller import ANGLE, KD, KP, replay
from footwork.motion.motion import Motion
from footwork.motion.reading import GYRO, JOINTS, angles_in, speeds_in, upright_reading
from footwork.robot.parts import Motor

SAME = 1e-5  # radians, or units of gain, within which two commands count as one


def commands_for(
    motion: Motion, readings: np.ndarray, inputs: np.ndarray | None = None
) -> np.ndarray:
    """Return what a motion answers to each of some readings, and each row of inputs, if any."""
    tables, memory = motion.program.tables, motion.start()
    table = np.empty((len(readings), *memory.commands.shape))
    replay(
        tables, memory, readings, np.zeros((len(readings), 0)) if inputs is None else inputs, table
    )
    return table


def asked_torques(commands: np.ndarray, readings: np.ndarray) -> np.ndarray:
    """Return the torques, before any limit, that rows of commands ask at rows of readings."""
    spring = commands[..., KP] * (commands[..., ANGLE] - angles_in(readings))
    return spring - commands[..., KD] * speeds_in(readings)


def blind_commands(motion: Motion, cycles: int) -> np.ndarray:
    """Return what a motion sends if it only ever sees the robot upright, its joints at zero."""
    return commands_for(motion, _still(motion, cycles))


def uses_feedback(motion: Motion, cycles: int) -> bool:
    """Return whether anything that a motion sees, but for its first pose, changes a command."""
    readings = np.random.default_rng(0).normal(size=_still(motion, cycles).shape)
    readings[:, GYRO:] *= 3
    readings[0, JOINTS:] = 0
    return _differs(motion, readings)


def uses_first_pose(motion: Motion, cycles: int) -> bool:
    """Return whether the joint angles that a motion first sees change a command."""
    readings = _still(motion, cycles)
    readings[0, JOINTS:] = np.random.default_rng(0).normal(size=readings.shape[1] - JOINTS)
    return _differs(motion, readings)


def is_symmetric(table: np.ndarray, motors: Sequence[Motor]) -> bool:
    """Return whether the format's `symmetry: true` can say all of a table."""
    column = {motor.name: table[:, k] for k, motor in enumerate(motors)}
    for signs in named_motors_on(motors, symmetry=True).values():
        sides = [column[motor] * (sign, 1, 1) for motor, sign in signs.items()]
        if np.ptp(sides, axis=0).max() > SAME:
            return False
    return True


def _still(motion: Motion, cycles: int) -> np.ndarray:
    return np.tile(upright_reading(len(motion.equations.motors)), (cycles, 1))


def _differs(motion: Motion, readings: np.ndarray) -> bool:
    change = commands_for(motion, readings) - blind_commands(motion, len(readings))
    return bool(abs(change).max() > SAME)
