"""Playing a motion in an agent: an observation in and commands out, or the server's text."""

import math
from numbers import Real

import numpy as np

from footwork.agents.continuity import Continuity
from footwork.agents.readings import Reader, holding_commands
from footwork.errors import FootworkError, suggest
from footwork.motion.controller import control
from footwork.motion.motion import Motion
from footwork.motion.program import hand_over
from footwork.motion.reading import Z, speeds_in, upright_reading
from footwork.motion.sensing import Origin
from footwork.protocol import CYCLE, Commands, Observation, format_commands, parse_perception

_IN_THE_AIR = 0.05  # metres above its standing height at which a placed robot has yet to land
_LANDING = 50  # cycles that it is then held for: a server drops a K1 from 0.45 m
_THROWN = 4.0  # rad/s at which the answers that were on their way move a placed robot's joint
_SETTLING = 25  # cycles that it is then held for


class Player:
    """Plays one motion, from the pose and heading that it first sees. It never beams.

    It goes by the server's clock: a repeated perception gets the last answer again, a gap
    advances the motion by the time that has passed, and a placement starts it afresh, once
    the robot has been held until it is still.
    """

    def __init__(self, motion: Motion) -> None:
        if not isinstance(motion, Motion):
            raise FootworkError(f"Player needs a motion. Pass it load_motion({motion!r}).")
        self.motion, motors = motion, motion.equations.motors
        self._reader, self._continuity = Reader(motion.robot.name, motors), Continuity()
        self._motor_names = tuple(motor.name for motor in motors)
        self._rows = {given.name: row for row, given in enumerate(motion.equations.inputs)}
        self._inputs = np.zeros(len(self._rows))
        self._tables, self._memory, self._held = motion.program.tables, motion.start(), 0
        # Load the compiled code now: a server waits only 5 s for an answer.
        control(self._tables, motion.start(), upright_reading(len(motors)), self._inputs)

    @property
    def done(self) -> bool:
        """Whether the motion has finished. It then holds the robot standing."""
        return bool(self._memory.origin[Origin.CYCLES] * CYCLE > (self.motion.duration or math.inf))

    def respond(self, perception: str | Observation) -> str:
        """Return this cycle's action, as the text to send."""
        seen = perception if isinstance(perception, Observation) else parse_perception(perception)
        return format_commands(self.step(seen))

    def step(self, observation: Observation) -> Commands:
        """Return this cycle's commands, as plain values."""
        latest = self._reader.read(observation)
        readings = self._continuity.follow(observation.cycle, latest)
        if self._continuity.was_placed:
            self._memory, self._held = self.motion.start(), self._cycles_to_settle(latest)
        for reading in readings:
            self.advance(reading)
        return Commands(self._motor_names, self._memory.commands.copy())

    def restart(self, after: "Player | None" = None) -> None:
        """Start the motion afresh with the next observation. Its inputs stay as they are.

        Args:
            after: The player until now. If its motion has just the same states, as two networks
                of one design have, this one goes on from their values, in the same stride.
        """
        self._memory, self._continuity, self._held = self.motion.start(), Continuity(), 0
        if after is not None and after.motion.equations.states == self.motion.equations.states:
            hand_over(after.motion.program, after._memory, self.motion.program, self._memory)

    def advance(self, reading: np.ndarray) -> np.ndarray:
        """Play the next cycle, whatever the clock says, and return the table of its commands."""
        if self._held:
            self._held -= 1
            self._memory.commands[:] = holding_commands(self.motion.equations.motors)
        else:
            control(self._tables, self._memory, reading, self._inputs)
        return self._memory.commands

    def steer(self, forward: float = 0.0, sideways: float = 0.0, turn: float = 0.0) -> None:
        """Command a steerable walk, in m/s forward, m/s to the left and rad/s to the left."""
        if "forward" not in self._rows:
            raise FootworkError(
                "this motion cannot be steered. Use one that can, such as T1/steer."
            )
        self.command(forward=forward, sideways=sideways, turn=turn)

    def command(self, **inputs: float) -> None:
        """Set some of the motion's inputs, each within its range, or on a mistake none of them."""
        for name, value in inputs.items():
            if name not in self._rows:
                raise FootworkError(f"no input '{name}'. {suggest(name, self._rows)}")
            if not (isinstance(value, float | Real) and math.isfinite(value)):
                raise FootworkError(f"the command '{name}' must be a finite number, not {value!r}.")
        for name, value in inputs.items():
            limits = self.motion.equations.inputs[self._rows[name]]
            self._inputs[self._rows[name]] = min(max(value, limits.lower), limits.upper)

    def value(self, name: str) -> float:
        """Return the present value of a reading, input, state, signal or parameter."""
        slots = self.motion.program.slots
        if name not in slots:
            raise FootworkError(f"unknown name '{name}'. {suggest(name, slots)}")
        is_input = name in self._rows
        return float(
            self._inputs[self._rows[name]] if is_input else self._memory.registers[slots[name]]
        )

    def _cycles_to_settle(self, reading: np.ndarray) -> int:
        """Return how long a robot that has just been placed must be held before it can start."""
        height = self.value("height") if "height" in self.motion.program.slots else math.inf
        if reading[Z] > height + _IN_THE_AIR:
            return _LANDING
        return _SETTLING if abs(speeds_in(reading)).max() > _THROWN else 0
