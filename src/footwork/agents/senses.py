"""What an agent knows of the ball and of other robots, and where it looks next."""

from typing import NamedTuple

import numpy as np

from footwork.agents.eyes import Eyes
from footwork.agents.tracking import Tracker
from footwork.ball import BallPredictor
from footwork.protocol import Observation
from footwork.robot.robot import Robot

_REMEMBERED = 2.0  # seconds for which a robot that is out of sight is taken to stay where it was
_OWN_REACH = 0.45  # metres; the server shows a robot its own feet too
_LOOKING_AHEAD = 0.06  # seconds by which the neck lags


class Other(NamedTuple):
    """Another robot: where on the field it was last seen, and when."""

    position: complex
    time: float


class Senses:
    """Turns sightings into places on the field.

    Attributes:
        others: The robots seen lately, by team and number.
    """

    def __init__(self, robot: Robot, predictor: BallPredictor) -> None:
        self.eyes, self.ball = Eyes(robot), Tracker(predictor)
        self.others: dict[tuple[str, int], Other] = {}
        self._told: complex | None = None
        self._last_told = Other(0j, 0.0)

    def tell_ball(self, position: complex) -> None:
        """Take the team's own estimate in place of the next observation's sighting."""
        self._told = position

    def update(self, seen: Observation, reading: np.ndarray, now: float, was_placed: bool) -> None:
        """Take in one cycle."""
        if was_placed:
            self.ball.forget(now)
            self.ball.placed, self.others = now, {}
        self.ball.update(now, self._sighting(seen, reading, now))
        if seen.robots:
            here = complex(*seen.position[:2])
            for team, number, sighting in seen.robots:
                place = self.eyes.locate(reading, sighting)
                if abs(place - here) > _OWN_REACH:
                    self.others[team, number] = Other(place, now)
        self.others = {
            k: other for k, other in self.others.items() if now - other.time < _REMEMBERED
        }

    def neck_angles(self, reading: np.ndarray, now: float) -> list[float]:
        """Return the angles that follow the ball, or search for it."""
        if self.ball.last is None:
            return self.eyes.sweep(now - self.ball.since)
        return self.eyes.towards(reading, self.ball.position + _LOOKING_AHEAD * self.ball.velocity)

    def _sighting(self, seen: Observation, reading: np.ndarray, now: float) -> complex | None:
        told, self._told = self._told, None
        if told is None:
            return seen.ball and self.eyes.locate(reading, seen.ball)
        # A team repeats its estimate between two sightings, and that must not pass for a stop.
        if told == self._last_told.position and 0 < now - self._last_told.time < 0.05:
            return None
        self._last_told = Other(told, now)
        return told
