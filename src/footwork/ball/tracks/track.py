"""A ball's track: times and positions that have been checked."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from footwork.ball.model.state import Array
from footwork.errors import FootworkError

FARTHEST = 1e6  # m from the origin
LATEST = 1e11  # s; leaves room for Unix time


class BallError(FootworkError, ValueError):
    """A track, an observation or a question that cannot be used."""


class Track(NamedTuple):
    """Rising times in s, shape (n,), and positions in m, shape (n, 2) or (n, 3)."""

    times: Array
    positions: Array

    @classmethod
    def from_observations(cls, observations: Iterable[tuple[float, Array]]) -> "Track":
        """Return the track of some pairs of a time and a position."""
        return cls(*map(np.array, zip(*observations, strict=True)))

    def split(self, seen: float) -> tuple["Track", "Track"]:
        """Return the first `seen` seconds, and the rest."""
        count = np.searchsorted(self.times, self.times[0] + seen + 1e-6)
        return (
            Track(self.times[:count], self.positions[:count]),
            Track(self.times[count:], self.positions[count:]),
        )

    def planar(self) -> "Track":
        """Return the track without its heights."""
        return Track(self.times, self.positions[:, :2])


Roll = tuple[ArrayLike, ArrayLike]


def as_track(roll: Roll, name: str, fewest: int = 1) -> Track:
    """Check a pair of times and positions, and call it `name` in any error."""
    try:
        times, positions = (np.array(part, dtype=float, order="C") for part in roll)
    except (TypeError, ValueError):
        raise BallError(f"{name}: give a pair of arrays of numbers, (times, positions).") from None
    if times.ndim != 1 or positions.shape not in ((len(times), 2), (len(times), 3)):
        raise BallError(
            f"{name}: times and positions have shapes {times.shape} and {positions.shape}. "
            "They need (n,) and (n, 2), or (n, 3) with heights."
        )
    if len(times) < fewest:
        raise BallError(f"{name}: too few points ({len(times)}). At least {fewest} are needed.")
    usable = (np.abs(times) < LATEST) & (np.abs(positions) < FARTHEST).all(axis=1)
    if not usable.all():
        raise BallError(
            f"{name}: point {usable.argmin() + 1} is NaN, infinite or out of range. Leave it out."
        )
    if (stalled := np.diff(times) <= 0).any():
        raise BallError(
            f"{name}: time goes backwards or repeats at point {stalled.argmax() + 2}. "
            "Times must rise."
        )
    return Track(times, positions)
