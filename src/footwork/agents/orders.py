"""The orders that skills carry out. Each says, cycle by cycle, which motion to play and how."""

import cmath
import math
from collections import deque
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, NamedTuple, Protocol

from footwork.agents.body import Body
from footwork.agents.navigation import clear_course, commands_towards
from footwork.motion.motion import Motion

if TYPE_CHECKING:
    from footwork.agents.skills import Skills

Play = tuple[Motion, dict[str, float]]  # a motion, and its inputs

_ARRIVED, _STRAYED = (0.07, math.radians(5)), (0.14, math.radians(9))  # metres and radians
_HARD = 8.0  # m/s; a kick that is meant to be faster counts from half of this
_SLOW = 0.25  # m/s
_HEAD_ALONE, _SEARCH_TURN = 0.5, 3.0  # seconds until the body helps to search, and its rad/s
_APPROACH = 4.0  # metres from the ball, within which the learnt kick finds its own way
_SLOWING = 0.8  # metres before those, by which it has slowed to `PURSUIT`
_COMMITTED = 2.0  # metres, within which it no longer goes round other robots
PURSUIT = 3.0  # m/s at which it reckons to close on a ball
_AT_FOOT, _RECENT = 0.8, 20  # metres, and the cycles within which a kick must show
_DRIBBLE_SPEED, _DELIVERED = 3.9, 0.5  # m/s of a touch, and metres from the target


class Skill(Protocol):
    """What `Skills` is doing: an order, and how far it has come."""

    done: bool

    def play(self, skills: "Skills") -> Play:
        """Return what to play in this cycle."""
        ...


@dataclass
class Walk:
    """Keep a velocity: m/s forward, m/s to the left, and rad/s to the left."""

    forward: float = 0.0
    sideways: float = 0.0
    turn: float = 0.0
    done: bool = False

    def play(self, skills: "Skills") -> Play:
        return skills.kit.run, {
            "forward": self.forward,
            "sideways": self.sideways,
            "turn": self.turn,
        }


@dataclass
class GoTo:
    """Reach a pose and stand there, and go back to it if pushed away."""

    spot: complex
    facing: float | None
    done: bool = False

    def play(self, skills: "Skills") -> Play:
        body = skills.body
        self.done = self.is_reached(body) and (self.done or abs(body.velocity) < _SLOW)
        if self.done:
            return Walk().play(skills)
        obstacles = [*skills.obstacles(), *skills.ball_obstacle()]
        return skills.kit.run, commands_towards(body, self.spot, self.facing, obstacles)

    def is_reached(self, body: Body) -> bool:
        """Return whether the robot is there. Once it has been, it may stray a little further."""
        reach, angle = _STRAYED if self.done else _ARRIVED
        askew = 0.0 if self.facing is None else math.remainder(self.facing - body.heading, math.tau)
        return abs(self.spot - body.position) < reach and abs(askew) < angle


class Touch(NamedTuple):
    """How the ball is meant to leave, and whether the robot is to keep up with it."""

    aim: float
    speed: float
    dribble: bool = False

    def has_happened(self, before: complex, velocity: complex) -> bool:
        """Return whether the ball has sped up along the aim, by more than a bump gives it."""
        least = max(0.5 * min(self.speed, _HARD), 0.7)
        along = (velocity * cmath.exp(-1j * self.aim)).real
        return along > least and abs(velocity - before) > least / 2


@dataclass
class KickTo:
    """Kick once: to stop the ball at a target or, if `hardest` or out of range, towards it."""

    target: complex
    hardest: bool = False
    done: bool = False
    # For each cycle with the ball at the feet: how it was meant to leave, and its velocity.
    _at_foot: deque[tuple[Touch, complex] | None] = field(
        default_factory=lambda: deque(maxlen=_RECENT)
    )

    def play(self, skills: "Skills") -> Play:
        ball, body = skills.ball, skills.body
        if self.done:
            return Walk().play(skills)
        if ball.last is None:
            return search(skills)
        spot = skills.meeting_spot()
        stopping = None if self.hardest else skills.curl.stopping(self.target - spot)
        touch = Touch(*stopping or (skills.curl.shot(self.target - spot), math.inf))
        is_near = abs(ball.position - body.position) < _AT_FOOT
        self._at_foot.append((touch, ball.velocity) if is_near else None)
        meant = next(filter(None, self._at_foot), None)
        self.done = meant is not None and meant[0].has_happened(meant[1], ball.velocity)
        return Walk().play(skills) if self.done else approach(skills, spot, touch)


@dataclass
class DribbleTo:
    """Take the ball to a target in small touches."""

    target: complex
    done: bool = False

    def play(self, skills: "Skills") -> Play:
        if skills.ball.last is None:
            return search(skills)
        spot = skills.meeting_spot()
        rest = complex(skills.ball.path(skills.now + 5.0))
        if abs(rest - self.target) < _DELIVERED * (1 + self.done):
            self.done = abs(skills.ball.position - self.target) < _DELIVERED * (1 + self.done)
            return Walk().play(skills)
        self.done = False
        _, speed = skills.curl.stopping(self.target - spot) or (0.0, math.inf)
        touch = Touch(cmath.phase(self.target - spot), min(speed, _DRIBBLE_SPEED), dribble=True)
        return approach(skills, spot, touch)


@dataclass
class FindBall:
    """Search until the ball is seen."""

    done: bool = False

    def play(self, skills: "Skills") -> Play:
        self.done = skills.ball.last is not None
        return Walk().play(skills) if self.done else search(skills)


def search(skills: "Skills") -> Play:
    """Stand while the head looks for the ball, and then turn too."""
    is_turning = skills.now - skills.ball.since > _HEAD_ALONE
    return Walk(turn=_SEARCH_TURN * is_turning).play(skills)


def approach(skills: "Skills", spot: complex, touch: Touch) -> Play:
    """Run towards a ball that is far or behind an obstacle, and else play the learnt kick."""
    body = skills.body
    way = min(abs(spot - body.position), abs(skills.ball.position - body.position))
    if way > _COMMITTED:
        obstacles = skills.obstacles()
        if way > _APPROACH or clear_course(body.position, spot, obstacles) is not None:
            behind = spot - cmath.rect(0.6, touch.aim)
            commands = commands_towards(body, behind, None, obstacles, arriving=PURSUIT)
            # The learnt kick stumbles if it takes over at a full sprint.
            fastest = PURSUIT + max(way - _APPROACH - _SLOWING, 0)
            return skills.kit.run, commands | {"forward": min(commands["forward"], fastest)}
    return skills.kit.shoot, ball_inputs(skills) | {
        "aim": math.remainder(touch.aim, math.tau),
        "speed": min(touch.speed, 1e3),
        "dribble": float(touch.dribble),
    }


def ball_inputs(skills: "Skills") -> dict[str, float]:
    """Return what the learnt kick is told of the ball."""
    position, velocity = skills.ball.position, skills.ball.velocity
    return {
        "ball_x": position.real,
        "ball_y": position.imag,
        "ball_vx": velocity.real,
        "ball_vy": velocity.imag,
    }
