"""Allowing for the server's ground, which bends a ball towards the field's diagonals."""

import math

import numpy as np

from footwork.ball.league import league_roll

_LAUNCHES = np.radians([0, 3, 8, 15, 25, 35, 45])  # from an axis to a diagonal


class Curl:
    """How a kick of some speed bends within some distance, from rolls in the server's world."""

    def __init__(self, speed: float, distance: float = math.inf) -> None:
        paths = [league_roll(speed, launch).positions[:, :2] @ (1, 1j) for launch in _LAUNCHES]
        ends = np.array([path[abs(path) <= distance][-1] for path in paths])
        self._bearings, self._stretches = np.angle(ends), abs(ends / ends[0])

    def launch(self, way: np.ndarray) -> np.ndarray:
        """Return the direction of the kick that sends a ball along a way, given as x + iy."""
        off_axis = _off_axis(way)
        wanted = np.sign(off_axis) * np.interp(abs(off_axis), self._bearings, _LAUNCHES)
        return np.angle(way) - off_axis + wanted

    def length(self, way: complex) -> float:
        """Return how far the kick that stops at the end of a way would roll along an axis."""
        return abs(way) / float(np.interp(abs(_off_axis(way)), self._bearings, self._stretches))


def _off_axis(way: np.ndarray | complex) -> np.ndarray:
    return (np.angle(way) + math.pi / 4) % (math.pi / 2) - math.pi / 4
