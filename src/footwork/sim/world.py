"""The server's world, built from the installed server's own model files."""

from functools import lru_cache
from typing import Any

import mujoco
import numpy as np

from footwork.robot.parts import RobotSource
from footwork.robot.robot import build_spec, server_file
from footwork.sim.draft import Draft

PREFIX = "robot-"
_DISABLE = mujoco.mjtDisableBit
# Passes that change no result here: the sensors are read from the state instead, and islands
# and the mid-phase only pay in larger scenes.
_IDLE_PASSES = (
    int(_DISABLE.mjDSBL_SENSOR) | int(_DISABLE.mjDSBL_ISLAND) | int(_DISABLE.mjDSBL_MIDPHASE)
)


@lru_cache(maxsize=16)
def build_world(robot: RobotSource | None, ball: bool, draft: Draft | None = None) -> Any:
    """Return the `mujoco.MjModel` of the pitch, without goals. Copy it before changing it.

    The ball's coordinates come first, as on the server, then the robot's.
    """
    world = mujoco.MjSpec.from_file(server_file("environments", "soccer", "world.xml"))
    for geom in world.geoms:
        geom.material = ""
    for asset in [*world.materials, *world.textures]:
        world.delete(asset)
    if not ball:
        world.delete(world.body("ball"))
    if robot is not None:
        world.assets = dict(robot.assets)
        spec = build_spec(robot)
        if draft:
            draft.simplify_robot(spec)
            draft.simplify_world(world, ball)
        world.worldbody.add_frame().attach_body(spec.body("torso"), PREFIX, "")
    model = world.compile()
    model.opt.disableflags |= _IDLE_PASSES | _empty_passes(model)
    return model


def _empty_passes(model: Any) -> int:
    """Return the passes that would look through every joint of a model, and find nothing."""
    air = model.opt.density, model.opt.viscosity
    springs = model.jnt_stiffness, model.dof_damping, model.body_gravcomp, air, model.ntendon
    passive = int(_DISABLE.mjDSBL_SPRING) | int(_DISABLE.mjDSBL_DAMPER)
    friction = model.dof_frictionloss.any() or model.ntendon
    return passive * (not any(map(np.any, springs))) | int(_DISABLE.mjDSBL_FRICTIONLOSS) * (
        not friction
    )
