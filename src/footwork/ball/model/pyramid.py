"""How a ball slides and rolls in MuJoCo, whose friction cone is a pyramid on the field's axes."""

from math import sqrt

from footwork.ball.model import state as s
from footwork.ball.model.rolling import REST_SPEED, resistance
from footwork.ball.model.state import Array
from footwork.compiled import inlined

_BOUNCE_GRIP = 2.3  # MuJoCo's rolling ball hops, so it grips less than one pressed into the floor

Quad = tuple[float, float, float, float]


@inlined
def _edge_pair(rate: float, level: float) -> tuple[float, float]:
    """Return by how much the rates of two opposed edges exceed the level."""
    return max(rate - level, 0.0), max(-rate - level, 0.0)


@inlined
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


@inlined
def _pyramid_rates(ball: Array, motion: Quad, load: float) -> Quad:
    """Return the rates of change of velocity and spin in MuJoCo's pyramidal cone."""
    vx, vy, spin_x, spin_y = motion
    sliding, rolling = ball[s.SLIDING], max(ball[s.ROLLING], 0.01) * (1 + ball[s.INERTIA])
    rates = (sliding * (vx - spin_x), sliding * (vy - spin_y), rolling * spin_x, rolling * spin_y)
    grip = min(max(load, 1.0), _BOUNCE_GRIP)
    slip_gain, roll_gain = grip * ball[s.SLIP_GAIN], grip * ball[s.ROLL_GAIN]
    slide_x, slide_y, roll_x, roll_y = _share_load(load, rates, slip_gain, roll_gain)
    ax, ay = resistance(ball, vx, vy, 0.0)
    air = ball[s.SPIN_DRAG] * sqrt(spin_x * spin_x + spin_y * spin_y)
    return (
        ax - sliding * slide_x,
        ay - sliding * slide_y,
        (sliding * slide_x - rolling * roll_x) / ball[s.INERTIA] - air * spin_x,
        (sliding * slide_y - rolling * roll_y) / ball[s.INERTIA] - air * spin_y,
    )


@inlined
def step_pyramid(ball: Array, step: float, load: float) -> None:
    """Roll on MuJoCo's floor, by the midpoint rule."""
    vx, vy, spin_x, spin_y = ball[s.VX], ball[s.VY], ball[s.SPIN_X], ball[s.SPIN_Y]
    if max(abs(vx), abs(vy), abs(spin_x), abs(spin_y)) < REST_SPEED:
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
