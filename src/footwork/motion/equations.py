"""The equations of a motion: what a design comes to on one robot, and all that plays it.

Every `str` below that is not a name is an expression over parameters, constants, inputs, states,
signals, a network's outputs and the quantities in `sensing.py`.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from typing import Annotated

from pydantic import Field

from footwork.robot.parts import Motor, Vector

AXES = ("x", "y", "z", "roll", "pitch", "yaw")
MOST_UNITS = 1024
_VARIABLE = re.compile(r"(?<![\w.])[^\W\d]\w*\b(?!\s*\()")


@dataclass(frozen=True)
class Signal:
    """A named expression."""

    name: str
    value: str


@dataclass(frozen=True)
class State:
    """A quantity that starts at `initial` and changes by `rate` each second, such as a phase."""

    name: str
    initial: str
    rate: str


@dataclass(frozen=True)
class Input:
    """A command that the agent sets while the motion plays. It starts at zero."""

    name: str
    lower: float
    upper: float


@dataclass(frozen=True)
class Target:
    """A point and the pose that it should have: a shift from `origin`, and a turn.

    Attributes:
        chain: The motors from the torso to the point. With none, this target moves the torso.
        held: How many of them, from the torso on, are not this target's to move.
        tip: The point with every joint at zero, in the torso's frame.
        origin: The point at rest, that is, with each joint as near to zero as its limits allow.
        grounded: Whether the pose is measured on the ground, as a foot's is, so that moving the
            torso leaves it behind.
        oriented: Whether roll, pitch and yaw count.
    """

    name: str
    chain: tuple[str, ...]
    held: int
    tip: Vector
    origin: Vector
    grounded: bool
    oriented: bool
    x: str = "0"
    y: str = "0"
    z: str = "0"
    roll: str = "0"
    pitch: str = "0"
    yaw: str = "0"


@dataclass(frozen=True)
class Drive:
    """What one motor is sent.

    Attributes:
        angle: Its target, added to what inverse kinematics gives if a target point moves it.
        lead: The share of the target's own speed that the damping aims for, in place of 0.
        nudge: Added to the angle last of all, as a network's correction is. `lead` ignores it.
    """

    motor: str
    angle: str
    kp: str
    kd: str
    lead: str
    nudge: str = "0"


@dataclass(frozen=True)
class Feature:
    """One of a network's inputs, and what takes its place while the network is mirrored."""

    name: str
    value: str
    mirrored: str


@dataclass(frozen=True)
class Layer:
    """One of a network's hidden layers."""

    units: Annotated[int, Field(ge=1, le=MOST_UNITS)]


@dataclass(frozen=True)
class Output:
    """One of a network's outputs. While that is mirrored, it sets `opposite`, times `sign`."""

    name: str
    opposite: str
    sign: float


@dataclass(frozen=True)
class Properties:
    """The expressions that a motion has one of. All but the last depend on parameters alone.

    Attributes:
        ease_in: Seconds in which the motion leaves the first pose that it sees.
        duration: Seconds until it is done; 0 if it never is.
        ball_forward, ball_left: Where a kick expects the ball, from the torso.
        mirrored: Above 0 while the network sees and acts through a mirror.
    """

    ease_in: str = "0"
    duration: str = "0"
    ball_forward: str = "0"
    ball_left: str = "0"
    mirrored: str = "0"


@dataclass(frozen=True)
class Equations:
    """A whole motion but for the values of its parameters."""

    motors: tuple[Motor, ...]
    constants: tuple[Signal, ...]
    inputs: tuple[Input, ...]
    states: tuple[State, ...]
    signals: tuple[Signal, ...]
    targets: tuple[Target, ...]
    drives: tuple[Drive, ...]
    properties: Properties
    features: tuple[Feature, ...] = ()
    layers: tuple[Layer, ...] = ()
    outputs: tuple[Output, ...] = ()

    def rewritten(self, rewrite: Callable[[str], str]) -> "Equations":
        """Return a copy with a function applied to every expression that is played."""
        changed = {
            table: tuple(
                replace(row, **{field: rewrite(getattr(row, field)) for field in fields})
                for row in getattr(self, table)
            )
            for table, fields in _EXPRESSIONS.items()
        }
        properties = replace(self.properties, mirrored=rewrite(self.properties.mirrored))
        return replace(self, properties=properties, **changed)

    def expressions(self) -> Iterator[tuple[str, str]]:
        """Yield the place and the text of every expression that is played."""
        for table, fields in _EXPRESSIONS.items():
            for row in getattr(self, table):
                name = row.motor if isinstance(row, Drive) else row.name
                yield from ((f"{table}.{name}.{field}", getattr(row, field)) for field in fields)


_EXPRESSIONS = {
    "states": ("initial", "rate"),
    "signals": ("value",),
    "targets": AXES,
    "drives": ("angle", "kp", "kd", "lead", "nudge"),
    "features": ("value", "mirrored"),
}


def substitute(expression: str, replacements: Mapping[str, str]) -> str:
    """Return an expression with some variables replaced by other text."""
    return _VARIABLE.sub(lambda name: replacements.get(name[0], name[0]), expression)


def grouped(expression: str) -> str:
    """Return an expression that is safe to use as a factor."""
    return expression if re.fullmatch(r"[\w.]+(\([^()]*\))?", expression) else f"({expression})"


def signed(sign: float, expression: str) -> str:
    """Return an expression times 1 or -1."""
    return expression if sign > 0 or expression == "0" else f"-{grouped(expression)}"


def total(*terms: str) -> str:
    """Return the sum of some expressions, without its zeros."""
    return " + ".join(term for term in terms if term != "0") or "0"
