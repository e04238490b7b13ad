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
    extras = (spec.keys, spec.tuples, spec.skins, spec.cameras, spec.lights, spec.worldbody.geoms)
    for element in [element for kind in extras for element in kind]:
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
    """Delete a joint, with its actuators and sensors."""
    if joint.name:
        motors = [actuator for actuator in spec.actuators if actuator.target == joint.name]
        watched = {joint.name, *(actuator.name for actuator in motors)}
        for element in [*(s for s in spec.sensors if s.objname in watched), *motors]:
            spec.delete(element)
    spec.delete(joint)


def unused(name: str, taken: set[str]) -> str:
    """Return a name that is not taken, numbered if need be, and take it."""
    numbered = (f"{name}_{number}" for number in count(2))
    name = next(other for other in chain([name], numbered) if other not in taken)
    taken.add(name)
    return name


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
