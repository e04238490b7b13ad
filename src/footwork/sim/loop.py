"""The one episode loop. It runs compiled for the twin, and as plain Python for the real server."""

from typing import Any, NamedTuple, Protocol

import numpy as np

from footwork.compiled import compiled, compiled_method
from footwork.motion.controller import control
from footwork.motion.motion import Motion
from footwork.motion.program import Memory, Tables
from footwork.motion.reading import Z
from footwork.protocol import CYCLE
from footwork.sim.trial import LANDING, Trial

# A motion with these inputs, in a row, is told of a trial's ball. A trial's own values are errors.
BALL_INPUTS = ("ball_x", "ball_y", "ball_vx", "ball_vy")
BALL_WINDOW = 4  # cycles over which the ball's velocity is taken
_SHOWING = LANDING + 2  # cycles until a server's monitor has shown a launched ball


class World(Protocol):
    """One robot, and perhaps a ball, in the server's default loop."""

    @compiled_method
    def advance(
        self, commands: np.ndarray, event: Any, reading: np.ndarray, ball: np.ndarray
    ) -> None:
        """Send an answer and its event, and fill in the next reading and the ball's position."""


class Agent(Protocol):
    """Whatever answers in an episode."""

    @compiled_method
    def answer(self, reading: np.ndarray, inputs: np.ndarray) -> np.ndarray:
        """Return the commands for a reading, or an array with no rows to end the episode."""


class Holder(NamedTuple):
    """An agent that always sends the same."""

    commands: np.ndarray

    def answer(self, reading: np.ndarray, inputs: np.ndarray) -> np.ndarray:
        return self.commands


class Controller(NamedTuple):
    """An agent that plays a motion."""

    tables: Tables
    memory: Memory

    def answer(self, reading: np.ndarray, inputs: np.ndarray) -> np.ndarray:
        control(self.tables, self.memory, reading, inputs)
        return self.memory.commands


class Script(NamedTuple):
    """A trial for one motion and one first reading, with a row for each cycle.

    Attributes:
        readings, ball: For the loop to fill in, with one more row. Without a ball, no columns.
        ball_input: The column of the first of `BALL_INPUTS`, or -1.
    """

    events: np.ndarray
    inputs: np.ndarray
    readings: np.ndarray
    ball: np.ndarray
    fall_height: float
    ball_input: int


def write_script(trial: Trial, motion: Motion, reading: np.ndarray) -> Script:
    """Return the script of a trial that has been fitted to the motion."""
    inputs = np.zeros((trial.cycles, len(motion.equations.inputs)))
    for column, given in zip(inputs.T, motion.equations.inputs, strict=True):
        if given.name in trial.inputs:
            column[:] = trial.inputs[given.name][: trial.cycles].clip(given.lower, given.upper)
    names = tuple(given.name for given in motion.equations.inputs)
    found = (k for k in range(len(names)) if names[k : k + len(BALL_INPUTS)] == BALL_INPUTS)
    readings = np.empty((trial.cycles + 1, len(reading)))
    readings[0] = reading
    ball = np.zeros((trial.cycles + 1, 3 if trial.ball else 0))
    events, ball_input = trial.events(motion, reading), next(found, -1) if trial.ball else -1
    return Script(events, inputs, readings, ball, float(trial.fall_height), ball_input)


@compiled
def play(world: World, agent: Agent, script: Script) -> int:
    """Play on from the first reading until the end or a fall, and return the rows filled."""
    readings, ball = script.readings, script.ball
    for now, event in enumerate(script.events):
        if now <= _SHOWING:
            _show_launch(script, now)
        if readings[now, Z] < script.fall_height:
            return now + 1
        if script.ball_input >= 0:
            _tell_of_ball(script, now)
        commands = agent.answer(readings[now], script.inputs[now])
        if len(commands) == 0:
            return now + 1
        world.advance(commands, event, readings[now + 1], ball[now + 1])
    return len(readings)


@compiled
def _show_launch(script: Script, now: int) -> None:
    """Put the ball's track on the line of its launch, while that is still on its way."""
    launch = script.events[0]
    for k in range(script.ball.shape[1]):
        script.ball[now, k] = launch.position[k] + launch.velocity[k] * (now - LANDING) * CYCLE


@compiled
def _tell_of_ball(script: Script, now: int) -> None:
    told, ball = script.inputs[now, script.ball_input :], script.ball
    for k in range(2):
        told[k] += ball[now, k]
        if now < BALL_WINDOW:
            told[2 + k] += script.events[0].velocity[k]
        else:
            told[2 + k] += (ball[now, k] - ball[now - BALL_WINDOW, k]) / (BALL_WINDOW * CYCLE)
