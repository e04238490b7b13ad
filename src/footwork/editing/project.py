"""A robot and a design that are edited together, and what follows from the two."""

from collections.abc import Hashable
from contextlib import suppress
from dataclasses import dataclass, replace

from footwork.design.design_file import parse_design
from footwork.design.schema import Design
from footwork.design.template import MotionTemplate, derive
from footwork.editing.design_document import DesignDocument, Edit
from footwork.editing.first_guesses import NEW_DESIGN
from footwork.editing.preview import Preview
from footwork.editing.robot_document import RobotDocument
from footwork.editing.switches import SetAside, Switch
from footwork.editing.workspace import Workspace
from footwork.errors import FootworkError
from footwork.tasks.catalogue import task_of


@dataclass(frozen=True)
class Derived:
    """What follows from a design's text on a robot.

    Attributes:
        design, template, preview: While the text has a mistake, these are from before it.
        mistake: What is wrong with the text, or nothing.
    """

    design: Design
    template: MotionTemplate | None = None
    preview: Preview | None = None
    mistake: str = ""


class Project:
    """The work in hand."""

    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self.robot, self.design = RobotDocument(workspace), DesignDocument(workspace)
        self._derived_from: object = None
        self._text: str | None = None
        self._derived = _BLANK

    @property
    def derived(self) -> Derived:
        """What follows from the present text on the present robot."""
        if self._derived_from != (sources := (self.robot.named, self.design.history)):
            self._derived_from, self._text, self._derived = sources, None, _BLANK
        if self._text != self.design.content:
            self._text, self._derived = self.design.content, self._derive(self.design.content)
        return self._derived

    def edit(self, edit: Edit, gesture: Hashable = None, *, may_break: bool = False) -> None:
        """Edit the design. An edit that would break a sound one is refused.

        Args:
            gesture: As for `History.change`.
            may_break: Accept it all the same, as what is being typed is wrong for a while.
        """
        before = self._editable()
        text = self.design.edited(edit)
        self.design.parse(text)  # the forms can mend only what has a design's shape
        after = self._derive(text)
        if after.mistake and not (may_break or before.mistake):
            raise FootworkError(after.mistake)
        self.design.history.change(text, gesture)
        self._text, self._derived = text, after

    def switch(self, switch: Switch) -> None:
        """Choose another option for a part of a target, as that option was when it was left."""
        before = self._editable().design.text
        if aside := self.design.set_aside.get(switch.taken):
            with suppress(FootworkError):  # it no longer fits the rest of the design
                self.edit(lambda toml: switch.bring_back(toml, aside))
        if self.derived.design.text == before:
            self.edit(switch.edit)
        self.design.set_aside[switch.left] = SetAside(before, self.derived.design.text)

    def _editable(self) -> Derived:
        derived = self.derived
        try:
            self.design.parse(self.design.content)
        except FootworkError:
            raise FootworkError(f"Put the text right first, or undo.\n{derived.mistake}") from None
        return derived

    def _derive(self, text: str) -> Derived:
        derived = self._derived
        try:
            derived = replace(derived, design=(design := self.design.parse(text)))
            task_of(design)
            # A mirror would swap the sides that the forms and the text speak of.
            template = derive(design.model_copy(update={"mirror": False}), self.robot.build())
            return Derived(design, template, Preview.of(template))
        except FootworkError as error:
            return replace(derived, mistake=error.problem.removeprefix(f"{self.design.label}: "))


_BLANK = Derived(parse_design(NEW_DESIGN))
