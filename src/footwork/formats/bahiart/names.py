"""The keyframe format's names for joints, and the signs with which it sends their values."""

import math
from collections.abc import Sequence

from footwork.errors import FootworkError
from footwork.robot.parts import Motor

_SINGLE = {"Head_yaw": "he1", "Head_pitch": "he2", "Waist": "te1"}
_PAIRED = {
    **{"Shoulder_Pitch": "ae1", "Shoulder_Roll": "ae2", "Elbow_Pitch": "ae3", "Elbow_Yaw": "ae4"},
    **{"Hip_Pitch": "le1", "Hip_Roll": "le2", "Hip_Yaw": "le3"},
    **{"Knee_Pitch": "le4", "Ankle_Pitch": "le5", "Ankle_Roll": "le6"},
}

MotorSigns = dict[str, int]  # each motor that a name sets, with the sign of what it is sent


def named_motors(symmetry: bool) -> dict[str, MotorSigns]:
    """Return every name that a file may use, on a robot that has all of the format's motors."""
    if symmetry:
        return {name: {motor: -1} for name, motor in _SINGLE.items()} | {
            name: {f"l{motor}": -1 if name.endswith("_Pitch") else 1, f"r{motor}": -1}
            for name, motor in _PAIRED.items()
        }
    return {name: {motor: 1} for name, motor in _SINGLE.items()} | {
        f"{side}_{name}": {side[0].lower() + motor: 1}
        for side in ("Left", "Right")
        for name, motor in _PAIRED.items()
    }


def named_motors_on(motors: Sequence[Motor], symmetry: bool) -> dict[str, MotorSigns]:
    """Return the names whose motors a robot has."""
    present = {motor.name for motor in motors}
    return {
        name: signs for name, signs in named_motors(symmetry).items() if signs.keys() <= present
    }


def named_range(motors: Sequence[Motor], signs: MotorSigns) -> tuple[float, float]:
    """Return the limits of a name's joint, in degrees and with the sign that a file gives it."""
    motor = next(motor for motor in motors if motor.name in signs)
    low, high = sorted(signs[motor.name] * math.degrees(x) for x in (motor.lower, motor.upper))
    return low, high


def refuse_unnamed(robot: str, motors: Sequence[Motor]) -> None:
    """Raise if the format has no name for one of a robot's motors."""
    named = {motor for signs in named_motors_on(motors, symmetry=True).values() for motor in signs}
    if unnamed := [motor.name for motor in motors if motor.name not in named]:
        raise FootworkError(
            f"the teams' format has no name for the {robot}'s motor '{unnamed[0]}'. It serves the "
            "T1 and the K1; for other robots, use footwork.Player or --format csv."
        )
