"""A robot in the scene."""

from collections.abc import Callable, Iterable, Sequence
from functools import lru_cache, partial
from typing import Any

import mujoco
import numpy as np
from scipy.spatial.transform import Rotation

from footwork.pictures.shapes import Shape, robot_shapes
from footwork.robot.anatomy import shape_box
from footwork.robot.parts import RobotSource
from footwork.studio.page import Page

_DETAIL = 0.006  # metres; finer than this, meshes only slow the browser down
_FEW_FACES = 1500
_SELECTED = (255, 212, 59)


class Figure:
    """Shapes on bodies that can be posed. Body 0 is the torso.

    Attributes:
        on_click: Called with a body, and the place on it in its own frame.
    """

    def __init__(self, page: Page, name: str, tint: tuple[float, ...] = (1, 1, 1)) -> None:
        self.root = page.scene.add_frame(name, show_axes=False)
        self.on_click: Callable[[int, np.ndarray], object] | None = None
        self._page, self._name, self._tint = page, name, np.array(tint)
        self._frames: dict[int, Any] = {}
        self._meshes: dict[tuple[int, int], tuple[Shape, Any]] = {}

    def dress(self, shapes: Sequence[Shape], selected: int | None = None) -> None:
        """Show some shapes, sending the browser only those that it does not have."""
        old, self._meshes = self._meshes, {}
        for shape in shapes:
            key = shape.body, hash(shape.vertices.tobytes() + shape.faces.tobytes())
            if key not in self._meshes:
                self._meshes[key] = old.pop(key, None) or (shape, self._add(shape, key[1]))
                colour = tuple(int(255 * part) for part in self._tint * shape.colour)
                self._meshes[key][1].color = _SELECTED if shape.body == selected else colour
        for _, mesh in old.values():
            mesh.remove()
        self.root.visible = True

    def pose(self, positions: np.ndarray, orientations: np.ndarray) -> None:
        """Place every body."""
        with self._page.server.atomic():
            for body, frame in self._frames.items():
                if body < len(positions):
                    frame.position, frame.wxyz = positions[body], orientations[body]

    def _add(self, shape: Shape, number: int) -> Any:
        scene, name = self._page.scene, f"{self._name}/{shape.body}"
        if shape.body not in self._frames:
            self._frames[shape.body] = scene.add_frame(name, show_axes=False)
        mesh = scene.add_mesh_simple(
            f"{name}/{number}",
            shape.vertices,
            shape.faces,
            flat_shading=True,
            side="double",
            receive_shadow=False,
        )

        @mesh.on_click
        async def _(event: Any) -> None:
            self._page.post(partial(self._clicked, shape, event.ray_origin, event.ray_direction))

        return mesh

    def _clicked(self, shape: Shape, origin: Sequence[float], direction: Sequence[float]) -> None:
        if self.on_click is not None:
            frame = self._frames[shape.body]
            back = Rotation.from_quat(frame.wxyz, scalar_first=True).inv()
            ray = back.apply([origin - frame.position, direction])
            self.on_click(shape.body, _first_hit(shape, *ray))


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


def size_of(model: Any) -> float:
    """Return the size to frame for a robot, in metres."""
    return max(*np.ptp(extent(model, model.qpos0), axis=0), 0.6)


def draw_path(page: Page, name: str, points: np.ndarray, colours: Any, width: float = 3) -> Any:
    """Draw a line through some points, in one colour or with one for each point."""
    pairs = np.stack([points[:-1], points[1:]], axis=1)
    colours = np.broadcast_to(np.array(colours, np.uint8), points.shape)
    paint = np.stack([colours[:-1], colours[1:]], axis=1)
    return page.scene.add_line_segments(
        name, pairs, paint, thickness=width, thickness_units="screen"
    )


def rgb(colour: str) -> tuple[int, ...]:
    """Return a colour such as `#1c7ed6` as three bytes."""
    return tuple(bytes.fromhex(colour[1:]))


def _first_hit(shape: Shape, origin: np.ndarray, direction: np.ndarray) -> np.ndarray:
    """Return where a ray first meets a shape (Möller and Trumbore), or else the shape's middle."""
    a, b, c = shape.vertices[shape.faces.T]
    systems = np.stack([np.broadcast_to(-direction, a.shape), b - a, c - a], axis=2)
    crossing = abs(np.linalg.det(systems)) > 1e-14
    along, u, v = np.linalg.solve(systems[crossing], (origin - a)[crossing, :, None])[..., 0].T
    hits = along[(u >= 0) & (v >= 0) & (u + v <= 1)]
    return origin + hits.min() * direction if len(hits) else shape.vertices.mean(0)
