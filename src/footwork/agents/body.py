"""An agent's body: it plays the motion that it is told to, and gets up by itself after a fall."""

import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from footwork.agents.continuity import Continuity
from footwork.agents.kit import Kit
from footwork.agents.player import Player
from footwork.agents.readings import holding_commands
from footwork.motion.motion import Motion
from footwork.motion.reading import X, Y, Z, attitude, upright_reading
from footwork.protocol import CYCLE
from footwork.robot.loading import load_robot

# Heights are shares of the standing height, and tilts are in radians.
_FALLEN_HEIGHT, _FALLEN_TILT = 0.45, 1.15
_RISEN_HEIGHT, _RISEN_TILT = 0.7, 0.65  # from which the gait can take over
_STEADY_HEIGHT, _STEADY_TILT = 0.8, 0.35
_LYING_HEIGHT, _LYING_ROLL = 0.4, 0.5
_IN_THE_AIR = 1.08
_CALM = 0.35  # m/s up or down
_SLIDING = 1.2  # m/s, of a velocity that lags
_REGAINING = 40  # cycles to get back to the pose that a get-up starts from, after one has failed
_PATIENCE = 50  # cycles after which a get-up is tried however the robot lies
_MOST_UNPLAYED = 50  # cycles that a motion catches up with
_SMOOTHING = 0.15  # the share of each cycle's velocity in the estimate


class Order(NamedTuple):
    """What a `Footballer` decides, in the field's frame.

    Attributes:
        spot: Where to kick the ball or, with no foot, where to stand.
        facing: The direction of the kick or, with no foot, of the robot.
        foot: 0 for no kick. With a time, 1 is the left and -1 the right.
        time, velocity: When to kick, on the server's clock, and the ball's then. With no time,
            it kicks as soon as it can, with either foot.
        length: How far the ball should roll; 0 for as far as it will.
    """

    spot: complex
    facing: float
    foot: int = 0
    time: float = 0.0
    velocity: complex = 0j
    length: float = 0.0


class Body:
    """Takes one reading a cycle, and gives the commands of whichever motion is needed.

    Attributes:
        position, heading, velocity: The torso's, on the field.
        is_steady: Whether it is neither sunk nor tilted, as it is while it staggers.
        player: That of the motion in play, if any.
        was_placed: Whether the robot has just been put somewhere.
    """

    def __init__(self, kit: Kit) -> None:
        self.robot, self._kit = load_robot(kit.run.robot), kit
        self._height, self._holding = (
            self.robot.lengths["height"],
            holding_commands(self.robot.motors),
        )
        self._players: dict[int, Player] = {}
        self._continuity, self._unplayed = Continuity(), list[np.ndarray]()
        self.reading = upright_reading(len(self.robot.motors))
        self.position, self.heading, self.velocity, self.was_placed = 0j, 0.0, 0j, False
        self.is_steady = False
        self.player: Player | None = None
        self._is_down, self._waited = True, 0
        # Load the compiled code now: a server waits only 5 s for an answer.
        attitude(self.reading)
        for motion in vars(kit).values():
            self.player_of(motion)

    @property
    def is_up(self) -> bool:
        """Whether it is on its feet and takes orders."""
        return not self._is_down

    @property
    def is_rising(self) -> bool:
        """Whether it is playing a get-up."""
        return self._is_down and self.player is not None

    def player_of(self, motion: Motion) -> Player:
        """Return the one player that this body has for a motion."""
        if id(motion) not in self._players:
            self._players[id(motion)] = Player(motion)
        return self._players[id(motion)]

    def feel(self, cycle: int, reading: np.ndarray) -> bool:
        """Take in a reading, and return whether it is a new one."""
        if not (readings := self._continuity.follow(cycle, reading)):
            return False
        self.was_placed = self._continuity.was_placed
        self._unplayed = (
            readings if self.was_placed else [*self._unplayed, *readings][-_MOST_UNPLAYED:]
        )
        seconds, position = len(readings) * CYCLE, complex(reading[X], reading[Y])
        if self.was_placed or self.reading[Z] == 0:
            self.player, self._is_down, self._waited = None, True, 0
            self.reading, self.position, self.velocity = reading, position, 0j
        self.velocity += _SMOOTHING * ((position - self.position) / seconds - self.velocity)
        roll, pitch, self.heading = attitude(reading)
        self._watch_posture(
            reading[Z] / self._height, (reading[Z] - self.reading[Z]) / seconds, roll, pitch
        )
        self.reading, self.position = reading, position
        return True

    def move(self, motion: Motion, inputs: Mapping[str, float]) -> np.ndarray:
        """Return this cycle's commands: the motion's, unless the robot has to get up first."""
        if self.is_up:
            player = self.player_of(motion)
            if player is not self.player:
                player.restart(self.player)
            self.player = player
            player.command(**inputs)
        commands, readings, self._unplayed = self._holding, self._unplayed, []
        if self.player is not None:
            for reading in readings:
                commands = self.player.advance(reading)
        return commands.copy()

    def _watch_posture(self, height: float, rising: float, roll: float, pitch: float) -> None:
        tilt, is_calm = math.hypot(roll, pitch), abs(rising) < _CALM
        self.is_steady = height > _STEADY_HEIGHT and tilt < _STEADY_TILT
        if self.is_up:
            if height < _FALLEN_HEIGHT or tilt > _FALLEN_TILT:
                self.player, self._is_down, self._waited = None, True, 0
        elif _RISEN_HEIGHT < height < _IN_THE_AIR and tilt < _RISEN_TILT:
            if self.player is not None or is_calm:
                self.player, self._is_down = None, False
        elif self.player is None:  # with its arms held out, it rolls off a side
            self._waited += 1
            is_flat = height < _LYING_HEIGHT and abs(roll) < _LYING_ROLL
            is_ready = is_flat and is_calm and abs(self.velocity) < _SLIDING and self._waited > 0
            if is_ready or self._waited > _PATIENCE:
                get_up = self._kit.get_up_front if pitch > 0 else self._kit.get_up_back
                self.player = self.player_of(get_up)
                self.player.restart()
        elif self.player.done:
            self.player, self._waited = None, -_REGAINING
