"""A team's keyframe file as a design to tune, whose guess sends what the file sends."""

from collections.abc import Mapping
from typing import Any

import numpy as np
import tomlkit

from footwork.formats.bahiart.agent import ending_in_stance, is_get_up
from footwork.formats.bahiart.importing import DesignWriter, toml_table
from footwork.formats.bahiart.keyframe_file import KeyframeFile
from footwork.formats.bahiart.names import named_range
from footwork.protocol import CYCLE
from footwork.robot.parts import Motor, holding_gains
from footwork.robot.robot import Robot

_MOST_FRAMES_TUNED = 16  # a file with more is tuned by smooth corrections to its frames
_CORRECTIONS = 5
_LARGEST_CORRECTION = 45.0  # degrees
_OVERDRIVE = 30.0  # degrees past a joint's stop that a target may lie, to use its full torque
_WIDER = 1.3  # than the design's steps, since a file that needs tuning is seldom near the answer
# Degrees. The last frame is held, so its legs must stay balanced, and not rest on their stops.
_STANCE_STEP, _STANCE_RANGE = 3.0, 25.0
_LONGER = 0.5  # seconds by which a frame may grow
_LAST_RAMP, _LAST_HOLD = 0.5, 0.3  # seconds
_STRONGEST = {"kp": 400.0, "kd": 3.6}  # more makes the league's robots chatter


def tunable_design_text(
    file: KeyframeFile, robot: Robot, settings: Mapping[str, Any], spread: float
) -> str:
    """Return a design of the motions around a file. A get-up goes on into the walk's stance.

    Args:
        settings: The design's other keys, its task among them.
        spread: The first steps, as a share of each range.
    """
    writer = _TunableWriter(file, robot, settings)
    if len(writer.rows) > _MOST_FRAMES_TUNED:
        return writer.text("steps", [writer.corrections(spread), *writer.stepped_frames()])
    if is_get_up(settings["task"]):
        writer = _TunableWriter(ending_in_stance(file, robot), robot, settings)
    return writer.text("line", writer.ramped_frames(_WIDER * spread))


class _TunableWriter(DesignWriter):
    """Writes parameters in place of the file's numbers."""

    def ramped_frames(self, spread: float) -> list[str]:
        """Return keyframes with a parameter for every angle and time.

        A frame may also spend a share of its time, at first none, on a ramp to its angles. An
        export has a frame for every cycle, so the team's player can follow that.
        """
        first = {name: repr(command.angle) for name, command in self.held.items()}
        frames = [self.keyframe("start", "0", first)]
        for number, (row, seconds) in enumerate(zip(self.rows, self.seconds, strict=True), 1):
            frame, is_last = f"frame{number}", number == len(self.rows)
            span = repr(_LAST_RAMP)
            if not is_last:
                step = 2 * spread * seconds + CYCLE / 2
                span = self._parameter(f"{frame}_delta", 0, seconds + _LONGER, seconds, step)
            ramp = self._parameter(f"{frame}_ramp", 0, 1, 0, 2 * spread)
            angles = {n: self._angle(frame, n, row[n].angle, spread, is_last) for n in row}
            frames.append(self.keyframe(f"reach{number}", f"{span}*{ramp}", angles))
            frames.append(self.keyframe(frame, f"{span}*(1 - {ramp})", {}))
        return [*frames, self.keyframe("hold", repr(_LAST_HOLD), {})]

    def corrections(self, spread: float) -> str:
        """Return a table that adds to each joint a line through a few parameters, all at zero."""
        times, most = np.linspace(0, sum(self.seconds), _CORRECTIONS), _LARGEST_CORRECTION
        lines = {}
        for name in filter(self._is_tuned, self.rows[0]):
            shifts = [
                self._parameter(f"{name}_shift{k + 1}", -most, most, 0, spread * most / 2)
                for k in range(_CORRECTIONS)
            ]
            keys = (f"{time:.2f}, {shift}" for time, shift in zip(times, shifts, strict=True))
            lines[name] = f"line(time, {', '.join(keys)})"
        return toml_table("[joints]", self.in_radians(lines))

    def gain(self, name: str, key: str, value: float) -> str:
        """Return a gain plus a parameter: one for each group, or without symmetry one in all."""
        if self.file.symmetry and not self._is_tuned(name):
            return repr(value)
        extra = f"{self._motor(name).group if self.file.symmetry else 'all'}_extra_{key}"
        if extra not in self.parameters:
            given = [getattr(command, key) for row in self.rows for command in row.values()]
            top = _STRONGEST[key]
            most = max(top - float(np.median(given)), 0.1 * top)
            # Limp legs flatter a motion that fails, but cannot stand.
            needed = holding_gains(self._motor(name))[key == "kd"]
            self._parameter(extra, min(needed - min(given), 0), most, 0, 0.2 * top)
        return f"{value!r} + {extra}"

    def _angle(self, frame: str, name: str, angle: float, spread: float, is_last: bool) -> str:
        # The walk falls if it finds the arms where a search would leave them.
        is_prescribed = is_last and is_get_up(self.task) and self._motor(name).group != "legs"
        if is_prescribed or not self._is_tuned(name):
            return repr(angle)
        motor, (low, high) = self._motor(name), named_range(self.robot.motors, self.names[name])
        step = spread * (high - low)
        low, high = min(low, angle) - _OVERDRIVE, max(high, angle) + _OVERDRIVE
        if motor.group == "legs" and is_last:
            low, high, step = angle - _STANCE_RANGE, angle + _STANCE_RANGE, _STANCE_STEP
        elif motor.group == "legs" and motor.role.endswith("roll"):
            step /= 2
        return self._parameter(f"{frame}_{name}", low, high, angle, step)

    def _is_tuned(self, name: str) -> bool:
        """The head is the agent's to aim, and a turn of the waist would break a symmetry."""
        group = self._motor(name).group
        return group != "head" and not (group == "waist" and self.file.symmetry)

    def _motor(self, name: str) -> Motor:
        return next(motor for motor in self.robot.motors if motor.name in self.names[name])

    def _parameter(self, name: str, low: float, high: float, start: float, step: float) -> str:
        bounds = {"min": round(low, 3), "max": round(high, 3), "spread": round(step, 4)}
        self.parameters[name] = tomlkit.inline_table()
        self.parameters[name].update(bounds | {"start": start})
        return name
