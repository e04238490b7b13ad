"""`extends`: a design laid over another, as one whole TOML document with the comments of both."""

from collections.abc import Mapping, MutableMapping
from functools import lru_cache
from typing import Any

import tomlkit
from tomlkit.items import Comment, Table

_NAMESPACES = ("parameters", "inputs", "signals", "states")


@lru_cache(maxsize=16)
def laid_over(base: str, variant: str) -> str:
    """Return the text of the base design with the variant's changes.

    Tables merge key by key, and keyframes by name; anything else is replaced. A name that the
    variant defines leaves any other table of the base, so a parameter can become a signal.
    Another task takes none of the base's task settings or score.
    """
    whole, changes = tomlkit.parse(base), tomlkit.parse(variant)
    del changes["extends"]
    if _table(changes, "task").get("name") not in (None, _table(whole, "task").get("name")):
        for key in ("task", "score"):
            _table(whole, key).clear()
    for home in _NAMESPACES:
        for name in _table(changes, home):
            for other in set(_NAMESPACES) - {home}:
                _table(whole, other).pop(name, None)
    _merge(whole, changes)
    return _heading(variant) + tomlkit.dumps(whole).removeprefix(_heading(base))


def _merge(base: MutableMapping[str, Any], changes: Mapping[str, Any]) -> None:
    comments = _comments_above(changes)
    for key, value in changes.items():
        if isinstance(value, Mapping) and isinstance(base.get(key), MutableMapping):
            _merge(base[key], value)
        elif key == "keyframes" and _are_tables(value) and _are_tables(base.get(key)):
            _merge_frames(base[key], value)
        else:
            if key not in base and isinstance(base, Table) and not base.is_super_table():
                for comment in comments.get(key, ()):
                    base.add(comment)
            base[key] = _inline(value) if _is_dotted(value) else value


def _merge_frames(frames: list[Any], changes: list[Any]) -> None:
    """Change the frames that share a name. A new one goes before the next of those, or last."""
    waiting: list[Any] = []
    for frame in changes:
        names = [known.get("name") for known in frames]
        if "name" not in frame or frame["name"] not in names:
            waiting.append(frame)
            continue
        place = names.index(frame["name"])
        _merge(frames[place], frame)
        while waiting:
            frames.insert(place, waiting.pop())
    frames.extend(waiting)


def _comments_above(table: Mapping[str, Any]) -> dict[str, list[Comment]]:
    found: dict[str, list[Comment]] = {}
    waiting: list[Comment] = []
    for key, item in table.value.body if isinstance(table, Table) else ():
        if isinstance(item, Comment):
            waiting.append(item)
        elif key is not None:
            found.setdefault(key.key, waiting)
            waiting = []
    return found


def _is_dotted(value: Any) -> bool:
    """Return whether a table was written as dotted keys, which tomlkit cannot move as they are."""
    return isinstance(value, Mapping) and (not isinstance(value, Table) or value.is_super_table())


def _inline(value: Any) -> Any:
    if not isinstance(value, Mapping):
        return value
    table = tomlkit.inline_table()
    table.update({key: _inline(item) for key, item in value.items()})
    return table


def _table(document: Mapping[str, Any], key: str) -> MutableMapping[str, Any]:
    return document[key] if isinstance(document.get(key), MutableMapping) else {}


def _are_tables(value: Any) -> bool:
    return isinstance(value, list) and all(isinstance(item, Mapping) for item in value)


def _heading(text: str) -> str:
    """Return the comment that a design opens with."""
    lines = text.splitlines(keepends=True)
    count = next((k for k, line in enumerate(lines) if not line.startswith("#")), len(lines))
    return "".join(lines[:count])
