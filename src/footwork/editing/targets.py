"""Adding, coupling and removing target points."""

import re

import numpy as np

from footwork.design.schema import Design
from footwork.editing import first_guesses
from footwork.editing.parameters import drop_generated, drop_unused
from footwork.editing.toml_text import TomlText
from footwork.errors import FootworkError
from footwork.motion.equations import AXES
from footwork.robot.isolating import unused
from footwork.robot.parts import other_side
from footwork.robot.robot import Robot

_JOINTS_TO_TURN_A_SOLE = 5
_NEAR = 0.2  # of a leg: a click this close to the end of a limb means that end


def point_at(robot: Robot, body: str, place: np.ndarray) -> str:
    """Return the point that a click on a body means: `hip`, the end of a limb, or that body."""
    movers = robot.point(body).motors
    if all(motor.group == "waist" for motor in robot.motors if motor.name in movers):
        return "hip"
    for role in robot.ends:
        end = robot.point(role)
        is_near = np.linalg.norm(place - end.position) < _NEAR * robot.lengths["leg"]
        if end.motors == movers or (is_near and movers[-1] in end.motors):
            return role
    return body


def target_on(design: Design, point: str) -> str | None:
    """Return the name of the target that is on a point."""
    return next((name for name, t in design.targets.items() if (t.point or name) == point), None)


def add_target(toml: TomlText, design: Design, robot: Robot, point: str, place: np.ndarray) -> None:
    """Add an oscillating target, at a place in the torso's frame unless the point has a role.

    In a walk, the feet and the hip come coupled, and with feedback.
    """
    name = re.sub(r"\W", "_", point if point[0].isalpha() else f"at_{point}")
    name = unused(name, set(design.targets))
    row: dict[str, object] = {"point": point} if name != point else {}
    if point not in (*robot.ends, "hip"):
        row["offset"] = (place - robot.point(point).position).round(3).tolist()
    has_sole = "foot" in point and len(robot.point(point).motors) >= _JOINTS_TO_TURN_A_SOLE
    walks = design.task.get("name") == "walk" and (has_sole or point == "hip")
    gait = [other for other in (*first_guesses.FEET, "hip") if walks and _leads(design, other)]
    if point != "hip" and other_side(point) in gait:  # the same step, half a stride later
        toml.set(("targets", name), row | {"like": other_side(point), "phase": "pi"})
        _lock(toml, other_side(point), name, "pi")
        return
    toml.set(("targets", name), row | {"trajectory": "oscillator"})
    first_guesses.CLOCK.write(toml, name)
    first_guesses.oscillation(point).write(toml, name)
    if has_sole:
        toml.set(("targets", name, "pitch"), 0)  # keeps it level
    if walks:
        first_guesses.feedback(point, oscillates=True).write(toml, name)
    if gait:
        _lock(toml, gait[0], name, 0)


def _leads(design: Design, name: str) -> bool:
    """Return whether there is a target of a name, with an oscillator of its own."""
    target = design.targets.get(name)
    return target is not None and target.trajectory == "oscillator" and not target.like


def _lock(toml: TomlText, first: str, second: str, offset: object) -> None:
    """Couple two oscillators of one frequency, which leaves nothing in that to search."""
    toml.append("couplings", {"between": [first, second], "weight": 2, "offset": offset})


def remove_target(toml: TomlText, design: Design, name: str) -> None:
    """Remove a target, with its couplings, its keyframes' poses and its parameters."""
    if copies := [other for other, target in design.targets.items() if target.like == name]:
        raise FootworkError(
            f"{copies[0]} follows this target. Remove that first, or change its trajectory."
        )
    generated = [path_parameters(name), re.escape(f"{name}_phase")]
    for index, label in enumerate(keyframe_labels(design)):
        toml.set(("keyframes", index, "targets", name), None)
        generated += [re.escape(f"{label}_{name}_{axis}") for axis in AXES]
    toml.set(("targets", name), None)
    uncouple(toml, name)
    drop_generated(toml, "|".join(generated))
    drop_unused(toml, first_guesses.own_parameters(name))


def couple(toml: TomlText, first: str, second: str) -> None:
    """Couple two oscillators. A left and a right one start out half a turn apart."""
    row: dict[str, object] = {"between": [first, second]}
    if other_side(first) == second:
        row["offset"] = {"min": 0, "max": "2*pi", "start": "pi"}
        if not any(toml.get(("targets", name, "phase")) for name in (first, second)):
            toml.set(("targets", second, "phase"), "pi")
    toml.append("couplings", row)


def uncouple(toml: TomlText, *targets: str) -> None:
    """Remove every coupling that joins all the targets given."""
    generated = []
    for index, coupling in reversed(list(enumerate(toml.get(["couplings"]) or ()))):
        if all(target in coupling["between"] for target in targets):
            toml.set(("couplings", index), None)
            generated.append(re.escape("_".join(coupling["between"])) + "_(weight|offset)")
    if generated:
        drop_generated(toml, "|".join(generated))


def keyframe_labels(design: Design) -> list[str]:
    """Return the name that each keyframe's parameters begin with."""
    return [frame.name or f"frame{number}" for number, frame in enumerate(design.keyframes, 1)]


def axis_parameters(target: str, axis: str) -> str:
    """Return a regular expression for the parameters that an axis of a target may generate."""
    return re.escape(f"{target}_{axis}_") + r"(value|begin|end|center|amplitude|shift|duty|\d+)"


def path_parameters(target: str) -> str:
    """Return the same for its whole trajectory."""
    timing = re.escape(target) + "_(frequency|duration)"
    return "|".join([timing, *(axis_parameters(target, axis) for axis in AXES)])
