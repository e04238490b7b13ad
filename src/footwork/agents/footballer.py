"""An agent with `Skills` that leaves the tactics to a subclass."""

import cmath
import math
from abc import ABC, abstractmethod
from dataclasses import replace

from footwork.agents.body import Order
from footwork.agents.kit import strike_of
from footwork.agents.skills import Skills
from footwork.agents.striking import Strike, is_strike
from footwork.ball import BallPredictor
from footwork.errors import FootworkError
from footwork.motion.library import load_motion
from footwork.motion.motion import Motion
from footwork.protocol import Observation, Perception, parse_perception

_LOOKING = 1.4  # seconds that the head searches alone, before the body turns too
_FAR = 100.0  # metres


class Footballer(ABC):
    """Uses only what the server tells it. It never beams, and it plays in every mode.

    Args:
        robot: T1, K1, or a folder that `footwork kit` has made.
        team: The name that it joined with, which tells it its side. With none it attacks +x.
        predictor: By default `Predictor("league")`.
        motion: Your own kick: a learnt `shoot`, or a tuned `strike`.

    Attributes:
        body, ball: Those of its `skills`.
        goal: The middle of the goal line that it attacks.
        order: What it last decided.
        strike: Plays the orders that name a moment, from standing. Other kicks are the skills'.
        keeps_striking: Whether it plays all orders, so that the robot is ready for it.
    """

    def __init__(
        self,
        robot: str = "T1",
        team: str | None = None,
        *,
        predictor: BallPredictor | None = None,
        motion: str | Motion | None = None,
    ) -> None:
        self.team, self.skills = team, Skills(robot, predictor=predictor)
        self.body, self.ball = self.skills.body, self.skills.ball
        self.goal, self.order = complex(self.skills.field.length / 2), Order(0j, 0.0)
        self.strike: Strike | None = None
        self.keeps_striking = False
        if own := strike_of(robot):
            self._take_kick(own, robot)
        if motion is not None:
            kick = load_motion(motion)
            self.strike, self.keeps_striking = None, is_strike(kick)
            self._take_kick(kick, motion)

    @property
    def now(self) -> float:
        """The server's clock."""
        return self.skills.now

    @abstractmethod
    def decide(self) -> Order:
        """Return the next order. It is asked for in each cycle, while the robot is up."""

    def respond(self, perception: str | Observation) -> str:
        """Return this cycle's action."""
        seen = perception if isinstance(perception, Observation) else parse_perception(perception)
        if isinstance(seen, Perception):
            self._take_side(seen)
        if self.skills.observe(seen):
            is_up = self.body.is_up and not self.body.was_placed
            self.order = self.decide() if is_up else Order(self.body.position, self.body.heading)
            self._pass_on(self.order)
        return self.skills.respond(seen)

    def wait(self) -> Order:
        """Return the order to stay here, and to turn round if the head cannot find the ball."""
        here, heading = self.body.position, self.body.heading
        if self.ball.last is None and self.now - self.ball.since > _LOOKING:
            return Order(here, heading + 1.0)
        has_arrived = not self.order.foot and abs(self.order.spot - here) < 0.15
        return self.order if has_arrived else Order(here, heading)

    def _pass_on(self, order: Order) -> None:
        if self.strike and (self.keeps_striking or (order.foot and order.time)):
            self.skills.follow(replace(self.strike, order=order))
        elif order.foot:  # the learnt kick chooses its own foot and moment
            target = order.spot + cmath.rect(order.length or _FAR, order.facing)
            self.skills.kick_to(target.real, target.imag, hardest=not order.length)
        else:
            self.skills.go_to(
                order.spot.real, order.spot.imag, math.remainder(order.facing, math.tau)
            )

    def _take_kick(self, kick: Motion, name: object) -> None:
        kit = self.skills.kit
        own, usual = ([given.name for given in m.equations.inputs] for m in (kick, kit.shoot))
        is_like_shoot = own == usual
        if kick.robot != kit.run.robot or not (is_like_shoot or is_strike(kick)):
            raise FootworkError(
                f"{name} is not the design 'shoot' or 'strike', for the {kit.run.robot.name}."
            )
        player = self.body.player_of(kick)
        if is_like_shoot:
            self.skills.kit = replace(kit, shoot=kick)
        else:
            self.strike = Strike(kick, player, self.order)

    def _take_side(self, seen: Perception) -> None:
        if self.team is None:
            return
        teams = seen.team_left, seen.team_right
        if any(teams) and self.team not in teams:
            playing = " and ".join(filter(None, teams))
            raise FootworkError(f"the server knows {playing}, but no team '{self.team}'.")
        self.goal = abs(self.goal) * complex(-1 if self.team == teams[1] else 1)
