"""An agent that meets a rolling ball and kicks it first time."""

import cmath

import numpy as np

from footwork.agents.body import Order
from footwork.agents.footballer import Footballer
from footwork.agents.kit import strike_of
from footwork.agents.striking import LANDED, Timing
from footwork.ball import BallPredictor
from footwork.errors import FootworkError
from footwork.motion.motion import Motion

_AT_FEET = 1.5  # metres; no one else is about to pass a ball that lies as near as this
_DELIVERED = 2.0  # metres; a ball that will stop as near as this to the target is left alone
_SOON, _JUDGING = np.linspace(0, 5, 26), 0.4  # seconds ahead, and those in which a pass is judged
_GENTLE, _STANDING = 1.25, 0.15  # m/s
_SETTLED = 1.5  # seconds after a placement
_ROLLED_OUT = 6.0  # seconds


class Striker(Footballer):
    """Runs to meet the ball and shoots. It fetches a ball that has stopped.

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
        super().__init__(robot, team, predictor=predictor, motion=motion)
        self.target, self.patience, self._only_strikes = target, patience, self.keeps_striking
        if target is not None and motion is None:
            self.strike = None
            if own := strike_of(robot, "strike-pass"):
                self._take_kick(own, robot)

    def decide(self) -> Order:
        """Return the order to wait, or to kick the ball."""
        aim = self.goal if self.target is None else complex(*self.target)
        self.keeps_striking = self._only_strikes or self._is_passed_to_gently()
        timing = None
        if self.strike and self.keeps_striking:
            timing = Timing(self.skills, self.strike, aim, self.target is not None)
            if swing := timing.swing(self.order):
                return swing
        if self.ball.last is None or self._expects_a_pass():
            return self.wait()
        spot, rest = self.skills.meeting_spot(), self.ball.path(self.now + _ROLLED_OUT)
        is_delivered = self.target is not None and abs(rest - aim) < _DELIVERED
        if is_delivered or not self.skills.field.holds(spot):
            return self.wait()
        if timing:
            return timing.kick(self.order)
        length = 0.0 if self.target is None else abs(aim - spot)
        return Order(spot, cmath.phase(aim - spot), foot=1, length=length)

    def _is_passed_to_gently(self) -> bool:
        """Return whether to stay ready for a `strike`, the surer kick at a slow ball that comes."""
        ball, body = self.ball, self.body
        if self.strike is None:
            return False
        if not self.keeps_striking:  # it can begin only from standing, as after a placement
            is_standing = abs(body.velocity) < _STANDING and not self.order.foot
            return is_standing and self.now - ball.placed < _SETTLED
        if self.order.time > self.now - LANDED or ball.last is None or self._expects_a_pass():
            return body.player is not None
        path, doubt = ball.path(self.now + _SOON), max(1 - (self.now - ball.since) / _JUDGING, 0)
        ways, speeds = abs(path[1:] - body.position), abs(np.diff(path)) / np.diff(_SOON)
        is_gentle = speeds[ways.argmin()] < _GENTLE + doubt
        return bool(ball.is_rolling and is_gentle and ways.min() < _AT_FEET + 2 * doubt)

    def _expects_a_pass(self) -> bool:
        ball = self.ball
        if ball.rest is None:
            return not ball.is_rolling
        is_far = abs(ball.rest - self.body.position) > _AT_FEET
        return is_far and self.now - ball.placed < self.patience
