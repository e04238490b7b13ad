"""Adding and removing keyframes that pose target points."""

import re

from footwork.design.schema import Design, Path
from footwork.design.template import MotionTemplate
from footwork.design.trajectories import reach
from footwork.editing.parameters import as_written, drop_generated
from footwork.editing.targets import keyframe_labels
from footwork.editing.toml_text import TomlText
from footwork.errors import FootworkError
from footwork.motion.equations import AXES
from footwork.robot.isolating import unused


def holding(design: Design) -> list[str]:
    """Return the targets that have no trajectory of their own, which keyframes can pose."""
    return [name for name, t in design.targets.items() if t.trajectory == "hold" and not t.like]


def keyed_value(design: Design, index: int, target: str, axis: str) -> str | None:
    """Return the expression or the parameter that an axis has at the end of a keyframe, if any."""
    for label, frame in list(zip(keyframe_labels(design), design.keyframes, strict=True))[
        index::-1
    ]:
        poses: dict[str, object] = dict(frame.targets.get(target, {}).items())
        if (given := poses.get(axis)) is not None:
            return given if isinstance(given, str) else f"{label}_{target}_{axis}"
    return None


def add_keyframe(toml: TomlText, template: MotionTemplate) -> None:
    """Add a keyframe that keeps every holding target where it is, ready to be dragged."""
    design = template.design
    if not holding(design):
        raise FootworkError("A keyframe poses targets whose trajectory is 'hold'. Make one first.")
    poses: dict[str, dict[str, object]] = {}
    for name in holding(design):
        poses[name] = {}
        for axis in "xyz":
            last = keyed_value(design, len(design.keyframes) - 1, name, axis)
            held = f"{name}_{axis}_value"
            if held in template.guess and not design.keyframes:  # the frames now say where it goes
                last = held
                toml.set(("targets", name, axis), None)
                drop_generated(toml, re.escape(held))
            elif held in template.guess and not isinstance(
                getattr(design.targets[name], axis), Path
            ):
                toml.set(("targets", name, axis), {})  # a keyframe would end this default
            poses[name][axis] = _starting_as(template, last, axis)
    labels = set(keyframe_labels(design))
    toml.append("keyframes", {"name": unused(f"frame{len(labels) + 1}", labels), "targets": poses})


def remove_last_keyframe(toml: TomlText, design: Design) -> None:
    """Remove the last keyframe, with its parameters."""
    if not design.keyframes:
        raise FootworkError("There is no keyframe to remove.")
    label, frame = keyframe_labels(design)[-1], design.keyframes[-1]
    places = [f"{target}_{axis}" for target in frame.targets for axis in AXES]
    toml.set(("keyframes", len(design.keyframes) - 1), None)
    fields = "duration", "end", *frame.joints, *places
    drop_generated(toml, "|".join(re.escape(f"{label}_{field}") for field in fields))


def _starting_as(template: MotionTemplate, last: str | None, axis: str) -> object:
    """Return a keyframe's value that equals another: a parameter like it, or its expression."""
    if last is None:
        return {"start": 0}
    if last not in template.space.free:
        is_fixed = last in template.guess
        return as_written(template.space.bounds[last][0].text if is_fixed else last)
    (low, high), usual = (bound.text for bound in template.space.bounds[last]), reach(axis).range
    bounds = {"min": as_written(low), "max": as_written(high)}
    start = {"start": round(template.guess[last], 6)}
    return start if (low, high) == (usual.min, usual.max) else bounds | start
