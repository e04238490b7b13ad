"""An episode as posed shapes: what every picture and viewer draws."""

from dataclasses import dataclass

import mujoco
import numpy as np
from scipy.spatial.transform import Rotation

from footwork.motion.reading import attitude
from footwork.pictures.shapes import Shape, ball_shapes, robot_shapes
from footwork.protocol import CYCLE
from footwork.robot.robot import Robot
from footwork.sim.episode import Episode
from footwork.sim.trial import BALL_RADIUS


@dataclass(frozen=True)
class Replay:
    """Shapes, and where their bodies are in each cycle.

    Attributes:
        positions: Shape (cycles, bodies, 3). Body 0 is the torso; a ball is the last.
        orientations: Quaternions (w, x, y, z), shape (cycles, bodies, 4).
        ball: The ball's whole path, which may outlast the robot's; empty without a ball.
    """

    robot: Robot
    shapes: tuple[Shape, ...]
    positions: np.ndarray
    orientations: np.ndarray
    ball: np.ndarray

    @classmethod
    def of(cls, robot: Robot, episode: Episode, *, on_field: bool = False) -> "Replay":
        """Return an episode's replay, which starts over the origin and faces along x.

        Args:
            on_field: Keep the field's own coordinates instead.
        """
        turn, origin = Rotation.identity(), np.zeros(3)
        if not on_field:
            turn = Rotation.from_euler("z", -attitude(episode.readings[0])[2])
            origin = episode.positions[0] * (1, 1, 0)
        facing = turn * Rotation.from_quat(episode.orientations, scalar_first=True)
        torso = turn.apply(episode.positions - origin), facing.as_quat(scalar_first=True)
        ball = turn.apply(episode.ball - origin) if len(episode.ball) else None
        return cls.of_poses(robot, np.hstack([*torso, episode.angles]), ball)

    @classmethod
    def of_poses(cls, robot: Robot, poses: np.ndarray, ball: np.ndarray | None = None) -> "Replay":
        """Return the replay of rows of the torso's position and quaternion, then motors' angles."""
        model, shapes = robot.model, robot_shapes(robot.source)
        data = mujoco.MjData(model)
        bodies = np.empty((len(poses), model.nbody - 1, 7))
        for row, pose in zip(bodies, robot.qpos(poses), strict=True):
            data.qpos[:] = pose
            mujoco.mj_kinematics(model, data)
            row[:, :3], row[:, 3:] = data.xpos[1:], data.xquat[1:]
        if ball is None:
            return cls(robot, shapes, bodies[..., :3], bodies[..., 3:], np.zeros((0, 3)))
        track = ball[np.minimum(np.arange(len(poses)), len(ball) - 1)]
        bodies = np.hstack([bodies, np.hstack([track, _rolling(track)])[:, None]])
        shapes += ball_shapes(model.nbody - 1)
        return cls(robot, shapes, bodies[..., :3], bodies[..., 3:], ball)

    @property
    def times(self) -> np.ndarray:
        """The time of each cycle."""
        return np.arange(len(self.positions)) * CYCLE

    def paths(self) -> dict[str, np.ndarray]:
        """Return the path of the hip and of each foot, by role; each has shape (cycles, 3)."""
        robot = self.robot
        paths = {"hip": self.positions[:, 0] + self._turned(0, robot.points["hip"].position)}
        feet = sorted(role for role in robot.ends if "foot" in role)
        rest = mujoco.MjData(robot.model)
        rest.qpos[:] = robot.qpos([0, 0, 0, 1, 0, 0, 0] + [0] * len(robot.motors))
        mujoco.mj_kinematics(robot.model, rest)
        for role in feet:
            body = rest.body(robot.ends[role])
            tip = (robot.points[role].position - body.xpos) @ body.xmat.reshape(3, 3)
            paths[role] = self.positions[:, body.id - 1] + self._turned(body.id - 1, tip)
        return paths

    def _turned(self, body: int, offset: object) -> np.ndarray:
        return Rotation.from_quat(self.orientations[:, body], scalar_first=True).apply(offset)


def _rolling(track: np.ndarray) -> np.ndarray:
    """Return the orientations of a ball that rolls along a track. Its true spin is not recorded."""
    steps = np.cross((0, 0, 1), np.diff(track, axis=0)) / BALL_RADIUS
    turns = np.tile([1.0, 0, 0, 0], (len(track), 1))
    for k, step in enumerate(steps):
        turn = np.array([1.0, 0, 0, 0])
        mujoco.mju_quatIntegrate(turn, step, 1.0)
        mujoco.mju_mulQuat(turns[k + 1], turn, turns[k])
    return turns
