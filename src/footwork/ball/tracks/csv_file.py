"""One track to and from a CSV file."""

import re
from array import array
from pathlib import Path

import numpy as np

from footwork.ball.tracks.table import NUMBER, read_table
from footwork.ball.tracks.track import FARTHEST, LATEST, BallError, Track
from footwork.ball.tracks.units import check_units

_GROUPED = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")  # a decimal, or thousands


def read_csv(path: Path) -> Track:
    """Return the track in a file, in seconds and metres. Without a column y, that is zero."""
    columns, width, rows = read_table(path)
    values = {name: array("d") for name in columns}
    lines, marks = array("l"), _DecimalMarks()
    for line, cells in rows:
        place = f"{path}, line {line}"
        if len(cells) > width:
            raise BallError(
                f"{place}: more cells than the {width} columns. Give each a heading. "
                "With decimal commas, separate the cells by semicolons."
            )
        for name, (index, factor) in columns.items():
            cell = cells[index] if index < len(cells) else ""
            values[name].append(_number(cell, name, factor, place))
            marks.see(cell, place, is_small_unit=factor < 1)
        lines.append(line)
    if not lines:
        raise BallError(f"{path}: there are no rows below the header.")
    marks.refuse_thousands()
    if (stalled := np.diff(values["t"]) <= 0).any():
        line = lines[stalled.argmax() + 1]
        raise BallError(f"{path}, line {line}: time goes backwards or repeats. Times must rise.")
    axes = [values.get(name, np.zeros(len(lines))) for name in ("xyz" if "z" in values else "xy")]
    track = Track(np.array(values["t"]), np.column_stack(axes))
    check_units(track, str(path))
    return track


def format_csv(track: Track) -> str:
    """Return a track as the text of a CSV file."""
    rows = (",".join(f"{value:.10f}" for value in row) for row in np.column_stack(track))
    return "\n".join([",".join("txyz"[: 1 + track.positions.shape[1]]), *rows, ""])


class _DecimalMarks:
    """Makes sure that the points or commas in a file's numbers can only be decimal marks."""

    def __init__(self) -> None:
        self._examples: dict[str, str] = {}  # by mark
        self._ambiguous = ""  # the first number that might be thousands, after its place
        self._has_decimals = False

    def see(self, cell: str, place: str, is_small_unit: bool) -> None:
        """Note a number. Only one in ms, cm or mm is likely to run into thousands."""
        if not (mark := "," if "," in cell else "." if "." in cell else ""):
            return
        self._examples[mark] = cell
        if len(self._examples) > 1:
            raise BallError(
                f"{place}: '{self._examples['.']}' and '{self._examples[',']}' mix points and "
                "commas. Use one decimal mark, and no thousands separator."
            )
        if is_small_unit and _GROUPED.fullmatch(cell):
            self._ambiguous = self._ambiguous or f"{place}: '{cell}'"
        else:
            self._has_decimals = True

    def refuse_thousands(self) -> None:
        """Raise if every mark that was seen could be a thousands separator."""
        if self._ambiguous and not self._has_decimals:
            raise BallError(
                f"{self._ambiguous} may hold a thousands separator or a decimal mark. "
                "Save the numbers without separators, or in seconds and metres."
            )


def _number(cell: str, name: str, factor: float, place: str) -> float:
    if not NUMBER.fullmatch(cell):
        found = f"'{cell[:40]}', not a plain number" if cell else "missing"
        raise BallError(f"{place}: {name} is {found}. Correct the row or remove it.")
    value = float(cell.replace(",", ".")) * factor
    if not abs(value) < (LATEST if name == "t" else FARTHEST):
        raise BallError(f"{place}: {name} is out of range. Give seconds and metres.")
    return value
