"""Get up: from lying on the front or the back to standing, and staying so."""

from typing import ClassVar, Literal

import numpy as np

from footwork.protocol.perception import CYCLE
from footwork.robot.robot import Robot
from footwork.sim.trial import Episode, Trial
from footwork.tasks import starts
from footwork.tasks.task import FALLEN, STANDING, Subject, Task, is_standing, unrest

_WATCHED = 3.0  # seconds after the motion is done, when measuring
_WATCHED_IN_SEARCH = (0.4, 1.0)  # at first, and once the search is mature
_KEEPS_STANDING = 0.3  # seconds, at the least


class GetUp(Task):
    """Half of the starts are dropped level, and half fall over.

    `rise` and `posture` guide a search before anything stands: how near to standing the robot
    comes at best, and is at the end, from 0 to 1. `delay` is `time`, or 5 s for a failure.
    """

    units: ClassVar = {"time": "s"}
    further_measures: ClassVar = ("rise", "posture", "delay", "unrest")
    weights: ClassVar = {"rise": 2, "posture": 4, "delay": -1, "unrest": -1}

    side: Literal["front", "back"]

    def trial(self, subject: Subject, random: np.random.Generator) -> Trial:
        face_down, robot = self.side == "front", subject.robot
        if random.random() < 0.5:
            placement, holds = starts.dropped(random, face_down)
        else:
            placement, holds = starts.toppled(robot, random, face_down)
        watched = _WATCHED
        if subject.maturity is not None:
            watched = float(np.interp(subject.maturity, (0, 1), _WATCHED_IN_SEARCH))
        cycles = starts.cycles(subject.duration + watched)
        return Trial(placement, holds, cycles, FALLEN * robot.lengths["height"], fall_from=cycles)

    def measure(self, episode: Episode, robot: Robot) -> dict[str, float]:
        down = np.flatnonzero(~is_standing(episode, robot))
        time = (down[-1] + 1) * CYCLE if len(down) else 0.0
        stood = episode.seconds - time >= _KEEPS_STANDING
        high = np.minimum(episode.positions[:, 2] / (STANDING * robot.lengths["height"]), 1)
        nearness = high * (0.5 + 0.5 * np.cos(episode.tilts))
        measures = {
            "fell": float(not stood),
            "rise": nearness.max(),
            "posture": nearness[-starts.cycles(1) :].mean(),
            "delay": time if stood else 5.0,
            "unrest": min(unrest(episode), 0.5) if stood else 0.0,
        }
        return measures | ({"time": time} if stood else {})
