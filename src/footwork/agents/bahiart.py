"""`Skills` for an agent that is built on BahiaRT's code, in place of its `SkillsManager`."""

import math
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np

from footwork.agents.pitch import Field
from footwork.agents.skills import Skills
from footwork.errors import FootworkError, suggest
from footwork.protocol import parse_perception

_TURNING = 3.0  # of the angle that is left, in each second


class SkillsManager:
    """Plays `Walk`, `Kick`, `Dribble`, `Neutral` and `GetUp`, in the team's frame and in degrees.

    It listens in on the agent's parser. As it turns the head, which that parser does not allow
    for, it also corrects where the agent's world has the ball and the other robots.

    Args:
        agent: With its `world`, `world_parser` and `robot` made.
        kit: As for `Skills`. By default the shipped one of the agent's robot.
    """

    def __init__(self, agent: Any, kit: str | Path | None = None) -> None:
        self._agent, pitch = agent, agent.world.field
        field = Field(pitch.get_length(), pitch.get_width())
        self.skills = Skills(kit or agent.robot.name, field=field)
        self._parse, agent.world_parser.parse = agent.world_parser.parse, self._perceive
        self._ball = 0j  # where it was last known
        self._orders: dict[str, Callable[..., None]] = {
            "Walk": self._walk,
            "Kick": self._kick,
            "KickLeft": self._kick,
            "KickRight": self._kick,
            "Dribble": self._dribble,
            "Neutral": self.skills.walk,
            "GetUp": self.skills.walk,
        }

    def execute(self, skill_name: str, *arguments: Any, **options: Any) -> bool:
        """Set the motors' targets for this cycle, and return whether the skill has finished."""
        if skill_name not in self._orders:
            raise FootworkError(f"no skill '{skill_name}'. {suggest(skill_name, self._orders)}")
        self._orders[skill_name](*arguments, **options)
        for motor, angle, kp, kd in self.skills.step(self._seen):
            self._agent.robot.set_motor_target_position(motor, math.degrees(angle), kp, kd)
        return self.skills.body.is_up if skill_name in ("GetUp", "Neutral") else self.skills.done

    def is_ready(self, skill_name: str) -> bool:
        """Return whether a skill can start. `GetUp` can while the robot is down."""
        return self.skills.body.is_up != (skill_name == "GetUp")

    @property
    def _side(self) -> int:
        return 1 if self._agent.world.is_left_team else -1

    def _perceive(self, message: str) -> None:
        self._parse(message)
        self._seen, world, skills = parse_perception(message), self._agent.world, self.skills
        skills.observe(self._seen)
        if skills.ball.last is not None:
            self._ball = skills.ball.position
        world.ball_pos = self._in_team_frame(self._ball, 0.11)
        for (team, number), other in skills.others.items():
            robots = world.our_team_players if team == world.team_name else world.their_team_players
            if 0 < number <= len(robots):
                robots[number - 1].position = self._in_team_frame(other.position, 0.5)

    def _in_team_frame(self, point: complex, height: float) -> np.ndarray:
        return np.array([self._side * point.real, self._side * point.imag, height])

    def _on_field(self, point: Sequence[float] | None) -> list[float]:
        """Return a point of the team's frame in the server's. None is the goal that it attacks."""
        x, y, *_ = (self.skills.field.length / 2, 0.0) if point is None else point
        return [self._side * x, self._side * y]

    def _walk(
        self,
        target_2d: Sequence[float],
        is_target_absolute: bool,
        orientation: float | None = None,
        is_orientation_absolute: bool = True,
    ) -> None:
        body, heading = self.skills.body, None
        if orientation is not None:
            origin = math.acos(self._side) if is_orientation_absolute else body.heading
            heading = origin + math.radians(orientation)
        if is_target_absolute:
            x, y = self._on_field(target_2d)
            self.skills.go_to(x, y, heading)
        else:
            askew = 0.0 if heading is None else math.remainder(heading - body.heading, math.tau)
            self.skills.walk(target_2d[0], target_2d[1], _TURNING * askew)

    def _kick(self, target_2d: Sequence[float] | None = None) -> None:
        self.skills.kick_to(*self._on_field(target_2d), hardest=target_2d is None)

    def _dribble(self, target_2d: Sequence[float] | None = None) -> None:
        self.skills.dribble_to(*self._on_field(target_2d))
