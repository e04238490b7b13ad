"""A run's report: one page that needs no GPU and no network."""

from collections.abc import Mapping, Sequence
from html import escape
from importlib.resources import files
from pathlib import Path
from string import Template
from typing import Any

import numpy as np

from footwork.design.template import MotionTemplate
from footwork.files import write_file
from footwork.motion.motion import Motion
from footwork.motion.network import WEIGHT
from footwork.pictures.charts import line_chart
from footwork.pictures.rendering import replay_of
from footwork.pictures.replay import Replay
from footwork.pictures.viewer import viewer_html
from footwork.progress import Generation
from footwork.runs.advice import warnings_for

_COLUMNS = {"untuned": "Untuned", "fresh": "Tuned"}
_MOST_POINTS = 150  # in a curve of the search; longer runs are averaged
_AT_A_BOUND = 0.02  # share of a parameter's range
_CLOSE_UP = 150  # cycles


def write_report(
    path: str | Path,
    template: MotionTemplate,
    motion: Motion,
    untuned: Motion,
    history: Sequence[Generation],
    summary: Mapping[str, Any],
) -> None:
    """Write the report of a run.

    Args:
        summary: As in `summary.json`.
    """
    tuned, units = replay_of(motion), summary["units"]
    warnings = warnings_for(summary, Path(path).parent)
    what = (
        f"{len(motion.weights) // WEIGHT.itemsize:,} weights"
        if motion.weights
        else f"{len(template.space.free)} parameters"
    )
    page = Template(files(__package__).joinpath("report.html").read_text(encoding="utf-8"))
    text = page.substitute(
        title=escape(f"{Path(template.design.label).stem} on the {template.robot.name}"),
        description=escape(template.design.description),
        command=escape(motion.command),
        effort=f"{summary['simulated_seconds']:,.0f} simulated seconds, {len(history):,} "
        f"generations, {what}, rcsssmj {escape(motion.server)}",
        warnings="".join(f'<p class="warning">{escape(_sentence(w))}</p>' for w in warnings),
        late=f"{summary['late']:.0%}",
        viewer=viewer_html({"Tuned": tuned, "Untuned": replay_of(untuned)}),
        figures=_figures(summary, units),
        convergence=_convergence(history) or "<p>The budget paid for no generation.</p>",
        paths=_paths(tuned),
        parameters=_parameters(template, motion.parameters, untuned.parameters),
    )
    write_file(path, text)


def _sentence(warning: Exception) -> str:
    return str(warning)[0].upper() + str(warning)[1:]


def _figures(summary: Mapping[str, Any], units: Mapping[str, str]) -> str:
    columns = {title: summary[key] for key, title in _COLUMNS.items()}

    def cell(figures: Mapping[str, Any], name: str) -> str:
        if name not in figures:
            return "–"
        spread = figures.get("spread", {}).get(name)
        margin = "" if spread is None else f" ± {spread:.2f}"
        return f"{figures[name]:.2f}<small>{margin} {escape(units[name])}</small>"

    rows = {
        name: [cell(figures, name) for figures in columns.values()]
        for name in units
        if any(name in figures for figures in columns.values())
    }
    rows["falls"] = [f"{c['falls']}<small> in {c['trials']}</small>" for c in columns.values()]
    head = "".join(f"<th>{title}</th>" for title in ("", *columns))
    body = (f"<tr><th>{name}<td>{'<td>'.join(cells)}" for name, cells in rows.items())
    return f"<tr>{head}{''.join(body)}"


def _convergence(history: Sequence[Generation]) -> str:
    def curve(values: Sequence[float]) -> np.ndarray:
        points = np.column_stack([[step.seconds for step in history], values])
        points = points[np.isfinite(points[:, 1])]
        groups = np.array_split(points, min(len(points), _MOST_POINTS)) if len(points) else []
        return np.reshape([group.mean(axis=0) for group in groups], (-1, 2))

    scores = {
        "best": curve([step.best for step in history]),
        "median": curve([step.median for step in history]),
    }
    falls = {"of all candidates": curve([100 * step.falls for step in history])}
    return line_chart("Score", "simulated seconds", "score", scores) + line_chart(
        "Falls", "simulated seconds", "%", falls, least_span=10
    )


def _paths(replay: Replay) -> str:
    paths = {role.replace("_", " "): path for role, path in replay.paths().items()}
    hip, times = paths["hip"], replay.times

    def chart(title: str, y_label: str, lines: Mapping[str, np.ndarray], axis: int) -> str:
        seen = {name: path[:, [0, axis]] for name, path in lines.items()}
        return line_chart(title, "forward, m", y_label, seen)

    heights = {name: np.column_stack([times, p[:, 2]])[:_CLOSE_UP] for name, p in paths.items()}
    about_hip = {name: path - hip * (1, 1, 0) for name, path in paths.items()}
    charts = [
        chart("From the side", "height, m", paths, 2),
        chart("From above", "left, m", paths, 1),
        line_chart("At the start", "seconds", "height, m", heights),
        chart("Moving with the hip", "height, m", about_hip, 2),
    ]
    if len(replay.ball):
        charts.append(chart("The ball, from the side", "height, m", {"ball": replay.ball}, 2))
        charts.append(chart("The ball, from above", "left, m", {"ball": replay.ball}, 1))
    return "".join(charts)


def _parameters(
    template: MotionTemplate, values: Mapping[str, float], start: Mapping[str, float]
) -> str:
    space, rows = template.space, []
    limits = space.limits(values)
    for name in sorted(space.names, key=lambda name: name not in space.free):
        low, high = limits[name]
        bounds = '<td colspan="3" class="fixed">not searched'
        if name in space.free:
            shares = (np.array([start[name], values[name]]) - low) / ((high - low) or 1)
            first, tuned = shares.clip(0, 1)
            kind = "tuned" if _AT_A_BOUND < tuned < 1 - _AT_A_BOUND else "tuned bound"
            lower, upper = (escape(bound.text) for bound in space.bounds[name])
            bounds = (
                f'<td class="low" title="{lower}">{low:.3g}<td class="range"><div>'
                f'<i style="left:{first:.1%}"></i><i class="{kind}" style="left:{tuned:.1%}"></i>'
                f'</div><td class="high" title="{upper}">{high:.3g}'
            )
        rows.append(f"<tr><th>{escape(name)}<td>{values[name]:.4g}{bounds}")
    half = (len(rows) + 1) // 2
    return "".join(f"<table>{''.join(part)}</table>" for part in (rows[:half], rows[half:]))
