"""Naming each joint by what it does: its side, its part and its axis."""

import math
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from footwork.robot.isolating import unused
from footwork.robot.skeleton import Skeleton, distance_from_axis

_AXES = ("roll", "pitch", "yaw")
_LEAST_COSINE = 0.6  # between a slanted hinge and an axis that it may be named after
_HIGHEST_ANKLE = 0.25  # share of the leg
_WIDEST_SHOULDER = 0.25  # share of the upper arm


class Role(NamedTuple):
    """What a joint does, such as `left_knee`, and its group: `legs`, `arms`, `head` or `waist`."""

    name: str
    group: str


def name_joints(skeleton: Skeleton, ends: Mapping[str, int]) -> dict[int, Role]:
    """Return the role of each driven joint, and of each tied one on a limb, by joint id."""
    driven = skeleton.transmission.driven
    paths = {end: skeleton.path(body) for end, body in ends.items()}
    users = Counter(joint for path in paths.values() for joint in path)
    roles: dict[int, Role] = {}
    for end, path in paths.items():
        if end != "chest" and (own := [joint for joint in path if users[joint] == 1]):
            names = _limb_roles(skeleton, end, own, skeleton.tip(ends[end]))
            roles |= {j: Role(name, _group(end)) for j, name in zip(own, names, strict=True)}
    roles |= {joint: _waist(skeleton, joint) for joint in sorted(users.keys() - roles)}
    roles |= {j: _role_off_limbs(skeleton, j, paths, roles) for j in driven if j not in roles}
    taken: set[str] = set()
    motors_first = sorted(roles.items(), key=lambda item: item[0] not in driven)
    return {joint: Role(unused(name, taken), group) for joint, (name, group) in motors_first}


def nearest_axes(skeleton: Skeleton, joints: list[int]) -> list[str]:
    """Return `roll`, `pitch` or `yaw` for each of some joints that make one hip, wrist or the like.

    A slanted hinge takes the later of its two axes, unless an earlier hinge has it.
    """
    names: list[str] = []
    for joint in joints:
        cosines = dict(zip(_AXES, abs(skeleton.at_zero.xaxis[joint]).round(3), strict=True))
        ranked = sorted(_AXES, key=lambda axis: (cosines[axis], _AXES.index(axis)), reverse=True)
        free = [axis for axis in ranked if axis not in names and cosines[axis] > _LEAST_COSINE]
        names.append((free or ranked)[0])
    return names


def _limb_roles(skeleton: Skeleton, end: str, joints: list[int], tip: np.ndarray) -> list[str]:
    def named(part: str, members: list[int]) -> list[str]:
        return [f"{part}_{axis}" for axis in nearest_axes(skeleton, members)]

    if "foot" in end:
        knee = joints.index(_knee(skeleton, joints, tip))
        parts = [*named("hip", joints[:knee]), "knee", *named("ankle", joints[knee + 1 :])]
        return [end.replace("foot", part) for part in parts]
    if "hand" in end:
        elbow = 3 if _has_ball_shoulder(skeleton, joints) else 2
        parts = named("shoulder", joints[:elbow]) + named("elbow", joints[elbow:4])
        return [end.replace("hand", part) for part in parts + named("wrist", joints[4:])]
    return named(end, joints)


def _knee(skeleton: Skeleton, leg: list[int], tip: np.ndarray) -> int:
    """Return the pitch joint that is furthest from both the hip's pitch joint and the foot."""
    anchors, axes = skeleton.at_zero.xanchor, skeleton.at_zero.xaxis

    def distance(joint: int, point: np.ndarray) -> float:
        return distance_from_axis(point, anchors[joint], axes[joint])

    pitches = [joint for joint in leg if nearest_axes(skeleton, [joint]) == ["pitch"]] or leg
    hip = pitches[0]
    knees = [j for j in pitches[1:] if distance(j, tip) > _HIGHEST_ANKLE * distance(hip, tip)]

    def clearance(joint: int) -> tuple[float, bool]:
        nearer_end = min(distance(joint, anchors[hip]), distance(joint, tip))
        return round(nearer_end, 3), joint in skeleton.transmission.driven

    return max(knees, key=clearance, default=hip)


def _has_ball_shoulder(skeleton: Skeleton, arm: list[int]) -> bool:
    """Return whether an arm's first three joints turn it about three axes through one place."""
    if len(arm) < 4 or len(set(nearest_axes(skeleton, arm[:3]))) < 3:
        return False
    shoulder, third, elbow = skeleton.at_zero.xanchor[arm[1:4]]
    miss = distance_from_axis(shoulder, third, skeleton.at_zero.xaxis[arm[2]])
    return miss < _WIDEST_SHOULDER * math.dist(shoulder, elbow) < math.dist(third, elbow)


def _role_off_limbs(
    skeleton: Skeleton, motor: int, paths: Mapping[str, list[int]], roles: Mapping[int, Role]
) -> Role:
    """Return the role of a motor that drives a limb's joint from afar, a finger or a toe."""
    if moved := [joint for joint in skeleton.transmission.moving_with(motor) if joint in roles]:
        return Role(f"{roles[moved[0]].name}_drive", roles[moved[0]].group)
    before = skeleton.path(skeleton.model.jnt_bodyid[motor])
    for end, path in paths.items():
        if path and path[-1] in before and end != "chest":
            return Role(end.replace("foot", "toe").replace("hand", "finger"), _group(end))
    return _waist(skeleton, motor)


def _waist(skeleton: Skeleton, joint: int) -> Role:
    (axis,) = nearest_axes(skeleton, [joint])
    return Role(f"waist_{axis}".removesuffix("_yaw"), "waist")


def _group(end: str) -> str:
    return "legs" if "foot" in end else "arms" if "hand" in end else "head"
