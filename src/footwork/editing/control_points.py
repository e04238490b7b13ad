"""The places by which a target is dragged, and what a drag does to the design."""

from dataclasses import dataclass

import numpy as np

from footwork.design.schema import Path, Range
from footwork.design.template import MotionTemplate
from footwork.design.trajectories import SPLINE_POINTS
from footwork.editing.keyframes import keyed_value
from footwork.editing.parameters import move_guess, shifted
from footwork.editing.preview import Preview
from footwork.editing.targets import keyframe_labels
from footwork.editing.toml_text import Key, TomlText
from footwork.search import Expression

_SMALLEST_DRAG = 1e-4  # metres


@dataclass(frozen=True)
class Coordinate:
    """Where the design gives one of a control point's x, y and z.

    Attributes:
        parameter: The one that the key generates if it is searched.
        inherited: Its value while the key is left out.
    """

    key: Key
    parameter: str
    inherited: str = "0"

    def shift(self, toml: TomlText, template: MotionTemplate, step: float) -> None:
        """Add to it. A searched value gets a new first guess, and bounds that hold it."""
        key, is_searched = self.key, self.parameter in template.guess
        if key[0] == "targets" and not is_searched and not isinstance(toml.get(key[:3]), dict):
            key = key[:3]  # the whole axis is one expression
        given = toml.get(key)
        if is_searched and (given is None or isinstance(given, dict)):
            move_guess(toml, template, self.parameter, step)
        else:
            toml.set(key, shifted(self.inherited if given is None else str(given), step))


@dataclass(frozen=True)
class ControlPoint:
    """A keyframe of a target, a point of its line or spline, or the middle of its path.

    Attributes:
        seconds: When the target is there. None for the middle of its path.
    """

    target: str
    seconds: float | None
    coordinates: tuple[Coordinate, ...]

    def place(self, preview: Preview) -> np.ndarray:
        """Return where it is in the scene."""
        path = preview.paths[self.target]
        return path.mean(0) if self.seconds is None else path[preview.cycle_at(self.seconds)]

    def drag(self, toml: TomlText, template: MotionTemplate, shift: np.ndarray) -> None:
        """Move it by a vector."""
        for coordinate, step in zip(self.coordinates, shift.tolist(), strict=True):
            if abs(step) >= _SMALLEST_DRAG:
                coordinate.shift(toml, template, step)


def control_points(
    template: MotionTemplate, preview: Preview, name: str
) -> dict[str, ControlPoint]:
    """Return by label what can be dragged of a target: its keyframes, or else its trajectory."""
    return _of_keyframes(template, preview, name) or _of_trajectory(template, name)


def _of_keyframes(template: MotionTemplate, preview: Preview, name: str) -> dict[str, ControlPoint]:
    design, found = template.design, {}
    for index, label in enumerate(keyframe_labels(design)):
        if name in design.keyframes[index].targets:
            coordinates = tuple(
                Coordinate(
                    ("keyframes", index, "targets", name, axis),
                    f"{label}_{name}_{axis}",
                    keyed_value(design, index, name, axis) or "0",
                )
                for axis in "xyz"
            )
            ends = preview.values[f"{label}_end"]
            found[f"Keyframe {label}"] = ControlPoint(name, ends, coordinates)
    return found


def _of_trajectory(template: MotionTemplate, name: str) -> dict[str, ControlPoint]:
    owner = template.design.targets[name].like or name
    target = template.design.targets[owner]

    def point(seconds: float | None, word: str, *field: str | int) -> ControlPoint:
        coordinates = tuple(
            Coordinate(("targets", owner, axis, *(field or [word])), f"{owner}_{axis}_{word}")
            for axis in "xyz"
        )
        return ControlPoint(name, seconds, coordinates)

    if target.trajectory in ("hold", "oscillator"):
        return {"The whole path": point(None, "value" if target.trajectory == "hold" else "center")}
    duration = _duration(template, owner)
    if target.trajectory == "line":
        return {"Its beginning": point(0, "begin"), "Its end": point(duration, "end")}
    paths = [path for axis in "xyz" if isinstance(path := getattr(target, axis), Path)]
    count = min((len(path.points) for path in paths if path.points), default=SPLINE_POINTS)
    return {
        f"Point {k + 1}": point(duration * k / (count - 1), str(k + 1), "points", k)
        for k in range(count)
    }


def _duration(template: MotionTemplate, owner: str) -> float:
    given = template.design.targets[owner].duration
    text = f"{owner}_duration" if given is None or isinstance(given, Range) else given
    known = template.space.constants | template.guess
    formula = Expression(text)
    return formula.evaluate(known) if formula.names <= known.keys() else 0.0
