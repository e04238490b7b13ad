"""Move a ball through time, on the floor or in the air. docs/ball-model.md has the equations."""

from math import ceil

import numpy as np
from numpy.typing import NDArray

from footwork.ball.model import state as s
from footwork.ball.model.flight import step_bounce, step_flight
from footwork.ball.model.pyramid import step_pyramid
from footwork.ball.model.rolling import step_round
from footwork.ball.model.state import Array
from footwork.compiled import compiled

_LONGEST_STEP = 0.0401  # s; one frame at 25 Hz
_BOUNCE_STEP = 0.005  # s
_LONGEST_ROLL = 120.0  # s; bounds the work that a far-off time can ask for
_STIFF_SPEED = 0.4  # m/s of velocity and spin together, below which the pyramid needs short steps

Indices = NDArray[np.intp]


@compiled
def _coast(ball: Array, duration: float) -> None:
    """Move an untouched ball forward in place."""
    left = min(duration, _LONGEST_ROLL)
    while left > 1e-12:
        step, load = left / ceil(left / _LONGEST_STEP), 1.0
        if ball[s.HEIGHT] > 0 or (ball[s.HEIGHT] == 0 and ball[s.VZ] > 0):
            left -= step_flight(ball, step)
            continue
        if ball[s.HEIGHT] != 0 or ball[s.VZ] != 0:
            step = min(step, _BOUNCE_STEP)
            load = step_bounce(ball, step)
        elif ball[s.VX] == ball[s.VY] == ball[s.SPIN_X] == ball[s.SPIN_Y] == 0:
            return
        if ball[s.PYRAMID]:
            motion = abs(ball[s.SPIN_X]) + abs(ball[s.SPIN_Y]) + abs(ball[s.VX]) + abs(ball[s.VY])
            if motion < _STIFF_SPEED:
                step = min(step, _LONGEST_STEP / 3)
            step_pyramid(ball, step, load)
        else:
            step_round(ball, step, load)
        left -= step


@compiled
def advance(ball: Array, duration: float) -> None:
    """Move a state vector forward in place, through its kick if that falls due."""
    wait = ball[s.KICK_TIME]
    if wait > duration:
        _coast(ball, duration)
        if wait < s.NEVER:
            ball[s.KICK_TIME] -= duration
        return
    wait = max(wait, 0.0)
    _coast(ball, wait)
    for axis in range(3):
        ball[s.VX + axis] = ball[s.KICK_VX + axis]
    for axis in range(2):
        kept = ball[s.SPIN_KEPT] * ball[s.SPIN_X + axis]
        rolled = ball[s.SPIN_ROLLED] * ball[s.VX + axis]
        ball[s.SPIN_X + axis] = kept + rolled + ball[s.KICK_SPIN_X + axis]
    for index in range(s.KICK_TIME, s.ROLLING):
        ball[index] = 0.0
    ball[s.KICK_TIME] = s.NEVER
    _coast(ball, duration - wait)


@compiled
def add_path(
    path: Array, weight: float, start: Array, start_time: float, times: Array, order: Indices
) -> None:
    """Add to rows of position and velocity those of a ball at some times, with a weight.

    `order` sorts the times. Those before the start count as the start.
    """
    ball, now = start.copy(), start_time
    for row in order:
        advance(ball, max(times[row] - now, 0.0))
        now = max(times[row], now)
        for column in range(6):
            path[row, column] += weight * ball[column]
        path[row, s.HEIGHT] += weight * ball[s.RADIUS]


@compiled
def trace(start: Array, start_time: float, times: Array) -> Array:
    """Return a ball's position and velocity, shape (n, 6), at rising times."""
    path = np.zeros((len(times), 6))
    add_path(path, 1.0, start, start_time, times, np.arange(len(times)))
    return path
