"""The server's cycle in compiled code, which calls MuJoCo directly and holds no lock."""

import copy
import ctypes
import math
from pathlib import Path
from typing import Any, NamedTuple

import mujoco
import numpy as np

from footwork.compiled import compiled
from footwork.motion.controller import control
from footwork.motion.program import Memory, Tables
from footwork.motion.sensing import GYRO, JOINTS
from footwork.protocol.perception import DEGREE
from footwork.sim.trial import BALL_AT_REST

SUBSTEPS = 4

_LIBRARY = next(Path(mujoco.__file__).parent.glob("*mujoco.*[0-9l]"))
# Passed as an argument wherever it is used: as a global it would defeat Numba's cache.
mj_step = ctypes.CDLL(str(_LIBRARY)).mj_step
mj_step.argtypes, mj_step.restype = [ctypes.c_void_p, ctypes.c_void_p], None


class Physics(NamedTuple):
    """The addresses of a MuJoCo model and its data, and views of the arrays that a cycle uses."""

    model: int
    data: int
    qpos: np.ndarray  # the robot's
    qvel: np.ndarray
    ball: np.ndarray  # its position, or nothing
    ctrl: np.ndarray
    gain: np.ndarray
    bias: np.ndarray
    actuators: np.ndarray  # rows of a motor's position, velocity and torque actuator


def bind(world: Any, motors: list[str], ball: bool) -> tuple[Any, Any, Physics]:
    """Return a private copy of a world, its data, and the views of both."""
    model = copy.copy(world)
    data = mujoco.MjData(model)
    ids = [model.actuator(f"{m}_{kind}").id for m in motors for kind in ("pos", "vel", "tau")]
    physics = Physics(
        model._address,
        data._address,
        data.qpos[7 * ball :],
        data.qvel[6 * ball :],
        data.qpos[: 3 * ball],
        data.ctrl,
        model.actuator_gainprm,
        model.actuator_biasprm,
        np.array(ids, np.int64).reshape(-1, 3),
    )
    return model, data, physics


@compiled
def command(physics: Physics, commands: np.ndarray) -> None:
    """Set the motors as the server would from a message, which has four decimals."""
    for motor, ids in enumerate(physics.actuators):
        for k in range(2):
            gain = np.rint(commands[motor, 2 + k] * 1e4) / 1e4
            physics.ctrl[ids[k]] = np.rint(commands[motor, k] / DEGREE * 1e4) / 1e4 * DEGREE
            physics.gain[ids[k], 0], physics.bias[ids[k], 1 + k] = gain, -gain


@compiled
def cycle(step: Any, physics: Physics, reading: np.ndarray) -> None:
    """Run one cycle, and read the robot as the server does: one step early, cut towards zero."""
    for _ in range(SUBSTEPS - 1):
        step(physics.model, physics.data)
    for k in range(GYRO):
        reading[k] = np.trunc(physics.qpos[k] * 1000) / 1000
    for k in range(3):
        reading[GYRO + k] = cut_angle(physics.qvel[3 + k])
    count = len(physics.actuators)
    for k in range(count):
        reading[JOINTS + k] = cut_angle(physics.qpos[7 + k])
        reading[JOINTS + count + k] = cut_angle(physics.qvel[6 + k])
    step(physics.model, physics.data)


@compiled
def cut_angle(radians: float) -> float:
    """Return an angle cut to a hundredth of a degree."""
    return np.trunc(radians / DEGREE * 100) / 100 * DEGREE


@compiled
def hold(
    step: Any, physics: Physics, commands: np.ndarray, cycles: int, reading: np.ndarray
) -> None:
    """Send the same commands for some cycles. As ever, the first lands one cycle late."""
    for _ in range(cycles):
        cycle(step, physics, reading)
        command(physics, commands)


@compiled
def play(
    step: Any,
    physics: Physics,
    tables: Tables,
    memory: Memory,
    inputs: np.ndarray,
    pushes: np.ndarray,
    fall_height: float,
    fall_from: int,
    readings: np.ndarray,
    ball: np.ndarray,
) -> int:
    """Play a motion on from `readings[0]`, and return how many rows were filled."""
    for now in range(len(readings) - 1):
        if now >= fall_from and readings[now, 2] < fall_height:
            return now + 1
        for k in range(inputs.shape[1]):
            memory.registers[tables.first_input + k] = inputs[min(now, len(inputs) - 1), k]
        for push in pushes:
            if push[0] == now:
                physics.qvel[0] += push[1]
                physics.qvel[1] += push[2]
        control(tables, memory, readings[now])
        cycle(step, physics, readings[now + 1])
        command(physics, memory.commands)
        for k in range(len(physics.ball)):
            ball[now + 1, k] = physics.ball[k]
    return len(readings)


@compiled
def roll(
    step: Any, model: int, data: int, qpos: np.ndarray, qvel: np.ndarray, track: np.ndarray
) -> int:
    """Run a world with only a ball until that stops, and return how many rows were filled."""
    for now in range(len(track)):
        if math.sqrt(qvel[0] ** 2 + qvel[1] ** 2 + qvel[2] ** 2) < BALL_AT_REST:
            return now
        for _ in range(SUBSTEPS):
            step(model, data)
        track[now, 0], track[now, 1], track[now, 2] = qpos[0], qpos[1], qpos[2]
    return len(track)
