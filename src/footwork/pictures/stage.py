"""The camera, the light and the pitch, which images and the browser's viewer share."""

import math
from dataclasses import dataclass

import numpy as np
from scipy.ndimage import gaussian_filter1d

from footwork.pictures.replay import Replay
from footwork.protocol import CYCLE

SUN = (0.0, -0.6, 0.8)
GRASS = ((0.19, 0.49, 0.32), (0.24, 0.56, 0.37))  # in squares of a metre
SKY = (0.80, 0.88, 0.92)
HAZE = 40.0  # metres at which the grass has faded into the sky
SHADOW = 0.66
LIGHT = (0.3, 0.42, 0.38)  # from all around, from the sun, and from the camera
FOCAL_LENGTH = 1.9  # in heights of the picture

_FROM_THE_FRONT, _FROM_BEHIND = -58.0, -152.0  # degrees
_STEADYING = 0.3  # seconds


@dataclass(frozen=True)
class Camera:
    """A camera that circles a moving point.

    Attributes:
        focus: The point in each cycle, shape (cycles, 3).
        azimuth: Radians from the x axis to where the camera stands.
    """

    focus: np.ndarray
    distance: float
    azimuth: float
    elevation: float = math.radians(10)

    @classmethod
    def following(cls, replay: Replay, azimuth: float | None = None) -> "Camera":
        """Return a camera that keeps the whole robot in view, and looks after a kicked ball."""
        robot, has_ball = replay.robot, len(replay.ball) > 0
        points = np.array([point.position for point in robot.points.values()])
        top = robot.lengths["height"] + max(points[:, 2].max(), 0.2 * robot.lengths["height"])
        size = max(top, 0.8 * np.ptp(points, axis=0).max())
        bodies = replay.positions[:, : robot.model.nbody - 1]
        middle = (bodies.min(axis=1) + bodies.max(axis=1)) / 2
        focus = gaussian_filter1d(middle, _STEADYING / CYCLE, axis=0, mode="nearest")
        if np.ptp(focus[:, :2], axis=0).max() < 0.6 * size:  # a still picture makes a small file
            focus[:] = (focus.min(axis=0) + focus.max(axis=0)) / 2
        focus[:, 2] = 0.48 * top
        if azimuth is None:
            azimuth = math.radians(_FROM_BEHIND if has_ball else _FROM_THE_FRONT)
        focus[:, 0] += 0.2 * size * has_ball
        return cls(focus, (1.4 if has_ball else 1.3) * FOCAL_LENGTH * size, azimuth)

    def view(self, cycle: int) -> tuple[np.ndarray, np.ndarray]:
        """Return the camera's position, and its right, down and forward directions as rows."""
        level = np.array([math.cos(self.azimuth), math.sin(self.azimuth), 0.0])
        forward = -math.cos(self.elevation) * level - (0, 0, math.sin(self.elevation))
        right = np.cross((0, 0, 1), level)
        axes = np.array([right, np.cross(forward, right), forward])
        return self.focus[cycle] - self.distance * forward, axes
