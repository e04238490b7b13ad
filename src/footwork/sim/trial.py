"""A trial: how an episode starts, what befalls the robot in it, and when it ends."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from footwork.motion.motion import Motion
from footwork.motion.reading import X, Y, attitude
from footwork.protocol import CYCLE
from footwork.robot.parts import Vector
from footwork.sim.simulator import Placement

BALL_RADIUS = 0.11
BALL_AT_REST = 0.005  # m/s
LONGEST_ROLL = 1500  # cycles
LANDING = 2  # cycles from an answer's perception until what came with it has happened

# What comes with one cycle's answer. Like the answer, it acts one cycle late.
EVENT = np.dtype(
    [
        ("is_late", bool),  # the answer misses its step, and the last one holds
        ("launches", bool),  # the ball is put at `position` with `velocity`
        ("shove", float, 2),  # m/s along the field's x and y, added to the torso's
        ("position", float, 3),
        ("velocity", float, 3),
    ],
    align=True,
)


@dataclass(frozen=True)
class Hold:
    """Some cycles with the joints held at fixed angles, by default at zero.

    Attributes:
        gains: A kp and a kd for every motor, in place of the holding gains.
    """

    cycles: int
    angles: tuple[float, ...] = ()
    gains: tuple[float, float] | None = None


@dataclass(frozen=True)
class Shove:
    """A velocity along the field's x and y that is added to the torso's with a cycle's answer."""

    cycle: int
    velocity: tuple[float, float]


@dataclass(frozen=True)
class Ball:
    """A ball put by the robot with the motion's first answer, in the frame of its heading.

    Attributes:
        shift: From the motion's `ball_offset`, forward and to the left.
        is_followed: Whether the episode goes on until the ball stops.
    """

    shift: tuple[float, float]
    velocity: tuple[float, float] = (0.0, 0.0)
    is_followed: bool = True

    def place(self, reading: np.ndarray, offset: tuple[float, float]) -> tuple[Vector, Vector]:
        """Return the ball's position and velocity in the world."""
        heading = np.exp(1j * attitude(reading)[2])
        at = complex(reading[X], reading[Y]) + heading * (complex(*offset) + complex(*self.shift))
        velocity = heading * complex(*self.velocity)
        return (at.real, at.imag, BALL_RADIUS), (velocity.real, velocity.imag, 0.0)


@dataclass(frozen=True)
class Trial:
    """One start of a motion, the same for the twin and the real server.

    Attributes:
        start: Where the robot is placed, or another motion's trial that it comes out of.
        holds: What follows that, before the motion. A placement needs at least one.
        cycles: How long the motion plays unless the robot falls.
        watch: If given, it goes on for at least this many cycles after the motion's own end.
        fall_height: The torso's height below which it has fallen; 0 where it may lie down.
        inputs: Some of the motion's inputs in each cycle, by name. The others are 0.
        done_at: The cycle of that end, once the trial has been fitted to a motion.
        late: The share of answers that miss their step; `seed` draws which.
    """

    start: "Placement | tuple[Motion, Trial]"
    holds: tuple[Hold, ...]
    cycles: int
    fall_height: float
    watch: int | None = None
    ball: Ball | None = None
    inputs: Mapping[str, np.ndarray] = field(default_factory=dict)
    shoves: tuple[Shove, ...] = ()
    late: float = 0.0
    seed: int = 0
    done_at: int = 0

    def fitted(self, motion: Motion) -> "Trial":
        """Return this trial with its whole length for one motion."""
        if self.watch is None:
            return self
        own = round((motion.duration or 0.0) / CYCLE)
        return replace(self, cycles=max(self.cycles, own + self.watch), watch=None, done_at=own)

    def events(self, motion: Motion, reading: np.ndarray) -> np.ndarray:
        """Return the event of each cycle, for a motion that starts at a reading."""
        events = np.zeros(self.cycles, EVENT)
        if self.late:
            events["is_late"] = np.random.default_rng(self.seed).random(self.cycles) < self.late
        for shove in self.shoves:
            events["shove"][shove.cycle : shove.cycle + 1] += shove.velocity
        if self.ball:
            events[0]["launches"] = True
            events[0]["position"], events[0]["velocity"] = self.ball.place(
                reading, motion.ball_offset
            )
        return events
