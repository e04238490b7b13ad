"""`footwork.export`: a motion as a fixed table, if it will behave the same as one."""

import logging
import math
from pathlib import Path

import numpy as np

from footwork.errors import FootworkError, located, suggest
from footwork.files import refuse_existing, write_file
from footwork.formats import writers as formats
from footwork.formats.bahiart.keyframe_file import MOST_FRAMES
from footwork.formats.table import (
    SAME,
    blind_commands,
    commands_for,
    uses_feedback,
    uses_first_pose,
)
from footwork.motion.library import load_motion
from footwork.motion.motion import Motion
from footwork.protocol.perception import CYCLE
from footwork.runs.recording import format_command
from footwork.tasks.measuring import fresh_trials, twin_episodes

FORMATS = {
    "bahiart": formats.format_keyframes,
    "csv": formats.format_csv,
    "motor-xml": formats.format_motor_xml,
}
_CHOICES = ("foot", "distance")  # settings that a built-in design does not fix
_log = logging.getLogger(__name__)


def export(
    motion: str | Path | Motion,
    format: str,
    out: str | Path,
    *,
    seconds: float | None = None,
    recorded: bool = False,
) -> None:
    """Write a motion's commands to a new file, for a player that has no Footwork.

    Args:
        format: `bahiart`, `csv` or `motor-xml`.
        seconds: How much to write. By default until the commands stop changing, or one trial.
        recorded: Write what it sent in one trial in the twin, feedback and all: to study, not play.
    """
    if format not in FORMATS:
        raise FootworkError(f"unknown format '{format}'. {suggest(format, FORMATS)}")
    if recorded and (format == "bahiart" or seconds is not None):
        raise FootworkError("--recorded writes one whole trial, as csv or motor-xml only.")
    if seconds is not None and not CYCLE <= seconds <= MOST_FRAMES * CYCLE:
        raise FootworkError(f"--seconds is from {CYCLE} to {MOST_FRAMES * CYCLE:g}, not {seconds}.")
    refuse_existing(out)
    label, motion = "MOTION" if isinstance(motion, Motion) else str(motion), load_motion(motion)
    with located(label):
        table = _recording(motion) if recorded else _table(motion, format, seconds, label)
    write_file(out, FORMATS[format](motion, table))


def _recording(motion: Motion) -> np.ndarray:
    episode = twin_episodes(motion, fresh_trials(motion, 1, 0), 1)[0]
    return commands_for(motion, episode.readings[:-1], episode.trial.inputs)


def _table(motion: Motion, format: str, seconds: float | None, label: str) -> np.ndarray:
    lasts = math.ceil((motion.duration or 0) / CYCLE)
    cycles = round(seconds / CYCLE) if seconds else max(fresh_trials(motion, 1, 0)[0].cycles, lasts)
    table = blind_commands(motion, min(cycles, MOST_FRAMES))
    _refuse_difference(motion, format, table, label)
    changes = np.flatnonzero(abs(table - table[-1]).max(axis=(1, 2)) > SAME)
    needed = max(lasts, changes[-1] + 2 if len(changes) else 1)
    if seconds is None and needed >= len(table):
        message = "this motion goes on, and the file ends after %g s. --seconds changes that."
        _log.warning(message, len(table) * CYCLE)
    return table if seconds else table[:needed]


def _refuse_difference(motion: Motion, format: str, table: np.ndarray, label: str) -> None:
    obstacles = formats.keyframe_obstacles(motion, table) if format == "bahiart" else []
    if uses_feedback(motion, len(table)):
        obstacles.insert(0, "it uses feedback")
    elif uses_first_pose(motion, len(table)):
        if format == "bahiart":
            obstacles.insert(0, "it eases in from whatever pose it first sees")
        elif not motion.equations.inputs:
            _log.warning("the table starts from the pose with every joint at zero.")
    settings = {key: value for key, value in motion.design.task.items() if key in _CHOICES}
    command = format_command(motion.design.label, {"start": label, "for": "bahiart"}, settings)
    cure = f"Tune what a table can hold, and export that: {command}"
    if motion.equations.inputs:
        obstacles, cure = ["it follows an agent's commands"], "Play it with footwork.Player"
    if obstacles:
        study = "" if format == "bahiart" else "\nTo study one trial's commands, add --recorded."
        raise FootworkError(
            f"it would not behave the same in the format '{format}': {'; '.join(obstacles)}.\n"
            f"{cure}{study}"
        )
