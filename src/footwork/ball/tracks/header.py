"""What the headings of a track file mean."""

import re
from typing import NamedTuple

from footwork.ball.tracks.track import BallError

_HEADING = re.compile(r"(?:(?:ball|pos|position)[ _.]?)?(t|time|timestamp|x|y|z)(?![^\W_])(.*)")
_UNIT = re.compile(r"[ _/]+(?:in )?(\w+)|\s*[(\[]\s*(\w+)\s*[)\]]")
_TIME_UNITS = {"s": 1.0, "sec": 1.0, "seconds": 1.0, "ms": 1e-3}
_LENGTH_UNITS = {"m": 1.0, "metres": 1.0, "meters": 1.0, "cm": 1e-2, "mm": 1e-3}


class Column(NamedTuple):
    """A quantity's place in a row, and the factor that turns it into seconds or metres."""

    place: int
    factor: float = 1.0


Columns = dict[str, Column]
"""By name, those of t, x, y and z that a file has."""


def quantities(headings: list[str]) -> set[str]:
    """Return those of t, x, y and z with which some heading begins."""
    return {match[1][0] for heading in headings if (match := _match(heading))}


def lacks_y(headings: list[str]) -> bool:
    """Return whether no heading is y, though there is another beside t and x that might be."""
    return "y" not in quantities(headings) and sum(map(bool, headings)) > 2


def read_header(headings: list[str], place: str) -> Columns:
    """Return the columns of a header that names t and x."""
    columns: Columns = {}
    unclear = {}
    for index, heading in enumerate(headings):
        if not (match := _match(heading)):
            continue
        name = match[1][0]
        if (factor := _factor(name, match[2])) is None:
            unclear[name] = heading  # harmless beside a clear one, as x_error is beside x
        elif name in columns:
            raise BallError(f"{place}: two columns are named {name}. Rename one.")
        else:
            columns[name] = Column(index, factor)
    if name := min(unclear.keys() - columns.keys(), default=""):
        units = list(_units(name))
        raise BallError(
            f"{place}: the heading '{unclear[name]}' is unclear. Write '{name}', or "
            f"'{name} ({units[0]})' with one of the units {', '.join(units)}."
        )
    if lacks_y(headings):
        others = [heading for heading in headings if heading and quantities([heading]) <= {"z"}]
        raise BallError(
            f"{place}: no heading is y, among {others or headings}. Name that column y. "
            "For a roll along x alone, keep only the columns t and x."
        )
    return columns


def _match(heading: str) -> re.Match[str] | None:
    return _HEADING.fullmatch(" ".join(heading.lower().split()))


def _units(name: str) -> dict[str, float]:
    return _TIME_UNITS if name == "t" else _LENGTH_UNITS


def _factor(name: str, suffix: str) -> float | None:
    """Return the factor of the unit that follows a name, or None if that is no known unit."""
    if not suffix:
        return 1.0
    unit = _UNIT.fullmatch(suffix)
    return _units(name).get(unit[1] or unit[2]) if unit else None
