"""Random starts: anywhere on the field, at any heading, standing or fallen."""

import math

import numpy as np

from footwork.protocol import CYCLE
from footwork.robot.kinematics import about, from_euler, multiply
from footwork.robot.robot import Robot
from footwork.sim.simulator import Placement
from footwork.sim.trial import BALL_RADIUS, Hold

_HALF_FIELD = np.array([24.0, 16.0])  # a little inside the lines
_GOALS = (28 + 0j, -28 + 0j)
_CLEAR_OF_GOALS = 9.0  # metres to either side of the heading
_BALL_AWAY = (0.0, 90.0, BALL_RADIUS)
_DROP_HEIGHT, _DROP_TILT = 0.3, math.radians(9)
_LYING = 1.2  # seconds that a fallen robot is held before it gets up

Start = tuple[Placement, tuple[Hold, ...]]


def cycles(seconds: float) -> int:
    """Return the number of cycles in some seconds."""
    return round(seconds / CYCLE)


def standing(robot: Robot, random: np.random.Generator, heading: float | None = None) -> Start:
    """Return an upright start with the joints at zero, held for 0.4 to 0.8 s."""
    x, y, heading = _spot(random, heading)
    height = robot.lengths["height"] + random.uniform(0, 0.004)
    placement = Placement((x, y, height), from_euler(0.0, 0.0, heading), _BALL_AWAY)
    return placement, (Hold(cycles(random.uniform(0.4, 0.8))),)


def dropped(random: np.random.Generator, face_down: bool) -> Start:
    """Return a start dropped level, within 9°, from 0.3 m."""
    x, y, heading = _spot(random)
    lying = from_euler(0.0, math.pi / 2 if face_down else -math.pi / 2, 0.0)
    roll, pitch = random.uniform(-_DROP_TILT, _DROP_TILT, 2)
    tilt = from_euler(roll, pitch, heading)
    placement = Placement((x, y, _DROP_HEIGHT), multiply(tilt, lying), _BALL_AWAY)
    return placement, (Hold(cycles(_LYING)),)


def toppled(robot: Robot, random: np.random.Generator, face_down: bool) -> Start:
    """Return a start that falls over, up to 60° to one side, with its limbs thrown about."""
    x, y, heading = _spot(random)
    towards = random.uniform(-1, 1) * math.radians(60) + (0 if face_down else math.pi)
    tipping = about((-math.sin(towards), math.cos(towards), 0.0), random.uniform(0.6, 0.9))
    turn = multiply(from_euler(0.0, 0.0, heading), tipping)
    placement = Placement((x, y, robot.lengths["height"]), turn, _BALL_AWAY)
    limbs = tuple(random.uniform(motor.lower, motor.upper) / 4 for motor in robot.motors)
    return placement, (Hold(cycles(0.7), limbs), Hold(cycles(_LYING)))


def _spot(random: np.random.Generator, heading: float | None = None) -> tuple[float, float, float]:
    """Return a place from which no goal is in the way, and the heading, by default any."""
    heading = random.uniform(-math.pi, math.pi) if heading is None else heading
    while True:
        x, y = random.uniform(-_HALF_FIELD, _HALF_FIELD).tolist()
        goals = [(goal - complex(x, y)) * np.exp(-1j * heading) for goal in _GOALS]
        if all(abs(g.imag if g.real > 0 else g) > _CLEAR_OF_GOALS for g in goals):
            return x, y, heading
