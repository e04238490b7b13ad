"""Get up as BahiaRT's agent does: out of its neutral pose, and straight into its walk."""

import math
from dataclasses import replace
from typing import Literal

import numpy as np
from pydantic import Field

from footwork.design.joint_names import JointNames
from footwork.design.scales import motor_constants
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
_CALM_AFTER = (0.4, 1.2)  # seconds in the neutral pose, as the agent waits for its gyroscope
_HANDOVER = 0.1  # seconds at the end of the file in which the robot must be fit to walk
_SLOW = 0.25  # m/s, a third of the shove that the walk withstands
_LEEWAY = 0.3  # radians
_STUMBLE = 1.5  # the seconds that a robot loses if it stands, but too late for the walk


class TeamGetUp(GetUp):
    """The robot has lain with its arms down, and must be fit to walk when the last frame ends.

    `delay` is the length of the file, as the agent does nothing else until then.

    Attributes:
        short_enough: A length below which a search spends its effort on reliability alone.
    """

    player: Literal["bahiart"]
    short_enough: float = Field(2.0, ge=0, lt=FAILURE)

    def trial(self, conditions: Conditions, random: np.random.Generator) -> Trial:
        trial = super().trial(conditions, random)
        # One that topples is first laid flat, as it could roll on to the other file's side.
        toppling = trial.holds if len(trial.holds) > 1 else ()
        waiting = replace(neutral(conditions.robot), cycles=cycles(random.uniform(*_CALM_AFTER)))
        return replace(trial, holds=(*toppling, waiting))

    def measure(self, episode: Episode, robot: Robot) -> dict[str, float]:
        measures = super().measure(episode, robot)
        if measures["fell"]:
            return measures
        delay = max(episode.trial.done_at * CYCLE, self.short_enough)
        if not hindrance(episode, robot):
            return measures | {"delay": min(delay, FAILURE)}
        guides = {name: value for name, value in measures.items() if name not in self.units}
        return guides | {"fell": 1.0, "delay": min(delay + _STUMBLE, FAILURE)}


def neutral(robot: Robot) -> Hold:
    """Return a cycle of the neutral pose. Motors that would chatter keep the holding gains."""
    is_quiet = all(own["most_kd"] >= _NEUTRAL_KD for own in motor_constants(robot).values())
    return Hold(1, _angles(robot, _NEUTRAL), (_NEUTRAL_KP, _NEUTRAL_KD) if is_quiet else None)


def walking_stance(robot: Robot) -> tuple[float, ...]:
    """Return each motor's angle in the stance around which the agent's walk moves."""
    return _angles(robot, _WALKING)


def hindrance(episode: Episode, robot: Robot) -> str:
    """Return what keeps the walk from taking over at the motion's end, or nothing.

    The walk also starts from straight legs, so a joint may be that far from its stance.
    """
    end = min(episode.trial.done_at + 1, len(episode.readings))
    last = slice(max(end - cycles(_HANDOVER), 0), end)
    if not is_standing(episode, robot)[last].all():
        return "the robot does not stand"
    if torso_speeds(episode)[last].max() > _SLOW:
        return f"the torso moves at more than {_SLOW} m/s"
    stance = np.array(walking_stance(robot))
    is_far = abs(episode.angles[end - 1] - stance) > abs(stance) + _LEEWAY
    for motor, far in zip(robot.motors, is_far, strict=True):
        if far and motor.group == "legs":
            return f"the {motor.role.replace('_', ' ')} is far from the walk's stance"
    return ""


def _angles(robot: Robot, pose: dict[str, float]) -> tuple[float, ...]:
    names = JointNames(robot.motors)
    angles = {
        m.name: sign * angle for joint, angle in pose.items() for m, sign in names.find(joint)
    }
    return tuple(angles.get(motor.name, 0.0) for motor in robot.motors)
