"""A team's keyframe file as the text of a design: to play as it is, or to tune."""

import itertools
import math
from collections.abc import Mapping
from typing import Any

import numpy as np
import tomlkit

from footwork.design.schema import VERSION
from footwork.errors import FootworkError
from footwork.formats.bahiart.keyframe_file import KeyframeFile
from footwork.formats.bahiart.names import meanings_on
from footwork.formats.bahiart.rules import commands_in_force, frame_cycles
from footwork.protocol import CYCLE
from footwork.protocol.perception import DEGREE
from footwork.robot.parts import Motor, holding_gains
from footwork.robot.robot import Robot

_MOST_FRAMES_TUNED = 16  # a file with more is tuned by smooth corrections to its frames
_CORRECTIONS = 5
_LARGEST_CORRECTION = 45.0  # degrees
_OVERDRIVE = 30.0  # degrees past a joint's stop that a target may lie, to use its full torque
_WIDER = 1.3  # than the design's steps, since a file that needs tuning is seldom near the answer
# Degrees. The last frame is held, so its legs must stay balanced, and not rest on their stops.
_STANCE_STEP, _STANCE_RANGE = 3.0, 25.0
# A search's trials end soon after the motion, so putting it off would hide a fall. Hence:
_LONGER = 0.15  # seconds by which a frame may grow
_LAST_RAMP, _LAST_HOLD = 0.5, 0.3  # seconds
_STRONGEST = {"kp": 400.0, "kd": 3.6}  # more makes the league's robots chatter


def design_text(
    file: KeyframeFile, robot: Robot, settings: Mapping[str, Any], spread: float | None = None
) -> str:
    """Return a design whose guess sends what the file's player sends.

    Args:
        settings: The design's other keys, such as its task.
        spread: Makes it tunable, with first steps of about this share of each range.
    """
    writer = _Writer(file, robot)
    if spread is None:
        frames = writer.fixed_frames()
    elif len(writer.rows) <= _MOST_FRAMES_TUNED:
        frames = writer.tuned_frames(_WIDER * spread)
    else:
        frames = writer.fixed_frames()
        writer.add_corrections(spread)
    gains = writer.gains(tuned=spread is not None)
    document = {"version": VERSION, "interpolation": writer.interpolation, **settings}
    document["parameters"] = {**settings.get("parameters", {}), **writer.parameters}
    tables = [_table("[joints]", writer.corrections), *gains, *frames]
    return "\n".join([tomlkit.dumps(document), *tables])


