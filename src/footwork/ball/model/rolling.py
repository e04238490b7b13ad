"""How a ball slides and rolls on a real floor, whose friction is the same in every direction."""

from math import sqrt

from footwork.ball.model import state as s
from footwork.ball.model.state import Array
from footwork.compiled import inlined

REST_SPEED = 0.005  # m/s; a ball, or a slip, that is slower than this has stopped
_LEAST_DECELERATION = 0.01  # m/s²; whatever a fit proposes, the ball stops
_CURL_FADE = 0.2  # m/s; below this speed the curl fades, or the path would end in a spiral


@inlined
def resistance(ball: Array, vx: float, vy: float, rolling: float) -> tuple[float, float]:
    """Return the acceleration from rolling friction, drag, curl and slope."""
    speed = sqrt(vx * vx + vy * vy) + 1e-12
    along = rolling + (ball[s.VISCOUS] + ball[s.DRAG] * speed) * speed
    along = max(along, min(_LEAST_DECELERATION, speed)) / speed
    fade = 1 / (speed + _CURL_FADE)
    across = ball[s.CURL] * fade + ball[s.TURN]
    box = ball[s.DRAG] * ball[s.BOXINESS]
    return (
        ball[s.SLOPE_X] * speed * fade - (along + box * (abs(vx) - speed)) * vx - across * vy,
        ball[s.SLOPE_Y] * speed * fade - (along + box * (abs(vy) - speed)) * vy + across * vx,
    )


@inlined
def step_round(ball: Array, step: float, load: float) -> None:
    """Roll on a real floor, where Coulomb friction opposes any slip until it is gone."""
    vx, vy = ball[s.VX], ball[s.VY]
    slip_x, slip_y = vx - ball[s.SPIN_X], vy - ball[s.SPIN_Y]
    slip = sqrt(slip_x * slip_x + slip_y * slip_y)
    ax, ay = resistance(ball, vx, vy, ball[s.ROLLING])
    braking = -(ax * vx + ay * vy)
    if braking * step >= vx * vx + vy * vy and slip < REST_SPEED:
        remaining = (vx * vx + vy * vy) / max(braking, 1e-30)
        ball[s.X] += vx * remaining / 2
        ball[s.Y] += vy * remaining / 2
        ball[s.VX] = ball[s.VY] = ball[s.SPIN_X] = ball[s.SPIN_Y] = 0.0
        return
    mid_x, mid_y = resistance(ball, vx + ax * step / 2, vy + ay * step / 2, ball[s.ROLLING])
    ball[s.X] += (vx + (ax + 2 * mid_x) * step / 6) * step
    ball[s.Y] += (vy + (ay + 2 * mid_y) * step / 6) * step
    ball[s.VX] += mid_x * step
    ball[s.VY] += mid_y * step
    left = 0.0
    if slip > 1e-12:
        friction = max(ball[s.SLIDING], 0.1) * load + 1e-9
        share = ball[s.INERTIA] / (1 + ball[s.INERTIA])
        duration = min(step, slip * share / friction)
        lost = friction * duration / slip
        ball[s.X] -= slip_x * lost * (step - duration / 2)
        ball[s.Y] -= slip_y * lost * (step - duration / 2)
        ball[s.VX] -= slip_x * lost
        ball[s.VY] -= slip_y * lost
        left = 1 - lost / share
    ball[s.SPIN_X] = ball[s.VX] - slip_x * left
    ball[s.SPIN_Y] = ball[s.VY] - slip_y * left
