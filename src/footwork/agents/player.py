"""Playing a motion: the server's text in, the text to send out."""

import math

import numpy as np

from footwork.agents.readings import Reader
from footwork.errors import FootworkError, suggest
from footwork.motion.controller import control
from footwork.motion.motion import Motion
from footwork.motion.sensing import JOINTS, ORIENTATION
from footwork.protocol.action import format_action
from footwork.protocol.perception import CYCLE, Perception, parse_perception


class Player:
    """Plays one motion, from the pose and heading that it first sees. It never beams.

    Make a new player to start again; that takes well under a millisecond.
    """

    def __init__(self, motion: Motion) -> None:
        if not isinstance(motion, Motion):
            raise FootworkError(f"Player needs a motion. Pass it load_motion({motion!r}).")
        self.motion = motion
        motors = motion.equations.motors
        self._reader = Reader(motion.robot.name, motors)
        self._motor_names = tuple(motor.name for motor in motors)
        self._inputs = {command.name: command for command in motion.equations.inputs}
        self._program = motion.program
        self._duration = motion.duration or math.inf
        self._memory = self._program.start(motion.parameters)
        self._cycles = 0
        # Load the compiled code now: a server waits only 5 s for an answer.
        upright = np.zeros(JOINTS + 2 * len(motors))
        upright[ORIENTATION] = 1
        control(self._program.tables, self._program.start(motion.parameters), upright)

    @property
    def done(self) -> bool:
        """Whether the motion has finished. It then holds the robot standing."""
        return self._cycles * CYCLE > self._duration

    def respond(self, perception: str | Perception) -> str:
        """Return this cycle's action. Call it once for every perception."""
        seen = perception if isinstance(perception, Perception) else parse_perception(perception)
        return format_action(self._motor_names, self.advance(self._reader.read(seen)))

    def advance(self, reading: np.ndarray) -> np.ndarray:
        """Return each motor's angle, speed, kp and kd for a reading: `respond` without text."""
        control(self._program.tables, self._memory, reading)
        self._cycles += 1
        return self._memory.commands

    def steer(self, forward: float = 0.0, sideways: float = 0.0, turn: float = 0.0) -> None:
        """Command a steerable walk, in m/s forward, m/s to the left and rad/s to the left."""
        if "forward" not in self._inputs:
            raise FootworkError(
                f"this motion cannot be steered. Use {self.motion.robot.name}/steer."
            )
        self.command(forward=forward, sideways=sideways, turn=turn)

    def command(self, **inputs: float) -> None:
        """Set some of the motion's inputs. Each is kept within its range until it is set again."""
        for name, value in inputs.items():
            if name not in self._inputs:
                raise FootworkError(f"no input '{name}'. {suggest(name, self._inputs)}")
            if not math.isfinite(value):
                raise FootworkError(f"the command '{name}' must be a finite number, not {value}.")
            limits = self._inputs[name]
            value = min(max(value, limits.lower), limits.upper)
            self._memory.registers[self._program.slots[name]] = value

    def value(self, name: str) -> float:
        """Return the present value of a reading, state, signal or parameter, such as a phase."""
        if name not in self._program.slots:
            raise FootworkError(f"unknown name '{name}'. {suggest(name, self._program.slots)}")
        return float(self._memory.registers[self._program.slots[name]])
