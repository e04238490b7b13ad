"""From what the server tells an agent to the readings that a design's feedback can use."""

import math
from collections.abc import Sequence

import numpy as np

from footwork.compiled import compiled
from footwork.protocol.perception import CYCLE
from footwork.robot.kinematics import inverse, rotate
from footwork.robot.parts import Motor

# A reading is the torso's position, orientation and turning rates, then every joint's angle,
# then every joint's speed.
POSITION, ORIENTATION, GYRO, JOINTS = 0, 3, 7, 10

# The first registers of every motion. Position and yaw are measured from the first pose seen;
# velocities are along and across the present heading.
BODY_READINGS = (
    *("time", "x", "y", "z", "vx", "vy", "vz"),
    *("roll", "pitch", "yaw", "roll_rate", "pitch_rate", "yaw_rate"),
)
LATERAL_READINGS = ("y", "vy", "roll", "yaw", "roll_rate", "yaw_rate")
JOINT_READINGS = ("angle", "speed", "first")
_BODY = len(BODY_READINGS)
MEMORY = 7  # cycles seen, the first x, y and heading, and the last position


def reading_names(motors: Sequence[Motor]) -> list[str]:
    """Return the names of the registers that `sense` fills, in order."""
    return [*BODY_READINGS, *(f"{m.role}_{kind}" for kind in JOINT_READINGS for m in motors)]


@compiled
def attitude(reading: np.ndarray) -> tuple[float, float, float]:
    """Return the torso's roll, pitch and heading. Pitch runs on past lying flat, up to ±π."""
    w, x, y, z = reading[3], reading[4], reading[5], reading[6]
    norm = math.sqrt(w * w + x * x + y * y + z * z)
    turn = (w / norm, x / norm, y / norm, z / norm)
    up, left = rotate(inverse(turn), (0.0, 0.0, 1.0)), rotate(turn, (0.0, 1.0, 0.0))
    roll = math.asin(min(max(up[1], -1.0), 1.0))
    return roll, math.atan2(-up[0], up[2]), math.atan2(-left[0], left[1])


@compiled
def sense(reading: np.ndarray, signs: np.ndarray, memory: np.ndarray, out: np.ndarray) -> None:
    """Fill the first registers from one cycle's reading."""
    roll, pitch, heading = attitude(reading)
    x, y, z, first = reading[0], reading[1], reading[2], memory[0] == 0
    if first:
        memory[1], memory[2], memory[3], memory[4], memory[5], memory[6] = x, y, heading, x, y, z
    out[0] = memory[0] * CYCLE
    out[1], out[2] = _turned(x - memory[1], y - memory[2], memory[3])
    out[3] = z
    out[4], out[5] = _turned((x - memory[4]) / CYCLE, (y - memory[5]) / CYCLE, heading)
    out[6] = (z - memory[6]) / CYCLE
    out[7], out[8] = roll, pitch
    out[9] += (heading - memory[3] - out[9] + math.pi) % math.tau - math.pi  # counts whole turns
    out[10], out[11], out[12] = reading[GYRO], reading[GYRO + 1], reading[GYRO + 2]
    memory[0], memory[4], memory[5], memory[6] = memory[0] + 1, x, y, z
    count = len(signs)
    for k in range(count):
        out[_BODY + k] = signs[k] * reading[JOINTS + k]
        out[_BODY + count + k] = signs[k] * reading[JOINTS + count + k]
        if first:
            out[_BODY + 2 * count + k] = out[_BODY + k]


@compiled
def _turned(x: float, y: float, heading: float) -> tuple[float, float]:
    cosine, sine = math.cos(heading), math.sin(heading)
    return cosine * x + sine * y, cosine * y - sine * x
