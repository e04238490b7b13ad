"""How a ball slides, rolls, flies and bounces. The equations are in docs/ball-model.md."""

from math import ceil, sqrt

import numpy as np
from numba import njit

from footwork.ball import state as s
from footwork.ball.state import GRAVITY, Array

compiled = njit(cache=True, error_model="numpy", fastmath={"contract", "arcp", "nsz"})

_LONGEST_STEP = 0.0401  # s; one frame at 25 Hz
_BOUNCE_STEP = 0.005  # s
_LONGEST_ROLL = 120.0  # s; bounds the work that a far-off time can ask for
_BOUNCE_STIFFNESS = 5000.0  # 1/s²; a contact lasts 44 ms
_BOUNCE_GRIP = 2.3  # MuJoCo's rolling ball hops, so it grips less than one pressed into the floor
_SLOWEST_BOUNCE = 0.3  # m/s
_CREEP = 0.005  # m/s; the pyramid's friction fades with speed, so slower than this is rest
_STIFF = 0.4  # m/s of velocity and spin together, below which the pyramid needs short steps
_LEAST_DECELERATION = 0.01  # m/s²; whatever a fit proposes, the ball stops
_CURL_FADE = 0.2  # m/s; below this speed the curl fades, or the path would end in a spiral

Quad = tuple[float, float, float, float]


@compiled
def _drag(component: float, speed: float, strength: float, boxiness: float) -> float:
    """Return the air's deceleration along one axis. MuJoCo's air sees the ball as a box."""
    return strength * component * (speed + boxiness * (abs(component) - speed))


@compiled
def _resistance(ball: Array, vx: float, vy: float, rolling: float) -> tuple[float, float]:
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


@compiled
def _step_round(ball: Array, step: float, load: float) -> None:
    """Roll on a real floor, where Coulomb friction opposes any slip until it is gone."""
    vx, vy = ball[s.VX], ball[s.VY]
    slip_x, slip_y = vx - ball[s.SPIN_X], vy - ball[s.SPIN_Y]
    slip = sqrt(slip_x * slip_x + slip_y * slip_y)
    ax, ay = _resistance(ball, vx, vy, ball[s.ROLLING])
    braking = -(ax * vx + ay * vy)
    if braking * step >= vx * vx + vy * vy and slip < _CREEP:
        remaining = (vx * vx + vy * vy) / max(braking, 1e-30)
        ball[s.X] += vx * remaining / 2
        ball[s.Y] += vy * remaining / 2
        ball[s.VX] = ball[s.VY] = ball[s.SPIN_X] = ball[s.SPIN_Y] = 0.0
        return
    mid_x, mid_y = _resistance(ball, vx + ax * step / 2, vy + ay * step / 2, ball[s.ROLLING])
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


@compiled
def _edge_pair(rate: float, level: float) -> tuple[float, float]:
    """Return by how much the rates of two opposed edges exceed the level."""
    return max(rate - level, 0.0), max(-rate - level, 0.0)


@compiled
def _share_load(load: float, rates: Quad, slip_gain: float, roll_gain: float) -> Quad:
    """Split the load among the pyramid's edges, and return the net load on each opposed pair.

    An edge carries its gain times the excess of its rate over a common level. Newton's method
    finds the level at which they carry the whole load, exactly, as the sum is piecewise linear.
    """
    gains = (slip_gain, slip_gain, roll_gain, roll_gain)
    level = max(
        max(abs(rates[0]), abs(rates[1])) - load / slip_gain,
        max(abs(rates[2]), abs(rates[3])) - load / roll_gain,
    )
    for _ in range(8):
        excess, slope = -load, 0.0
        for pair in range(4):
            ahead, behind = _edge_pair(rates[pair], level)
            excess += gains[pair] * (ahead + behind)
            slope += gains[pair] * ((ahead > 0) + (behind > 0))
        if excess < 1e-12:
            break
        level += excess / slope
    a, b = _edge_pair(rates[0], level), _edge_pair(rates[1], level)
    c, d = _edge_pair(rates[2], level), _edge_pair(rates[3], level)
    return (
        slip_gain * (a[0] - a[1]),
        slip_gain * (b[0] - b[1]),
        roll_gain * (c[0] - c[1]),
        roll_gain * (d[0] - d[1]),
    )


@compiled
def _pyramid_rates(ball: Array, motion: Quad, load: float) -> Quad:
    """Return the rates of change of velocity and spin in MuJoCo's pyramidal cone."""
    vx, vy, spin_x, spin_y = motion
    sliding, rolling = ball[s.SLIDING], max(ball[s.ROLLING], 0.01) * (1 + ball[s.INERTIA])
    rates = (sliding * (vx - spin_x), sliding * (vy - spin_y), rolling * spin_x, rolling * spin_y)
    grip = min(max(load, 1.0), _BOUNCE_GRIP)
    slip_gain, roll_gain = grip * ball[s.SLIP_GAIN], grip * ball[s.ROLL_GAIN]
    slide_x, slide_y, roll_x, roll_y = _share_load(load, rates, slip_gain, roll_gain)
    ax, ay = _resistance(ball, vx, vy, 0.0)
    air = ball[s.SPIN_DRAG] * sqrt(spin_x * spin_x + spin_y * spin_y)
    return (
        ax - sliding * slide_x,
        ay - sliding * slide_y,
        (sliding * slide_x - rolling * roll_x) / ball[s.INERTIA] - air * spin_x,
        (sliding * slide_y - rolling * roll_y) / ball[s.INERTIA] - air * spin_y,
    )


