"""The server's cycle in compiled code, which calls MuJoCo directly and holds no lock."""

import copy
import ctypes
import math
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import mujoco
import numpy as np
from numba import cfunc

from footwork.compiled import compiled
from footwork.motion.controller import ANGLE, KD, KP
from footwork.motion.reading import GYRO, JOINTS
from footwork.protocol.perception import DEGREE
from footwork.robot.parts import Motor
from footwork.sim.trial import BALL_AT_REST, EVENT
from footwork.sim.world import PREFIX

SUBSTEPS = 4
WELDED = -1  # in place of the addresses of a motor that a draft lacks

# Where a motor is in MuJoCo's arrays. A draft has one actuator for both `spring` and `damper`.
_MOTOR = np.dtype([("qpos", int), ("qvel", int), ("spring", int), ("damper", int)])


def find_library(folder: Path) -> Path:
    """Return MuJoCo's shared library in its package's folder, on Linux, macOS or Windows."""
    patterns = ("libmujoco.so*", "libmujoco*.dylib", "mujoco.dll")
    return next(path for pattern in patterns for path in folder.glob(pattern))


# It is passed as an argument wherever it is used: as a global it would defeat Numba's cache.
mj_step = ctypes.CDLL(str(find_library(Path(mujoco.__file__).parent))).mj_step
mj_step.argtypes, mj_step.restype = [ctypes.c_void_p, ctypes.c_void_p], None


class Physics(NamedTuple):
    """A `World` in MuJoCo: the addresses of a model and its data, and views of their arrays."""

    step: Any
    model: int
    data: int
    qpos: np.ndarray  # the robot's
    qvel: np.ndarray
    ball_qpos: np.ndarray  # empty without a ball
    ball_qvel: np.ndarray
    torques: np.ndarray  # laid out as `qvel`
    ctrl: np.ndarray
    gain: np.ndarray
    bias: np.ndarray
    motors: np.ndarray
    commands: np.ndarray  # those in force
    waiting: np.ndarray  # the one event that came with them

    def advance(
        self, commands: np.ndarray, event: Any, reading: np.ndarray, ball: np.ndarray
    ) -> None:
        """Run a cycle under the last answer, then take this one. Events act after their step."""
        cycle(self, reading)
        for k in range(len(ball)):
            ball[k] = self.ball_qpos[k]
        happen(self, self.waiting[0])
        self.waiting[0] = event
        if not event.is_late:
            command(self, commands)


@cache
def _stop_timers() -> Any:
    """Give MuJoCo a clock that stands still. Timing its own stages takes 5% of a step."""
    clock = cfunc("float64()")(_no_time)
    mujoco.set_mjcb_time(clock.ctypes)
    return clock  # which the cache keeps alive


def _no_time() -> float:
    return 0.0


def bind(world: Any, motors: Sequence[Motor], ball: bool) -> tuple[Any, Any, Physics]:
    """Return a private copy of a world, its data, and the views of both."""
    _stop_timers()
    model = copy.copy(world)
    data, rows = mujoco.MjData(model), np.full(len(motors), WELDED, _MOTOR)
    first_qpos, first_qvel = 7 * ball, 6 * ball
    for k, motor in enumerate(motors):
        spring, damper = (
            mujoco.mj_name2id(model, mujoco.mjtObj.mjOBJ_ACTUATOR, f"{PREFIX}{motor.name}_{kind}")
            for kind in ("pos", "vel")
        )
        if spring >= 0:
            joint = model.joint(PREFIX + motor.joint)
            addresses = joint.qposadr[0] - first_qpos, joint.dofadr[0] - first_qvel
            rows[k] = (*addresses, spring, damper if damper >= 0 else spring)
    physics = Physics(
        step=mj_step,
        model=model._address,
        data=data._address,
        qpos=data.qpos[first_qpos:],
        qvel=data.qvel[first_qvel:],
        ball_qpos=data.qpos[:first_qpos],
        ball_qvel=data.qvel[:first_qvel],
        torques=data.qfrc_actuator[first_qvel:],
        ctrl=data.ctrl,
        gain=model.actuator_gainprm,
        bias=model.actuator_biasprm,
        motors=rows,
        commands=np.zeros((len(motors), 3)),
        waiting=np.zeros(1, EVENT),
    )
    return model, data, physics


@compiled
def command(physics: Physics, commands: np.ndarray) -> None:
    """Set the motors as the server would from a message, which has four decimals."""
    for k, motor in enumerate(physics.motors):
        angle, kp, kd = commands[k, ANGLE], commands[k, KP], commands[k, KD]
        physics.commands[k, ANGLE], physics.commands[k, KP], physics.commands[k, KD] = angle, kp, kd
        if motor.spring != WELDED:
            physics.ctrl[motor.spring] = _as_sent(angle / DEGREE) * DEGREE
            physics.gain[motor.spring, 0] = _as_sent(kp)
            physics.bias[motor.spring, 1] = -_as_sent(kp)
            physics.bias[motor.damper, 2] = -_as_sent(kd)


@compiled
def happen(physics: Physics, event: Any) -> None:
    """Shove the torso and launch the ball, if an event says so."""
    physics.qvel[0] += event.shove[0]
    physics.qvel[1] += event.shove[1]
    if event.launches:
        physics.ball_qpos[:] = physics.ball_qvel[:] = 0
        physics.ball_qpos[3] = 1
        for k in range(3):
            physics.ball_qpos[k], physics.ball_qvel[k] = event.position[k], event.velocity[k]


@compiled
def cycle(physics: Physics, reading: np.ndarray) -> None:
    """Run one cycle, and read the robot as the server does: one step early, cut towards zero."""
    for _ in range(SUBSTEPS - 1):
        physics.step(physics.model, physics.data)
    for k in range(GYRO):
        reading[k] = np.trunc(physics.qpos[k] * 1000) / 1000
    for k in range(3):
        reading[GYRO + k] = cut_angle(physics.qvel[3 + k])
    speeds = JOINTS + len(physics.motors)
    for k, motor in enumerate(physics.motors):
        if motor.qpos == WELDED:
            reading[JOINTS + k], reading[speeds + k] = physics.commands[k, ANGLE], 0.0
        else:
            reading[JOINTS + k] = cut_angle(physics.qpos[motor.qpos])
            reading[speeds + k] = cut_angle(physics.qvel[motor.qvel])
    physics.step(physics.model, physics.data)


@compiled
def cut_angle(radians: float) -> float:
    """Return an angle cut to a hundredth of a degree."""
    return np.trunc(radians / DEGREE * 100) / 100 * DEGREE


@compiled
def _as_sent(number: float) -> float:
    return np.rint(number * 1e4) / 1e4


@compiled
def roll(physics: Physics, track: np.ndarray) -> int:
    """Run a world with only a ball until that stops, and return how many rows were filled."""
    position, velocity = physics.ball_qpos, physics.ball_qvel
    for now in range(len(track)):
        if math.sqrt(velocity[0] ** 2 + velocity[1] ** 2 + velocity[2] ** 2) < BALL_AT_REST:
            return now
        for _ in range(SUBSTEPS):
            physics.step(physics.model, physics.data)
        for k in range(3):
            track[now, k] = position[k]
    return len(track)
