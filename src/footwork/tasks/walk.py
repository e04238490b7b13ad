"""Walk: as far as possible along the starting heading in ten seconds."""

from typing import ClassVar

import numpy as np
from pydantic import Field

from footwork.robot.robot import Robot
from footwork.sim.episode import Episode
from footwork.sim.trial import Trial
from footwork.tasks.measures import survival
from footwork.tasks.starts import cycles
from footwork.tasks.task import Conditions, Task

SECONDS = 10.0
_FIRST_TRIALS, _LAST_TRIALS = 3.0, 4.0  # seconds in a search, at the least


class Walk(Task):
    """A search's trials are short, so it scores `pace`: the speed that ten seconds would show.

    Attributes:
        enough: A speed above which a search spends its effort on reliability alone.
    """

    units: ClassVar = {"speed": "m/s", "drift": "m"}
    further_measures: ClassVar = ("pace", "survival", "veer")
    weights: ClassVar = {"pace": 1.0, "survival": 1.0, "fell": -0.5, "veer": -0.2}

    enough: float = Field(100.0, gt=0)

    def trial(self, conditions: Conditions, random: np.random.Generator) -> Trial:
        if conditions.maturity is None:
            return self._from_standing(conditions, random, SECONDS)
        # Now and then a trial is long, or a walk would learn to fall just after its end.
        mature = _LAST_TRIALS + (SECONDS - _LAST_TRIALS) * random.random() ** 3
        seconds = _FIRST_TRIALS + conditions.maturity * (mature - _FIRST_TRIALS)
        return self._from_standing(conditions, random, seconds)

    def measure(self, episode: Episode, robot: Robot) -> dict[str, float]:
        along, aside = episode.travel(episode.positions).T
        to_come = 0.0
        if not episode.fell:
            # The slower of the last two thirds, as a walk that still speeds up is about to fall.
            third = (len(along) - 1) // 3
            cruise = np.diff(along[-1 - 2 * third :: third]).min() / third
            to_come = cruise * (cycles(SECONDS) + 1 - len(along))
        return survival(episode) | {
            "speed": along[-1] / SECONDS,
            "drift": abs(aside[-1]),
            "pace": min((along[-1] + to_come) / SECONDS, self.enough),
            "veer": abs(aside).max(),
        }
