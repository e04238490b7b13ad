"""What a robot and the ball look like: triangles, each fixed to one body."""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import product
from typing import Any

import mujoco
import numpy as np
from scipy.spatial import ConvexHull

from footwork.robot.parts import RobotSource
from footwork.robot.robot import build_spec, server_file
from footwork.sim.trial import BALL_RADIUS

Colour = tuple[float, float, float]  # red, green and blue, from 0 to 1

_TEAM_COLOUR = (1.0, 0.45, 0.16)
_BONE_COLOUR = (0.45, 0.48, 0.52)
_BONE_RADIUS = 0.015  # of the robot's extent
_KIND = mujoco.mjtGeom


@dataclass(frozen=True)
class Shape:
    """Triangles of one colour, in the frame of a body.

    Attributes:
        body: Its index in a pose. The torso is 0, and the ball comes after the robot's bodies.
        normals: The outward unit normal of each face.
    """

    body: int
    vertices: np.ndarray
    faces: np.ndarray
    normals: np.ndarray
    colour: Colour

    def coarsened(self, cell: float) -> "Shape":
        """Return it with the vertices in each cube of that size merged, but shaded as before."""
        cubes = np.floor((self.vertices - self.vertices.min(0)) / cell).astype(np.int64)
        _, merged = np.unique(np.ravel_multi_index(cubes.T, cubes.max(0) + 1), return_inverse=True)
        sums = np.column_stack([np.bincount(merged, column) for column in self.vertices.T])
        faces = merged[self.faces]
        kept = (faces != np.roll(faces, 1, axis=1)).all(axis=1)
        vertices = sums / np.bincount(merged)[:, None]
        return replace(self, vertices=vertices, faces=faces[kept], normals=self.normals[kept])


@lru_cache(maxsize=4)
def robot_shapes(source: RobotSource) -> tuple[Shape, ...]:
    """Return a robot's own meshes, or for a body without any, what collides and its bones."""
    if source.xml:
        model = build_spec(source).compile()
    else:
        model = mujoco.MjModel.from_xml_path(server_file("robots", source.name, "robot.xml"))
    is_visual = (model.geom_contype | model.geom_conaffinity) == 0
    shapes = []
    for body in range(1, model.nbody):
        own = model.geom_bodyid == body
        is_dressed = (own & is_visual).any()
        shown = own & is_visual if is_dressed else own
        shapes += [_geom(model, int(geom)) for geom in np.flatnonzero(shown)]
        for child in [] if is_dressed else np.flatnonzero(model.body_parentid == body):
            knob = _sphere(24) * _BONE_RADIUS * model.stat.extent
            ends = np.concatenate([knob, knob + model.body_pos[child]])
            shapes.append(_shape(body - 1, *_hull(ends), _BONE_COLOUR))
    return tuple(shapes)


def ball_shapes(body: int) -> tuple[Shape, ...]:
    """Return a white ball with twelve dark patches."""
    golden = (1 + 5**0.5) / 2
    corners = [np.roll((0, a, b * golden), k) for a, b, k in product((1, -1), (1, -1), range(3))]
    vertices, faces = _hull(_sphere(1500) * BALL_RADIUS)
    nearness = (vertices[faces].mean(1) @ np.transpose(corners)).max(1)
    is_dark = nearness > 0.95 * BALL_RADIUS * np.hypot(1, golden)
    return (
        _shape(body, vertices, faces[~is_dark], (1.0, 1.0, 1.0)),
        _shape(body, vertices, faces[is_dark], (0.15, 0.17, 0.2)),
    )


def _geom(model: Any, geom: int) -> Shape:
    kind, size = model.geom_type[geom], model.geom_size[geom]
    if kind == _KIND.mjGEOM_MESH:
        mesh = model.geom_dataid[geom]
        vertices = model.mesh_vert[model.mesh_vertadr[mesh] :][: model.mesh_vertnum[mesh]]
        faces = model.mesh_face[model.mesh_faceadr[mesh] :][: model.mesh_facenum[mesh]]
    else:
        vertices, faces = _hull(_outline(kind, size))
    turn = np.empty(9)
    mujoco.mju_quat2Mat(turn, model.geom_quat[geom])
    vertices = vertices @ turn.reshape(3, 3).T + model.geom_pos[geom]
    material = model.geom_matid[geom]
    rgba = model.mat_rgba[material] if material >= 0 else model.geom_rgba[geom]
    red, green, blue = np.minimum(0.7 + 0.5 * rgba[:3], 1).tolist()  # pale, to show on grass
    is_team = material >= 0 and model.material(material).name == "team"
    colour = _TEAM_COLOUR if is_team else (red, green, blue)
    return _shape(int(model.geom_bodyid[geom]) - 1, vertices, faces, colour)


def _outline(kind: int, size: np.ndarray) -> np.ndarray:
    """Return points whose convex hull is one of MuJoCo's simple shapes."""
    sphere = _sphere(200)
    if kind == _KIND.mjGEOM_BOX:
        return np.array(list(product((-1, 1), repeat=3))) * size
    if kind == _KIND.mjGEOM_ELLIPSOID:
        return sphere * size
    if kind == _KIND.mjGEOM_SPHERE:
        return sphere * size[0]
    rim = np.exp(2j * np.pi * np.arange(24) / 24)
    disc = np.column_stack([rim.real, rim.imag, np.zeros(len(rim))])
    cap = np.concatenate([disc, sphere]) if kind == _KIND.mjGEOM_CAPSULE else disc
    return np.concatenate([cap * size[0] + (0, 0, end * size[1]) for end in (-1, 1)])


def _sphere(count: int) -> np.ndarray:
    """Return points spread evenly over the unit sphere, along a Fibonacci spiral."""
    heights = np.linspace(-1, 1, count)
    around = np.sqrt(1 - heights**2) * np.exp(1j * np.pi * (3 - 5**0.5) * np.arange(count))
    return np.column_stack([around.real, around.imag, heights])


def _hull(points: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    hull = ConvexHull(points)
    is_outward = (_areas(points, hull.simplices) * hull.equations[:, :3]).sum(1) > 0
    return points, np.where(is_outward[:, None], hull.simplices, hull.simplices[:, ::-1])


def _areas(vertices: np.ndarray, faces: np.ndarray) -> np.ndarray:
    first, second, third = vertices[faces.T]
    return np.cross(second - first, third - first)


def _shape(body: int, vertices: np.ndarray, faces: np.ndarray, colour: Colour) -> Shape:
    areas = _areas(vertices, faces)
    normals = areas / np.maximum(np.linalg.norm(areas, axis=1, keepdims=True), 1e-30)
    return Shape(body, vertices, faces.astype(np.int64), normals, colour)
