"""The size of a search's first steps, from the design itself.

One episode's readings are replayed through the controller with one parameter nudged, which needs
no physics. Each step is the one that changes the motors' torques by the same small share.
"""

from collections.abc import Mapping

import numpy as np

from footwork.design.scales import motor_constants
from footwork.design.template import MotionTemplate
from footwork.formats.table import asked_torques
from footwork.motion.controller import replay
from footwork.sim.episode import Episode
from footwork.tasks.catalogue import task_of

# The change in torque, RMS over the cycles and motors as a share of each one's limit; and the
# widest step as a share of a range, for a parameter that the replay hardly feels. A large step
# loses a motion its balance, but one that starts on the floor has none to lose.
_UPRIGHT, _ON_THE_FLOOR = (0.07, 0.08), (0.3, 0.15)
_NUDGE = 0.01  # share of a range
_REPLAYED, _WINDOW = 150, 6  # cycles
_FALLING = 35  # cycles before a fall, in which all feedback would seem far stronger than it is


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
    """Replays an episode. Every few cycles the states go back to those of the guess.

    A real body would have followed a changed phase or stride, so such changes must not add up.
    """

    def __init__(self, template: MotionTemplate, episode: Episode) -> None:
        cycles = len(episode.inputs)
        if episode.fell:
            cycles = max(cycles - _FALLING, cycles // 2)
        self._template, self._episode, self._cycles = template, episode, min(cycles, _REPLAYED)
        self._limits = np.array([own["torque"] for own in motor_constants(template.robot).values()])
        self._states: dict[int, np.ndarray] = {}

    def of(self, values: Mapping[str, float]) -> np.ndarray:
        """Return what each command asks as it lands, as a share of its motor's limit.

        The first call is for the guess.
        """
        motion, readings, inputs = (
            self._template.motion(values),
            self._episode.readings,
            self._episode.inputs,
        )
        tables, memory = motion.program.tables, motion.start()
        commands, states = np.empty((self._cycles, *memory.commands.shape)), tables.states["value"]
        for begin in range(0, self._cycles, _WINDOW):
            part = slice(begin, min(begin + _WINDOW, self._cycles))
            replay(tables, memory, readings[part], inputs[part], commands[part])
            memory.registers[states] = self._states.setdefault(begin, memory.registers[states])
        return asked_torques(commands, readings[1 : self._cycles + 1]) / self._limits
