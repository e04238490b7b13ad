"""The one account of a whole trial: its start, its motion, and the ball's roll to its stop."""

from abc import ABC, abstractmethod

import numpy as np

from footwork.agents.readings import holding_commands
from footwork.motion.motion import Motion
from footwork.motion.reading import Z
from footwork.robot.parts import Motor
from footwork.sim.episode import Episode
from footwork.sim.loop import Agent, Holder, Script, write_script
from footwork.sim.simulator import Placement
from footwork.sim.trial import EVENT, Hold, Trial


class Arena(ABC):
    """Where trials are played: the twin, or a server behind its text."""

    motors: tuple[Motor, ...]

    def play(self, motion: Motion, trial: Trial) -> Episode:
        """Play a motion through one trial."""
        return self.play_on(motion, trial, self.begin(trial)[0])

    def begin(self, trial: Trial) -> tuple[np.ndarray, int]:
        """Bring the robot to a trial's start; return the reading there, and the cycles spent."""
        holds, cycles = list(trial.holds), sum(hold.cycles for hold in trial.holds)
        if isinstance(trial.start, Placement):
            first = holds[0]
            reading = self._place(trial.start, self._holding(first))
            holds[0] = Hold(first.cycles - 1, first.angles, first.gains)
        else:
            motion, before = trial.start
            reading, spent = self.begin(before)
            readings = self.play_on(motion, before, reading).readings
            reading, cycles = readings[-1], cycles + spent + len(readings) - 1
        for hold in holds:
            readings, nothing = (
                np.tile(reading, (hold.cycles + 1, 1)),
                np.zeros((hold.cycles + 1, 0)),
            )
            script = Script(np.zeros(hold.cycles, EVENT), nothing, readings, nothing, 0.0, -1)
            self._play(Holder(self._holding(hold)), script)
            reading = readings[-1]
        return reading, cycles

    def play_on(
        self, motion: Motion, trial: Trial, reading: np.ndarray, agent: Agent | None = None
    ) -> Episode:
        """Play a trial's motion from the present reading, through its own agent or another."""
        trial, agent = trial.fitted(motion), agent or self._agent(motion)
        script = write_script(trial, motion, reading)
        rows = self._play(agent, script)
        track = script.ball[:rows] if trial.ball else np.zeros((0, 3))
        if trial.ball and trial.ball.is_followed:
            track = np.vstack([track, self._roll_on(agent, script.inputs[-1], track)])
        fell = bool(script.readings[rows - 1, Z] < trial.fall_height)
        return Episode(trial, script.readings[:rows], track, fell, script.inputs[: rows - 1])

    def _holding(self, hold: Hold) -> np.ndarray:
        return holding_commands(self.motors, hold.angles, hold.gains)

    @abstractmethod
    def _place(self, placement: Placement, commands: np.ndarray) -> np.ndarray:
        """Place the robot and the ball, and return the reading after a cycle of the commands."""

    @abstractmethod
    def _agent(self, motion: Motion) -> Agent:
        """Return what plays a motion here."""

    @abstractmethod
    def _play(self, agent: Agent, script: Script) -> int:
        """Run the episode loop, and return the rows that it filled."""

    @abstractmethod
    def _roll_on(self, agent: Agent, inputs: np.ndarray, track: np.ndarray) -> np.ndarray:
        """Return the ball's positions from the end of a track until it stops."""
