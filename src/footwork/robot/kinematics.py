"""Forward and inverse kinematics of any chain of hinges, in compiled code.

A chain is given by each joint's axis and anchor with all joints at zero (the product of
exponentials), so the tip's orientation is the identity there. Everything is in the torso's frame.
"""

import math
from typing import NamedTuple

import numpy as np

from footwork.compiled import compiled, compiled_in_place

Vec = tuple[float, float, float]
Quat = tuple[float, float, float, float]  # w, x, y, z
Twist = tuple[float, float, float, float, float, float]  # a shift, then a turn

ORIENTATION_WEIGHT = 0.1  # metres of position error that count as much as one radian
_TOLERANCE = 1e-5  # metres of error, and radians of a step
_LEAST_DAMPING = 1e-6
_CLEAR_OF_LIMITS = 0.2  # radians at the start, as a knee that begins straight cannot find its bend


class Joints(NamedTuple):
    """The hinges of a robot, a row each."""

    axes: np.ndarray
    anchors: np.ndarray
    lower: np.ndarray
    upper: np.ndarray


@compiled_in_place
def vec(row: np.ndarray) -> Vec:
    return row[0], row[1], row[2]


@compiled_in_place
def add(a: Vec, b: Vec, scale: float) -> Vec:
    """Return a + scale * b."""
    return a[0] + scale * b[0], a[1] + scale * b[1], a[2] + scale * b[2]


@compiled_in_place
def cross(a: Vec, b: Vec) -> Vec:
    return a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]


@compiled_in_place
def multiply(p: Quat, q: Quat) -> Quat:
    return (
        p[0] * q[0] - p[1] * q[1] - p[2] * q[2] - p[3] * q[3],
        p[0] * q[1] + p[1] * q[0] + p[2] * q[3] - p[3] * q[2],
        p[0] * q[2] - p[1] * q[3] + p[2] * q[0] + p[3] * q[1],
        p[0] * q[3] + p[1] * q[2] - p[2] * q[1] + p[3] * q[0],
    )


@compiled_in_place
def inverse(q: Quat) -> Quat:
    return q[0], -q[1], -q[2], -q[3]


@compiled_in_place
def rotate(q: Quat, v: Vec) -> Vec:
    axis = (q[1], q[2], q[3])
    turn = cross(axis, v)
    return add(add(v, turn, 2 * q[0]), cross(axis, turn), 2.0)


@compiled_in_place
def about(axis: Vec, angle: float) -> Quat:
    sine = math.sin(angle / 2)
    return math.cos(angle / 2), sine * axis[0], sine * axis[1], sine * axis[2]


@compiled_in_place
def from_euler(roll: float, pitch: float, yaw: float) -> Quat:
    """Return the rotation by roll about x, then pitch about y, then yaw about z."""
    tilt = multiply(about((0.0, 1.0, 0.0), pitch), about((1.0, 0.0, 0.0), roll))
    return multiply(about((0.0, 0.0, 1.0), yaw), tilt)


@compiled_in_place
def forward(
    joints: Joints, chain: np.ndarray, angles: np.ndarray, tip: Vec, jacobian: np.ndarray
) -> tuple[Vec, Quat]:
    """Return the tip's position and orientation, and fill in the Jacobian.

    Args:
        chain: The rows of `joints` and `angles` from the torso to the tip.
        jacobian: Shape (len(chain), 6): each joint's effect on position, then on orientation.
    """
    shift, turn = (0.0, 0.0, 0.0), (1.0, 0.0, 0.0, 0.0)
    for k, joint in enumerate(chain):
        axis, anchor = vec(joints.axes[joint]), vec(joints.anchors[joint])
        pivot = add(shift, rotate(turn, anchor), 1.0)
        jacobian[k, 0], jacobian[k, 1], jacobian[k, 2] = pivot
        jacobian[k, 3], jacobian[k, 4], jacobian[k, 5] = rotate(turn, axis)
        turn = multiply(turn, about(axis, angles[joint]))
        shift = add(pivot, rotate(turn, anchor), -1.0)
    position = add(shift, rotate(turn, tip), 1.0)
    for row in jacobian:
        row[0], row[1], row[2] = cross((row[3], row[4], row[5]), add(position, vec(row), -1.0))
    return position, turn


