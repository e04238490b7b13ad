"""A reading: one cycle's sensors as a row of numbers, which compiled code and ONNX graphs take.

It holds the torso's position, quaternion and gyroscope, then every motor's angle, then every
motor's speed.
"""

import math

import numpy as np

from footwork.compiled import compiled_in_place
from footwork.robot.kinematics import Quat, inverse, rotate

X, Y, Z = range(3)
POSITION, ORIENTATION, GYRO, JOINTS = 0, 3, 7, 10  # where each part begins


def upright_reading(motors: int) -> np.ndarray:
    """Return the reading of a level torso at the origin, with every joint at zero."""
    reading = np.zeros(JOINTS + 2 * motors)
    reading[ORIENTATION] = 1
    return reading


def angles_in(readings: np.ndarray) -> np.ndarray:
    """Return a view of the motors' angles in a reading, or in rows of them."""
    return readings[..., JOINTS : (JOINTS + readings.shape[-1]) // 2]


def speeds_in(readings: np.ndarray) -> np.ndarray:
    """Return a view of the motors' speeds in a reading, or in rows of them."""
    return readings[..., (JOINTS + readings.shape[-1]) // 2 :]


@compiled_in_place
def orientation(reading: np.ndarray) -> Quat:
    """Return the torso's quaternion at unit length, which the server's cutting takes from it."""
    w, x, y, z = reading[ORIENTATION:GYRO]
    norm = math.sqrt(w * w + x * x + y * y + z * z)
    return w / norm, x / norm, y / norm, z / norm


@compiled_in_place
def attitude(reading: np.ndarray) -> tuple[float, float, float]:
    """Return the torso's roll, pitch and heading. Pitch runs on past lying flat, up to ±π."""
    turn = orientation(reading)
    up_x, up_y, up_z = rotate(inverse(turn), (0.0, 0.0, 1.0))
    left_x, left_y, _ = rotate(turn, (0.0, 1.0, 0.0))
    roll = math.asin(min(max(up_y, -1.0), 1.0))
    return roll, math.atan2(-up_x, up_z), math.atan2(-left_x, left_y)


@compiled_in_place
def turned(x: float, y: float, heading: float) -> tuple[float, float]:
    """Return a vector's parts along a heading and to the left of it."""
    cosine, sine = math.cos(heading), math.sin(heading)
    return cosine * x + sine * y, cosine * y - sine * x
