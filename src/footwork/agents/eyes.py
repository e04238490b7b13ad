"""The head: from a sighting to a place on the field, and from a place to the neck's angles."""

import math

import numpy as np

from footwork.errors import FootworkError
from footwork.motion.reading import JOINTS, orientation
from footwork.robot.kinematics import inverse, rotate
from footwork.robot.parts import Vector
from footwork.robot.robot import Robot

_CUT = 0.005  # metres that the server's cutting takes off a distance, on average
_SWEEP_PITCH = 0.6  # radians down; the camera then sees from the feet to the horizon
_SWEEP_PERIOD = 1.4  # seconds


class Eyes:
    """A robot's camera, on a neck that turns and then nods.

    Attributes:
        rows: Those two motors' places among the robot's.
    """

    def __init__(self, robot: Robot) -> None:
        self._chain = robot.chain("camera")
        if [motor.role for motor in self._chain.motors] != ["head_yaw", "head_pitch"]:
            raise FootworkError(f"the {robot.name} needs a camera on a head that turns and nods.")
        self.rows = [robot.motors.index(motor) for motor in self._chain.motors]
        self._neck = self._chain.motors[1].anchor
        # Load the compiled code now: a server waits only 5 s for an answer.
        reading = np.ones(JOINTS + 2 * len(robot.motors))
        self.towards(reading, self.locate(reading, (1.0, 0.0, 0.0)))

    def locate(self, reading: np.ndarray, sighting: Vector) -> complex:
        """Return where on the field something is, given its distance, azimuth and elevation."""
        camera, turn = self._chain.forward(reading[JOINTS:][self.rows])
        in_torso = camera + rotate(tuple(turn.tolist()), in_camera(sighting))
        x, y, _ = rotate(orientation(reading), tuple(in_torso.tolist()))
        return complex(reading[0] + x, reading[1] + y)

    def towards(self, reading: np.ndarray, point: complex) -> list[float]:
        """Return the neck's angles that look at a point on the ground, as nearly as they can."""
        offset = (point.real - reading[0], point.imag - reading[1], -reading[2])
        in_torso = rotate(inverse(orientation(reading)), offset)
        x, y, z = (a - b for a, b in zip(in_torso, self._neck, strict=True))
        return self._limited(math.atan2(y, x), math.atan2(-z, math.hypot(x, y)))

    def sweep(self, time: float) -> list[float]:
        """Return the neck's angles at some time in a search."""
        return self._limited(math.pi / 2 * math.sin(math.tau * time / _SWEEP_PERIOD), _SWEEP_PITCH)

    def _limited(self, *angles: float) -> list[float]:
        pairs = zip(angles, self._chain.motors, strict=True)
        return [min(max(motor.sign * angle, motor.lower), motor.upper) for angle, motor in pairs]


def in_camera(sighting: Vector) -> Vector:
    """Return a sighting as metres forward, left and up from the camera."""
    distance, azimuth, elevation = sighting[0] + _CUT, sighting[1], sighting[2]
    level = distance * math.cos(elevation)
    return level * math.cos(azimuth), level * math.sin(azimuth), distance * math.sin(elevation)
