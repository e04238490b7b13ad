"""A replay as a GIF, or as a sheet of frames."""

import io
from collections.abc import Callable
from dataclasses import replace

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from footwork.pictures.raster import draw
from footwork.pictures.replay import Replay
from footwork.pictures.stage import Camera
from footwork.protocol import CYCLE

FRAME_SECONDS = 0.04
_FLAT_COLOURS, _SHADES = 23, 40
_COLUMNS, _ROWS = 6, 3
_STEP_BACK = 1.15  # so that a lying robot fits a square
_INK = (29, 37, 48)


def gif(replay: Replay, camera: Camera, cycles: range, width: int, speed: float = 1.0) -> bytes:
    """Return a looping GIF of some cycles."""
    size, shown = (width, width // 2), cycles[:: max(1, round(speed * FRAME_SECONDS / CYCLE))]
    frame = _captioned(replay, camera, size)
    palette = _palette(np.vstack([np.asarray(frame(cycle)) for cycle in _evenly(shown, 4)]))
    first, *rest = (frame(c).quantize(palette=palette, dither=Image.Dither.NONE) for c in shown)
    milliseconds = max(20, 10 * round(100 * shown.step * CYCLE / speed))  # browsers slow down less
    file = io.BytesIO()
    first.save(file, "GIF", save_all=True, append_images=rest, duration=milliseconds, loop=0)
    return file.getvalue()


def sheet(replay: Replay, camera: Camera, cycles: range, width: int) -> bytes:
    """Return a PNG of frames spread evenly over some cycles."""
    side, shown = width // _COLUMNS, _evenly(cycles, _COLUMNS * _ROWS)
    camera = replace(camera, distance=camera.distance * _STEP_BACK)
    frame = _captioned(replay, camera, (side - 2, side - 2))
    page = Image.new("RGB", (side * _COLUMNS, side * -(-len(shown) // _COLUMNS)), "white")
    for number, cycle in enumerate(shown):
        row, column = divmod(number, _COLUMNS)
        page.paste(frame(cycle), (column * side + 1, row * side + 1))
    file = io.BytesIO()
    page.save(file, "PNG")
    return file.getvalue()


def _palette(pixels: np.ndarray) -> Image.Image:
    """Return the commonest colours exactly, which are the pitch's, and shades for the rest."""
    colours, counts = np.unique(pixels.reshape(-1, 3) @ (1 << 16, 1 << 8, 1), return_counts=True)
    ranked = (colours[np.argsort(-counts), None] >> (16, 8, 0) & 255).astype(np.uint8)
    commonest = ranked[:_FLAT_COLOURS]
    is_grass = ranked.argmax(axis=1) == 1
    palette = Image.fromarray(ranked[None, ~is_grass]).quantize(_SHADES)
    palette.putpalette([*commonest.ravel().tolist(), *(palette.getpalette() or [])[: 3 * _SHADES]])
    return palette


def _evenly(cycles: range, most: int) -> list[int]:
    return np.linspace(cycles[0], cycles[-1], min(most, len(cycles))).round().astype(int).tolist()


def _captioned(
    replay: Replay, camera: Camera, size: tuple[int, int]
) -> Callable[[int], Image.Image]:
    """Return a function that draws a cycle, with its time and how far the robot or ball is."""
    letter = max(11, size[1] // 20)
    font = ImageFont.load_default(letter)
    what, path = ("ball ", replay.ball) if len(replay.ball) else ("", replay.positions[:, 0])
    distances = np.linalg.norm(path[:, :2] - path[0, :2], axis=1)

    def frame(cycle: int) -> Image.Image:
        image, caption = draw(replay, camera, cycle, size), f"{cycle * CYCLE:.2f} s"
        if distances.max() > 1:
            caption += f"    {what}{distances[min(cycle, len(path) - 1)]:.1f} m"
        ImageDraw.Draw(image).text((0.8 * letter, 0.5 * letter), caption, _INK, font)
        return image

    return frame
