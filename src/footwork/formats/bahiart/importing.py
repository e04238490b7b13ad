"""A team's keyframe file as the text of a design."""

import itertools
from collections.abc import Mapping
from typing import Any

import tomlkit

from footwork.agents.readings import holding_commands
from footwork.design.schema import VERSION
from footwork.errors import FootworkError
from footwork.formats.bahiart.agent import hold_before
from footwork.formats.bahiart.keyframe_file import KeyframeFile
from footwork.formats.bahiart.names import named_motors_on
from footwork.formats.bahiart.rules import Command, commands_in_force, frame_cycles
from footwork.protocol import CYCLE
from footwork.protocol.perception import DEGREE
from footwork.robot.robot import Robot


def design_text(file: KeyframeFile, robot: Robot, settings: Mapping[str, Any]) -> str:
    """Return a design that sends what the file's player sends.

    Args:
        settings: The design's other keys, its task among them.
    """
    writer = DesignWriter(file, robot, settings)
    return writer.text("steps", writer.stepped_frames())


class DesignWriter:
    """Writes a design's tables from a file's frames, in the file's names, signs and degrees.

    Attributes:
        names: The motors of each name that the robot has.
        held: What each name is sent until a frame has it.
        rows: The commands in force in each frame; equal frames in a row count as one.
        seconds: How long each of those lasts.
        parameters: The design's, as in its `[parameters]`.
    """

    def __init__(self, file: KeyframeFile, robot: Robot, settings: Mapping[str, Any]) -> None:
        self.file, self.robot, self.task, self._settings = file, robot, settings["task"], settings
        self.names = named_motors_on(robot.motors, file.symmetry)
        frames = zip(commands_in_force(file, robot), frame_cycles(file), strict=True)
        runs = [list(run) for _, run in itertools.groupby(frames, key=lambda frame: frame[0])]
        self.rows = [run[0][0] for run in runs]
        self.seconds = [round(CYCLE * sum(cycles for _, cycles in run), 2) for run in runs]
        if not self.rows[-1]:
            raise FootworkError(
                f"it moves no joint of the {robot.name}. With 'symmetry: "
                f"{str(file.symmetry).lower()}' the names are: {', '.join(self.names) or 'none'}."
            )
        hold = hold_before(self.task, robot)
        commands = holding_commands(robot.motors, hold.angles, hold.gains).tolist()
        by_motor = dict(zip((motor.name for motor in robot.motors), commands, strict=True))
        self.held = {
            name: Command(sign * by_motor[motor][0] / DEGREE, *by_motor[motor][1:])
            for name, signs in self.names.items()
            for motor, sign in signs.items()
        }
        self.parameters: dict[str, Any] = dict(settings.get("parameters", {}))

    def text(self, interpolation: str, tables: list[str]) -> str:
        """Return the whole design, given the tables that set its angles."""
        gains = [table for name in self.names for table in self._gain_tables(name)]
        document = {"version": VERSION, "interpolation": interpolation, **self._settings}
        document["parameters"] = self.parameters
        return "\n".join([tomlkit.dumps(document), *gains, *tables])

    def stepped_frames(self) -> list[str]:
        """Return keyframes that step to the file's angles."""
        frames: list[str] = []
        before: dict[str, str] = {}
        for number, (row, seconds) in enumerate(zip(self.rows, self.seconds, strict=True), 1):
            angles = {name: repr(command.angle) for name, command in (self.held | row).items()}
            changes = {name: angle for name, angle in angles.items() if angle != before.get(name)}
            frames.append(self.keyframe(f"frame{number}", repr(seconds), changes))
            before = angles
        return frames

    def keyframe(self, frame: str, duration: str, degrees: Mapping[str, str]) -> str:
        """Return a keyframe's table."""
        joints = {f"joints.{motor}": angle for motor, angle in self.in_radians(degrees).items()}
        return toml_table("[[keyframes]]", {"name": frame, "duration": duration, **joints})

    def in_radians(self, degrees: Mapping[str, str]) -> dict[str, str]:
        """Return each motor's expression, given each name's."""
        return {
            motor: f"{angle}*{sign * DEGREE!r}"
            for name, angle in degrees.items()
            for motor, sign in self.names[name].items()
        }

    def gain(self, name: str, key: str, value: float) -> str:
        """Return the expression for a `kp` or a `kd` that the file gives."""
        return repr(value)

    def _gain_tables(self, name: str) -> list[str]:
        starts, curves = ["0", *(f"frame{k}_end" for k in range(1, len(self.rows)))], {}
        for key in ("kp", "kd"):
            held = repr(getattr(self.held[name], key))
            values = [
                self.gain(name, key, getattr(row[name], key)) if name in row else held
                for row in self.rows
            ]
            steps = zip(starts, values, [None, *values], strict=False)
            keys = [f"{start}, {value}" for start, value, before in steps if value != before]
            curves[key] = f"steps(time, {', '.join(keys)})" if keys[1:] else values[0]
        return [toml_table(f"[gains.{motor}]", curves) for motor in self.names[name]]


def toml_table(heading: str, formulas: Mapping[str, str]) -> str:
    """Return a table of expressions. Thousands of them would take `tomlkit` seconds."""
    lines = [f'{key} = "{formula}"' for key, formula in formulas.items()]
    return "\n".join([heading, *lines, ""])
