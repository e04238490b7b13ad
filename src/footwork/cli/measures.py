"""Printing measurements side by side."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from rich import box
from rich.console import Console
from rich.table import Column, Table

from footwork.errors import Cure

if TYPE_CHECKING:
    from footwork.runs.run import Result


def print_result(result: "Result") -> None:
    """Print a finished run's figures, where its files are, and what to do next."""
    summary, motion = result.summary, str(result.folder / "motion.xml")
    print_measures({"Tuned": summary["fresh"], "Untuned": summary["untuned"]}, summary["units"])
    late = summary.get("late", 0)
    print(
        f"Measured on fresh starts in the twin, with {late:.0%} of answers late, after "
        f"{summary['simulated_seconds']:,.0f} simulated seconds in {summary['wall_seconds']:.0f} s."
    )
    print(f"Motion: {motion}\nReport: {result.folder / 'report.html'}")
    if not result.has_failed:
        print(Cure("Prove it on the real server", {"late": late or None}, ("verify", motion)))
    for warning in result.warnings:
        print(f"Warning: {warning}")


def print_measures(columns: Mapping[str, Mapping[str, Any]], units: Mapping[str, str]) -> None:
    """Print a column for each measurement's summary: mean ± standard deviation, and falls."""
    table = Table("", *(Column(title, justify="right") for title in columns), box=box.SIMPLE_HEAD)
    for name, unit in units.items():
        cells = [
            f"{column[name]:.3f} ± {column['spread'][name]:.3f}" if name in column else "-"
            for column in columns.values()
        ]
        if set(cells) != {"-"}:
            table.add_row(f"{name}, {unit}" if unit else name, *cells)
    table.add_row("falls", *(f"{c['falls']} of {c['trials']}" for c in columns.values()))
    Console().print(table)
