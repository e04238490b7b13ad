"""`footwork.Skills`: walk, go, kick and dribble on order, from a team's own agent."""

import math
from collections.abc import Iterable
from numbers import Real
from pathlib import Path

from footwork.agents.body import Body
from footwork.agents.curl import league_curl
from footwork.agents.kit import Kit, load_kit
from footwork.agents.navigation import Obstacle
from footwork.agents.orders import (
    PURSUIT,
    DribbleTo,
    FindBall,
    GoTo,
    KickTo,
    Play,
    Skill,
    Walk,
    ball_inputs,
)
from footwork.agents.pitch import Field
from footwork.agents.readings import Reader
from footwork.agents.senses import Other, Senses
from footwork.ball import BallPredictor, Predictor
from footwork.errors import FootworkError
from footwork.motion.controller import ANGLE
from footwork.protocol import CYCLE, Commands, Observation, format_commands, parse_perception

# Metres between the torso and the middle of what it passes, for a robot with legs of 0.5 m.
_BALL_BERTH, _ROBOT_BERTH, _POST_BERTH = 0.55, 0.8, 0.45
_FARTHEST = 1e4  # metres
_FOLLOW_THROUGH, _KICKED = 0.5, 2.0  # seconds after a kick, and the ball's m/s that show one
_STAGGERING = 1.3  # seconds at the most


