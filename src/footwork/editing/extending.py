"""Editing a design that `extends` another: the edit is made on the whole, and carried over."""

import tomllib
from collections.abc import Callable, Iterator
from typing import Any

from footwork.editing.toml_text import Key, TomlText, dotted, item_at
from footwork.errors import FootworkError


def edit_variant(
    own: TomlText, edit: Callable[[TomlText], object], whole: Callable[[str], str]
) -> None:
    """Change a variant's own text so that the whole design changes as by an edit.

    Args:
        whole: Returns a variant's text laid over all that it extends.
    """
    edited = TomlText(whole(own.text))
    before = tomllib.loads(edited.text)
    edit(edited)
    wanted = tomllib.loads(edited.text)
    for key in _differences((), before, wanted):
        _carry_over(own, key, before, wanted)
    if stuck := next(_differences((), tomllib.loads(whole(own.text)), wanted), None):
        raise FootworkError(
            f"{dotted(stuck)} comes from '{own.get(['extends'])}', and a design cannot remove what "
            "it extends. Open that design, and save a copy of it to change."
        )


def _carry_over(own: TomlText, key: Key, before: Any, wanted: Any) -> None:
    value = item_at(wanted, key)
    if key[0] != "keyframes" or len(key) == 1:
        own.set(key, value)
        return
    # A variant finds a frame by its name, and has its other frames at the end.
    frame, frames = item_at(before, key[:2]), own.get(["keyframes"]) or []
    names = [each.get("name") for each in frames]
    if frame is None:
        own.append("keyframes", value)
    elif "name" not in frame:
        if (index := int(key[1]) - len(before["keyframes"]) + len(frames)) >= 0:
            own.set(("keyframes", index, *key[2:]), value)
    elif frame["name"] in names:
        own.set(("keyframes", names.index(frame["name"]), *key[2:]), value)
    elif value is not None:
        own.append("keyframes", {"name": frame["name"]})
        own.set(("keyframes", len(names), *key[2:]), value)


def _differences(key: Key, first: Any, second: Any) -> Iterator[Key]:
    """Yield the keys at which two designs differ, as deep as a variant can change them."""
    if (first or None) == (second or None) and len(key) == 1:
        return  # an empty section says nothing
    if isinstance(first, dict) and isinstance(second, dict):
        steps: Any = first | second
    elif list(key) == ["keyframes"] and first and second:
        steps = range(max(len(first), len(second)))
    else:
        yield from [key] if first != second else []
        return
    for step in steps:
        yield from _differences((*key, step), item_at(first, [step]), item_at(second, [step]))
