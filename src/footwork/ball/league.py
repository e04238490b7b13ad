"""The league's ball, alone in the server's own world."""

from copy import copy
from functools import cache
from importlib.resources import files
from math import cos, sin

import mujoco
import numpy as np

from footwork.ball.tracks.track import Track
from footwork.mujoco_log import divert_mujoco_warnings

_STEPS_PER_FRAME = 8  # the server shows the ball at 25 Hz
_REST_SPEED = 0.005  # m/s
_LONGEST_ROLL = 60.0  # s


@cache
def _world() -> mujoco.MjModel:
    divert_mujoco_warnings()
    world = files("rcsssmj") / "resources/environments/soccer/world.xml"
    return mujoco.MjModel.from_xml_path(str(world))


def league_roll(
    speed: float,
    heading: float = 0.0,
    elevation: float = 0.0,
    deflection: tuple[float, float, float] | None = None,
    friction: float = 1.0,
) -> Track:
    """Launch the ball from the origin without spin, and follow it in 3D until it rests.

    Args:
        speed: In m/s.
        heading: In radians from the x axis.
        elevation: In radians above the ground.
        deflection: A time in s, the angle by which the ball then turns, and the factor on its
            speed. Its spin stays.
        friction: A factor on the ball's sliding, spinning and rolling friction.
    """
    model = _world()
    if friction != 1:
        model = copy(model)
        model.geom("ball").friction *= friction
    data = mujoco.MjData(model)
    level = speed * cos(elevation)
    data.qvel[:3] = level * cos(heading), level * sin(heading), speed * sin(elevation)
    positions = [data.qpos[:3].copy()]
    while data.time < _LONGEST_ROLL:
        for _ in range(_STEPS_PER_FRAME):
            if deflection and data.time >= deflection[0] - 1e-9:
                turned = complex(*data.qvel[:2]) * deflection[2] * np.exp(1j * deflection[1])
                data.qvel[:2], deflection = (turned.real, turned.imag), None
            mujoco.mj_step(model, data)
        positions.append(data.qpos[:3].copy())
        if np.hypot(*data.qvel[:2]) < _REST_SPEED and np.ptp(positions[-5:], axis=0)[2] < 1e-3:
            break
    frame = _STEPS_PER_FRAME * model.opt.timestep
    return Track(frame * np.arange(len(positions)), np.array(positions))
