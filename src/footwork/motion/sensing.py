"""From a reading to the named quantities that a motion's expressions can use."""

import math
from collections.abc import Sequence
from enum import IntEnum

import numpy as np

from footwork.compiled import compiled_in_place
from footwork.motion.reading import GYRO, JOINTS, X, Y, Z, attitude, turned
from footwork.protocol import CYCLE
from footwork.robot.parts import Motor


class Sensed(IntEnum):
    """The first registers of every motion, named in expressions as here but in lower case.

    X, Y and YAW are measured from the first pose seen. Velocities are along and across the
    present heading.
    """

    TIME, X, Y, Z, VX, VY, VZ = range(7)
    ROLL, PITCH, YAW, ROLL_RATE, PITCH_RATE, YAW_RATE = range(7, 13)
    FIELD_X, FIELD_Y, FIELD_YAW = range(13, 16)


class Origin(IntEnum):
    """What a motion remembers besides its registers: the cycles seen, and the first pose."""

    CYCLES, X, Y, YAW = range(4)


LATERAL = ("y", "vy", "roll", "yaw", "roll_rate", "yaw_rate", "field_y", "field_yaw")
JOINT_QUANTITIES = ("angle", "speed", "first", "sent")
ANGLE, SPEED, FIRST, SENT = range(len(JOINT_QUANTITIES))
_TORSO = len(Sensed)


def sensed_names(motors: Sequence[Motor]) -> list[str]:
    """Return the names of the registers that `sense` fills, in order."""
    joints = [f"{motor.role}_{kind}" for kind in JOINT_QUANTITIES for motor in motors]
    return [*(quantity.name.lower() for quantity in Sensed), *joints]


@compiled_in_place
def joint_register(quantity: int, motor: int, motors: int) -> int:
    """Return the register of one of a motor's `JOINT_QUANTITIES`."""
    return _TORSO + quantity * motors + motor


@compiled_in_place
def sense(reading: np.ndarray, signs: np.ndarray, origin: np.ndarray, out: np.ndarray) -> None:
    """Fill the first registers from one cycle's reading."""
    roll, pitch, heading = attitude(reading)
    x, y, z, is_first = reading[X], reading[Y], reading[Z], origin[Origin.CYCLES] == 0
    if is_first:
        origin[Origin.X], origin[Origin.Y], origin[Origin.YAW] = x, y, heading
        out[Sensed.FIELD_X], out[Sensed.FIELD_Y], out[Sensed.Z] = x, y, z
    step_x, step_y = x - out[Sensed.FIELD_X], y - out[Sensed.FIELD_Y]
    out[Sensed.VX], out[Sensed.VY] = turned(step_x / CYCLE, step_y / CYCLE, heading)
    out[Sensed.VZ] = (z - out[Sensed.Z]) / CYCLE
    out[Sensed.FIELD_X], out[Sensed.FIELD_Y], out[Sensed.Z] = x, y, z
    way_x, way_y = x - origin[Origin.X], y - origin[Origin.Y]
    out[Sensed.X], out[Sensed.Y] = turned(way_x, way_y, origin[Origin.YAW])
    out[Sensed.ROLL], out[Sensed.PITCH], out[Sensed.FIELD_YAW] = roll, pitch, heading
    turn = heading - origin[Origin.YAW] - out[Sensed.YAW]
    out[Sensed.YAW] += (turn + math.pi) % math.tau - math.pi  # counts whole turns
    rates = reading[GYRO:JOINTS]
    out[Sensed.ROLL_RATE], out[Sensed.PITCH_RATE], out[Sensed.YAW_RATE] = rates
    out[Sensed.TIME] = origin[Origin.CYCLES] * CYCLE
    origin[Origin.CYCLES] += 1

    motors = len(signs)
    for motor in range(motors):
        angle = signs[motor] * reading[JOINTS + motor]
        out[joint_register(ANGLE, motor, motors)] = angle
        out[joint_register(SPEED, motor, motors)] = signs[motor] * reading[JOINTS + motors + motor]
        if is_first:
            out[joint_register(FIRST, motor, motors)] = angle
            out[joint_register(SENT, motor, motors)] = angle
