"""Playing a `strike`: a designed kick, which must be told where and when the ball will be."""

import cmath
import math
from dataclasses import dataclass
from typing import Any

import numpy as np

from footwork.agents.body import Order
from footwork.agents.orders import Play
from footwork.agents.player import Player
from footwork.agents.skills import Skills
from footwork.motion.motion import Motion

INPUTS = ("spot_x", "spot_y", "facing", "foot", "due", "drift", "length")

_CHOICES = np.arange(0.8, 6.0, 0.12)  # seconds from now at which the ball might be met
_INSTANT = 0.04  # seconds over which a velocity is taken
_EASY_SPEEDS = (0.42, 0.7)  # m/s; a slower ball is about to stop, and a faster one is hard to hit
_FASTEST = 1.3  # m/s
_SPARE = 0.4  # seconds in hand that are worth having
_UNDER_WAY = 0.5  # seconds saved by being on the way already
# Seconds before a kick at which its time is fixed, so that the steps can fall in with it, and at
# which the foot leaves the ground; then seconds after it until the robot has landed.
_FIXED, _SWINGING, LANDED = 1.1, 0.3, 0.5
_REACH = 0.14  # metres by which the foot can make up for the stance
_NEAR = 2.2  # metres from the ball, within which the robot faces the way of the shot
_BERTH = 0.7  # metres at which it walks round the ball
_BEHIND = 2.2  # radians from the shot, seen from the ball, beyond which the way to it is clear


def is_strike(motion: Motion) -> bool:
    """Return whether a motion has the inputs of the design `strike`."""
    return tuple(given.name for given in motion.equations.inputs) == INPUTS


def seconds_to_arrive(way: np.ndarray | float, turn: np.ndarray | float) -> np.ndarray:
    """Return the time that a `strike` is tuned to walk some metres, turn some radians and kick."""
    return 0.8 + 1.15 * np.asarray(way) + 0.4 * np.abs(turn)


@dataclass
class Strike:
    """The order for `Skills` to play a `strike`, whose places count from where it started."""

    motion: Motion
    player: Player
    order: Order
    done: bool = False

    def play(self, skills: Skills) -> Play:
        order, body, value = self.order, skills.body, self.player.value
        here, heading, origin = body.position, body.heading, 0j
        if body.player is self.player:
            here, origin = (
                complex(value("field_x"), value("field_y")),
                complex(value("x"), value("y")),
            )
            heading = value("field_yaw") - value("yaw")
        spot = origin + (order.spot - here) * cmath.exp(-1j * heading)
        drift = (order.velocity * cmath.exp(-1j * order.facing)).imag
        facing, due = math.remainder(order.facing - heading, math.tau), order.time - skills.now
        inputs = spot.real, spot.imag, facing, order.foot, due, drift, order.length
        return self.motion, dict(zip(INPUTS, inputs, strict=True))


class Timing:
    """Chooses where and when a `strike` meets the ball, to shoot or pass at some aim."""

    def __init__(self, skills: Skills, strike: Strike, aim: complex, is_pass: bool) -> None:
        self._skills, self._aim, self._is_pass = skills, aim, is_pass
        self._stance = complex(strike.player.value("ball_ahead"), strike.player.value("ball_aside"))

    def swing(self, order: Order) -> Order | None:
        """Return the order for a kick whose foot has left the ground, until it has landed."""
        due = order.time - self._skills.now
        if not (order.time and -LANDED < due < _SWINGING):
            return None
        return self._at(order.time, order.foot) if due > 0.1 and self._skills.ball.last else order

    def kick(self, order: Order) -> Order:
        """Return the kick that follows on from the last order, or a step on the way round to it."""
        body, due = self._skills.body, order.time - self._skills.now
        if order.time and 0 < due < _FIXED:
            order = self._at(order.time, order.foot)
            stand = self._stand(order.spot, cmath.rect(1, order.facing), order.foot)
            if abs(stand - body.position) < _REACH + due - _SWINGING:
                return order
        order = self._best_kick(order)
        from_ball = (body.position - order.spot) * cmath.exp(-1j * order.facing)
        distance, bearing = cmath.polar(from_ball)
        if distance < _NEAR and (abs(order.velocity) > 0.1 or abs(bearing) > _BEHIND):
            return order
        tangent = math.acos(_BERTH / max(distance, _BERTH))
        bearing = math.copysign(min(abs(bearing) + max(tangent, 0.8), math.pi), bearing)
        stop = order.spot + cmath.rect(_BERTH, bearing + order.facing)
        return Order(stop, cmath.phase(order.spot - body.position))

    def _best_kick(self, order: Order) -> Order:
        """Return a kick that leaves time to get there, while the ball is slow but not stopping."""
        body, now = self._skills.body, self._skills.now
        goes_on = order.time - now >= _FIXED
        times = np.append(now + _CHOICES, [order.time] * goes_on)
        before, spots = self._skills.ball.path([times - _INSTANT, times])
        velocities, aims = (spots - before) / _INSTANT, np.exp(1j * np.angle(self._aim - spots))
        # A rolling ball is met with the foot that it comes to first, a still one with the nearer.
        drifts, aside = (velocities / aims).imag, ((spots - body.position) / aims).imag
        feet = np.where(np.where(abs(drifts) > 0.05, -drifts, aside + 0.1 * order.foot) > 0, 1, -1)
        ways, speeds = abs(self._stand(spots, aims, feet) - body.position), abs(velocities)
        turns = np.angle(aims * cmath.exp(-1j * body.heading))
        spare = times - now - seconds_to_arrive(ways, turns)
        spare[-1] += _UNDER_WAY * goes_on
        costs = (
            3 * (_EASY_SPEEDS[0] - speeds).clip(0)
            + (speeds - _EASY_SPEEDS[1]).clip(0)
            + 10 * (speeds - _FASTEST).clip(0)
            + 0.5 * (_SPARE - spare).clip(0)
            + 5 * (-_UNDER_WAY / 2 - spare).clip(0)
            + 0.3 * ways
            + 0.1 * (times - now)
        )
        costs[-1] -= 0.05 * goes_on
        best = costs.argmin()
        return self._at(float(times[best]), int(feet[best]))

    def _at(self, time: float, foot: int) -> Order:
        """Return the order for a kick at a given time, by the latest prediction."""
        before, spot = map(complex, self._skills.ball.path([time - _INSTANT, time]))
        curl, way = self._skills.curl, self._aim - spot
        facing, speed = (self._is_pass and curl.stopping(way)) or (curl.shot(way), 0.0)
        length = curl.length(speed) if speed else 0.0
        return Order(spot, facing, foot, time, (spot - before) / _INSTANT, length)

    def _stand(self, spot: Any, aim: Any, foot: Any) -> Any:
        """Return where the torso belongs, for one kick or arrays of them. `aim` has length 1."""
        return spot - aim * (self._stance.real + 1j * foot * self._stance.imag)
