"""A recorded game: from the monitor stream, or from the log file that holds it."""

from array import array
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from footwork.errors import FootworkError
from footwork.protocol.monitor import GameState, RobotId, Scene

_LONGEST_LINE = 10_000_000  # a full scene of 22 robots takes 0.4 MB


@dataclass(frozen=True)
class Track:
    """A torso while its robot was on the field: times (n,), positions (n, 3), w x y z (n, 4).

    Attributes:
        frames: The rows of the log that these belong to.
    """

    times: NDArray[np.float64]
    positions: NDArray[np.float64]
    orientations: NDArray[np.float64]
    frames: NDArray[np.int64]


@dataclass(frozen=True)
class Log:
    """A recorded game: times (n,), ball positions (n, 3), and tracks by team and number.

    The server appends to its log file, so time starts again wherever a new server did.

    Attributes:
        game: The state of play in each frame.
        sides: For each team's name: 0 if it played on the left, and 1 if on the right.
        settings: As in the last `Scene`.
    """

    times: NDArray[np.float64]
    ball: NDArray[np.float64]
    robots: dict[RobotId, Track]
    game: list[GameState]
    sides: dict[str, int]
    settings: dict[str, str]


class Recorder:
    """Keeps a frame for each monitor message. `sides` is as in `Log`."""

    def __init__(self) -> None:
        self.scene, self._ball = Scene(), array("d")
        self._torsos: dict[RobotId, array[float]] = defaultdict(lambda: array("d"))
        self._game: list[GameState] = []
        self.sides: dict[str, int] = {}

    def __len__(self) -> int:
        return len(self._game)

    def add(self, message: str) -> None:
        """Take in the stream's next message."""
        scene = self.scene
        scene.update(message)
        self._ball.extend((scene.time, *scene.ball))
        for robot in scene.robots:
            position, orientation = scene.torso(robot)
            self._torsos[robot].extend((scene.time, *position, *orientation, len(self)))
            self.sides.setdefault(robot[0], int(robot[0] == scene.settings.get("team_right")))
        self._game.append(scene.game)

    def log(self) -> Log:
        """Return the frames so far."""
        tables = {robot: np.array(rows).reshape(-1, 9) for robot, rows in self._torsos.items()}
        tracks = {
            robot: Track(t[:, 0], t[:, 1:4], t[:, 4:8], t[:, 8].astype(np.int64))
            for robot, t in tables.items()
        }
        ball = np.array(self._ball).reshape(-1, 4)
        return Log(ball[:, 0], ball[:, 1:], tracks, self._game, self.sides, self.scene.settings)


def read_log(path: str | Path, limit_mb: float = 2000) -> Log:
    """Read a file written by `rcssservermj --logfile`. A last line that is cut off is left out."""
    recorder = Recorder()
    for number, line in _read_lines(Path(path), limit_mb):
        try:
            recorder.add(line)
        except FootworkError as error:
            raise FootworkError(
                f"{path}, line {number}: {error} Give a file written by `rcssservermj --logfile`."
            ) from None
    if not len(recorder):
        raise FootworkError(f"{path}: the log holds no scene. Stop its server with Ctrl-C first.")
    return recorder.log()


def _read_lines(path: Path, limit_mb: float) -> Iterator[tuple[int, str]]:
    try:
        if path.stat().st_size > limit_mb * 1e6:
            raise FootworkError(f"{path}: the file is larger than the limit of {limit_mb:g} MB.")
        with path.open(encoding="utf-8-sig") as file:
            for number, line in enumerate(iter(partial(file.readline, _LONGEST_LINE), ""), 1):
                if len(line) == _LONGEST_LINE:
                    raise FootworkError(f"{path}, line {number}: longer than the limit of 10 MB.")
                is_cut = not line.endswith("\n") and line.count("(") > line.count(")")
                if not is_cut and not line.isspace():
                    yield number, line.strip()
    except OSError as error:
        raise FootworkError(f"{path}: cannot read it: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise FootworkError(f"{path}: this is not UTF-8 text. Save it as UTF-8.") from None
