"""A robot's limbs, roles and named lengths, found from its structure and not from its names."""

import math
from collections import Counter
from collections.abc import Mapping
from typing import Any

import numpy as np

from footwork.errors import FootworkError, suggest
from footwork.robot.limbs import find_ends
from footwork.robot.parts import other_side
from footwork.robot.roles import name_joints, nearest_axes
from footwork.robot.skeleton import TORSO, Skeleton, distance_from_axis


class Anatomy:
    """What each part of a compiled robot is.

    Attributes:
        ends: The last body of each limb, by role: `left_foot`, `right_hand`, `head`, ...
        roles: What each joint does, by its id. Passive joints have no role.
        outputs: By a motor's joint, the limb's joint that it turns. That is the same one, unless
            gears or rods lie between them.
        lengths: Named lengths in metres (and `arm_drop` in radians), for use in expressions.
        sole_pitch: The pitch that lays a foot flat, from its pose at zero.
    """

    def __init__(self, model: Any, overrides: Mapping[str, str]) -> None:
        self.skeleton = Skeleton(model)
        self.ends = _overridden(model, find_ends(self.skeleton), overrides)
        self.roles = name_joints(self.skeleton, self.ends)
        self.outputs = {motor: self._output(motor) for motor in self.skeleton.transmission.driven}
        self._joints = {role.name: joint for joint, role in self.roles.items()}
        self._check_heading()
        foot = min((role for role in self.ends if "foot" in role), default=None)
        if foot is None:
            raise FootworkError("found no foot. Name its body in the design's [robot] table.")
        lengths = self._leg_lengths(foot) | self._arm_lengths()
        self.lengths = {name: round(float(length), 6) for name, length in lengths.items()}
        self.sole_pitch = self.skeleton.sole_pitch(self.ends[foot])

    def _output(self, motor: int) -> int:
        transmission = self.skeleton.transmission
        on_limbs = [joint for body in self.ends.values() for joint in self.skeleton.path(body)]
        turned = [joint for joint in on_limbs if transmission.motors_of(joint) == [motor]]
        return turned[0] if turned and motor not in turned else motor

    def _check_heading(self) -> None:
        places = self.skeleton.at_zero.xpos
        feet = [places[body] for role, body in self.ends.items() if "foot" in role]
        legs = [joint for joint, role in self.roles.items() if role.group == "legs"]
        axes = Counter(nearest_axes(self.skeleton, [joint])[0] for joint in legs)
        x, y, _ = abs(feet[0] - feet[1]) if len(feet) == 2 else np.zeros(3)
        if x > y and axes["roll"] > axes["pitch"]:
            raise FootworkError(
                "the robot faces sideways. Turn its root body so that it faces +x, with z up."
            )

    def _leg_lengths(self, foot: str) -> dict[str, float]:
        skeleton, pose = self.skeleton, self.skeleton.at_zero
        body, side = self.ends[foot], foot.partition("foot")[0]
        leg = [joint for joint in skeleton.path(body) if self.roles[joint].group == "legs"]
        if not leg:
            raise FootworkError(f"robot.{foot}: no joint moves that body alone. Name a foot.")
        hip = self._anchor(f"{side}hip_pitch", pose.xanchor[leg[0]])
        ankle = self._anchor(f"{side}ankle_pitch", skeleton.tip(body))
        knee = self._joints.get(f"{side}knee", leg[0])
        thigh, shin = (
            distance_from_axis(end, pose.xanchor[knee], pose.xaxis[knee]) for end in (hip, ankle)
        )
        other_hip = self._anchor(other_side(f"{side}hip_pitch"), hip * (1, -1, 1))
        heel, toe = skeleton.box(pose, [body])
        return {
            "thigh": thigh,
            "shin": shin,
            "leg": thigh + shin,
            "height": -skeleton.ground_level(),
            "hip_width": abs(hip[1] - other_hip[1]),
            "foot_length": toe[0] - heel[0],
            "foot_width": toe[1] - heel[1],
            "toe": toe[0],
            "balance": skeleton.centre_of_mass(skeleton.subtree(TORSO))[0] - (heel + toe)[0] / 2,
        }

    def _arm_lengths(self) -> dict[str, float]:
        if "left_shoulder_roll" not in self._joints or "left_hand" not in self.ends:
            return {"arm": 0.0, "arm_drop": 0.0}
        shoulder = self.skeleton.at_zero.xanchor[self._joints["left_shoulder_roll"]]
        arm = self.skeleton.tip(self.ends["left_hand"]) - shoulder
        return {"arm": math.hypot(*arm), "arm_drop": math.atan2(arm[1], -arm[2])}

    def _anchor(self, role: str, default: np.ndarray) -> np.ndarray:
        anchors = self.skeleton.at_zero.xanchor
        return anchors[self._joints[role]] if role in self._joints else default


def _overridden(model: Any, ends: dict[str, int], overrides: Mapping[str, str]) -> dict[str, int]:
    """Return the limbs' ends, with the bodies that a design names in place of those found."""
    bodies = [model.body(body).name for body in range(TORSO, model.nbody)]
    for role, name in overrides.items():
        if name not in bodies:
            raise FootworkError(f"robot.{role}: no body '{name}'. {suggest(name, bodies)}")
        chosen = model.body(name).id
        ends = {other: body for other, body in ends.items() if body != chosen} | {role: chosen}
    return ends
