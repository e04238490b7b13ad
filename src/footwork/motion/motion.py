"""A motion: equations with a value for every parameter, and where they came from."""

from dataclasses import dataclass, field
from functools import cache, cached_property
from importlib.metadata import version

from footwork.motion.equations import Equations
from footwork.motion.program import Memory, Program
from footwork.robot.parts import RobotSource


@cache
def server_version() -> str:
    """Return the version of the installed `rcsssmj`."""
    return version("rcsssmj")


@dataclass(frozen=True)
class DesignSource:
    """A design's name and its whole TOML, as a motion carries them."""

    label: str
    text: str = field(repr=False)


@dataclass(frozen=True)
class Motion:
    """All that is needed to play a motion, measure it and tune it again.

    Attributes:
        design: The design that it came from. Playing does not use it; measuring takes its task.
        command: The command that made it, on a line after any that made its start.
        weights: Its network's, as `network.py` lays them out, if it has one.
        server: The version of `rcsssmj` whose physics it was tuned on.
    """

    robot: RobotSource
    equations: Equations = field(repr=False)
    parameters: dict[str, float]
    design: DesignSource = field(repr=False)
    command: str = ""
    weights: bytes = field(default=b"", repr=False)
    server: str = field(default_factory=server_version)

    @cached_property
    def program(self) -> Program:
        """The equations, compiled for the controller."""
        return Program(self.equations, tuple(self.parameters))

    def reusing(self, program: Program) -> "Motion":
        """Return this motion, which takes its equations as already compiled in `program`."""
        vars(self)["program"] = program
        return self

    def start(self) -> Memory:
        """Return the controller's memory for playing this motion from its beginning."""
        return self.program.start(self.parameters, self.weights)

    @cached_property
    def duration(self) -> float | None:
        """Seconds until the motion is done, or None if it goes on for ever."""
        return self._properties["duration"] or None

    @cached_property
    def ball_offset(self) -> tuple[float, float]:
        """Where a kick expects the ball: metres forward and to the left of the torso."""
        return self._properties["ball_forward"], self._properties["ball_left"]

    @cached_property
    def _properties(self) -> dict[str, float]:
        return self.program.properties(self.parameters)
