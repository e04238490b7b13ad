"""Split a track file into its header and its rows.

The header is the first line that names t and x. A file that begins with numbers has none, and its
columns are t, x, y and z, unless a comment above them names each one.
"""

import csv
import re
from collections.abc import Iterator
from itertools import chain, islice
from pathlib import Path
from typing import NamedTuple

from footwork.ball.tracks.header import Column, Columns, lacks_y, quantities, read_header
from footwork.ball.tracks.track import BallError
from footwork.files import read_text

NUMBER = re.compile(r"[+-]?(?:\d+\.?|\d*[.,]\d+)(?:[eE][+-]?\d+)?", re.ASCII)

_LIMIT_MB = 20
_TITLE_LINES = 100  # the header must come within this many lines
_DELIMITERS = ";\t| ,"  # the comma last, as it may be a decimal mark
_WORD = re.compile(r'"[^"]*"|[^\s,;|(\[]+(?:\s*[(\[][^()\[\]]*[)\]])?|[^\s,;|]+')
_NOT_A_COMMENT = re.compile(r"#[A-Z/0]+[!?]|#N/A")  # a spreadsheet's errors


class Row(NamedTuple):
    """A line's number, counted from 1, and its cells."""

    line: int
    cells: list[str]


class Table(NamedTuple):
    """Where a file's quantities are, how many columns it has, and its rows of data."""

    columns: Columns
    width: int
    rows: Iterator[Row]


def read_table(path: Path) -> Table:
    """Return a file's columns and rows, without its title, comments and blank lines."""
    lines = read_text(path, _LIMIT_MB).split("\n")
    delimiter = max(_DELIMITERS, key=lambda each: _count_numbers(lines[: 2 * _TITLE_LINES], each))
    rows = _rows(path, lines, delimiter)
    top = list(islice(rows, _TITLE_LINES + 1))
    if top and len(top[0].cells) > 1 and all(map(NUMBER.fullmatch, top[0].cells)):
        width = len(top[0].cells)
        return Table(_unheaded_columns(path, lines, top[0], delimiter), width, chain(top, rows))
    for index, row in enumerate(top):
        headings = _words(lines[row.line - 1]) if delimiter == " " else row.cells
        below = top[index + 1 :]
        # Between spaces, the words of a title can pass for headings.
        if quantities(headings) >= {"t", "x"} and (delimiter != " " or _fit(headings, below)):
            columns = read_header(headings, f"{path}, line {row.line}")
            return Table(columns, len(headings), chain(below, rows))
    raise BallError(
        f"{path}: no header found. Above the numbers, give each column a heading, "
        "and name the times t and the positions x, y and, for heights, z."
    )


def _unheaded_columns(path: Path, lines: list[str], first: Row, delimiter: str) -> Columns:
    """Return the columns of a file that begins with a row of numbers."""
    width = len(first.cells)
    for number in range(first.line - 1, 0, -1):
        comment = lines[number - 1].lstrip("# ")
        is_delimited = delimiter != " " and delimiter in comment
        headings = comment.split(delimiter) if is_delimited else _words(comment)
        if len(headings) == width and quantities(headings) >= {"t", "x"} and not lacks_y(headings):
            return read_header(headings, f"{path}, line {number}")
    if width > len("txyz"):
        raise BallError(
            f"{path}, line {first.line}: {width} columns have no header. Add one, such as t,x,y."
        )
    return {"txyz"[place]: Column(place) for place in range(width)}


def _fit(headings: list[str], below: list[Row]) -> bool:
    """Return whether the next row holds numbers, and a cell for each heading."""
    cells = below[0].cells if below else []
    return len(cells) == len(headings) and any(map(NUMBER.fullmatch, cells))


def _words(line: str) -> list[str]:
    """Split a line into words, each with any unit that follows it in brackets."""
    return [word.strip('"') for word in _WORD.findall(line)]


def _count_numbers(lines: list[str], delimiter: str) -> tuple[int, bool]:
    """Rank a delimiter by how many numbers it sets apart, and then by whether it occurs at all."""
    cells = [_clean(cell).strip('"') for line in lines for cell in line.split(delimiter)]
    return sum(bool(NUMBER.fullmatch(cell)) for cell in cells), len(cells) > len(lines)


def _rows(path: Path, lines: list[str], delimiter: str) -> Iterator[Row]:
    """Yield the rows that are neither blank nor comments, without empty cells at their ends."""
    reader = csv.reader(map(_uncommented, lines), delimiter=delimiter, skipinitialspace=True)
    try:
        for row in reader:
            cells = [_clean(cell) for cell in row]
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                yield Row(reader.line_num, cells)
    except csv.Error as error:
        raise BallError(f"{path}, line {reader.line_num}: not CSV: {error}.") from None


def _uncommented(line: str) -> str:
    return "" if line.lstrip().startswith("#") and not _NOT_A_COMMENT.match(line) else line


def _clean(cell: str) -> str:
    return cell.strip().replace("−", "-")
