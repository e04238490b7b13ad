"""The form for one link of a robot."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any

from footwork.editing.links import AXES, LinkEdits, partner_of
from footwork.errors import FootworkError
from footwork.robot.blueprint import Blueprint
from footwork.robot.links import Link
from footwork.studio.markup import note
from footwork.studio.step import Step

_SHAPES = ["box", "capsule", "cylinder", "sphere", "ellipsoid"]
_MILLIMETRE = 0.001
_ADVICE = (
    "Length is to the furthest link that hangs from this one. Place is forward, left and up from "
    "its parent, and Centre from its own origin. A round shape's diameter is its first size."
)


@dataclass
class _Field:
    """A control, with a way to read its value from the robot and a note for a refused one."""

    control: Any
    read: Callable[[], object]
    note: Any
    refusal: str = ""


class LinkForm:
    """Calls `change` with a new blueprint, with what is being typed, and with a link to select."""

    def __init__(self, step: Step, name: str, change: Callable[..., None]) -> None:
        self._step, self._robot, self._name, self._change = step, step.project.robot, name, change
        self._fields: list[_Field] = []
        gui, page, link = step.gui, step.page, self._link
        partner = partner_of(self._robot, name)
        label = f"Change both sides, with {partner}" if partner else "Change both sides"
        step.remember("both_sides", gui.add_checkbox(label, step.selected.both_sides))
        if self._length():
            self._add(self._number("Length, m"), self._length, LinkEdits.with_length)
        self._add_link_field("mass", self._number("Mass, kg"))
        if link.parent:
            self._add_link_field("position", self._vector("Place, m"))
        if link.shape != "other":
            self._add_link_field(
                "shape", lambda shape: gui.add_dropdown("Shape", _SHAPES, initial_value=shape)
            )
            self._add_link_field("size", self._vector("Size, m"))
            self._add_link_field("centre", self._vector("Centre, m"))
        for index, hinge in enumerate(link.hinges):
            with gui.add_folder(f"Joint {hinge.name}", expand_by_default=len(link.hinges) == 1):
                self._add_hinge_fields(index)
        if link.parent:
            axes = gui.add_button_group("Add a joint", list(AXES))
            page.watch(axes, lambda axis: change(self._edits.with_new_hinge(axis)))
        ask = partial(page.ask, "Add a link, such as left_thigh", "Name", self._add_child)
        page.button("Add a link to this one", ask)
        if link.parent:
            page.button("Remove this link", self._remove, color="gray")
        step.text(_ADVICE)

    def refusals(self) -> list[str]:
        """Return why each value that is in a field and not in the robot was refused."""
        return [f"{f.control.label}: {f.refusal}" for f in self._fields if f.refusal]

    @property
    def _link(self) -> Link:
        return self._robot.blueprint.link(self._name)

    @property
    def _edits(self) -> LinkEdits:
        return LinkEdits(self._robot, self._name, self._step.selected.both_sides)

    def _length(self) -> float:
        return round(self._robot.blueprint.length(self._name), 4)

    def _number(self, label: str, step: float = _MILLIMETRE) -> Callable[[Any], Any]:
        return partial(self._step.gui.add_number, label, step=step)

    def _vector(self, label: str, step: float = _MILLIMETRE) -> Callable[[Any], Any]:
        return partial(self._step.gui.add_vector3, label, step=step)

    def _add_link_field(self, key: str, make: Callable[[Any], Any]) -> None:
        self._add(make, lambda: getattr(self._link, key), lambda e, new: e.with_field(key, new))

    def _add_hinge_fields(self, index: int) -> None:
        def limits() -> tuple[float, ...]:
            hinge = self._link.hinges[index]
            return tuple(round(math.degrees(limit), 1) for limit in (hinge.lower, hinge.upper))

        def with_limits(edits: LinkEdits, degrees: tuple[float, float]) -> Blueprint:
            lower, upper = map(math.radians, degrees)
            return edits.with_hinge(index, {"lower": lower, "upper": upper})

        def add(key: str, make: Callable[[Any], Any]) -> None:
            self._add(
                make,
                lambda: getattr(self._link.hinges[index], key),
                lambda edits, value: edits.with_hinge(index, {key: value}),
            )

        def remove() -> None:
            self._change(self._edits.without_hinge(index))

        add("axis", self._vector("Axis", 0.01))
        self._add(partial(self._step.gui.add_vector2, "Limits, °", step=0.1), limits, with_limits)
        add("torque", self._number("Torque, N m", 0.1))
        self._step.page.button("Remove this joint", remove, color="gray")

    def _add(
        self,
        make: Callable[[Any], Any],
        read: Callable[[], object],
        write: Callable[[LinkEdits, Any], Blueprint],
    ) -> None:
        field = _Field(make(read()), read, self._step.text())
        self._fields.append(field)
        self._step.page.watch(field.control, partial(self._take, field, write))

    def _take(
        self, field: _Field, write: Callable[[LinkEdits, Any], Blueprint], value: Any
    ) -> None:
        """Take up what is being typed, or say under it why not for as long as it stays there."""
        try:
            self._change(write(self._edits, value), (self._name, id(field)))
            field.refusal = ""
        except FootworkError as error:
            field.refusal = error.problem
        field.note.content = note(field.refusal, "mistake")
        for other in self._fields:  # a length moves a centre, and a shape changes a size
            if other is not field and not other.refusal:
                other.control.value = other.read()

    def _add_child(self, name: str) -> None:
        self._change(self._edits.with_child(name), select=name)

    def _remove(self) -> None:
        self._change(self._edits.without_link(), select=self._link.parent)
