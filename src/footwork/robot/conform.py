"""Bringing any MJCF or URDF robot into the form that the league's server loads."""

import re
from typing import Any

import mujoco

from footwork.errors import FootworkError

_HINGE, _FREE = mujoco.mjtJoint.mjJNT_HINGE, mujoco.mjtJoint.mjJNT_FREE
_DEFAULT_TORQUE = 40.0  # N m, for a joint whose file gives no limit
_DEFAULT_ARMATURE = 0.01  # kg m², without which a motor's damping is unstable at 5 ms steps


def strip_visuals(spec: Any) -> None:
    """Delete the shapes that neither collide nor weigh, with their meshes, and all textures."""
    inferred = spec.compiler.inertiafromgeom == mujoco.mjtInertiaFromGeom.mjINERTIAFROMGEOM_TRUE
    paired = {name for pair in spec.pairs for name in (pair.geomname1, pair.geomname2)}
    for geom in list(spec.geoms):
        weighs = (inferred or not geom.parent.explicitinertial) and (geom.density or geom.mass > 0)
        if not (geom.contype or geom.conaffinity or weighs or geom.name in paired):
            spec.delete(geom)
    used = {geom.meshname for geom in spec.geoms}
    for material in spec.materials:
        material.textures = [""] * len(material.textures)
    for asset in [*spec.textures, *(mesh for mesh in spec.meshes if mesh.name not in used)]:
        spec.delete(asset)


def conform(spec: Any) -> None:
    """Give a robot the torso, sites, sensors and motors that the server looks for."""
    torso = _free_torso(spec)
    hinges = [joint for joint in torso.find_all("joint") if joint.type != _FREE]
    if not hinges:
        raise FootworkError("the robot has no joints. Give it at least one hinge.")
    for number, joint in enumerate(hinges, 1):
        joint.name = joint.name or f"joint_{number}"
        if joint.type != _HINGE:
            raise FootworkError(f"joint '{joint.name}' is no hinge. Make it one, or remove it.")
    for number, body in enumerate(spec.bodies):
        body.name = body.name or f"body_{number}"
    for element in [*spec.keys, *spec.worldbody.geoms, *spec.worldbody.lights]:
        spec.delete(element)
    if spec.material("team") is None:
        spec.add_material(name="team")
    if spec.site("camera") is None:
        torso.add_site(name="camera")
    _fit_sensors(spec, torso, hinges)
    for joint in hinges:
        _fit_motor(spec, joint)


def _free_torso(spec: Any) -> Any:
    """Return the robot's root body, named `torso`, on a free joint named `root`."""
    if not spec.worldbody.bodies:
        raise FootworkError("there is no robot in it: <worldbody> holds no <body>.")
    torso = max(spec.worldbody.bodies, key=lambda body: len(body.find_all("joint")))
    for other in list(spec.worldbody.bodies):
        if other is not torso:
            spec.delete(other)
    if torso.name != "torso":
        if (namesake := spec.body("torso")) is not None:
            _rename_body(spec, namesake, "torso_link")
        _rename_body(spec, torso, "torso")
    free = [joint for joint in torso.joints if joint.type == _FREE]
    (free[0] if free else torso.add_freejoint()).name = "root"
    return torso


def _rename_body(spec: Any, body: Any, name: str) -> None:
    for exclusion in spec.excludes:
        for end in ("bodyname1", "bodyname2"):
            if getattr(exclusion, end) == body.name:
                setattr(exclusion, end, name)
    body.name = name


def _fit_sensors(spec: Any, torso: Any, hinges: list[Any]) -> None:
    """Replace the sensors by the league's set, keeping the names of the joints' own."""
    kind, site, joint_type = mujoco.mjtSensor, mujoco.mjtObj.mjOBJ_SITE, mujoco.mjtObj.mjOBJ_JOINT
    named = {s.objname: s.name for s in spec.sensors if s.type == kind.mjSENS_JOINTPOS}
    for sensor in list(spec.sensors):
        spec.delete(sensor)
    if spec.site("torso_origin") is None:
        torso.add_site(name="torso_origin")
    for name, sensor in [
        ("quat", kind.mjSENS_FRAMEQUAT),
        ("pos", kind.mjSENS_FRAMEPOS),
        ("gyro", kind.mjSENS_GYRO),
        ("acc", kind.mjSENS_ACCELEROMETER),
    ]:
        spec.add_sensor(name=f"torso_{name}", type=sensor, objtype=site, objname="torso_origin")
    for prefix, sensor in [("", kind.mjSENS_JOINTPOS), ("d", kind.mjSENS_JOINTVEL)]:
        for joint in hinges:
            name = prefix + _atom(named.get(joint.name) or f"q_{joint.name}")
            spec.add_sensor(name=name, type=sensor, objtype=joint_type, objname=joint.name)


def _fit_motor(spec: Any, joint: Any) -> None:
    """Give a joint the league's three actuators, unless it has them, keeping its torque limit."""
    own = [actuator for actuator in spec.actuators if actuator.target == joint.name]
    if sorted(actuator.name[-4:] for actuator in own) == ["_pos", "_tau", "_vel"]:
        return
    if joint.actfrcrange[1] <= 0:
        torque = max(map(_torque_limit, own), default=0) or _DEFAULT_TORQUE
        joint.actfrcrange = [-torque, torque]
    joint.actfrclimited = mujoco.mjtLimited.mjLIMITED_TRUE
    joint.armature = joint.armature or _DEFAULT_ARMATURE
    for actuator in own:
        spec.delete(actuator)
    bias = mujoco.mjtBias
    for suffix, kind in [
        ("tau", bias.mjBIAS_NONE),
        ("pos", bias.mjBIAS_AFFINE),
        ("vel", bias.mjBIAS_AFFINE),
    ]:
        spec.add_actuator(
            name=f"{_atom(joint.name)}_{suffix}",
            target=joint.name,
            trntype=mujoco.mjtTrn.mjTRN_JOINT,
            biastype=kind,
            gainprm=[1] + [0] * 9,
            biasprm=[0] * 10,
            gear=[1, 0, 0, 0, 0, 0],
            ctrlrange=[0, 0],
            forcerange=[0, 0],
            ctrllimited=False,
            forcelimited=False,
        )


def _torque_limit(actuator: Any) -> float:
    direct = actuator.biastype == mujoco.mjtBias.mjBIAS_NONE
    force = actuator.forcerange[1] or direct * actuator.ctrlrange[1] * actuator.gainprm[0]
    return float(abs(force * actuator.gear[0]))


def _atom(name: str) -> str:
    """Return a name that can stand in a message to or from the server."""
    return re.sub(r"\W", "_", name, flags=re.ASCII)
