"""Footwork's own team, as the example of `Skills`: a keeper, one player on the ball, and the rest.

    python -m footwork.match.team --number 7

starts one player. Places are complex numbers, x + iy, turned so that we attack towards +x.
"""

import argparse
import base64
import cmath
import math
import re
import struct
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

import footwork
from footwork.protocol import Perception, format_init, parse_perception
from footwork.sim.connection import Connection, ConnectionClosedError

FIELD = footwork.Field()
GOAL = complex(FIELD.length / 2)  # theirs; ours is -GOAL
AREA = complex(4.0, 3.65)  # the depth of a goal area, and half of its width
KEEP_AWAY = 7.0  # from the ball at their restarts, where the referee asks for 5.5 m
# Where each number starts, and then where it plays as seen from the ball.
STARTS = {1: 1 - GOAL, 2: -6.5, 3: -1.5 + 7j, 4: -17, 5: -1.5 - 7j, 6: -10 + 6j, 7: -10 - 6j}
POSTS = {2: -5, 3: 13 + 4j, 4: -15, 5: 13 - 4j, 6: -3 + 8j, 7: -3 - 8j}
SHOOTING, PASSING = 19.0, 22.0  # the longest shot and pass, in metres
CALL = struct.Struct("bbhhh")  # side, number, x and y in cm, and hundredths of a second to the ball
HEARD = re.compile(r"\(-?\d+ ([\w+/]{11}=)\)")
NEVER = 300.0  # seconds to the ball, of a player who may not go for it


class Mate(NamedTuple):
    """What a team-mate last called out, and when."""

    place: complex
    delay: float
    heard: float


