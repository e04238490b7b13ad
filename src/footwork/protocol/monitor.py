"""The monitor's side: placement commands, the stream of scenes, and the log file that holds it."""

import math
import re
from array import array
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from footwork.errors import FootworkError
from footwork.protocol.observation import Quaternion, Vector

DROP_BALL = "(dropBall)"
"""Stops the ball where it is and sets the mode `PlayOn`."""
SCENE_INTERVAL = 2
"""Cycles between two monitor messages."""

RobotId = tuple[str, int]
"""A team's name and a player's number."""

_HEADER = re.compile(r"\(\(RSMP 1 0\)\(\(gt 1 0\)(\d+\.\d+)\)\(\(sg 1 0\)(full|diff)\(")
_ROBOT = re.compile(r" DSC\(agent (\S+) (\d+)\)")
_TRANSFORM = " TRF(SLT "
_LONGEST_LINE = 10_000_000  # a full scene of 22 robots takes 0.4 MB


def format_robot_placement(
    team: str, number: int, position: Sequence[float], orientation: Sequence[float]
) -> str:
    """Return the command that puts a torso at a world pose, at rest and with its joints at zero."""
    pose = f"{_words('position', position, 3)} {_words('orientation', orientation, 4)}"
    return f"(agent (unum {number})(team {team})(move3d {pose}))"


def format_ball_placement(position: Sequence[float], velocity: Sequence[float] = (0, 0, 0)) -> str:
    """Return the command that puts the ball at a world position, without spin."""
    return f"(ball (pos {_words('position', position, 3)})(vel {_words('velocity', velocity, 3)}))"


def format_shove(team: str, number: int, velocity: Sequence[float]) -> str:
    """Return the command that adds to a torso's velocity. Only Footwork's launcher knows it."""
    return f"(shove {team} {number} {_words('velocity', velocity, 2)})"


def _words(name: str, numbers: Sequence[float], count: int) -> str:
    if len(numbers) != count or not all(map(math.isfinite, numbers)):
        raise FootworkError(f"A placement's {name} needs {count} finite numbers, not {numbers}.")
    return " ".join(str(float(number)) for number in numbers)


class Scene:
    """The ball and the torsos, kept up to date from the monitor stream.

    A `full` message names its nodes. A `diff` has the same nodes without names, and a pose only
    where it has changed by more than 0.005. Numbers are decoded when they are asked for.
    """

    def __init__(self) -> None:
        self.time = -math.inf
        self._nodes: dict[RobotId | None, int] = {}  # where each pose is; None is the ball
        self._poses: dict[RobotId | None, str] = {}

    def update(self, message: str) -> None:
        """Take in the stream's next message."""
        if (header := _HEADER.match(message)) is None:
            raise FootworkError(f"this is not a monitor message of rcssservermj: {message[:40]!r}.")
        nodes = message.split("(nd")
        if header[2] == "full":
            self._nodes, self._poses = dict(_find_poses(nodes)), {}
        if None not in self._nodes or max(self._nodes.values()) >= len(nodes):
            raise FootworkError("this monitor message does not follow a full scene with a ball.")
        for name, index in self._nodes.items():
            if nodes[index].startswith(_TRANSFORM):
                self._poses[name] = nodes[index]
        self.time = float(header[1])

    @property
    def robots(self) -> list[RobotId]:
        """The robots on the field."""
        return [name for name in self._nodes if name is not None]

    @property
    def ball(self) -> Vector:
        """The ball's centre in the world frame, in metres."""
        x, y, z = self._matrix(None)[12:15]
        return x, y, z

    def torso(self, robot: RobotId) -> tuple[Vector, Quaternion]:
        """Return a torso's position and its orientation (w, x, y, z) in the world frame."""
        xx, yx, zx, _, xy, yy, zy, _, xz, yz, zz, _, x, y, z, _ = self._matrix(robot)
        # Row i is 4 q[i] q. The row with the largest q[i] suffers least from rounding.
        rows = (
            (1 + xx + yy + zz, zy - yz, xz - zx, yx - xy),
            (zy - yz, 1 + xx - yy - zz, xy + yx, xz + zx),
            (xz - zx, xy + yx, 1 - xx + yy - zz, yz + zy),
            (yx - xy, xz + zx, yz + zy, 1 - xx - yy + zz),
        )
        qw, qx, qy, qz = rows[max(range(4), key=lambda i: rows[i][i])]
        length = math.copysign(math.hypot(qw, qx, qy, qz), qw)
        return (x, y, z), (qw / length, qx / length, qy / length, qz / length)

    def _matrix(self, name: RobotId | None) -> list[float]:
        """Return the 16 numbers of a pose, column by column."""
        words = self._poses.get(name, "").removeprefix(_TRANSFORM).partition(")")[0].split()
        try:
            numbers = list(map(float, words))
        except ValueError:
            numbers = []
        if len(numbers) != 16 or not math.isfinite(sum(numbers)):
            raise FootworkError(f"the scene has no readable pose of {name or 'the ball'}.")
        return numbers


def _find_poses(nodes: list[str]) -> Iterator[tuple[RobotId | None, int]]:
    for index, node in enumerate(nodes):
        if node.startswith(" DSC(ball)"):
            yield None, index + 1
        elif robot := _ROBOT.match(node):
            yield (robot[1], int(robot[2])), index + 1


@dataclass(frozen=True)
class Track:
    """A torso while its robot was on the field: times (n,), positions (n, 3), w x y z (n, 4)."""

    times: NDArray[np.float64]
    positions: NDArray[np.float64]
    orientations: NDArray[np.float64]


@dataclass(frozen=True)
class Log:
    """A recorded game: times (n,), ball positions (n, 3), and tracks by team and number.

    The server appends to its log file, so time starts again wherever a new server did.
    """

    times: NDArray[np.float64]
    ball: NDArray[np.float64]
    robots: dict[RobotId, Track]


def read_log(path: str | Path, limit_mb: float = 2000) -> Log:
    """Read a file written by `rcssservermj --logfile`. A last line that is cut off is left out."""
    scene = Scene()
    ball = array("d")
    torsos: dict[RobotId, array[float]] = defaultdict(lambda: array("d"))
    for number, line in _read_lines(Path(path), limit_mb):
        try:
            scene.update(line)
            ball.extend((scene.time, *scene.ball))
            for robot in scene.robots:
                position, orientation = scene.torso(robot)
                torsos[robot].extend((scene.time, *position, *orientation))
        except FootworkError as error:
            raise FootworkError(
                f"{path}, line {number}: {error} Give a file written by `rcssservermj --logfile`."
            ) from None
    if not ball:
        raise FootworkError(f"{path}: the log holds no scene. Stop its server with Ctrl-C first.")
    tables = {robot: np.reshape(rows, (-1, 8)) for robot, rows in torsos.items()}
    tracks = {robot: Track(t[:, 0], t[:, 1:4], t[:, 4:]) for robot, t in tables.items()}
    table = np.reshape(ball, (-1, 4))
    return Log(table[:, 0], table[:, 1:], tracks)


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
