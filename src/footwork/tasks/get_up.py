"""Get up: from lying on the front or the back to standing, and staying so."""

from typing import ClassVar, Literal

import numpy as np
from pydantic import Field

from footwork.compiled import compiled
from footwork.robot.chain import joint_table
from footwork.robot.kinematics import Joints, forward, multiply, rotate
from footwork.robot.robot import Robot
from footwork.sim.episode import Episode
from footwork.sim.trial import Trial
from footwork.tasks import starts
from footwork.tasks.measures import (
    AT_REST,
    STANDING,
    is_standing,
    seconds_until_always,
    torso_speeds,
    unrest,
)
from footwork.tasks.task import Conditions, Task

_WATCHED = 3.0  # seconds after the motion is done, when measuring
_WATCHED_IN_SEARCH = (0.4, 1.0)  # at first, and once the search is mature
_SAMPLED = 3  # cycles between two looks at the posture
_KEEPS_STANDING = 0.3  # seconds, at the least
FAILURE = 5.0  # the seconds that it counts as


class GetUp(Task):
    """Half of the starts are dropped level, and half fall over.

    `time` is when it stands for good, and `ready` when its torso also stays below 0.1 m/s.
    `settling` is the time between the two, up to 1 s. `rise` and `posture` guide a search
    before anything stands: how near to standing the robot comes at best, and is at the end, from
    0 to 1. `delay` is `time`, or 5 s for a failure.

    Attributes:
        enough: A time below which a search spends its effort on reliability alone.
    """

    units: ClassVar = {"ready": "s", "time": "s"}
    further_measures: ClassVar = ("rise", "posture", "delay", "settling", "unrest")
    weights: ClassVar = {"rise": 2, "posture": 4, "delay": -1, "settling": -0.6, "unrest": -1}

    side: Literal["front", "back"]
    enough: float = Field(0.0, ge=0, lt=FAILURE)

    @property
    def is_upright(self) -> bool:
        return False

    def trial(self, conditions: Conditions, random: np.random.Generator) -> Trial:
        face_down, robot = self.side == "front", conditions.robot
        if random.random() < 0.5:
            placement, holds = starts.dropped(random, face_down)
        else:
            placement, holds = starts.toppled(robot, random, face_down)
        watched = _WATCHED
        if conditions.maturity is not None:
            watched = float(np.interp(conditions.maturity, (0, 1), _WATCHED_IN_SEARCH))
        return Trial(placement, holds, 1, fall_height=0.0, watch=starts.cycles(watched))

    def exposure(self, trial: Trial) -> int:
        return starts.cycles(self.push_every)

    def measure(self, episode: Episode, robot: Robot) -> dict[str, float]:
        standing = is_standing(episode, robot)
        time = seconds_until_always(standing)
        ready = seconds_until_always(standing & (torso_speeds(episode) < AT_REST))
        stood = episode.seconds - time >= _KEEPS_STANDING
        nearness = _nearness(episode, robot)
        measures = {
            "fell": float(not stood),
            "rise": nearness.max(),
            "posture": nearness[: starts.cycles(1) // _SAMPLED].mean(),
            "delay": min(max(time, self.enough), FAILURE) if stood else FAILURE,
            "settling": min(ready - time, 1.0) if stood else 1.0,
            "unrest": min(unrest(episode), 0.5) if stood else 0.0,
        }
        return measures | ({"ready": ready, "time": time} if stood else {})


def _nearness(episode: Episode, robot: Robot) -> np.ndarray:
    """Return how near the robot is to standing, from the end backwards.

    The soles count as well as the torso, or kneeling would pass for most of the way.
    """
    back, rows = slice(None, None, -_SAMPLED), [motor.name for motor in robot.motors]
    high = np.minimum(episode.positions[back, 2] / (STANDING * robot.lengths["height"]), 1)
    legs = [robot.points[role].motors for role in robot.ends if "foot" in role]
    poses = (
        joint_table(robot.motors),
        episode.orientations[back].copy(),
        episode.angles[back].copy(),
    )
    flat = np.mean([_level(np.array([rows.index(m) for m in leg]), *poses) for leg in legs], axis=0)
    return high * (1 - episode.tilts[back] / np.pi) * ((1 + flat) / 2) ** 2


@compiled
def _level(chain: np.ndarray, joints: Joints, torsos: np.ndarray, angles: np.ndarray) -> np.ndarray:
    """Return the cosine of a sole's tilt in each pose."""
    cosines, jacobian = np.empty(len(angles)), np.empty((len(chain), 6))
    for k, q in enumerate(torsos):
        _, turn = forward(joints, chain, angles[k], (0.0, 0.0, 0.0), jacobian)
        cosines[k] = rotate(multiply((q[0], q[1], q[2], q[3]), turn), (0.0, 0.0, 1.0))[2]
    return cosines
