"""Deciding which joints of a file are driven, and giving those the league's motors."""

import re
from typing import Any

import mujoco
import numpy as np

from footwork.robot.isolating import unused

DEFAULT_TORQUE = 40.0  # N m, for a joint whose file gives no limit
DEFAULT_ARMATURE = 0.01  # kg m², without which a motor's damping is unstable at 5 ms steps
# MJCF's tag for a joint that is to get no motor. A joint added later has none, and so gets one.
_UNDRIVEN_GROUP = 5
_COMMANDS = {"init", "syn", "beam", "SPK", "agent", "ball", "dropBall"}  # no names for motors
_ON_JOINT = (mujoco.mjtTrn.mjTRN_JOINT, mujoco.mjtTrn.mjTRN_JOINTINPARENT)
_BIASES = {
    "_tau": mujoco.mjtBias.mjBIAS_NONE,
    "_pos": mujoco.mjtBias.mjBIAS_AFFINE,
    "_vel": mujoco.mjtBias.mjBIAS_AFFINE,
}


def mark_undriven(spec: Any) -> None:
    """Tag the joints that a file ties to others, or leaves passive beside driven ones."""
    driven = _actuated(spec) or {joint.name for joint in spec.joints}
    for tie in spec.equalities:
        is_follower = tie.name2 in driven or not tie.name2  # without a leader, it is locked
        if tie.type == mujoco.mjtEq.mjEQ_JOINT and tie.active and is_follower:
            driven.discard(tie.name1)
    for joint in spec.joints:
        if joint.type == mujoco.mjtJoint.mjJNT_HINGE:
            joint.group = 0 if joint.name in driven else _UNDRIVEN_GROUP


def adopt_torque_limits(spec: Any) -> None:
    """Hold each joint to its strongest actuator's torque, unless its own limit is lower."""
    for joint in spec.joints:
        actuators = _actuators_of(spec, joint)
        torque = max(map(_torque_limit, actuators), default=0)
        if torque and not 0 < joint.actfrcrange[1] <= torque and not _is_league_motor(actuators):
            joint.actfrcrange = [-torque, torque]


def is_driven(joint: Any) -> bool:
    """Return whether a hinge of a spec is to have a motor."""
    return joint.group != _UNDRIVEN_GROUP


def fit_motors(spec: Any, joints: list[Any]) -> None:
    """Give some joints the league's three actuators, unless they have them. Delete all others."""
    unfitted = [joint for joint in joints if not _is_league_motor(_actuators_of(spec, joint))]
    fitted = {joint.name for joint in joints} - {joint.name for joint in unfitted}
    for actuator in list(spec.actuators):
        if actuator.trntype not in _ON_JOINT or actuator.target not in fitted:
            spec.delete(actuator)
    taken = _COMMANDS | {actuator.name[:-4] for actuator in spec.actuators}
    for joint in unfitted:
        if joint.actfrcrange[1] <= 0:
            joint.actfrcrange = [-DEFAULT_TORQUE, DEFAULT_TORQUE]
        joint.actfrclimited = mujoco.mjtLimited.mjLIMITED_TRUE
        joint.armature = joint.armature or DEFAULT_ARMATURE
        _add_motor(spec, unused(message_word(joint.name), taken), joint.name)


def message_word(name: str) -> str:
    """Return a name that can stand in a message to or from the server."""
    return re.sub(r"\W", "_", name, flags=re.ASCII)


def _actuated(spec: Any) -> set[str]:
    """Return the names of the joints that some actuator turns, directly or by a tendon."""
    if not spec.actuators:
        return set()
    model = spec.compile()
    data = mujoco.MjData(model)
    mujoco.mj_fwdPosition(model, data)
    moments = np.zeros((model.nu, model.nv))
    layout = (data.moment_rownnz, data.moment_rowadr, data.moment_colind)
    mujoco.mju_sparse2dense(moments, data.actuator_moment, *layout)
    return {model.joint(joint).name for joint in model.dof_jntid[moments.any(axis=0)]}


def _actuators_of(spec: Any, joint: Any) -> list[Any]:
    on_joints = (actuator for actuator in spec.actuators if actuator.trntype in _ON_JOINT)
    return [actuator for actuator in on_joints if actuator.target == joint.name]


def _torque_limit(actuator: Any) -> float:
    """Return the most torque that an actuator gives its joint; 0 if it has no limit."""
    is_direct = actuator.biastype == mujoco.mjtBias.mjBIAS_NONE
    limits = (actuator.forcerange[1], is_direct * actuator.ctrlrange[1] * actuator.gainprm[0])
    return float(abs(min(filter(None, limits), default=0) * actuator.gear[0]))


def _is_league_motor(actuators: list[Any]) -> bool:
    name = message_word(actuators[0].name[:-4]) if actuators else ""
    found = {actuator.name: actuator.biastype for actuator in actuators}
    wanted = {name + suffix: bias for suffix, bias in _BIASES.items()}
    return found == wanted and len(actuators) == len(wanted) and name not in _COMMANDS


def _add_motor(spec: Any, name: str, joint: str) -> None:
    for suffix, bias in _BIASES.items():
        spec.add_actuator(  # every field is given, so that none comes from the file's defaults
            name=name + suffix,
            target=joint,
            trntype=mujoco.mjtTrn.mjTRN_JOINT,
            dyntype=mujoco.mjtDyn.mjDYN_NONE,
            gaintype=mujoco.mjtGain.mjGAIN_FIXED,
            biastype=bias,
            gainprm=[1] + [0] * 9,
            biasprm=[0] * 10,
            gear=[1, 0, 0, 0, 0, 0],
            ctrlrange=[0, 0],
            forcerange=[0, 0],
            ctrllimited=False,
            forcelimited=False,
        )
