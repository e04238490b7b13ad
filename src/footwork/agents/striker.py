"""An agent that meets a rolling ball and kicks it first time."""

import cmath
import math
from typing import Any

import numpy as np

from footwork.agents.body import Order, seconds_to_arrive, shipped
from footwork.agents.curl import Curl
from footwork.agents.footballer import Footballer
from footwork.agents.pitch import is_on_field
from footwork.ball import BallPredictor
from footwork.errors import FootworkError
from footwork.motion.motion import Motion

_CHOICES = np.arange(0.8, 6.0, 0.12)  # seconds from now at which the ball might be met
_INSTANT = 0.04  # seconds over which a velocity is taken
_EASY_SPEEDS = (0.42, 0.7)  # m/s; a slower ball is about to stop, and a faster one is hard to hit
_FASTEST = 1.3  # m/s
_SPARE = 0.4  # seconds in hand that are worth having
_UNDER_WAY = 0.5  # seconds saved by being on the way already
# Seconds before a kick at which its time is fixed, so that the steps can fall in with it, and at
# which the foot leaves the ground; then seconds after it until the robot has landed.
_FIXED, _SWINGING, _LANDED = 1.1, 0.3, 0.5
_REACH = 0.14  # metres by which the foot can make up for the stance
_NEAR = 2.2  # metres from the ball, within which the robot faces the way of the shot
_BERTH = 0.7  # metres at which it walks round the ball
_BEHIND = 2.2  # radians from the shot, seen from the ball, beyond which the way to it is clear
_AT_FEET = 1.5  # metres; no one else is about to pass a ball that lies as near as this
_SHOT, _PASS_SPEED = (11.0, 8.0), 4.0  # a typical shot's m/s and metres, and a pass's m/s
_DELIVERED = 2.0  # metres; a ball that will stop as near as this to the target is left alone


class Striker(Footballer):
    """Predicts the ball, steps into its path and shoots. It fetches a ball that has stopped.

    Args:
        target: A point (x, y) on the field to pass to, in place of shooting.
        patience: Seconds that it waits for a pass, when it or a distant ball has just been placed.
        predictor, motion: As for `Footballer`.
    """

    def __init__(
        self,
        robot: str = "T1",
        team: str | None = None,
        *,
        target: tuple[float, float] | None = None,
        patience: float = 3.5,
        predictor: BallPredictor | None = None,
        motion: str | Motion | None = None,
    ) -> None:
        if target is not None and not (np.shape(target) == (2,) and np.isfinite(target).all()):
            raise FootworkError(f"a target is a point (x, y) in metres, not {target}.")
        if target is not None:
            motion = motion or shipped(robot, "strike-pass")
        super().__init__(robot, team, predictor=predictor, motion=motion)
        self.target, self.patience = target, patience
        self._curl = Curl(*_SHOT) if target is None else Curl(_PASS_SPEED)

    def decide(self) -> Order:
        """Return the order to wait, to walk round the ball, or to kick it."""
        order, ball, due = self.order, self.ball, self.order.time - self.now
        if order.foot and due < _SWINGING:
            if due > 0.1 and ball.last is not None:
                return self._kick(order.time, order.foot)
            if due > -_LANDED:
                return order
            ball.restart()
            return self.wait()
        if ball.last is None or not is_on_field(ball.last) or self._expects_a_pass():
            return self.wait()
        if (
            self.target is not None
            and abs(ball.path(self.now + _CHOICES[-1]) - self._aim) < _DELIVERED
        ):
            return self.wait()
        if order.foot and due < _FIXED:
            order = self._kick(order.time, order.foot)
            way = abs(self._stance(order.spot, order.facing, order.foot) - self.body.position)
            if way < _REACH + (due - _SWINGING):
                return order
        order = self._best_kick()
        if not is_on_field(order.spot):
            return self.wait()
        from_ball = (self.body.position - order.spot) * cmath.exp(-1j * order.facing)
        is_in_the_way = abs(order.velocity) < 0.1 and abs(cmath.phase(from_ball)) < _BEHIND
        if is_in_the_way or abs(from_ball) > _NEAR:
            return self._go_round(order, from_ball)
        return order

    @property
    def _aim(self) -> complex:
        return self.goal if self.target is None else complex(*self.target)

    def _expects_a_pass(self) -> bool:
        ball = self.ball
        if ball.rest is None:
            return not ball.is_rolling
        is_far = abs(ball.rest - self.body.position) > _AT_FEET
        return is_far and self.now - ball.placed < self.patience

    def _kick(self, time: float, foot: int) -> Order:
        """Return the order for a kick at a given time, by the latest prediction."""
        (spot,), (velocity,), (facing,) = self._foresee(np.array([time]))
        length = 0.0 if self.target is None else self._curl.length(self._aim - spot)
        return Order(complex(spot), float(facing), foot, time, complex(velocity), length)

    def _best_kick(self) -> Order:
        """Return a kick that leaves time to get there, while the ball is slow but not stopping."""
        body, order = self.body, self.order
        goes_on = order.foot != 0 and order.time - self.now >= _FIXED
        times = np.append(self.now + _CHOICES, [order.time] * goes_on)
        spots, velocities, facings = self._foresee(times)
        # A rolling ball is met with the foot that it comes to first, a still one with the nearer.
        back = np.exp(-1j * facings)
        drifts, aside = (velocities * back).imag, ((spots - body.position) * back).imag
        nearer = np.where(aside + 0.1 * order.foot > 0, 1, -1)
        feet = np.where(abs(drifts) > 0.05, -np.sign(drifts), nearer)
        ways, speeds = abs(self._stance(spots, facings, feet) - body.position), abs(velocities)
        turns = np.angle(back * cmath.exp(1j * body.heading))
        spare = times - self.now - seconds_to_arrive(ways, turns)
        spare[-1] += _UNDER_WAY * goes_on
        costs = (
            3 * (_EASY_SPEEDS[0] - speeds).clip(0)
            + (speeds - _EASY_SPEEDS[1]).clip(0)
            + 10 * (speeds - _FASTEST).clip(0)
            + 0.5 * (_SPARE - spare).clip(0)
            + 5 * (-_UNDER_WAY / 2 - spare).clip(0)
            + 0.3 * ways
            + 0.1 * (times - self.now)
        )
        costs[-1] -= 0.05 * goes_on
        best = costs.argmin()
        return self._kick(float(times[best]), int(feet[best]))

    def _foresee(self, times: np.ndarray) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """Return the ball's places and velocities, and the direction of a shot from each."""
        before, spots = self.ball.path([times - _INSTANT, times])
        return spots, (spots - before) / _INSTANT, self._curl.launch(self._aim - spots)

    def _stance(self, spot: Any, facing: Any, foot: Any) -> Any:
        """Return where the torso belongs, for one kick or for arrays of them."""
        return spot - np.exp(1j * facing) * (
            self.body.stance.real + 1j * foot * self.body.stance.imag
        )

    def _go_round(self, kick: Order, from_ball: complex) -> Order:
        """Return the next stop on the way to behind the ball, facing it."""
        distance, bearing = cmath.polar(from_ball)
        tangent = math.acos(_BERTH / max(distance, _BERTH))
        bearing = math.copysign(min(abs(bearing) + max(tangent, 0.8), math.pi), bearing)
        stop = kick.spot + cmath.rect(_BERTH, bearing + kick.facing)
        return Order(stop, cmath.phase(kick.spot - self.body.position))
