"""A game's replay: one page that needs no network, with the pitch from above and a timeline."""

import json
import math
from dataclasses import asdict
from functools import partial
from importlib.resources import files
from pathlib import Path
from typing import Any

import numpy as np

from footwork.errors import FootworkError
from footwork.files import refuse_existing, write_file
from footwork.match.events import FRAME, field_of, size_in, story_of, teams_of, uprightness
from footwork.protocol import Log, Track

_THINNED, _MOST_FRAMES = 2, 20_000  # the page has every second frame, or fewer of a long log
_BEFORE = 25  # frames shown before the kick-off
_LYING = 0.5  # the cosine of a tilt


def check_replay_path(path: str | Path) -> None:
    """Raise unless a replay can go there."""
    if Path(path).suffix.lower() not in (".html", ".htm"):
        raise FootworkError(f"{path}: a game's replay is a page. End its name with .html.")
    refuse_existing(path)


def write_replay(path: str | Path, log: Log) -> None:
    """Write the page."""
    data = json.dumps(_page_data(log), separators=(",", ":")).replace("<", "\\u003c")
    folder = files(__package__)
    page, script = (folder.joinpath(f"replay.{end}").read_text("utf-8") for end in ("html", "js"))
    write_file(path, page.replace("/* script */", f"const game = {data};\n{script}"))


def _page_data(log: Log) -> dict[str, Any]:
    shown, story = _worth_showing(log), story_of(log)
    every = max(_THINNED, math.ceil(len(shown) / _MOST_FRAMES))
    shown = np.unique([*shown[::every], shown[-1]])
    states = [log.game[frame] for frame in shown]
    size = partial(size_in, log)
    return {
        "step": every * FRAME,
        "field": asdict(field_of(log)),
        "areas": [
            [size(f"{area}AreaLength"), size(f"{area}AreaWidth")] for area in ("Goalie", "Penalty")
        ],
        "circle": size("CenterCircleRadius"),
        "teams": teams_of(log),
        "clock": [round(state.clock, 1) for state in states],
        "states": [
            [k, state.mode, *state.score]
            for k, state in enumerate(states)
            if k == 0 or state[1:] != states[k - 1][1:]
        ],
        "ball": np.rint(100 * log.ball[shown]).astype(int).tolist(),
        "robots": [
            {"side": log.sides[team], "number": number, **_poses(track, shown)}
            for (team, number), track in log.robots.items()
        ],
        "events": [
            event._asdict() | {"frame": min(int(shown.searchsorted(event.frame)), len(shown) - 1)}
            for event in story.events
        ],
        "totals": story.totals(),
    }


def _worth_showing(log: Log) -> np.ndarray:
    """Return the frames of play. If there are none, those with robots, or else all."""
    has_robots = np.zeros(len(log.times), bool)
    for track in log.robots.values():
        has_robots[track.frames] = True
    is_on = np.array([state.mode not in ("BeforeKickOff", "GameOver") for state in log.game])
    is_near = np.convolve(is_on, np.ones(2 * _BEFORE + 1))[_BEFORE:-_BEFORE] > 0
    return next(
        np.flatnonzero(m) for m in (is_near & has_robots, has_robots, ~has_robots) if m.any()
    )


def _poses(track: Track, shown: np.ndarray) -> dict[str, Any]:
    """Return the first frame with a robot, and from there on [cm, cm, degrees, is lying] or 0."""
    (w, x, y, z), rows = track.orientations.T, track.frames.searchsorted(shown)
    heading = np.degrees(np.arctan2(2 * (w * z + x * y), 1 - 2 * (y * y + z * z)))
    table = np.column_stack([100 * track.positions[:, :2], heading, uprightness(track) < _LYING])
    rows = rows.clip(max=len(table) - 1)
    present = np.flatnonzero(track.frames[rows] == shown)
    if not len(present):
        return {"first": 0, "poses": []}
    span = slice(present[0], present[-1] + 1)
    pairs = zip(
        np.rint(table[rows[span]]).astype(int).tolist(),
        track.frames[rows[span]] == shown[span],
        strict=True,
    )
    return {
        "first": int(present[0]),
        "poses": [pose if is_there else 0 for pose, is_there in pairs],
    }
