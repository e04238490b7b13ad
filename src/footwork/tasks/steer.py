"""Steer: follow forward, sideways and turning commands as they change, and start and stop."""

from dataclasses import replace
from typing import ClassVar

import numpy as np

from footwork.errors import FootworkError
from footwork.protocol.perception import CYCLE
from footwork.robot.robot import Robot
from footwork.sim.trial import Episode, Trial
from footwork.tasks.starts import cycles
from footwork.tasks.task import Subject, Task, survival, unrest

COMMANDS = ("forward", "sideways", "turn")
_LEG, _STEADY = 4.0, 2.0  # seconds of each command when measuring, and those of them that count
_SHORTEST_LEG = 2.0  # seconds, in a search
_STOP = 1.5  # seconds
_SETTLED = 0.6  # seconds at the end of a command
_AVERAGED = 0.4  # seconds over which a speed is taken, to see through the steps
_ERROR_SCALE = np.array([1.0, 1.0, 0.6])  # an error of 1 rad/s counts as 0.6 m/s


class Steer(Task):
    """A measured trial gives each full command for 4 s, in any order, and then stops.

    `error` is the mean difference between commanded and true speed, with a fall counting as
    1 m/s from then on. `offset` is the same at the end of each command. `creep` is the speed at the
    end of a stop, and `lurch` the largest tilt in radians, which warns of a fall.
    """

    units: ClassVar = {
        "forward": "m/s",
        "backward": "m/s",
        "sideways": "m/s",
        "turning": "°/s",
        "creep": "m/s",
    }
    further_measures: ClassVar = ("error", "offset", "lurch", "survival")
    weights: ClassVar = {"offset": -1.0, "error": -0.3, "lurch": -0.5, "fell": -0.3, "creep": -0.6}

    def trial(self, subject: Subject, random: np.random.Generator) -> Trial:
        extremes = _extremes(subject)
        full = random.permutation(extremes[[0, 1, *random.integers((2, 4), (4, 6))]])
        if subject.maturity is None:
            legs = [(command, _LEG) for command in full]
            return self._commanded(subject, random, [*legs, (np.zeros(3), _STOP)])
        daring, count = 0.7 + 0.3 * subject.maturity, 2 + int(subject.maturity)
        longest = float(np.interp(subject.maturity, (0, 1), (_SHORTEST_LEG, _LEG)))
        legs = [(daring * c, random.uniform(_SHORTEST_LEG, longest)) for c in full[:count]]
        if random.random() < 0.6:
            legs.insert(random.integers(count + 1), (daring * _blend(extremes, random), _STEADY))
        if random.random() < 0.7:
            legs.insert(random.integers(1, len(legs) + 1), (np.zeros(3), _STOP))
        return self._commanded(subject, random, legs)

    def lead_in(
        self, subject: Subject, random: np.random.Generator, heading: float | None = None
    ) -> Trial:
        command = _blend(_extremes(subject), random) * (1, 1, heading is None)
        legs = [(command, random.uniform(0.5, 1.5)), (np.zeros(3), random.uniform(1.2, 2.0))]
        return self._commanded(subject, random, legs, heading)

    def measure(self, episode: Episode, robot: Robot) -> dict[str, float]:
        commands, speeds = episode.trial.inputs, _speeds(episode)
        errors = np.linalg.norm((speeds - commands[: len(speeds)]) * _ERROR_SCALE, axis=1)
        errors = np.append(errors, np.ones(len(commands) - len(speeds)))
        ends = [*(np.flatnonzero(np.diff(commands, axis=0).any(axis=1)) + 1), len(commands)]
        measures = survival(episode) | {
            "error": errors.mean(),
            "offset": np.mean([errors[end - cycles(_SETTLED) : end].mean() for end in ends]),
            "lurch": 1.0 if episode.fell else episode.tilts.max(),
        }
        for end in (end for end in ends if end <= len(speeds)):
            command = commands[end - 1]
            axis = int(abs(command).argmax())
            if not command.any():
                measures["creep"] = unrest(episode, end + 1)
            elif np.count_nonzero(command) == 1:
                steady = speeds[max(0, end - cycles(_STEADY)) : end, axis].mean()
                name = ("forward" if command[0] > 0 else "backward", "sideways", "turning")[axis]
                measures[name] = np.sign(command[axis]) * (
                    np.degrees(steady) if axis == 2 else steady
                )
        return measures

    def _commanded(
        self,
        subject: Subject,
        random: np.random.Generator,
        legs: list[tuple[np.ndarray, float]],
        heading: float | None = None,
    ) -> Trial:
        inputs = np.concatenate([np.tile(command, (cycles(time), 1)) for command, time in legs])
        trial = self._from_standing(subject, random, len(inputs) * CYCLE, heading)
        return replace(trial, inputs=inputs)


def _extremes(subject: Subject) -> np.ndarray:
    """Return the full commands: forward, backward, left, right, and turning either way."""
    if tuple(command.name for command in subject.inputs) != COMMANDS:
        raise FootworkError(
            f"the task 'steer' needs the [inputs] {', '.join(COMMANDS)}, in that order."
        )
    limits = [(command.upper, command.lower) for command in subject.inputs]
    return np.repeat(np.eye(3), 2, axis=0) * np.reshape(limits, (6, 1))


def _blend(extremes: np.ndarray, random: np.random.Generator) -> np.ndarray:
    """Return a command of any size in any direction."""
    direction = random.normal(size=3)
    shares = abs(direction) / np.linalg.norm(direction) * random.uniform(0.1, 1)
    return shares @ extremes[2 * np.arange(3) + (direction < 0)]


def _speeds(episode: Episode) -> np.ndarray:
    """Return the forward, sideways and turning speed after each cycle, averaged over 0.4 s."""
    headings = episode.headings
    moves = np.diff(episode.positions[:, :2] @ (1, 1j)) * np.exp(-1j * headings[1:])
    sums = np.column_stack([moves.real, moves.imag, np.diff(headings)]).cumsum(axis=0)
    window = cycles(_AVERAGED)
    sums[window:] -= sums[:-window].copy()
    return sums / _AVERAGED