@compiled
def _step_pyramid(ball: Array, step: float, load: float) -> None:
    """Roll on MuJoCo's floor, by the midpoint rule."""
    vx, vy, spin_x, spin_y = ball[s.VX], ball[s.VY], ball[s.SPIN_X], ball[s.SPIN_Y]
    if max(abs(vx), abs(vy), abs(spin_x), abs(spin_y)) < _CREEP:
        ball[s.VX] = ball[s.VY] = ball[s.SPIN_X] = ball[s.SPIN_Y] = 0.0
        return
    a = _pyramid_rates(ball, (vx, vy, spin_x, spin_y), load)
    half = step / 2
    middle = (vx + a[0] * half, vy + a[1] * half, spin_x + a[2] * half, spin_y + a[3] * half)
    b = _pyramid_rates(ball, middle, load)
    ball[s.X] += middle[0] * step
    ball[s.Y] += middle[1] * step
    for offset, index in enumerate((s.VX, s.VY, s.SPIN_X, s.SPIN_Y)):
        ball[index] += b[offset] * step


@compiled
def _step_flight(ball: Array, step: float) -> float:
    """Fly for the step or until the ball lands, and return the time flown."""
    vx, vy, vz = ball[s.VX], ball[s.VY], ball[s.VZ]
    landing = (vz + sqrt(vz * vz + 2 * GRAVITY * ball[s.HEIGHT])) / GRAVITY
    step = min(step, landing)
    strength, boxiness = max(ball[s.AIR_DRAG], 0.0), ball[s.AIR_BOXINESS]
    ax = ay = az = 0.0
    for _ in range(2):  # at the start of the step, then at its middle
        ux, uy, uz = vx + ax * step / 2, vy + ay * step / 2, vz + az * step / 2
        speed = sqrt(ux * ux + uy * uy + uz * uz)
        ax, ay = -_drag(ux, speed, strength, boxiness), -_drag(uy, speed, strength, boxiness)
        az = -_drag(uz, speed, strength, boxiness) - GRAVITY
    for axis, acceleration in enumerate((ax, ay, az)):
        ball[s.X + axis] += (ball[s.VX + axis] + acceleration * step / 2) * step
        ball[s.VX + axis] += acceleration * step
    if step == landing:
        ball[s.HEIGHT] = 0.0
    return step


@compiled
def _step_bounce(ball: Array, step: float) -> float:
    """Press into the floor as a damped spring, and return the load in ball weights."""
    if ball[s.VZ] ** 2 + _BOUNCE_STIFFNESS * ball[s.HEIGHT] ** 2 < _SLOWEST_BOUNCE**2:
        ball[s.HEIGHT] = ball[s.VZ] = 0.0
        return 1.0
    depth = -(ball[s.HEIGHT] + ball[s.VZ] * step / 2)
    push = max(_BOUNCE_STIFFNESS * depth - max(ball[s.BOUNCE_DAMPING], 5.0) * ball[s.VZ], 0.0)
    ball[s.VZ] += (push - GRAVITY) * step
    ball[s.HEIGHT] = ball[s.VZ] * step / 2 - depth
    return push / GRAVITY


@compiled
def _coast(ball: Array, duration: float) -> None:
    """Let the ball go its own way."""
    left = min(duration, _LONGEST_ROLL)
    while left > 1e-12:
        step, load = left / ceil(left / _LONGEST_STEP), 1.0
        if ball[s.HEIGHT] > 0 or (ball[s.HEIGHT] == 0 and ball[s.VZ] > 0):
            left -= _step_flight(ball, step)
            continue
        if ball[s.HEIGHT] != 0 or ball[s.VZ] != 0:
            step = min(step, _BOUNCE_STEP)
            load = _step_bounce(ball, step)
        elif ball[s.VX] == ball[s.VY] == ball[s.SPIN_X] == ball[s.SPIN_Y] == 0:
            return
        if ball[s.PYRAMID]:
            if (
                abs(ball[s.SPIN_X]) + abs(ball[s.SPIN_Y]) + abs(ball[s.VX]) + abs(ball[s.VY])
                < _STIFF
            ):
                step = min(step, _LONGEST_STEP / 3)
            _step_pyramid(ball, step, load)
        else:
            _step_round(ball, step, load)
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
def add_path(path: Array, weight: float, start: Array, start_time: float, times: Array) -> None:
    """Add to rows of position and velocity those of a ball at rising times, with a weight.

    Times before the start count as the start.
    """
    ball, now = start.copy(), start_time
    for row in range(len(times)):
        advance(ball, max(times[row] - now, 0.0))
        now = max(times[row], now)
        for column in range(6):
            path[row, column] += weight * ball[column]
        path[row, s.HEIGHT] += weight * ball[s.RADIUS]


@compiled
def trace(start: Array, start_time: float, times: Array) -> Array:
    """Return a ball's position and velocity, shape (n, 6), at rising times."""
    path = np.zeros((len(times), 6))
    add_path(path, 1.0, start, start_time, times)
    return path
