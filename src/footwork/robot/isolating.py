"""Cutting a model file down to the robot: no scenery, no pictures, no mount."""

from itertools import chain, count
from pathlib import Path
from typing import Any

import mujoco
import numpy as np

from footwork.errors import FootworkError

_FREE = mujoco.mjtJoint.mjJNT_FREE
_GROUND_BIT = 1  # of `contype` and `conaffinity`, in the server's pitch and ball


def strip_visuals(spec: Any) -> None:
    """Delete the shapes that neither collide nor weigh, with their meshes, and all textures."""
    inferred = spec.compiler.inertiafromgeom == mujoco.mjtInertiaFromGeom.mjINERTIAFROMGEOM_TRUE
    paired = {name for pair in spec.pairs for name in (pair.geomname1, pair.geomname2)}
    for geom in list(spec.geoms):
        heavy = geom.density if np.isnan(geom.mass) else geom.mass
        weighs = heavy and (inferred or not geom.parent.explicitinertial)
        if not (geom.contype or geom.conaffinity or weighs or geom.name in paired):
            spec.delete(geom)
    used = {geom.meshname for geom in spec.geoms}
    for mesh in spec.meshes:
        mesh.name = mesh.name or Path(mesh.file).stem
    for material in spec.materials:
        material.textures = [""] * len(material.textures)
    for asset in [*spec.textures, *(mesh for mesh in spec.meshes if mesh.name not in used)]:
        spec.delete(asset)


def isolate(spec: Any) -> None:
    """Keep the tree of bodies that has the most joints, able to stand on the server's pitch."""
    roots = list(spec.worldbody.bodies)
    if not roots:
        raise FootworkError("there is no robot in it: <worldbody> holds no <body>.")
    root = max(roots, key=lambda body: len(body.find_all("joint")))
    _touch_ground(spec, root)
    _cut_tethers(spec, root)
    for sensor in list(spec.sensors):  # only the joints' own matter, for their names
        if sensor.type != mujoco.mjtSensor.mjSENS_JOINTPOS:
            spec.delete(sensor)
    extras = [*spec.keys, *spec.tuples, *spec.skins, *spec.cameras, *spec.lights]
    for element in [*extras, *spec.worldbody.geoms, *spec.worldbody.sites]:
        spec.delete(element)
    for element in [*spec.hfields, *(body for body in roots if body is not root)]:
        spec.delete(element)
    for joint in list(root.joints):  # such as the rails that hold a robot in one plane
        if joint.type != _FREE:
            delete_joint(spec, joint)
    strip_visuals(spec)
    name_unnamed(spec)


def name_unnamed(spec: Any) -> None:
    """Name each body and joint that has no name by its number."""
    for kind, elements in (("body", spec.bodies), ("joint", spec.joints)):
        taken = {element.name for element in elements}
        for number, element in enumerate(elements):
            element.name = element.name or unused(f"{kind}_{number}", taken)


def delete_joint(spec: Any, joint: Any) -> None:
    """Delete a joint, with its actuators, sensors and ties."""
    if joint.name:
        motors = [actuator for actuator in spec.actuators if actuator.target == joint.name]
        watched = {joint.name, *(actuator.name for actuator in motors)}
        sensors = [sensor for sensor in spec.sensors if sensor.objname in watched]
        ties = [tie for tie in spec.equalities if tie.type == mujoco.mjtEq.mjEQ_JOINT]
        ties = [tie for tie in ties if joint.name in (tie.name1, tie.name2)]
        for element in [*sensors, *motors, *ties]:
            spec.delete(element)
    spec.delete(joint)


def unused(name: str, taken: set[str]) -> str:
    """Return a name that is not taken, numbered if need be, and take it."""
    numbered = (f"{name}_{number}" for number in count(2))
    name = next(other for other in chain([name], numbered) if other not in taken)
    taken.add(name)
    return name


def _cut_tethers(spec: Any, root: Any) -> None:
    """Delete the welds and the ropes that hold a robot to its scenery."""
    own = {part.name for part in (root, *root.find_all("body"), *root.find_all("site"))} - {""}
    for tie in list(spec.equalities):
        is_spatial = tie.type in (mujoco.mjtEq.mjEQ_CONNECT, mujoco.mjtEq.mjEQ_WELD)
        if is_spatial and not {tie.name1, tie.name2} <= own:
            spec.delete(tie)
    for tendon in list(spec.tendons):
        sites = [stop.target for stop in tendon.path if stop.type == mujoco.mjtWrap.mjWRAP_SITE]
        if not {site.name for site in sites} <= own:
            winches = [motor for motor in spec.actuators if motor.target == tendon.name]
            for element in (*winches, tendon):
                spec.delete(element)


def _touch_ground(spec: Any, root: Any) -> None:
    """Let the pitch touch every shape that collides, or that is paired with the file's scenery."""
    own = {geom.name for geom in root.find_all("geom")}
    grounded = set()
    for pair in list(spec.pairs):
        if not {pair.geomname1, pair.geomname2} <= own:
            grounded |= {pair.geomname1, pair.geomname2}
            spec.delete(pair)
    for geom in root.find_all("geom"):
        bits = geom.contype | geom.conaffinity
        if (bits or geom.name in grounded) and not bits & _GROUND_BIT:
            geom.contype |= _GROUND_BIT
        if geom.name in grounded and geom.priority > 0:  # its pair gave it friction until now
            geom.condim = max(geom.condim, 3)
