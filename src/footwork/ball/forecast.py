"""A player's questions about the rest of a ball's path, answered with their uncertainty."""

from dataclasses import dataclass, replace
from functools import cached_property
from math import log, sqrt
from statistics import NormalDist

import numpy as np
from numpy.typing import ArrayLike

from footwork.ball.estimation.sensitivity import advance_all
from footwork.ball.interface import checked_times
from footwork.ball.model import state as s
from footwork.ball.model.dynamics import trace
from footwork.ball.model.state import GRAVITY, Array
from footwork.ball.model.surface import Surface
from footwork.ball.tracks.track import FARTHEST, BallError

POSTERIOR_PERTURBATION = 0.05  # standard deviations
_GRID = np.arange(0, 60, 0.04)  # s from now
_BOUNCE_DEVIATION = 0.012  # of a bounce's change in vertical speed, added along each ground axis
_NEARLY_STOPPED = 0.15  # m/s; the speed's uncertainty here gives that of the stop time


@dataclass(frozen=True)
class Event:
    """When and where something happens to the ball, in s, m and m/s.

    Attributes:
        covariance: Of the position.
        probability: That it happens at all.
    """

    time: float
    time_deviation: float
    position: Array
    covariance: Array
    velocity: Array
    velocity_covariance: Array
    probability: float = 1.0

    def region(self, level: float = 0.9) -> Array:
        """Return as rows the half-axes, longer first, of the ellipse with that probability."""
        if not 0 < level < 1:
            raise BallError(f"A region's level lies between 0 and 1, unlike {level}.")
        variances, directions = np.linalg.eigh(self.covariance[:2, :2])
        return (directions * np.sqrt(-2 * log(1 - level) * variances.clip(1e-18))).T[::-1]

    def contains(self, point: ArrayLike, level: float = 0.9) -> bool:
        """Return whether a point on the ground lies in that ellipse."""
        offset = _point(point, "point") - self.position[:2]
        return bool(np.linalg.norm(np.linalg.solve(self.region(level).T, offset)) <= 1)


