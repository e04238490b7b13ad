"""What BahiaRT's player sends for a keyframe file, and when."""

import itertools
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from footwork.errors import suggest
from footwork.formats.bahiart.keyframe_file import Frame, KeyframeFile
from footwork.formats.bahiart.names import named_motors, named_motors_on
from footwork.motion.motion import Motion
from footwork.protocol import CYCLE
from footwork.robot.robot import Robot
from footwork.sim.trial import Hold

_SERVER_STEP = 0.005  # seconds
_MID_MATCH = 15_000  # cycles
_MOST_FRAMES_LISTED = 6


class Command(NamedTuple):
    """What a name is sent. The angle is in degrees, with the sign that the file gives it."""

    angle: float
    kp: float
    kd: float


@dataclass(frozen=True, kw_only=True)
class KeyframeMotion(Motion):
    """A team's file as a motion. On the real server its frames follow the server's own clock.

    Attributes:
        faults: What the file says that its player will not do.
        held: What each motor is sent until a frame names it.
    """

    file: KeyframeFile
    held: Hold
    faults: tuple[str, ...]


class FrameTimer:
    """Says which frame to send. The last one is held."""

    def __init__(self, frames: Sequence[Frame]) -> None:
        self._deltas = [frame.delta for frame in frames]
        self._index = 0
        self._began: float | None = None

    @property
    def done(self) -> bool:
        """Whether the last frame has had its time."""
        return self._index == len(self._deltas)

    def advance(self, now: float) -> int:
        """Return the index of the frame to send at a server time. Call it once a cycle."""
        sent = min(self._index, len(self._deltas) - 1)
        self._began = now if self._began is None else self._began
        if not self.done and now - self._began >= self._deltas[sent]:  # no tolerance, as there
            self._index, self._began = sent + 1, now
        return sent


def frame_cycles(file: KeyframeFile) -> list[int]:
    """Return how many cycles each frame lasts at one moment of a match.

    At another, the server's cut clock may give a frame one cycle more or less.
    """
    timer, cycles = FrameTimer(file.keyframes), [0] * len(file.keyframes)
    clock = itertools.islice(_server_clock(), _MID_MATCH, None)
    while not timer.done:
        cycles[timer.advance(next(clock))] += 1
    return cycles


def _server_clock() -> Iterator[float]:
    steps = itertools.accumulate(itertools.repeat(_SERVER_STEP), initial=0.0)
    every = round(CYCLE / _SERVER_STEP)
    return (int(time * 100) / 100 for time in itertools.islice(steps, 0, None, every))


def commands_in_force(file: KeyframeFile, robot: Robot) -> list[dict[str, Command]]:
    """Return for each frame the latest command of every name so far, but for unknown names."""
    known, rows = named_motors_on(robot.motors, file.symmetry), []
    latest: dict[str, Command] = {}
    for frame in file.keyframes:
        sent = frame.motor_positions.items()
        latest = latest | {n: Command(a, *_gains(file, frame, n)) for n, a in sent if n in known}
        rows.append(latest)
    return rows


def _gains(file: KeyframeFile, frame: Frame, name: str) -> tuple[float, float]:
    if not file.symmetry:
        return file.kp, file.kd
    return (
        frame.p_gains.get(name, file.kp if frame.kp is None else frame.kp),
        frame.d_gains.get(name, file.kd if frame.kd is None else frame.kd),
    )


def find_faults(file: KeyframeFile, robot: Robot) -> list[str]:
    """Return a sentence for each thing in a file that its player will not do."""
    frames: dict[tuple[str, str], list[int]] = defaultdict(list)
    for number, frame in enumerate(file.keyframes, 1):
        for fault in dict.fromkeys(_frame_faults(file, frame, robot)):
            frames[fault].append(number)
    return [f"Ignored key '{key}': the format has none." for key in file.model_extra or {}] + [
        f"{what} in {name_frames(numbers)}: {why}" for (what, why), numbers in frames.items()
    ]


def name_frames(numbers: Sequence[int]) -> str:
    """Return words such as `frames 2, 3`."""
    listed = ", ".join(map(str, numbers[:_MOST_FRAMES_LISTED]))
    more = len(numbers) - _MOST_FRAMES_LISTED
    return f"frame{'s' * (len(numbers) > 1)} {listed}" + f" and {more} more" * (more > 0)


def _frame_faults(file: KeyframeFile, frame: Frame, robot: Robot) -> Iterator[tuple[str, str]]:
    known = named_motors_on(robot.motors, file.symmetry)
    for key in frame.model_extra or {}:
        yield f"Ignored key '{key}'", "the format has none."
    for name in (*frame.motor_positions, *frame.p_gains, *frame.d_gains):
        if name not in known:
            yield f"Unknown joint '{name}'", _explain_unknown(name, file, robot)
    if file.symmetry:
        for name in {*frame.p_gains, *frame.d_gains} & known.keys() - frame.motor_positions.keys():
            yield f"Ignored gains of '{name}'", "a gain is sent only with a position. Give it one."
    elif {frame.kp, *frame.p_gains.values()} - {None, file.kp} or (
        {frame.kd, *frame.d_gains.values()} - {None, file.kd}
    ):
        sent = f"kp {file.kp:g} and kd {file.kd:g}"
        yield "Ignored gains", f"with 'symmetry: false', BahiaRT sends only the file's {sent}."


def _explain_unknown(name: str, file: KeyframeFile, robot: Robot) -> str:
    if name in named_motors(file.symmetry):
        return f"the {robot.name} has no such motor, and naming it crashes the server. Remove it."
    if name in named_motors(not file.symmetry):
        need = "have no" if file.symmetry else "start with"
        return (
            f"with 'symmetry: {str(file.symmetry).lower()}', paired names {need} Left_ or Right_."
        )
    return f"it is left out here. {suggest(name, named_motors_on(robot.motors, file.symmetry))}"
