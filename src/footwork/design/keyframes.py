"""The equations of keyframes: one curve for each joint or target axis that they set."""

from footwork.design import checks
from footwork.design.joint_names import JointNames
from footwork.design.parameters import SECONDS, Parameters, default
from footwork.design.schema import Design
from footwork.design.trajectories import reach
from footwork.errors import FootworkError, located, suggest
from footwork.motion.equations import Signal, signed, total

_OVERDRIVE = 0.3  # radians past a joint's stop that a target may lie, to use its full torque


class Keyframes:
    """A design's keyframes on one robot.

    Attributes:
        ends: The time at which each frame ends, as a signal called `<frame>_end`.
    """

    def __init__(self, design: Design, names: JointNames, parameters: Parameters) -> None:
        self._shape = design.interpolation
        self.ends: list[Signal] = []
        self._keys: dict[str | tuple[str, str], dict[int, str]] = {}
        for index, frame in enumerate(design.keyframes):
            label, place = frame.name or f"frame{index + 1}", f"keyframes.{index + 1}"
            duration = parameters.use(
                f"{label}_duration", frame.duration, SECONDS, f"{place}.duration"
            )
            self.ends.append(Signal(f"{label}_end", total(self.end, duration)))
            for name, value in frame.joints.items():
                with located(f"{place}.joints"):
                    found = names.find(name)
                for motor, sign in found:
                    low, high = sorted((sign * motor.lower, sign * motor.upper))
                    limits = default(low - _OVERDRIVE, high + _OVERDRIVE, 0, checks.ANGLE)
                    if not isinstance(value, str) and motor is not found[0][0]:
                        value = f"{label}_{name}"
                    own = names.localised_field(motor, value)
                    angle = parameters.use(f"{label}_{name}", own, limits, f"{place}.joints.{name}")
                    self._keys.setdefault(motor.name, {})[index] = signed(sign, angle)
            for name, pose in frame.targets.items():
                if name not in design.targets:
                    raise FootworkError(
                        f"{place}: no target '{name}'. Add a table "
                        f"[targets.{name}], which may be empty. {suggest(name, design.targets)}"
                    )
                for axis, value in pose.items():
                    key = f"{place}.targets.{name}.{axis}"
                    shift = parameters.use(f"{label}_{name}_{axis}", value, reach(axis), key)
                    self._keys.setdefault((name, axis), {})[index] = shift

    @property
    def end(self) -> str:
        """The time at which the last frame ends."""
        return self.ends[-1].name if self.ends else "0"

    def curve(self, channel: str | tuple[str, str], first: str = "0") -> str:
        """Return the expression for a motor, or a target's axis, that starts out at `first`.

        With steps, a frame's value holds from its start. Otherwise it is reached at its end.
        A frame that leaves a channel out keeps its value.
        """
        if channel not in self._keys:
            return "0"
        values, times = self._keys[channel], ["0", *(end.name for end in self.ends)]
        keys, value = [f"0, {first}"], first
        for index, next_value in values.items():
            if self._shape != "steps" and index > 0 and index - 1 not in values:
                keys.append(f"{times[index]}, {value}")
            value = next_value
            keys.append(f"{times[index + (self._shape != 'steps')]}, {value}")
        return f"{self._shape}(time, {', '.join(keys)})"
