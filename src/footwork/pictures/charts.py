"""Line charts as SVG, light enough to write at the end of every run."""

import math
from collections.abc import Mapping
from html import escape

import numpy as np

COLOURS = ("#e8641b", "#1f77b4", "#2a9d6a", "#8e5bb5", "#c23b6b", "#6b7280")
_WIDTH, _HEIGHT = 480, 250
_LEFT, _RIGHT, _TOP, _BOTTOM = 48, 460, 10, 208
_MOST_POINTS = 600


def line_chart(
    title: str, x_label: str, y_label: str, lines: Mapping[str, np.ndarray], least_span: float = 0.1
) -> str:
    """Return a `<figure>` of some named lines, each of shape (points, 2).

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
        return (line - low) / span * (_RIGHT - _LEFT, _TOP - _BOTTOM) + (_LEFT, _BOTTOM)

    marks, legend = [], []
    for tick in _ticks(low[0], span[0]):
        x = place(np.array([tick, 0]))[0]
        marks.append(f'<path d="M{x:.1f} {_TOP}V{_BOTTOM}" class="grid"/>')
        marks.append(f'<text x="{x:.1f}" y="{_BOTTOM + 16}">{tick:,.10g}</text>')
    for tick in _ticks(low[1], span[1]):
        y = place(np.array([0, tick]))[1]
        marks.append(f'<path d="M{_LEFT} {y:.1f}H{_RIGHT}" class="grid"/>')
        marks.append(f'<text x="{_LEFT - 5}" y="{y + 4:.1f}" text-anchor="end">{tick:.6g}</text>')
    for number, (name, line) in enumerate(shown.items()):
        colour = COLOURS[number % len(COLOURS)]
        path = " ".join(f"{x:.1f},{y:.1f}" for x, y in place(line).repeat(1 + (len(line) == 1), 0))
        marks.append(f'<polyline points="{path}" stroke="{colour}"/>')
        legend.append(f'<span style="color:{colour}">━ {escape(name)}</span>')
    return f"""<figure><figcaption><b>{escape(title)}</b> {" ".join(legend)}</figcaption>
<svg viewBox="0 0 {_WIDTH} {_HEIGHT}" text-anchor="middle" role="img" aria-label="{escape(title)}">
{"".join(marks)}<text x="{(_LEFT + _RIGHT) / 2}" y="{_HEIGHT - 6}">{escape(x_label)}</text>
<text transform="translate(10 {(_TOP + _BOTTOM) / 2}) rotate(-90)">{escape(y_label)}</text>
</svg></figure>"""


def _thinned(line: np.ndarray) -> np.ndarray:
    if len(line) <= _MOST_POINTS:
        return line
    return line[np.linspace(0, len(line) - 1, _MOST_POINTS).round().astype(int)]


def _ticks(low: float, span: float) -> list[float]:
    """Return the round numbers in a range: three to seven of them."""
    power = 10 ** math.floor(math.log10(span / 7))
    step = next(power * factor for factor in (1, 2, 5, 10) if span / (power * factor) <= 7)
    return [k * step for k in range(math.ceil(low / step), math.floor((low + span) / step) + 1)]
