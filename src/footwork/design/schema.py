"""A design: what a user writes to describe a motion. `docs/designs.md` explains every key."""

import keyword
import math
import re
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BeforeValidator, Discriminator, Field, Tag

from footwork.motion.equations import MOST_UNITS
from footwork.validation import Settings

VERSION = 1
MOST_PARAMETERS = 2000
MOST_KEYFRAMES = 2000


def _as_expression(value: Any) -> str:
    if isinstance(value, str):
        return value.strip()
    if isinstance(value, bool) or not isinstance(value, int | float) or not abs(value) < math.inf:
        raise ValueError("give a finite number, or an expression in quotes")
    return repr(value)


def _as_name(name: str) -> str:
    if not re.fullmatch(r"[^\W\d]\w*", name) or keyword.iskeyword(name):
        raise ValueError("a name has letters, digits and _ only, and is no word of Python's")
    return name


def _table_or_plain(value: Any) -> str:
    return "[table]" if isinstance(value, dict | Settings) else "[plain]"


Formula = Annotated[str, BeforeValidator(_as_expression)]
Name = Annotated[str, AfterValidator(_as_name)]
AxisName = Literal["x", "y", "z", "roll", "pitch", "yaw"]
_Plain = Annotated[Formula, Tag("[plain]")]


class Range(Settings):
    """A parameter to search: its bounds, the first guess and the size of the first steps."""

    min: Formula | None = None
    max: Formula | None = None
    start: Formula | None = None
    spread: Annotated[float, Field(gt=0)] | None = None


Value = Annotated[Annotated[Range, Tag("[table]")] | _Plain, Discriminator(_table_or_plain)]


class Path(Settings):
    """One axis of a trajectory. A field that its trajectory needs and lacks is searched."""

    value: Value | None = None
    begin: Value | None = None
    end: Value | None = None
    points: Annotated[list[Value], Field(min_length=2)] | None = None
    wave: Literal["sine", "sweep", "lift"] = "sine"
    center: Value | None = None
    amplitude: Value | None = None
    shift: Value | None = None
    duty: Value | None = None


Axis = Annotated[Annotated[Path, Tag("[table]")] | _Plain, Discriminator(_table_or_plain)]


class Evolving(Settings):
    """A state of the user's own, such as a filtered reading."""

    initial: Formula = "0"
    rate: Formula


class TargetPoint(Settings):
    """A point on the robot, and its trajectory."""

    point: str | None = None
    like: Name | None = None
    offset: tuple[float, float, float] = (0, 0, 0)
    trajectory: Literal["hold", "line", "spline", "oscillator"] = "hold"
    duration: Value | None = None
    frequency: Value | None = None
    phase: Formula = "0"
    x: Axis | None = None
    y: Axis | None = None
    z: Axis | None = None
    roll: Axis | None = None
    pitch: Axis | None = None
    yaw: Axis | None = None
    feedback: dict[AxisName, Formula] = Field(default_factory=dict)
    signals: dict[Name, Formula] = Field(default_factory=dict)
    states: dict[Name, Evolving] = Field(default_factory=dict)


class Coupling(Settings):
    """Two oscillators that pull each other towards first phase = second phase + offset."""

    between: tuple[Name, Name]
    weight: Value = Range()
    offset: Value = Range()


class Keyframe(Settings):
    """A pose, of joints or of target points, and the time given to it."""

    name: Name | None = None
    duration: Value = Range()
    joints: dict[str, Value] = Field(default_factory=dict)
    targets: dict[Name, dict[AxisName, Value]] = Field(default_factory=dict)


class Gains(Settings):
    """The motors' stiffness and damping, and how much of the target's speed is sent."""

    kp: Value | None = None
    kd: Value | None = None
    lead: Value | None = None


class Limits(Settings):
    """The range of a command that the agent gives."""

    min: Formula
    max: Formula


class Scaling(Settings):
    """A signal that a network sets: `center` plus `scale` times an output."""

    center: Formula = "0"
    scale: Formula = "1"


class Network(Settings):
    """A network that drives some motors. `docs/learning.md` explains every key."""

    layers: list[Annotated[int, Field(ge=1, le=MOST_UNITS)]] = Field([128, 128], max_length=8)
    motors: list[str]
    readings: dict[Name, list[Formula]] = Field(default_factory=dict)
    lateral: dict[Name, list[Formula]] = Field(default_factory=dict)
    mirrored: Formula = "0"
    follow: bool = True
    strength: Formula = "1"
    outputs: dict[Name, Scaling] = Field(default_factory=dict)


class Learning(Settings):
    """How a network is best learnt. None of it is played."""

    budget: float = Field(default=300_000, gt=0)
    ramp: float = Field(default=100_000, ge=0)
    horizon: float = Field(default=1.3, ge=0.1, le=100)
    noise: float = Field(default=0.3, gt=0, le=10)
    fall: float = Field(default=0.0, le=0)
    carried: float = Field(default=0.85, ge=0, le=1)
    until: Formula = "0"
    quiet: Formula = "0"
    hints: list[Formula] = Field(default_factory=list, max_length=MOST_UNITS)
    signals: dict[Name, Formula] = Field(default_factory=dict)
    states: dict[Name, Evolving] = Field(default_factory=dict)


class Search(Settings):
    """How a design is best searched. None of it changes what a motion does."""

    budget: float = Field(default=30_000, gt=0)
    population: int | None = Field(default=None, ge=4, le=100_000)
    trials: int = Field(default=1, ge=1, le=100)
    spread: float | None = Field(default=None, gt=0, le=1)


class Design(Settings):
    """A whole design file. `text` is its TOML, with all that it extends, and `label` its name."""

    version: int
    description: str = ""
    task: dict[str, Any]
    score: dict[str, float] = Field(default_factory=dict)
    search: Search = Search()
    robot: dict[Name, Annotated[float, Tag("[length]")] | Annotated[str, Tag("[body]")]] = Field(
        default_factory=dict
    )
    mirror: bool = False
    ease_in: Value = "0"
    duration: Formula | None = None
    ball_offset: tuple[Formula, Formula] = ("0", "0")
    interpolation: Literal["line", "spline", "steps"] = "line"
    parameters: dict[Name, Value] = Field(default_factory=dict, max_length=MOST_PARAMETERS)
    inputs: dict[Name, Limits] = Field(default_factory=dict)
    signals: dict[Name, Formula] = Field(default_factory=dict)
    states: dict[Name, Evolving] = Field(default_factory=dict)
    targets: dict[Name, TargetPoint] = Field(default_factory=dict)
    couplings: list[Coupling] = Field(default_factory=list)
    keyframes: list[Keyframe] = Field(default_factory=list, max_length=MOST_KEYFRAMES)
    joints: dict[str, Formula] = Field(default_factory=dict)
    gains: dict[str, Gains] = Field(default_factory=dict)
    network: Network | None = None
    rewards: dict[Name, Formula] = Field(default_factory=dict)
    learning: Learning = Learning()
    text: str = Field("", repr=False)
    label: str = "design"

    @property
    def own_names(self) -> set[str]:
        """The names that its tables define."""
        outputs = self.network.outputs if self.network else ()
        return {*self.parameters, *self.inputs, *self.signals, *self.states, *outputs}
