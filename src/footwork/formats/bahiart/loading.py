"""A team's keyframe file as a motion to measure or a template to tune, under some design's task."""

import logging
from collections.abc import Mapping
from dataclasses import fields
from pathlib import Path
from typing import Any

from footwork.design.design_file import change_design, load_design, parse_design
from footwork.design.schema import Design
from footwork.design.template import MotionTemplate, derive
from footwork.errors import FootworkError, located
from footwork.formats.bahiart.agent import agents_settings, hold_before
from footwork.formats.bahiart.importing import design_text
from footwork.formats.bahiart.keyframe_file import Provenance, is_keyframe_path, read_keyframes
from footwork.formats.bahiart.repairing import tunable_design_text
from footwork.formats.bahiart.rules import KeyframeMotion, find_faults
from footwork.motion.library import load_motion
from footwork.motion.motion import Motion
from footwork.robot.loading import load_robot
from footwork.robot.robot import Robot

DEFAULT_ROBOT = "T1"
_DESIGNS = {"front": "get-up-front", "back": "get-up-back", "kick": "kick", "walk": "walk"}
_SPREAD = 0.15  # share of each range
_SLOWER = 2  # teams' files play for about twice as long as designs, and so need twice the budget
_BALL_LEEWAY = 0.1  # metres by which tuning may move the ball
_log = logging.getLogger(__name__)


def open_motion(
    motion: str | Path | Motion,
    task: str | Path | Design | None = None,
    robot: str | Path | Robot | None = None,
    ball: tuple[float, float] | None = None,
) -> Motion:
    """Return a motion as `load_motion` does, or the one in a team's keyframe file.

    Args:
        task: For a keyframe file, the design whose task it performs. By default an export's
            own, or what the file's name says.
        robot: For a keyframe file; by default an export's own, or the T1.
        ball: Where a keyframe kick expects the ball, forward and left of the torso.
    """
    if isinstance(motion, Motion) or not is_keyframe_path(motion):
        if (task, robot, ball) != (None, None, None):
            raise FootworkError(
                "--task, --robot and --ball are for a team's keyframe file (.yaml). This motion "
                "has its own, so leave them out."
            )
        return load_motion(motion)
    file, provenance = read_keyframes(motion)
    robot = load_robot(robot or (provenance.robot if provenance else DEFAULT_ROBOT))
    ball = ball or _ball_in(provenance)
    if task is None and provenance:
        settings: dict[str, Any] = {"task": dict(provenance.task), "ball_offset": ball or (0, 0)}
    else:
        design = load_design(task) if task else _infer_design(Path(motion), robot)
        settings = {"task": dict(design.task), "ball_offset": ball or _ball_of(design, robot)}
    settings["task"] |= agents_settings(settings["task"])
    with located(motion):
        text = design_text(file, robot, settings)
    plain = derive(parse_design(text, str(motion)), robot).motion({})
    parts = {field.name: getattr(plain, field.name) for field in fields(plain)}
    held, faults = hold_before(settings["task"], robot), tuple(find_faults(file, robot))
    return KeyframeMotion(**parts, file=file, held=held, faults=faults)


def tunable_template(
    path: str | Path,
    design: Design,
    robot: str | Path | Robot | None,
    settings: Mapping[str, object],
) -> MotionTemplate:
    """Return the motions around a keyframe file, with a design's task, score and search."""
    file, provenance = read_keyframes(path)
    robot = load_robot(robot or (provenance.robot if provenance else DEFAULT_ROBOT))
    for fault in find_faults(file, robot):
        _log.warning("%s: %s", path, fault)
    # Choosing a foot moves the design's ball. It must not mirror the team's frames.
    foot = {key: value for key, value in settings.items() if key in ("foot", "task.foot")}
    design = change_design(design, foot)
    budget = _SLOWER * design.search.budget
    inherited: dict[str, Any] = {
        "description": f"Tuned from {Path(path).name}",
        "task": design.task | agents_settings(design.task),
        "score": design.score,
        "search": design.search.model_dump(exclude_none=True) | {"budget": budget},
    }
    if any(ball := _ball_in(provenance) or _ball_of(design, robot)):
        inherited["ball_offset"] = names = ["ball_forward", "ball_left"]
        nearest = min(ball[0], robot.lengths["toe"] + 0.15)  # the ball and its error clear the toes
        lows = max(nearest, ball[0] - _BALL_LEEWAY), ball[1] - _BALL_LEEWAY
        inherited["parameters"] = {
            name: {"min": low, "max": start + _BALL_LEEWAY, "start": start}
            for name, low, start in zip(names, lows, ball, strict=True)
        }
    with located(path):
        text = tunable_design_text(file, robot, inherited, design.search.spread or _SPREAD)
    return derive(change_design(parse_design(text, design.label), settings), robot)


def _infer_design(path: Path, robot: Robot) -> Design:
    stem = path.stem.lower()
    named = [design for word, design in _DESIGNS.items() if word in stem]
    if len(named) != 1:
        raise FootworkError(
            f"{path}: its name does not say what it does. Add --task with one of "
            f"{', '.join(_DESIGNS.values())}, or a design file."
        )
    _log.info("By its name, %s is a %s for the %s. --task and --robot change that.",
              path, named[0], robot.name)  # fmt: skip
    is_left = named == ["kick"] and "left" in stem
    return change_design(load_design(named[0]), {"foot": "left"} if is_left else {})


def _ball_in(provenance: Provenance | None) -> tuple[float, float] | None:
    return provenance.ball_offset if provenance and any(provenance.ball_offset) else None


def _ball_of(design: Design, robot: Robot) -> tuple[float, float]:
    template = derive(design, robot)
    ball = template.motion(template.guess).ball_offset
    if any(ball):
        _log.info(
            "The ball lies where %s has it: %.2f m forward, %.2f m left.", design.label, *ball
        )
    return ball
