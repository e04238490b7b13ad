"""Strike: walk to where a ball will be, and kick it in a given direction as it arrives."""

import cmath
import math
from dataclasses import replace
from typing import ClassVar

import numpy as np

from footwork.agents.striking import INPUTS, seconds_to_arrive
from footwork.ball.league import league_roll
from footwork.errors import FootworkError
from footwork.protocol import CYCLE
from footwork.robot.robot import Robot
from footwork.sim.episode import Episode
from footwork.sim.trial import LANDING, Ball, Trial
from footwork.tasks.measures import survival
from footwork.tasks.task import Conditions, Task

_RANGE = 7.0  # metres at which a shot is judged
_TARGET = (1.65, 1.6)  # half the width and the height that are on target there
_FAR_ENOUGH = 22.0  # metres; a longer kick earns no more
_PASSES = (3.0, 12.0)  # metres
_NEARLY = 5.0  # degrees off, at which a shot earns half of `accuracy`
_RECOVERY = 1.1  # seconds for which the robot is watched after the kick
_ROOM = 0.25  # metres between the toes and the spot, before the robot has moved
_DOUBT = 0.03  # metres by which a prediction is off for each second that it looks ahead


class Strike(Task):
    """The motion is told, as by a predictor that grows surer, where and when the ball will be.

    Kicks go along the field. With `passes`, each is given a length.
    `accuracy` and `power` run from 0 to 1; a pass has full power if it stops where it should.
    """

    units: ClassVar = {"on_target": "%", "distance": "m", "angle": "°", "error": "%"}
    further_measures: ClassVar = ("accuracy", "power", "survival")
    weights: ClassVar = {"accuracy": 1, "power": 1, "fell": -1, "survival": 1}
    uses_ball: ClassVar = True

    passes: bool = False

    def trial(self, conditions: Conditions, random: np.random.Generator) -> Trial:
        conditions.limits(self.name, *INPUTS)
        if self.after:
            raise FootworkError("the task 'strike' starts from standing. Leave out 'after'.")
        # Points are complex numbers, from the torso and along the shot until they are turned.
        askew = 3 if self.passes else 8  # degrees; a slow ball curls away from the axis
        aim = random.integers(2) * math.pi + math.radians(random.uniform(-askew, askew))
        far, still = random.random() < 0.15, random.random() < 0.15
        turn = random.uniform(-1, 1) * (math.pi if far else 0.25)
        way = complex(random.uniform(0 if still else -0.4, 0.9), random.uniform(-0.6, 0.6))
        way = 2 * complex(abs(way.real) + 0.2, way.imag) if far else way
        due = float(seconds_to_arrive(abs(way), turn)) + random.uniform(0, 0.6)
        due = max(due, 1.2)  # it starts from standing
        length = random.uniform(*_PASSES) if self.passes else 0.0
        foot = int(random.choice([-1, 1]))
        spot = way + conditions.robot.lengths["toe"] + _ROOM
        rolling = due - LANDING * CYCLE
        start, launch, arrival = (0j, 0j, 0j) if still else _pass(random, aim, foot, rolling)

        trial = self._from_standing(conditions, random, due + _RECOVERY, aim - turn)
        left = due - CYCLE * np.arange(trial.cycles)
        doubt = 0 if still else _DOUBT * complex(*random.normal(size=2))
        turned = cmath.exp(1j * turn)
        told = turned * (spot + doubt * left.clip(0.1))
        inputs = np.broadcast_arrays(told.real, told.imag, turn, foot, left, arrival.imag, length)
        place, velocity = turned * (spot + start), turned * launch
        ball = Ball((place.real, place.imag), (velocity.real, velocity.imag))
        return replace(trial, ball=ball, inputs=dict(zip(INPUTS, inputs, strict=True)))

    def measure(self, episode: Episode, robot: Robot) -> dict[str, float]:
        told = {name: column[0] for name, column in episode.trial.inputs.items()}
        ball = episode.ball[min(round(told["due"] / CYCLE) - 2, len(episode.ball) - 1) :]
        path = episode.travel(ball) @ (1, 1j) * cmath.exp(-1j * told["facing"])
        length, distance = told["length"], path[-1].real
        beyond = np.flatnonzero(path.real >= (length or _RANGE))
        judged = beyond[0] if len(beyond) else -1
        angle, low = abs(math.degrees(cmath.phase(path[judged]))), ball[judged, 2] < _TARGET[1]
        arrival = np.clip(distance / (length / 2 or _RANGE), 0, 1)
        measures = survival(episode) | {
            "angle": angle,
            "accuracy": low * arrival / (1 + (angle / _NEARLY) ** 2),
        }
        if length:
            error = abs(distance / length - 1)
            return measures | {"error": 100 * error, "power": 1 / (1 + 3 * error)}
        return measures | {
            "on_target": 100.0 * (len(beyond) and low and abs(path[judged].imag) < _TARGET[0]),
            "distance": distance,
            "power": np.clip(distance / _FAR_ENOUGH, 0, 1),
        }


def _pass(
    random: np.random.Generator, aim: float, foot: int, due: float
) -> tuple[complex, complex, complex]:
    """Return the start and the velocity of a ball that is at the origin when due, and its
    velocity then. It comes from the kicking foot's side."""
    heading = aim - foot * math.radians(random.uniform(65, 150))
    rolling = random.uniform(0.2, 0.8) + 0.47 * due  # it slows by about that much each second
    speed = rolling / 0.7  # a sliding ball keeps that share of its speed
    times, positions = league_roll(speed, heading)
    path = positions[:, :2] @ (1, 1j) * cmath.exp(-1j * aim)
    before, at = np.interp([due - CYCLE, due], times, path)
    return -at, cmath.rect(speed, heading - aim), (at - before) / CYCLE