@compiled
def solve(
    joints: Joints,
    chain: np.ndarray,
    held: int,
    angles: np.ndarray,
    tip: Vec,
    position: Vec,
    orientation: Quat,
    weight: float,
    iterations: int,
) -> float:
    """Move `angles` to the nearest pose within the limits, and return the error left, in metres.

    This is Levenberg-Marquardt damped by the squared error, which stays calm at singular poses
    and for unreachable targets. A joint that presses on its limit sits the step out.

    Args:
        held: How many joints at the start of the chain keep their angles.
        weight: Metres of error for each radian of orientation; 0 leaves orientation free.
    """
    free = chain[held:]
    jacobian, system = np.empty((len(chain), 6)), np.empty((len(free), len(free) + 1))
    for joint in free:
        margin = min(_CLEAR_OF_LIMITS, (joints.upper[joint] - joints.lower[joint]) / 8)
        lowest, highest = joints.lower[joint] + margin, joints.upper[joint] - margin
        angles[joint] = min(max(angles[joint], lowest), highest)
    for _ in range(iterations):
        reached, turn = forward(joints, chain, angles, tip, jacobian)
        error, squared = _error(reached, turn, position, orientation, weight)
        if squared < _TOLERANCE**2:
            return math.sqrt(squared)
        damping = 0.5 * squared + 0.1 * math.sqrt(squared) + _LEAST_DAMPING
        _set_up(system, joints, free, angles, jacobian[held:], error, weight, damping)
        _eliminate(system)
        if not _move(joints, free, angles, system):
            break
    reached, turn = forward(joints, chain, angles, tip, jacobian)
    return math.sqrt(_error(reached, turn, position, orientation, weight)[1])


@compiled_in_place
def _error(
    reached: Vec, turn: Quat, position: Vec, orientation: Quat, weight: float
) -> tuple[Twist, float]:
    """Return the way from the pose reached to the pose wanted, and its squared length."""
    w, x, y, z = multiply(orientation, inverse(turn))
    scale = -2 * weight if w < 0 else 2 * weight
    error = (*add(position, reached, -1.0), scale * x, scale * y, scale * z)
    squared = 0.0
    for component in error:
        squared += component * component
    return error, squared


@compiled_in_place
def _set_up(
    system: np.ndarray,
    joints: Joints,
    free: np.ndarray,
    angles: np.ndarray,
    jacobian: np.ndarray,
    error: Twist,
    weight: float,
    damping: float,
) -> None:
    """Fill in the damped normal equations of a step, with their right side as the last column."""
    for i, joint in enumerate(free):
        row, pull = jacobian[i], 0.0
        for c in range(6):
            row[c] *= weight if c >= 3 else 1.0
            pull += row[c] * error[c]
        limit = joints.upper[joint] if pull > 0 else joints.lower[joint]
        if angles[joint] == limit:
            row[:] = pull = 0.0
        for j in range(i + 1):
            product = 0.0
            for c in range(6):
                product += row[c] * jacobian[j, c]
            system[i, j] = system[j, i] = product
        system[i, i] += damping
        system[i, len(free)] = pull


@compiled_in_place
def _eliminate(system: np.ndarray) -> None:
    """Solve a small positive definite system in place; its last column becomes the answer."""
    size = len(system)
    for k in range(size):
        for i in range(size):
            if i != k:
                factor = system[i, k] / system[k, k]
                for j in range(k + 1, size + 1):
                    system[i, j] -= factor * system[k, j]
    for k in range(size):
        system[k, size] /= system[k, k]


@compiled_in_place
def _move(joints: Joints, free: np.ndarray, angles: np.ndarray, system: np.ndarray) -> bool:
    """Take the step that a solved system holds, and return whether any joint has moved."""
    moving = 0
    for i, joint in enumerate(free):
        angle = angles[joint] + system[i, len(free)]
        angle = min(max(angle, joints.lower[joint]), joints.upper[joint])
        moving += abs(angle - angles[joint]) >= _TOLERANCE
        angles[joint] = angle
    return moving > 0
