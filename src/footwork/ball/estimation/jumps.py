"""Notice a ball that was put somewhere else: its track breaks, where a kick only bends it."""

from collections import deque
from dataclasses import dataclass

_SHORTEST_JUMP = 0.08  # m
_JUMP_DEVIATIONS = 7.0  # of the sensor's noise


@dataclass(slots=True)
class Frame:
    """An observation on the ground, with the best fit's log evidence and noise just after it."""

    time: float
    point: complex
    evidence: float
    noise: float


class JumpDetector:
    """Watches the last four frames for a jump between the middle two.

    The ball jumped if the line through the later pair misses both earlier points, and it either
    lies still or has also left the earlier pair's line. No single false detection has that effect.
    A fit is no judge here, because it can take a jump for noise.
    """

    def __init__(self) -> None:
        self._frames: deque[Frame] = deque(maxlen=4)

    def observe(self, frame: Frame) -> Frame | None:
        """Take in a frame. If it is the second after a jump, return the last one before."""
        self._frames.append(frame)
        if len(self._frames) < 4:
            return None
        a, b, c, d = self._frames
        least = max(_SHORTEST_JUMP, _JUMP_DEVIATIONS * b.noise)
        if abs(_miss(c, d, b)) < least or abs(_miss(c, d, a)) < least:
            return None
        lies_still = abs(d.point - c.point) < least / 2
        has_left = abs(_miss(a, b, c)) > least and abs(_miss(a, b, d)) > least
        # At a kick the lines meet between b and c, so they miss those points to the same side.
        is_kick = (_miss(a, b, c) * _miss(c, d, b).conjugate()).real > 0
        return b if lies_still or (has_left and not is_kick) else None


def _miss(first: Frame, second: Frame, other: Frame) -> complex:
    """Return the offset of a frame's point from the steady motion through two others."""
    share = (other.time - first.time) / (second.time - first.time)
    return other.point - first.point - share * (second.point - first.point)
