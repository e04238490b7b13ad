"""Steer: follow forward, sideways and turning commands as they change, and start and stop."""

from typing import ClassVar

import numpy as np

from footwork.robot.robot import Robot
from footwork.sim.episode import Episode
from footwork.sim.trial import Trial
from footwork.tasks.commanded import STOP, Commanded, commands_of, speed_measure
from footwork.tasks.measures import steered_speeds, survival, unrest
from footwork.tasks.starts import cycles
from footwork.tasks.task import Conditions

_LEG, _STEADY = 4.0, 2.0  # seconds of each command when measuring, and those of them that count
_SHORTEST_LEG = 2.0  # seconds, in a search
_STOPPING = 1.5  # seconds
_SETTLED = 0.6  # seconds at the end of a command
_AVERAGED = 0.4  # seconds over which a speed is taken, to see through the steps
_MIXED_SHARE = 0.2  # of the error of a mixed command, which may ask for more than legs can give
_ERROR_SCALE = np.array([1.0, 1.0, 0.6])  # an error of 1 rad/s counts as 0.6 m/s


class Steer(Commanded):
    """A measured trial gives each full command and a mixed one, in any order, and then stops.

    `error` is the mean difference between commanded and true speed, with a fall counting as
    1 m/s from then on. `offset` is the same at the end of each command. `creep` is the speed at the
    end of a stop; `unrest` is the same, or 0 with no stop. `lurch` is the largest tilt in radians,
    which warns of a fall.
    """

    units: ClassVar = Commanded.units | {"creep": "m/s"}
    further_measures: ClassVar = ("error", "offset", "lurch", "unrest", "survival")
    weights: ClassVar = {"offset": -1.0, "error": -0.3, "lurch": -0.5, "fell": -2, "unrest": -0.6}

    def trial(self, conditions: Conditions, random: np.random.Generator) -> Trial:
        full = self._extremes(conditions)[[0, 1, *random.integers((2, 4), (4, 6))]]
        mixed = self._mixed(conditions, random)
        if (maturity := conditions.maturity) is None:
            legs = [(command, _LEG) for command in random.permutation([*full, mixed])]
            return self._commanded(conditions, random, [*legs, (STOP, _STOPPING)])
        longest = float(np.interp(maturity, (0, 1), (_SHORTEST_LEG, _LEG)))
        chosen = random.permutation([*random.permutation(full)[: 2 + int(maturity)], mixed])
        legs = [
            ((0.7 + 0.3 * maturity) * c, random.uniform(_SHORTEST_LEG, longest)) for c in chosen
        ]
        if random.random() < 0.7:
            legs.insert(random.integers(len(legs) + 1), (STOP, _STOPPING))
        return self._commanded(conditions, random, legs)

    def measure(self, episode: Episode, robot: Robot) -> dict[str, float]:
        (commands, ends), speeds = commands_of(episode), steered_speeds(episode, _AVERAGED)
        errors = np.linalg.norm((speeds - commands[: len(speeds)]) * _ERROR_SCALE, axis=1)
        errors[np.count_nonzero(commands[: len(speeds)], axis=1) > 1] *= _MIXED_SHARE
        errors = np.append(errors, np.ones(len(commands) - len(speeds)))
        measures = survival(episode) | {
            "error": errors.mean(),
            "offset": np.mean([errors[end - cycles(_SETTLED) : end].mean() for end in ends]),
            "lurch": 1.0 if episode.fell else episode.tilts.max(),
            "unrest": 0.0,
        }
        for end in (end for end in ends if end <= len(speeds)):
            command = commands[end - 1]
            if not command.any():
                measures["creep"] = measures["unrest"] = unrest(episode, end + 1)
            elif np.count_nonzero(command) == 1:
                steady = speeds[max(0, end - cycles(_STEADY)) : end].mean(axis=0)
                measures |= speed_measure(command, steady)
        return measures
