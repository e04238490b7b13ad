"""A kit's report: every motion's figures on the real server, and a link to its own report."""

from collections.abc import Mapping
from html import escape
from importlib.resources import files
from pathlib import Path
from string import Template
from typing import Any

from footwork.files import write_file

_Table = Mapping[str, Mapping[str, Any]]
_VERDICTS = {"fit": "fit for a match", "unreliable": "falls too often", "failed": "failed"}


def figures_of(proof: Mapping[str, Any]) -> str:
    """Return a verification's measures on one line."""
    units = proof["units"].items()
    return ", ".join(
        f"{k.replace('_', ' ')} {proof[k]:.3g} {unit}"
        for k, unit in units
        if proof.get(k) is not None
    )


def write_kit_report(path: Path, robot: str, motions: _Table, skills: _Table) -> None:
    """Write the report of the motions so far, and of their drills."""
    rows = []
    for name, made in motions.items():
        proof, link = made.get("proof"), escape(name)
        figures = escape(figures_of(proof)) if proof else "A stage on the way to a later motion"
        rows.append(
            f'<tr><th><a href="{link}/report.html">{link}</a>'
            f"<td>{figures}<br><code>{escape(made['command'])}</code>"
            f"{_verdict_cell(proof) if proof else '<td>'}<td>{made['wall_seconds'] / 60:.1f}"
        )
    if skills:
        rows.append("<thead><tr><th>Drill<th>Medians, by its own eyes<th>Falls<th></thead>")
    for name, drill in skills.items():
        falls = f"{drill['falls']:d} in {drill['trials']:d}"
        rows.append(f"<tr><th>{escape(name)}<td>{escape(figures_of(drill))}<td>{falls}<td>")
    page = Template(files(__package__).joinpath("report.html").read_text(encoding="utf-8"))
    minutes = sum(made["wall_seconds"] for made in motions.values()) / 60
    write_file(
        path, page.substitute(robot=escape(robot), rows="".join(rows), minutes=f"{minutes:.0f}")
    )


def _verdict_cell(proof: Mapping[str, Any]) -> str:
    return (
        f'<td class="{escape(proof["verdict"])}">{proof["falls"]:d} in {proof["trials"]:d}<br>'
        f"<small>{_VERDICTS[proof['verdict']]}</small>"
    )
