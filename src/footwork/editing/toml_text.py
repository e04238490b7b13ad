"""Edits of a design's TOML. Each leaves the rest of the file, and its comments, as they were."""

import re
import tomllib
from collections.abc import Iterator, Sequence
from typing import Any

import tomlkit
from tomlkit.items import AoT, InlineTable, Table

Key = Sequence[str | int]
_SECTIONS = {"targets": 2}  # how many levels get headers of their own; elsewhere it is one
_TRAILING_COMMENTS = re.compile(r"(?m)^(?:[ \t]*#.*\n\s*+)++\Z")


class TomlText:
    """A design's text, open for editing. Keys are paths such as `("targets", "hip", "x")`."""

    def __init__(self, text: str) -> None:
        self.reset(text)

    @property
    def text(self) -> str:
        """The file as it would be saved."""
        return self._root.as_string()

    def reset(self, text: str) -> None:
        """Replace the whole text."""
        self._root: Any = tomlkit.parse(text)

    def get(self, key: Key) -> Any:
        """Return the item at a key, or None."""
        return item_at(self._root, key)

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

    def set_default(self, key: Key, value: object) -> None:
        """Set a value unless there is one."""
        if self.get(key) is None:
            self.set(key, value)

    def replace(self, key: Key, value: object) -> None:
        """Set a value, with nothing left of the one before, however that was written."""
        self.set(key, None)
        self.set(key, value)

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

    def strings(self) -> Iterator[tuple[Key, str]]:
        """Yield every string with its key. Most are expressions."""
        return _strings((), tomllib.loads(self.text))

    def _remove(self, parent: Any, key: str | int) -> None:
        """Remove an item. The comments that end a table speak of the next one, so they stay."""
        body = parent[key].as_string() if isinstance(parent[key], Table) else ""
        comments = _TRAILING_COMMENTS.search(body)
        rest = self.text.rpartition(body)[2] if comments else ""
        del parent[key]
        if comments and (text := self.text).endswith(rest):
            self.reset(text.removesuffix(rest) + comments[0] + rest)


def item_at(data: Any, key: Key) -> Any:
    """Return what nested tables and lists hold at a key, or None."""
    for step in key:
        if isinstance(step, int):
            data = data[step] if isinstance(data, list) and step < len(data) else None
        else:
            data = data.get(step) if isinstance(data, dict) else None
    return data


def dotted(key: Key) -> str:
    """Return a key as messages give it, with rows counted from 1."""
    return ".".join(str(step + 1) if isinstance(step, int) else step for step in key)


def _strings(key: Key, item: object) -> Iterator[tuple[Key, str]]:
    if isinstance(item, str):
        yield key, item
    elif isinstance(item, dict | list):
        for step, inner in item.items() if isinstance(item, dict) else enumerate(item):
            yield from _strings((*key, step), inner)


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
