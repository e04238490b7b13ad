"""The monitor's side: commands, and the stream of scenes."""

import math
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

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
_STATE = re.compile(
    r"\(time (\d+\.?\d*)\).*?\(score_left (\d{1,9})\)\(score_right (\d{1,9})\)\(play_mode (\d\d?)\)"
)
_SETTING = re.compile(r"\((\w+) ([^()]*)\)")


def format_robot_placement(
    team: str, number: int, position: Sequence[float], orientation: Sequence[float]
) -> str:
    """Return the command that puts a torso at a world pose, at rest and with its joints at zero."""
    pose = f"{_words('position', position, 3)} {_words('orientation', orientation, 4)}"
    return f"(agent (unum {number})(team {team})(move3d {pose}))"


def format_ball_placement(position: Sequence[float], velocity: Sequence[float] = (0, 0, 0)) -> str:
    """Return the command that puts the ball at a world position, without spin."""
    return f"(ball (pos {_words('position', position, 3)})(vel {_words('velocity', velocity, 3)}))"


def format_kick_off(side: int) -> str:
    """Return the command that gives a kick-off to the left team, 0, or the right one, 1."""
    return f"(kickOff {('Left', 'Right')[side]})"


def format_shove(team: str, number: int, velocity: Sequence[float]) -> str:
    """Return the command that adds to a torso's velocity. Only Footwork's launcher knows it."""
    return f"(shove {team} {number} {_words('velocity', velocity, 2)})"


def _words(name: str, numbers: Sequence[float], count: int) -> str:
    if len(numbers) != count or not all(map(math.isfinite, numbers)):
        raise FootworkError(f"A placement's {name} needs {count} finite numbers, not {numbers}.")
    return " ".join(str(float(number)) for number in numbers)


class GameState(NamedTuple):
    """The seconds played, the referee's mode, and the goals of the left team and the right."""

    clock: float = 0.0
    mode: str = "BeforeKickOff"
    score: tuple[int, int] = (0, 0)


class Scene:
    """The ball and the torsos, kept up to date from the monitor stream.

    A `full` message names its nodes. A `diff` has the same nodes without names, and a pose only
    where it has changed by more than 0.005. Numbers are decoded when they are asked for.

    Attributes:
        settings: The words of the last full scene, such as `team_left` and `FieldLength`.
    """

    def __init__(self) -> None:
        self.time, self.game = -math.inf, GameState()
        self.settings: dict[str, str] = {}
        self._nodes: dict[RobotId | None, int] = {}  # where each pose is; None is the ball
        self._poses: dict[RobotId | None, str] = {}

    def update(self, message: str) -> None:
        """Take in the stream's next message."""
        if (header := _HEADER.match(message)) is None:
            raise FootworkError(f"this is not a monitor message of rcssservermj: {message[:40]!r}.")
        nodes, ending = message.split("(nd"), message.rpartition("((gs 1 0)")[2]
        if header[2] == "full":
            self.settings = dict(_SETTING.findall(ending))
            self._nodes, self._poses = dict(_find_poses(nodes)), {}
        if None not in self._nodes or max(self._nodes.values()) >= len(nodes):
            raise FootworkError("this monitor message does not follow a full scene with a ball.")
        for name, index in self._nodes.items():
            if nodes[index].startswith(_TRANSFORM):
                self._poses[name] = nodes[index]
        self.time = float(header[1])
        if state := _STATE.match(ending):
            modes = dict(enumerate(self.settings.get("play_modes", "").split()))
            score = int(state[2]), int(state[3])
            self.game = GameState(float(state[1]), modes.get(int(state[4]), ""), score)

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
