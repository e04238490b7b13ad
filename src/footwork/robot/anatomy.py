"""Finding legs, arms, sides and named lengths from a model's structure, not its names."""

import math
from collections import Counter
from collections.abc import Mapping
from typing import Any

import mujoco
import numpy as np

from footwork.errors import FootworkError, suggest
from footwork.robot.isolating import unused

Box = tuple[np.ndarray, np.ndarray]  # the lowest and the highest corner

_TURNS = ("roll", "pitch", "yaw")
# Shares of the robot's size:
_SAME_LEVEL = 0.1  # within which limbs all reach the ground
_SAME_PLACE = 0.02
_LONGEST_FINGER = 0.13
_HEAVIEST_HEAD = 0.2  # share of the robot's mass


class Anatomy:
    """The limbs of a compiled robot whose root is body 1 and whose joint 0 is the free one.

    Attributes:
        data: The robot with its torso at the origin and every joint at zero.
        ends: The last body of each limb, by role: `left_foot`, `right_hand`, `head`, ...
        roles: Each hinge's role and group, by joint id.
        lengths: Named lengths in metres (and `arm_drop` in radians), for use in expressions.
    """

    def __init__(self, model: Any, overrides: Mapping[str, str]) -> None:
        self.model = model
        self.data = self._posed(np.zeros(model.njnt - 1))
        lower, upper = self.limits()[1:].T
        self._at_rest = self._posed(np.clip(0, lower, upper))
        self.ends = self._find_ends()
        bodies = [model.body(body).name for body in range(1, model.nbody)]
        for role, body in overrides.items():
            if body not in bodies:
                raise FootworkError(f"robot.{role}: no body '{body}'. {suggest(body, bodies)}")
            chosen = model.body(body).id
            self.ends = {name: end for name, end in self.ends.items() if end != chosen}
            self.ends[role] = chosen
        self.roles = self._name_joints()
        self._check_heading()
        self.lengths = self._measure()

    def limits(self) -> np.ndarray:
        """Return each joint's range; one without limits gets a full turn."""
        return np.where(self.model.jnt_limited[:, None], self.model.jnt_range, [-np.pi, np.pi])

    def path(self, body: int) -> list[int]:
        """Return the hinges from the torso to a body."""
        joints: list[int] = []
        while body > 1:
            first = self.model.body_jntadr[body]
            joints[:0] = range(first, first + self.model.body_jntnum[body])
            body = self.model.body_parentid[body]
        return joints

    def tip(self, body: int) -> np.ndarray:
        """Return a limb's working point: a sole's joint, or the far end of a slender link."""
        joints, data = self.path(body), self.data
        if not joints:
            return data.xpos[body]
        anchor = data.xanchor[joints[-1]]
        if len(joints) >= 5:
            return anchor
        shapes = self._link(body)[self.model.geom_bodyid]
        turns, centres = data.geom_xmat[shapes].reshape(-1, 3, 3), self.model.geom_aabb[shapes, :3]
        middles = data.geom_xpos[shapes] + np.einsum("nij,nj->ni", turns, centres)
        return 2 * (middles.mean(0) if shapes.any() else data.xipos[body]) - anchor

    def _posed(self, angles: np.ndarray) -> Any:
        data = mujoco.MjData(self.model)
        data.qpos[:] = [0, 0, 0, 1, 0, 0, 0, *angles]
        mujoco.mj_kinematics(self.model, data)
        return data

    def _link(self, body: int) -> np.ndarray:
        """Return a mask of the bodies that are fixed to a body."""
        return self.model.body_weldid == self.model.body_weldid[body]

    def _box(self, data: Any, bodies: np.ndarray) -> Box:
        """Return the box around some bodies' shapes, or else around their centres of mass."""
        shapes = np.flatnonzero(bodies[self.model.geom_bodyid]).tolist()
        corners = [corner for shape in shapes for corner in shape_box(self.model, data, shape)]
        points = np.array(corners) if corners else data.xipos[bodies]
        return points.min(0), points.max(0)

    def _find_ends(self) -> dict[str, int]:
        low, high = self._box(self._at_rest, self.model.body_rootid == 1)
        size, limbs = max(high - low), self._branches()
        boxes = {body: self._box(self._at_rest, self._link(body)) for body in range(len(limbs))}
        tips = sorted(self._tips(1, limbs, boxes, size))
        level = min(boxes[body][0][2] for body in tips) + _SAME_LEVEL * (high - low)[2]
        feet = [body for body in tips if boxes[body][0][2] <= level]
        middle = np.mean([boxes[body] for body in feet], axis=(0, 1))[0]
        ends: dict[str, int] = {}
        for body in tips:
            x, y, _ = np.mean(boxes[body], axis=0)
            side = "" if abs(y) < _SAME_PLACE * (high - low)[2] else "left_" if y > 0 else "right_"
            if body in feet:
                row = "" if len(feet) <= 2 else "front_" if x > middle else "back_"
                role = f"{row}{side}foot"
            elif side:
                role = f"{side}hand"
            else:
                share = self.model.body_subtreemass[body] / self.model.body_subtreemass[1]
                role = "chest" if share > _HEAVIEST_HEAD else "head"
            ends[unused(role, set(ends))] = body
        return ends

    def _branches(self) -> list[list[int]]:
        """Return for each body the jointed bodies that hang from its link."""
        model = self.model
        branches: list[list[int]] = [[] for _ in range(model.nbody)]
        for body in np.flatnonzero(model.body_jntnum).tolist():
            branches[model.body_weldid[model.body_parentid[body]]].append(body)
        return branches

    def _tips(
        self, body: int, branches: list[list[int]], boxes: Mapping[int, Box], size: float
    ) -> list[int]:
        """Return the last bodies of the limbs from a body on. Fingers and toes are no limbs."""

        def beyond(link: int) -> list[int]:
            return [link, *(other for branch in branches[link] for other in beyond(branch))]

        def is_small(link: int) -> bool:
            corners = np.reshape([boxes[other] for other in beyond(link)], (-1, 3))
            return np.ptp(corners, axis=0).max() < _LONGEST_FINGER * size

        def is_toe(link: int) -> bool:
            (low, high), (own_low, own_high) = boxes[link], boxes[body]
            level = abs(low[2] - own_low[2]) < _SAME_PLACE * size / 2
            ahead = low[0] > (own_low[0] + own_high[0]) / 2 and high[0] > own_high[0]
            return level and ahead and not branches[link] and is_small(link)

        next_ones = branches[body]
        has_fingers = len(next_ones) > 1 and all(map(is_small, next_ones))
        if body > 1 and (has_fingers or all(map(is_toe, next_ones))):
            return [body]
        return [tip for link in next_ones for tip in self._tips(link, branches, boxes, size)]

    def _name_joints(self) -> dict[int, tuple[str, str]]:
        paths = {role: self.path(body) for role, body in self.ends.items()}
        users = Counter(joint for path in paths.values() for joint in path)
        roles: dict[int, tuple[str, str]] = {}
        taken: set[str] = set()
        for end, path in paths.items():
            own = [joint for joint in path if users[joint] == 1 and end != "chest"]
            for joint, name in zip(own, self._limb_roles(end, own), strict=True):
                roles[joint] = unused(name, taken), _group(end)
        last_joints = {path[-1]: end for end, path in paths.items() if path and end != "chest"}
        for joint in sorted(set(range(1, self.model.njnt)) - set(roles)):
            before = [last_joints.get(j) for j in self.path(self.model.jnt_bodyid[joint])]
            if users[joint] == 0 and (limb := next(filter(None, before), None)):
                name = limb.replace("foot", "toe").replace("hand", "finger")
                roles[joint] = unused(name, taken), _group(limb)
            else:
                name = f"waist_{self._turn(joint)}".removesuffix("_yaw")
                roles[joint] = unused(name, taken), "waist"
        return roles

    def _limb_roles(self, end: str, joints: list[int]) -> list[str]:
        turns = [self._turn(joint) for joint in joints]
        if "hand" in end:
            parts = ["shoulder"] * 2 + ["elbow"] * 2 + ["wrist"] * len(joints)
            return [end.replace("hand", f"{p}_{t}") for p, t in zip(parts, turns, strict=False)]
        if "foot" not in end or not joints:
            return [f"{end}_{turn}" for turn in turns]
        # The knee is the joint that lies furthest from both ends of the leg.
        anchors, tip = self.data.xanchor[joints], self.tip(self.ends[end])
        clearances = [min(math.dist(at, anchors[0]), math.dist(at, tip)) for at in anchors]
        pitches = [k for k, turn in enumerate(turns) if turn == "pitch"]
        knee = max(pitches or range(len(joints)), key=lambda k: (clearances[k], k))
        parts = [f"hip_{turn}" if k < knee else f"ankle_{turn}" for k, turn in enumerate(turns)]
        parts[knee] = "knee"
        return [end.replace("foot", part) for part in parts]

    def _turn(self, joint: int) -> str:
        """Return the nearest axis. Of two that are equally near, it is the later one."""
        return _TURNS[int(np.argmax(abs(self.data.xaxis[joint]) + np.arange(3) * 1e-5))]

    def _check_heading(self) -> None:
        feet = [self.data.xpos[body] for role, body in self.ends.items() if "foot" in role]
        turns = Counter(self._turn(j) for j, (_, group) in self.roles.items() if group == "legs")
        x, y, _ = abs(feet[0] - feet[1]) if len(feet) == 2 else np.zeros(3)
        if x > y and turns["roll"] > turns["pitch"]:
            raise FootworkError(
                "the robot faces sideways. Turn its root body so that it faces +x, with z up."
            )

    def _measure(self) -> dict[str, float]:
        anchors = {role: self.data.xanchor[joint] for joint, (role, _) in self.roles.items()}
        foot = next((role for role in sorted(self.ends) if "foot" in role), None)
        if foot is None:
            raise FootworkError("found no foot. Name its body in the design's [robot] table.")
        body, prefix = self.ends[foot], foot.partition("foot")[0]
        leg = [self.data.xanchor[j] for j in self.path(body) if self.roles[j][1] == "legs"]
        if not leg:
            raise FootworkError(f"robot.{foot}: no joint moves that body alone. Name a foot.")
        low, high = self._box(self.data, self._link(body))
        hip = anchors.get(f"{prefix}hip_pitch", leg[0])
        knee = anchors.get(f"{prefix}knee", hip)
        ankle = anchors.get(f"{prefix}ankle_pitch", self.tip(body))
        thigh, shin = math.dist(hip, knee), math.dist(knee, ankle)
        lengths = {
            "thigh": thigh,
            "shin": shin,
            "leg": thigh + shin,
            "height": -self._box(self._at_rest, self.model.body_rootid == 1)[0][2],
            "hip_width": 2 * abs(hip[1]),
            "foot_length": (high - low)[0],
            "foot_width": (high - low)[1],
            "toe": high[0],
            "balance": self._centre_of_mass()[0] - (low + high)[0] / 2,
            "arm": 0.0,
            "arm_drop": 0.0,
        }
        if "left_shoulder_roll" in anchors and "left_hand" in self.ends:
            arm = self.tip(self.ends["left_hand"]) - anchors["left_shoulder_roll"]
            lengths |= {"arm": math.hypot(*arm), "arm_drop": math.atan2(arm[1], -arm[2])}
        return {name: round(float(length), 6) for name, length in lengths.items()}

    def _centre_of_mass(self) -> np.ndarray:
        return np.average(self.data.xipos, axis=0, weights=self.model.body_mass)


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


def _group(end: str) -> str:
    return "legs" if "foot" in end else "arms" if "hand" in end else "head"
