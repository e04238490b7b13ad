"""Get up as BahiaRT's agent does: out of its neutral pose, and straight into its walk."""

import math
from dataclasses import replace
from typing import ClassVar, Literal

import numpy as np
from pydantic import Field

from footwork.design.joint_names import JointNames
from footwork.design.scales import motor_constants
from footwork.motion.reading import Z
from footwork.protocol import CYCLE
from footwork.robot.robot import Robot
from footwork.sim.episode import Episode
from footwork.sim.trial import Hold, Trial
from footwork.tasks.get_up import FAILURE, GetUp
from footwork.tasks.measures import is_standing, torso_speeds
from footwork.tasks.starts import cycles
from footwork.tasks.task import Conditions

# Radians on the left side, which the right mirrors. Every other joint is at zero.
_NEUTRAL = {"shoulder_roll": -math.pi / 2}
_WALKING = {
    **{"shoulder_roll": -1.4, "elbow_yaw": -0.4},
    **{"hip_pitch": -0.4, "knee": 0.8, "ankle_pitch": -0.4},
}
_NEUTRAL_KP, _NEUTRAL_KD = 150.0, 1.0
_CALM_AFTER = (0.5, 1.4)  # seconds in the neutral pose, as the agent waits for its gyroscope
_SPRAWLING = 0.4  # seconds
_SPRAWL = (0.15, 0.5)  # the least and the most share of each joint's range
_LEGS_SPRAWL = 0.3  # share of that; more would roll the robot over
_HANDOVER = 0.1  # seconds at the end of the file in which the robot must be fit to walk
_WATCHED_IN_SEARCH = 0.4  # seconds; a robot that was fit to walk seldom falls later
_SLOW = 0.25  # m/s, a third of the shove that the walk withstands
_LEEWAY = 0.4  # radians


class TeamGetUp(GetUp):
    """The robot has lain with its arms down, and must be fit to walk when the last frame ends.

    `delay` is the length of the file, as the agent does nothing else until then. `leap` is how
    far the torso rises above its standing height: without feedback, nothing corrects a landing.

    Attributes:
        short_enough: A length below which a search spends its effort on reliability alone.
    """

    weights: ClassVar = GetUp.weights | {"delay": -0.3, "fell": -1.5, "leap": -10}

    player: Literal["bahiart"]
    short_enough: float = Field(2.0, ge=0, lt=FAILURE)

    @property
    def known_measures(self) -> set[str]:
        return super().known_measures | {"leap"}

    def trial(self, conditions: Conditions, random: np.random.Generator) -> Trial:
        trial = super().trial(conditions, random)
        # One that topples is first laid flat, as it could roll on to the other file's side.
        toppling = trial.holds if len(trial.holds) > 1 else ()
        waiting = replace(neutral(conditions.robot), cycles=cycles(random.uniform(*_CALM_AFTER)))
        watch = trial.watch if conditions.maturity is None else cycles(_WATCHED_IN_SEARCH)
        return replace(
            trial, holds=(*toppling, _sprawl(conditions.robot, random), waiting), watch=watch
        )

    def measure(self, episode: Episode, robot: Robot) -> dict[str, float]:
        measures = super().measure(episode, robot)
        measures["leap"] = max(episode.readings[:, Z].max() - robot.lengths["height"], 0.0)
        if measures["fell"]:
            return measures
        measures["delay"] = np.clip(episode.trial.done_at * CYCLE, self.short_enough, FAILURE)
        if hindrance(episode, robot):
            return {k: v for k, v in measures.items() if k not in self.units} | {"fell": 1.0}
        return measures


def neutral(robot: Robot) -> Hold:
    """Return a cycle of the neutral pose. Motors that would chatter keep the holding gains."""
    is_quiet = all(own["most_kd"] >= _NEUTRAL_KD for own in motor_constants(robot).values())
    return Hold(1, _angles(robot, _NEUTRAL), (_NEUTRAL_KP, _NEUTRAL_KD) if is_quiet else None)


def walking_stance(robot: Robot) -> tuple[float, ...]:
    """Return each motor's angle in the stance around which the agent's walk moves."""
    return _angles(robot, _WALKING)


def hindrance(episode: Episode, robot: Robot) -> str:
    """Return what keeps the walk from taking over at the motion's end, or nothing.

    The walk also starts from the neutral pose, so a joint may be that far from its stance. It
    does not mind the head and the elbows.
    """
    end = min(episode.trial.done_at + 1, len(episode.readings))
    last = slice(max(end - cycles(_HANDOVER), 0), end)
    if not is_standing(episode, robot)[last].all():
        return "the robot does not stand"
    if torso_speeds(episode)[last].max() > _SLOW:
        return f"the torso moves at more than {_SLOW} m/s"
    stance = np.array(walking_stance(robot))
    allowed = abs(_angles(robot, _NEUTRAL) - stance) + _LEEWAY
    is_far = abs(episode.angles[end - 1] - stance) > allowed
    for motor, far in zip(robot.motors, is_far, strict=True):
        if far and motor.group != "head" and "elbow" not in motor.role:
            return f"the {motor.role.replace('_', ' ')} is far from the walk's stance"
    return ""


def _sprawl(robot: Robot, random: np.random.Generator) -> Hold:
    """Return a pose that a fall may leave. Friction keeps some of it in the neutral pose."""
    share = random.uniform(*_SPRAWL)
    angles = [
        share * random.uniform(m.lower, m.upper) * (_LEGS_SPRAWL if m.group == "legs" else 1)
        for m in robot.motors
    ]
    half_down = np.array(_angles(robot, _NEUTRAL)) / 2
    return Hold(cycles(_SPRAWLING), tuple(half_down + angles))


def _angles(robot: Robot, pose: dict[str, float]) -> tuple[float, ...]:
    names = JointNames(robot.motors)
    angles = {
        m.name: sign * angle for joint, angle in pose.items() for m, sign in names.find(joint)
    }
    return tuple(angles.get(motor.name, 0.0) for motor in robot.motors)
