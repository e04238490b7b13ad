"""The commands that take a gait to a pose, round whatever is in the way."""

import cmath
import math
from collections.abc import Iterable
from typing import NamedTuple

from footwork.agents.body import Body

_BRAKING = 2.2  # m/s² that it plans to slow down by
_CLOSING = 2.8  # of the way that is left, in each second, over the last metre
_DELAY = 0.2  # seconds that the gait takes to follow a command
_SIDLING = (1.0, 2.5)  # metres: nearer, it faces as it must end; further, the way that it goes
_TURNING = 4.0  # of the angle that is left, in each second
_LOOKING_AHEAD = 6.0  # metres


class Obstacle(NamedTuple):
    """A circle for the torso to keep out of."""

    centre: complex
    radius: float


def commands_towards(
    body: Body,
    spot: complex,
    facing: float | None,
    obstacles: Iterable[Obstacle],
    arriving: float = 0.0,
) -> dict[str, float]:
    """Return the `forward`, `sideways` and `turn` that lead to a spot, to arrive at some speed."""
    way = spot - body.position
    left = abs(way - _DELAY * body.velocity)
    speed = arriving + min(math.sqrt(2 * _BRAKING * left), _CLOSING * left)
    course = clear_course(body.position, spot, obstacles)
    if course is None:
        course = cmath.phase(way - _DELAY * body.velocity * (abs(way) < _SIDLING[0]))
    travelling = min(max((abs(way) - _SIDLING[0]) / (_SIDLING[1] - _SIDLING[0]), 0.0), 1.0)
    ending = body.heading if facing is None else facing
    heading = course + (1 - travelling) * math.remainder(ending - course, math.tau)
    velocity = cmath.rect(speed, course - body.heading)
    turn = _TURNING * math.remainder(heading - body.heading, math.tau)
    return {"forward": velocity.real, "sideways": velocity.imag, "turn": turn}


def clear_course(start: complex, end: complex, obstacles: Iterable[Obstacle]) -> float | None:
    """Return the direction nearest to the straight one that passes all obstacles, if any block."""
    straight, length, shadows = cmath.phase(end - start), abs(end - start), []
    for centre, radius in obstacles:
        distance, bearing = cmath.polar(centre - start)
        radius = min(radius, abs(centre - end) - 0.02)  # the end itself must stay within reach
        if radius > 0 and distance < min(length, _LOOKING_AHEAD):
            # From inside the circle, it is left more steeply than along its tangent.
            half = math.asin(min(radius / max(distance, 1e-6), 1)) + max(1 - distance / radius, 0)
            middle = math.remainder(bearing - straight, math.tau)
            shadows.append((middle - half, middle + half))
    if not any(low < 0 < high for low, high in shadows):
        return None
    edges = sorted((edge for shadow in shadows for edge in shadow), key=abs)
    return straight + next(e for e in edges if not any(low < e < high for low, high in shadows))
