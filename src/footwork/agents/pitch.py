"""The league's field, in metres. A point on the ground is a complex number, x + iy."""

HALF_LENGTH, HALF_WIDTH = 27.5, 18.0
GOAL_HALF_WIDTH, GOAL_HEIGHT, POST_RADIUS = 1.83, 1.83, 0.05
PENALTY_DISTANCE = 7.32


def is_on_field(point: complex) -> bool:
    """Return whether a point lies within the lines."""
    return abs(point.real) <= HALF_LENGTH and abs(point.imag) <= HALF_WIDTH
