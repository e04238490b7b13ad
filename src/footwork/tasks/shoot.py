"""Shoot: run to a ball, still or rolling, and kick it in a given direction at a given speed."""

import cmath
import math
from dataclasses import replace
from typing import ClassVar

import numpy as np

from footwork.motion.reading import attitude
from footwork.protocol import CYCLE
from footwork.robot.robot import Robot
from footwork.sim.episode import Episode
from footwork.sim.loop import BALL_INPUTS
from footwork.sim.simulator import Placement
from footwork.sim.trial import Ball, Trial
from footwork.tasks.measures import survival
from footwork.tasks.starts import cycles
from footwork.tasks.task import Conditions, Task

INPUTS = (*BALL_INPUTS, "aim", "speed", "dribble")
LEAVES = 3.0  # m/s at which a ball counts as kicked
GOOD_SPEED, GOOD_ANGLE = 8.0, 8.0  # m/s at the least, and degrees off at the most

_FETCH, TURNED, _SECONDS = 3.0, math.radians(85), 5.0  # of a measured trial
_PASSES, _DRIBBLES = (3.0, 9.5), (1.5, 4.4, 5.0)  # m/s: the least, the usual and the most
_DRIBBLING = 4.5  # seconds
_BLUR, _VELOCITY_BLUR = 0.008, 0.08  # m and m/s by which an agent's estimate is off
_TAKEN_OVER = 4  # cycles, for the ball's speed


class Shoot(Task):
    """A measured trial has a still ball 3 m away, for the hardest kick in any direction.

    `time` is until the ball leaves at 3 m/s. `good` is the share of kicks of 8 m/s or more, within
    8° of the aim and with no fall.
    """

    units: ClassVar = {"time": "s", "ball_speed": "m/s", "angle": "°", "good": "%"}
    further_measures: ClassVar = ("survival",)
    weights: ClassVar = {"good": 0.02, "survival": 1.0, "fell": -1.0}
    uses_ball: ClassVar = True

    def trial(self, conditions: Conditions, random: np.random.Generator) -> Trial:
        *_, speed, _ = conditions.limits(self.name, *INPUTS)
        if conditions.maturity is None:
            place, velocity = cmath.rect(_FETCH, random.uniform(-TURNED, TURNED)), 0j
            order = random.uniform(-math.pi, math.pi), speed.upper, 0.0
            orders = np.tile(order, (cycles(_SECONDS + _FETCH / 4), 1))
        else:
            place, aim, velocity = _practice(conditions.maturity, random)
            seconds = _SECONDS + (abs(place) + 2 * abs(velocity)) / 4
            orders = _orders(aim, speed.upper, seconds, random)
        trial = self._from_standing(replace(conditions, lead_ins=()), random, len(orders) * CYCLE)
        _, heading = _start_of(trial)
        # The ball's inputs are added to what it truly does: they are the agent's errors.
        blur = np.array([_BLUR, _BLUR, _VELOCITY_BLUR, _VELOCITY_BLUR]) * random.uniform(0.2, 1.5)
        blur[2:] *= bool(velocity) or random.random() < 0.3
        errors = np.repeat(random.normal(0, blur, (trial.cycles, 4)), 2, axis=0)[: trial.cycles]
        orders[:, 0] = np.angle(np.exp(1j * (heading + orders[:, 0])))
        ball = Ball((place.real, place.imag), (velocity.real, velocity.imag), is_followed=False)
        return replace(
            trial, ball=ball, inputs=dict(zip(INPUTS, np.hstack([errors, orders]).T, strict=True))
        )

    def lead_in(
        self, conditions: Conditions, random: np.random.Generator, heading: float | None = None
    ) -> Trial:
        """It hands over at any moment, while it swings at a ball that is not there."""
        *_, speed, _ = conditions.limits(self.name, *INPUTS)
        trial = self._from_standing(conditions, random, random.uniform(0.6, 2.5), heading)
        here, facing = _start_of(trial)
        ball = here + cmath.rect(random.uniform(0.7, 1.5), facing + random.normal(0, 0.3))
        told = np.tile((ball.real, ball.imag, 0, 0, facing, speed.upper, 0), (trial.cycles, 1))
        return replace(trial, inputs=dict(zip(INPUTS, told.T, strict=True)))

    def measure(self, episode: Episode, robot: Robot) -> dict[str, float]:
        kick, aim = first_kick(episode.ball[:, :2] @ (1, 1j)), episode.trial.inputs["aim"][0]
        return survival(episode) | kick_measures(kick, aim, episode.fell)


