"""What a run tunes: a design on a robot, and the values that it starts from."""

import logging
from collections.abc import Mapping
from pathlib import Path

from footwork.design.design_file import change_design, load_design
from footwork.design.family import Family, derive
from footwork.design.schema import Design
from footwork.errors import FootworkError, suggest
from footwork.formats.bahiart.keyframe_file import is_keyframe_path
from footwork.formats.bahiart.loading import DEFAULT_ROBOT, tunable_family
from footwork.formats.bahiart.restriction import PLAYERS, restricted
from footwork.motion.library import load_motion
from footwork.motion.motion import Motion
from footwork.robot.loading import load_robot
from footwork.robot.robot import Robot

_SHARED_BY_A_REVISION = 0.75  # share of a motion's parameters that an edited design still has
_log = logging.getLogger(__name__)


def choose_family(
    design: str | Path | Design,
    robot: str | Path | Robot | None,
    settings: Mapping[str, object],
    start: str | Path | Motion | None,
    player: str | None,
    transfer: bool,
) -> tuple[Family, dict[str, float] | None, list[str]]:
    """Return the family to search, the values that `start` has for it, and their commands."""
    if player is not None and player not in PLAYERS:
        raise FootworkError(f"--for: unknown player '{player}'. {suggest(player, PLAYERS)}")
    if is_keyframe_path(start):  # its family's guess is the file, and its player can play them all
        return tunable_family(str(start), load_design(design), robot, settings), None, []
    family, motion = _designed_family(load_design(design), robot, settings, start, transfer)
    family = restricted(family) if player else family
    if motion is None:
        return family, None, []
    values = {k: v for k, v in motion.parameters.items() if k in family.space.names}
    return family, values, motion.command.splitlines() if values else []


def _designed_family(
    design: Design,
    robot: str | Path | Robot | None,
    settings: Mapping[str, object],
    start: str | Path | Motion | None,
    transfer: bool,
) -> tuple[Family, Motion | None]:
    if start is None:
        return derive(change_design(design, settings), load_robot(robot or DEFAULT_ROBOT)), None
    motion, label = load_motion(start), "the start" if isinstance(start, Motion) else start
    robot = load_robot(robot or motion.robot)
    if robot.name != motion.robot.name and not transfer:
        raise FootworkError(
            f"{label} is a motion for the {motion.robot.name}, not the {robot.name}. Leave out "
            f"--robot, or add --transfer to carry its values over to the {robot.name}."
        )
    shared = motion.parameters.keys() & derive(design, robot).space.names
    if len(shared) < _SHARED_BY_A_REVISION * len(motion.parameters):
        if motion.design.task.get("name") != design.task.get("name"):
            raise FootworkError(
                f"{label} is a motion for the task '{motion.design.task.get('name')}', with other "
                f"parameters than {design.label}. Name its own design, or start from another."
            )
        _log.info("%s has other parameters than %s: tuning its own design.", label, design.label)
        design = motion.design
    return derive(change_design(design, settings), robot), motion
