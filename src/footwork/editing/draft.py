"""The work in hand, kept in the folder so that it outlasts the studio itself."""

from dataclasses import dataclass
from typing import Literal

from pydantic import ConfigDict, TypeAdapter, ValidationError, with_config

from footwork.editing.project import Work
from footwork.editing.workspace import Workspace
from footwork.errors import FootworkError
from footwork.files import read_text, write_file

FILE = ".footwork-studio.json"
_LIMIT_MB = 64


@with_config(ConfigDict(ser_json_bytes="base64", val_json_bytes="base64"))
@dataclass(frozen=True)
class Draft:
    """`run` is the folder of the latest run, if there has been one. `known` is the workspace's."""

    work: Work
    run: str
    known: dict[str, str]
    version: Literal[1] = 1


_FORMAT = TypeAdapter(Draft)


def read_draft(workspace: Workspace) -> Draft | None:
    """Return what the studio last held in this folder."""
    path = workspace.root / FILE
    try:
        return _FORMAT.validate_json(read_text(path, _LIMIT_MB)) if path.exists() else None
    except ValidationError:
        raise FootworkError(
            f"{path}: these unsaved edits are damaged, or from a later release. Upgrade Footwork, "
            "or remove the file."
        ) from None


def write_draft(workspace: Workspace, draft: Draft) -> None:
    """Keep a draft in place of the last one."""
    write_file(workspace.writable(FILE), _FORMAT.dump_json(draft))
