"""The league's field, in metres. A point on the ground is a complex number, x + iy."""

import math
from dataclasses import dataclass

from footwork.errors import FootworkError

HALF_LENGTH, HALF_WIDTH = 27.5, 18.0
GOAL_HALF_WIDTH, GOAL_HEIGHT, POST_RADIUS = 1.83, 1.83, 0.05
PENALTY_DISTANCE = 7.32


@dataclass(frozen=True)
class Field:
    """A field's size. The default is the server's."""

    length: float = 2 * HALF_LENGTH
    width: float = 2 * HALF_WIDTH
    goal_width: float = 2 * GOAL_HALF_WIDTH

    def __post_init__(self) -> None:
        if not all(0 < size < math.inf for size in (self.length, self.width, self.goal_width)):
            raise FootworkError(f"a field's sizes are metres above 0, unlike those of {self}.")

    @property
    def posts(self) -> list[complex]:
        """The four goalposts."""
        return [complex(x * self.length, y * self.goal_width) / 2 for x in (-1, 1) for y in (-1, 1)]

    def holds(self, point: complex) -> bool:
        """Return whether a point lies within the lines."""
        return abs(point.real) <= self.length / 2 and abs(point.imag) <= self.width / 2
