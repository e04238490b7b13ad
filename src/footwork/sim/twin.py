"""The twin: the server's physics in this process."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import mujoco
import numpy as np

from footwork.agents.readings import holding_commands
from footwork.errors import FootworkError, suggest
from footwork.motion.motion import Motion
from footwork.motion.reading import (
    GYRO,
    JOINTS,
    ORIENTATION,
    X,
    Y,
    Z,
    angles_in,
    attitude,
    speeds_in,
    turned,
    upright_reading,
)
from footwork.protocol import CYCLE
from footwork.protocol.action import parse_action
from footwork.protocol.perception import format_perception
from footwork.robot.kinematics import from_euler, multiply
from footwork.robot.parts import Vector
from footwork.robot.robot import Robot
from footwork.sim import loop, physics
from footwork.sim.arena import Arena
from footwork.sim.draft import Draft
from footwork.sim.episode import Episode
from footwork.sim.simulator import Placement
from footwork.sim.trial import BALL_RADIUS, EVENT, LONGEST_ROLL, Trial
from footwork.sim.world import PREFIX, build_world

_FIELD_OF_VIEW = math.radians(60)
_OUT_OF_THE_WAY = (100.0, 100.0, BALL_RADIUS)
_FREE_QPOS = 7  # the numbers of the torso's pose


@dataclass(frozen=True)
class Snapshot:
    """The robot as a trial's motion starts, and the simulated seconds that it took to get there."""

    qpos: np.ndarray
    qvel: np.ndarray
    commands: np.ndarray
    reading: np.ndarray
    seconds: float = 0.0


