"""How a ball flies and bounces."""

from math import sqrt

from footwork.ball.model import state as s
from footwork.ball.model.state import GRAVITY, Array
from footwork.compiled import inlined

_BOUNCE_STIFFNESS = 5000.0  # 1/s²; a contact lasts 44 ms
_SLOWEST_BOUNCE = 0.3  # m/s


@inlined
def _drag(component: float, speed: float, strength: float, boxiness: float) -> float:
    """Return the air's deceleration along one axis. MuJoCo's air sees the ball as a box."""
    return strength * component * (speed + boxiness * (abs(component) - speed))


@inlined
def step_flight(ball: Array, step: float) -> float:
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


@inlined
def step_bounce(ball: Array, step: float) -> float:
    """Press into the floor as a damped spring, and return the load in ball weights."""
    if ball[s.VZ] ** 2 + _BOUNCE_STIFFNESS * ball[s.HEIGHT] ** 2 < _SLOWEST_BOUNCE**2:
        ball[s.HEIGHT] = ball[s.VZ] = 0.0
        return 1.0
    depth = -(ball[s.HEIGHT] + ball[s.VZ] * step / 2)
    push = max(_BOUNCE_STIFFNESS * depth - max(ball[s.BOUNCE_DAMPING], 5.0) * ball[s.VZ], 0.0)
    ball[s.VZ] += (push - GRAVITY) * step
    ball[s.HEIGHT] = ball[s.VZ] * step / 2 - depth
    return push / GRAVITY
