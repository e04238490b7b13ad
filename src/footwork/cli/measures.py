"""Printing measurements side by side."""

from collections.abc import Mapping
from typing import Any

from rich import box
from rich.console import Console
from rich.table import Column, Table


def print_measures(columns: Mapping[str, Mapping[str, Any]], units: Mapping[str, str]) -> None:
    """Print a column for each measurement's summary: mean ± standard deviation, and falls."""
    table = Table("", *(Column(title, justify="right") for title in columns), box=box.SIMPLE_HEAD)
    for name, unit in units.items():
        cells = [
            f"{column[name]:.3f} ± {column['spread'][name]:.3f}" if name in column else "-"
            for column in columns.values()
        ]
        if set(cells) != {"-"}:
            table.add_row(f"{name}, {unit}", *cells)
    table.add_row("falls", *(f"{c['falls']} of {c['trials']}" for c in columns.values()))
    Console().print(table)
