"""What happened in a recorded game, from the ball, the torsos and the referee's modes alone."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from footwork.agents.pitch import Field
from footwork.protocol import CYCLE, Log, Track
from footwork.protocol.monitor import SCENE_INTERVAL

FRAME = SCENE_INTERVAL * CYCLE
KINDS = {"goal": "score", "shot": "shots", "fall": "falls", "foul": "fouls"}
FIGURES = (*KINDS.values(), "possession")

_DOWN, _UP = 0.35, 0.85  # the cosine of a torso's tilt
_MOVED = 1.0  # metres in a frame: no robot or ball gets so far by itself
_BORDER = 2.5  # metres beyond a side line; the referee puts robots down at 3
_NUDGE, _REACH = 1.0, 0.9  # a touch changes the ball's m/s by so much, within metres of a torso
_SHOT_SPEED = 4.0  # m/s at the least
_CARRY = 2.5  # seconds: a ball rolls about as far as its first speed would take it in these
_NEAR_MISS = 2.0  # metres beside a post
_FOUL_MODES = {"free_kick": "touched the ball twice", "direct_free_kick": "handled the ball"}


class Event(NamedTuple):
    """One of `KINDS` in a frame of the log, by a side (0 is left) and a player (0 if unknown)."""

    frame: int
    kind: str
    side: int
    number: int
    detail: str = ""


@dataclass(frozen=True)
class Story:
    """A game's events in order, and each side's share of the play after a touch of its own."""

    events: list[Event]
    possession: tuple[float, float]

    def totals(self) -> dict[str, list[float]]:
        """Return each figure as [left, right]."""
        happened = [(event.kind, event.side) for event in self.events]
        counts: dict[str, list[float]] = {
            name: [happened.count((kind, side)) for side in (0, 1)] for kind, name in KINDS.items()
        }
        return counts | {"possession": list(self.possession)}


def size_in(log: Log, name: str) -> float:
    """Return one of the field's measures by the server's name for it, or 0 if the log lacks it."""
    word = log.settings.get(name, "")
    return float(word) if re.fullmatch(r"\d{1,4}(\.\d*)?", word) else 0.0


def field_of(log: Log) -> Field:
    """Return the field that a game was played on. The server calls the goal's width its depth."""
    sizes = [size_in(log, name) for name in ("FieldLength", "FieldWidth", "GoalDepth")]
    return Field(*sizes) if all(sizes) else Field()


def teams_of(log: Log) -> list[str]:
    """Return the names of the left team and the right."""
    names = {side: team for team, side in log.sides.items()}
    return [names.get(side, "Nobody") for side in (0, 1)]


def story_of(log: Log) -> Story:
    """Return what happened. Nothing counts before the kick-off, if there is one."""
    field, modes = field_of(log), np.array([state.mode for state in log.game])
    touches = list(_touches(log))
    events = [*_decisions(log, touches), *_shots(log, touches, field)]
    for (team, number), track in log.robots.items():
        side = log.sides[team]
        events += [Event(frame, "fall", side, number) for frame in _falls(track)]
        events += [
            Event(frame, "foul", side, number, why)
            for frame, why in _sendings_off(track, modes, field)
        ]
    is_on = (modes != "BeforeKickOff") | (modes == "BeforeKickOff").all()
    owners = np.full(len(modes), -1)
    for touch, following in zip(touches, [*touches[1:], None], strict=False):
        owners[touch.frame : following and following.frame] = touch.side
    held = [int(((owners == side) & (modes == "PlayOn")).sum()) for side in (0, 1)]
    shares = (round(frames / max(sum(held), 1), 3) for frames in held)
    return Story(
        sorted(event for event in events if is_on[event.frame]), (next(shares), next(shares))
    )


