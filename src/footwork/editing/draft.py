"""The work in hand, kept in the folder so that it outlasts the studio itself."""

from dataclasses import dataclass, field
from typing import Literal

from pydantic import ConfigDict, TypeAdapter, ValidationError, with_config

from footwork.editing.document import Source
from footwork.editing.project import Project
from footwork.editing.switches import SetAside
from footwork.editing.workspace import Workspace, digest, safe_name
from footwork.errors import FootworkError
from footwork.files import read_text
from footwork.robot.parts import RobotSource

FILE = ".footwork-studio.json"
_LIMIT_MB = 64
_BYTES_AS_TEXT = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")


@with_config(_BYTES_AS_TEXT)
@dataclass(frozen=True)
class Draft:
    """A project without its history."""

    robot: RobotSource
    robot_source: Source
    design: str
    design_source: Source
    set_aside: dict[str, SetAside] = field(default_factory=dict)
    version: Literal[2] = 2

    @classmethod
    def of(cls, project: Project) -> "Draft":
        """Return a project as it is now."""
        robot, design, aside = project.robot, project.design, dict(project.design.set_aside)
        return cls(robot.content, robot.source, design.content, design.source, aside)

    def restore(self, project: Project) -> None:
        """Put a project back as it was."""
        project.robot.restore(self.robot, self.robot_source)
        project.design.set_aside = dict(self.set_aside)
        project.design.restore(self.design, self.design_source)


@dataclass(frozen=True)
class _WorkOfVersion1:
    robot: RobotSource
    robot_origin: str
    text: str
    design_origin: str
    design_file: str


@with_config(_BYTES_AS_TEXT)
@dataclass(frozen=True)
class _DraftOfVersion1:
    work: _WorkOfVersion1
    known: dict[str, str]  # the digest of each file that it had opened or saved
    version: Literal[1]

    def migrated(self) -> Draft:
        """It did not record what was saved, so whatever may have been edited counts as unsaved."""
        work, robot = self.work, self.work.robot
        saved = self.known.get(work.robot_origin, "")
        name = safe_name(robot.name if robot.xml else f"my_{robot.name}")
        file = work.robot_origin if saved else f"{name}.xml"
        robot_source = Source(work.robot_origin, file, digest(robot.name.encode()), saved)
        saved = self.known.get(work.design_origin, "")
        design_source = Source(work.design_origin, work.design_file, saved, saved)
        return Draft(robot, robot_source, work.text, design_source)


_ANY_VERSION: TypeAdapter[Draft | _DraftOfVersion1] = TypeAdapter(Draft | _DraftOfVersion1)


def read_draft(workspace: Workspace) -> Draft | None:
    """Return what the studio last held in this folder."""
    if not (path := workspace.root / FILE).exists():
        return None
    try:
        draft = _ANY_VERSION.validate_json(read_text(path, _LIMIT_MB))
    except ValidationError:
        raise FootworkError(
            f"{path}: these unsaved edits are damaged, or from a later release. Upgrade Footwork, "
            "or remove the file."
        ) from None
    return draft if isinstance(draft, Draft) else draft.migrated()


def write_draft(workspace: Workspace, draft: Draft) -> None:
    """Keep a draft in place of the last one."""
    workspace.write({FILE: _ANY_VERSION.dump_json(draft)})
