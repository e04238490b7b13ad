"""What is being edited: one robot and one design, with the way back through every change."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path

from footwork.design.design_file import built_in_designs, load_design, parse_design
from footwork.design.family import Family, derive
from footwork.design.schema import Design
from footwork.editing.preview import Preview
from footwork.editing.toml_text import NEW_DESIGN, Document
from footwork.editing.workspace import Workspace, plain
from footwork.errors import FootworkError
from footwork.files import read_text
from footwork.robot.blueprint import Blueprint
from footwork.robot.loading import load_robot
from footwork.robot.parts import LEAGUE_ROBOTS, RobotSource
from footwork.robot.robot import Robot
from footwork.robot.templates import biped, lone_torso
from footwork.tasks.catalogue import task_of

TEMPLATES = {"A ready biped": biped, "A lone torso": lone_torso}
EMPTY_DESIGN = "A new design"
_MOST_UNDONE = 200
_LONGEST_DESIGN = 4_000_000  # characters, as for a file


@dataclass(frozen=True)
class Work:
    """A robot and a design's text, either of which may be unfinished, and where they came from."""

    robot: RobotSource
    robot_origin: str
    text: str
    design_origin: str
    design_file: str


class Bench:
    """The work in hand, and what follows from it.

    Attributes:
        design, family, preview: From the latest text that had no mistake, if there was one.
        mistake: What is wrong with the present text on the present robot, or nothing.
    """

    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self.work = Work(RobotSource("T1"), "T1", NEW_DESIGN, EMPTY_DESIGN, "design.toml")
        self.design: Design = parse_design(NEW_DESIGN)
        self.family: Family | None = None
        self.preview: Preview | None = None
        self.mistake = ""
        self._past: deque[Work] = deque(maxlen=_MOST_UNDONE)
        self._last_change: object = None
        self._document: Document | None = None
        self._checked: tuple[RobotSource, str] | None = None

    @property
    def blueprint(self) -> Blueprint:
        """The robot as links."""
        return _blueprint(self.work.robot)

    def robot(self) -> Robot:
        """Return the robot, or raise if it is not whole yet."""
        return _robot(self.work.robot)

    def restore(self, work: Work) -> None:
        """Take up the work of an earlier sitting."""
        self.work, self._document = work, None

    def open_robot(self, name: str) -> None:
        """Take up a league robot, one of `TEMPLATES` or a file."""
        if name in LEAGUE_ROBOTS:
            source = RobotSource(name)
        elif name in TEMPLATES:
            source = TEMPLATES[name]().source
        else:
            source = Blueprint.open(self.workspace.root / name).source
        self.change(replace(self.work, robot=source, robot_origin=name))

    def set_blueprint(self, blueprint: Blueprint, change: object = None) -> None:
        """Take up a changed robot. A league robot then gets a name of its own."""
        source = blueprint.source
        if source.name in LEAGUE_ROBOTS:
            source = replace(source, name=f"my_{source.name}")
        self.change(replace(self.work, robot=source), change)

    def save_robot(self, name: str) -> str:
        """Write the robot as MJCF, and return the file's name."""
        name = self.workspace.name(self.workspace.writable(name, ".xml"))
        self.workspace.save(self.blueprint.files(name))
        self.work = replace(self.work, robot_origin=name)
        return name

    def open_design(self, name: str) -> None:
        """Take up `EMPTY_DESIGN`, a built-in design or a file, even one with a mistake."""
        if name == EMPTY_DESIGN:
            text, file = NEW_DESIGN, "design.toml"
        elif name in built_in_designs():
            text, file = load_design(name).text, f"{name}.toml"
        else:
            text, file = read_text(path := self.workspace.root / name), name
            self.workspace.adopt(path)
        self.design, self.family, self.preview = parse_design(NEW_DESIGN), None, None
        self._checked = None
        self.change(replace(self.work, text=text, design_origin=name, design_file=file))

    def save_design(self, name: str) -> str:
        """Write the design, and return the file's name."""
        name = self.workspace.name(self.workspace.writable(name, ".toml"))
        self.workspace.save({name: self.work.text.encode()})
        self.work = replace(self.work, design_origin=name, design_file=name)
        return name

    def set_text(self, text: str, change: object = None) -> None:
        """Take up a design's whole text."""
        if len(text) > _LONGEST_DESIGN:
            raise FootworkError("The design is larger than the limit of 4 MB.")
        self.change(replace(self.work, text=text), change)

    def document(self) -> Document:
        """Return the text open for editing. That is slow the first time, so ask while idle."""
        self._document = self._document or Document(self.work.text)
        return self._document

    def edit(self, apply: Callable[[Document], object], change: object = None) -> None:
        """Edit the design. What is being typed, as `change` tells, may be wrong for a while.

        Any other edit that would break a sound design is refused.
        """
        self.check()
        if self.design.text != self.work.text:
            raise FootworkError(f"Put the file's text right first, or undo.\n{self.mistake}")
        document, self._document, was_sound = self.document(), None, not self.mistake
        apply(document)
        text = document.text
        _parsed(text, self._label)  # the forms can mend only what has a design's shape
        if text == self.work.text:
            return
        self.set_text(text, change)
        self._document = document
        self.check()
        if change is None and was_sound and (mistake := self.mistake):
            self.undo()
            raise FootworkError(mistake)

    def change(self, work: Work, change: object = None) -> None:
        """Take up new work. Successive changes with the same `change` are undone as one."""
        if change is None or change != self._last_change:
            self._past.append(self.work)
        self.work, self._last_change, self._document = work, change, None

    def undo(self) -> None:
        """Go back one change."""
        if not self._past:
            raise FootworkError("There is nothing to undo.")
        self.work, self._last_change, self._document = self._past.pop(), None, None

    def check(self) -> None:
        """Bring `design`, `family`, `preview` and `mistake` up to date."""
        if self._checked == (present := (self.work.robot, self.work.text)):
            return
        if self._checked is None or self._checked[0] != self.work.robot:
            self.family = self.preview = None
        self._checked, self.mistake = present, ""
        try:
            self.design = _parsed(self.work.text, self._label)
            task_of(self.design)
            # A mirror would swap the sides that the forms and the text speak of.
            self.family = derive(self.design.model_copy(update={"mirror": False}), self.robot())
            self.preview = Preview.of(self.family)
        except FootworkError as error:
            self.mistake = str(error).removeprefix(f"{self._label}: ")

    @property
    def stem(self) -> str:
        """A name for what comes of this robot and this design."""
        return plain(f"{self.work.robot.name}-{Path(self.work.design_file).stem}")

    @property
    def _label(self) -> str:
        return self.work.design_file


_parsed = lru_cache(maxsize=1)(parse_design)


@lru_cache(maxsize=4)
def _blueprint(source: RobotSource) -> Blueprint:
    return Blueprint(source) if source.xml else Blueprint.open(source.name)


@lru_cache(maxsize=4)
def _robot(source: RobotSource) -> Robot:
    return _blueprint(source).robot() if source.xml else load_robot(source)
