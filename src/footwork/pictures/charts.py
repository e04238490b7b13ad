"""Line charts as SVG, light enough to write at the end of every run."""

import math
from collections.abc import Mapping
from html import escape

import numpy as np

COLOURS = ("#e8641b", "#1f77b4", "#2a9d6a", "#8e5bb5", "#c23b6b", "#6b7280")
_MOST_TICKS = 5, 7  # along x and y; so many labels fit a phone
_MOST_POINTS = 600


def line_chart(
    title: str, x_label: str, y_label: str, lines: Mapping[str, np.ndarray], least_span: float = 0.1
) -> str:
    """Return a `<figure>` of some named lines, each of shape (points, 2).

    Its curves stretch to the width of the page, and its labels keep their size.
    Points that are not finite are left out, and long lines are thinned.

    Args:
        least_span: The least that an axis covers, so that a tremor does not fill the chart.
    """
    shown = {name: _thinned(line[np.isfinite(line).all(axis=1)]) for name, line in lines.items()}
    points = np.concatenate([np.zeros((0, 2)), *shown.values()])
    if not len(points):
        return ""
    middle, span = (points.min(0) + points.max(0)) / 2, np.ptp(points, axis=0)
    span = np.maximum(span, np.maximum(least_span, 1e-6 * abs(middle))) * (1.02, 1.1)
    low = middle - span / 2

    def place(line: np.ndarray) -> np.ndarray:
        """Return points in per cent of the plot, from its top left."""
        return (line - low) / span * (100, -100) + (0, 100)

    marks, curves, legend = [], [], []
    for tick in _ticks(low[0], span[0], _MOST_TICKS[0]):
        x = f"{place(np.array([tick, 0]))[0]:.2f}%"
        marks.append(f'<line x1="{x}" x2="{x}" y2="100%"/>')
        marks.append(f'<text x="{x}" y="100%" dy="16">{tick:,.10g}</text>')
    for tick in _ticks(low[1], span[1], _MOST_TICKS[1]):
        y = f"{place(np.array([0, tick]))[1]:.2f}%"
        marks.append(f'<line y1="{y}" y2="{y}" x2="100%"/>')
        marks.append(f'<text x="-5" y="{y}" dy="4" text-anchor="end">{tick:.6g}</text>')
    for number, (name, line) in enumerate(shown.items()):
        colour = COLOURS[number % len(COLOURS)]
        path = " ".join(f"{x:.2f},{y:.2f}" for x, y in place(line).repeat(1 + (len(line) == 1), 0))
        curves.append(f'<polyline points="{path}" stroke="{colour}"/>')
        legend.append(f'<span style="color:{colour}">━ {escape(name)}</span>')
    return f"""<figure><figcaption><b>{escape(title)}</b> {" ".join(legend)}</figcaption>
<svg class="chart" text-anchor="middle" role="img" aria-label="{escape(title)}">
{"".join(marks)}<text x="50%" y="100%" dy="34">{escape(x_label)}</text>
<text x="-48" y="50%" class="upright">{escape(y_label)}</text>
<svg viewBox="0 0 100 100" preserveAspectRatio="none">{"".join(curves)}</svg>
</svg></figure>"""


def _thinned(line: np.ndarray) -> np.ndarray:
    if len(line) <= _MOST_POINTS:
        return line
    return line[np.linspace(0, len(line) - 1, _MOST_POINTS).round().astype(int)]


def _ticks(low: float, span: float, most: int) -> list[float]:
    """Return the round numbers in a range, about `most` at most."""
    power = 10 ** math.floor(math.log10(span / most))
    step = next(power * factor for factor in (1, 2, 5, 10) if span / (power * factor) <= most)
    return [k * step for k in range(math.ceil(low / step), math.floor((low + span) / step) + 1)]
