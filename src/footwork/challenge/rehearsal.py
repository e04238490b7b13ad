"""Playing `Skills` to a simulator cycle by cycle, with late answers, and keeping the truth."""

import cmath
from collections.abc import Callable

import numpy as np

from footwork.agents.readings import holding_action
from footwork.agents.skills import Skills
from footwork.protocol import NO_ACTION
from footwork.robot.kinematics import from_euler
from footwork.sim.simulator import Placement, Simulator
from footwork.sim.trial import BALL_RADIUS
from footwork.tasks.measures import FALLEN
from footwork.tasks.starts import cycles

LOOKING = 2.0  # seconds for which the robot stands and finds the ball, before any order


class Rehearsal:
    """One trial. Its lists have an entry for each cycle since the first order.

    Attributes:
        places, balls: The torso and the ball on the ground, as x + iy.
        heights: The torso's, as shares of its standing height.
    """

    def __init__(
        self, simulator: Simulator, skills: Skills, late: float, random: np.random.Generator
    ) -> None:
        self.simulator, self.skills, self.random, self._late = simulator, skills, random, late
        self._height = skills.body.robot.lengths["height"]
        self.places: list[complex] = []
        self.balls: list[complex] = []
        self.headings: list[float] = []
        self.heights: list[float] = []

    @property
    def fell(self) -> bool:
        """Whether the robot has been down."""
        return min(self.heights) < FALLEN

    def direction(self) -> complex:
        """Return any direction, as a number of length 1."""
        return cmath.exp(2j * cmath.pi * self.random.random())

    def begin(self, place: complex, facing: complex, ball: complex) -> None:
        """Place the robot and the ball, and let it stand and look."""
        start = Placement(
            (place.real, place.imag, self._height),
            from_euler(0.0, 0.0, cmath.phase(facing)),
            (ball.real, ball.imag, BALL_RADIUS),
        )
        self._text = self.simulator.reset(start, holding_action(self.skills.body.robot.motors))
        self.play(LOOKING)
        for record in (self.places, self.balls, self.headings, self.heights):
            record.clear()

    def play(self, seconds: float, until: Callable[[], object] = lambda: False) -> bool:
        """Play for some time, and return whether a condition has ended it sooner."""
        body = self.skills.body
        for _ in range(cycles(seconds)):
            action = self.skills.respond(self._text)
            self.places.append(body.position)
            self.headings.append(body.heading)
            self.heights.append(body.reading[2] / self._height)
            self.balls.append(complex(*self.simulator.ball_position()[:2]))
            is_late = self.random.random() < self._late
            self._text = self.simulator.step(NO_ACTION if is_late else action)
            if until():
                return True
        return False
