"""Judging an attempt from the ball's true path."""

from dataclasses import dataclass

import numpy as np

from footwork.agents.pitch import GOAL_HALF_WIDTH, GOAL_HEIGHT, HALF_LENGTH, POST_RADIUS
from footwork.challenge.attempt import FORESEEN, FRAME, MARK, Attempt
from footwork.robot.robot import Robot
from footwork.sim.trial import BALL_RADIUS
from footwork.tasks.measures import FALLEN

MOVING = 0.2  # m/s
HORIZON = 1.0  # seconds before the ball crosses, at which the prediction of that is judged

_STRUCK = 2.0  # m/s gained within two frames
_BUMPED = 0.04  # metres off the path of an untouched ball
_LATEST_CONTACT = 0.15  # seconds after the time that a swing was meant for


@dataclass(frozen=True)
class Verdict:
    """How one pass ended. A figure that does not apply is None.

    Attributes:
        miss: Why it was no goal.
        seconds: From the pass to the goal.
        contact_speed: The ball's, just before it was last struck, in m/s.
        shot_speed: The ball's, just after that.
        prediction_error: Metres between the ball's crossing and the prediction a second earlier.
        first_time: Whether it was a goal from the robot's only touch, with the ball still moving.
    """

    goal: bool
    miss: str | None
    seconds: float | None
    contact_speed: float | None
    shot_speed: float | None
    prediction_error: float | None
    fell: bool
    first_time: bool

    @property
    def moving_goal(self) -> bool:
        """Whether it was a goal from a ball that still moved."""
        return self.goal and (self.contact_speed or 0.0) >= MOVING


def judge(attempt: Attempt, robot: Robot, *, solid_posts: bool) -> Verdict:
    """Return the verdict. Where the posts are not solid, a ball that would touch one is a miss."""
    times, ball = attempt.times, attempt.ball
    speeds = np.linalg.norm(np.diff(ball, axis=0), axis=1) / FRAME  # from each frame to the next
    gains = (speeds[2:] - speeds[:-2] > _STRUCK) & (times[:-3] > 0)
    strikes = np.flatnonzero(gains & ~np.roll(gains, 1))  # the last whole frames before contact
    contact = shot = seconds = None
    if len(strikes):
        last = strikes[-1]
        contact, shot = float(speeds[last]), float(speeds[last : last + 5].max())
    fell = bool(attempt.readings[:, 2].min() < FALLEN * robot.lengths["height"])
    miss: str | None = "too slow" if speeds[-1] > MOVING else "too short"
    if ball[-1, 0] > (line := HALF_LENGTH + BALL_RADIUS):
        when, y, z = (np.interp(line, ball[-2:, 0], a[-2:]) for a in (times, *ball.T[1:]))
        margin = 0.0 if solid_posts else POST_RADIUS + BALL_RADIUS
        miss = "wide" if abs(y) > GOAL_HALF_WIDTH - margin else None
        miss = miss or ("too high" if z > GOAL_HEIGHT - margin else None)
        seconds = None if miss else float(when)
    elif ball[:, 0].max() > HALF_LENGTH - 4 * BALL_RADIUS > ball[-1, 0]:
        miss = "hit the frame"
    if miss:
        miss = _fault_before_the_shot(attempt, times[strikes], fell) or miss
    is_one_touch = len(strikes) == 1 and not _was_bumped(attempt, times[strikes[0]])
    first_time = miss is None and is_one_touch and (contact or 0.0) >= MOVING
    error = _prediction_error(attempt)
    return Verdict(miss is None, miss, seconds, contact, shot, error, fell, first_time)


def _fault_before_the_shot(attempt: Attempt, strikes: np.ndarray, fell: bool) -> str | None:
    swings = list(strikes) if attempt.swings is None else attempt.swings
    if fell and not len(strikes):
        return "fell"
    if _was_bumped(attempt, min([*strikes, *swings, np.inf])):
        return "bumped the ball"
    if not swings:
        return "never kicked"
    if not len(strikes) or strikes[0] > swings[0] + _LATEST_CONTACT:
        return "missed the ball"
    return None


def _touched_at(attempt: Attempt) -> float:
    """Return when the ball is first off the path of an untouched one."""
    path = attempt.ball[:, :2] @ (1, 1j) - MARK
    is_off = abs(path - attempt.given.untouched(attempt.times)) > _BUMPED
    return float(attempt.times[is_off.argmax()]) if is_off.any() else np.inf


def _was_bumped(attempt: Attempt, kicked_at: float) -> bool:
    return _touched_at(attempt) < kicked_at - _LATEST_CONTACT


def _prediction_error(attempt: Attempt) -> float | None:
    untouched_until = _touched_at(attempt) - _LATEST_CONTACT
    frame = attempt.times.searchsorted(min(attempt.given.crossing_time - HORIZON, untouched_until))
    if frame == len(attempt.times):
        return None
    predicted = np.interp(HORIZON, FORESEEN, attempt.foreseen[frame])
    error = abs(predicted - MARK - attempt.given.untouched(attempt.times[frame] + HORIZON))
    return float(error) if np.isfinite(error) else None
