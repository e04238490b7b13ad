"""Pairing a robot's left and right parts by its structure, whatever their names."""

import math

from footwork.robot.anatomy import Anatomy
from footwork.robot.parts import other_side
from footwork.robot.skeleton import TORSO, Skeleton


def find_opposites(anatomy: Anatomy) -> tuple[dict[int, int], dict[int, int]]:
    """Return each joint's partner on the other side, and each body's, by their ids.

    Joints go by their roles and take their bodies along. The other bodies go by their places,
    and take their joints along.
    """
    skeleton, owners = anatomy.skeleton, anatomy.skeleton.model.jnt_bodyid.tolist()
    by_role = {role.name: joint for joint, role in anatomy.roles.items()}
    mirrored = {joint: by_role.get(other_side(role), joint) for role, joint in by_role.items()}
    joints = {joint: partner for joint, partner in mirrored.items() if partner != joint}
    bodies = _with_pairs_by_place(skeleton, {owners[a]: owners[b] for a, b in joints.items()})
    for pair in bodies.items():
        unpaired = [[j for j in skeleton.joints(body) if j not in anatomy.roles] for body in pair]
        joints.update(zip(*unpaired, strict=False))
    return joints, bodies


def _with_pairs_by_place(skeleton: Skeleton, known: dict[int, int]) -> dict[int, int]:
    """Add the bodies that hang from opposite parents and lie nearest to each other's image."""
    parents, positions = skeleton.model.body_parentid, skeleton.at_zero.xpos
    unpaired = [body for body in range(TORSO + 1, len(parents)) if body not in known]
    partners = dict(known)

    def children(parent: int) -> list[int]:
        return [body for body in unpaired if parents[body] == parent]

    def nearest_in_mirror(body: int) -> int | None:
        parent, image = parents[body], positions[body] * (1, -1, 1)
        others = children(partners.get(parent, parent))
        rank = children(parent).index(body)  # settles ties between bodies that share an origin

        def remoteness(other: int) -> tuple[float, int]:
            return round(math.dist(positions[other], image), 6), abs(others.index(other) - rank)

        return min(others, key=remoteness, default=None)

    for body in unpaired:  # parents come first
        other = nearest_in_mirror(body)
        if other is not None and other != body and nearest_in_mirror(other) == body:
            partners[body], partners[other] = other, body
    return partners
