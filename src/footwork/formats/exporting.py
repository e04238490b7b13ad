"""`footwork.export`: a motion as an ONNX graph, or as a table if it will behave the same."""

import math
from pathlib import Path

import numpy as np

from footwork.errors import Cure, FootworkError, located, log_warnings, suggest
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
from footwork.protocol import CYCLE
from footwork.tasks.measuring import fresh_trials, measure, twin_episodes

_TABLE_WRITERS = {
    "bahiart": formats.format_keyframes,
    "csv": formats.format_csv,
    "motor-xml": formats.format_motor_xml,
}
FORMATS = (*_TABLE_WRITERS, "onnx")
_TRIED = 20  # trials in the twin, before anything is written


def export(
    motion: str | Path | Motion,
    format: str,
    out: str | Path,
    *,
    seconds: float | None = None,
    recorded: bool = False,
) -> list[FootworkError]:
    """Write a motion to a new file, for a player that has no Footwork, and return any warnings.

    Args:
        format: `onnx`, which holds any motion whole, or a table: `bahiart`, `csv` or `motor-xml`.
        seconds: How much to write. By default until the commands stop changing, or one trial.
        recorded: Write what it sent in one trial in the twin, feedback and all: to study, not play.
    """
    if format not in FORMATS:
        raise FootworkError(f"unknown format '{format}'. {suggest(format, FORMATS)}")
    if format == "onnx" and (recorded or seconds is not None):
        raise FootworkError("a graph holds the whole motion. Leave out --seconds and --recorded.")
    if recorded and (format == "bahiart" or seconds is not None):
        raise FootworkError("--recorded writes one whole trial, as csv or motor-xml only.")
    if seconds is not None and not CYCLE <= seconds <= MOST_FRAMES * CYCLE:
        raise FootworkError(f"--seconds is from {CYCLE} to {MOST_FRAMES * CYCLE:g}, not {seconds}.")
    refuse_existing(out)
    label, motion = "MOTION" if isinstance(motion, Motion) else str(motion), load_motion(motion)
    if format == "onnx":
        from footwork.formats.onnx.model import format_onnx

        with located(label):
            _refuse_failure(motion, label)
        write_file(out, format_onnx(motion))
        return []
    warnings: list[FootworkError] = []
    with located(label):
        table = _recording(motion) if recorded else _table(motion, format, seconds, label, warnings)
        if not recorded:
            _refuse_failure(motion, label)
    write_file(out, _TABLE_WRITERS[format](motion, table))
    return log_warnings(warnings)


def _refuse_failure(motion: Motion, label: str) -> None:
    tried = measure(motion, twin_episodes(motion, fresh_trials(motion, _TRIED, 0)))
    if tried.verdict == "failed":
        verb = "learn" if motion.weights else "optimize"
        raise FootworkError(
            f"it fell or failed in {tried.falls} of {tried.trials} trials, so it is not written.",
            Cure("Improve it first", {"start": label}, (verb, motion.design.label)),
        )


def _recording(motion: Motion) -> np.ndarray:
    episode = twin_episodes(motion, fresh_trials(motion, 1, 0), 1)[0]
    return commands_for(motion, episode.readings[:-1], episode.inputs)


def _table(
    motion: Motion, format: str, seconds: float | None, label: str, warnings: list[FootworkError]
) -> np.ndarray:
    lasts = math.ceil((motion.duration or 0) / CYCLE)
    cycles = round(seconds / CYCLE) if seconds else max(fresh_trials(motion, 1, 0)[0].cycles, lasts)
    table = blind_commands(motion, min(cycles, MOST_FRAMES))
    warnings += _refuse_difference(motion, format, table, label)
    changes = np.flatnonzero(abs(table - table[-1]).max(axis=(1, 2)) > SAME)
    needed = max(lasts, changes[-1] + 2 if len(changes) else 1)
    if seconds is None and needed >= len(table):
        cut = f"this motion goes on, and the file ends after {len(table) * CYCLE:g} s."
        warnings.append(FootworkError(cut, Cure("For more", {"seconds": MOST_FRAMES * CYCLE})))
    return table if seconds else table[:needed]


def _refuse_difference(
    motion: Motion, format: str, table: np.ndarray, label: str
) -> list[FootworkError]:
    """Raise if a table cannot behave as the motion does, and return any warnings."""
    obstacles = formats.keyframe_obstacles(motion, table) if format == "bahiart" else []
    warnings = []
    if uses_feedback(motion, len(table)):
        obstacles.insert(0, "it uses feedback")
    elif uses_first_pose(motion, len(table)):
        if format == "bahiart":
            obstacles.insert(0, "it eases in from whatever pose it first sees")
        warnings.append(FootworkError("the table starts from the pose with every joint at zero."))
    options, command = {"start": label, "for": "bahiart"}, ("optimize", motion.design.label)
    cures = [Cure("Tune what a table can hold, and export that", options, command)]
    if motion.equations.inputs:
        obstacles, cures = ["it follows an agent's commands. Play it with footwork.Player"], []
    graph = {"format": "onnx", "out": "motion.onnx"}
    cures.insert(0, Cure("Write a graph, which plays all of it", graph, ("export", label)))
    if format != "bahiart":
        cures.append(Cure("To study one trial's commands", {"recorded": True}))
    if obstacles:
        problem = f"it would not behave the same in the format '{format}': {'; '.join(obstacles)}."
        raise FootworkError(problem, *cures)
    return warnings
