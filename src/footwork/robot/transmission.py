"""Which hinges have motors, and how the others follow them through gears and linkages."""

from typing import Any

import mujoco
import numpy as np

_STEP = 1e-6  # radians, for finite differences
_LEAST_RATIO = 1e-3  # below which a ratio comes from the rounding of a file's numbers
_MOST_PLAY = 0.1  # the widest range of a tendon that still counts as a tie


class Transmission:
    """Every hinge's angle as a linear function of the motors' angles.

    That is exact for gears, mimic joints and parallelograms, and holds near zero for other
    linkages. A hinge is *driven* if it has a motor, *tied* if it follows one, and else *passive*.

    Attributes:
        driven: The joint id of each motor, in rising order.
        ratios: Each joint's turn for one of each motor, shape (joints, motors). Joint 0 is free.
    """

    def __init__(self, model: Any) -> None:
        self.driven: list[int] = np.unique(model.actuator_trnid[:, 0]).tolist()
        self.ratios = np.eye(model.njnt)[:, self.driven]
        self._offsets = np.zeros(model.njnt)
        others = [joint for joint in range(1, model.njnt) if joint not in self.driven]
        if others and (model.neq or model.ntendon):
            errors, jacobian = _linearised_ties(model)
            solver = -np.linalg.pinv(jacobian[:, others], rcond=_LEAST_RATIO)
            ratios = solver @ jacobian[:, self.driven]
            self.ratios[others] = np.where(abs(ratios) < _LEAST_RATIO, 0, ratios)
            self._offsets[others] = solver @ errors

    def hinge_angles(self, motor_angles: np.ndarray) -> np.ndarray:
        """Return every hinge's angle, along the last axis. A passive one is at zero."""
        return (self._offsets + motor_angles @ self.ratios.T)[..., 1:]

    def is_passive(self, joint: int) -> bool:
        """Return whether no motor moves a joint."""
        return not self.ratios[joint].any()

    def motors_of(self, joint: int) -> list[int]:
        """Return the driven joints that move a joint."""
        return [self.driven[column] for column in np.flatnonzero(self.ratios[joint])]

    def moving_with(self, joint: int) -> list[int]:
        """Return the joints that share a motor with a joint, which is among them."""
        return np.flatnonzero(abs(self.ratios) @ abs(self.ratios[joint])).tolist()

    def ratio(self, joint: int, motor: int) -> float:
        """Return a joint's turn for one of a driven joint."""
        return float(self.ratios[joint, self.driven.index(motor)])


def _linearised_ties(model: Any) -> tuple[np.ndarray, np.ndarray]:
    """Return the ties' errors with all joints at zero, and their derivatives by each joint."""
    data = mujoco.MjData(model)
    is_taut = model.tendon_limited.astype(bool) & (np.ptp(model.tendon_range, axis=1) < _MOST_PLAY)

    def errors(angles: np.ndarray) -> np.ndarray:
        data.qpos[7:] = angles[1:]
        mujoco.mj_fwdPosition(model, data)
        stretch = data.ten_length - model.tendon_range.mean(axis=1)
        return np.concatenate([data.efc_pos[: data.ne], stretch[is_taut]])

    at_zero = errors(np.zeros(model.njnt))
    changes = [errors(nudge) - at_zero for nudge in _STEP * np.eye(model.njnt)]
    return at_zero, np.column_stack(changes) / _STEP
