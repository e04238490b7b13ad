"""The studio's HTML. Every text passes through `escape` here, and nowhere else is HTML made."""

import re
from collections.abc import Iterable, Mapping, Sequence
from html import escape
from importlib.resources import files
from itertools import islice
from typing import Any

from footwork.search import Space, dependency_order

BLUE, ORANGE, RED, GREY = "#1c7ed6", "#f76707", "#e03131", "#868e96"
_MOST_ROWS, _MOST_NODES = 400, 80
_NODE_HEIGHT, _LETTER_WIDTH, _GAP = 26, 6.7, 30
_STYLE_SHEET = files(__package__).joinpath("style.css").read_text(encoding="utf-8")


class Html(str):
    """Text that is markup already."""


def _safe(text: object) -> str:
    return text if isinstance(text, Html) else escape(str(text))


def note(text: str, kind: str = "note") -> str:
    """Return a paragraph: a `note`, `heading`, `mistake` or another kind in `style.css`."""
    role = ' role="alert"' if kind == "mistake" else ""
    text = re.sub(r"(?<=\?) Known names: .*", "", text)  # a good guess is enough in a narrow panel
    return f'<div class="fw fw-{kind}"{role}>{escape(text)}</div>' if text else ""


def link(text: str, address: str) -> str:
    """Return a link that opens in a new tab."""
    return f'<div class="fw"><a href="{escape(address)}" target="_blank">{escape(text)}</a></div>'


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


def style(step: int, unsaved: Iterable[int]) -> str:
    """Return the style sheet, which marks the open step and those with unsaved work, from 1."""
    button = "div:has(> #fw-style) + div button:nth-child"
    rules = [
        _STYLE_SHEET,
        f"{button}({step}) {{ background: {BLUE}; color: white }}",
        f":root {{ --beside-slider: {9 if step == 1 else 6.6}em }}",  # joints have long names
        *(f'{button}({number}) span span::after {{ content: "•" / "" }}' for number in unsaved),
    ]
    return f'<style id="fw-style">{"".join(rules)}</style>'
