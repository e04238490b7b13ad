"""What a run improves: a design on a robot, and the motion that it starts from."""

import logging
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path

from footwork.design.design_file import (
    built_in_designs,
    change_design,
    design_of,
    load_design,
    substance_of,
)
from footwork.design.schema import Design
from footwork.design.template import MotionTemplate, derive
from footwork.errors import Cure, FootworkError, suggest
from footwork.formats.bahiart.keyframe_file import is_keyframe_path
from footwork.formats.bahiart.loading import DEFAULT_ROBOT, tunable_template
from footwork.formats.bahiart.restriction import PLAYERS, restricted
from footwork.motion.library import load_motion
from footwork.motion.motion import Motion
from footwork.robot.loading import load_robot
from footwork.robot.robot import Robot
from footwork.runs.command import recorded, recorded_settings
from footwork.search import Space
from footwork.tasks.catalogue import task_of

_SHARED_BY_A_REVISION = 0.75  # share of a motion's parameters that an edited design still has
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Start:
    """A template, and the motion to go on from, if any.

    Attributes:
        settings: The changes to the design: the command's, and those kept from the motion.
    """

    template: MotionTemplate
    motion: Motion | None = None
    settings: dict[str, object] = field(default_factory=dict)

    @property
    def values(self) -> dict[str, float] | None:
        """The motion's values for the template's parameters."""
        if self.motion is None:
            return None
        return {k: v for k, v in self.motion.parameters.items() if k in self.template.space.names}

    @property
    def commands(self) -> list[str]:
        """Those that made the motion."""
        return self.motion.command.splitlines() if self.motion else []


def choose_start(
    design: str | Path | Design,
    robot: str | Path | Robot | None,
    settings: Mapping[str, object],
    start: str | Path | Motion | None,
    transfer: bool = False,
    player: str | None = None,
    is_teacher: bool = False,
) -> Start:
    """Return what a command's arguments mean. A teacher may be a motion of any design."""
    if player is not None and player not in PLAYERS:
        raise FootworkError(f"--for: unknown player '{player}'. {suggest(player, PLAYERS)}")
    design, settings, motion = load_design(design), dict(settings), None
    if is_keyframe_path(start):  # its guess is the file, and its player can play them all
        return Start(tunable_template(str(start), design, robot, settings), None, settings)
    if start is None:
        robot = load_robot(robot or DEFAULT_ROBOT)
    else:
        motion, label = load_motion(start), "the start" if isinstance(start, Motion) else str(start)
        robot = load_robot(robot or motion.robot)
        if robot.name != motion.robot.name and not transfer:
            raise FootworkError(
                f"{label} is a motion for the {motion.robot.name}, not the {robot.name}. Leave out "
                f"--robot, or add --transfer to carry its values over to the {robot.name}."
            )
        if not is_teacher or (motion.weights and _has_task_of(design, motion)):
            design, kept = _go_on(design, robot, motion, label, player, is_teacher)
            typed = set(map(_plain, settings))
            settings = {k: v for k, v in kept.items() if _plain(k) not in typed} | settings
    design = change_design(design, settings)
    is_new = motion is None or substance_of(design) != substance_of(design_of(motion))
    template = derive(design, robot, is_checked=is_new)
    if motion and motion.weights and not is_teacher:
        template = _with_network_of(motion, template)
    if player and motion and not is_new and recorded(motion.command, "for") and not transfer:
        return Start(restricted_as(motion, template), motion, settings)
    return Start(restricted(template) if player else template, motion, settings)


def _with_network_of(motion: Motion, template: MotionTemplate) -> MotionTemplate:
    """Return a template whose parameters are tuned under a motion's network, if that fits it."""
    own, theirs = template.equations, motion.equations
    if (own.features, own.layers, own.outputs) == (theirs.features, theirs.layers, theirs.outputs):
        return replace(template, weights=motion.weights)
    _log.warning(
        "%s has no place for the start's network, and takes only its parameters.",
        template.design.label,
    )
    return template


def restricted_as(motion: Motion, template: MotionTemplate) -> MotionTemplate:
    """Return the template of a motion that was tuned `--for` a player, with its own equations.

    Another release may restrict the same design otherwise, and so play its values otherwise.
    """
    template, values = restricted(template), motion.parameters
    bounds = {name: template.space.bounds.get(name, value) for name, value in values.items()}
    space = Space(bounds, template.space.constants)
    spreads = {name: template.spreads[name] for name in space.free if name in template.spreads}
    return replace(
        template, program=motion.program, space=space, guess=dict(values), spreads=spreads
    )


def refuse_lost_score(start: Start, typed: Mapping[str, object]) -> None:
    """Raise if the start was scored by a function. Only a command may name code to run."""
    scores = recorded(start.motion.command, "score") if start.motion else []
    if scores and not any(key.startswith("score.") for key in typed):
        raise FootworkError(
            "the start was tuned for a score of your own, and a motion cannot run that for you.",
            Cure("To keep it", {"score": scores[0]}),
            Cure("To weigh the task's measures in its place", {"set": "score.MEASURE=WEIGHT"}),
        )


def _go_on(
    design: Design, robot: Robot, motion: Motion, label: str, player: str | None, is_learnt: bool
) -> tuple[Design, dict[str, object]]:
    """Return the design to go on with, and the motion's settings that it must be given."""
    own, is_built_in = design_of(motion), design.label in built_in_designs()
    shared = motion.parameters.keys() & derive(design, robot, is_checked=False).space.names
    is_another = len(shared) < _SHARED_BY_A_REVISION * len(motion.parameters)
    if not _has_task_of(design, motion):
        if is_another:
            raise FootworkError(
                f"{label} is a motion for the task '{own.task.get('name')}', with other "
                f"parameters than {design.label}. Name its own design, or start from another."
            )
        return design, {}
    kept = recorded_settings(motion.command)
    if is_another and not is_learnt:
        _log.info("%s has other parameters than %s: tuning its own design.", label, design.label)
    corrects_it = bool(own.network) and not design.network  # as steady-walk does walk
    keeps_network = corrects_it and not player and robot.name == motion.robot.name
    is_its_own = is_built_in and (own.label == design.label or keeps_network)
    if (is_another or is_its_own) and not is_learnt:  # a network fits a revised design too
        design = own
    elif is_built_in and not corrects_it:
        kept |= {k: v for k, v in own.task.items() if design.task.get(k) != v}
        kept |= {f"score.{measure}": weight for measure, weight in own.score.items()}
    elif Path(own.label).name != Path(design.label).name:  # another file: what it says, holds
        kept = {key: value for key, value in kept.items() if not _is_stated(key, design)}
    known = {*design.parameters, *type(task_of(design)).model_fields, *Design.model_fields}
    kept = {key: value for key, value in kept.items() if "." in key or key in known}
    if not design.network:
        kept = {k: v for k, v in kept.items() if not k.startswith(("learning.", "rewards."))}
    if robot.name != motion.robot.name and "after" in own.task:
        kept = {k: v for k, v in kept.items() if _plain(k) != "after"} | {"after": []}
    return design, kept


def _has_task_of(design: Design, motion: Motion) -> bool:
    return design_of(motion).task.get("name") == design.task.get("name")


def _is_stated(key: str, design: Design) -> bool:
    """Return whether a design's file gives a task's setting or a score, beyond the default."""
    task, setting = task_of(design), _plain(key)
    if setting in design.task:
        return design.task[setting] != type(task).model_fields[setting].default
    return key.startswith("score.") and bool(design.score)


def _plain(key: str) -> str:
    return key.removeprefix("task.").removeprefix("parameters.")