class _Writer:
    """Writes a design's tables, and collects the parameters that they use.

    Attributes:
        rows: The commands in force in each frame; equal frames in a row count as one.
    """

    def __init__(self, file: KeyframeFile, robot: Robot) -> None:
        self._file, self._motors = file, {motor.name: motor for motor in robot.motors}
        frames = zip(commands_in_force(file, robot), frame_cycles(file), strict=True)
        runs = [list(run) for _, run in itertools.groupby(frames, key=lambda frame: frame[0])]
        self.rows = [run[0][0] for run in runs]
        self._seconds = [round(CYCLE * sum(cycles for _, cycles in run), 2) for run in runs]
        known = meanings_on(robot.motors, file.symmetry)
        self._named = {name: known[name] for name in self.rows[-1]}
        if not self._named:
            raise FootworkError(
                f"it moves no joint of the {robot.name}. With 'symmetry: "
                f"{str(file.symmetry).lower()}' the names are: {', '.join(known) or 'none'}."
            )
        self.interpolation = "steps"
        self.parameters: dict[str, Any] = {}
        self.corrections: dict[str, str] = {}

    def fixed_frames(self) -> list[str]:
        """Return keyframes that step to the file's angles."""
        frames: list[str] = []
        before: dict[str, str] = {}
        for number, (row, seconds) in enumerate(zip(self.rows, self._seconds, strict=True), 1):
            angles = {name: repr(row[name].angle if name in row else 0.0) for name in self._named}
            changes = {name: angle for name, angle in angles.items() if angle != before.get(name)}
            frames.append(self._keyframe(f"frame{number}", repr(seconds), changes))
            before = angles
        return frames

    def tuned_frames(self, spread: float) -> list[str]:
        """Return keyframes with a parameter for every angle and time.

        A frame may also spend a share of its time, at first none, on a ramp to its angles. An
        export has a frame for every cycle, so the team's player can follow that.
        """
        self.interpolation = "line"
        frames = [self._keyframe("start", "0", dict.fromkeys(self._named, "0"))]
        for number, (row, seconds) in enumerate(zip(self.rows, self._seconds, strict=True), 1):
            frame, is_last = f"frame{number}", number == len(self.rows)
            span = repr(_LAST_RAMP)
            if not is_last:
                step = 2 * spread * seconds + CYCLE / 2
                span = self._add(f"{frame}_delta", 0, seconds + _LONGER, seconds, step)
            ramp = self._add(f"{frame}_ramp", 0, 1, 0, 2 * spread)
            angles = {n: self._angle(frame, n, row[n].angle, spread, is_last) for n in row}
            frames.append(self._keyframe(f"reach{number}", f"{span}*{ramp}", angles))
            frames.append(self._keyframe(frame, f"{span}*(1 - {ramp})", {}))
        return [*frames, self._keyframe("hold", repr(_LAST_HOLD), {})]

    def add_corrections(self, spread: float) -> None:
        """Add to each joint a line through a few parameters, which start at zero."""
        times, most = np.linspace(0, sum(self._seconds), _CORRECTIONS), _LARGEST_CORRECTION
        for name in filter(self._is_tuned, self.rows[0]):
            keys = [
                f"{time:.2f}, {self._add(f'{name}_shift{k}', -most, most, 0, spread * most / 2)}"
                for k, time in enumerate(times, 1)
            ]
            self.corrections |= self._in_radians(name, f"line(time, {', '.join(keys)})")

    def gains(self, tuned: bool) -> list[str]:
        """Return a table for each motor. Until a frame names it, it keeps the holding gains."""
        tables, starts = [], ["0", *(f"frame{k}_end" for k in range(1, len(self.rows)))]
        for name, motors in self._named.items():
            curves = {}
            for key, holding in zip(("kp", "kd"), holding_gains(self._motor(name)), strict=True):
                extra = f" + {self._extra(name, key)}" if tuned and self._shares_gains(name) else ""
                values = [
                    f"{getattr(row[name], key)!r}{extra}" if name in row else repr(holding)
                    for row in self.rows
                ]
                steps = zip(starts, values, [None, *values], strict=False)
                keys = [f"{start}, {value}" for start, value, before in steps if value != before]
                curves[key] = f"steps(time, {', '.join(keys)})" if keys[1:] else values[0]
            tables += [_table(f"[gains.{motor}]", curves) for motor in motors]
        return tables

    def _extra(self, name: str, key: str) -> str:
        """Return the parameter that is added to a gain: one for each group, or one in all."""
        group = self._motor(name).group if self._file.symmetry else "all"
        parameter = f"{group}_extra_{key}"
        if parameter not in self.parameters:
            commands = [command for row in self.rows for command in row.values()]
            given, top = [getattr(command, key) for command in commands], _STRONGEST[key]
            most = max(top - float(np.median(given)), 0.1 * top)
            # Limp legs flatter a motion that fails, but cannot stand.
            needed = holding_gains(self._motor(name))[key == "kd"]
            self._add(parameter, min(needed - min(given), 0), most, 0, 0.2 * top)
        return parameter

    def _shares_gains(self, name: str) -> bool:
        return self._is_tuned(name) or not self._file.symmetry

    def _is_tuned(self, name: str) -> bool:
        """The head is the agent's to aim, and a turn of the waist would break a symmetry."""
        group = self._motor(name).group
        return group != "head" and not (group == "waist" and self._file.symmetry)

    def _angle(self, frame: str, name: str, angle: float, spread: float, is_last: bool) -> str:
        if not self._is_tuned(name):
            return repr(angle)
        motor = self._motor(name)
        sign = self._named[name][motor.name]
        low, high = sorted(sign * math.degrees(limit) for limit in (motor.lower, motor.upper))
        step = spread * (high - low)
        low, high = min(low, angle) - _OVERDRIVE, max(high, angle) + _OVERDRIVE
        if motor.group == "legs" and is_last:
            low, high, step = angle - _STANCE_RANGE, angle + _STANCE_RANGE, _STANCE_STEP
        elif motor.group == "legs" and motor.role.endswith("roll"):
            step /= 2
        return self._add(f"{frame}_{name}", low, high, angle, step)

    def _motor(self, name: str) -> Motor:
        return self._motors[next(iter(self._named[name]))]

    def _add(self, name: str, low: float, high: float, start: float, step: float) -> str:
        bounds = {"min": round(low, 3), "max": round(high, 3), "spread": round(step, 4)}
        self.parameters[name] = tomlkit.inline_table()
        self.parameters[name].update(bounds | {"start": start})
        return name

    def _in_radians(self, name: str, degrees: str) -> dict[str, str]:
        return {motor: f"{degrees}*{sign * DEGREE!r}" for motor, sign in self._named[name].items()}

    def _keyframe(self, frame: str, duration: str, angles: Mapping[str, str]) -> str:
        joints = (item for name in angles for item in self._in_radians(name, angles[name]).items())
        fields = {f"joints.{motor}": angle for motor, angle in joints}
        return _table("[[keyframes]]", {"name": frame, "duration": duration, **fields})


def _table(heading: str, formulas: Mapping[str, str]) -> str:
    lines = [f'{key} = "{formula}"' for key, formula in formulas.items()]
    return "\n".join([heading, *lines, ""])
