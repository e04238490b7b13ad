"""A robot as a person enters it: links, each with a shape, a mass and some hinges."""

import math
import re
from typing import Annotated, Any, Literal

import mujoco
import numpy as np
from pydantic import Field

from footwork.robot.motors import DEFAULT_TORQUE
from footwork.robot.parts import Vector
from footwork.validation import Settings

_Place = Annotated[float, Field(ge=-100, le=100)]
_Extent = Annotated[float, Field(ge=0.001, le=100)]
_SIDE = re.compile("left|right|Left|Right")
_OTHER_SIDE = {"left": "right", "right": "left", "Left": "Right", "Right": "Left"}
_SHAPES = ("box", "capsule", "cylinder", "sphere", "ellipsoid")


class Hinge(Settings):
    """A driven joint at its link's origin. Angles are in radians and the torque in N m."""

    name: str = Field(min_length=1)
    axis: Vector = (0, 1, 0)
    lower: float = -math.pi / 2
    upper: float = math.pi / 2
    torque: float = Field(default=DEFAULT_TORQUE, gt=0)


class Link(Settings):
    """A rigid part, in metres and kilograms. Without hinges it is fixed to its parent.

    Attributes:
        parent: Empty for the torso.
        position: Its origin in its parent's frame.
        shape: What collides. `other` stands for a mesh, for several shapes and for none.
        size: The shape's whole extent along its x, y and z. A round shape takes its diameter
            from x, and a capsule or cylinder its length from z.
        centre: The shape's, in the link's frame.
    """

    name: str = Field(min_length=1)
    parent: str = ""
    position: tuple[_Place, _Place, _Place] = (0, 0, 0)
    mass: float = Field(default=1.0, ge=0, le=1e4)
    shape: Literal["box", "capsule", "cylinder", "sphere", "ellipsoid", "other"] = "capsule"
    size: tuple[_Extent, _Extent, _Extent] = (0.06, 0.06, 0.2)
    centre: tuple[_Place, _Place, _Place] = (0, 0, -0.1)
    hinges: tuple[Hinge, ...] = ()

    def mirrored(self) -> "Link":
        """Return the same link on the other side, with `left` and `right` swapped in its names."""
        hinges = []
        for hinge in self.hinges:
            x, y, z = hinge.axis
            changes: dict[str, object] = {"axis": (0.0 - x, y, 0.0 - z)}
            if abs(y) < max(abs(x), abs(z)):  # as in the league, the range turns and the axis stays
                changes = {"axis": (x, 0.0 - y, z), "lower": -hinge.upper, "upper": -hinge.lower}
            hinges.append(hinge.model_copy(update={"name": opposite(hinge.name), **changes}))
        names = {"name": opposite(self.name), "parent": opposite(self.parent)}
        places = {"position": _reflected(self.position), "centre": _reflected(self.centre)}
        return self.model_copy(update={**names, **places, "hinges": tuple(hinges)})


def opposite(name: str) -> str:
    """Return a name with `left` and `right` swapped."""
    return _SIDE.sub(lambda side: _OTHER_SIDE[side[0]], name)


def read_links(model: Any) -> dict[str, Link]:
    """Return the links of a compiled robot by name, each after its parent."""
    return {model.body(body).name: _read_link(model, body) for body in range(1, model.nbody)}


def _read_link(model: Any, index: int) -> Link:
    body = model.body(index)
    joints = np.flatnonzero(model.jnt_bodyid == index).tolist()
    fields = {
        "name": body.name,
        "parent": model.body(body.parentid[0]).name if index > 1 else "",
        "position": _rounded(body.pos),
        "mass": _rounded(body.mass)[0],
        "shape": "other",
        "hinges": tuple(
            _read_hinge(model, joint)
            for joint in joints
            if model.jnt_type[joint] == mujoco.mjtJoint.mjJNT_HINGE
        ),
    }
    if body.geomnum[0] == 1:
        geom = model.geom(body.geomadr[0])
        shape = mujoco.mjtGeom(geom.type[0]).name.removeprefix("mjGEOM_").lower()
        if shape in _SHAPES:
            size = _rounded(2 * model.geom_aabb[geom.id, 3:])
            fields |= {"shape": shape, "size": size, "centre": _rounded(geom.pos)}
    return Link.model_construct(**fields)


def _read_hinge(model: Any, joint: int) -> Hinge:
    lower, upper = model.jnt_range[joint] if model.jnt_limited[joint] else (-math.pi, math.pi)
    return Hinge.model_construct(
        name=model.joint(joint).name,
        axis=_rounded(model.jnt_axis[joint]),
        lower=float(lower),
        upper=float(upper),
        torque=torque_limit(model, joint) or DEFAULT_TORQUE,
    )


def torque_limit(model: Any, joint: int) -> float:
    """Return the torque that a joint's own limit or its direct motor allows; 0 if neither says."""
    direct = model.actuator_biastype == mujoco.mjtBias.mjBIAS_NONE
    motors = direct & (model.actuator_trnid[:, 0] == joint)
    geared = abs(model.actuator_gear[motors, 0] * model.actuator_ctrlrange[motors, 1])
    return float(model.jnt_actfrcrange[joint, 1] or geared.max(initial=0))


def _rounded(values: np.ndarray) -> tuple[float, ...]:
    return tuple(round(value, 6) + 0.0 for value in values.tolist())


def _reflected(vector: Vector) -> Vector:
    return vector[0], 0.0 - vector[1], vector[2]
