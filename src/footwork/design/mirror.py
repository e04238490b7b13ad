"""A motion in a mirror: left for right, in what it senses and in what it does."""

from collections.abc import Set
from dataclasses import replace

from footwork.design.joint_names import JointNames
from footwork.motion.equations import Equations, Target, signed, substitute
from footwork.motion.sensing import JOINT_QUANTITIES, LATERAL
from footwork.robot.parts import other_side


def mirrored(equations: Equations, own_names: Set[str]) -> Equations:
    """Return the same motion for the other side of a symmetric robot. Inputs keep their signs."""
    names = JointNames(equations.motors)
    opposite = {motor.name: names.opposite(motor) for motor in equations.motors}
    readings = {name: f"(-{name})" for name in LATERAL}
    for motor in equations.motors:
        for kind in JOINT_QUANTITIES:
            reading = f"{opposite[motor.name].role}_{kind}"
            readings[f"{motor.role}_{kind}"] = f"({signed(motor.mirror_sign, reading)})"
    readings = {name: text for name, text in readings.items() if name not in own_names}
    equations = equations.rewritten(lambda text: substitute(text, readings))

    def reflect(target: Target) -> Target:
        return replace(
            target,
            name=other_side(target.name),
            chain=tuple(opposite[name].name for name in target.chain),
            tip=(target.tip[0], -target.tip[1], target.tip[2]),
            origin=(target.origin[0], -target.origin[1], target.origin[2]),
            y=signed(-1, target.y),
            roll=signed(-1, target.roll),
            yaw=signed(-1, target.yaw),
        )

    by_motor, drives = {drive.motor: drive for drive in equations.drives}, []
    for motor in equations.motors:
        other = opposite[motor.name]
        sign, drive = motor.sign * motor.mirror_sign * other.sign, by_motor[other.name]
        angle, nudge = signed(sign, drive.angle), signed(sign, drive.nudge)
        drives.append(replace(drive, motor=motor.name, angle=angle, nudge=nudge))
    ball_left = signed(-1, equations.properties.ball_left)
    return replace(
        equations,
        targets=tuple(map(reflect, equations.targets)),
        drives=tuple(drives),
        properties=replace(equations.properties, ball_left=ball_left),
    )
