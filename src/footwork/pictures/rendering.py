"""`footwork.render`: one trial of a motion as a picture."""

import math
from pathlib import Path

from footwork.errors import FootworkError
from footwork.files import refuse_existing, write_file
from footwork.formats.bahiart.loading import open_motion
from footwork.motion.motion import Motion
from footwork.pictures.films import gif, sheet
from footwork.pictures.replay import Replay
from footwork.pictures.stage import Camera
from footwork.protocol import CYCLE
from footwork.tasks.measuring import fresh_trials, robot_of, twin_episodes

_ENDLESS, _AFTERWARDS = 4.0, 1.0  # seconds shown of an endless motion, and after any other
_WIDTHS, _SPEEDS = (120, 1920), (0.05, 10.0)


def replay_of(motion: Motion, seed: int = 0) -> Replay:
    """Return the replay of one fresh trial in the twin."""
    return Replay.of(robot_of(motion), twin_episodes(motion, fresh_trials(motion, 1, seed), 1)[0])


def render(
    motion: str | Path | Motion,
    out: str | Path,
    *,
    seconds: float | None = None,
    begin: float = 0.0,
    speed: float = 1.0,
    width: int = 640,
    view: float | None = None,
    seed: int = 0,
) -> None:
    """Write a new `.gif` of a motion, or a `.png` sheet of its frames, twice as wide.

    Args:
        seconds: How much to show, from `begin` on.
        view: Where the camera stands, in degrees from straight ahead; 90 is on the left.
    """
    kind = Path(out).suffix.lower()
    if kind not in (".gif", ".png"):
        raise FootworkError(f"{out}: end the name in .gif, or in .png for a sheet of frames.")
    for name, value, (low, high) in (
        ("width", width, _WIDTHS),
        ("speed", speed, _SPEEDS),
        ("view", view, (-360, 360)),
        ("begin", begin, (0, 120)),
        ("seconds", seconds, (CYCLE, 120)),
    ):
        if value is not None and not low <= value <= high:
            raise FootworkError(f"--{name} is from {low:g} to {high:g}, not {value:g}.")
    refuse_existing(out)
    motion = open_motion(motion)
    replay = replay_of(motion, seed)
    end = begin + (seconds or _ENDLESS)
    if seconds is None and motion.duration:
        end = max(begin, motion.duration) + _AFTERWARDS
    cycles = range(len(replay.times))[round(begin / CYCLE) : round(end / CYCLE)]
    if not cycles:
        raise FootworkError(f"the trial ends after {replay.times[-1]:g} s. Give a smaller --begin.")
    camera = Camera.following(replay, None if view is None else math.radians(view))
    if kind == ".gif":
        write_file(out, gif(replay, camera, cycles, width, speed))
    else:
        write_file(out, sheet(replay, camera, cycles, 2 * width))
