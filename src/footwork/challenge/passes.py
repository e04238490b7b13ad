"""The passes of the challenge, and the launches that make them on the server's ground."""

import cmath
import math
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from scipy.optimize import least_squares

from footwork.ball.league import league_roll

DISTANCES = (3.0, 5.0)  # metres from the robot to the ball
BEARINGS = (math.radians(40), math.radians(90))  # to either side
CROSSINGS = (0.3, 1.2)  # metres in front of the robot
SPEEDS, FAST_SPEEDS = (0.3, 1.0), (1.0, 2.5)  # m/s as it crosses


@dataclass(frozen=True)
class Pass:
    """A ball that, left alone, crosses in front of a robot at the origin that faces along +x.

    Attributes:
        start: Where the ball lies, as x + iy.
        crossing: Metres in front of the robot.
        speed: As it crosses, in m/s.
    """

    start: complex
    crossing: float
    speed: float

    @classmethod
    def draw(cls, random: np.random.Generator, fast: bool = False) -> "Pass":
        """Return a pass drawn evenly from the challenge's ranges."""
        bearing = random.choice([-1, 1]) * random.uniform(*BEARINGS)
        start = cmath.rect(random.uniform(*DISTANCES), bearing)
        speeds = FAST_SPEEDS if fast else SPEEDS
        return cls(start, random.uniform(*CROSSINGS), random.uniform(*speeds))

    @cached_property
    def launch(self) -> complex:
        """The velocity to give the ball, without spin. The ground bends its path."""
        way = self.crossing - self.start

        def miss(launch: np.ndarray) -> tuple[float, float]:
            _, path, speeds = _roll(complex(*launch))
            error = np.interp(-self.speed, -speeds, path[1:] / 2 + path[:-1] / 2) - way
            return error.real, error.imag

        guess = way / abs(way) * math.sqrt(self.speed**2 + abs(way)) / 0.7
        fit = least_squares(miss, [guess.real, guess.imag], diff_step=1e-3, xtol=1e-3, gtol=1e-3)
        return complex(*fit.x)

    @cached_property
    def _free_roll(self) -> tuple[np.ndarray, np.ndarray]:
        times, path, _ = _roll(self.launch)
        return times, self.start + path

    @property
    def crossing_time(self) -> float:
        """Seconds from the launch until it crosses."""
        times, path = self._free_roll
        return float(np.interp(0, -np.sign(self.start.imag) * path.imag, times))

    def untouched(self, times: np.ndarray | float) -> np.ndarray:
        """Return where the ball is, some seconds after the launch, if nothing touches it."""
        return np.asarray(np.interp(times, *self._free_roll))


def _roll(launch: complex) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    times, positions = league_roll(*cmath.polar(launch))
    path = positions[:, :2] @ (1, 1j)
    return times, path, abs(np.diff(path)) / np.diff(times)
