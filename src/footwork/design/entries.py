"""TOML as a tree of entries that carry their comments, so that they can be moved about freely.

TOML has three ways to write a table, and `tomlkit` cannot move an item from one into another.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Literal

import tomlkit
from tomlkit import items
from tomlkit.container import Container

Table = dict[str, "Entry"]


@dataclass
class Entry:
    """What a key holds: a table, a list of tables, or any other value as it was written.

    Attributes:
        above: The comments and empty lines before it.
        beside: The comment on its line.
        form: How a table was written: under a `[heading]`, as `dotted.keys`, or `{ inline }`.
    """

    value: "Table | list[Entry] | str" = field(default_factory=dict)
    above: str = ""
    beside: str = ""
    form: Literal["heading", "dotted", "inline"] = "inline"

    @property
    def table(self) -> Table:
        """Its entries, or none if it is no table."""
        return self.value if isinstance(self.value, dict) else {}


def read_entries(text: str) -> Table:
    """Return the entries of some valid TOML."""
    table: Table = {}
    _Reader().fill(table, tomlkit.parse(text.replace("\r\n", "\n")))
    return table


def write_entries(table: Table) -> str:
    """Return entries as TOML."""
    return "".join(_lines(table, path=""))


class _Reader:
    """Walks a document in its order, giving each run of comments to the next line."""

    def __init__(self) -> None:
        self._waiting = ""

    def fill(self, table: Table, container: Container) -> None:
        for key, item in container.body:
            if key is None:
                self._waiting += item.as_string()
                continue
            is_list = isinstance(item, items.AoT)
            entry = table.setdefault(key.key, Entry([] if is_list else {}))
            if isinstance(item, items.AoT | items.Table):
                entry.form = "dotted" if key.is_dotted() else "heading"
            if isinstance(item, items.AoT) and isinstance(entry.value, list):
                entry.value += [self._read(Entry(), row) for row in item.body]
            else:
                self._read(entry, item)

    def _read(self, entry: Entry, item: items.Item) -> Entry:
        if not (isinstance(item, items.Table) and item.is_super_table()):  # it has a line
            entry.above, self._waiting = self._waiting[: self._waiting.rfind("\n") + 1], ""
            entry.beside = item.trivia.comment and f"  {item.trivia.comment}"
        if isinstance(item, items.Table):
            self.fill(entry.table, item.value)
        elif isinstance(item, items.InlineTable):
            _Reader().fill(entry.table, item.value)
        elif isinstance(item, items.Array) and item and all(isinstance(x, dict) for x in item):
            entry.value = [_Reader()._read(Entry(), row) for row in item]
        else:
            entry.value = item.as_string()
        return entry


def _lines(table: Table, path: str) -> Iterator[str]:
    """Yield the lines under a heading, and then the sections below it."""
    sections = {key: entry for key, entry in table.items() if _is_section(entry, path)}
    for key, entry in table.items():
        if key not in sections:
            yield from _assignments(entry, _spelt(key))
    for key, entry in sections.items():
        name, gap = path + _spelt(key), "\n" + entry.above.lstrip()
        if isinstance(entry.value, list):
            for row in entry.value:
                yield f"{gap}{row.above.lstrip()}[[{name}]]{row.beside}\n"
                yield from _lines(row.table, f"{name}.")
                gap = "\n"
            continue
        is_implied = entry.table and all(_is_section(e, name) for e in entry.table.values())
        if gap.strip() or entry.beside or not is_implied:
            yield f"{gap}[{name}]{entry.beside}\n"
        yield from _lines(entry.table, f"{name}.")


def _is_section(entry: Entry, path: str) -> bool:
    return not isinstance(entry.value, str) and (entry.form == "heading" or not path)


def _assignments(entry: Entry, name: str) -> Iterator[str]:
    yield entry.above
    if entry.table and (entry.form != "inline" or _holds_comments(entry)):
        for key, inner in entry.table.items():
            yield from _assignments(inner, f"{name}.{_spelt(key)}")
    else:
        yield f"{name} = {_inline(entry)}{entry.beside}\n"


def _holds_comments(entry: Entry) -> bool:
    return any(e.above.strip() or e.beside or _holds_comments(e) for e in entry.table.values())


def _inline(entry: Entry) -> str:
    if isinstance(entry.value, list):
        return f"[{', '.join(map(_inline, entry.value))}]"
    if isinstance(entry.value, dict) and entry.value:
        pairs = (f"{_spelt(key)} = {_inline(inner)}" for key, inner in entry.value.items())
        return f"{{ {', '.join(pairs)} }}"
    return str(entry.value)


def _spelt(key: str) -> str:
    return tomlkit.key(key).as_string()
