"""Edits of a design's `[parameters]`: bounds, first guesses, and the entries that others leave."""

import re
from collections.abc import Iterable

from footwork.design.template import MotionTemplate
from footwork.editing.toml_text import TomlText, dotted
from footwork.errors import FootworkError

_NAME = re.compile(r"[^\W\d]\w*")
_TRAILING_NUMBER = re.compile(r"(.*[\w)]) ([+-]) (\d+(?:\.\d+)?)", re.DOTALL)


def as_written(text: str) -> int | float | str:
    """Return what a user typed as a number if it is a plain one, or else as an expression."""
    text = text.strip()
    if re.fullmatch(r"-?[0-9]{1,15}(\.[0-9]+)?", text):
        return float(text) if "." in text else int(text)
    return text


def shifted(expression: str, shift: float) -> int | float | str:
    """Return an expression plus a number, which merges with one that it already ends with."""
    if not isinstance(number := as_written(expression), str):
        return round(number + shift, 4)
    if found := _TRAILING_NUMBER.fullmatch(expression):
        expression, shift = found[1], shift + float(found[2] + found[3])
    shift = round(shift, 4)
    return f"{expression} {'-' if shift < 0 else '+'} {abs(shift):.4f}" if shift else expression


def names_in(expression: str) -> set[str]:
    """Return the names in an expression, even in one with a mistake."""
    return set(_NAME.findall(expression))


def names_used(toml: TomlText) -> set[str]:
    """Return the names in all of a design's expressions."""
    return {name for _, text in toml.strings() for name in names_in(text)}


def set_field(
    toml: TomlText, template: MotionTemplate | None, name: str, field: str, text: str
) -> None:
    """Set a parameter's `min`, `max` or `start` to what was typed. Nothing gives the default."""
    _spell_out(toml, template, name)
    toml.set(("parameters", name, field), as_written(text) if text.strip() else None)


def move_guess(toml: TomlText, template: MotionTemplate, name: str, shift: float) -> None:
    """Add to a parameter's first guess, and widen a bound that it passes."""
    if name not in template.space.free:
        toml.set(("parameters", name), shifted(template.space.bounds[name][0].text, shift))
        return
    _spell_out(toml, template, name)
    value, (low, high) = (
        round(template.guess[name] + shift, 4),
        template.space.limits(template.guess)[name],
    )
    toml.set(("parameters", name, "start"), value)
    if not low <= value <= high:
        toml.set(("parameters", name, "min" if value < low else "max"), value)


def drop_generated(toml: TomlText, pattern: str) -> None:
    """Remove the entries of parameters that a removed field generated, by a regular expression.

    One that is still in use stays if it has bounds of its own, and otherwise refuses the edit.
    """
    generated, used = re.compile(pattern).fullmatch, set()
    for key, text in toml.strings():
        if key[0] == "parameters" and generated(str(key[1])):
            continue
        for name in sorted(filter(generated, names_in(text))):
            entry = toml.get(("parameters", name))
            if entry is None or (isinstance(entry, dict) and not {"min", "max"} <= entry.keys()):
                raise FootworkError(
                    f"This would remove '{name}', which {dotted(key)} uses. Change that first."
                )
            used.add(name)
    for name in list(toml.get(["parameters"]) or ()):
        if generated(name) and name not in used:
            toml.set(("parameters", name), None)


def drop_unused(toml: TomlText, names: Iterable[str]) -> None:
    """Remove those of some parameters that no expression uses."""
    for name in set(names) - names_used(toml):
        toml.set(("parameters", name), None)


def _spell_out(toml: TomlText, template: MotionTemplate | None, name: str) -> None:
    """Write a parameter's present range in `[parameters]`, so that a part of it can change."""
    entry = toml.get(("parameters", name))
    if entry is not None and not isinstance(entry, dict):
        toml.set(("parameters", name), {"min": entry.unwrap(), "max": entry.unwrap()})
    elif entry is None and template is not None and name in template.guess:
        low, high = (as_written(bound.text) for bound in template.space.bounds[name])
        start = float(f"{template.guess[name]:.6g}")
        toml.set(("parameters", name), {"min": low, "max": high, "start": start})
