"""What the server tells an agent in each cycle."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np
from numpy.typing import ArrayLike, NDArray

from footwork.errors import FootworkError
from footwork.protocol.observation import Observation, SeenRobot, Vector

DEGREE = math.pi / 180

_NUMBER = r"(-?\d+(?:\.\d*)?(?:e[-+]?\d{1,2})?)"
_TRIPLE = f"{_NUMBER} {_NUMBER} {_NUMBER}"
_READINGS = {
    "time": re.compile(rf"\(time \(now {_NUMBER}\)"),
    "torso position (pos)": re.compile(rf"\(pos \(n [^()]*\) ?\(p {_TRIPLE}\)"),
    "torso orientation (quat)": re.compile(rf"\(quat \(n [^()]*\) ?\(q {_NUMBER} {_TRIPLE}\)"),
    "gyroscope (GYR)": re.compile(rf"\(GYR \(n [^()]*\) ?\(rt {_TRIPLE}\)"),
}
_BALL = re.compile(rf"\(B \(pol {_TRIPLE}\)")
_ROBOT = re.compile(rf"\(P \(team ([^()]*)\) ?\(id (\d{{1,9}})\) ?\([^()]*\(pol {_TRIPLE}\)")
_WORDS_PER_JOINT = 7  # (HJ (n NAME (ax ANGLE (vx SPEED


@dataclass(slots=True, eq=False, kw_only=True)
class Perception(Observation):
    """An observation read from the server's text: cut towards zero and 5 ms old, as it was sent.

    Attributes:
        joint_names: Sensor names, such as `q_llj1`, in the order of the message.
        text: The whole message.
    """

    joint_names: tuple[str, ...]
    text: str = field(repr=False)

    @property
    def play_mode(self) -> str | None:
        """The referee's mode, such as `PlayOn`."""
        return self._word_after("(pm ")

    @property
    def team_left(self) -> str | None:
        """The name of the team that attacks towards +x, once it has joined."""
        return self._word_after("(tl ")

    @property
    def team_right(self) -> str | None:
        """The name of the team that attacks towards -x, once it has joined."""
        return self._word_after("(tr ")

    def _word_after(self, opening: str) -> str | None:
        return self.text.partition(opening)[2].partition(")")[0] or None


def parse_perception(text: str) -> Perception:
    """Read one message from the server. Of several sensors of one kind, the first counts."""
    if not isinstance(text, str):
        raise FootworkError(f"A perception must be text, not {type(text).__name__}.")
    words: list[str] = []
    for name, pattern in _READINGS.items():
        if (reading := pattern.search(text)) is None:
            raise _not_a_perception(text, name)
        words += reading.groups()
    time, x, y, z, qw, qx, qy, qz, roll, pitch, yaw = map(float, words)
    gyro = (roll * DEGREE, pitch * DEGREE, yaw * DEGREE)
    names, angles, speeds = _parse_joints(text)
    vision = text.partition("(See ")[2]
    ball = _BALL.search(vision)
    robots = [SeenRobot(team, int(n), _polar(*at)) for team, n, *at in _ROBOT.findall(vision)]
    readings = time, (x, y, z), (qw, qx, qy, qz), gyro, angles, speeds
    return Perception(
        *readings, ball and _polar(*ball.groups()), robots, joint_names=names, text=text
    )


def _polar(distance: str, azimuth: str, elevation: str) -> Vector:
    return float(distance), float(azimuth) * DEGREE, float(elevation) * DEGREE


def _parse_joints(text: str) -> tuple[tuple[str, ...], NDArray[np.float64], NDArray[np.float64]]:
    # The joints stand in one run. Splitting it is several times faster than a pattern.
    end = text.find("))", text.rfind("(HJ "))
    words = text[text.find("(HJ ") : end].replace(")", " ").split()
    count = len(words) // _WORDS_PER_JOINT
    try:
        degrees = list(map(float, words[4::_WORDS_PER_JOINT] + words[6::_WORDS_PER_JOINT]))
    except ValueError:
        degrees = [math.nan]
    in_step = count > 0 and words[::_WORDS_PER_JOINT] == ["(HJ"] * count
    if end < 0 or not in_step or not math.isfinite(sum(degrees)):
        raise _not_a_perception(text, "joints (HJ)")
    radians = np.array(degrees) * DEGREE
    return tuple(words[2::_WORDS_PER_JOINT]), radians[:count], radians[count:]


def _not_a_perception(text: str, missing: str) -> FootworkError:
    return FootworkError(
        f"This is not a perception from rcssservermj: it has no readable {missing}. "
        f"Pass one whole message, without its 4-byte length. It starts: {text[:60]!r}"
    )


def format_perception(
    time: float,
    position: ArrayLike,
    orientation: ArrayLike,
    gyro: ArrayLike,
    joint_names: Sequence[str],
    angles: ArrayLike,
    speeds: ArrayLike,
    ball: ArrayLike | None = None,
    *,
    play_mode: str = "GameOver",
    team_left: str | None = None,
    team_right: str | None = None,
) -> str:
    """Return the message for readings that are already cut; `parse_perception` undoes it.

    The layout is the server's, without the accelerometer and the field's landmarks.
    """
    teams = (f"(tl {team_left})" if team_left else "") + (
        f"(tr {team_right})" if team_right else ""
    )
    joints = "".join(
        f"(HJ (n {name})(ax {angle})(vx {speed}))"
        for name, angle, speed in zip(joint_names, _degrees(angles), _degrees(speeds), strict=True)
    )
    vision = ""
    if ball is not None:
        polar = np.divide(ball, (1, DEGREE, DEGREE))
        vision = f"(See (B (pol {_words(polar, 2)})))"
    return (
        f"(time (now {round(float(time), 2)}))(GS (t 0.0)(pm {play_mode}){teams}(sl 0)(sr 0))"
        f"(quat (n torso_quat) (q {_words(orientation, 3)}))"
        f"(pos (n torso_pos) (p {_words(position, 3)}))"
        f"(GYR (n torso_gyro) (rt {_words(np.divide(gyro, DEGREE), 2)})){joints}{vision}"
    )


def _degrees(radians: ArrayLike) -> list[float]:
    return np.divide(radians, DEGREE).round(2).tolist()


def _words(numbers: ArrayLike, decimals: int) -> str:
    return " ".join(map(str, np.asarray(numbers, float).round(decimals).tolist()))
