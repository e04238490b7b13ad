"""Going on with a run of the first release.

Its journal is of other trials, and its built-in design and shipped start may be gone. But its best
motion carries the design and the robot, so the search goes on from that, with what is left of the
budget.
"""

from dataclasses import replace
from pathlib import Path

from footwork.design.design_file import (
    built_in_designs,
    change_design,
    design_of,
    load_design,
    substance_of,
)
from footwork.design.schema import Design
from footwork.design.template import derive
from footwork.formats.bahiart.keyframe_file import is_keyframe_path
from footwork.formats.bahiart.loading import DEFAULT_ROBOT
from footwork.motion.library import load_motion
from footwork.robot.loading import load_robot
from footwork.runs.command import recorded, recorded_design, recorded_settings
from footwork.runs.folder import VERSION, Record, RunFolder
from footwork.runs.identity import cannot_resume
from footwork.runs.starting import Start, restricted_as

_CARRIED = ("design", "robot", "start")  # the parts of an identity that the motion stands for


class Inheritance:
    """A folder whose run began in the first release, and that run's record."""

    def __init__(self, folder: RunFolder, record: Record) -> None:
        self.folder, self._record = folder, record
        self._first = folder if record.version < VERSION else folder.shelf

    @classmethod
    def find(cls, out: str | Path | None, command: str) -> "Inheritance | None":
        """Return the run that a command would resume, if it began in the first release."""
        for folder in RunFolder.numbered() if out is None else [RunFolder(out)]:
            if out is None and not _is_run_of(folder, command):
                continue
            record = folder.read_record()
            if record and (record.version < VERSION or folder.shelf.motion.exists()):
                return cls(folder, record)
            break
        return None

    @property
    def identity(self) -> dict[str, str]:
        """What stays as it is on record."""
        return {key: self._record.identity.get(key, "") for key in _CARRIED}

    def start(self, design: str | Path | Design, command: str) -> Start:
        """Return the start to go on from, unless a command and its design ask for another run."""
        motion, settings = load_motion(self._first.motion), recorded_settings(command)
        own, changes = design_of(motion), _changes(self._record.command, command)
        if not changes and _is_edited(design, settings, own):
            changes = ["design"]
        if changes:
            reasons = [f"the {part} has changed" for part in changes]
            raise cannot_resume(self.folder, self._record, reasons)
        template = derive(own, load_robot(motion.robot), is_checked=False)
        if recorded(command, "for") and not is_keyframe_path(own.label):
            template = restricted_as(motion, template)
        return Start(template, replace(motion, command="\n".join(self._record.earlier)), settings)


def _is_run_of(folder: RunFolder, command: str) -> bool:
    record = folder.peek_record()
    if record is None or recorded_design(record.command) is None:
        return False
    chosen = {"optimizer": [record.optimizer], "seed": [str(record.seed)]}
    return (
        not _changes(record.command, command)
        and all(recorded(command, option) in ([], value) for option, value in chosen.items())
        and all(_named(record.command, key) == _named(command, key) for key in ("score", "for"))
    )


def _changes(before: str, now: str) -> list[str]:
    """Return what one command names otherwise than another. Files may have moved."""
    if (design := recorded_design(before)) is None:  # a caller's own words
        return []
    start, settings, kept = _named(now, "start"), recorded_settings(now), recorded_settings(before)
    if start:  # a run records the settings that it keeps from its start
        kept = {key: value for key, value in kept.items() if key in settings}
    default = [] if start else [DEFAULT_ROBOT]
    robots = _named(before, "robot") or default, _named(now, "robot") or default
    is_same = {
        "design": Path(design).name == Path(recorded_design(now) or "").name and kept == settings,
        "robot": robots[0] == robots[1] or not all(robots),
        "start": _named(before, "start") == start,
    }
    return [part for part in is_same if not is_same[part]]


def _named(command: str, option: str) -> list[str]:
    return [Path(value).name for value in recorded(command, option)]


def _is_edited(design: str | Path | Design, settings: dict[str, object], own: Design) -> bool:
    """Return whether a user's design differs from the copy of it in a motion."""
    label = design.label if isinstance(design, Design) else str(design)
    if label in built_in_designs() or Path(label).name != Path(own.label).name:
        return False
    return substance_of(change_design(load_design(design), settings)) != substance_of(own)
