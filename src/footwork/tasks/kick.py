"""Kick: send a still ball along the heading, as far as possible or to a chosen distance."""

import math
from dataclasses import replace
from typing import ClassVar, Literal

import numpy as np
from pydantic import Field

from footwork.robot.robot import Robot
from footwork.sim.episode import Episode
from footwork.sim.trial import Ball, Trial
from footwork.tasks.measures import is_standing, survival, unrest
from footwork.tasks.starts import cycles
from footwork.tasks.task import Conditions, Task

SECONDS = 4.0
_BALL_ERROR = 0.03  # metres, in each direction
_MARGIN = 1.15  # a search's balls lie this much further off
_SETTLING = 1.0  # seconds for which the robot is watched, at the least, after the kick is done
_EXPOSED = 2.0  # seconds
_ANGLE_OVER = 2.0  # metres
_ALONG_THE_FIELD = math.radians(3)


class Kick(Task):
    """A kick to a chosen `distance` is made along the field, as the ball's roll depends on that.

    `reach` is the distance, or with a chosen one 40 m less for missing it by its own length.
    """

    units: ClassVar = {"distance": "m", "angle": "°", "error": "%"}
    further_measures: ClassVar = ("reach", "survival", "unrest", "stands")
    weights: ClassVar = {
        "reach": 1,
        "angle": -1,
        "fell": -20,
        "survival": 20,
        "unrest": -10,
        "stands": 5,
    }
    uses_ball: ClassVar = True

    foot: Literal["left", "right"] = "right"
    distance: float | None = Field(None, gt=0, le=100)

    @property
    def known_measures(self) -> set[str]:
        return super().known_measures - ({"error"} if self.distance is None else set())

    def trial(self, conditions: Conditions, random: np.random.Generator) -> Trial:
        measuring = conditions.maturity is None
        seconds = SECONDS if measuring else _SETTLING
        error = _BALL_ERROR * (1 if measuring else _MARGIN)
        forward, left = random.uniform(-error, error, 2).tolist()
        heading = None
        if self.distance is not None:
            heading = random.integers(2) * math.pi + random.uniform(-1, 1) * _ALONG_THE_FIELD
        trial = self._from_standing(conditions, random, seconds, heading)
        return replace(trial, ball=Ball((forward, left)), watch=cycles(_SETTLING))

    def exposure(self, trial: Trial) -> int:
        return cycles(_EXPOSED)

    def measure(self, episode: Episode, robot: Robot) -> dict[str, float]:
        path = episode.travel(episode.ball)
        beyond = np.flatnonzero(np.hypot(*path.T) >= _ANGLE_OVER)
        along, aside = path[beyond[0] if len(beyond) else -1]
        distance = path[-1, 0]
        measures = survival(episode) | {
            "distance": distance,
            "angle": abs(math.degrees(math.atan2(aside, along)))
            if math.hypot(along, aside) > 0.01
            else 90.0,
            "reach": distance,
            "unrest": min(unrest(episode), 0.5),
            "stands": float(is_standing(episode, robot)[-1]),
        }
        if self.distance is not None:
            error = abs(distance / self.distance - 1)
            measures |= {"error": 100 * error, "reach": 40 * (1 - error)}
        return measures
