"""The drills that measure `Skills`. Each plays one trial; `docs/skills.md` defines them."""

import cmath
import math
from collections.abc import Callable
from functools import partial

import numpy as np

from footwork.challenge.rehearsal import Rehearsal
from footwork.protocol import CYCLE
from footwork.tasks.measures import seconds_until_always
from footwork.tasks.shoot import TURNED, first_kick, kick_measures

Measures = dict[str, float]
UNITS = {
    "time": "s",
    "ball_speed": "m/s",
    "angle": "°",
    "good": "%",
    "miss": "%",
    "speed": "m/s",
    "gap": "m",
}
MEANS = ("good",)  # the other measures are given as medians

_OUT_OF_RANGE = 80.0  # metres
_ON_THE_GROUND = 0.4  # share of the standing height
_STRIDE = 10  # cycles over which a speed is taken


def fetch(trial: Rehearsal, distance: float, is_ahead: bool = False) -> Measures:
    """Kick a still ball as hard as possible."""
    aim, ball = trial.direction(), 3 * trial.direction()
    way = aim if is_ahead else trial.direction()
    turned = 1 if is_ahead else cmath.exp(1j * trial.random.uniform(-TURNED, TURNED))
    trial.begin(ball - distance * way, way * turned, ball)
    target = ball + _OUT_OF_RANGE * aim
    trial.skills.kick_to(target.real, target.imag)
    trial.play(12, until=lambda: trial.skills.done)
    trial.play(1.2)
    kick = kick_measures(first_kick(np.array(trial.balls)), cmath.phase(aim), trial.fell)
    return {"time": math.inf, "fell": trial.fell} | kick


def passing(trial: Rehearsal) -> Measures:
    """Stop a ball at a place 5 to 20 m from it."""
    aim, length, way = trial.direction(), trial.random.uniform(5, 20), trial.direction()
    ball, target = -aim * length / 2, aim * length / 2
    trial.begin(ball - trial.random.uniform(1.5, 3) * way, way, ball)
    trial.skills.kick_to(target.real, target.imag)
    trial.play(10, until=lambda: trial.skills.done)
    trial.play(12, until=lambda: abs(trial.balls[-1] - trial.balls[-_STRIDE]) < 0.005)
    return {"miss": float(100 * abs(trial.balls[-1] - target) / length), "fell": trial.fell}


def dribble(trial: Rehearsal) -> Measures:
    """Take a ball from the feet to within 1 m of a place 20 m away."""
    aim = trial.direction()
    trial.begin(-11 * aim, aim, -10 * aim)
    trial.skills.dribble_to(10 * aim.real, 10 * aim.imag)
    trial.play(25, until=lambda: abs(trial.balls[-1] - 10 * aim) < 1)
    way = 20 - abs(trial.balls[-1] - 10 * aim)
    gap = abs(np.subtract(trial.balls, trial.places)).max()
    return {"speed": way / (len(trial.balls) * CYCLE), "gap": float(gap), "fell": trial.fell}


def pose(trial: Rehearsal) -> Measures:
    """Reach a place 10 m away to 0.15 m, and a heading there to 10°, and stay so."""
    spot, heading = 5 * trial.direction(), cmath.phase(trial.direction())
    trial.begin(-spot, trial.direction(), 1j * spot)
    trial.skills.go_to(spot.real, spot.imag, heading)
    trial.play(12, until=lambda: trial.skills.done)
    trial.play(2)
    askew = abs(np.angle(np.exp(1j * np.subtract(trial.headings, heading)), deg=True))
    is_there = (abs(np.subtract(trial.places, spot)) < 0.15) & (askew < 10)
    return {
        "time": seconds_until_always(is_there) if is_there[-1] else math.inf,
        "fell": trial.fell,
    }


def rise(trial: Rehearsal) -> Measures:
    """Be felled from any side while running, and run on. Only a second fall counts as one."""
    trial.begin(0j, trial.direction(), 15j)
    trial.skills.walk(2.0)
    trial.play(trial.random.uniform(1, 2))
    while True:
        shove = trial.random.uniform(3, 4) * trial.direction()
        trial.simulator.shove((shove.real, shove.imag))
        if trial.play(1.5, until=lambda: trial.heights[-1] < _ON_THE_GROUND):
            break
    down = len(trial.heights) - 1
    trial.play(5)
    places, heights = np.array(trial.places[down:]), np.array(trial.heights[down:])
    ahead = (places[_STRIDE:] - places[:-_STRIDE]) * np.exp(
        -1j * np.array(trial.headings[down:-_STRIDE])
    )
    is_running = (ahead.real > _STRIDE * CYCLE) & (heights[:-_STRIDE] > 0.7)
    if not is_running.any():
        return {"time": math.inf, "fell": True}
    up = int(is_running.argmax())
    return {"time": (up + _STRIDE / 2) * CYCLE, "fell": heights[up:].min() < _ON_THE_GROUND}


def orders(trial: Rehearsal) -> Measures:
    """Follow ten orders of any kind, each given 0.3 to 2.7 s after the last."""
    skills, random, way = trial.skills, trial.random, trial.direction()
    trial.begin(-3 * way, way, 0j)
    for _ in range(10):
        x, y = random.uniform(-20, 20), random.uniform(-14, 14)
        choices: list[Callable[[], None]] = [
            partial(
                skills.walk, *random.uniform((-2, -2, -6), (4, 2, 6)) * (random.random(3) < 0.6)
            ),
            partial(skills.go_to, x, y, random.uniform(-math.pi, math.pi)),
            partial(skills.kick_to, x, y),
            partial(skills.dribble_to, x, y),
        ]
        choices[random.integers(len(choices))]()
        trial.play(random.uniform(0.3, 2.7))
    return {"fell": trial.fell}


DRILLS: dict[str, Callable[[Rehearsal], Measures]] = {
    "fetch-ahead": partial(fetch, distance=3, is_ahead=True),
    "fetch": partial(fetch, distance=3),
    "fetch-far": partial(fetch, distance=10),
    "pass": passing,
    "dribble": dribble,
    "pose": pose,
    "rise": rise,
    "orders": orders,
}
