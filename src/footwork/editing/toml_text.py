"""Edits of a design's TOML. Each leaves the rest of the file, and its comments, as they were."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

import tomlkit
from tomlkit.items import AoT, InlineTable, Table

from footwork.motion.equations import AXES

NEW_DESIGN = """\
# Lengths are in metres, angles in radians and times in seconds. x is forward, y left, z up.
version = 1
ease_in = 0.3

[task]
name = "walk"

[search]
budget = 5000
spread = 0.03  # the first steps, as a share of each range

[gains]
legs = { kp = 300, kd = 3 }

[parameters]
"""
RATE = "rate"  # the frequency that new oscillators share
Key = Sequence[str | int]
_SECTIONS = {"targets": 2}  # how many levels get headers of their own; elsewhere it is one
_TRAILING_COMMENTS = re.compile(r"(?m)^(?:[ \t]*#.*\n\s*+)++\Z")
_TRAILING_NUMBER = re.compile(r"(.*[\w)]) ([+-]) (\d+(?:\.\d+)?)", re.DOTALL)


def typed(text: str) -> int | float | str:
    """Return what a user typed as a number if it is a plain one, or else as an expression."""
    text = text.strip()
    if re.fullmatch(r"-?[0-9]{1,15}(\.[0-9]+)?", text):
        return float(text) if "." in text else int(text)
    return text


def shifted(expression: str, shift: float) -> int | float | str:
    """Return an expression plus a number, which merges with one that it already ends with."""
    if not isinstance(number := typed(expression), str):
        return round(number + shift, 4)
    if found := _TRAILING_NUMBER.fullmatch(expression):
        expression, shift = found[1], shift + float(found[2] + found[3])
    shift = round(shift, 4)
    return f"{expression} {'-' if shift < 0 else '+'} {abs(shift):.4f}" if shift else expression


class Document:
    """A design's text, open for editing. Keys are paths such as `("targets", "hip", "x")`."""

    def __init__(self, text: str) -> None:
        self._root: Any = tomlkit.parse(text)

    @property
    def text(self) -> str:
        """The file as it would be saved."""
        return self._root.as_string()

    def get(self, key: Key) -> Any:
        """Return the item at a key, or None."""
        item: Any = self._root
        for step in key:
            if isinstance(step, int):
                item = item[step] if isinstance(item, list) else None
            else:
                item = item.get(step) if isinstance(item, dict) else None
        return item

    def set(self, key: Key, value: object) -> None:
        """Set a value, making the tables above it. None removes it."""
        *above, last = key
        parent = self.get(above)
        if value is None:
            if self.get(key) is not None:
                self._remove(parent, last)
            return
        if not isinstance(parent, dict | list):
            self.set(above, {})
            parent = self.get(above)
        is_section = len(key) <= _SECTIONS.get(str(key[0]), 1)
        if isinstance(value, dict) and is_section and not isinstance(parent, InlineTable):
            table = tomlkit.table(is_super_table=list(key) == ["targets"])
            table.update({name: _inline(item) for name, item in value.items()})
            parent[last] = table
        else:
            parent[last] = _inline(value)

    def append(self, name: str, row: dict[str, Any]) -> None:
        """Add a row to `couplings` or `keyframes`."""
        if not self._root.get(name):
            self._root.pop(name, None)
            self._root[name] = tomlkit.aot()
        rows = self._root[name]
        table: Any = tomlkit.table() if isinstance(rows, AoT) else tomlkit.inline_table()
        table.update({key: _inline(value) for key, value in row.items()})
        if isinstance(rows, AoT) and not self.text.endswith("\n\n"):
            table.trivia.indent = "\n"
        rows.append(table)

    def set_trajectory(self, target: str, trajectory: str) -> None:
        """Give a target another trajectory. Axes that were written for the old one are searched."""
        for axis in AXES:
            given = self.get(("targets", target, axis))
            if isinstance(given, dict) or (isinstance(given, str) and "phase" in given):
                self.set(("targets", target, axis), None)
                self.set(("targets", target, axis), {})
        for field in ("like", "duration", "frequency", "phase"):
            self.set(("targets", target, field), None)
        self.set(("targets", target, "trajectory"), trajectory)
        if trajectory != "oscillator":
            for name in (target, *self._copies(target)):
                self.uncouple(name)
        own = (f"{target}_{word}_" for word in (*AXES, "frequency", "duration"))
        self.forget_parameters([*own, f"{RATE}_"])

    def copy_trajectory(self, target: str, model: str) -> None:
        """Let a target follow another's trajectory, with the same parameters."""
        for field in (*AXES, "trajectory", "duration", "frequency", "feedback"):
            self.set(("targets", target, field), None)
        self.set(("targets", target, "like"), model)
        self.forget_parameters([f"{target}_"])

    def remove_last_keyframe(self) -> None:
        """Remove the last keyframe, with its parameters."""
        count = len(self.get(["keyframes"]))
        label = self.get(("keyframes", count - 1, "name")) or f"frame{count}"
        self.set(("keyframes", count - 1), None)
        self.forget_parameters([f"{label}_"])

    def remove_target(self, target: str) -> None:
        """Remove a target, with its couplings, its keyframes' poses and its parameters."""
        self.uncouple(target)
        for index in range(len(self.get(["keyframes"]) or ())):
            self.set(("keyframes", index, "targets", target), None)
        self.set(("targets", target), None)
        self.forget_parameters([f"{target}_", f"{RATE}_"])

    def uncouple(self, *targets: str) -> None:
        """Remove every coupling that joins all the targets given."""
        for index, coupling in reversed(list(enumerate(self.get(["couplings"]) or ()))):
            if all(target in coupling["between"] for target in targets):
                self.set(("couplings", index), None)
                self.forget_parameters(["{}_{}_".format(*coupling["between"])])

    def forget_parameters(self, prefixes: Iterable[str]) -> None:
        """Remove the bounds of generated parameters with some prefixes, unless others use them."""
        starts, words = tuple(prefixes), re.findall(r"\w+", self.text)
        for name in list(self.get(["parameters"]) or ()):
            if f"{name}_".startswith(starts) and words.count(name) == 1:
                self.set(("parameters", name), None)

    def _remove(self, parent: Any, key: str | int) -> None:
        """Remove an item. The comments that end a table speak of the next one, so they stay."""
        body = parent[key].as_string() if isinstance(parent[key], Table) else ""
        comments = _TRAILING_COMMENTS.search(body)
        rest = self.text.rpartition(body)[2] if comments else ""
        del parent[key]
        if comments and (text := self.text).endswith(rest):
            self._root = tomlkit.parse(text.removesuffix(rest) + comments[0] + rest)

    def _copies(self, target: str) -> list[str]:
        return [name for name, row in self.get(["targets"]).items() if row.get("like") == target]


def _inline(value: object) -> Any:
    if isinstance(value, list):
        array = tomlkit.array()
        array.extend(map(_inline, value))
        return array
    if not isinstance(value, dict):
        return value
    table = tomlkit.inline_table()
    table.update({name: _inline(item) for name, item in value.items()})
    return table
