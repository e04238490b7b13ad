"""Building a robot by hand, and changing one. What an edit does not name stays as it was."""

import math
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any
from xml.sax.saxutils import quoteattr

import mujoco
import numpy as np

from footwork.errors import FootworkError, suggest
from footwork.robot.conform import conform
from footwork.robot.isolating import delete_joint
from footwork.robot.links import Hinge, Link, read_links
from footwork.robot.loading import explained, load_robot, read_robot
from footwork.robot.motors import DEFAULT_ARMATURE
from footwork.robot.parts import LEAGUE_ROBOTS, RobotSource
from footwork.robot.robot import Robot, build_spec, server_file

_EMPTY = '<mujoco><compiler angle="radian"/><worldbody/></mujoco>'
# As on the T1.
_JOINT = {"armature": DEFAULT_ARMATURE, "damping": 0.01, "frictionloss": 0.1}
_SURFACE = {"priority": 1, "friction": (1, 0.01, 0.005)}


@dataclass(frozen=True)
class Blueprint:
    """A robot under construction, which may not be whole yet. Each change returns a new one."""

    source: RobotSource

    @classmethod
    def of(cls, name: str, *links: Link) -> "Blueprint":
        """Return a new robot: the torso first, then each link after its parent."""
        return cls(RobotSource(name, _EMPTY)).with_links(*links)

    @classmethod
    def open(cls, robot: str | Path) -> "Blueprint":
        """Return a league robot, or the one in an MJCF or URDF file."""
        league = robot in LEAGUE_ROBOTS
        return cls(read_robot(server_file("robots", str(robot), "robot.xml") if league else robot))

    @cached_property
    def model(self) -> Any:
        """The robot as it is, as a `mujoco.MjModel`."""
        return build_spec(self.source).compile()

    @cached_property
    def links(self) -> dict[str, Link]:
        """Every link by its name, each after its parent."""
        return read_links(self.model)

    def link(self, name: str) -> Link:
        """Return a link by its name."""
        if name not in self.links:
            raise FootworkError(f"no link '{name}'. {suggest(name, self.links)}")
        return self.links[name]

    def length(self, name: str) -> float:
        """Return the distance from a link's origin to the furthest link that hangs from it."""
        return math.hypot(*self._span(name))

    def robot(self) -> Robot:
        """Return the finished robot, with the league's motors. Its `source.xml` is its MJCF."""
        with explained(self.source.name):
            finished = conform(self.source)
        return load_robot(finished)

    def files(self, name: str) -> dict[str, bytes]:
        """Return by name the finished robot's MJCF, and any meshes in a folder beside it."""
        source, meshes = self.robot().source, Path(name).with_name(f"{Path(name).stem}_meshes")
        setting = f"<compiler meshdir={quoteattr(meshes.name)} " if source.assets else "<compiler "
        beside = {str(meshes / file): content for file, content in source.assets.items()}
        return {name: source.xml.replace("<compiler ", setting, 1).encode(), **beside}

    def with_links(self, *links: Link) -> "Blueprint":
        """Return the robot with some links added, or changed if it has links of their names."""
        spec = build_spec(self.source)
        for link in links:
            with explained(link.name):
                old = self.links.get(link.name)
                if old is not None and old.parent != link.parent:
                    raise FootworkError("a link keeps its parent. Remove it and add it again.")
                body = _add_body(spec, link) if old is None else spec.body(link.name)
                body.pos = link.position
                _set_shape(body, link, old)
                _set_mass(body, link, old)
                _set_hinges(spec, body, link, old)
        return self._rebuilt(spec)

    def without(self, name: str) -> "Blueprint":
        """Return the robot without a link and all that hangs from it."""
        if not self.link(name).parent:
            raise FootworkError(f"'{name}' holds the whole robot, so it cannot be removed.")
        spec = build_spec(self.source)
        spec.delete(spec.body(name))
        return self._rebuilt(spec)

    def stretched(self, name: str, length: float) -> "Blueprint":
        """Return the robot with a link of a new `length`. Its shapes and children follow.

        A link where limbs branch, such as a torso or a pelvis, grows alike towards all of them.
        """
        span, old = self._span(name), self.length(name)
        if not (old > 0 and 0.001 <= length <= 100):
            raise FootworkError(
                f"{name}: a length is 0.001 to 100 m, to a link that hangs from it."
            )
        children = self._children(name)
        if sum(map(self._has_joints, children)) > 1:
            spread = np.any([child.position for child in children], axis=0)
            stretches = [
                _Stretch(axis, length / old, -np.inf, np.inf) for axis in np.eye(3)[spread]
            ]
        else:  # only the part between the two links stretches, and what lies beyond goes along
            stretches = [_Stretch(span / old, length / old, 0, old)]
        spec = build_spec(self.source)
        for stretch in stretches:
            stretch.apply(spec.body(name))
        longer, mass = self._rebuilt(spec), self.link(name).mass
        if longer.link(name).mass == mass:  # it differs where it comes from a density
            return longer
        return longer.with_links(longer.link(name).model_copy(update={"mass": mass}))

    def _span(self, name: str) -> np.ndarray:
        ends = [child.position for child in self._children(self.link(name).name)]
        return np.array(max(ends, key=lambda end: math.hypot(*end), default=(0.0, 0.0, 0.0)))

    def _children(self, name: str) -> list[Link]:
        return [link for link in self.links.values() if link.parent == name]

    def _has_joints(self, link: Link) -> bool:
        return bool(link.hinges) or any(map(self._has_joints, self._children(link.name)))

    def _rebuilt(self, spec: Any) -> "Blueprint":
        with explained(self.source.name):
            xml = spec.to_xml()
        return Blueprint(RobotSource(self.source.name, xml, self.source.assets))


