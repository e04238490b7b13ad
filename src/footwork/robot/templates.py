"""Robots to start from when building one by hand."""

from footwork.robot.blueprint import Blueprint
from footwork.robot.links import Hinge, Link

_ROLL, _PITCH, _YAW = (1, 0, 0), (0, 1, 0), (0, 0, 1)
_TORSO = Link(name="torso", mass=8, shape="box", size=(0.14, 0.24, 0.3), centre=(0, 0, 0.09))


def lone_torso() -> Blueprint:
    """Return a torso with nothing on it."""
    return Blueprint.of("my_robot", _TORSO)


def biped() -> Blueprint:
    """Return a humanoid of 1 m and 18 kg, with six hinges in each leg and two in each arm."""
    head = Link(
        name="head",
        parent="torso",
        position=(0, 0, 0.25),
        mass=1,
        shape="sphere",
        size=(0.14, 0.14, 0.14),
        centre=(0, 0, 0.07),
        hinges=(Hinge(name="neck", axis=_YAW, torque=7),),
    )
    arm = Link(
        name="left_arm",
        parent="torso",
        position=(0, 0.16, 0.2),
        mass=0.8,
        size=(0.05, 0.05, 0.32),
        centre=(0, 0, -0.135),
        hinges=(
            Hinge(name="left_shoulder_pitch", axis=_PITCH, lower=-3, upper=1.2, torque=18),
            Hinge(name="left_shoulder_roll", axis=_ROLL, lower=-0.1, upper=3, torque=18),
        ),
    )
    thigh = Link(
        name="left_thigh",
        parent="torso",
        position=(0, 0.09, -0.1),
        mass=2,
        size=(0.08, 0.08, 0.28),
        centre=(0, 0, -0.105),
        hinges=(
            Hinge(name="left_hip_pitch", axis=_PITCH, lower=-1.8, upper=1.5, torque=45),
            Hinge(name="left_hip_roll", axis=_ROLL, lower=-0.35, upper=1.5, torque=30),
            Hinge(name="left_hip_yaw", axis=_YAW, lower=-1, upper=1, torque=30),
        ),
    )
    shin = Link(
        name="left_shin",
        parent="left_thigh",
        position=(0, 0, -0.23),
        mass=1.2,
        size=(0.06, 0.06, 0.26),
        centre=(0, 0, -0.11),
        hinges=(Hinge(name="left_knee", axis=_PITCH, lower=0, upper=2.3, torque=60),),
    )
    foot = Link(
        name="left_foot",
        parent="left_shin",
        position=(0, 0, -0.24),
        mass=0.5,
        shape="box",
        size=(0.2, 0.09, 0.03),
        centre=(0.015, 0, -0.025),
        hinges=(
            Hinge(name="left_ankle_pitch", axis=_PITCH, lower=-0.9, upper=0.5, torque=20),
            Hinge(name="left_ankle_roll", axis=_ROLL, lower=-0.45, upper=0.45, torque=15),
        ),
    )
    left = (arm, thigh, shin, foot)
    return Blueprint.of("biped", _TORSO, head, *left, *(link.mirrored() for link in left))