class Skills:
    """Carries out one order at a time, and gets up by itself. It stands until it has an order.

    Any order may be given, or repeated, in any cycle. Places are in the field's frame, as the
    server gives positions. It never beams, and it knows no play modes.

    Args:
        kit: `T1`, `K1`, or a folder that `footwork kit` has made.
        field: Its size, if that is not the server's default.
        head: Whether it turns the head after the ball. If not, its commands leave the head out.
        predictor: By default `Predictor("league")`.

    Attributes:
        now: The server's clock.
        body: Has the torso's `position`, as x + iy, its `heading` and its `velocity`.
        ball: Has its `position` and `velocity`, and `last`, which is None while it is lost.
    """

    def __init__(
        self,
        kit: str | Path | Kit = "T1",
        *,
        field: Field | None = None,
        head: bool = True,
        predictor: BallPredictor | None = None,
    ) -> None:
        if not isinstance(predictor, BallPredictor | None):
            raise FootworkError(f"a predictor is an object. Pass make_predictor({predictor!r}).")
        self.kit, self.field, self.curl = load_kit(kit), field or Field(), league_curl()
        self.body, self.now = Body(self.kit), 0.0
        robot = self.body.robot
        self.senses = Senses(robot, predictor or Predictor("league"))
        self.ball, self._size = self.senses.ball, robot.lengths["leg"] / 0.5
        self._reader, self._has_head = Reader(robot.name, robot.motors), head
        self._rows = [k for k in range(len(robot.motors)) if head or k not in self.senses.eyes.rows]
        self._names = tuple(robot.motors[row].name for row in self._rows)
        self._order: Skill = Walk(done=True)
        self._given: list[Obstacle] = []
        self._is_unanswered, self._shot_at = False, -math.inf

    @property
    def done(self) -> bool:
        """Whether the order is carried out. It then stands by. A `walk` never is."""
        return self._order.done

    @property
    def others(self) -> dict[tuple[str, int], Other]:
        """The robots seen in the last two seconds, by team and number."""
        return self.senses.others

    def walk(self, forward: float = 0.0, sideways: float = 0.0, turn: float = 0.0) -> None:
        """Keep a velocity: m/s forward, m/s to the left, and rad/s to the left."""
        forward, sideways, turn = _numbers("walk", forward, sideways, turn)
        self._order = Walk(forward, sideways, turn)

    def go_to(self, x: float, y: float, heading: float | None = None) -> None:
        """Go to a place, round the ball and other robots, and face a heading there if given."""
        spot = complex(*_numbers("go_to", x, y))
        facing = None if heading is None else _numbers("go_to", heading)[0]
        was_there = isinstance(self._order, GoTo) and self._order.done
        self._order = GoTo(
            spot, facing, was_there and GoTo(spot, facing, True).is_reached(self.body)
        )

    def kick_to(self, x: float, y: float, *, hardest: bool = False) -> None:
        """Kick once, so that the ball stops at a place; if that is too far, as hard as it can."""
        target = complex(*_numbers("kick_to", x, y))
        if isinstance(self._order, KickTo) and not self._order.done:
            self._order.target, self._order.hardest = target, hardest
        else:
            self._order = KickTo(target, hardest)

    def dribble_to(self, x: float, y: float) -> None:
        """Take the ball to a place in small touches."""
        target = complex(*_numbers("dribble_to", x, y))
        if not (isinstance(self._order, DribbleTo) and self._order.target == target):
            self._order = DribbleTo(target)

    def find_ball(self) -> None:
        """Turn on the spot until the ball is seen."""
        self._order = FindBall()

    def follow(self, order: Skill) -> None:
        """Carry out an order of your own making."""
        self._order = order

    def see_ball(self, x: float, y: float) -> None:
        """Give the team's own estimate of the ball, in place of this cycle's sighting."""
        self.senses.tell_ball(complex(*_numbers("see_ball", x, y)))

    def avoid(self, points: Iterable[tuple[float, float]], radius: float = _ROBOT_BERTH) -> None:
        """Keep some distance from these places, besides the robots seen, until the next call."""
        radius, *_ = _numbers("avoid", radius)
        self._given = [Obstacle(complex(*_numbers("avoid", x, y)), radius) for x, y in points]

    def respond(self, perception: str | Observation) -> str:
        """Return this cycle's action, as the text to send."""
        seen = perception if isinstance(perception, Observation) else parse_perception(perception)
        return format_commands(self.step(seen))

    def step(self, observation: Observation) -> Commands:
        """Return this cycle's commands, as plain values."""
        self.observe(observation)
        if self._is_unanswered:
            body, self._is_unanswered = self.body, False
            table = body.move(*self._play())
            if self._has_head and not body.is_rising:
                table[self.senses.eyes.rows, ANGLE] = self.senses.neck_angles(
                    body.reading, self.now
                )
            self._table = table
        return Commands(self._names, self._table[self._rows])

    def observe(self, observation: Observation) -> bool:
        """Update `body` and `ball` ahead of `step`, to choose an order by. A repeat gives False."""
        reading = self._reader.read(observation)
        if is_new := self.body.feel(observation.cycle, reading):
            self.now, self._is_unanswered = observation.cycle * CYCLE, True
            self.senses.update(observation, reading, self.now, self.body.was_placed)
        return is_new

    def meeting_spot(self) -> complex:
        """Return where a ball that is not lost will be, when the robot can first be there."""
        return self.ball.meeting(self.body.position, PURSUIT, self.now)

    def obstacles(self) -> list[Obstacle]:
        """Return all that the robot goes round, but for the ball."""
        robots = (
            Obstacle(o.position, _ROBOT_BERTH * self._size) for o in self.senses.others.values()
        )
        posts = (Obstacle(post, _POST_BERTH * self._size) for post in self.field.posts)
        return [*self._given, *robots, *posts]

    def ball_obstacle(self) -> list[Obstacle]:
        """Return the ball as an obstacle, unless it is lost."""
        return (
            []
            if self.ball.last is None
            else [Obstacle(self.ball.position, _BALL_BERTH * self._size)]
        )

    def _play(self) -> Play:
        """Return what the order asks for, but let a kick land on its own feet first."""
        if not self.body.is_up:
            self._shot_at = -math.inf
            return Walk().play(self)
        motion, inputs = self._order.play(self)
        since = self.now - self._shot_at
        if motion is self.kit.shoot:
            self._shot_at = self.now
        elif 0 < since < _STAGGERING and self.ball.last is not None:
            has_kicked = since < _FOLLOW_THROUGH and abs(self.ball.velocity) > _KICKED
            if has_kicked or not self.body.is_steady:
                return self.kit.shoot, ball_inputs(self)
            self._shot_at = -math.inf
        return motion, inputs


def _numbers(call: str, *values: float) -> list[float]:
    for value in values:
        if not (isinstance(value, float | Real) and abs(value) < _FARTHEST):
            raise FootworkError(
                f"{call} takes finite numbers in metres and radians, not {value!r}."
            )
    return list(map(float, values))
