"""Edits of one link of a robot, with their mirror images on its partner on the other side."""

import re
from collections.abc import Mapping
from contextlib import suppress

import mujoco
import numpy as np

from footwork.editing.robot_document import RobotDocument
from footwork.errors import FootworkError
from footwork.robot.blueprint import Blueprint
from footwork.robot.isolating import unused
from footwork.robot.links import Hinge, Link, opposite
from footwork.validation import validate

AXES = {"roll": (1, 0, 0), "pitch": (0, 1, 0), "yaw": (0, 0, 1)}
_MIRROR = np.diag([1.0, -1.0, 1.0])
_SIDE_LETTER = re.compile(r"(?<![A-Za-z])[lrLR](?![A-Za-z])")  # as in l_knee


def partner_of(robot: RobotDocument, name: str) -> str | None:
    """Return a link's partner on the other side: by structure, or by name where that finds none."""
    with suppress(FootworkError):  # a robot that is not whole yet has only its names
        if partner := robot.build().opposite_bodies.get(name):
            return partner
    other = _other_name(name)
    return other if other != name and other in robot.blueprint.links else None


class LinkEdits:
    """Each method returns the robot with one link changed, and with its partner if both are to."""

    def __init__(self, robot: RobotDocument, name: str, both_sides: bool) -> None:
        self._blueprint = blueprint = robot.blueprint
        self._link, self._both_sides = blueprint.link(name), both_sides
        partner = partner_of(robot, name) if both_sides else None
        self._partner = blueprint.link(partner) if partner else None

    def with_length(self, length: float) -> Blueprint:
        """Stretch it."""
        blueprint = self._blueprint
        for link in self._links:
            blueprint = blueprint.stretched(link.name, length)
        return blueprint

    def with_field(self, field: str, value: object) -> Blueprint:
        """Set its `mass`, `position`, `shape`, `size` or `centre`."""
        link, partner = _changed(self._link, {field: value}), self._partner
        if partner is None:
            return self._blueprint.with_links(link)
        if field == "position":
            value = _vector(self._mirror(link.parent, partner.parent) @ link.position)
        elif field == "centre":
            value = _vector(self._mirror(link.name, partner.name) @ link.centre)
        return self._blueprint.with_links(link, _changed(partner, {field: value}))

    def with_hinge(self, index: int, changes: Mapping[str, object]) -> Blueprint:
        """Set a hinge's `axis`, its `torque`, or both its `lower` and `upper`."""
        old = self._link.hinges[index]
        new = validate(Hinge, old.model_dump() | dict(changes))
        links = [_with_hinges(self._link, index, new)]
        if (partner := self._partner) and index < len(partner.hinges):
            other = partner.hinges[index]
            image = self._mirrored_hinge(new, partner, self._sense(old.axis, other.axis, partner))
            mirrored = other.model_copy(update={key: getattr(image, key) for key in changes})
            links.append(_with_hinges(partner, index, mirrored))
        return self._blueprint.with_links(*links)

    def with_new_hinge(self, axis: str) -> Blueprint:
        """Add a hinge about one of `AXES`."""
        taken = {hinge.name for link in self._blueprint.links.values() for hinge in link.hinges}
        hinge = Hinge(name=unused(f"{self._link.name}_{axis}", taken), axis=AXES[axis])
        links = [_with_hinges(self._link, len(self._link.hinges), hinge)]
        if partner := self._partner:
            image = self._mirrored_hinge(
                hinge, partner, self._sense(hinge.axis, hinge.axis, partner)
            )
            image = image.model_copy(update={"name": unused(f"{partner.name}_{axis}", taken)})
            links.append(_with_hinges(partner, len(partner.hinges), image))
        return self._blueprint.with_links(*links)

    def without_hinge(self, index: int) -> Blueprint:
        """Remove a hinge."""
        return self._blueprint.with_links(*(_with_hinges(link, index) for link in self._links))

    def with_child(self, name: str) -> Blueprint:
        """Hang a new link below it on a pitch joint, towards the side that the name says."""
        parent, names = self._link, set(self._blueprint.links)
        if not name or name in names:
            raise FootworkError("Give the link a name that no other link has.")
        side, other = _side_in(name), _other_name(name)
        aside = side * parent.size[1] / 3 if _other_name(parent.name) == parent.name else 0
        place = np.array([0, aside, parent.centre[2] - parent.size[2] / 2]).round(3)
        links = [_new_link(name, parent, place)]
        if self._partner:
            image = self._mirror(parent.name, self._partner.name) @ place
            links.append(_new_link(unused(other, {name, *names}), self._partner, image))
        elif self._both_sides and side and other not in names:
            links.append(_new_link(other, parent, _MIRROR @ place))
        return self._blueprint.with_links(*links)

    def without_link(self) -> Blueprint:
        """Remove it, with all that hangs from it."""
        blueprint = self._blueprint
        for link in self._links:
            blueprint = blueprint.without(link.name)
        return blueprint

    @property
    def _links(self) -> list[Link]:
        return [self._link, self._partner] if self._partner else [self._link]

    def _mirror(self, first: str, second: str) -> np.ndarray:
        """Return the matrix from a vector in one link's frame to its image in another's."""
        model = self._blueprint.model
        mujoco.mj_kinematics(model, data := mujoco.MjData(model))
        torso, own, other = (data.body(link).xmat.reshape(3, 3) for link in (1, first, second))
        return other.T @ torso @ _MIRROR @ torso.T @ own

    def _sense(self, axis: tuple[float, ...], other: tuple[float, ...], partner: Link) -> int:
        """Return 1 if equal angles about two axes are mirror images, and else -1."""
        image = -self._mirror(self._link.name, partner.name) @ axis  # a mirror reverses a turn
        return 1 if image @ other >= 0 else -1

    def _mirrored_hinge(self, hinge: Hinge, partner: Link, sense: int) -> Hinge:
        axis = -sense * self._mirror(self._link.name, partner.name) @ hinge.axis
        lower, upper = sorted((sense * hinge.lower, sense * hinge.upper))
        return hinge.model_copy(update={"axis": _vector(axis), "lower": lower, "upper": upper})


def _changed(link: Link, changes: Mapping[str, object]) -> Link:
    return validate(Link, link.model_dump() | dict(changes))


def _with_hinges(link: Link, index: int, *hinges: Hinge) -> Link:
    """Return a link with some hinges, or none, in place of one."""
    return link.model_copy(
        update={"hinges": (*link.hinges[:index], *hinges, *link.hinges[index + 1 :])}
    )


def _new_link(name: str, parent: Link, place: np.ndarray) -> Link:
    hinge = Hinge(name=f"{name}_pitch")
    return Link(name=name, parent=parent.name, position=_vector(place), hinges=(hinge,))


def _other_name(name: str) -> str:
    swapped = _SIDE_LETTER.sub(lambda side: side[0].translate(str.maketrans("lrLR", "rlRL")), name)
    return opposite(swapped)


def _side_in(name: str) -> int:
    """Return 1 if a name says left, -1 if it says right, and else 0."""
    words = {*_SIDE_LETTER.findall(name.lower()), *re.findall("left|right", name.lower())}
    return bool(words & {"l", "left"}) - bool(words & {"r", "right"})


def _vector(values: np.ndarray) -> tuple[float, float, float]:
    x, y, z = (round(value, 6) + 0.0 for value in values.tolist())
    return x, y, z
