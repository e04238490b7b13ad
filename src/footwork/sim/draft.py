"""Drafts: lighter models for a search, without what a design never moves or its task never meets.

A draft is still MuJoCo on the server's model. No reported figure comes from one.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import mujoco
import numpy as np

from footwork.motion.motion import Motion
from footwork.robot.robot import Robot
from footwork.sim.welding import fuse_rigid_ends, weld

_NEGLIGIBLE = 0.03  # share of a motor's torque that friction and damping may take unseen
_BRISK = 10.0  # rad/s at which damping is judged
_TOLERANCE = 1e-3  # of the contact solver
_SWEEPS_ON_FEET, _SWEEPS_LYING = 4, 10  # each starts from the forces of the step before


@dataclass(frozen=True)
class Draft:
    """What is left out. Every draft has one actuator a motor, and a coarser contact solver.

    Attributes:
        smooth: The joints whose friction and damping are negligible.
        welded: The joints that are fixed, each with its angle.
        solid: The bodies that still collide, or None for all.
        has_air: Whether a ball still meets it. It matters to nothing else.
    """

    smooth: tuple[str, ...]
    welded: tuple[tuple[str, float], ...] = ()
    solid: frozenset[str] | None = None
    has_air: bool = True

    def simplify_robot(self, spec: Any) -> None:
        """Change a robot's `mujoco.MjSpec`."""
        model, welded = spec.compile(), dict(self.welded)
        for part in (*spec.sensors, *spec.keys):
            spec.delete(part)
        for actuator in list(spec.actuators):
            if actuator.target in welded or not actuator.name.endswith("_pos"):
                spec.delete(actuator)
        for name in self.smooth:
            spec.joint(name).frictionloss = spec.joint(name).damping = 0
        for name, angle in self.welded:
            weld(spec, model, name, angle)
        for geom in spec.geoms:
            if self.solid is not None and geom.parent.name not in self.solid:
                geom.contype = geom.conaffinity = 0
        if self.solid is not None:
            fuse_rigid_ends(spec, self.solid)

    def simplify_world(self, spec: Any, ball: bool) -> None:
        """Change the pitch's `mujoco.MjSpec`."""
        spec.option.tolerance = _TOLERANCE
        if not ball:  # a kick's impact is over before sweeps would settle
            spec.option.solver = mujoco.mjtSolver.mjSOL_PGS
            spec.option.iterations = _SWEEPS_LYING if self.solid is None else _SWEEPS_ON_FEET
        if not (ball and self.has_air):
            spec.option.density = spec.option.viscosity = 0


def drafts_for(
    robot: Robot, motion: Motion, searched: Iterable[str], is_upright: bool
) -> list[Draft | None]:
    """Return the models for a search, from the lightest to None, which is the exact twin.

    Args:
        searched: The parameters that may change. A joint that one of them sets is not welded.
        is_upright: Whether an episode ends at a fall, so that only the legs ever touch anything.
    """
    model, smooth = robot.model, []
    for motor in robot.motors:
        dof = model.joint(motor.joint).dofadr[0]
        drag = model.dof_frictionloss[dof] + _BRISK * model.dof_damping[dof]
        if drag < _NEGLIGIBLE * motor.torque:
            smooth.append(motor.joint)
    solid = _legs(robot) if is_upright else None
    welded = _still_joints(robot, motion, searched) if is_upright else ()
    drafts = Draft(tuple(smooth), welded, solid), Draft(tuple(smooth)), None
    return list(dict.fromkeys(drafts))


def _still_joints(
    robot: Robot, motion: Motion, searched: Iterable[str]
) -> tuple[tuple[str, float], ...]:
    """Return the joints off the legs that are always sent one angle, each with that angle."""
    model, program, still = robot.model, motion.program, []
    registers, moving = (
        program.unplayed(motion.parameters),
        program.varying | program.depending_on(searched),
    )
    solved = {name for target in program.equations.targets for name in target.chain[target.held :]}
    for motor, drive in zip(robot.motors, program.tables.drives, strict=True):
        is_moved = motor.name in solved or not moving.isdisjoint((drive["angle"], drive["nudge"]))
        is_alone = model.body_jntnum[model.joint(motor.joint).bodyid[0]] == 1
        if not is_moved and is_alone and motor.group != "legs" and not (model.neq or model.ntendon):
            angle = np.clip(
                registers[drive["angle"]] + registers[drive["nudge"]], motor.lower, motor.upper
            )
            still.append((motor.joint, float(angle)))
    return tuple(still)


def _legs(robot: Robot) -> frozenset[str]:
    model = robot.model
    moved = {model.joint(m.joint).bodyid[0] for m in robot.motors if m.group == "legs"}
    for body in range(model.nbody):  # parents come first
        if model.body_parentid[body] in moved:
            moved.add(body)
    return frozenset(model.body(body).name for body in moved)