class Twin(Arena):
    """One robot on the server's pitch. Step it in the server's text, or play whole trials.

    A twin serves one thread. Episodes run without Python's lock, so twins scale with cores.

    Args:
        ball: Without the ball, which a walk never meets, the physics is faster.
        vision: Whether every second perception shows the ball when the camera sees it.
        draft: Simplifications for a search. A draft plays whole trials only.
    """

    def __init__(
        self, robot: Robot, *, ball: bool = True, vision: bool = True, draft: Draft | None = None
    ) -> None:
        self.robot, self.motors = robot, robot.motors
        self._has_ball, self._vision = ball, vision and ball
        world = build_world(robot.source, ball, draft)
        self.model, self.data, self.physics = physics.bind(world, robot.motors, ball)
        welded = [robot.model.joint(joint).id for joint, _ in (draft.welded if draft else ())]
        self._kept_qpos = np.delete(np.arange(robot.model.nq), robot.model.jnt_qposadr[welded])
        self._kept_qvel = np.delete(np.arange(robot.model.nv), robot.model.jnt_dofadr[welded])
        self._rows = {motor.name: row for row, motor in enumerate(robot.motors)}
        self._reading, self._event = upright_reading(len(self.motors)), np.zeros(1, EVENT)
        self._cycles = 0
        physics.command(self.physics, holding_commands(self.motors))
        if ball:
            self._ball_model, self._ball_data, self._ball = physics.bind(
                build_world(None, True), (), True
            )

    def reset(self, placement: Placement, action: str) -> str:
        """Place the robot and the ball, and return the perception one cycle of `action` later."""
        self._put(placement)
        self._obey(action)
        self._cycles, self._event[0] = -1, 0
        return self.step(action)

    def step(self, action: str) -> str:
        """Return the next perception. The action lands one cycle late, as in a match."""
        reading, world = self._reading, self.physics
        world.advance(world.commands, self._event.view(np.recarray)[0], reading, np.zeros(0))
        self._obey(action)
        self._cycles, self._event[0] = self._cycles + 1, 0
        return format_perception(
            (self._cycles + 1) * CYCLE,
            reading[:ORIENTATION],
            reading[ORIENTATION:GYRO],
            reading[GYRO:JOINTS],
            [motor.sensor for motor in self.motors],
            angles_in(reading),
            speeds_in(reading),
            self._sight() if self._vision and self._cycles % 2 == 0 else None,
        )

    def place_ball(self, position: Sequence[float], velocity: Sequence[float] = (0, 0, 0)) -> None:
        """Place the ball, without spin, at the end of the cycle that the next action drives."""
        if not self._has_ball:
            raise FootworkError("this twin has no ball. Make it with ball=True.")
        self._event["launches"] = True
        self._event["position"], self._event["velocity"] = position, velocity

    def shove(self, velocity: Sequence[float]) -> None:
        """Add to the torso's velocity, at the end of the cycle that the next action drives."""
        self._event["shove"] += velocity

    def ball_position(self) -> Vector:
        """Return the ball's true position at the last perception."""
        x, y, z = self.data.body("ball").xpos.tolist()
        return x, y, z

    def prepare(self, trial: Trial) -> Snapshot:
        """Return a trial's start, which any number of episodes can then share, in drafts too."""
        reading, cycles = self.begin(trial)
        world = self.physics
        qpos, qvel, commands = world.qpos.copy(), world.qvel.copy(), world.commands.copy()
        return Snapshot(qpos, qvel, commands, reading, cycles * CYCLE)

    def run(self, motion: Motion, trial: Trial, start: Snapshot) -> Episode:
        """Play one episode from a snapshot that an exact twin's `prepare` gave."""
        return self.play_on(motion, trial, self.restore(start))

    def restore(self, start: Snapshot) -> np.ndarray:
        """Go back to a snapshot, and return its reading."""
        self._restore(start.qpos[self._kept_qpos], start.qvel[self._kept_qvel])
        physics.command(self.physics, start.commands)
        return start.reading

    def carry(self, reading: np.ndarray, placement: Placement) -> np.ndarray:
        """Take the robot, in mid-motion, to a placement's spot and heading; return its reading."""
        world, reading = self.physics, reading.copy()
        wanted = np.concatenate((placement.position, placement.orientation))
        angle = attitude(wanted)[2] - attitude(reading)[2]
        for pose in (world.qpos, reading):
            pose[:Z] = placement.position[:Z]
            turn = tuple(pose[ORIENTATION:GYRO].tolist())
            pose[ORIENTATION:GYRO] = multiply(from_euler(0.0, 0.0, angle), turn)
        world.qvel[:Z] = turned(world.qvel[X], world.qvel[Y], -angle)
        self._restore(world.qpos.copy(), world.qvel.copy())
        physics.command(world, world.commands)
        return reading

    def _place(self, placement: Placement, commands: np.ndarray) -> np.ndarray:
        self._put(placement)
        physics.command(self.physics, commands)
        physics.cycle(self.physics, self._reading)
        return self._reading.copy()

    def _agent(self, motion: Motion) -> loop.Agent:
        return loop.Controller(motion.program.tables, motion.start())

    def _play(self, agent: loop.Agent, script: loop.Script) -> int:
        began, rows = self.data.time, loop.play(self.physics, agent, script)
        if abs(self.data.time - began - (rows - 1) * CYCLE) > CYCLE / 8:  # MuJoCo has reset itself
            raise FootworkError("the physics diverged. Lower the gains, or add joint armature.")
        return rows

    def _roll_on(self, agent: loop.Agent, inputs: np.ndarray, track: np.ndarray) -> np.ndarray:
        """Follow the ball without the robot, which no longer matters to it."""
        ball, rest = self._ball, np.empty((LONGEST_ROLL, 3))
        mujoco.mj_resetData(self._ball_model, self._ball_data)
        ball.ball_qpos[:], ball.ball_qvel[:] = self.physics.ball_qpos, self.physics.ball_qvel
        return rest[: physics.roll(ball, rest)]

    def _put(self, placement: Placement) -> None:
        joints = np.zeros(len(self.physics.qpos) - _FREE_QPOS)
        qpos = np.concatenate((placement.position, placement.orientation, joints))
        self._restore(qpos, 0.0, placement.ball)

    def _restore(
        self, qpos: np.ndarray, qvel: np.ndarray | float, ball: Vector = _OUT_OF_THE_WAY
    ) -> None:
        """Set the robot's state, and forget all else, so that no episode sways the next."""
        world = self.physics
        world.qpos[:], world.qvel[:], world.waiting[0] = qpos, qvel, 0
        self.data.time = self.data.qacc_warmstart[:] = self.data.ctrl[:] = 0
        if self._has_ball:
            world.ball_qpos[:], world.ball_qvel[:] = (*ball, 1, 0, 0, 0), 0

    def _obey(self, action: str) -> None:
        commands = self.physics.commands
        for name, (angle, speed, kp, kd, torque) in parse_action(action).items():
            if name not in self._rows:
                raise FootworkError(f"no motor '{name}'. {suggest(name, self._rows)}")
            commands[self._rows[name]] = angle, kp, kd
            damper = self.physics.motors[self._rows[name]]["damper"]
            self.physics.ctrl[damper], self.physics.gain[damper, 0] = speed, kd
            self.data.actuator(f"{PREFIX}{name}_tau").ctrl = torque
        physics.command(self.physics, commands)

    def _sight(self) -> Vector | None:
        camera = self.data.site(PREFIX + "camera")
        x, y, z = (self.data.body("ball").xpos - camera.xpos) @ camera.xmat.reshape(3, 3)
        distance = math.hypot(x, y, z)
        azimuth, elevation = map(physics.cut_angle, (math.atan2(y, x), math.asin(z / distance)))
        in_view = max(abs(azimuth), abs(elevation)) <= _FIELD_OF_VIEW
        return (math.trunc(distance * 100) / 100, azimuth, elevation) if in_view else None
