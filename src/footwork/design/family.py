"""A design on a robot: its equations and its parameter space. Each point of that is a motion."""

from dataclasses import dataclass

import numpy as np

from footwork.design.joint_names import JointNames, side_of
from footwork.design.keyframes import Keyframes, sided
from footwork.design.mirror import mirrored
from footwork.design.parameters import Parameters, default_range
from footwork.design.schema import Design
from footwork.design.trajectories import SECONDS, Trajectories
from footwork.errors import FootworkError, located
from footwork.motion.equations import (
    AXES,
    Drive,
    Equations,
    Input,
    Outline,
    Signal,
    State,
    Target,
    signed,
    substitute,
    total,
)
from footwork.motion.program import Program
from footwork.robot.chain import Chain
from footwork.robot.parts import Point, holding_gains
from footwork.robot.robot import Robot
from footwork.search import Space

_GAIN_RANGES = {
    "kp": default_range(20, 500, 150),
    "kd": default_range(0.1, 3.5, 2),
    "lead": default_range(0, 2, 0.5),
}


@dataclass(frozen=True)
class Family:
    """Every motion that a design allows on a robot.

    Attributes:
        guess: The design's own values, before any tuning.
        spreads: The first steps of a search, as a share of each free parameter's range.
    """

    design: Design
    robot: Robot
    program: Program
    space: Space
    guess: dict[str, float]
    spreads: dict[str, float]

    @property
    def equations(self) -> Equations:
        """The equations that the design gives."""
        return self.program.equations


def derive(design: Design, robot: Robot) -> Family:
    """Return the equations and the parameter set that follow from a design on a robot."""
    with located(design.label):
        if ends := {role: body for role, body in design.robot.items() if isinstance(body, str)}:
            robot = Robot(robot.source, ends)
        lengths = robot.lengths | {k: v for k, v in design.robot.items() if not isinstance(v, str)}
        parameters = Parameters(design.parameters)
        equations = _equations(design, robot, lengths, parameters)
        space = parameters.space(lengths)
        program = _compile(design, equations, space)
        guess = parameters.guess(space)
        spreads = parameters.spreads(space, guess, design.search.spread)
    return Family(design, robot, program, space, guess, spreads)


def _compile(design: Design, equations: Equations, space: Space) -> Program:
    """Compile, naming a mistake in a joint's expression by the design's key, not by a motor."""
    written = {f"joints.{name}": text for name, text in design.joints.items()}
    for number, frame in enumerate(design.keyframes, 1):
        written |= {
            f"keyframes.{number}.joints.{k}": v
            for k, v in frame.joints.items()
            if isinstance(v, str)
        }
    for name, gains in design.gains.items():
        written |= {f"gains.{name}.{k}": v for k, v in gains if isinstance(v, str)}
    checks = {place: substitute(text, {"side": "1"}) for place, text in written.items()}
    return Program(mirrored(equations) if design.mirror else equations, space.names, checks)


def _equations(
    design: Design, robot: Robot, lengths: dict[str, float], parameters: Parameters
) -> Equations:
    names = JointNames(robot.motors)
    trajectories = Trajectories(design.targets, parameters)
    keyframes = Keyframes(design, names, parameters)
    targets = _targets(design, robot, trajectories, keyframes)
    solved = {name for target in targets for name in target.chain[target.held :]}
    states = [State(name, state.initial, state.rate) for name, state in design.states.items()]
    signals = [*keyframes.ends, *(Signal(*signal) for signal in design.signals.items())]
    for target in targets:
        own_states, own_signals = trajectories.own_equations(
            target.name, _side(robot, target.chain)
        )
        states += own_states
        signals += own_signals
    return Equations(
        motors=robot.motors,
        constants=tuple(Signal(name, repr(value)) for name, value in lengths.items()),
        inputs=tuple(Input(name, limits.min, limits.max) for name, limits in design.inputs.items()),
        states=(*trajectories.oscillators(design.couplings), *states),
        signals=tuple(signals),
        targets=targets,
        drives=_drives(design, names, keyframes, parameters, solved),
        outline=Outline(
            parameters.use("ease_in", design.ease_in, SECONDS),
            design.duration or keyframes.end,
            *design.ball_offset,
        ),
    )


def _targets(
    design: Design, robot: Robot, trajectories: Trajectories, keyframes: Keyframes
) -> tuple[Target, ...]:
    """Return the targets from the torso outwards; each moves the joints that none before it has."""
    motors, points = {motor.name: motor for motor in robot.motors}, {}
    for name in design.targets:
        _, target = trajectories.resolved(name)
        with located(f"targets.{name}"):
            point = robot.point(target.point or name)
        x, y, z = np.add(point.position, target.offset).tolist()
        points[name] = Point((x, y, z), point.motors)
    if len(on_torso := [name for name, point in points.items() if not point.motors]) > 1:
        raise FootworkError(f"targets {' and '.join(on_torso)} are both on the torso. Keep one.")
    taken, targets = {name for name, motor in motors.items() if motor.group == "waist"}, []
    for name, point in sorted(points.items(), key=lambda item: len(item[1].motors)):
        held = sum(motor in taken for motor in point.motors)
        if point.motors and held == len(point.motors):
            raise FootworkError(
                f"targets.{name}: no joint is left to move this point. Put it further out on a "
                "limb, beyond the other targets."
            )
        taken.update(point.motors)
        keyed = {axis: keyframes.curve((name, axis)) for axis in AXES}
        keyed = {axis: curve for axis, curve in keyed.items() if curve != "0"}
        pose = trajectories.pose(name, bool(keyed))
        pose |= {axis: total(curve, pose.get(axis, "0")) for axis, curve in keyed.items()}
        chain = Chain(robot.motors, point)
        x, y, z = chain.forward([np.clip(0, m.lower, m.upper) for m in chain.motors])[0].tolist()
        side = _side(robot, point.motors)
        targets.append(
            Target(
                name=name,
                chain=point.motors,
                held=held,
                tip=point.position,
                origin=(x, y, z),
                grounded=any(motor.group == "legs" for motor in chain.motors),
                oriented=any(axis in pose for axis in AXES[3:]),
                **{axis: trajectories.localised(name, side, text) for axis, text in pose.items()},
            )
        )
    return tuple(targets)


def _side(robot: Robot, chain: tuple[str, ...]) -> int:
    return sum(side_of(motor.role) for motor in robot.motors if motor.name in chain[-1:])


def _drives(
    design: Design,
    names: JointNames,
    keyframes: Keyframes,
    parameters: Parameters,
    solved: set[str],
) -> tuple[Drive, ...]:
    drives = {}
    for motor in names.motors:
        first = "0" if motor.name in solved else signed(motor.sign, f"{motor.role}_first")
        kp, kd = map(repr, holding_gains(motor))
        angle = keyframes.curve(motor.name, first)
        drives[motor.name] = {"angle": angle, "kp": kp, "kd": kd, "lead": "0"}
    for name, text in design.joints.items():
        with located("joints"):
            for motor, sign in names.find(name):
                drive = drives[motor.name]
                drive["angle"] = total(drive["angle"], sided(motor, sign, text))
    for name, gains in design.gains.items():
        with located("gains"):
            for motor in names.find_group(name):
                for key, given in gains:
                    if given is not None:
                        text = parameters.use(f"{name}_{key}", given, _GAIN_RANGES[key])
                        drives[motor.name][key] = sided(motor, 1, text)
    return tuple(Drive(motor, **fields) for motor, fields in drives.items())
