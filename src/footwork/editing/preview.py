"""A design played without physics: where its targets go, and how well the joints follow."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial.transform import Rotation

from footwork.design.family import Family
from footwork.motion.controller import control
from footwork.motion.sensing import JOINTS, ORIENTATION
from footwork.protocol.perception import CYCLE

OUT_OF_REACH = 0.005  # metres
_USUAL_SECONDS, _MOST_SECONDS = 3.0, 10.0


@dataclass(frozen=True)
class Preview:
    """The first guess, on a robot that reports being upright and still. A row is a cycle.

    Attributes:
        poses: The torso's position and quaternion, then each motor's angle.
        paths: Where each target is asked to be, above the ground.
        misses: How far each target is out of reach, in metres.
        values: Every named quantity in the last cycle.
    """

    poses: np.ndarray
    paths: dict[str, np.ndarray]
    misses: dict[str, np.ndarray]
    values: dict[str, float]

    @classmethod
    def of(cls, family: Family) -> "Preview":
        """Run the real controller, feeding it the angles that it has just asked for."""
        program, height = family.program, family.robot.lengths["height"]
        duration = np.nan_to_num(program.outline(family.guess)["duration"])
        cycles = round(np.clip(duration or _USUAL_SECONDS, CYCLE, _MOST_SECONDS) / CYCLE) + 1
        # The reading `x` stays 0 here, so this turns off the easing that would hide the start.
        tables = program.tables._replace(ease_in=program.slots["x"])
        memory, lower, upper = program.start(family.guess), tables.joints.lower, tables.joints.upper
        reading = np.zeros(JOINTS + 2 * len(lower))
        reading[2], reading[ORIENTATION] = height, 1
        seen = reading[JOINTS : JOINTS + len(lower)]
        angles, asked = np.empty((cycles, len(lower))), np.empty((cycles, *tables.poses.shape))
        errors = np.empty((cycles, len(tables.poses)))
        for now in range(cycles):
            control(tables, memory, reading)
            seen[:] = angles[now] = memory.commands[:, 0] / tables.gears
            asked[now], errors[now] = memory.registers[tables.poses], memory.errors
        asked = np.nan_to_num(asked, posinf=0, neginf=0).clip(-1e3, 1e3)

        targets = list(enumerate(family.equations.targets))
        shift, turn = np.zeros((cycles, 3)), Rotation.identity(cycles)
        for k, target in targets:
            if not target.chain:
                turn = Rotation.from_euler("xyz", asked[:, k, 3:])
                shift = target.origin + asked[:, k, :3] - turn.apply(target.origin)
        paths, up = {}, np.array([0, 0, height])
        for k, target in targets:
            path = target.origin + asked[:, k, :3]
            is_carried = target.chain and not target.grounded
            paths[target.name] = up + (shift + turn.apply(path) if is_carried else path)
        poses = np.hstack([shift + up, turn.as_quat(scalar_first=True), angles.clip(lower, upper)])
        values = {name: float(memory.registers[slot]) for name, slot in program.slots.items()}
        return cls(poses, paths, {target.name: errors[:, k] for k, target in targets}, values)

    def cycle_at(self, seconds: float) -> int:
        """Return the row that is nearest to a time."""
        return int(np.clip(np.nan_to_num(seconds / CYCLE).round(), 0, len(self.poses) - 1))
