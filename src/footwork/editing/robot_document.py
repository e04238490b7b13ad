"""The robot that is being edited."""

from collections.abc import Hashable
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from footwork.editing.document import Document, Source
from footwork.editing.workspace import digest, safe_name
from footwork.robot.blueprint import Blueprint
from footwork.robot.loading import load_robot
from footwork.robot.parts import LEAGUE_ROBOTS, RobotSource
from footwork.robot.robot import Robot
from footwork.robot.templates import biped, lone_torso

_BUILT_BY_HAND = {"A ready biped": biped, "A lone torso": lone_torso}


class RobotDocument(Document[RobotSource]):
    """A robot that may not be whole yet."""

    kind, suffix, templates = "robot", ".xml", (*LEAGUE_ROBOTS, *_BUILT_BY_HAND)

    @property
    def named(self) -> RobotSource:
        """The content, under the name of the file that it was saved to."""
        stem = Path(self.source.origin).stem
        if self.source.file_digest and self.content.xml and stem not in ("robot", *LEAGUE_ROBOTS):
            return replace(self.content, name=stem)
        return self.content

    @property
    def blueprint(self) -> Blueprint:
        """The robot as links."""
        return _blueprint(self.named)

    def build(self) -> Robot:
        """Return the robot, or raise if it is not whole yet."""
        return _robot(self.named)

    def change(self, blueprint: Blueprint, gesture: Hashable = None) -> None:
        """Take up a changed robot. A league robot then gets a name of its own."""
        self.history.change(replace(blueprint.source, name=_own_name(blueprint.source)), gesture)

    def _read(self, origin: str) -> tuple[RobotSource, Source]:
        if origin in self.templates:
            make = _BUILT_BY_HAND.get(origin)
            content = make().source if make else RobotSource(origin)
            file = self.workspace.unused(safe_name(_own_name(content)), self.suffix)
            return content, Source(origin, file)
        # A save keeps only what the physics needs, so it asks before it replaces this file.
        content = Blueprint.open(self.workspace.path(origin)).source
        is_own = origin.endswith(self.suffix) and not Path(origin).is_absolute()
        return content, Source(origin, origin if is_own else safe_name(content.name) + self.suffix)

    def _files(self, name: str) -> dict[str, bytes]:
        return self.blueprint.files(name)

    def _digest(self) -> str:
        return digest((self.content.xml or self.content.name).encode())


def _own_name(source: RobotSource) -> str:
    return f"my_{source.name}" if source.name in LEAGUE_ROBOTS else source.name


@lru_cache(maxsize=4)
def _blueprint(source: RobotSource) -> Blueprint:
    return Blueprint(source) if source.xml else Blueprint.open(source.name)


@lru_cache(maxsize=4)
def _robot(source: RobotSource) -> Robot:
    return _blueprint(source).robot() if source.xml else load_robot(source)
