"""The names by which one design fits robots of any size: their masses, torques and times."""

import math
from collections.abc import Mapping

import mujoco
import numpy as np

from footwork.protocol import CYCLE
from footwork.robot.robot import Robot

GRAVITY = 9.81
_STEP = 0.005  # seconds between two updates of a motor's torque
_MARGIN = 0.9  # share of the gains at which a joint would begin to chatter
_STRONGEST = 2.0  # the torque of a motor that has no limit, in weights times legs


def robot_constants(robot: Robot, lengths: Mapping[str, float]) -> dict[str, float]:
    """Return the constants that any design may use, besides the robot's lengths."""
    mass = float(robot.model.body_mass.sum())
    return {
        "mass": mass,
        "moment": mass * GRAVITY * lengths["leg"],
        "tempo": math.sqrt(lengths["leg"] / GRAVITY),
        "cycle": CYCLE,
        "sole_pitch": robot.sole_pitch,
    }


def motor_constants(robot: Robot) -> dict[str, dict[str, float]]:
    """Return each motor's `torque`, and the `most_kp` and `most_kd` that leave it quiet.

    The server holds a torque for a whole step, so a joint of inertia I chatters from about
    kd = 2·I/step, or kp = I/step². I is the least that the joint meets: with all others loose.
    """
    model = robot.model
    data, inertia = mujoco.MjData(model), np.zeros((model.nv, model.nv))
    mujoco.mj_forward(model, data)
    mujoco.mj_fullM(model, inertia, data.qM)
    felt = 1 / np.diag(np.linalg.inv(inertia))
    strongest = _STRONGEST * robot_constants(robot, robot.lengths)["moment"]
    constants = {}
    for motor in robot.motors:
        least = _MARGIN * float(felt[model.joint(motor.joint).dofadr[0]])
        own = {"torque": min(motor.torque, strongest)}
        own |= {"most_kp": least / _STEP**2, "most_kd": 2 * least / _STEP}
        constants[motor.name] = {name: float(f"{value:.4g}") for name, value in own.items()}
    return constants
