"""The choices in a design's forms. What one of them replaces comes back when it is chosen again."""

import re
import tomllib
from collections.abc import Callable
from dataclasses import dataclass

from footwork.design.schema import Design, Path
from footwork.editing import first_guesses
from footwork.editing.parameters import drop_generated, drop_unused, names_in, names_used
from footwork.editing.targets import axis_parameters, path_parameters, uncouple
from footwork.editing.toml_text import Key, TomlText, dotted, item_at
from footwork.motion.equations import AXES
from footwork.tasks.catalogue import TASKS

TRAJECTORIES = ("oscillator", "line", "spline", "hold")
WAVES = ("sine", "sweep", "lift")
STILL, SEARCHED, WRITTEN = "still", "searched", "an expression"
LIKE = "like "  # and a target's name
_TRAJECTORY_KEYS = ("trajectory", "like", "duration", "frequency", "phase", *AXES, "feedback")


@dataclass(frozen=True)
class SetAside:
    """A design's text before and after a switch."""

    before: str
    after: str


@dataclass(frozen=True)
class Switch:
    """A change of some keys of a design from one option to another.

    Attributes:
        clear, fill: The edits that take out the old option, and write the new one afresh.
    """

    keys: tuple[Key, ...]
    old: str
    new: str
    clear: Callable[[TomlText], object]
    fill: Callable[[TomlText], object]

    @property
    def left(self) -> str:
        """A name for the old option of these keys."""
        return f"{dotted(self.keys[0])} = {self.old}"

    @property
    def taken(self) -> str:
        """A name for the new one."""
        return f"{dotted(self.keys[0])} = {self.new}"

    def edit(self, toml: TomlText) -> None:
        """Write the new option afresh."""
        self.clear(toml)
        self.fill(toml)

    def bring_back(self, toml: TomlText, aside: SetAside) -> None:
        """Write the new option as it was, with the parameters and couplings that went with it."""
        if toml.text == aside.after:
            toml.reset(aside.before)
            return
        self.clear(toml)
        before, after = tomllib.loads(aside.before), tomllib.loads(aside.after)
        for key in self.keys:
            if (value := item_at(before, key)) != item_at(after, key) or toml.get(key) is None:
                toml.replace(key, value)
        fields = (map(str, key[1:]) for key in self.keys if key[0] == "targets")
        generated = re.compile("|".join(axis_parameters(*field) for field in fields))
        needed = names_used(toml)
        for name, entry in before.get("parameters", {}).items():
            if (
                name not in after.get("parameters", {})
                or name in needed
                or generated.fullmatch(name)
            ):
                toml.set_default(("parameters", name), entry)
        for coupling in before.get("couplings", ()):
            if coupling not in [*after.get("couplings", ()), *(toml.get(["couplings"]) or ())]:
                toml.append("couplings", coupling)


def trajectory_of(design: Design, name: str) -> str:
    """Return one of `TRAJECTORIES`, or `LIKE` and the target that it copies."""
    target = design.targets[name]
    return LIKE + target.like if target.like else target.trajectory


def oscillates(design: Design, name: str) -> bool:
    """Return whether a target, or the one that it copies, is an oscillator."""
    target = design.targets[name]
    return design.targets.get(target.like or name, target).trajectory == "oscillator"


def switch_trajectory(design: Design, name: str, new: str) -> Switch:
    """Give a target another trajectory. Expressions that do not need its phase stay."""
    target, model = design.targets[name], new.removeprefix(LIKE) if new.startswith(LIKE) else None
    keeps_phase = oscillates(design, model) if model else new == "oscillator"
    point = target.point or name
    tables = [axis for axis in AXES if isinstance(getattr(target, axis), Path)]
    phased = [a for a in AXES if isinstance(text := getattr(target, a), str) and _is_phased(text)]

    def clear(toml: TomlText) -> None:
        gone = [*AXES, "trajectory", "feedback"] if model else [*tables, *phased]
        for key in (*gone, "like", "duration", "frequency"):
            toml.set(("targets", name, key), None)
        if not keeps_phase:
            toml.set(("targets", name, "phase"), None)
            if any(map(_is_phased, target.feedback.values())):
                toml.set(("targets", name, "feedback"), None)
            for other in (name, *(k for k, t in design.targets.items() if t.like == name)):
                uncouple(toml, other)
        drop_generated(toml, path_parameters(name))
        drop_unused(toml, first_guesses.own_parameters(name))

    def fill(toml: TomlText) -> None:
        toml.set(("targets", name, "like" if model else "trajectory"), model or new)
        if new == "oscillator":
            first_guesses.CLOCK.write(toml, name)
            first_guesses.oscillation(point).write(toml, name)
        elif not model:
            for axis in (*"xyz", *tables, *phased):
                toml.set_default(("targets", name, axis), {})

    keys = tuple(("targets", name, key) for key in _TRAJECTORY_KEYS)
    return Switch(keys, trajectory_of(design, name), new, clear, fill)


def axis_options(design: Design, name: str) -> tuple[str, ...]:
    """Return what a form can put on an axis of a target."""
    return (STILL, *WAVES) if oscillates(design, name) else (STILL, SEARCHED)


def axis_option(design: Design, name: str, axis: str) -> str:
    """Return which of `axis_options` an axis has, or else `WRITTEN`."""
    given = getattr(design.targets[name], axis)
    if isinstance(given, Path):
        return given.wave if oscillates(design, name) else SEARCHED
    return STILL if given is None else WRITTEN


def switch_axis(design: Design, name: str, axis: str, new: str) -> Switch:
    """Put another option on an axis. Another wave keeps the center and the amplitude."""
    old, key = axis_option(design, name, axis), ("targets", name, axis)

    def clear(toml: TomlText) -> None:
        if old in WAVES and new in WAVES:
            for field in ("shift",) if old == "sine" else ("duty",) if new == "sine" else ():
                toml.set((*key, field), None)
                drop_generated(toml, re.escape(f"{name}_{axis}_{field}"))
        else:
            toml.set(key, None)
            drop_generated(toml, axis_parameters(name, axis))

    def fill(toml: TomlText) -> None:
        if new not in (STILL, WRITTEN):
            toml.set_default(key, {})
        if new in WAVES:
            toml.set((*key, "wave"), new)

    trajectory = trajectory_of(design, name)  # an axis's fields suit one trajectory only
    return Switch((key,), f"{trajectory} {old}", f"{trajectory} {new}", clear, fill)


def switch_feedback(design: Design, name: str, is_on: bool) -> Switch:
    """Turn a target's feedback on or off."""
    recipe = first_guesses.feedback(design.targets[name].point or name, oscillates(design, name))

    def clear(toml: TomlText) -> None:
        toml.set(("targets", name, "feedback"), None)
        drop_unused(toml, recipe.names(name))

    def fill(toml: TomlText) -> None:
        if is_on:
            recipe.write(toml, name)

    return Switch((("targets", name, "feedback"),), str(not is_on), str(is_on), clear, fill)


def switch_task(design: Design, new: str) -> Switch:
    """Give the design another task, which takes none of this one's settings or score."""

    def clear(toml: TomlText) -> None:
        for key in [("score",), *(("task", key) for key in design.task if key != "name")]:
            toml.set(key, None)

    def fill(toml: TomlText) -> None:
        toml.set(("task", "name"), new)

    keys = ("task", "name"), *(("task", key) for key in TASKS[new].model_fields), ("score",)
    return Switch(keys, str(design.task.get("name")), new, clear, fill)


def _is_phased(expression: str) -> bool:
    return "phase" in names_in(expression)
