"""A motion: equations with a value for every parameter, and where they came from."""

from dataclasses import dataclass, field
from functools import cached_property
from importlib.metadata import version
from typing import TYPE_CHECKING

from footwork.design.schema import Design
from footwork.motion.equations import Equations
from footwork.motion.program import Program
from footwork.robot.parts import RobotSource

if TYPE_CHECKING:
    from footwork.design.family import Family


@dataclass(frozen=True)
class Motion:
    """All that is needed to play a motion, measure it and tune it again.

    Attributes:
        design: The design that it came from. Playing does not use it; measuring takes its task.
        command: The command that made it, on a line after any that made its start.
        server: The version of `rcsssmj` whose physics it was tuned on.
    """

    robot: RobotSource
    equations: Equations = field(repr=False)
    parameters: dict[str, float]
    design: Design = field(repr=False)
    command: str = ""
    server: str = field(default_factory=lambda: version("rcsssmj"))

    @classmethod
    def of(cls, family: "Family", values: dict[str, float], command: str = "") -> "Motion":
        """Return the member of a family that has the given values."""
        return cls(family.robot.source, family.equations, values, family.design, command)

    @cached_property
    def program(self) -> Program:
        """The equations, compiled for the controller."""
        return Program(self.equations, tuple(self.parameters))

    @cached_property
    def duration(self) -> float | None:
        """Seconds until the motion is done, or None if it goes on for ever."""
        return self.program.outline(self.parameters)["duration"] or None

    @cached_property
    def ball_offset(self) -> tuple[float, float]:
        """Where a kick expects the ball: metres forward and to the left of the torso."""
        outline = self.program.outline(self.parameters)
        return outline["ball_forward"], outline["ball_left"]
