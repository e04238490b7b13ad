"""Making parts of a `mujoco.MjSpec` rigid, with their masses left where they are."""

from typing import Any

import mujoco
import numpy as np


def weld(spec: Any, model: Any, name: str, angle: float) -> None:
    """Turn a joint's body by an angle, and take the joint away."""
    joint, body = model.joint(name), spec.joint(name).parent
    placed = model.body(joint.bodyid[0])
    turn, turned, before, after = np.empty(4), np.empty(4), np.empty(3), np.empty(3)
    mujoco.mju_axisAngle2Quat(turn, joint.axis, angle - joint.qpos0[0])
    mujoco.mju_mulQuat(turned, placed.quat, turn)
    mujoco.mju_rotVecQuat(before, joint.pos, placed.quat)
    mujoco.mju_rotVecQuat(after, joint.pos, turned)
    body.alt.type = mujoco.mjtOrientation.mjORIENTATION_QUAT
    body.pos, body.quat = placed.pos + before - after, turned
    spec.delete(spec.joint(name))


def fuse_rigid_ends(spec: Any, solid: frozenset[str]) -> None:
    """Merge each limb's end that has no joint and is not solid into the body that carries it.

    MuJoCo's own `fusestatic` breaks a model that is attached to another.
    """
    model, bodies = spec.compile(), list(spec.bodies)
    data, kept, hosts = mujoco.MjData(model), {0}, np.arange(model.nbody)
    mujoco.mj_kinematics(model, data)
    for body in reversed(range(model.nbody)):  # children come last
        if body in kept or model.body_jntnum[body] or bodies[body].name in solid:
            kept |= {body, model.body_parentid[body]}
    fused = [body for body in range(model.nbody) if body not in kept]
    for body in fused:
        hosts[body] = hosts[model.body_parentid[body]]
    for host in set(hosts[fused]):
        _set_inertia(bodies[host], model, data, np.flatnonzero(hosts == host))
    for body in fused:
        if model.body_parentid[body] in kept:
            spec.delete(bodies[body])


def _set_inertia(body: Any, model: Any, data: Any, parts: np.ndarray) -> None:
    """Give a body the inertia of several together, of which it is the first."""
    frame, masses = data.xmat[parts[0]].reshape(3, 3), model.body_mass[parts]
    places = (data.xipos[parts] - data.xpos[parts[0]]) @ frame
    centre = masses @ places / masses.sum()
    axes, arms = frame.T @ data.ximat[parts].reshape(-1, 3, 3), places - centre
    inertia = np.einsum("pij,pj,pkj->ik", axes, model.body_inertia[parts], axes)
    inertia += masses @ (arms**2).sum(axis=1) * np.eye(3) - masses * arms.T @ arms
    body.explicitinertial, body.mass, body.ipos = True, masses.sum(), centre
    body.inertia, body.iquat = np.zeros(3), (1, 0, 0, 0)
    body.fullinertia = inertia[(0, 1, 2, 0, 0, 1), (0, 1, 2, 1, 2, 2)]
