"""The size of a search's first steps, from the design itself.

One episode's readings are replayed through the controller with one parameter nudged, which needs
no physics. Each step is the one that changes the motors' torques by the same small share.
"""

from collections.abc import Mapping

import numpy as np

from footwork.design.scales import motor_constants
from footwork.design.template import MotionTemplate
from footwork.formats.table import asked_torques, commands_for
from footwork.sim.episode import Episode
from footwork.tasks.catalogue import task_of

# The change in torque, RMS over the cycles and motors as a share of each one's limit; and the
# widest step as a share of a range, for a parameter that the replay hardly feels. A large step
# loses a motion its balance, but one that starts on the floor has none to lose.
_UPRIGHT, _ON_THE_FLOOR = (0.09, 0.1), (0.3, 0.15)
_NUDGE = 0.01  # share of a range
_REPLAYED = 100  # cycles; over more, a change of step rate would seem far larger than it is


def first_steps(
    template: MotionTemplate, guess: Mapping[str, float], episode: Episode
) -> dict[str, float]:
    """Return each free parameter's first step, as a share of its range at the guess.

    Args:
        episode: Of the guess.
    """
    space, torques = template.space, _Torques(template, episode)
    share, widest = _UPRIGHT if task_of(template.design).is_upright else _ON_THE_FLOOR
    usual, limits, steps = torques.of(guess), space.limits(guess), dict(template.spreads)
    for name in (name for name in space.free if name not in steps):
        low, high = limits[name]
        nudge = _NUDGE * (high - low) * (1 if guess[name] < (low + high) / 2 else -1)
        nudged = torques.of(space.confine({**guess, name: guess[name] + nudge}))
        change = np.sqrt(np.mean((nudged - usual) ** 2))
        steps[name] = min(_NUDGE * share / max(change, 1e-9), widest)
    return steps


class _Torques:
    def __init__(self, template: MotionTemplate, episode: Episode) -> None:
        cycles = min(len(episode.inputs), _REPLAYED)
        self._template, self._inputs = template, episode.inputs[:cycles]
        self._readings, self._next = episode.readings[:cycles], episode.readings[1 : cycles + 1]
        self._limits = np.array([own["torque"] for own in motor_constants(template.robot).values()])

    def of(self, values: Mapping[str, float]) -> np.ndarray:
        """Return what each command asks as it lands, as a share of its motor's limit."""
        commands = commands_for(self._template.motion(values), self._readings, self._inputs)
        return asked_torques(commands, self._next) / self._limits
