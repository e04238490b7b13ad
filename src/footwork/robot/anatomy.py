"""Finding legs, arms, sides and named lengths from a model's structure, not its names."""

import math
from collections import Counter
from collections.abc import Mapping
from typing import Any

import mujoco
import numpy as np

from footwork.errors import FootworkError, suggest

_TURNS = ("roll", "pitch", "yaw")
_SAME_LEVEL = 0.1  # share of the robot's size within which limbs all reach the ground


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
        joints, (low, high) = self.path(body), self._box(self.data, self._link(body))
        if len(joints) >= 5 or not joints:
            return self.data.xpos[body]
        anchor = self.data.xanchor[joints[-1]]
        outwards = (low + high) / 2 - anchor
        return anchor + 2 * outwards

    def _posed(self, angles: np.ndarray) -> Any:
        data = mujoco.MjData(self.model)
        data.qpos[:] = [0, 0, 0, 1, 0, 0, 0, *angles]
        mujoco.mj_kinematics(self.model, data)
        return data

    def _link(self, body: int) -> np.ndarray:
        """Return a mask of the shapes that are fixed to a body."""
        return self.model.body_weldid[self.model.geom_bodyid] == self.model.body_weldid[body]

    def _box(self, data: Any, shapes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Return the corners of the box around some shapes."""
        if not shapes.any():
            return np.zeros(3), np.zeros(3)
        turns, boxes = data.geom_xmat[shapes].reshape(-1, 3, 3), self.model.geom_aabb[shapes]
        centres = data.geom_xpos[shapes] + np.einsum("nij,nj->ni", turns, boxes[:, :3])
        halves = np.einsum("nij,nj->ni", abs(turns), boxes[:, 3:])
        return (centres - halves).min(0), (centres + halves).max(0)

    def _find_ends(self) -> dict[str, int]:
        jointed = sorted(set(self.model.jnt_bodyid[1:].tolist()))
        inner = {self.model.body_weldid[self.model.body_parentid[body]] for body in jointed}
        boxes = {b: self._box(self._at_rest, self._link(b)) for b in jointed if b not in inner}
        low, high = self._box(self._at_rest, self.model.geom_bodyid > 0)
        level = min(box[0][2] for box in boxes.values()) + _SAME_LEVEL * (high - low)[2]
        feet = [body for body, box in boxes.items() if box[0][2] <= level]
        ends: dict[str, int] = {}
        for body, box in boxes.items():
            x, y, _ = (box[0] + box[1]) / 2
            side = "" if abs(y) < 0.02 * (high - low)[2] else "left_" if y > 0 else "right_"
            if body in feet:
                role = ("" if len(feet) <= 2 else "front_" if x > 0 else "back_") + side + "foot"
            else:
                role = f"{side}hand" if side else "head"
            ends[_unique(role, ends)] = body
        return ends

    def _name_joints(self) -> dict[int, tuple[str, str]]:
        paths = {role: self.path(body) for role, body in self.ends.items()}
        users = Counter(joint for path in paths.values() for joint in path)
        names: dict[str, tuple[int, str]] = {}
        for end, path in paths.items():
            own = [joint for joint in path if users[joint] == 1]
            turns = [self._turn(joint) for joint in own]
            pitches = [k for k, turn in enumerate(turns) if turn == "pitch"]
            knee = pitches[1] if len(pitches) > 1 else len(own) - 1
            for k, (joint, turn) in enumerate(zip(own, turns, strict=True)):
                if "foot" in end:
                    part = f"hip_{turn}" if k < knee else "knee" if k == knee else f"ankle_{turn}"
                    name, group = end.replace("foot", part), "legs"
                elif "hand" in end:
                    part = "shoulder" if k < 2 else "elbow" if k < 4 else "wrist"
                    name, group = end.replace("hand", f"{part}_{turn}"), "arms"
                else:
                    name, group = f"{end}_{turn}", "head"
                names[_unique(name, names)] = joint, group
        for joint in range(1, self.model.njnt):
            if users[joint] != 1:
                name = f"waist_{self._turn(joint)}".removesuffix("_yaw")
                names[_unique(name, names)] = joint, "waist"
        return {joint: (name, group) for name, (joint, group) in names.items()}

    def _turn(self, joint: int) -> str:
        return _TURNS[int(np.argmax(abs(self.data.xaxis[joint]) + [0, 1e-9, 0]))]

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
            "height": -self._box(self._at_rest, self.model.geom_bodyid > 0)[0][2],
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


def _unique(name: str, taken: Mapping[str, object]) -> str:
    numbered = (f"{name}_{number}" for number in range(2, len(taken) + 3))
    return name if name not in taken else next(other for other in numbered if other not in taken)
