"""The twin: the server's physics in this process."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import mujoco
import numpy as np

from footwork.agents.readings import holding_commands
from footwork.errors import FootworkError, suggest
from footwork.motion.motion import Motion
from footwork.motion.program import Program
from footwork.motion.sensing import GYRO, JOINTS, ORIENTATION
from footwork.protocol.action import parse_action
from footwork.protocol.perception import CYCLE, format_perception
from footwork.robot.parts import Vector
from footwork.robot.robot import Robot
from footwork.sim import stepping
from footwork.sim.simulator import Placement
from footwork.sim.stepping import mj_step
from footwork.sim.trial import BALL_RADIUS, LONGEST_ROLL, Episode, Trial
from footwork.sim.world import PREFIX, build_world

_FIELD_OF_VIEW = math.radians(60)
_OUT_OF_THE_WAY = (100.0, 100.0, BALL_RADIUS)


@dataclass(frozen=True)
class Snapshot:
    """The robot as a trial's motion starts, and the simulated seconds that it took to get there."""

    qpos: np.ndarray
    qvel: np.ndarray
    commands: np.ndarray
    reading: np.ndarray
    seconds: float


class Twin:
    """One robot on the server's pitch. Step it in the server's text, or run whole episodes.

    A twin serves one thread. Episodes run without Python's lock, so twins scale with cores.

    Args:
        ball: Without the ball, which a walk never meets, the physics is faster.
        vision: Whether every second perception shows the ball when the camera sees it.
    """

    def __init__(self, robot: Robot, *, ball: bool = True, vision: bool = True) -> None:
        self.robot, self._has_ball, self._vision = robot, ball, vision and ball
        names = [PREFIX + motor.name for motor in robot.motors]
        world = build_world(robot.source, ball)
        self.model, self.data, self._physics = stepping.bind(world, names, ball)
        self._rows = {motor.name: row for row, motor in enumerate(robot.motors)}
        self._commands = holding_commands(robot.motors)
        self._reading = np.zeros(JOINTS + 2 * len(names))
        self._cycles = 0
        self._next_ball: tuple[Sequence[float], Sequence[float]] | None = None
        self._ball_due = 0
        if ball:
            self._ball_model, self._ball_data, _ = stepping.bind(build_world(None, True), [], True)

    def reset(self, placement: Placement, action: str) -> str:
        """Place the robot and the ball, and return the perception one cycle of `action` later."""
        self._place(placement)
        self._obey(action)
        self._cycles, self._next_ball = -1, None
        return self.step(action)

    def step(self, action: str) -> str:
        """Return the next perception. The action lands one cycle late, as in a match."""
        stepping.cycle(mj_step, self._physics, self._reading)
        self._obey(action)
        self._cycles += 1
        reading, count = self._reading, len(self._rows)
        perception = format_perception(
            (self._cycles + 1) * CYCLE,
            reading[:ORIENTATION],
            reading[ORIENTATION:GYRO],
            reading[GYRO:JOINTS],
            [motor.sensor for motor in self.robot.motors],
            reading[JOINTS : JOINTS + count],
            reading[JOINTS + count :],
            self._sight() if self._vision and self._cycles % 2 == 0 else None,
        )
        if self._next_ball and self._cycles == self._ball_due:
            self._put_ball(*self._next_ball)
        return perception

    def place_ball(self, position: Sequence[float], velocity: Sequence[float] = (0, 0, 0)) -> None:
        """Place the ball, without spin, at the end of the cycle that the next action drives."""
        self._next_ball, self._ball_due = (position, velocity), self._cycles + 2

    def ball_position(self) -> Vector:
        """Return the ball's true position at the last perception."""
        x, y, z = self.data.body("ball").xpos.tolist()
        return x, y, z

    def prepare(self, trial: Trial) -> Snapshot:
        """Bring the robot to a trial's start, which any number of episodes can then share."""
        cycles = sum(hold.cycles for hold in trial.holds)
        if isinstance(trial.start, Placement):
            self._place(trial.start)
            self._commands = holding_commands(self.robot.motors, trial.holds[0].angles)
            stepping.command(self._physics, self._commands)
            seconds = cycles * CYCLE
        else:
            motion, before = trial.start
            snapshot = self.prepare(before)
            episode = self.run(motion.program, motion.parameters, before, snapshot)
            seconds = cycles * CYCLE + snapshot.seconds + episode.seconds
        for hold in trial.holds:
            self._commands = holding_commands(self.robot.motors, hold.angles)
            stepping.hold(mj_step, self._physics, self._commands, hold.cycles, self._reading)
        state = (self._physics.qpos, self._physics.qvel, self._commands, self._reading)
        qpos, qvel, commands, reading = (array.copy() for array in state)
        return Snapshot(qpos, qvel, commands, reading, seconds)

    def run(
        self, program: Program, values: Mapping[str, float], trial: Trial, start: Snapshot
    ) -> Episode:
        """Play one episode in compiled code, from a snapshot that `prepare` gave."""
        self._restore(start.qpos, start.qvel)
        stepping.command(self._physics, start.commands)
        readings = np.empty((trial.cycles + 1, len(start.reading)))
        readings[0] = start.reading
        ball = np.empty((trial.cycles + 1 + LONGEST_ROLL if self._has_ball else 0, 3))
        if trial.ball:
            outline = program.outline(values)
            offset = outline["ball_forward"], outline["ball_left"]
            self._put_ball(*trial.ball.place(start.reading, offset))
            ball[0] = self._physics.ball
        memory = program.start(values)
        rules = (trial.inputs, trial.pushes, trial.fall_height, trial.fall_from)
        rows = stepping.play(mj_step, self._physics, program.tables, memory, *rules, readings, ball)
        if abs(self.data.time - (rows - 1) * CYCLE) > CYCLE / 8:  # MuJoCo has reset itself
            raise FootworkError("the physics diverged. Lower the gains, or add joint armature.")
        self._commands, self._reading = memory.commands, readings[rows - 1].copy()
        track = ball[: rows + self._roll_on(ball[rows:]) if trial.ball else 0]
        fell = rows > trial.fall_from and bool(self._reading[2] < trial.fall_height)
        return Episode(trial, readings[:rows], track, fell)

    def play(self, motion: Motion, trial: Trial) -> Episode:
        """Play a motion through one trial."""
        return self.run(motion.program, motion.parameters, trial, self.prepare(trial))

    def _place(self, placement: Placement) -> None:
        joints = np.zeros(len(self._rows))
        self._restore(np.concatenate((placement.position, placement.orientation, joints)), 0.0)
        if self._has_ball:
            self._put_ball(placement.ball, (0, 0, 0))

    def _restore(self, qpos: np.ndarray, qvel: np.ndarray | float) -> None:
        """Set the robot's state, and forget all else, so that no episode sways the next."""
        self._physics.qpos[:], self._physics.qvel[:] = qpos, qvel
        self.data.time = self.data.qacc_warmstart[:] = self.data.ctrl[:] = 0
        if self._has_ball:
            self._put_ball(_OUT_OF_THE_WAY, (0, 0, 0))

    def _put_ball(self, position: Sequence[float], velocity: Sequence[float]) -> None:
        if not self._has_ball:
            raise FootworkError("this twin has no ball. Make it with ball=True.")
        self.data.qpos[:7], self.data.qvel[:6] = (*position, 1, 0, 0, 0), (*velocity, 0, 0, 0)

    def _roll_on(self, track: np.ndarray) -> int:
        """Follow the ball to its stop without the robot, which no longer matters to it."""
        model, data = self._ball_model, self._ball_data
        mujoco.mj_resetData(model, data)
        data.qpos[:], data.qvel[:] = self.data.qpos[:7], self.data.qvel[:6]
        return stepping.roll(mj_step, model._address, data._address, data.qpos, data.qvel, track)

    def _obey(self, action: str) -> None:
        for name, (*command, torque) in parse_action(action).items():
            if name not in self._rows:
                raise FootworkError(f"no motor '{name}'. {suggest(name, self._rows)}")
            self._commands[self._rows[name]] = command
            self.data.ctrl[self._physics.actuators[self._rows[name], 2]] = torque
        stepping.command(self._physics, self._commands)

    def _sight(self) -> Vector | None:
        camera = self.data.site(PREFIX + "camera")
        x, y, z = (self.data.body("ball").xpos - camera.xpos) @ camera.xmat.reshape(3, 3)
        distance = math.hypot(x, y, z)
        azimuth, elevation = map(stepping.cut_angle, (math.atan2(y, x), math.asin(z / distance)))
        in_view = max(abs(azimuth), abs(elevation)) <= _FIELD_OF_VIEW
        return (math.trunc(distance * 100) / 100, azimuth, elevation) if in_view else None
