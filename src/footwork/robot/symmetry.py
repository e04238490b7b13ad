"""Pairing a robot's left and right parts by its structure, whatever their names."""

import math
from collections.abc import Mapping
from typing import Any

import numpy as np

from footwork.robot.parts import other_side


def pair_joints(roles: Mapping[int, str]) -> dict[int, int]:
    """Return each joint's partner on the other side, given the joints' roles."""
    by_role = {role: joint for joint, role in roles.items()}
    partners = {joint: by_role.get(other_side(role), joint) for joint, role in roles.items()}
    return {joint: partner for joint, partner in partners.items() if partner != joint}


def pair_bodies(model: Any, positions: np.ndarray, joints: Mapping[int, int]) -> dict[int, int]:
    """Return each body's partner on the other side.

    Args:
        positions: Each body's origin in the torso's frame.
        joints: From `pair_joints`. Bodies with hinges follow them, and fixed ones go by place.
    """
    owners = model.jnt_bodyid.tolist()
    partners = {owners[joint]: owners[partner] for joint, partner in joints.items()}
    fixed = [body for body in range(2, model.nbody) if not model.body_jntnum[body]]

    def children(parent: int) -> list[int]:
        return [body for body in fixed if model.body_parentid[body] == parent]

    def nearest_in_mirror(body: int) -> int | None:
        parent, image = model.body_parentid[body], positions[body] * (1, -1, 1)
        own, others = children(parent), children(partners.get(parent, parent))
        rank = own.index(body)  # settles ties between bodies that share an origin

        def remoteness(other: int) -> tuple[float, int]:
            return round(math.dist(positions[other], image), 6), abs(others.index(other) - rank)

        return min(others, key=remoteness, default=None)

    for body in fixed:  # parents come first
        other = nearest_in_mirror(body)
        if other is not None and other != body and nearest_in_mirror(other) == body:
            partners[body], partners[other] = other, body
    return partners
