"""What a design sends each motor: its angle from keyframes and joint values, and its gains."""

from collections.abc import Set

from footwork.design import checks
from footwork.design.joint_names import JointNames
from footwork.design.keyframes import Keyframes
from footwork.design.parameters import Parameters, default
from footwork.design.schema import Design
from footwork.errors import located
from footwork.motion.equations import Drive, signed, total
from footwork.robot.parts import holding_gains

_GAINS = {
    "kp": default(20, 500, 150, checks.GAIN),
    "kd": default(0.1, 3.5, 2, checks.GAIN),
    "lead": default(0, 2, 0.5),
}


def derive_drives(
    design: Design,
    names: JointNames,
    keyframes: Keyframes,
    parameters: Parameters,
    solved: Set[str],
) -> tuple[Drive, ...]:
    """Return every motor's drive. `solved` are the motors that inverse kinematics moves."""
    drives = {}
    for motor in names.motors:
        first = "0" if motor.name in solved else signed(motor.sign, f"{motor.role}_first")
        kp, kd = map(repr, holding_gains(motor))
        angle = keyframes.curve(motor.name, first)
        drives[motor.name] = {"angle": angle, "kp": kp, "kd": kd, "lead": "0"}
    for name, text in design.joints.items():
        with located("joints"):
            for motor, sign in names.find(name):
                own = names.localised(motor, text)
                parameters.fields.append(checks.Field(f"joints.{name}", own, checks.ANGLE))
                drives[motor.name]["angle"] = total(drives[motor.name]["angle"], signed(sign, own))
    for name, gains in design.gains.items():
        with located("gains"):
            motors = names.find_group(name)
        for motor in motors:
            for key, given in gains:
                if given is not None:
                    field = names.localised_field(motor, given)
                    place = f"gains.{name}.{key}"
                    drives[motor.name][key] = parameters.use(
                        f"{name}_{key}", field, _GAINS[key], place
                    )
    return tuple(Drive(motor, **fields) for motor, fields in drives.items())
