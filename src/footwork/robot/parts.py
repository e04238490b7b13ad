"""The plain data that describes a robot, free of any simulator."""

from dataclasses import dataclass, field
from typing import Any

Vector = tuple[float, float, float]
LEAGUE_ROBOTS = ("T1", "K1", "ant")


@dataclass(frozen=True)
class Motor:
    """A driven hinge. Axis and anchor are in the torso's frame, with every joint at zero.

    Attributes:
        name: What an action calls it, such as `lle4`.
        sensor: What a perception calls it, such as `q_llj4`.
        joint: Its name in the model file.
        role: What it does, such as `left_knee`, found from the robot's structure.
        group: `legs`, `arms`, `head` or `waist`.
        gear: Turns of the motor for one of the joint. The server takes targets and gains at the
            motor, while designs give them at the joint.
    """

    name: str
    sensor: str
    joint: str
    role: str
    group: str
    lower: float
    upper: float
    torque: float
    axis: Vector
    anchor: Vector
    gear: float = 1.0

    @property
    def sign(self) -> float:
        """Return -1 if the model turns this joint against the torso's axis, else 1."""
        return 1.0 if max(self.axis, key=abs) > 0 else -1.0

    @property
    def mirror_sign(self) -> float:
        """Return -1 for a roll or yaw joint, whose angle changes sign in a mirror, else 1."""
        return 1.0 if abs(self.axis[1]) == max(map(abs, self.axis)) else -1.0


@dataclass(frozen=True)
class Point:
    """A place on the robot, in the torso's frame at zero, and the motors from the torso to it."""

    position: Vector
    motors: tuple[str, ...]


@dataclass(frozen=True)
class RobotSource:
    """All that is needed to build a robot on any machine.

    A league robot is just its name, as the installed server has the model. Any other carries
    its MJCF, in the form that the server loads, and the meshes that collide.
    """

    name: str
    xml: str = ""
    assets: dict[str, bytes] = field(default_factory=dict, hash=False, repr=False)

    @property
    def for_server(self) -> dict[str, Any]:
        """The options by which a launched server gets this robot."""
        return {"robot_xml": self.xml or None, "assets": self.assets}


def other_side(role: str) -> str:
    """Return a role's name in a mirror: `left_knee` for `right_knee`, `waist` for `waist`."""
    swap = {"left": "right", "right": "left"}
    return "_".join(swap.get(word, word) for word in role.split("_"))


def holding_gains(motor: Motor) -> tuple[float, float]:
    """Return the kp and kd that hold a robot before a motion, and that designs default to."""
    return (150.0, 2.0) if motor.group in ("legs", "waist") else (20.0, 0.3)
