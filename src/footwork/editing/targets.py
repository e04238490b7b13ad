"""What a click, a tick or a drag does to a design."""

import re
from dataclasses import dataclass

import numpy as np

from footwork.design.family import Family
from footwork.design.schema import Design, Path, Range
from footwork.design.trajectories import SPLINE_POINTS
from footwork.editing.preview import Preview
from footwork.editing.toml_text import RATE, Document, Key, shifted, typed
from footwork.errors import FootworkError
from footwork.motion.equations import AXES
from footwork.robot.isolating import unused
from footwork.robot.parts import other_side
from footwork.robot.robot import Robot
from footwork.search import Expression

_JOINTS_TO_TURN_A_SOLE = 5
_SMALLEST_DRAG = 1e-4  # metres
_NEAR = 0.2  # of a leg: a click this close to the end of a limb means that end
# First guesses that give a new target a path to see. A foot is lifted while it moves forward.
_STEP = {"x_amplitude": "leg/20", "z_center": "leg/50", "z_amplitude": "leg/50", "z_shift": "pi/2"}
_CROUCH = {"z_center": "-leg/40"}
_SWING = {"x_amplitude": "leg/10"}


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


def add_target(document: Document, robot: Robot, point: str, place: np.ndarray) -> None:
    """Add an oscillating target, at a place in the torso's frame unless the point has a role."""
    name = re.sub(r"\W", "_", point if point[0].isalpha() else f"at_{point}")
    name = unused(name, set(document.get(["targets"]) or ()))
    row: dict[str, object] = {"point": point} if name != point else {}
    if point not in (*robot.ends, "hip"):
        row["offset"] = (place - robot.point(point).position).round(3).tolist()
    row |= {"trajectory": "oscillator", "frequency": RATE, "x": {}, "y": {}, "z": {}}
    if "foot" in point and len(robot.point(point).motors) >= _JOINTS_TO_TURN_A_SOLE:
        row["pitch"] = 0  # keeps the sole level
    document.set(("targets", name), row)
    _introduce(document, RATE, min=0.5, max=5, start=3)
    starts = _STEP if "foot" in point else _CROUCH if point == "hip" else _SWING
    for field, start in starts.items():
        _introduce(document, f"{name}_{field}", start=start)


def set_feedback(document: Document, name: str, is_on: bool) -> None:
    """Let a target move and turn with the torso's pitch, by searched gains; or by nothing."""
    gains = {"x": (f"{name}_x_by_pitch", 1), "pitch": (f"{name}_turn_by_pitch", 3)}
    feedback = {axis: f"{gain}*pitch" for axis, (gain, _) in gains.items()}
    document.set(("targets", name, "feedback"), feedback if is_on else None)
    for gain, most in gains.values():
        if is_on:
            _introduce(document, gain, min=-most, max=most)
        else:
            document.forget_parameters([f"{gain}_"])


def _introduce(document: Document, name: str, **entry: object) -> None:
    if document.get(("parameters", name)) is None:
        document.set(("parameters", name), entry)


def couple(document: Document, first: str, second: str) -> None:
    """Couple two oscillators. A left and a right one start out half a turn apart."""
    row: dict[str, object] = {"between": [first, second]}
    if other_side(first) == second:
        row["offset"] = {"min": 0, "max": "2*pi", "start": "pi"}
        if not any(document.get(("targets", name, "phase")) for name in (first, second)):
            document.set(("targets", second, "phase"), "pi")
    document.append("couplings", row)


def declare(document: Document, family: Family | None, name: str) -> None:
    """Spell out a parameter's present range in `[parameters]`, so that a part of it can change."""
    entry = document.get(("parameters", name))
    if entry is not None and not isinstance(entry, dict):
        value = entry.unwrap()
        document.set(("parameters", name), {"min": value, "max": value})
    elif entry is None and family is not None and name in family.guess:
        low, high = (typed(bound.text) for bound in family.space.bounds[name])
        start = float(f"{family.guess[name]:.6g}")
        document.set(("parameters", name), {"min": low, "max": high, "start": start})


