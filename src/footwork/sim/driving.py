"""Trials through `Player` and the server's text, on the real server or any other `Simulator`."""

import math
from typing import Any

import numpy as np

from footwork.agents.player import Player
from footwork.agents.readings import Reader
from footwork.formats.bahiart.player import player_for
from footwork.motion.motion import Motion
from footwork.protocol import (
    CYCLE,
    NO_ACTION,
    Commands,
    Perception,
    format_commands,
    parse_perception,
)
from footwork.protocol.monitor import SCENE_INTERVAL
from footwork.sim import loop
from footwork.sim.arena import Arena
from footwork.sim.episode import Episode
from footwork.sim.simulator import Placement, Simulator
from footwork.sim.trial import BALL_AT_REST, EVENT, LONGEST_ROLL, Trial

_STILL_CYCLES = 15  # the monitor reports no small moves, so rest shows only over some time
_QUIET = np.zeros(1, EVENT).view(np.recarray)[0]


def play_trial(simulator: Simulator, motion: Motion, trial: Trial) -> Episode:
    """Return the episode of a motion in one trial."""
    return TextArena(simulator, motion).play(motion, trial)


class TextArena(Arena):
    """A simulator as the `World` of the episode loop, for the robot of a motion."""

    seen: Perception

    def __init__(self, simulator: Simulator, motion: Motion) -> None:
        self.motors, self._simulator = motion.equations.motors, simulator
        self._names = tuple(motor.name for motor in self.motors)
        self._reader = Reader(motion.robot.name, self.motors)
        self._cycles, self._scenes = 0, np.zeros((2, 3))  # the ball in the last two

    def advance(
        self, commands: np.ndarray, event: Any, reading: np.ndarray, ball: np.ndarray
    ) -> None:
        """Send an answer and its event, and fill in the next reading and the ball's position."""
        simulator = self._simulator
        if event.launches:
            simulator.place_ball(event.position, event.velocity)
        if event.shove.any():
            simulator.shove(event.shove)
        action = NO_ACTION if event.is_late else self._text(commands)
        reading[:] = self._take(simulator.step(action))
        self._cycles += 1
        if len(ball):  # the monitor shows it every second cycle; between, it goes on as it went
            if not (age := self._cycles % SCENE_INTERVAL):
                self._scenes = np.array([self._scenes[1], simulator.ball_position()])
            before, last = self._scenes
            ball[:] = last + (last - before) * age / SCENE_INTERVAL

    def _text(self, commands: np.ndarray) -> str:
        return format_commands(Commands(self._names, commands))

    def _take(self, perception: str) -> np.ndarray:
        self.seen = parse_perception(perception)
        return self._reader.read(self.seen)

    def _place(self, placement: Placement, commands: np.ndarray) -> np.ndarray:
        self._cycles = 0
        return self._take(self._simulator.reset(placement, self._text(commands)))

    def _agent(self, motion: Motion) -> loop.Agent:
        return _PlayerAgent(player_for(motion), self)

    def _play(self, agent: loop.Agent, script: loop.Script) -> int:
        return loop.play.py_func(
            self, agent, script._replace(events=script.events.view(np.recarray))
        )

    def _roll_on(self, agent: loop.Agent, inputs: np.ndarray, track: np.ndarray) -> np.ndarray:
        path, reading = list(track[-_STILL_CYCLES:]), self._reader.read(self.seen)
        known, still = len(path), BALL_AT_REST * _STILL_CYCLES * CYCLE
        while len(path) < LONGEST_ROLL and math.dist(path[-_STILL_CYCLES:][0], path[-1]) > still:
            path.append(np.empty(3))
            self.advance(agent.answer(reading, inputs), _QUIET, reading, path[-1])
        return np.reshape(path[known:], (-1, 3))


class _PlayerAgent:
    """Answers as a team's agent does: from the whole perception, through a `Player`."""

    def __init__(self, player: Player, arena: TextArena) -> None:
        self._player, self._arena = player, arena

    def answer(self, reading: np.ndarray, inputs: np.ndarray) -> np.ndarray:
        names = (given.name for given in self._player.motion.equations.inputs)
        self._player.command(**dict(zip(names, inputs.tolist(), strict=True)))
        return self._player.step(self._arena.seen).table