def first_kick(path: np.ndarray) -> tuple[float, complex] | None:
    """Return when a still ball first leaves at 3 m/s, and its velocity then.

    Args:
        path: Its place in each cycle, as x + iy.
    """
    is_fast = abs(path[2:] - path[:-2]) >= LEAVES * 2 * CYCLE
    if not is_fast[: -_TAKEN_OVER - 2].any():
        return None
    cycle = int(is_fast.argmax()) + 2
    return (cycle - 1) * CYCLE, (path[cycle + _TAKEN_OVER] - path[cycle]) / (_TAKEN_OVER * CYCLE)


def kick_measures(kick: tuple[float, complex] | None, aim: float, fell: bool) -> dict[str, float]:
    """Return the measures of a `first_kick` that was meant to leave in some direction."""
    if kick is None:
        return {"good": 0.0}
    time, velocity = kick
    angle = abs(math.degrees(cmath.phase(velocity * cmath.exp(-1j * aim))))
    is_good = abs(velocity) >= GOOD_SPEED and angle <= GOOD_ANGLE and not fell
    return {"time": time, "ball_speed": abs(velocity), "angle": angle, "good": 100.0 * is_good}


def _start_of(trial: Trial) -> tuple[complex, float]:
    start = trial.start
    assert isinstance(start, Placement)
    *_, heading = attitude(np.array([*start.position, *start.orientation]))
    return complex(*start.position[:2]), heading


def _orders(aim: float, hardest: float, seconds: float, random: np.random.Generator) -> np.ndarray:
    """Return each cycle's aim, speed and `dribble`. Now and then they change on the way."""

    def draw(aim: float) -> np.ndarray:
        if (kind := random.random()) < 0.12:
            aims = aim + random.normal(0, 0.15) * CYCLE * np.arange(cycles(_DRIBBLING))
            return np.column_stack(np.broadcast_arrays(aims, random.triangular(*_DRIBBLES), 1.0))
        speed = hardest if kind < 0.58 else random.uniform(*_PASSES)
        return np.tile((aim, speed, 0.0), (cycles(seconds), 1))

    if random.random() < 0.88:
        return draw(aim)
    first = draw(aim)[: cycles(random.uniform(0.3, 1.5))]
    return np.vstack([first, draw(aim + random.normal(0, 1.5))])


def _practice(maturity: float, random: np.random.Generator) -> tuple[complex, float, complex]:
    """Return a ball's place, the aim and the ball's velocity, from the robot's own heading.

    Most balls are near, as the last steps are the hard ones.
    """
    near, far = ((0.6, 2.0), (2.0, 4.0), (4.0, 7.0))[random.choice(3, p=(0.45, 0.45, 0.1))]
    bearing = random.normal(0, 0.6) if random.random() < 0.75 else random.uniform(-math.pi, math.pi)
    is_in_line = random.random() < 0.8 - 0.4 * maturity
    aim = bearing + (random.normal(0, 0.25) if is_in_line else random.uniform(-math.pi, math.pi))
    place = cmath.rect(random.uniform(near, far), bearing)
    if random.random() > 0.5 * maturity:
        return place, aim, 0j
    # It is launched without spin, and keeps 0.7 of its speed once it rolls.
    speed, kind = random.uniform(0.4, 4.2), random.random()
    if kind < 0.2:  # it runs on ahead, as in a dribble
        return (
            place / 2 + cmath.rect(0.3, bearing),
            aim,
            cmath.rect(0.8 * speed, aim + random.normal(0, 0.2)),
        )
    if kind < 0.8:  # it will cross in front
        aim = random.normal(0, 0.4)
        velocity = cmath.rect(speed, aim + random.choice((-1, 1)) * random.uniform(1.2, 2.6))
        crossing = cmath.rect(random.uniform(0.3, 1.5), aim)
        return crossing - 0.65 * velocity * random.uniform(0.8, 2.0), aim, velocity
    return place, aim, cmath.rect(0.7 * speed, random.uniform(-math.pi, math.pi))
