"""A design played without physics: where its targets go, and how well the joints follow."""

from dataclasses import dataclass

import numpy as np
from scipy.spatial.transform import Rotation

from footwork.design.template import MotionTemplate
from footwork.motion.controller import control
from footwork.motion.equations import AXES
from footwork.motion.reading import Z, angles_in, upright_reading
from footwork.protocol import CYCLE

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
    def of(cls, template: MotionTemplate) -> "Preview":
        """Run the real controller, feeding it the angles that it has just asked for."""
        program, height = template.program, template.robot.lengths["height"]
        duration = template.motion(template.guess).duration
        cycles = round(np.clip(duration or _USUAL_SECONDS, CYCLE, _MOST_SECONDS) / CYCLE) + 1
        tables, memory = program.tables, program.start(template.guess)
        lower, upper = tables.joints.lower, tables.joints.upper
        reading = upright_reading(len(lower))
        reading[Z], seen = height, angles_in(reading)
        axes = np.column_stack([tables.targets[axis] for axis in AXES])
        angles, asked = np.empty((cycles, len(lower))), np.empty((cycles, *axes.shape))
        errors = np.empty((cycles, len(axes)))
        for now in range(cycles):
            control(tables, memory, reading, np.zeros(0))
            seen[:] = angles[now] = np.nan_to_num(memory.angles)  # without easing in
            asked[now], errors[now] = memory.registers[axes], memory.errors
        asked = np.nan_to_num(asked, posinf=0, neginf=0).clip(-1e3, 1e3)

        targets = list(enumerate(template.equations.targets))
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
