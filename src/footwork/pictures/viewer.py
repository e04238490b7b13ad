"""Replays as a piece of a web page: a viewer to play, scrub and turn, with all that it needs."""

import base64
import json
import math
from collections.abc import Mapping
from html import escape
from importlib.resources import files

import numpy as np

from footwork.pictures import stage
from footwork.pictures.replay import Replay
from footwork.pictures.shapes import Shape
from footwork.protocol import CYCLE

_STAGE = ("SUN", "GRASS", "SKY", "HAZE", "SHADOW", "LIGHT", "FOCAL_LENGTH")
_MOST_FRAMES = 600
_MOST_FACES = 30_000
_FINEST_CELL = 0.006  # metres


def viewer_html(replays: Mapping[str, Replay]) -> str:
    """Return the HTML that plays some replays of one robot, with a button for each name."""
    data = {
        "stage": {name: getattr(stage, name) for name in _STAGE},
        "shapes": [_shape(shape) for shape in _light(next(iter(replays.values())).shapes)],
        "replays": [_replay(replay) for replay in replays.values()],
    }
    buttons = "".join(f'<button class="choice">{escape(name)}</button>' for name in replays)
    script = files(__package__).joinpath("viewer.js").read_text(encoding="utf-8")
    return f"""<div class="viewer">
<canvas width="1080" height="480" style="width:100%;touch-action:pan-y;cursor:grab"
 role="img" aria-label="The motion. Drag to turn the view."></canvas>
<div class="controls" style="display:flex;flex-wrap:wrap;gap:.5em;align-items:center">
<button class="play">Pause</button>
<input type="range" aria-label="Time" min="0" value="0" style="flex:1"><output></output>
<select aria-label="Speed"><option value="1">1×</option><option value="0.25">¼×</option></select>
{buttons if len(replays) > 1 else ""}</div>
<script type="application/json">{json.dumps(data)}</script>
<script>{script}</script></div>"""


def _light(shapes: tuple[Shape, ...]) -> tuple[Shape, ...]:
    """Return the shapes with few enough triangles for a script to draw."""
    light, cell = shapes, _FINEST_CELL
    while (count := sum(len(shape.faces) for shape in light)) > _MOST_FACES:
        light = tuple(shape.coarsened(cell) for shape in shapes)
        cell *= 1.4 if count > 2 * _MOST_FACES else 1.2
    return light


def _shape(shape: Shape) -> dict[str, object]:
    return {
        "body": shape.body,
        "colour": shape.colour,
        "vertices": _packed(shape.vertices, "<f4"),
        "faces": _packed(shape.faces, "<u2"),
        "normals": _packed(127 * shape.normals, "i1"),
    }


def _replay(replay: Replay) -> dict[str, object]:
    camera = stage.Camera.following(replay)
    stride = math.ceil(len(replay.positions) / _MOST_FRAMES)
    return {
        "step": stride * CYCLE,
        "bodies": replay.positions.shape[1],
        "positions": _packed(replay.positions[::stride], "<f4"),
        "orientations": _packed(32767 * replay.orientations[::stride], "<i2"),
        **vars(camera),
        "focus": _packed(camera.focus[::stride], "<f4"),
    }


def _packed(array: np.ndarray, kind: str) -> str:
    return base64.b64encode(array.astype(kind).tobytes()).decode()
