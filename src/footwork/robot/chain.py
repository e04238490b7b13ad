"""Kinematics for users: one chain of a robot, from the torso to a point."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from footwork.errors import FootworkError
from footwork.robot import kinematics
from footwork.robot.parts import Motor, Point

_ITERATIONS = 100
_REACHED = 1e-4  # metres
_RESTARTS = 8


class Solution(NamedTuple):
    """Angles for a chain's motors, and the distance left to the target in metres."""

    angles: np.ndarray
    error: float


def joint_table(motors: Sequence[Motor]) -> kinematics.Joints:
    """Return the motors' geometry as arrays for the compiled kinematics."""
    return kinematics.Joints(
        np.array([motor.axis for motor in motors], float).reshape(-1, 3),
        np.array([motor.anchor for motor in motors], float).reshape(-1, 3),
        np.array([motor.lower for motor in motors], float),
        np.array([motor.upper for motor in motors], float),
    )


def bent_pose(joints: kinematics.Joints) -> np.ndarray:
    """Return angles a little inside every limit, so that no knee starts out singular."""
    margin = np.minimum(0.15 * (joints.upper - joints.lower), 0.4)
    return np.clip(0.0, joints.lower + margin, joints.upper - margin)


class Chain:
    """The motors between the torso and a point. Poses are in the torso's frame.

    Orientations are quaternions (w, x, y, z), measured from the pose with every joint at zero.
    """

    def __init__(self, motors: Sequence[Motor], point: Point) -> None:
        by_name = {motor.name: motor for motor in motors}
        self.motors = tuple(by_name[name] for name in point.motors)
        self._joints = joint_table(self.motors)
        self._rows = np.arange(len(self.motors))
        self._tip = point.position
        spread = np.random.default_rng(0).uniform(size=(_RESTARTS, len(self.motors)))
        lower, upper = self._joints.lower, self._joints.upper
        self._seeds = [bent_pose(self._joints), *(lower + spread * (upper - lower))]

    def forward(self, angles: ArrayLike) -> tuple[np.ndarray, np.ndarray]:
        """Return the point's position and orientation for an angle of each motor."""
        jacobian = np.empty((len(self._rows), 6))
        angles = _numbers("angles", angles, len(self._rows))
        position, turn = kinematics.forward(self._joints, self._rows, angles, self._tip, jacobian)
        return np.array(position), np.array(turn)

    def inverse(
        self,
        position: ArrayLike,
        orientation: ArrayLike | None = None,
        start: ArrayLike | None = None,
    ) -> Solution:
        """Return the angles, within their limits, that bring the point nearest to a pose.

        Args:
            orientation: None leaves it free.
            start: Angles to stay close to, such as the last answer. Without them, several
                starts are tried until one reaches the target.
        """
        goal = tuple(_numbers("position", position, 3).tolist())
        turn, weight = (1.0, 0.0, 0.0, 0.0), 0.0
        if orientation is not None:
            turn = tuple(_numbers("orientation", orientation, 4).tolist())
            weight = kinematics.ORIENTATION_WEIGHT
        best = Solution(self._seeds[0], np.inf)
        for seed in self._seeds if start is None else [_numbers("start", start, len(self._rows))]:
            angles = seed.copy()
            error = kinematics.solve(
                self._joints, self._rows, 0, angles, self._tip, goal, turn, weight, _ITERATIONS
            )
            if error < best.error:
                best = Solution(angles, error)
            if error < _REACHED:
                break
        return best


def _numbers(name: str, values: ArrayLike, count: int) -> np.ndarray:
    array = np.ascontiguousarray(values, float)
    if array.shape != (count,) or not np.isfinite(array).all():
        raise FootworkError(f"'{name}' must be {count} finite numbers, not {values!r}.")
    return array
