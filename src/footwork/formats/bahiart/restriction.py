"""`--for bahiart`: the part of a template that the teams' keyframe player can play."""

import logging
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import numpy as np

from footwork.design.design_file import change_design
from footwork.design.template import MotionTemplate
from footwork.errors import FootworkError, located
from footwork.formats.bahiart.agent import agents_settings, hold_before, is_get_up
from footwork.formats.bahiart.names import refuse_unnamed
from footwork.formats.bahiart.open_loop import open_loop
from footwork.formats.table import SAME, blind_commands, is_symmetric
from footwork.motion.controller import KD, KP
from footwork.motion.equations import Equations, Signal
from footwork.motion.program import Program
from footwork.search import Space
from footwork.tasks.measuring import fresh_trials

PLAYERS = ("bahiart",)
_SHARED_GAINS = {"team_kp": (20.0, 500.0), "team_kd": (0.1, 3.6)}
_SAMPLES = 3  # random motions of a template, from which to judge all of it
_log = logging.getLogger(__name__)


def restricted(template: MotionTemplate) -> MotionTemplate:
    """Return a template whose every motion is a fixed table of angles, with gains that are sent.

    Its task follows the agent's rules. Parameters that are left without effect are dropped.
    """
    robot, task = template.robot, template.design.task
    with located(template.design.label):
        refuse_unnamed(robot.name, robot.motors)
        if template.equations.inputs:
            raise FootworkError(
                "a keyframe file takes no commands, and this design has [inputs]. Leave out --for "
                "and play it with footwork.Player, or choose a design without them."
            )
    settings = {f"task.{key}": value for key, value in agents_settings(task).items()}
    first_pose = hold_before(task, robot).angles or (0.0,) * len(robot.motors)
    template = replace(
        template,
        design=change_design(template.design, settings),
        program=Program(open_loop(template, first_pose), template.space.names),
    )
    return _without_idle_parameters(_with_sendable_gains(template))


def _with_sendable_gains(template: MotionTemplate) -> MotionTemplate:
    equations, space = template.equations, template.space
    motions = map(template.motion, (template.guess, *map(space.from_unit, _samples(space))))
    tables = [blind_commands(motion, fresh_trials(motion, 1, 0)[0].cycles) for motion in motions]
    if is_symmetric(np.concatenate(tables), equations.motors):
        return template
    _log.info("The motion is not symmetric, so BahiaRT sends every motor the same kp and kd.")
    drives = tuple(replace(drive, kp="team_kp", kd="team_kd") for drive in equations.drives)
    legs = tables[0][:, [motor.group == "legs" for motor in equations.motors]]
    gains = {"team_kp": float(np.median(legs[..., KP])), "team_kd": float(np.median(legs[..., KD]))}
    bounds: dict[str, Any] = {**space.bounds, **_SHARED_GAINS}
    if is_get_up(template.design.task):  # on softer ankles it topples, too slowly for a search
        bounds["team_kp"] = space.constants["moment"], _SHARED_GAINS["team_kp"][1]
    wider = Space(bounds, space.constants)
    return _rebuilt(template, replace(equations, drives=drives), wider, template.guess | gains)


def _without_idle_parameters(template: MotionTemplate) -> MotionTemplate:
    """Make a constant of each parameter that changes nothing, wherever in its range it lies."""
    space, equations = template.space, template.equations
    idle = {name: template.guess[name] for name in space.free}
    for shares in _samples(space):
        cycles = fresh_trials(template.motion(space.from_unit(shares)), 1, 0)[0].cycles
        usual = _behaviour(template, shares, cycles)
        for name in list(idle):
            ends = (np.where(np.array(space.free) == name, end, shares) for end in (0, 1))
            if not all(
                np.allclose(_behaviour(template, at, cycles), usual, 0, SAME) for at in ends
            ):
                del idle[name]
    constants = (*equations.constants, *(Signal(name, repr(idle[name])) for name in idle))
    bounds = {name: interval for name, interval in space.bounds.items() if name not in idle}
    narrower = Space(bounds, space.constants | idle)
    return _rebuilt(template, replace(equations, constants=constants), narrower, template.guess)


def _samples(space: Space) -> np.ndarray:
    return np.random.default_rng(0).uniform(0.1, 0.9, (_SAMPLES, len(space.free)))


def _behaviour(template: MotionTemplate, shares: np.ndarray, cycles: int) -> np.ndarray:
    """Return all that a trial feels of a motion, in one row."""
    motion = template.motion(template.space.from_unit(shares))
    return np.r_[blind_commands(motion, cycles).ravel(), motion.duration or 0, motion.ball_offset]


def _rebuilt(
    template: MotionTemplate, equations: Equations, space: Space, guess: Mapping[str, float]
) -> MotionTemplate:
    return replace(
        template,
        program=Program(equations, space.names),
        space=space,
        guess=space.confine({name: guess[name] for name in space.names}),
        spreads={name: share for name, share in template.spreads.items() if name in space.free},
    )
