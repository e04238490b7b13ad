"""How one observation follows the last: in turn, twice, after a gap, or after a placement."""

import math

import numpy as np

from footwork.compiled import compiled
from footwork.motion.reading import GYRO, JOINTS, ORIENTATION, upright_reading
from footwork.protocol import CYCLE

_LONGEST_GAP = 500  # cycles; a server drops an agent that is silent for half of that
_FASTEST = 10.0  # m/s; a torso that seems faster has been put there
_FASTEST_TURN = 40.0  # rad/s, likewise
_LEAP = 0.6  # radians, over all joints, by which angles may miss what their speeds explain
_UPRIGHT = upright_reading(1)


class Continuity:
    """Follows the server's clock, and notices when the robot has been put somewhere.

    Attributes:
        was_placed: Whether the last reading began anew: after a placement or a jump of the clock.
    """

    def __init__(self) -> None:
        self._cycle = 0
        self._reading: np.ndarray | None = None
        self.was_placed = False
        _could_follow(_UPRIGHT, _UPRIGHT, 1)  # loads the compiled code before a server waits for it

    def follow(self, cycle: int, reading: np.ndarray) -> list[np.ndarray]:
        """Return a reading for each cycle since the last: none for a repeat, several for a gap."""
        before, gap = self._reading, cycle - self._cycle
        self._cycle, self._reading = cycle, reading
        self.was_placed = before is not None and not (
            0 <= gap <= _LONGEST_GAP and _could_follow(before, reading, max(gap, 1))
        )
        if before is None or self.was_placed or gap == 1:
            return [reading]
        if gap == 0:
            return [] if np.array_equal(before, reading) else [reading]
        if before[ORIENTATION:GYRO] @ reading[ORIENTATION:GYRO] < 0:  # q and -q are one turn
            before = before.copy()
            before[ORIENTATION:GYRO] *= -1
        return list(np.linspace(before, reading, gap + 1)[1:])


@compiled
def _could_follow(before: np.ndarray, after: np.ndarray, cycles: int) -> bool:
    seconds, was, now = cycles * CYCLE, before[ORIENTATION:GYRO], after[ORIENTATION:GYRO]
    if _length(after[:ORIENTATION] - before[:ORIENTATION]) > _FASTEST * seconds:
        return False
    alike = abs((was * now).sum()) / (_length(was) * _length(now))
    if 2 * math.acos(min(alike, 1.0)) > _FASTEST_TURN * seconds:
        return False
    return cycles > 1 or not _were_zeroed(before, after)


@compiled
def _were_zeroed(before: np.ndarray, after: np.ndarray) -> bool:
    """Return whether the joints seem to come from rest at zero, as after a beam to the spot."""
    speeds = (JOINTS + len(after)) // 2
    origins = after[JOINTS:speeds] - after[speeds:] * (CYCLE / 2)
    leap = origins - before[JOINTS:speeds] - before[speeds:] * (CYCLE / 2)
    return _length(leap) > max(_LEAP, 2 * _length(origins))


@compiled
def _length(vector: np.ndarray) -> float:
    return math.sqrt((vector * vector).sum())
