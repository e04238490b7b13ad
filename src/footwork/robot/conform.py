"""Bringing any robot into the form that the league's server loads."""

import re
from typing import Any
from xml.etree import ElementTree

import mujoco
import numpy as np

from footwork.errors import FootworkError
from footwork.robot.isolating import unused
from footwork.robot.parts import RobotSource

MOST_JOINTS = 200
DEFAULT_TORQUE = 40.0  # N m, for a joint whose file gives no limit
DEFAULT_ARMATURE = 0.01  # kg m², without which a motor's damping is unstable at 5 ms steps
_HINGE, _FREE = mujoco.mjtJoint.mjJNT_HINGE, mujoco.mjtJoint.mjJNT_FREE
_COMMANDS = {"init", "syn", "beam", "SPK", "agent", "ball", "dropBall"}  # no names for motors
_BIASES = {
    "_tau": mujoco.mjtBias.mjBIAS_NONE,
    "_pos": mujoco.mjtBias.mjBIAS_AFFINE,
    "_vel": mujoco.mjtBias.mjBIAS_AFFINE,
}


def conform(source: RobotSource) -> RobotSource:
    """Return a lone robot with the torso, sites, sensors and motors that the server looks for."""
    spec = mujoco.MjSpec.from_string(_upright(source.xml), assets=dict(source.assets))
    torso = _free_torso(spec)
    hinges = [joint for joint in spec.joints if joint.name != "root"]
    if not 1 <= len(hinges) <= MOST_JOINTS:
        raise FootworkError(f"the robot has {len(hinges)} joints. Give it 1 to {MOST_JOINTS}.")
    for joint in hinges:
        if joint.type != _HINGE:
            raise FootworkError(f"joint '{joint.name}' is no hinge. Make it one, or fix it.")
    if not any(geom.contype or geom.conaffinity for geom in spec.geoms):
        raise FootworkError("no shape of it collides, so it cannot stand. Add collision shapes.")
    spec.modelname = _atom(spec.modelname)
    for site in list(spec.sites):
        if site.name.partition("-")[0] == "jersey":  # the server would put a mass there
            spec.delete(site)
    if spec.material("team") is None:
        spec.add_material(name="team")
    if spec.site("camera") is None:
        torso.add_site(name="camera")
    _fit_sensors(spec, torso, hinges)
    _fit_motors(spec, hinges)
    _exclude_overlaps(spec)
    return RobotSource(source.name, spec.to_xml(), source.assets)


def _upright(xml: str) -> str:
    """Return MJCF whose root body has the world's axes, since the server replaces its turn."""
    document = ElementTree.fromstring(xml)
    for world in document.findall("worldbody"):
        for root in world.findall("body[@quat]"):
            torso = ElementTree.SubElement(world, "body", name="upright torso")
            for joint in [*root.findall("joint"), *root.findall("freejoint")]:
                root.remove(joint)
            torso.set("pos", root.attrib.pop("pos", "0 0 0"))
            world.remove(root)
            torso.append(root)
    return ElementTree.tostring(document, "unicode")


def _free_torso(spec: Any) -> Any:
    """Return the robot's root body, named `torso`, on a free joint named `root`."""
    (torso,) = spec.worldbody.bodies
    if torso.name != "torso":
        if (namesake := spec.body("torso")) is not None:
            _rename(spec, namesake, unused("torso_link", {body.name for body in spec.bodies}))
        _rename(spec, torso, "torso")
    if (namesake := spec.joint("root")) is not None and namesake.type != _FREE:
        raise FootworkError("the server keeps the joint name 'root' for itself. Rename the joint.")
    free = torso.joints[0] if torso.joints else torso.add_freejoint()
    free.name, free.align = "root", False
    return torso


def _rename(spec: Any, body: Any, name: str) -> None:
    welds = [link for link in spec.equalities if link.objtype == mujoco.mjtObj.mjOBJ_BODY]
    for elements, field in ((spec.excludes, "bodyname"), (welds, "name")):
        for element in elements:
            for end in (f"{field}1", f"{field}2"):
                if getattr(element, end) == body.name:
                    setattr(element, end, name)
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
    taken = {sensor.name for sensor in spec.sensors}
    angles = [unused(_atom(named.get(joint.name) or f"q_{joint.name}"), taken) for joint in hinges]
    speeds = [unused(f"d{name}", taken) for name in angles]
    for names, sensor in [(angles, kind.mjSENS_JOINTPOS), (speeds, kind.mjSENS_JOINTVEL)]:
        for name, joint in zip(names, hinges, strict=True):
            spec.add_sensor(name=name, type=sensor, objtype=joint_type, objname=joint.name)


def _fit_motors(spec: Any, hinges: list[Any]) -> None:
    """Give each joint the league's three actuators, unless it has them, and delete all others."""
    own: dict[str, list[Any]] = {joint.name: [] for joint in hinges}
    for actuator in list(spec.actuators):
        if actuator.trntype == mujoco.mjtTrn.mjTRN_JOINT and actuator.target in own:
            own[actuator.target].append(actuator)
        else:
            spec.delete(actuator)
    unfitted = [joint for joint in hinges if not _is_league_motor(own[joint.name])]
    for joint in unfitted:
        if joint.actfrcrange[1] <= 0:
            torque = max(map(_torque_limit, own[joint.name]), default=0) or DEFAULT_TORQUE
            joint.actfrcrange = [-torque, torque]
        joint.actfrclimited = mujoco.mjtLimited.mjLIMITED_TRUE
        joint.armature = joint.armature or DEFAULT_ARMATURE
        for actuator in own[joint.name]:
            spec.delete(actuator)
    taken = _COMMANDS | {actuator.name[:-4] for actuator in spec.actuators}
    for joint in unfitted:
        _add_motor(spec, unused(_atom(joint.name), taken), joint.name)


def _is_league_motor(actuators: list[Any]) -> bool:
    name = _atom(actuators[0].name[:-4]) if actuators else ""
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


def _torque_limit(actuator: Any) -> float:
    direct = actuator.biastype == mujoco.mjtBias.mjBIAS_NONE
    force = actuator.forcerange[1] or direct * actuator.ctrlrange[1] * actuator.gainprm[0]
    return float(abs(force * actuator.gear[0]))


def _exclude_overlaps(spec: Any) -> None:
    """Let links pass through each other if they overlap at rest, as around a URDF's hips."""
    model = spec.compile()
    data = mujoco.MjData(model)
    data.qpos[7:] = np.clip(0, *model.jnt_range[1:].T)
    mujoco.mj_kinematics(model, data)
    mujoco.mj_collision(model, data)
    touching = model.geom_bodyid[data.contact.geom[data.contact.dist < 0]]
    known = {frozenset((pair.bodyname1, pair.bodyname2)) for pair in spec.excludes}
    for pair in sorted({tuple(sorted(model.body(body).name for body in row)) for row in touching}):
        if frozenset(pair) not in known:
            spec.add_exclude(bodyname1=pair[0], bodyname2=pair[1])


def _atom(name: str) -> str:
    """Return a name that can stand in a message to or from the server."""
    return re.sub(r"\W", "_", name, flags=re.ASCII)
