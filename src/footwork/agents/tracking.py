"""What an agent believes of the ball: lost, at rest, or on a path that a predictor gives."""

import math
from collections import deque

import numpy as np
from numpy.typing import ArrayLike

from footwork.ball import BallPredictor

_RECENT = 12  # sightings, about half a second
_STILL = 0.025  # metres between the two halves of those sightings, below which the ball rests
_LAUNCHED, _ROLLED = 0.03, 0.15  # metres that show either, beyond the camera's scatter
_SCATTER = 1.5  # a bound on a sighting's error, in mean second differences of the sightings
_FASTEST = 30.0  # m/s; a ball that seems faster has been put there
_MEMORY = 2.0  # seconds without a sighting, after which the ball is lost
_INSTANT = 0.02  # seconds over which a velocity is taken
_AHEAD = np.concatenate(
    [np.arange(0, 2, 0.1), np.arange(2, 8, 0.5)]
)  # seconds, to look for a meeting


class Tracker:
    """Gives a predictor one roll at a time, from its launch, as the paper's methods need.

    Attributes:
        last: Where the ball was last seen, or None if it is lost.
        rest: Where it lies, or None if it moves or is lost.
        position, velocity: The best estimates for the present cycle, unless it is lost.
        since: When it was found, lost or launched, or came to rest.
        placed: When the ball or the robot was last put somewhere; -inf once the ball has rolled.
    """

    def __init__(self, predictor: BallPredictor) -> None:
        self.predictor = predictor
        self._recent: deque[complex] = deque(maxlen=_RECENT)
        self._seen_at, self._roughness = -math.inf, 0.03
        # Load the compiled code now: a server waits only 5 s for an answer.
        predictor.reset()
        for frame in range(60):
            predictor.observe(0.04 * frame, (0.03 * frame, 0.1 * max(frame - 30, 0)))
        predictor.position_at([3.0])
        self.forget(0.0)
        self.placed = 0.0

    def forget(self, now: float) -> None:
        """Take the ball for lost."""
        self.last: complex | None = None
        self.rest: complex | None = None
        self.since, self.position, self.velocity = now, 0j, 0j
        self.restart()

    def restart(self) -> None:
        """Begin a new roll, as after a kick."""
        self._recent.clear()
        self.predictor.reset()

    @property
    def is_rolling(self) -> bool:
        """Whether the ball moves, and the predictor has seen enough of it."""
        return self.last is not None and self.rest is None and self.predictor.ready

    def update(self, now: float, sighting: complex | None) -> None:
        """Take in one cycle, with or without a sighting."""
        self._take(now, sighting)
        if self.last is not None:
            self.position, later = map(complex, self.path([now, now + _INSTANT]))
            self.velocity = (later - self.position) / _INSTANT

    def meeting(self, start: complex, speed: float, now: float) -> complex:
        """Return where a ball that is not lost can first be met, from some place at some speed."""
        if not self.is_rolling:
            return self.position
        spots = self.path(now + _AHEAD)
        spare = speed * _AHEAD - abs(spots - start)
        k = int((spare >= 0).argmax()) if spare[-1] >= 0 else len(spots) - 1
        share = min(-spare[k - 1] / (spare[k] - spare[k - 1] or 1), 1.0) if k else 1.0
        return complex(spots[k - 1] + share * (spots[k] - spots[k - 1]))

    def _take(self, now: float, sighting: complex | None) -> None:
        if sighting is None:
            if self.last is not None and now - self._seen_at > _MEMORY:
                self.forget(now)
            return
        if self.last is None or abs(sighting - self.last) > _FASTEST * (now - self._seen_at):
            self.placed = self.placed if self.last is None else now
            self.forget(now)
            self.rest = sighting
        self.last, self._seen_at = sighting, now
        scatter = self._scatter(sighting)
        if self.rest is not None and abs(sighting - self.rest) > _LAUNCHED + scatter:
            self.rest, self.since = None, now
            self.restart()
        self._recent.append(sighting)
        recent, half = list(self._recent), _RECENT // 2
        if self.rest is not None:
            self.rest += (sighting - self.rest) / len(recent)
        elif (
            len(recent) == _RECENT and abs(sum(recent[half:]) - sum(recent[:half])) < half * _STILL
        ):
            self.rest, self.since = sum(recent[half:]) / half, now
        else:
            self.predictor.observe(now, (sighting.real, sighting.imag))
            if abs(sighting - recent[0]) > _ROLLED + 2 * scatter:
                self.placed = -math.inf

    def _scatter(self, sighting: complex) -> float:
        """Return how far off a sighting can be, having learnt from this one."""
        if len(self._recent) > 1:
            bend = abs(sighting - 2 * self._recent[-1] + self._recent[-2])
            self._roughness += 0.1 * (min(bend, 3 * self._roughness + 0.01) - self._roughness)
        return _SCATTER * self._roughness

    def path(self, times: ArrayLike) -> np.ndarray:
        """Return where a ball that is not lost will be at some times, as complex numbers."""
        if self.is_rolling:
            return self.predictor.position_at(times) @ (1, 1j)
        return np.full(np.shape(times), self.last if self.rest is None else self.rest)
