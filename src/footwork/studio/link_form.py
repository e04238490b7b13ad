"""The form for one link of a robot."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

from footwork.errors import FootworkError
from footwork.robot.blueprint import Blueprint
from footwork.robot.isolating import unused
from footwork.robot.links import Hinge, Link, opposite
from footwork.studio.markup import note
from footwork.studio.step import Step
from footwork.validation import validate

_AXES = {"roll": (1, 0, 0), "pitch": (0, 1, 0), "yaw": (0, 0, 1)}
_SHAPES = ["box", "capsule", "cylinder", "sphere", "ellipsoid"]
_MILLIMETRE = 0.001


class LinkForm:
    """Calls `change` with a new blueprint, with what is being typed, and with a link to select."""

    def __init__(self, step: Step, name: str, change: Callable[..., None]) -> None:
        self._step, self._name, self._change = step, name, change
        gui, page, link = step.gui, step.page, self._link
        self._both = gui.add_checkbox(
            "Change both sides",
            step.chosen.get("both sides", True),
            hint="Do the same to the link whose name has 'left' and 'right' swapped.",
        )
        page.watch(self._both, partial(step.chosen.__setitem__, "both sides"))
        self._mistake = step.text()
        if length := round(self._blueprint.length(name), 4):
            number = gui.add_number("Length, m", length, step=_MILLIMETRE, hint="To the next link.")
            page.watch(number, self._stretch)
        page.watch(gui.add_number("Mass, kg", link.mass, step=0.001), partial(self._set, "mass"))
        self._vectors: dict[str, Any] = {}
        if link.parent:
            self._vector("position", "Place, m", "Forward, left and up from its parent.")
        if link.shape != "other":
            page.choice("Shape", _SHAPES, link.shape, partial(self._set, "shape"))
            self._vector("size", "Size, m", "A round shape takes its diameter from the first.")
            self._vector("centre", "Centre, m", "Of the shape, from the link's own origin.")
        for hinge in link.hinges:
            self._add_hinge_fields(hinge)
        if link.parent:
            page.watch(gui.add_button_group("Add a joint", list(_AXES)), self._add_hinge)
        page.button(
            "Add a link to this one",
            lambda: page.ask("Add a link, such as left_thigh", "Name", self._add_link),
        )
        if link.parent:
            page.button("Remove this link", self._remove, color="gray")

    @property
    def _blueprint(self) -> Blueprint:
        return self._step.bench.blueprint

    @property
    def _link(self) -> Link:
        return self._blueprint.link(self._name)

    @property
    def _names(self) -> list[str]:
        """This link's, and its opposite's if that is to change too."""
        names = [self._name, opposite(self._name)] if self._both.value else [self._name]
        return [name for name in dict.fromkeys(names) if name in self._blueprint.links]

    def _vector(self, field: str, label: str, hint: str) -> None:
        value = getattr(self._link, field)
        control = self._step.gui.add_vector3(label, value, step=_MILLIMETRE, hint=hint)
        self._vectors[field] = self._step.page.watch(control, partial(self._set, field))

    def _add_hinge_fields(self, hinge: Hinge) -> None:
        gui, page, change = self._step.gui, self._step.page, partial(self._set_hinge, hinge.name)
        with gui.add_folder(f"Joint {hinge.name}", expand_by_default=len(self._link.hinges) == 1):
            axis = gui.add_vector3("Axis", hinge.axis, step=0.01)
            page.watch(axis, lambda value: change({"axis": value}))
            low, high = (round(math.degrees(limit), 1) for limit in (hinge.lower, hinge.upper))
            limits = gui.add_vector2("Limits, °", (low, high), step=0.1)
            page.watch(
                limits,
                lambda pair: change(
                    dict(zip(("lower", "upper"), map(math.radians, pair), strict=True))
                ),
            )
            torque = gui.add_number("Torque, N m", float(hinge.torque), step=0.1)
            page.watch(torque, lambda value: change({"torque": value}))
            page.button("Remove this joint", partial(self._remove_hinge, hinge.name), color="gray")

    def _with(self, field: str, value: object) -> Blueprint:
        """Return the robot with one field of this link changed, and of its opposite."""
        link = validate(Link, self._link.model_dump() | {field: value})
        mirrored = {field: getattr(link.mirrored(), field)}
        others = [
            self._blueprint.link(name).model_copy(update=mirrored) for name in self._names[1:]
        ]
        return self._blueprint.with_links(link, *others)

    def _typed(self, what: str, make: Callable[[], Blueprint]) -> None:
        """Take up what is being typed, or say beside it why not."""
        try:
            self._change(make(), (self._name, what))
            self._mistake.content = ""
        except FootworkError as error:
            self._mistake.content = note(str(error), "mistake")

    def _set(self, field: str, value: object) -> None:
        self._typed(field, partial(self._with, field, value))

    def _stretch(self, length: float) -> None:
        def make() -> Blueprint:
            blueprint = self._blueprint
            for name in self._names:
                blueprint = blueprint.stretched(name, length)
            return blueprint

        self._typed("length", make)
        for field, control in self._vectors.items():
            control.value = getattr(self._link, field)

    def _set_hinge(self, name: str, changes: dict[str, object]) -> None:
        hinges = [h.model_dump() | (changes if h.name == name else {}) for h in self._link.hinges]
        self._typed(name, partial(self._with, "hinges", hinges))

    def _add_hinge(self, axis: str) -> None:
        taken = {hinge.name for link in self._blueprint.links.values() for hinge in link.hinges}
        hinge = Hinge(name=unused(f"{self._name}_{axis}", taken), axis=_AXES[axis])
        self._change(self._with("hinges", (*self._link.hinges, hinge)))

    def _remove_hinge(self, name: str) -> None:
        self._change(self._with("hinges", [h for h in self._link.hinges if h.name != name]))

    def _add_link(self, name: str) -> None:
        """Hang a new link below this one, on a pitch joint, towards the side that it names."""
        parent, links = self._link, self._blueprint.links
        if not name or name in links:
            raise FootworkError("Give the link a name that no other link has.")
        side = ("left" in name.lower()) - ("right" in name.lower())
        aside = side * parent.size[1] / 3 if opposite(parent.name) == parent.name else 0
        place = 0, round(aside, 3), round(parent.centre[2] - parent.size[2] / 2, 3)
        link = Link(
            name=name, parent=parent.name, position=place, hinges=(Hinge(name=f"{name}_pitch"),)
        )
        twin = link.mirrored()
        is_pair = self._both.value and twin.name not in (name, *links) and twin.parent in links
        self._change(self._blueprint.with_links(link, *[twin] * is_pair), select=name)

    def _remove(self) -> None:
        blueprint, parent = self._blueprint, self._link.parent
        for name in self._names:
            blueprint = blueprint.without(name) if name in blueprint.links else blueprint
        self._change(blueprint, select=parent)
