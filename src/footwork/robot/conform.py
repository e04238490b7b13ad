"""Bringing any robot into the form that the league's server loads."""

from typing import Any
from xml.etree import ElementTree

import mujoco
import numpy as np

from footwork.errors import FootworkError
from footwork.robot.isolating import unused
from footwork.robot.motors import fit_motors, is_driven, message_word
from footwork.robot.parts import RobotSource
from footwork.robot.skeleton import TORSO, Skeleton

MOST_JOINTS = 200
_PHYSICS_STEP = 0.005  # seconds, on the server
_SMALLEST_LINK = 0.05  # share of the robot's size
_HINGE, _FREE = mujoco.mjtJoint.mjJNT_HINGE, mujoco.mjtJoint.mjJNT_FREE


def conform(source: RobotSource) -> RobotSource:
    """Return a lone robot with the torso, sites, sensors and motors that the server looks for."""
    spec = mujoco.MjSpec.from_string(_with_upright_root(source.xml), assets=dict(source.assets))
    torso = _free_torso(spec)
    hinges = [joint for joint in spec.joints if joint.name != "root"]
    _check_parts(spec, hinges)
    spec.modelname = message_word(spec.modelname)
    for site in list(spec.sites):
        if site.name.partition("-")[0] == "jersey":  # the server would put a mass there
            spec.delete(site)
    if spec.material("team") is None:
        spec.add_material(name="team")
    if spec.site("camera") is None:
        torso.add_site(name="camera")
    driven = list(filter(is_driven, hinges))
    _fit_sensors(spec, torso, driven)
    fit_motors(spec, driven)
    for joint in hinges:  # a spring on too light a link would diverge
        joint.armature = max(joint.armature, joint.stiffness * _PHYSICS_STEP**2)
    skeleton = Skeleton(spec.compile())
    _check_soles(skeleton)
    _mend_inertias(spec, skeleton)
    _exclude_overlaps(spec, skeleton)
    return RobotSource(source.name, spec.to_xml(), source.assets)


def _check_parts(spec: Any, joints: list[Any]) -> None:
    if not 1 <= len(joints) <= MOST_JOINTS:
        raise FootworkError(f"the robot has {len(joints)} joints. Give it 1 to {MOST_JOINTS}.")
    for joint in joints:
        if joint.type != _HINGE:
            raise FootworkError(f"joint '{joint.name}' is no hinge. Make it one, or fix it.")
    if not any(map(is_driven, joints)):
        raise FootworkError("all its joints are passive or locked. Give one a motor.")
    if not any(geom.contype or geom.conaffinity for geom in spec.geoms):
        raise FootworkError("no shape of it collides, so it cannot stand. Add collision shapes.")


def _check_soles(skeleton: Skeleton) -> None:
    heights = skeleton.at_rest.xanchor[:, 2]
    lowest = 1 + heights[1:].argmin()
    if heights[lowest] < skeleton.ground_level():
        raise FootworkError(
            f"no shape that collides lies below joint '{skeleton.model.joint(lowest).name}', so "
            "its feet would sink into the ground. Give them collision shapes."
        )


def _with_upright_root(xml: str) -> str:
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


def _fit_sensors(spec: Any, torso: Any, driven: list[Any]) -> None:
    """Replace the sensors by the league's set, keeping the names of the motors' own."""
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
    wanted = [named.get(joint.name) or f"q_{joint.name}" for joint in driven]
    angles = [unused(message_word(name), taken) for name in wanted]
    speeds = [unused(f"d{name}", taken) for name in angles]
    for names, sensor in [(angles, kind.mjSENS_JOINTPOS), (speeds, kind.mjSENS_JOINTVEL)]:
        for name, joint in zip(names, driven, strict=True):
            spec.add_sensor(name=name, type=sensor, objtype=joint_type, objname=joint.name)


def _mend_inertias(spec: Any, skeleton: Skeleton) -> None:
    """Replace each inertia that no part of so small a robot can have, as when its unit is wrong.

    The server's air drags on a body by its inertia, and would make the physics diverge.
    """
    model, size = skeleton.model, np.linalg.norm(skeleton.extent(TORSO))
    is_impossible = model.body_inertia.max(axis=1) > model.body_mass * size**2
    for body in np.flatnonzero(is_impossible).tolist():
        low, high = skeleton.box(skeleton.at_rest, [body])
        side = max(np.mean(high - low), _SMALLEST_LINK * size)
        spec.body(model.body(body).name).inertia = [model.body_mass[body] * side**2 / 6] * 3


def _exclude_overlaps(spec: Any, skeleton: Skeleton) -> None:
    """Let links pass through each other if they overlap at rest, as around a URDF's hips."""
    model, data = skeleton.model, skeleton.at_rest
    mujoco.mj_collision(model, data)
    overlaps = data.contact.geom[data.contact.dist < 0]
    shapes = {frozenset(model.geom(shape).name for shape in row) for row in overlaps}
    for pair in list(spec.pairs):  # which collide whatever is excluded
        if {pair.geomname1, pair.geomname2} in shapes:
            spec.delete(pair)
    bodies = {frozenset(model.body(b).name for b in row) for row in model.geom_bodyid[overlaps]}
    known = {frozenset((pair.bodyname1, pair.bodyname2)) for pair in spec.excludes}
    for first, second in sorted(map(sorted, bodies - known)):
        spec.add_exclude(bodyname1=first, bodyname2=second)
