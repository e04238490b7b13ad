"""A robot in the scene."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

import mujoco
import numpy as np
from scipy.spatial.transform import Rotation

from footwork.pictures.shapes import Shape, robot_shapes
from footwork.robot.parts import RobotSource
from footwork.robot.skeleton import shape_box
from footwork.studio.page import Page

_DETAIL = 0.006  # metres; finer than this, meshes only slow the browser down
_FEW_FACES = 1500
_UNSEEN = 0.001  # metres by which a shape may change without being sent again
_SELECTED = (255, 212, 59)


class Figure:
    """Shapes on bodies that can be posed. Body 0 is the torso."""

    def __init__(self, page: Page, name: str, tint: tuple[float, ...] = (1, 1, 1)) -> None:
        self.root = page.scene.add_frame(name, show_axes=False)
        self._page, self._name, self._tint = page, name, np.array(tint)
        self._frames: dict[int, Any] = {}
        self._meshes: dict[tuple[int, int], tuple[Shape, Any]] = {}

    def dress(
        self, shapes: Sequence[Shape], selected: int | None = None, opacity: float | None = None
    ) -> None:
        """Show some shapes, sending the browser only those that it does not have."""
        old, self._meshes, counts = self._meshes, {}, Counter[int]()
        for shape in shapes:
            key = shape.body, counts[shape.body]
            counts[shape.body] += 1
            shown = old.pop(key, None)
            if shown is None or not _looks_alike(shown[0], shape):
                if shown is not None:
                    shown[1].remove()
                shown = shape, self._add(shape, key[1])
            _, mesh = self._meshes[key] = shown
            colour = tuple(int(255 * part) for part in self._tint * shape.colour)
            mesh.color, mesh.opacity = _SELECTED if shape.body == selected else colour, opacity
        for _, mesh in old.values():
            mesh.remove()
        self.root.visible = True

    def pose(self, positions: np.ndarray, orientations: np.ndarray) -> None:
        """Place every body."""
        with self._page.server.atomic():
            for body, frame in self._frames.items():
                if body < len(positions):
                    frame.position, frame.wxyz = positions[body], orientations[body]

    def hit(self, origin: np.ndarray, direction: np.ndarray) -> tuple[int, np.ndarray] | None:
        """Return the body that a ray meets first, and the place in that body's frame."""
        hits = []
        for shape, _ in self._meshes.values():
            frame = self._frames[shape.body]
            back = Rotation.from_quat(frame.wxyz, scalar_first=True).inv()
            start, way = back.apply([origin - frame.position, direction])
            hits += [(at, shape.body, start + at * way) for at in _crossings(shape, start, way)]
        return min(hits, key=lambda hit: hit[0])[1:] if hits else None

    def _add(self, shape: Shape, number: int) -> Any:
        scene, name = self._page.scene, f"{self._name}/{shape.body}"
        if shape.body not in self._frames:
            self._frames[shape.body] = scene.add_frame(name, show_axes=False)
        return scene.add_mesh_simple(
            f"{name}/{number}",
            shape.vertices,
            shape.faces,
            flat_shading=True,
            side="double",
            receive_shadow=False,
        )


@lru_cache(maxsize=4)
def light_shapes(source: RobotSource) -> tuple[Shape, ...]:
    """Return a robot's shapes, with few enough triangles for any browser."""
    shapes = robot_shapes(source)
    return tuple(s.coarsened(_DETAIL) if len(s.faces) > _FEW_FACES else s for s in shapes)


def posed(model: Any, qpos: Iterable[float]) -> tuple[np.ndarray, np.ndarray]:
    """Return the position and the quaternion of each of a model's bodies."""
    data = mujoco.MjData(model)
    data.qpos[:] = qpos
    mujoco.mj_kinematics(model, data)
    return data.xpos[1:].copy(), data.xquat[1:].copy()


def extent(model: Any, qpos: Iterable[float]) -> np.ndarray:
    """Return the lowest and the highest corner of the box around a posed model."""
    data = mujoco.MjData(model)
    data.qpos[:] = qpos
    mujoco.mj_kinematics(model, data)
    corners = [corner for shape in range(model.ngeom) for corner in shape_box(model, data, shape)]
    points = np.array([*corners, *data.xpos[1:]])
    return np.array([points.min(0), points.max(0)])


def size_of(model: Any) -> tuple[float, float]:
    """Return the size to frame for a robot and its height, in steps that keep a camera calm."""
    depth, width, height = np.ptp(extent(model, model.qpos0), axis=0)
    sizes = np.maximum([max(np.hypot(depth, width), height), height], 0.6)
    size, height = 1.15 ** np.ceil(np.log(sizes) / np.log(1.15) - 0.3)
    return size, height


def draw_path(page: Page, name: str, points: np.ndarray, colours: Any, width: float = 3) -> Any:
    """Draw a line through some points, in one colour or with one for each point."""
    pairs = np.stack([points[:-1], points[1:]], axis=1)
    colours = np.broadcast_to(_linear(colours), points.shape)
    paint = np.stack([colours[:-1], colours[1:]], axis=1)
    return page.scene.add_line_segments(
        name, pairs, paint, thickness=width, thickness_units="screen"
    )


def rgb(colour: str) -> tuple[int, int, int]:
    """Return a colour such as `#1c7ed6` as three bytes."""
    red, green, blue = bytes.fromhex(colour[1:])
    return red, green, blue


def _linear(colours: Any) -> np.ndarray:
    """Return the bytes that make a line look like a colour on the page."""
    return (255 * (np.asarray(colours) / 255) ** 2.2).astype(np.uint8)


def _looks_alike(first: Shape, second: Shape) -> bool:
    if first.vertices.shape != second.vertices.shape or first.faces.shape != second.faces.shape:
        return False
    return first is second or abs(first.vertices - second.vertices).max(initial=0) < _UNSEEN


def _crossings(shape: Shape, origin: np.ndarray, direction: np.ndarray) -> np.ndarray:
    """Return the distances at which a ray crosses a shape's triangles (Möller and Trumbore)."""
    a, b, c = shape.vertices[shape.faces.T]
    systems = np.stack([np.broadcast_to(-direction, a.shape), b - a, c - a], axis=2)
    crossing = abs(np.linalg.det(systems)) > 1e-14
    along, u, v = np.linalg.solve(systems[crossing], (origin - a)[crossing, :, None])[..., 0].T
    return along[(u >= 0) & (v >= 0) & (u + v <= 1) & (along > 0)]
