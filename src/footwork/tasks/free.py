"""A free task: start standing, play for some seconds, and score whatever the user weighs."""

from dataclasses import replace
from typing import ClassVar

import numpy as np
from pydantic import Field

from footwork.robot.robot import Robot
from footwork.sim.episode import Episode
from footwork.sim.trial import Trial
from footwork.tasks.measures import survival, unrest
from footwork.tasks.task import Conditions, Task


class Free(Task):
    """The measures are the torso's at the end, from where it started; `peak` is its top height.

    Attributes:
        may_fall: Whether going to the ground is part of the motion, as in a dive.
    """

    units: ClassVar = {
        "forward": "m",
        "left": "m",
        "height": "m",
        "peak": "m",
        "turn": "°",
        "tilt": "°",
    }
    further_measures: ClassVar = ("survival", "unrest")
    weights: ClassVar = {"forward": 1.0, "survival": 1.0}

    seconds: float = Field(2.0, ge=0.1, le=120)
    may_fall: bool = False

    @property
    def is_upright(self) -> bool:
        return not self.may_fall

    def trial(self, conditions: Conditions, random: np.random.Generator) -> Trial:
        trial = self._from_standing(conditions, random, self.seconds)
        return replace(trial, fall_height=0.0) if self.may_fall else trial

    def measure(self, episode: Episode, robot: Robot) -> dict[str, float]:
        forward, left = episode.travel(episode.positions)[-1]
        heights, headings = episode.positions[:, 2], episode.headings
        return survival(episode) | {
            "forward": forward,
            "left": left,
            "height": heights[-1],
            "peak": heights.max(),
            "turn": np.degrees(headings[-1] - headings[0]),
            "tilt": np.degrees(episode.tilts[-1]),
            "unrest": unrest(episode),
        }