def _touches(log: Log) -> Iterator[Event]:
    """Yield the frames in which the ball's velocity jumps beside a robot, each with the nearest."""
    ball = log.ball[:, :2] @ (1, 1j)
    steps = np.diff(ball)
    changes, was_placed = (
        abs(np.diff(steps)) / FRAME,
        np.maximum(abs(steps[1:]), abs(steps[:-1])) > _MOVED,
    )
    nearest, toucher = np.full(len(ball), _REACH), np.full((len(ball), 2), -1)
    for (team, number), track in log.robots.items():
        ways = abs(track.positions[:, :2] @ (1, 1j) - ball[track.frames])
        is_nearer = ways < nearest[track.frames]
        nearest[track.frames[is_nearer]] = ways[is_nearer]
        toucher[track.frames[is_nearer]] = log.sides[team], number
    is_touch = (changes > _NUDGE) & ~was_placed & (toucher[1:-1, 0] >= 0)
    for frame in np.flatnonzero(is_touch[1:] & ~is_touch[:-1]) + 2:
        yield Event(int(frame), "touch", *toucher[frame].tolist())


def _decisions(log: Log, touches: list[Event]) -> Iterator[Event]:
    """Yield the goals, and the fouls that gave a free kick."""
    frames = [touch.frame for touch in touches]

    def by(frame: int, kind: str, side: int, detail: str = "") -> Event:
        count = int(np.searchsorted(frames, frame, "right"))
        number = touches[count - 1].number if count and touches[count - 1].side == side else 0
        return Event(frame, kind, side, number, detail)

    for frame, (before, now) in enumerate(zip(log.game, log.game[1:], strict=False), 1):
        yield from (
            by(frame, "goal", side) for side in (0, 1) if now.score[side] > before.score[side]
        )
        kind, _, wronged = now.mode.rpartition("_")
        if now.mode != before.mode and kind in _FOUL_MODES:
            yield by(frame, "foul", int(wronged == "left"), _FOUL_MODES[kind])


def _shots(log: Log, touches: list[Event], field: Field) -> Iterator[Event]:
    """Yield the touches that send the ball at the other goal, or near it, hard enough to arrive."""
    ball, last = log.ball[:, :2] @ (1, 1j), -len(log.ball)
    for touch in touches:
        if touch.frame + 3 >= len(ball):
            return
        start, end = ball[touch.frame + 1], ball[touch.frame + 3]
        sign, velocity = 1 - 2 * touch.side, (end - start) / (2 * FRAME)
        if not (sign * velocity.real > 0 and _SHOT_SPEED < abs(velocity) < _MOVED / FRAME):
            continue
        seconds = (sign * field.length / 2 - start.real) / velocity.real
        is_near = abs(start.imag + seconds * velocity.imag) < field.goal_width / 2 + _NEAR_MISS
        if is_near and 0 < seconds < _CARRY and (touch.frame - last) * FRAME > 0.3:
            last = touch.frame
            yield touch._replace(kind="shot", detail=f"{abs(velocity):.0f} m/s")


def uprightness(track: Track) -> np.ndarray:
    """Return the cosine of a torso's tilt in each of its frames."""
    return 1 - 2 * (track.orientations[:, 1:3] ** 2).sum(axis=1)


def _falls(track: Track) -> list[int]:
    """Return the frames in which a robot goes down. It must have been upright in between."""
    cosines = uprightness(track)
    rows = np.flatnonzero((cosines < _DOWN) | (cosines > _UP))
    is_down = cosines[rows] < _DOWN
    return list(track.frames[rows[1:][is_down[1:] & ~is_down[:-1]]].tolist())


def _sendings_off(track: Track, modes: np.ndarray, field: Field) -> Iterator[tuple[int, str]]:
    """Yield the frames in which the referee has put a robot beside the field, and why."""
    places = track.positions[:, :2] @ (1, 1j)
    is_off = (abs(np.diff(places)) > _MOVED) & (abs(places[1:].imag) > field.width / 2 + _BORDER)
    is_off &= (np.diff(track.frames) == 1) & (modes[track.frames[1:]] != "GameOver")
    was_down = uprightness(track) < _DOWN
    for row in np.flatnonzero(is_off):
        frame = int(track.frames[row + 1])
        if modes[frame] != "PlayOn":
            yield frame, "stood too near at a restart"
        else:
            yield frame, "lay too long" if was_down[row] else "was the third in its goal area"