@dataclass(frozen=True)
class Grip:
    """Something of a target that can be dragged.

    Attributes:
        seconds: When the target is there. None for the middle of its whole path.
        fields: For x, y and z, the key in the design and the parameter that it may generate.
    """

    target: str
    seconds: float | None
    fields: tuple[tuple[Key, str], ...]

    def place(self, preview: Preview) -> np.ndarray:
        """Return where it is in the scene."""
        path = preview.paths[self.target]
        return path.mean(0) if self.seconds is None else path[preview.cycle_at(self.seconds)]

    def drag(self, document: Document, family: Family, shift: np.ndarray) -> None:
        """Move it. A searched value gets a new first guess, and bounds that hold it."""
        for axis, (key, name), step in zip(AXES, self.fields, shift.tolist(), strict=False):
            if abs(step) < _SMALLEST_DRAG:
                continue
            whole = ("targets", key[1], axis)
            if key[0] == "targets" and not isinstance(document.get(whole), dict):
                key = key if name in family.guess else whole
            given = document.get(key)
            if given is None or isinstance(given, dict):
                if name in family.guess:
                    _move_guess(document, family, name, step)
                    continue
                given = 0
            document.set(key, shifted(str(given), step))


def grips(family: Family, preview: Preview, name: str) -> dict[str, Grip]:
    """Return by label what can be dragged of a target: its keyframes, or else its trajectory."""
    design, found = family.design, {}
    for index, frame in enumerate(design.keyframes):
        if name in frame.targets:
            label = frame.name or f"frame{index + 1}"
            ends = preview.values[f"{label}_end"]
            keys = [
                (("keyframes", index, "targets", name, a), f"{label}_{name}_{a}") for a in "xyz"
            ]
            found[f"Keyframe {label}"] = Grip(name, ends, tuple(keys))
    if found:
        return found
    owner = design.targets[name].like or name
    target = design.targets[owner]

    def grip(seconds: float | None, word: str, *field: str | int) -> Grip:
        keys = [(("targets", owner, a, *(field or [word])), f"{owner}_{a}_{word}") for a in "xyz"]
        return Grip(name, seconds, tuple(keys))

    if target.trajectory in ("hold", "oscillator"):
        return {"The whole path": grip(None, "value" if target.trajectory == "hold" else "center")}
    duration = _duration(family, owner)
    if target.trajectory == "line":
        return {"Its beginning": grip(0, "begin"), "Its end": grip(duration, "end")}
    paths = [path for axis in "xyz" if isinstance(path := getattr(target, axis), Path)]
    count = min((len(path.points) for path in paths if path.points), default=SPLINE_POINTS)
    return {
        f"Point {k + 1}": grip(duration * k / (count - 1), str(k + 1), "points", k)
        for k in range(count)
    }


def _duration(family: Family, owner: str) -> float:
    given = family.design.targets[owner].duration
    text = f"{owner}_duration" if given is None or isinstance(given, Range) else given
    known = family.space.constants | family.guess
    formula = Expression(text)
    return formula.evaluate(known) if formula.names <= known.keys() else 0.0


def _move_guess(document: Document, family: Family, name: str, step: float) -> None:
    if name not in family.space.free:
        given = family.space.bounds[name][0].text
        document.set(("parameters", name), shifted(given, step))
        return
    declare(document, family, name)
    value, (low, high) = (
        round(family.guess[name] + step, 4),
        family.space.limits(family.guess)[name],
    )
    document.set(("parameters", name, "start"), value)
    if not low <= value <= high:
        document.set(("parameters", name, "min" if value < low else "max"), value)


def holding(design: Design) -> list[str]:
    """Return the targets that have no trajectory of their own, which keyframes can pose."""
    return [name for name, t in design.targets.items() if t.trajectory == "hold" and not t.like]


def add_keyframe(document: Document, family: Family, preview: Preview) -> None:
    """Add a keyframe that keeps every holding target where it is, ready to be dragged."""
    design = family.design
    if not holding(design):
        raise FootworkError("A keyframe poses targets whose trajectory is 'hold'. Make one first.")
    taken = {frame.name or f"frame{k}" for k, frame in enumerate(design.keyframes, 1)}
    label, poses = unused(f"frame{len(taken) + 1}", taken), {}
    for name in holding(design):
        before = [frame for frame in grips(family, preview, name).values() if frame.seconds]
        last = [family.guess.get(p, 0.0) for _, p in before[-1].fields] if before else [0.0] * 3
        poses[name] = {
            axis: {"start": round(start, 4)} for axis, start in zip("xyz", last, strict=True)
        }
        for axis in "xyz":  # the keyframes now say where it goes
            if document.get(("targets", name, axis)) == {}:
                document.set(("targets", name, axis), None)
                document.forget_parameters([f"{name}_{axis}_"])
    document.append("keyframes", {"name": label, "targets": poses})
