"""What the tasks share in which a gait follows forward, sideways and turning commands."""

from dataclasses import replace
from typing import ClassVar

import numpy as np

from footwork.protocol import CYCLE
from footwork.sim.episode import Episode
from footwork.sim.trial import Trial
from footwork.tasks.starts import cycles
from footwork.tasks.task import Conditions, Task

COMMANDS = ("forward", "sideways", "turn")
STOP = np.zeros(3)
Leg = tuple[np.ndarray, float]  # a command, and the seconds for which it holds


class Commanded(Task):
    """A task whose trials are a row of commands."""

    units: ClassVar = {"forward": "m/s", "backward": "m/s", "sideways": "m/s", "turning": "°/s"}

    def lead_in(
        self, conditions: Conditions, random: np.random.Generator, heading: float | None = None
    ) -> Trial:
        command = self._blend(conditions, random) * (1, 1, heading is None)
        legs = [(command, random.uniform(0.5, 1.5)), (STOP, random.uniform(1.2, 2.0))]
        return self._commanded(conditions, random, legs, heading)

    def _commanded(
        self,
        conditions: Conditions,
        random: np.random.Generator,
        legs: list[Leg],
        heading: float | None = None,
    ) -> Trial:
        rows = np.repeat([command for command, _ in legs], [cycles(s) for _, s in legs], axis=0)
        trial = self._from_standing(conditions, random, len(rows) * CYCLE, heading)
        return replace(trial, inputs=dict(zip(COMMANDS, rows.T, strict=True)))

    def _extremes(self, conditions: Conditions) -> np.ndarray:
        """Return the full commands: forward, backward, left, right, and turning either way."""
        limits = [(given.upper, given.lower) for given in conditions.limits(self.name, *COMMANDS)]
        return np.repeat(np.eye(3), 2, axis=0) * np.reshape(limits, (6, 1))

    def _blend(self, conditions: Conditions, random: np.random.Generator) -> np.ndarray:
        """Return a command in any direction, of any size up to a full one."""
        direction = random.normal(size=3)
        return self._scaled(
            conditions, direction / np.linalg.norm(direction) * random.uniform(0.1, 1)
        )

    def _mixed(self, conditions: Conditions, random: np.random.Generator) -> np.ndarray:
        """Return any command on two or three axes, often on an edge or a corner of the limits."""
        shares = random.uniform(-1.5, 1.5, 3).clip(-1, 1)
        shares[random.integers(3)] *= random.random() < 0.6
        return self._scaled(conditions, shares)

    def _scaled(self, conditions: Conditions, shares: np.ndarray) -> np.ndarray:
        return abs(shares) @ self._extremes(conditions)[2 * np.arange(3) + (shares < 0)]


def commands_of(episode: Episode) -> tuple[np.ndarray, list[int]]:
    """Return each cycle's command, and the cycles at which the legs end."""
    commands = np.column_stack([episode.trial.inputs[name] for name in COMMANDS])
    return commands, [*(np.flatnonzero(np.diff(commands, axis=0).any(axis=1)) + 1), len(commands)]


def speed_measure(command: np.ndarray, speeds: np.ndarray) -> dict[str, float]:
    """Return the measure that a command along one axis gives, from its steady speeds."""
    axis = int(abs(command).argmax())
    name = ("forward" if command[0] > 0 else "backward", "sideways", "turning")[axis]
    speed = np.sign(command[axis]) * speeds[axis]
    return {name: np.degrees(speed) if name == "turning" else speed}
