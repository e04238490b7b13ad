"""A robot's tree of links, posed, and the geometry that its anatomy is read from."""

import copy
from typing import Any

import mujoco
import numpy as np

from footwork.robot.transmission import Transmission

Box = tuple[np.ndarray, np.ndarray]  # the lowest and the highest corner

TORSO = 1  # its body id
_JOINTS_OF_A_FULL_LIMB = 5  # with so many, the last one is an ankle or a wrist
_SOLE_PITCHES = np.radians(np.arange(-25, 25.5, 0.5))


class Skeleton:
    """A compiled robot whose joint 0 is free and whose others are hinges, in its torso's frame.

    A *link* is a body with a joint, together with the bodies that are fixed to it.

    Attributes:
        limits: Each joint's range; one without limits gets a full turn.
        at_zero: The `mujoco.MjData` with every motor at zero.
        at_rest: The same with every joint within its limits, as the robot stands.
    """

    def __init__(self, model: Any) -> None:
        self.model, self.transmission = model, Transmission(model)
        self.limits = np.where(model.jnt_limited[:, None], model.jnt_range, [-np.pi, np.pi])
        resting = np.clip(0, *self.limits[self.transmission.driven].T)
        follow = self.transmission.hinge_angles
        self.at_zero = self._posed(follow(np.zeros_like(resting)))
        self.at_rest = self._posed(np.clip(follow(resting), *self.limits[1:].T))

    def path(self, body: int) -> list[int]:
        """Return the hinges from the torso to a body, but for the passive ones."""
        joints: list[int] = []
        while body > TORSO:
            joints[:0] = self.joints(body)
            body = self.model.body_parentid[body]
        return [joint for joint in joints if not self.transmission.is_passive(joint)]

    def joints(self, body: int) -> list[int]:
        """Return the joints between a body and its parent."""
        return np.flatnonzero(self.model.jnt_bodyid == body).tolist()

    def children(self, link: int) -> list[int]:
        """Return the links that hang from a link."""
        model = self.model
        hangs_here = model.body_weldid[model.body_parentid] == link
        return np.flatnonzero(hangs_here & (model.body_jntnum > 0)).tolist()

    def subtree(self, link: int) -> list[int]:
        """Return a link and all that hang from it, however far down."""
        return [link, *(other for child in self.children(link) for other in self.subtree(child))]

    def tip(self, body: int) -> np.ndarray:
        """Return a limb's working point: its ankle or wrist, or the far end of its last link."""
        path, link = self.path(body), self.model.body_weldid[body]
        if not path:
            return self.at_zero.xpos[body]
        own = self.joints(link)
        anchor = self.at_zero.xanchor[own[-1]]
        if len(path) >= _JOINTS_OF_A_FULL_LIMB or path[-1] not in own:
            return anchor
        shapes, pose = self._shapes([link]), self.at_zero
        if not shapes:
            return 2 * pose.xipos[body] - anchor
        turns, centres = pose.geom_xmat[shapes].reshape(-1, 3, 3), self.model.geom_aabb[shapes, :3]
        middles = pose.geom_xpos[shapes] + np.einsum("nij,nj->ni", turns, centres)
        x, y, z = 2 * middles.mean(0) - anchor
        lowest, _ = self.box(pose, [link])  # a ball foot draws the middle down, but ends the leg
        return np.array([x, y, max(z, lowest[2])])

    def box(self, pose: Any, links: list[int]) -> Box:
        """Return the box around some links' shapes, or else around their centres of mass."""
        boxes = [shape_box(self.model, pose, shape) for shape in self._shapes(links)]
        points = np.concatenate(boxes) if boxes else pose.xipos[self._bodies(links)]
        return points.min(0), points.max(0)

    def extent(self, link: int) -> np.ndarray:
        """Return the depth, width and height at rest of a link with all that hang from it."""
        boxes = [self.box(self.at_rest, [other]) for other in self.subtree(link)]
        return np.ptp(np.concatenate(boxes), axis=0)

    def centre_of_mass(self, links: list[int]) -> np.ndarray:
        """Return the centre of some links' mass, with every motor at zero."""
        bodies = self._bodies(links)
        return np.average(self.at_zero.xipos[bodies], axis=0, weights=self.model.body_mass[bodies])

    def ground_level(self) -> float:
        """Return the height of the lowest shape at rest, which is below the torso."""
        return float(self.box(self.at_rest, self.subtree(TORSO))[0][2])

    def sole_pitch(self, foot: int) -> float:
        """Return the pitch that lays a foot flat from its pose at zero; 0 without a flat sole."""
        pose, heights = copy.copy(self.at_zero), []
        centre = np.mean(self.box(pose, [foot]), axis=0)
        for pitch in _SOLE_PITCHES:  # a foot's centre is lowest when it lies flat
            mujoco.mju_axisAngle2Quat(pose.qpos[3:7], (0, 1, 0), pitch)
            mujoco.mj_kinematics(self.model, pose)
            height = (pose.xmat[TORSO].reshape(3, 3) @ centre)[2] - self.box(pose, [foot])[0][2]
            heights.append(round(height, 6))
        *_, flat = min(zip(heights, abs(_SOLE_PITCHES), _SOLE_PITCHES, strict=True))
        return float(flat) if abs(flat) < _SOLE_PITCHES[-1] else 0.0

    def _bodies(self, links: list[int]) -> np.ndarray:
        return np.isin(self.model.body_weldid, self.model.body_weldid[links])

    def _shapes(self, links: list[int]) -> list[int]:
        """Return some links' shapes that collide or, if none does, those that only weigh."""
        own = self._bodies(links)[self.model.geom_bodyid]
        solid = own & (self.model.geom_contype | self.model.geom_conaffinity).astype(bool)
        return np.flatnonzero(solid if solid.any() else own).tolist()

    def _posed(self, angles: np.ndarray) -> Any:
        data = mujoco.MjData(self.model)
        data.qpos[:] = [0, 0, 0, 1, 0, 0, 0, *angles]
        mujoco.mj_kinematics(self.model, data)
        return data


def distance_from_axis(point: np.ndarray, anchor: np.ndarray, axis: np.ndarray) -> float:
    """Return a point's distance from a hinge's axis, wherever on that the anchor lies."""
    return float(np.linalg.norm(np.cross(point - anchor, axis)))


def shape_box(model: Any, data: Any, shape: int) -> Box:
    """Return the box around one posed shape, along the world's axes."""
    kind, size = model.geom_type[shape], model.geom_size[shape]
    turn, centre = data.geom_xmat[shape].reshape(3, 3), data.geom_xpos[shape]
    if kind == mujoco.mjtGeom.mjGEOM_MESH:
        mesh = model.mesh(model.geom_dataid[shape])
        points = model.mesh_vert[mesh.vertadr[0] :][: mesh.vertnum[0]] @ turn.T + centre
        return points.min(0), points.max(0)
    half = abs(turn) @ model.geom_aabb[shape, 3:]
    if kind in (mujoco.mjtGeom.mjGEOM_SPHERE, mujoco.mjtGeom.mjGEOM_CAPSULE):
        half = size[0] + abs(turn[:, 2]) * size[1] * (kind == mujoco.mjtGeom.mjGEOM_CAPSULE)
    return centre - half, centre + half
