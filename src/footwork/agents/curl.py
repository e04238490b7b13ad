"""Allowing for the server's ground, which bends a ball towards the field's diagonals."""

import cmath
import math
from functools import cache

import numpy as np

from footwork.ball.league import league_roll

_ANGLES = np.radians([0, 3, 8, 16, 28, 45])  # of launches, from an axis to a diagonal
_SPEEDS = np.array([1.0, 2.0, 3.0, 4.0, 5.5, 7.0, 9.0, 11.0])
_SHOT_SPEED, _SHOT_RANGE = 12.0, 8.0  # m/s, and the metres over which its bend is allowed for


class Curl:
    """How the league's ball rolls, from launches in the server's own world."""

    def __init__(self) -> None:
        self._stops = np.array(
            [[_path(speed, angle)[-1] for angle in _ANGLES] for speed in _SPEEDS]
        )
        shots = [_path(_SHOT_SPEED, angle) for angle in _ANGLES]
        self._shot_bearings = np.angle([path[abs(path) <= _SHOT_RANGE][-1] for path in shots])
        self._bearings, self._lengths = np.angle(self._stops), abs(self._stops)

    def shot(self, way: complex) -> float:
        """Return the direction of a hard kick that sends a ball along a way, given as x + iy."""
        off_axis = _off_axis(way)
        launch = np.interp(abs(off_axis), self._shot_bearings, _ANGLES)
        return cmath.phase(way) - off_axis + math.copysign(launch, off_axis)

    def stopping(self, way: complex) -> tuple[float, float] | None:
        """Return the direction and speed that stop a ball at a way's end, if that is in range."""
        off_axis = _off_axis(way)
        lengths = [
            np.interp(abs(off_axis), *row)
            for row in zip(self._bearings, self._lengths, strict=True)
        ]
        if abs(way) > lengths[-1]:
            return None
        angles = [np.interp(abs(off_axis), bearings, _ANGLES) for bearings in self._bearings]
        launch, speed = np.interp(abs(way), lengths, angles), np.interp(abs(way), lengths, _SPEEDS)
        return cmath.phase(way) - off_axis + math.copysign(launch, off_axis), float(speed)

    def length(self, speed: float) -> float:
        """Return how far a ball of some speed rolls along an axis."""
        return float(np.interp(speed, _SPEEDS, self._lengths[:, 0]))


@cache
def league_curl() -> Curl:
    """Return the one table of a process."""
    return Curl()


def _path(speed: float, angle: float) -> np.ndarray:
    return league_roll(speed, angle).positions[:, :2] @ (1, 1j)


def _off_axis(way: complex) -> float:
    return math.remainder(cmath.phase(way), math.pi / 2)
