"""Run: follow any command at once, from any upright state, at a sprint too."""

import math
from dataclasses import replace
from typing import ClassVar

import numpy as np

from footwork.protocol import CYCLE
from footwork.robot.robot import Robot
from footwork.sim.episode import Episode
from footwork.sim.trial import Shove, Trial
from footwork.tasks.commanded import STOP, Commanded, commands_of, speed_measure
from footwork.tasks.measures import AT_REST, seconds_until_always, steered_speeds, survival
from footwork.tasks.starts import cycles
from footwork.tasks.task import Conditions

# Seconds of a measured command, those of them that count, and those after it.
_LEG, _STEADY, _STOPPING = 5.0, 2.0, 2.5
_AVERAGED = 0.2  # seconds over which a speed is taken, to see through a step
_CURVE = np.array([3.0, 0.0, 1.0])  # m/s and rad/s
_UNDER_WAY = 2.5  # m/s
_PRACTICE = 8.0  # seconds of a trial while it is being learnt
_FIRST_DARING = 0.4  # the share of the limits that commands reach at first


class Run(Commanded):
    """A measured trial gives one command from standing for 5 s, and then stops.

    The command is a full one, a curve of 3 m/s and 1 rad/s, or any mixed one. `curve` is the
    larger of its two errors. After a full forward command, `start` is the time to reach 2.5 m/s,
    and `stop` the time until the robot stays below 0.1 m/s.
    """

    units: ClassVar = Commanded.units | {"curve": "%", "start": "s", "stop": "s"}
    further_measures: ClassVar = ("error", "survival")
    weights: ClassVar = {"error": -1.0, "survival": 1.0, "fell": -1.0}
    cuts_in: ClassVar = 0.6

    def trial(self, conditions: Conditions, random: np.random.Generator) -> Trial:
        if conditions.maturity is None:
            full, side = self._extremes(conditions), int(random.integers(2))
            curve = _CURVE * (1, 1, 1 - 2 * side)
            choices = (*full[[0, 0, 1, 2 + side, 4 + side]], curve, self._mixed(conditions, random))
            legs = [(choices[random.integers(len(choices))], _LEG), (STOP, _STOPPING)]
            # A sideways run must not meet a goal either, so it goes across the field.
            heading = random.integers(2) * math.pi if legs[0][0][1] and not legs[0][0][0] else None
            return self._commanded(conditions, random, legs, heading)
        daring = _FIRST_DARING + (1 - _FIRST_DARING) * conditions.maturity
        legs = []
        while sum(seconds for _, seconds in legs) < _PRACTICE:
            seconds = (
                random.uniform(0.2, 1.2) if random.random() < 0.3 else random.uniform(1.5, 4.5)
            )
            was_fast = bool(legs) and legs[-1][0][0] > _UNDER_WAY and legs[-1][1] > 1.5
            if was_fast and random.random() < 0.55:
                legs.append((STOP, random.uniform(1.5, 2.5)))
            else:
                legs.append((daring * self._any_command(conditions, random), seconds))
        return self._commanded(conditions, random, legs)

    def lead_in(
        self, conditions: Conditions, random: np.random.Generator, heading: float | None = None
    ) -> Trial:
        """It mostly hands over in mid-stride, and often at a sprint, unless the heading matters."""
        if heading is not None or (kind := random.random()) < 0.2:
            return super().lead_in(conditions, random, heading)
        legs = [(self._any_command(conditions, random), random.uniform(0.3, 2.5))]
        if kind < 0.55:
            legs = [(self._extremes(conditions)[0], random.uniform(1.2, 3))]
        return self._commanded(conditions, random, legs)

    def measure(self, episode: Episode, robot: Robot) -> dict[str, float]:
        (commands, ends), speeds = commands_of(episode), steered_speeds(episode, _AVERAGED)
        errors = np.linalg.norm(speeds - commands[: len(speeds)], axis=1)
        measures = survival(episode) | {"error": errors.mean() if len(errors) else 0.0}
        command, end = commands[0], ends[0]
        if end != cycles(_LEG) or end > len(speeds):
            return measures
        steady = steered_speeds(episode, _STEADY)[end - 1]
        if np.array_equal(abs(command), _CURVE):
            measures["curve"] = 100 * abs(steady[::2] / command[::2] - 1).max()
        elif np.count_nonzero(command) == 1:
            measures |= speed_measure(command, steady)
        if "forward" in measures and (speeds[:end, 0] >= _UNDER_WAY).any():
            measures["start"] = (np.argmax(speeds[:, 0] >= _UNDER_WAY) + 1) * CYCLE - _AVERAGED / 2
        if "forward" in measures and not episode.fell:
            is_calm = np.hypot(*speeds[end:, :2].T) < AT_REST
            measures["stop"] = seconds_until_always(is_calm) + CYCLE - _AVERAGED / 2
        return measures

    def _any_command(self, conditions: Conditions, random: np.random.Generator) -> np.ndarray:
        """Return a command as a match gives them: stops, sprints, curves, and all between."""
        full, kind = self._extremes(conditions), random.random()
        if kind < 0.08:
            return STOP
        if kind < 0.36:
            return full[0]
        if kind < 0.56:
            return full[random.integers(1, len(full))]
        if kind < 0.74:
            return full[0] * random.triangular(0.1, 0.8, 1) + full[4] * random.normal(0, 0.13)
        return self._blend(conditions, random) if kind < 0.92 else self._mixed(conditions, random)

    def _shoves(
        self, trial: Trial, conditions: Conditions, random: np.random.Generator
    ) -> tuple[Shove, ...]:
        """In practice, shoves are of any size up to the largest, or half of that at a sprint."""
        shoves = super()._shoves(trial, conditions, random)
        if conditions.maturity is None:
            return shoves
        pace = trial.inputs["forward"][[shove.cycle for shove in shoves]].clip(0)
        sizes = np.sqrt(random.random(len(shoves)))
        sizes *= 1 - (pace / self._extremes(conditions)[0, 0]) ** 2 / 2
        pairs = zip(shoves, sizes, strict=True)
        return tuple(replace(s, velocity=tuple(size * np.array(s.velocity))) for s, size in pairs)