class Forecast:
    """The path from now on, if nothing touches the ball. `Predictor.forecast` makes one."""

    def __init__(
        self, now: float, ensembles: list[tuple[float, Array]], axes: int, surface: Surface
    ):
        self.now, self._ensembles, self._axes, self._surface = now, ensembles, axes, surface
        self._weights = np.array([weight for weight, _ in ensembles])

    def at(self, time: float) -> Event:
        """Return the ball's position and velocity at a time, now or later."""
        ahead = float(checked_times(time)) - self.now
        if ahead < -1e-9:
            raise BallError(f"A forecast begins at {self.now} s, so it cannot tell of {time} s.")
        mean, covariance = self._moments(max(ahead, 0.0))
        place, pace = slice(self._axes), slice(3, 3 + self._axes)
        return Event(
            time, 0.0, mean[place], covariance[place, place], mean[pace], covariance[pace, pace]
        )

    def stop(self) -> Event:
        """Return where and when the ball comes to rest."""
        moving = self._paths[:, :, 3:].any(axis=2).sum(axis=1)
        time = self.now + float(self._weights @ (moving - 0.5).clip(0)) * _GRID[1]
        speeds, deviation = np.hypot(*self._path[:, 3:5].T), 0.0
        if speeds[0] and len(speeds) > 1:
            node = min(max(int((speeds > _NEARLY_STOPPED).sum()) - 1, 0), len(speeds) - 2)
            mean, covariance = self._moments(_GRID[node])
            along = mean[3:5] / max(speeds[node], 1e-12)
            braking = max((speeds[node] - speeds[node + 1]) / _GRID[1], 0.01)
            deviation = sqrt(along @ covariance[3:5, 3:5] @ along) / braking
        rest = self.at(self.now + _GRID[len(speeds) - 1])
        return replace(rest, time=time, time_deviation=deviation)

    def crossing(self, start: ArrayLike, end: ArrayLike) -> Event | None:
        """Return the first crossing of the endless line through two points, or None.

        If the ball is expected to stop short, but has one chance in a hundred or more of
        crossing, the answer is its nearest approach, with that probability.
        """
        start, end = _point(start, "line's start"), _point(end, "line's end")
        if not (length := np.linalg.norm(end - start)):
            raise BallError("A line needs two different points.")
        normal = np.array([start[1] - end[1], end[0] - start[0]]) / length
        normal *= -1 if (self._path[0, :2] - start) @ normal > 0 else 1
        beyond = (self._path[:, :2] - start) @ normal
        farthest = self.at(self.now + _GRID[beyond.argmax()])
        deviation = sqrt(normal @ farthest.covariance[:2, :2] @ normal)
        probability = NormalDist().cdf(beyond.max() / max(deviation, 1e-12))
        if beyond.max() < 0:
            if probability < 0.01:
                return None
            stop = self.stop()
            return replace(farthest, time_deviation=stop.time_deviation, probability=probability)
        event = _at_boundary(self.at(self._first_zero(beyond)), normal)
        return replace(event, probability=probability)

    def intercept(
        self, robot: ArrayLike, speed: float, reach: float = 0.0, delay: float = 0.0
    ) -> Event:
        """Return the earliest point of the ball's path that a robot can get to.

        Args:
            robot: Where it stands now.
            speed: How fast it walks in a straight line, in m/s.
            reach: How near it must come, in m.
            delay: How long it takes to set off, in s.
        """
        robot = _point(robot, "robot's position")
        if not (1e-3 <= speed < FARTHEST and 0 <= reach < FARTHEST and 0 <= delay < FARTHEST):
            raise BallError("A robot needs a positive speed, and a reach and delay of 0 or more.")
        walked = speed * (_GRID[: len(self._path)] - delay).clip(0)
        spare = reach + walked - np.hypot(*(self._path[:, :2] - robot).T)
        if spare[0] >= 0:
            return self.at(self.now)
        if spare.max() >= 0:
            time = self._first_zero(spare)
        else:  # the ball waits
            time = self.now + delay + float(walked[-1] - spare[-1]) / speed
        event = self.at(time)
        towards = robot - event.position[:2]
        towards /= max(float(np.linalg.norm(towards)), 1e-12)
        return _at_boundary(event, towards, speed * (time > self.now + delay))

    def landing(self) -> Event | None:
        """Return where and when the ball next comes down, or None if it is on the ground."""
        rise = self._path[:, s.VZ]
        radius = sum(weight * ensemble[0, s.RADIUS] for weight, ensemble in self._ensembles)
        heights = self._path[:, s.HEIGHT] - radius
        falling = (rise[:-1] < -0.1) & (heights[:-1] > 0)
        lands = falling & ((heights[1:] <= 0) | (rise[1:] > rise[:-1]))
        if not lands.any():
            return None
        node = lands.argmax()
        fall = (rise[node] + sqrt(rise[node] ** 2 + 2 * GRAVITY * heights[node])) / GRAVITY
        # Uncertainty is taken a little before the bounce, which would mix rising and falling paths.
        time = self.now + _GRID[node] + fall
        early = _at_boundary(self.at(max(time - 0.02, self.now)), np.array([0.0, 0.0, 1.0]))
        position = early.position + early.velocity * (time - early.time)
        position[2] = radius
        return replace(early, time=time, position=position)

    @cached_property
    def _paths(self) -> Array:
        """Each hypothesis's path on the grid, until all have stopped."""
        paths = np.array([trace(ensemble[0], 0.0, _GRID) for _, ensemble in self._ensembles])
        return paths[:, : paths[:, :, 3:].any(axis=(0, 2)).sum() + 1]

    @cached_property
    def _path(self) -> Array:
        return np.tensordot(self._weights, self._paths, 1)

    def _first_zero(self, values: Array) -> float:
        """Return the time at which values on the grid first rise to zero."""
        node = int((values >= 0).argmax())
        pair = slice(max(node - 1, 0), node + 1)
        return self.now + float(np.interp(0, values[pair], _GRID[pair]))

    def _moments(self, ahead: float) -> tuple[Array, Array]:
        """Return the mean and covariance of position and velocity, `ahead` seconds from now."""
        centres, covariance = [], np.zeros((6, 6))
        for weight, ensemble in self._ensembles:
            members = ensemble.copy()
            advance_all(members, ahead)
            members[:, s.HEIGHT] += members[:, s.RADIUS]
            slopes = (members[1:, :6] - members[0, :6]) / POSTERIOR_PERTURBATION
            covariance += weight * slopes.T @ slopes
            centres.append(members[0, :6])
        mean = self._weights @ centres
        covariance += (centres - mean).T * self._weights @ (centres - mean)
        # A bump to the velocity carries the ball off its path for as long as it goes on moving.
        times = _GRID[: min(len(self._path), _GRID.searchsorted(ahead))]
        path = self._path[: len(times)]
        bounces = np.diff(path[:, s.VZ], prepend=path[:1, s.VZ]).clip(0)
        bumps = self._surface.wander**2 * _GRID[1] * (path[:, 3:5] ** 2).sum(axis=1)
        bumps += (_BOUNCE_DEVIATION * bounces) ** 2
        end = _GRID[len(self._path) - 1]
        covariance[[0, 1], [0, 1]] += bumps @ (min(ahead, end) - times) ** 2
        covariance[[3, 4], [3, 4]] += bumps.sum() * (ahead < end)
        return mean, covariance * self._surface.caution**2


def _at_boundary(event: Event, normal: Array, closing: float = 0.0) -> Event:
    """Turn the uncertainty at a fixed time into that on meeting a boundary, which may approach."""
    normal = np.pad(normal, (0, len(event.position) - len(normal)))
    rate = float(normal @ event.velocity) + closing
    if abs(rate) < 1e-9:
        return event
    slide = np.eye(len(normal)) - np.outer(event.velocity, normal) / rate
    deviation = sqrt(normal @ event.covariance @ normal) / abs(rate)
    return replace(event, time_deviation=deviation, covariance=slide @ event.covariance @ slide.T)


def _point(point: ArrayLike, name: str) -> Array:
    try:
        x, y, *_ = np.array(point, dtype=float).ravel()
    except (TypeError, ValueError):
        x = y = np.nan
    if not abs(x) + abs(y) < FARTHEST:
        raise BallError(f"The {name} must be finite numbers (x, y), not {point!r}.")
    return np.array([x, y])
