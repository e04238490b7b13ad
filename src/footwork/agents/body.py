"""An agent's legs: they settle, stride and kick as they are told, and get up after a fall."""

import cmath
import math
from typing import NamedTuple

import numpy as np

from footwork.agents.player import Player
from footwork.agents.readings import holding_commands
from footwork.errors import FootworkError
from footwork.motion.library import load_motion, shipped_motions
from footwork.motion.motion import Motion
from footwork.motion.reading import JOINTS, attitude
from footwork.robot.loading import load_robot

INPUTS = ("spot_x", "spot_y", "facing", "foot", "due", "drift", "length")  # of a `strike`

_UPRIGHT, _TOPPLED = 0.3, 1.0  # radians of tilt
_STEADY = 0.003  # metres that a settled torso rises or sinks in a cycle, at most
_SETTLING, _LYING = 10, 60  # cycles of holding still before walking, and before getting up
_RISEN = 15  # cycles that a finished get-up is given to come to rest
_PLACED = 0.2  # metres in one cycle
_BENT, _STRAIGHTENED = 1.5, 0.4  # a placement zeroes the joints: their norm before, its share after


class Order(NamedTuple):
    """What the legs are to do, in the field's frame.

    Attributes:
        spot: Where to strike the ball or, with no foot, where to stand.
        facing: The direction of the kick or, with no foot, of the robot.
        foot: 1 for the left, -1 for the right, 0 for no kick.
        time: When to strike, on the server's clock.
        velocity: The ball's at that time.
        length: How far the ball should roll; 0 for as far as it will.
    """

    spot: complex
    facing: float
    foot: int = 0
    time: float = 0.0
    velocity: complex = 0j
    length: float = 0.0


def seconds_to_arrive(way: np.ndarray | float, turn: np.ndarray | float) -> np.ndarray:
    """Return the time that a `strike` is tuned to walk some metres, turn some radians and kick."""
    return 0.8 + 1.15 * np.asarray(way) + 0.4 * np.abs(turn)


def shipped(robot: str, design: str) -> Motion:
    """Return one of a robot's shipped motions, or name the robots that have it."""
    able = [name.split("/")[0] for name in shipped_motions() if name.endswith(f"/{design}")]
    if robot not in able:
        raise FootworkError(f"'{design}' is tuned for the {' and '.join(able)}, not {robot!r}.")
    return load_motion(f"{robot}/{design}")


class Body:
    """Plays a `strike` motion and the robot's two get-ups, each when it is needed.

    Attributes:
        position, heading: The torso's, on the field.
        stance: Where the ball lies from the torso in a kick with the left foot.
    """

    def __init__(self, robot: str, strike: str | Motion | None = None) -> None:
        self._strike = load_motion(strike or shipped(robot, "strike"))
        inputs = tuple(command.name for command in self._strike.equations.inputs)
        if inputs != INPUTS or self._strike.robot.name != robot:
            raise FootworkError(f"{strike} is not the design 'strike', tuned for the {robot}.")
        self._get_ups = [shipped(robot, f"get-up-{side}") for side in ("back", "front")]
        self.robot = load_robot(robot)
        # Load the compiled code now: a server waits only 5 s for an answer.
        attitude(np.ones(JOINTS))
        *_, player = map(Player, [*self._get_ups, self._strike])
        self.stance = complex(player.value("ball_ahead"), player.value("ball_aside"))
        self.position, self.heading = 0j, 0.0
        self._holding = holding_commands(self.robot.motors)
        self._reading: np.ndarray | None = None
        self._origin = 0j, 0.0
        self.settle()

    @property
    def is_striding(self) -> bool:
        """Whether it is on its feet and takes orders."""
        return self._player is not None and self._player.motion is self._strike

    @property
    def is_rising(self) -> bool:
        """Whether it is getting up."""
        return self._player is not None and not self.is_striding

    def settle(self) -> None:
        """Drop the present motion, and hold still until it is clear which one is needed."""
        self._player: Player | None = None
        self._waited = self._steady = 0

    def feel(self, reading: np.ndarray) -> bool:
        """Take in a reading, and return whether the robot has just been put somewhere."""
        before, self._reading = reading if self._reading is None else self._reading, reading
        change = abs(reading - before)
        was, now = (math.hypot(*r[JOINTS : JOINTS + len(self._holding)]) for r in (before, reading))
        if placed := bool(
            change[:3].max() > _PLACED or (was > _BENT and now < _STRAIGHTENED * was)
        ):
            self.settle()
        roll, pitch, self.heading = attitude(reading)
        self.position, tilt = complex(reading[0], reading[1]), math.hypot(roll, pitch)
        if self._player is None:
            self._waited += 1
            self._steady = self._steady + 1 if tilt < _UPRIGHT and change[2] < _STEADY else 0
            if self._steady >= _SETTLING:
                self._stride()
            elif self._waited >= _LYING and tilt > _TOPPLED:
                self._player, self._waited = Player(self._get_ups[pitch > 0]), 0
        elif self.is_striding:
            if tilt > _TOPPLED:
                self.settle()
        elif self._player.done:
            self._waited += 1
            if self._waited >= _RISEN:
                self._stride() if tilt < _UPRIGHT else self.settle()
        return placed

    def move(self, order: Order, now: float) -> np.ndarray:
        """Return this cycle's motor commands, for the reading that was last felt."""
        if self._player is None or self._reading is None:
            return self._holding.copy()
        if self.is_striding:
            origin, heading = self._origin
            spot = (order.spot - origin) * cmath.exp(-1j * heading)
            self._player.command(
                spot_x=spot.real,
                spot_y=spot.imag,
                facing=math.remainder(order.facing - heading, math.tau),
                foot=order.foot,
                due=order.time - now,
                drift=(order.velocity * cmath.exp(-1j * order.facing)).imag,
                length=order.length,
            )
        return self._player.advance(self._reading).copy()

    def _stride(self) -> None:
        self._player, self._origin = Player(self._strike), (self.position, self.heading)
