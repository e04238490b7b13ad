"""The equations of a design's network: what it is given, and what its outputs do."""

from collections.abc import Mapping
from dataclasses import replace

from footwork.design.joint_names import JointNames
from footwork.design.schema import Network
from footwork.errors import FootworkError, located
from footwork.motion.equations import (
    Equations,
    Feature,
    Layer,
    Output,
    Signal,
    grouped,
    signed,
    total,
)

# What a network feels of each motor that it drives, by that motor's role.
_FELT = {"angle": "{0}_angle", "speed": "{0}_speed", "push": "{0}_sent - {0}_angle"}


def output_of(name: str) -> str:
    """Return the name of the output that serves a motor's role, or a signal."""
    return f"{name}_output"


def with_network(equations: Equations, network: Network, torques: Mapping[str, float]) -> Equations:
    """Return equations in which a network drives some motors.

    An output of 1 asks for its full torque.
    """
    names = JointNames(equations.motors)
    with located("network.motors"):
        chosen = {motor for name in network.motors for motor in names.find_group(name)}
    is_mirrored = network.mirrored != "0"
    features = [
        Feature(f"{table}.{group}.{k}", text, signed(sign, text))
        for table, sign in (("readings", 1), ("lateral", -1))
        for group, texts in getattr(network, table).items()
        for k, text in enumerate(texts, 1)
    ]
    outputs, drives = [], []
    for motor, drive in zip(equations.motors, equations.drives, strict=True):
        if motor not in chosen:
            drives.append(drive)
            continue
        other = names.opposite(motor) if is_mirrored else motor
        if other not in chosen:
            raise FootworkError(f"network.motors: add '{other.role}', as the network is mirrored.")
        sign = motor.mirror_sign if is_mirrored else 1.0
        for kind, text in _FELT.items():
            own, opposite = text.format(motor.role), text.format(other.role)
            features.append(Feature(f"{motor.role}_{kind}", own, signed(sign, opposite)))
        outputs.append(Output(output_of(motor.role), output_of(other.role), sign))
        push = f"{output_of(motor.role)}*{torques[motor.name]!r}/{grouped(drive.kp)}"
        push = push if network.strength == "1" else f"{grouped(network.strength)}*{push}"
        present = signed(motor.sign, f"{motor.role}_angle")
        angle = total(present, drive.angle) if network.follow else drive.angle
        drives.append(replace(drive, angle=angle, nudge=signed(motor.sign, push)))
    signals = [
        Signal(name, total(given.center, f"{grouped(given.scale)}*{output_of(name)}"))
        for name, given in network.outputs.items()
    ]
    outputs += [Output(output_of(name), output_of(name), 1.0) for name in network.outputs]
    if not outputs:
        raise FootworkError("network: it drives nothing. Name some 'motors' that the robot has.")
    return replace(
        equations,
        signals=(*equations.signals, *signals),
        drives=tuple(drives),
        features=tuple(features),
        layers=tuple(map(Layer, network.layers)),
        outputs=tuple(outputs),
        properties=replace(equations.properties, mirrored=network.mirrored),
    )
