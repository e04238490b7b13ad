"""Finding a robot's limbs, and telling feet, hands and the head apart by their places."""

import numpy as np

from footwork.robot.isolating import unused
from footwork.robot.skeleton import TORSO, Skeleton

# Shares of the robot's size:
_SAME_LEVEL = 0.1  # within which limbs all reach the ground
_SAME_PLACE = 0.02
_NEAREST_ARM = 0.05  # from the plane between left and right
_LONGEST_FINGER = 0.13
# Shares of a mass:
_HEAVIEST_HEAD = 0.2  # of the robot's
_HEAVIEST_FINGER = 0.02  # likewise
_HEAVIEST_GEAR = 0.5  # of what it moves


def find_ends(skeleton: Skeleton) -> dict[str, int]:
    """Return the last body of each limb, by role: `left_foot`, `right_hand`, `head`, ..."""
    return _Limbs(skeleton).ends()


class _Limbs:
    def __init__(self, skeleton: Skeleton) -> None:
        self._skeleton, self._masses = skeleton, skeleton.model.body_subtreemass
        links, extent = skeleton.subtree(TORSO), skeleton.extent(TORSO)
        self._boxes = {link: skeleton.box(skeleton.at_rest, [link]) for link in links}
        self._size, self._height = extent.max(), extent[2]

    def ends(self) -> dict[str, int]:
        limbs = self._limbs(TORSO, TORSO)
        bottoms = {end: self._boxes[end][0][2] for end in sorted(limbs)}
        level = min(bottoms.values()) + _SAME_LEVEL * self._height
        soles = {end: np.mean(self._boxes[end], axis=0) for end in bottoms if bottoms[end] <= level}
        middle = np.mean(list(soles.values()), axis=0)
        roles = {end: self._foot(sole - middle, len(soles)) for end, sole in soles.items()}
        # From the top down, so that a tail does not take the head's name.
        for end in sorted(bottoms.keys() - soles, key=lambda end: -bottoms[end]):
            roles[end] = self._upper_limb(end, self._place(limbs[end]) - middle)
        taken: set[str] = set()
        names = {end: unused(role, taken) for end, role in roles.items()}
        return {names[end]: end for end in sorted(names)}

    def _place(self, first: int) -> np.ndarray:
        """Return where a limb is, by its joints, mass and shapes. Any one may be off centre."""
        skeleton, links = self._skeleton, self._skeleton.subtree(first)
        joints = skeleton.at_zero.xanchor[self._joints(first)].mean(axis=0)
        shapes = np.mean(skeleton.box(skeleton.at_zero, links), axis=0)
        return np.median([joints, skeleton.centre_of_mass(links), shapes], axis=0)

    def _foot(self, offset: np.ndarray, feet: int) -> str:
        row = "" if feet <= 2 else "front_" if offset[0] > 0 else "back_"
        return f"{row}{self._side(offset, _SAME_PLACE)}foot"

    def _upper_limb(self, end: int, offset: np.ndarray) -> str:
        if side := self._side(offset, _NEAREST_ARM):
            return f"{side}hand"
        return "chest" if self._masses[end] > _HEAVIEST_HEAD * self._masses[TORSO] else "head"

    def _side(self, offset: np.ndarray, least_share: float) -> str:
        if abs(offset[1]) < least_share * self._height:
            return ""
        return "left_" if offset[1] > 0 else "right_"

    def _limbs(self, link: int, first: int) -> dict[int, int]:
        """Return the first link of each limb from a link on, by its last.

        Args:
            first: The link at which this branch left the others.
        """
        children = self._skeleton.children(link)
        has_fingers = len(children) > 1 and all(map(self._is_small, children))
        branches = [child for child in children if not self._is_gear(child)]
        branches = [child for child in branches if not self._is_loose(child)] or branches[:1]
        if not branches:
            return {link: first}
        if link != TORSO and (has_fingers or all(self._is_toe(toe, link) for toe in branches)):
            return {link: first}
        forks = link == TORSO or len(branches) > 1
        found = [self._limbs(branch, branch if forks else first) for branch in branches]
        return {end: start for limbs in found for end, start in limbs.items()}

    def _joints(self, link: int) -> list[int]:
        return [j for other in self._skeleton.subtree(link) for j in self._skeleton.joints(other)]

    def _is_small(self, link: int) -> bool:
        is_light = self._masses[link] < _HEAVIEST_FINGER * self._masses[TORSO]
        return is_light and self._skeleton.extent(link).max() < _LONGEST_FINGER * self._size

    def _is_toe(self, link: int, foot: int) -> bool:
        (low, high), (foot_low, foot_high) = self._boxes[link], self._boxes[foot]
        is_level = abs(low[2] - foot_low[2]) < _SAME_PLACE * self._size / 2
        is_ahead = low[0] > (foot_low[0] + foot_high[0]) / 2 and high[0] > foot_high[0]
        return is_level and is_ahead and not self._skeleton.children(link) and self._is_small(link)

    def _is_loose(self, link: int) -> bool:
        """Return whether no joint of a branch has a motor or follows one."""
        return all(map(self._skeleton.transmission.is_passive, self._joints(link)))

    def _is_gear(self, link: int) -> bool:
        """Return whether a branch only passes motion on to a heavier one, as gears and rods do."""
        transmission, owners = self._skeleton.transmission, self._skeleton.model.jnt_bodyid
        groups = [
            group for joint in self._joints(link) if (group := transmission.moving_with(joint))
        ]
        loads = [self._masses[owners[group]].max() for group in groups]
        return bool(loads) and self._masses[link] < _HEAVIEST_GEAR * min(loads)
