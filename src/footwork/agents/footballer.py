"""An agent that sees the ball and stays on its feet, and leaves the tactics to a subclass."""

from abc import ABC, abstractmethod

from footwork.agents.body import Body, Order
from footwork.agents.eyes import Eyes
from footwork.agents.pitch import HALF_LENGTH
from footwork.agents.readings import Reader
from footwork.agents.tracking import Tracker
from footwork.ball import BallPredictor, Predictor
from footwork.errors import FootworkError
from footwork.motion.motion import Motion
from footwork.protocol import CYCLE, Commands, format_commands
from footwork.protocol.perception import Perception, parse_perception

_LONGEST_GAP = 5  # cycles that may go unanswered before the agent starts afresh
_LOOKING = 1.4  # seconds that the head searches alone, before the body turns too


class Footballer(ABC):
    """Uses only what the server tells it. It never beams, and it plays in every mode.

    Args:
        robot: T1 or K1.
        team: The name that it joined with, which tells it its side. With none it attacks +x.
        predictor: By default `Predictor("league")`.
        motion: Your own tuning of the design `strike`.

    Attributes:
        now: The server's clock.
        goal: The middle of the goal line that it attacks.
        order: What the legs were last told.
    """

    def __init__(
        self,
        robot: str = "T1",
        team: str | None = None,
        *,
        predictor: BallPredictor | None = None,
        motion: str | Motion | None = None,
    ) -> None:
        if not isinstance(predictor, BallPredictor | None):
            raise FootworkError(f"a predictor is an object. Pass make_predictor({predictor!r}).")
        self.team, self.body = team, Body(robot, motion)
        self.ball = Tracker(predictor or Predictor("league"))
        self.now, self.goal, self.order = 0.0, complex(HALF_LENGTH), Order(0j, 0.0)
        self._eyes = Eyes(self.body.robot)
        self._reader = Reader(robot, self.body.robot.motors)
        self._motor_names = tuple(motor.name for motor in self.body.robot.motors)
        self._cycle = self._decided = -_LONGEST_GAP - 1

    @abstractmethod
    def decide(self) -> Order:
        """Return the next order. It is asked for between sightings, while the robot is up."""

    def respond(self, perception: str | Perception) -> str:
        """Return this cycle's action. Call it once for every perception."""
        seen = perception if isinstance(perception, Perception) else parse_perception(perception)
        reading, sighting = self._reader.read(seen), seen.ball
        self._take_side(seen)
        gap, self._cycle, self.now = seen.cycle - self._cycle, seen.cycle, seen.cycle * CYCLE
        if self.body.feel(reading) or not 0 < gap <= _LONGEST_GAP:
            self.body.settle()
            self.ball.forget(self.now)
            self.ball.placed, self._decided = self.now, self._cycle
        self.ball.update(self.now, sighting and self._eyes.locate(reading, sighting))
        if not self.body.is_striding:
            self.order = Order(self.body.position, self.body.heading)
        elif sighting is None or self._cycle > self._decided + 1:  # to spread the work
            self.order, self._decided = self.decide(), self._cycle
        commands = self.body.move(self.order, self.now)
        if not self.body.is_rising:
            commands[self._eyes.rows, 0] = (
                self._eyes.sweep(self.now - self.ball.since)
                if self.ball.last is None
                else self._eyes.towards(reading, self.ball.last)
            )
        return format_commands(Commands(self._motor_names, commands))

    def wait(self) -> Order:
        """Return the order to stay here, and to turn round if the head cannot find the ball."""
        here, heading = self.body.position, self.body.heading
        if self.ball.last is None and self.now - self.ball.since > _LOOKING:
            return Order(here, heading + 1.0)
        has_arrived = not self.order.foot and abs(self.order.spot - here) < 0.15
        return self.order if has_arrived else Order(here, heading)

    def _take_side(self, seen: Perception) -> None:
        if self.team is None:
            return
        teams = seen.team_left, seen.team_right
        if any(teams) and self.team not in teams:
            playing = " and ".join(filter(None, teams))
            raise FootworkError(f"the server knows {playing}, but no team '{self.team}'.")
        self.goal = complex(-HALF_LENGTH if self.team == teams[1] else HALF_LENGTH)
