"""Tracks in CSV files as people save them, and in the server's log."""

import csv
import re
from array import array
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import numpy as np

from footwork.ball.tracks.rolls import free_rolls
from footwork.ball.tracks.track import FARTHEST, LATEST, BallError, Track
from footwork.files import read_text
from footwork.protocol.monitor import read_log

_LIMIT_MB = 20
_TITLE_LINES = 100  # the header must come within this many lines
_DELIMITERS = ";\t,| "
_HEADING = re.compile(
    r"(?:(?:ball|pos|position)[ _.]?)?(t|time|timestamp|x|y|z)"
    r"(?:[ _/]+(?:in )?(\w+)|\s*[(\[]\s*(\w+)\s*[)\]])?"
)
_NUMBER = re.compile(r"[+-]?(?:\d+(?:[.,]\d*)?|[.,]\d+)(?:[eE][+-]?\d+)?", re.ASCII)
_TIME_UNITS = {"s": 1.0, "sec": 1.0, "seconds": 1.0, "ms": 1e-3}
_LENGTH_UNITS = {"m": 1.0, "metres": 1.0, "meters": 1.0, "cm": 1e-2, "mm": 1e-3}
_FLAT = 0.02  # m; a logged roll whose height varies less is given without heights

Columns = dict[str, tuple[int, float]]
"""For each of t, x, y and z that a file has, its place in a row and its factor to SI units."""


def read_tracks(*paths: str | Path) -> dict[str, Track]:
    """Return by name the tracks in CSV files, in folders of them, and in the server's logs.

    A CSV file holds one track. A log gives one for each free roll or flight.
    """
    tracks: dict[str, Track] = {}
    for path in map(Path, paths):
        if path.is_dir():
            if not (files := sorted(f for f in path.iterdir() if f.suffix.lower() == ".csv")):
                raise BallError(f"{path}: this folder holds no .csv file.")
            tracks |= {str(file): _read_csv(file) for file in files}
        elif _is_log(path):
            tracks |= _read_rolls(path)
        else:
            tracks[str(path)] = _read_csv(path)
    return tracks


def format_csv(track: Track) -> str:
    """Return a track as the text of a CSV file."""
    rows = (",".join(f"{value:.10f}" for value in row) for row in np.column_stack(track))
    return "\n".join([",".join("txyz"[: 1 + track.positions.shape[1]]), *rows, ""])


def _is_log(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:  # read_text will report the error
        return b"((RSMP" in file.read(16)
    return False


def _read_rolls(path: Path) -> dict[str, Track]:
    log = read_log(path)
    if not (rolls := free_rolls(Track(log.times, log.ball))):
        raise BallError(f"{path}: the ball never rolls freely in this log.")
    return {
        f"{path}, roll {number}": roll.planar() if np.ptp(roll.positions[:, 2]) < _FLAT else roll
        for number, roll in enumerate(rolls, 1)
    }


def _read_csv(path: Path) -> Track:
    lines = read_text(path, _LIMIT_MB).split("\n")
    first, delimiter, width, columns = _find_layout(path, lines)
    names = "txyz" if "z" in columns else "txy"
    values, marks = array("d"), {}
    for number, cells in _rows(path, lines, delimiter, first):
        place = f"{path}, line {number}"
        if any(cells[width:]):
            raise BallError(
                f"{place}: more cells than the {width} columns. "
                "With decimal commas, separate the cells by semicolons."
            )
        for name in names:
            if name not in columns:
                values.append(0.0)
                continue
            index, factor = columns[name]
            cell = cells[index] if index < len(cells) else ""
            values.append(_number(cell, name, place) * factor)
            marks.update({mark: cell for mark in ".," if mark in cell})
        if len(marks) > 1:
            raise BallError(
                f"{place}: '{marks['.']}' and '{marks[',']}' mix points and commas. "
                "Use one decimal mark, and no thousands separator."
            )
        if len(values) > len(names) and values[-len(names)] <= values[-2 * len(names)]:
            raise BallError(f"{place}: time goes backwards or repeats. Times must rise.")
    if not values:
        raise BallError(f"{path}: there are no rows below the header.")
    table = np.reshape(values, (-1, len(names)))
    return Track(table[:, 0].copy(), table[:, 1:].copy())


def _rows(path: Path, lines: list[str], delimiter: str, first: int) -> Iterator[tuple[int, list]]:
    """Yield the line number and cells of each row from the first, less blanks and comments."""
    reader = csv.reader(lines[first:], delimiter=delimiter, skipinitialspace=True)
    try:
        for row in reader:
            cells = [cell.strip().replace("−", "-") for cell in row]
            if any(cells) and cells[0].partition(" ")[0] != "#":  # but #N/A is an error
                yield first + reader.line_num, cells
    except csv.Error as error:
        raise BallError(f"{path}, line {first + reader.line_num}: not CSV: {error}.") from None


def _find_layout(path: Path, lines: list[str]) -> tuple[int, str, int, Columns]:
    """Return the index of the first line of data, the delimiter, the width and the columns."""
    titled = False
    for index, line in enumerate(lines[:_TITLE_LINES]):
        for delimiter in _DELIMITERS:
            for _, cells in _rows(path, [line.lstrip("#")[:10_000]], delimiter, 0):
                if columns := _columns(cells, f"{path}, line {index + 1}"):
                    return index + 1, delimiter, len(cells), columns
                numbers = 2 <= len(cells) <= 4 and all(map(_NUMBER.fullmatch, cells))
                if numbers and not titled and not line.startswith("#"):
                    columns = {"txyz"[place]: (place, 1.0) for place in range(len(cells))}
                    return index, delimiter, len(cells), columns
        titled |= bool(line.strip(_DELIMITERS)) and not line.startswith("#")
    raise BallError(f"{path}: no header found. Name the columns t, x and, if there are, y and z.")


def _columns(cells: list[str], place: str) -> Columns:
    """Return the columns that a header names, or none if the row is no header."""
    matches = [(i, m) for i, cell in enumerate(cells) if (m := _HEADING.fullmatch(cell.lower()))]
    if not {"t", "x"} <= {match[1][0] for _, match in matches}:
        return {}
    columns: Columns = {}
    for index, match in matches:
        name, unit = match[1][0], match[2] or match[3]
        units = _TIME_UNITS if name == "t" else _LENGTH_UNITS
        if unit and unit not in units:
            if any(other[0] == name for _, other in matches):  # such as x_error beside x
                continue
            raise BallError(f"{place}: '{cells[index]}' needs one of the units {', '.join(units)}.")
        if name in columns:
            raise BallError(f"{place}: two columns are named {name}. Rename one.")
        columns[name] = index, units.get(unit, 1.0)
    return columns


def _number(cell: str, name: str, place: str) -> float:
    if not _NUMBER.fullmatch(cell):
        found = f"'{cell[:40]}', not a number" if cell else "missing"
        raise BallError(f"{place}: {name} is {found}. Correct the row or remove it.")
    if not abs(value := float(cell.replace(",", "."))) < (LATEST if name == "t" else FARTHEST):
        raise BallError(f"{place}: {name} is out of range. Give seconds and metres.")
    return value
