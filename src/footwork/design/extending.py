"""`extends`: a design laid over another, as one whole TOML document with the comments of both."""

import tomllib
from functools import lru_cache

from footwork.design.entries import Entry, Table, read_entries, write_entries

_NAMESPACES = ("parameters", "inputs", "signals", "states")


@lru_cache(maxsize=16)
def laid_over(base: str, variant: str) -> str:
    """Return the text of the base design with the variant's changes.

    Tables merge key by key, and keyframes by name; anything else is replaced. A name that the
    variant defines leaves any other table of the base, so a parameter can become a signal,
    and so can an input, whose limits then stay as signals too.
    Another task takes none of the base's task settings or score. Another foot mirrors the base.
    """
    whole, changes = read_entries(base), read_entries(variant)
    heading = changes.pop("extends", Entry()).above
    if "version" in changes:
        changes["version"].above += heading
    task, new_task = _table(whole, "task"), _table(changes, "task")
    if "foot" in new_task and (_word(new_task, "foot") == "left") != (
        _word(task, "foot") == "left"
    ):
        changes.setdefault("mirror", Entry("false" if _word(whole, "mirror") else "true"))
    if _word(new_task, "name") not in (None, _word(task, "name")):
        task.clear()
        _table(whole, "score").clear()
    for name, limits in _table(whole, "inputs").items():
        if name in _table(changes, "signals") and isinstance(limits.value, dict):
            for key, limit in limits.value.items():  # the base may use them, as `forward_max`
                _table(changes, "signals").setdefault(f"{name}_{key}", Entry(limit.value))
    for home in _NAMESPACES:
        for name in _table(changes, home):
            for other in set(_NAMESPACES) - {home}:
                _table(whole, other).pop(name, None)
    _merge(whole, changes)
    return write_entries(whole)


def _merge(base: Table, changes: Table) -> None:
    for key, change in changes.items():
        if (entry := base.setdefault(key, change)) is not change:
            _change(entry, change, are_frames=key == "keyframes")


def _change(entry: Entry, change: Entry, are_frames: bool = False) -> None:
    """Lay one entry over another. Its comments replace the other's, if it has any."""
    if isinstance(entry.value, dict) and isinstance(change.value, dict):
        _merge(entry.value, change.value)
    elif are_frames and isinstance(entry.value, list) and isinstance(change.value, list):
        _merge_frames(entry.value, change.value)
    elif not (are_frames and change.value == "[]"):
        entry.value, entry.form = change.value, change.form
    entry.above = change.above if change.above.strip() else entry.above
    entry.beside = change.beside or entry.beside


def _merge_frames(frames: list[Entry], changes: list[Entry]) -> None:
    """Change the frames that share a name. A new one goes before the next of those, or last."""
    waiting: list[Entry] = []
    for frame in changes:
        name, names = _word(frame.table, "name"), [_word(each.table, "name") for each in frames]
        if name is None or name not in names:
            waiting.append(frame)
            continue
        place = names.index(name)
        _change(frames[place], frame)
        frames[place:place], waiting = waiting, []
    frames += waiting


def _table(table: Table, key: str) -> Table:
    return table.get(key, Entry()).table


def _word(table: Table, key: str) -> object:
    """Return a plain value of a table, or None."""
    text = table.get(key, Entry()).value
    return tomllib.loads(f"word = {text}")["word"] if isinstance(text, str) else None
