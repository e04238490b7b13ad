"""Drawing one cycle of a replay, pixel by pixel. `viewer.js` does the same in a browser."""

import math

import numpy as np
from PIL import Image
from scipy.spatial.transform import Rotation

from footwork.compiled import compiled
from footwork.pictures import stage
from footwork.pictures.replay import Replay

_OVERSAMPLING = 2
_IN_SHADOW = 1e-6  # a nearness that any shape hides
_HAZE_BANDS = 10  # flat colours keep a GIF small


def draw(replay: Replay, camera: stage.Camera, cycle: int, size: tuple[int, int]) -> Image.Image:
    """Return the picture of one cycle, `size` pixels wide and high."""
    width, height = (side * _OVERSAMPLING for side in size)
    eye, axes = camera.view(cycle)
    focal, sun = stage.FOCAL_LENGTH * height, np.array(stage.SUN)
    pixels, nearness = np.empty((height, width, 3), np.uint8), np.zeros((height, width))

    def project(points: np.ndarray) -> np.ndarray:
        seen = (points - eye) @ axes.T
        near = 1 / seen[:, 2:]
        return np.hstack([focal * near * seen[:, :2] + (width / 2, height / 2), near])

    turns = Rotation.from_quat(replay.orientations[cycle], scalar_first=True).as_matrix()
    for shape in replay.shapes:
        turn = turns[shape.body]
        points = shape.vertices @ turn.T + replay.positions[cycle, shape.body]
        light = _light(shape.normals @ (sun @ turn), -shape.normals @ (axes[2] @ turn))
        _fill(project(points), shape.faces, light, 255 * np.array(shape.colour), pixels, nearness)
        shadow = project(points - points[:, 2:] * sun / sun[2])
        shadow[:, 2] = _IN_SHADOW * np.sign(shadow[:, 2])
        _fill(shadow, shape.faces, light, np.zeros(3), pixels, nearness)
    _draw_pitch(eye, axes, focal, _pitch_colours(), stage.HAZE, pixels, nearness)
    return Image.fromarray(pixels).reduce(_OVERSAMPLING)


def _light(to_sun: np.ndarray, to_camera: np.ndarray) -> np.ndarray:
    ambient, sunlit, facing = stage.LIGHT
    lit = np.maximum(np.sign(to_camera) * to_sun, 0)
    return np.minimum(ambient + sunlit * lit + facing * abs(to_camera), 1)


def _pitch_colours() -> np.ndarray:
    """Return the ground's colour by distance, shadow and square."""
    haze = np.linspace(0, 1, _HAZE_BANDS + 1)[:, None, None, None] ** 1.5
    tones = np.array(stage.GRASS) * (1 - haze) + np.array(stage.SKY) * haze
    return (255 * tones * np.array([1, stage.SHADOW])[:, None, None]).astype(np.uint8)


@compiled
def _fill(
    points: np.ndarray,
    faces: np.ndarray,
    light: np.ndarray,
    colour: np.ndarray,
    pixels: np.ndarray,
    nearness: np.ndarray,
) -> None:
    """Draw triangles whose corners are rows of x, y and nearness, which is 1 / depth."""
    height, width = nearness.shape
    for face in range(len(faces)):
        a, b, c = faces[face, 0], faces[face, 1], faces[face, 2]
        ax, ay = points[a, 0], points[a, 1]
        bx, by, cx, cy = points[b, 0] - ax, points[b, 1] - ay, points[c, 0] - ax, points[c, 1] - ay
        if min(points[a, 2], points[b, 2], points[c, 2]) <= 0:
            continue
        scale = 1 / (bx * cy - by * cx)
        left, right = max(0, ax + min(0, bx, cx)), min(width - 1, ax + max(0, bx, cx))
        top, bottom = max(0, ay + min(0, by, cy)), min(height - 1, ay + max(0, by, cy))
        for y in range(math.ceil(top), math.floor(bottom) + 1):
            for x in range(math.ceil(left), math.floor(right) + 1):
                u = ((x - ax) * cy - (y - ay) * cx) * scale
                v = ((y - ay) * bx - (x - ax) * by) * scale
                near = (1 - u - v) * points[a, 2] + u * points[b, 2] + v * points[c, 2]
                if u >= 0 and v >= 0 and u + v <= 1 and near > nearness[y, x]:
                    nearness[y, x] = near
                    for k in range(3):
                        pixels[y, x, k] = light[face] * colour[k]


@compiled
def _draw_pitch(
    eye: np.ndarray,
    axes: np.ndarray,
    focal: float,
    colours: np.ndarray,
    haze: float,
    pixels: np.ndarray,
    nearness: np.ndarray,
) -> None:
    """Fill what no shape covers. The camera is level, so a row of pixels has one depth."""
    height, width = nearness.shape
    for y in range(height):
        down = (y - height / 2) / focal
        fall = -axes[2, 2] - down * axes[1, 2]
        depth = min(eye[2] / fall, haze) if fall > 0 else haze
        band = int(depth / haze * (len(colours) - 1))
        for x in range(width):
            if nearness[y, x] < 2 * _IN_SHADOW:
                aside, square = (x - width / 2) / focal, 0
                for k in range(2):
                    ray = axes[2, k] + down * axes[1, k] + aside * axes[0, k]
                    square += math.floor(eye[k] + depth * ray + 0.5)
                for k in range(3):
                    pixels[y, x, k] = colours[band, int(nearness[y, x] > 0), square & 1, k]