class TeamPlayer:
    """Give `respond` each perception, and send what it returns."""

    def __init__(self, team: str, number: int, players: int = 7, kit: str = "T1") -> None:
        self.skills, self.team = footwork.Skills(kit), team
        self.number, self.role = number, number if players > 1 else 2
        self.players, self.side, self.mode = players, 1, ""
        self.mates: dict[int, Mate] = {}
        self.is_chasing = self.is_barred = False
        self.delay, self.ball_speed = NEVER, 0.0
        self.target: complex | None = None

    def respond(self, perception: str) -> str:
        """Return this cycle's action: the motors, and perhaps a beam and a call."""
        seen, beam = parse_perception(perception), ""
        self.side = -1 if seen.team_right == self.team else 1
        self.skills.observe(seen)
        self.listen(seen)
        mode = (seen.play_mode or "").lower()
        if mode != self.mode:
            beam = self.change_mode(mode)
        if mode in ("beforekickoff", "goal_left", "goal_right", "gameover"):
            self.skills.walk()
        elif seen.cycle % 2:  # sightings come in the other cycles, and take their own time
            self.play()
        return beam + self.skills.respond(seen) + self.call(seen)

    def change_mode(self, mode: str) -> str:
        """Follow the referee, and return the beam if that is allowed now."""
        # Whoever takes a restart may not touch the ball again before another robot has.
        has_taken = self.is_ours and self.is_chasing and not self.mode.startswith("goal_")
        self.is_barred = has_taken and mode == "playon" and self.players > 1
        self.mode, self.target, self.ball_speed = mode, None, math.inf
        if mode not in ("beforekickoff", "goal_left", "goal_right"):
            return ""
        start, self.is_chasing = complex(STARTS[self.role]), False
        return f"(beam {start.real} {self.side * start.imag} 0)"

    @property
    def is_ours(self) -> bool:
        """Whether the mode is a restart of our own."""
        return self.mode.endswith("_left" if self.side > 0 else "_right")

    @property
    def here(self) -> complex:
        """Where this robot is."""
        return self.side * self.skills.body.position

    @property
    def opponents(self) -> list[complex]:
        """Where those are that it has seen lately."""
        others = self.skills.others.items()
        return [self.side * seen.position for (team, _), seen in others if team != self.team]

    @property
    def others(self) -> list[complex]:
        """Where all other robots are."""
        return [*self.opponents, *(mate.place for mate in self.mates.values())]

    def play(self) -> None:
        """Choose an order."""
        skills, self.delay = self.skills, NEVER
        if skills.ball.last is None:
            self.is_chasing = False
            return skills.find_ball()
        ball, speed = self.side * skills.ball.position, abs(skills.ball.velocity)
        rest = self.side * complex(skills.ball.path(skills.now + 6))
        is_anothers = abs(ball - self.here) > 3 and any(abs(ball - p) < 1.5 for p in self.others)
        self.is_barred &= not (is_anothers and speed > self.ball_speed + 1.5)
        self.ball_speed = min(self.ball_speed, speed) if is_anothers else math.inf
        forbidden = self.forbidden(ball, rest)
        skills.avoid([(self.side * c.real, self.side * c.imag) for c in forbidden], KEEP_AWAY - 0.5)
        meeting = self.side * skills.meeting_spot()
        if not forbidden and self.may_chase(meeting):
            self.delay = self.seconds_to(meeting)
        self.is_chasing = self.delay < NEVER and all(
            (self.delay, self.number) < (mate.delay, number) for number, mate in self.mates.items()
        )
        if self.is_chasing:
            return self.kick(meeting)
        self.target = None
        spot = self.goalkeeping(ball) if self.role == 1 else self.position(rest, forbidden)
        heading = cmath.phase(self.side * (ball - spot))
        return skills.go_to(self.side * spot.real, self.side * spot.imag, heading)

    def forbidden(self, ball: complex, rest: complex) -> list[complex]:
        """Return where the ball is, or is about to be put, for a restart that may be theirs."""
        if self.mode != "playon":
            return [] if self.is_ours else [GOAL - 2 if "goal_kick" in self.mode else ball]
        if FIELD.holds(1.01 * rest) or abs(rest - ball) < 0.5:
            return []
        out = next(
            p for k in range(51) if not FIELD.holds(1.01 * (p := ball + (rest - ball) * k / 50))
        )
        if FIELD.holds(complex(1.01 * out.real)):
            return [out]
        return [GOAL - 2] if out.real > 0 else []

    def may_chase(self, meeting: complex) -> bool:
        """Return whether the ball is this player's business. Our goal area is the keeper's."""
        is_in_area = (
            meeting.real < AREA.real + 0.5 - GOAL.real and abs(meeting.imag) < AREA.imag + 0.5
        )
        if self.role != 1:
            return not self.is_barred and not (is_in_area and 1 in self.mates)
        is_shot = self.side * self.skills.ball.velocity.real < -2
        is_needed = all(mate.delay >= NEVER for mate in self.mates.values()) and self.players == 2
        return not self.is_barred and not is_shot and (abs(meeting + GOAL) < 7 or is_needed)

    def seconds_to(self, meeting: complex) -> float:
        """Return roughly how soon it could kick. A chaser stays one, unless clearly beaten."""
        way = meeting - self.here
        detour = abs(cmath.phase(way / (GOAL - meeting)))
        return (
            abs(way) / 3.3
            + 0.25 * detour
            + 1.5 * (not self.skills.body.is_up)
            - 0.5 * self.is_chasing
        )

    def kick(self, ball: complex) -> None:
        """Shoot, pass or clear. The choice stands over the last two metres."""
        if self.target is None or abs(ball - self.here) > 2:
            self.target = max(self.options(ball), key=lambda target: self.worth(ball, target))
        target = self.side * self.target
        self.skills.kick_to(target.real, target.imag, hardest=self.target.real >= GOAL.real)

    def options(self, ball: complex) -> list[complex]:
        """Return shots, and passes into the space before team-mates and before the goal."""
        spaces = [mate.place + 2 for n, mate in self.mates.items() if n != 1]
        spaces += [GOAL - 9 + 1j * y for y in (-4, 0, 4)] + [ball + 14 + 1j * y for y in (-8, 0, 8)]
        passes = [
            ball + (s - ball) * min(1, PASSING / abs(s - ball)) for s in spaces if abs(s - ball) > 6
        ]
        passes = [
            p for p in passes if abs(p.real) < GOAL.real - 6 and abs(p.imag) < FIELD.width / 2 - 4
        ]
        if self.is_ours and re.match("kickoff|free_kick", self.mode) and passes:
            return passes  # no goal counts straight from these
        return [GOAL + 1j * y for y in (-1.1, 0, 1.1)] + passes

    def worth(self, ball: complex, target: complex) -> float:
        """Return how good a kick is, in metres gained, less what opponents may make of it."""
        way = target - ball
        if target.real >= GOAL.real:
            opening = way.real / abs(way)  # the goal is narrow from the side
            worth = (
                25 * (abs(way) < SHOOTING * max(opening, 0) ** 0.5)
                - abs(way) / 2
                - 0.4 * abs(target.imag)
            )
        else:
            ours = min((abs(mate.place - target) for mate in self.mates.values()), default=abs(way))
            theirs = min((abs(other - target) for other in self.opponents), default=ours)
            worth = -abs(GOAL - target) + abs(GOAL - ball) / 2 + min(theirs - ours, 3)
        for other in self.opponents:
            along = (other - ball) * abs(way) / way
            if 0 < along.real < abs(way):
                worth -= 8 * max(1 - abs(along.imag) / (0.6 + 0.06 * along.real), 0)
        turn = abs(cmath.phase(way / (ball - self.here or 1)))
        return worth - turn + (self.target is not None and abs(target - self.target) < 1)

    def position(self, ball: complex, forbidden: list[complex]) -> complex:
        """Return this player's post, outside both goal areas and clear of a restart of theirs."""
        if self.mode.startswith("kickoff"):
            return complex(STARTS[self.role])
        post, deepest = complex(POSTS[self.role]), GOAL.real - AREA.real - 1.5
        homeward = (ball + GOAL) / (abs(ball + GOAL) or 1) if post.real < 0 and not post.imag else 1
        spot = ball + post * homeward - 0.5j * ball.imag * bool(post.imag)
        spot = complex(min(max(spot.real, -deepest), deepest - 3), min(max(spot.imag, -15), 15))
        for centre in forbidden:
            if abs(spot - centre) < KEEP_AWAY:
                spot = centre + cmath.rect(KEEP_AWAY, cmath.phase(spot - 0.1 * GOAL / 27 - centre))
            if abs(self.here - centre) < KEEP_AWAY - 0.8:
                return centre + cmath.rect(KEEP_AWAY + 2, cmath.phase(self.here - centre))
        return spot

    def goalkeeping(self, ball: complex) -> complex:
        """Return the place between the ball and our goal, or the one in the way of a shot."""
        velocity = self.side * self.skills.ball.velocity
        if velocity.real < -2 and ball.real > self.here.real:
            path = self.side * self.skills.ball.path([self.skills.now + k / 8 for k in range(28)])
            for before, after in pairwise(path):
                if after.real <= self.here.real < before.real and abs(after.imag) < 3:
                    share = (before.real - self.here.real) / (before.real - after.real)
                    return complex(before + share * (after - before))
        return cmath.rect(1.5, min(max(cmath.phase(ball + GOAL), -1.1), 1.1)) - GOAL

    def call(self, seen: Perception) -> str:
        """Return this player's call, when it is its turn: a robot hears only three at once."""
        if seen.cycle % 7 != self.number % 7:
            return ""
        numbers = (
            round(100 * min(max(v, -NEVER), NEVER))
            for v in (self.here.real, self.here.imag, self.delay)
        )
        word = base64.b64encode(CALL.pack(self.side, self.number, *numbers)).decode()
        return f"(SPK say 100 {word})"

    def listen(self, seen: Perception) -> None:
        """Take in the team-mates' calls, and forget those who have fallen silent."""
        now = self.skills.now
        for word in HEARD.findall(seen.text.partition("(MIC ")[2].partition("))")[0] + ")"):
            side, number, x, y, delay = CALL.unpack(base64.b64decode(word))
            if side == self.side and number in STARTS:
                self.mates[number] = Mate(complex(x, y) / 100, delay / 100, now)
        self.mates = {n: mate for n, mate in self.mates.items() if 0 <= now - mate.heard < 1}


def main() -> None:
    """Join a server, and play until it ends."""
    parser = argparse.ArgumentParser(description="Start one player of Footwork's team.")
    parser.add_argument("--number", type=int, choices=list(STARTS), required=True)
    defaults = {"host": "127.0.0.1", "port": 60000, "team": "Footwork", "players": 7, "kit": "T1"}
    for name, default in defaults.items():
        parser.add_argument(f"--{name}", type=type(default), default=default)
    given = parser.parse_args()
    try:
        player = TeamPlayer(given.team, given.number, given.players, given.kit)  # before joining
        robot = player.skills.kit.run.robot
        with Connection(given.host, given.port, 120) as server, suppress(ConnectionClosedError):
            server.send(format_init("own" if robot.xml else robot.name, given.team, given.number))
            while True:
                server.send(player.respond(server.receive()))
    except footwork.FootworkError as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
