"""The studio's HTML. Every text passes through `escape` here, and nowhere else is HTML made."""

import re
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from itertools import islice
from typing import Any

from footwork.search import Space, dependency_order

BLUE, ORANGE, RED, GREY = "#1c7ed6", "#f76707", "#e03131", "#868e96"
_MOST_ROWS, _MOST_NODES = 400, 80
_NODE_HEIGHT, _LETTER_WIDTH, _GAP = 26, 6.7, 30


class Html(str):
    """Text that is markup already."""


def _safe(text: object) -> str:
    return text if isinstance(text, Html) else escape(str(text))


def note(text: str, kind: str = "note") -> str:
    """Return a paragraph: a `note`, a `heading`, a `mistake` or `code`."""
    role = ' role="alert"' if kind == "mistake" else ""
    text = re.sub(r"(?<=\?) Known names: .*", "", text)  # a good guess is enough in a narrow panel
    return f'<div class="fw fw-{kind}"{role}>{escape(text)}</div>' if text else ""


def equations(rows: Iterable[tuple[str, str]]) -> str:
    """Return each name with what it equals, one to a paragraph."""
    return "".join(
        f'<div class="fw fw-equation"><b>{escape(name)}</b> = {escape(text)}</div>'
        for name, text in islice(rows, _MOST_ROWS)
    )


def swatch(colour: str, text: str) -> Html:
    """Return a text behind a stroke of its colour."""
    return Html(f'<b style="color:{escape(colour)}">━</b> {escape(text)}')


def table(heads: Sequence[object], rows: Iterable[Sequence[object]], marked: object = None) -> str:
    """Return a table. The row that begins with `marked` stands out."""
    rows = list(rows)
    lines = ["<tr>" + "".join(f"<th>{_safe(head)}</th>" for head in heads) + "</tr>"]
    for row in rows[:_MOST_ROWS]:
        cells = "".join(f"<td>{_safe(cell)}</td>" for cell in row)
        lines.append(
            f'<tr class="fw-marked">{cells}</tr>' if row[0] == marked else f"<tr>{cells}</tr>"
        )
    more = f"And {len(rows) - _MOST_ROWS} more." if len(rows) > _MOST_ROWS else ""
    return f'<div class="fw"><table>{"".join(lines)}</table></div>{note(more)}'


def measures(columns: Mapping[object, Mapping[str, Any]], units: Mapping[str, str]) -> str:
    """Return measurements' summaries side by side."""

    def cell(column: Mapping[str, Any], name: str) -> str:
        return f"{column[name]:.2f} ± {column['spread'][name]:.2f}" if name in column else "–"

    found = columns.values()
    rows = [[f"{name}, {unit}", *(cell(c, name) for c in found)] for name, unit in units.items()]
    rows.append(["falls", *(f"{c['falls']} of {c['trials']}" for c in found)])
    return table(["", *columns], rows)


def dependencies(space: Space) -> str:
    """Draw which parameters bound which, with those that are chosen first on top."""
    names = set(space.names)
    uses = {name: (low.names | high.names) & names for name, (low, high) in space.bounds.items()}
    used = set().union(*uses.values())
    order = [name for name in dependency_order(uses) if uses[name] or name in used]
    if not order:
        return note("No bound uses another parameter yet. Type a parameter's name in a bound.")
    boxes: dict[str, tuple[float, int, float]] = {}  # left, level, width
    filled: dict[int, float] = {}
    for name in order[:_MOST_NODES]:
        level = max((boxes[parent][1] + 1 for parent in uses[name]), default=0)
        boxes[name] = filled.get(level, 1), level, len(name) * _LETTER_WIDTH + 14
        filled[level] = boxes[name][0] + boxes[name][2] + 8
    parts, step = [], _NODE_HEIGHT + _GAP
    for name, (left, level, width) in boxes.items():
        x, y = left + width / 2, level * step + 1
        for start, above, span in (boxes[parent] for parent in sorted(uses[name])):
            line = f"M{start + span / 2},{above * step + _NODE_HEIGHT} L{x},{y - 6}"
            parts.append(f'<path d="{line} m-4,0 l4,6 l4,-6 z"/>')
        parts.append(
            f'<rect x="{left}" y="{y}" width="{width}" height="{_NODE_HEIGHT}" rx="5"/>'
            f'<text x="{x}" y="{y + 17}">{escape(name)}</text>'
        )
    size = f'width="{max(filled.values())}" height="{len(filled) * step - _GAP + 2}"'
    more = f" The first {_MOST_NODES} are drawn." if len(order) > _MOST_NODES else ""
    return f'<div class="fw fw-graph"><svg {size}>{"".join(parts)}</svg></div>' + note(
        f"An arrow leads from a parameter to those that it bounds, which are chosen after it.{more}"
    )


def style(step: int) -> str:
    """Return the page's style sheet, which marks one of the steps' buttons, counted from 1."""
    beside_slider = 9 if step == 1 else 6.6  # joints have long names
    return f"""<style id="fw-style">
div:has(> #fw-style) + div button:nth-child({step}) {{ background: {BLUE}; color: white }}
div:has(> #fw-style) + div button {{ height: 2.2em; font-size: .8em }}
div:has(> #fw-style) + div div:has(> p > label) {{ display: none }}
div:has(> p > label) {{ width: 6.6em !important }}
div:has(> p > label):has(+ div .mantine-Slider-root) {{ width: {beside_slider}em !important }}
div:has(> p > label):has(+ div .mantine-Checkbox-root) {{ width: auto !important; order: 1 }}
div:has(> p > label) + div:has(.mantine-Checkbox-root) {{ flex: 0 0 1.6em !important }}
div:has(> p > label):has(+ div textarea) {{ display: none }}
p:has(> label) {{ color: #495057 !important; letter-spacing: -.3px !important }}
textarea {{ min-height: 75vh !important; font: 11px monospace !important }}
.fw {{ margin: 0 .75em .6em; font-size: 12.5px; overflow-wrap: anywhere; white-space: pre-wrap }}
.fw-note {{ color: #495057 }}
.fw-heading {{ font-weight: 600; margin-top: .8em; margin-bottom: .3em }}
.fw-mistake {{ color: #c92a2a; background: #fff5f5; padding: .4em .6em; border-radius: 4px }}
.fw-code {{ font: 11px monospace; background: #f1f3f5; padding: .4em .6em; user-select: all }}
.fw table {{ width: 100%; border-collapse: collapse; font-size: 11.5px }}
.fw th {{ text-align: left; color: {GREY}; font-weight: 500 }}
.fw td {{ border-top: 1px solid #e9ecef; padding: .15em .6em .15em 0; vertical-align: top;
  overflow-wrap: break-word }}
.fw-equation {{ font: 11px monospace; padding-left: 1.5em; text-indent: -1.5em }}
.fw-marked {{ background: #e7f5ff }}
.fw-graph {{ overflow-x: auto }}
.fw-graph rect {{ fill: #e7f5ff; stroke: {BLUE} }}
.fw-graph path {{ stroke: {GREY}; fill: none }}
.fw-graph text {{ font: 11px monospace; text-anchor: middle }}
</style>"""