@dataclass(frozen=True)
class _Stretch:
    """Scales by a ratio what lies between two distances along a direction, in a link's frame."""

    direction: np.ndarray
    ratio: float
    nearest: float
    furthest: float

    def apply(self, body: Any) -> None:
        for part in [*body.bodies, *body.sites]:
            part.pos = self._moved(part.pos)
        for geom in body.geoms:
            self._stretch_shape(geom)
        if body.explicitinertial:
            body.ipos = self._moved(body.ipos)

    def _moved(self, place: np.ndarray) -> np.ndarray:
        stretched = np.clip(place @ self.direction, self.nearest, self.furthest)
        return place + (self.ratio - 1) * stretched * self.direction

    def _stretch_shape(self, geom: Any) -> None:
        """Move the two ends of a plain shape, along its axis that is nearest to the direction."""
        kind, turn = mujoco.mjtGeom, np.empty(9)
        mujoco.mju_quat2Mat(turn, geom.quat)
        axes = turn.reshape(3, 3).T
        if geom.type in (kind.mjGEOM_BOX, kind.mjGEOM_ELLIPSOID):
            index = int(np.argmax(abs(axes @ self.direction)))
            axis = axes[index]
        elif geom.type in (kind.mjGEOM_CAPSULE, kind.mjGEOM_CYLINDER):
            axis, index = axes[2], 1
        else:
            geom.pos = self._moved(geom.pos)
            return
        first, second = (self._moved(geom.pos + sign * geom.size[index] * axis) for sign in (-1, 1))
        geom.pos, geom.size[index] = (first + second) / 2, max((second - first) @ axis / 2, 1e-4)


def _add_body(spec: Any, link: Link) -> Any:
    if not link.parent and not spec.worldbody.bodies:
        return spec.worldbody.add_body(name=link.name)
    names = [body.name for body in spec.bodies[1:]]
    if link.parent not in names:
        raise FootworkError(f"no link '{link.parent}' to hang from. {suggest(link.parent, names)}")
    return spec.body(link.parent).add_body(name=link.name)


def _set_shape(body: Any, link: Link, old: Link | None) -> None:
    if link.shape == "other":
        return
    if old is None or old.shape == "other":
        if body.geoms:
            raise FootworkError("it has a mesh or several shapes. Change those in its file.")
        body.add_geom(**_SURFACE)
    (geom,), half = body.geoms, np.divide(link.size, 2)
    geom.type, geom.pos = getattr(mujoco.mjtGeom, f"mjGEOM_{link.shape.upper()}"), link.centre
    if link.shape in ("capsule", "cylinder"):
        half[1] = max(half[2] - half[0] * (link.shape == "capsule"), 1e-4)
    geom.size, geom.mass = half, link.mass


def _set_mass(body: Any, link: Link, old: Link | None) -> None:
    """Scale what gives a link its mass, unless that is one plain shape, which has it already."""
    if old is None or old.mass in (link.mass, 0):
        return
    ratio = link.mass / old.mass
    if body.explicitinertial:
        body.mass, body.inertia = link.mass, ratio * body.inertia
    elif link.shape == "other":
        for geom in body.geoms:
            geom.mass, geom.density = ratio * geom.mass, ratio * geom.density


def _set_hinges(spec: Any, body: Any, link: Link, old: Link | None) -> None:
    if link.hinges and not link.parent:
        raise FootworkError("the torso is free and has no hinges. Add a link, and hinge that.")
    before = {hinge.name: hinge for hinge in (old.hinges if old else ())}
    for name in before.keys() - {hinge.name for hinge in link.hinges}:
        delete_joint(spec, spec.joint(name))
    for hinge in link.hinges:
        if hinge.name not in before:
            _set_hinge(body.add_joint(name=hinge.name, **_JOINT), hinge)
        elif hinge != before[hinge.name]:
            _set_hinge(spec.joint(hinge.name), hinge)


def _set_hinge(joint: Any, hinge: Hinge) -> None:
    if hinge.lower >= hinge.upper:
        raise FootworkError(f"the lower limit of '{hinge.name}' must lie below its upper limit.")
    joint.axis, joint.range = hinge.axis, (hinge.lower, hinge.upper)
    joint.actfrcrange = (-hinge.torque, hinge.torque)
    joint.limited = joint.actfrclimited = mujoco.mjtLimited.mjLIMITED_TRUE
