"""A design on a robot: its equations and its parameter space. Each point of that is a motion."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import numpy as np

from footwork.design import checks
from footwork.design.drives import derive_drives
from footwork.design.joint_names import JointNames, side_of
from footwork.design.keyframes import Keyframes
from footwork.design.mirror import mirrored
from footwork.design.networks import with_network
from footwork.design.parameters import SECONDS, Parameters
from footwork.design.scales import motor_constants, robot_constants
from footwork.design.schema import Design
from footwork.design.trajectories import Trajectories, reach
from footwork.errors import FootworkError, located
from footwork.expression import Expression
from footwork.motion.equations import (
    AXES,
    Equations,
    Input,
    Properties,
    Signal,
    State,
    Target,
    total,
)
from footwork.motion.motion import DesignSource, Motion
from footwork.motion.program import Program
from footwork.robot.chain import Chain
from footwork.robot.parts import Point
from footwork.robot.robot import Robot
from footwork.search import Space


@dataclass(frozen=True)
class MotionTemplate:
    """A design on a robot: its equations, and the parameters that they leave open.

    Attributes:
        guess: The design's own values, before any tuning.
        spreads: The first steps of a search, as a share of the range, where the design sets them.
        weights: Those of a network that is learnt already.
    """

    design: Design
    robot: Robot
    program: Program
    space: Space
    guess: dict[str, float]
    spreads: dict[str, float]
    weights: bytes = field(default=b"", repr=False)

    @property
    def equations(self) -> Equations:
        """The equations that the design gives."""
        return self.program.equations

    def motion(
        self, values: Mapping[str, float], command: str = "", weights: bytes = b""
    ) -> Motion:
        """Return the motion that has the given values."""
        source = DesignSource(self.design.label, self.design.text)
        ordered = {name: values[name] for name in self.program.parameters}
        weights = weights or self.weights
        motion = Motion(self.robot.source, self.equations, ordered, source, command, weights)
        return motion.reusing(self.program)


def derive(design: Design, robot: Robot, is_checked: bool = True) -> MotionTemplate:
    """Return the equations and the parameter set that follow from a design on a robot.

    Args:
        is_checked: Whether to refuse values that make no sense. A design that has given a motion
            already is not checked, so that its run can always go on.
    """
    with located(design.label):
        if ends := {role: body for role, body in design.robot.items() if isinstance(body, str)}:
            robot = Robot(robot.source, ends)
        lengths = robot.lengths | {k: v for k, v in design.robot.items() if not isinstance(v, str)}
        constants = robot_constants(robot, lengths)
        inputs = _inputs(design, constants | lengths)
        for given in inputs:
            constants |= {f"{given.name}_min": given.lower, f"{given.name}_max": given.upper}
        constants = _unless_taken(constants, design) | lengths
        parameters = Parameters(design.parameters)
        equations = _equations(design, robot, constants, inputs, parameters)
        space, fields = parameters.space(constants), parameters.fields
        program = Program(equations, space.names, {each.place: each.text for each in fields})
        guess = parameters.guess(space)
        if is_checked:
            parameters.check_starts(space, guess)
            checks.check_fields(fields, program, guess, space, lengths["height"])
        if design.mirror:
            program = Program(mirrored(equations, design.own_names), space.names)
        spreads = parameters.spreads(space, guess, design.search.spread)
    return MotionTemplate(design, robot, program, space, guess, spreads)


def _unless_taken(constants: Mapping[str, float], design: Design) -> dict[str, float]:
    """Return the constants whose names the design does not use for something of its own."""
    taken = design.own_names
    return {name: value for name, value in constants.items() if name not in taken}


def _inputs(design: Design, constants: Mapping[str, float]) -> tuple[Input, ...]:
    inputs = []
    for name, limits in design.inputs.items():
        with located(f"inputs.{name}"):
            low, high = (Expression(text).evaluate(constants) for text in (limits.min, limits.max))
            if not low <= 0 <= high:
                raise FootworkError(f"it starts at 0, so its range must hold that: {low}, {high}.")
        inputs.append(Input(name, low, high))
    return tuple(inputs)


def _equations(
    design: Design,
    robot: Robot,
    constants: Mapping[str, float],
    inputs: tuple[Input, ...],
    parameters: Parameters,
) -> Equations:
    own = motor_constants(robot)
    names = JointNames(robot.motors, {name: _unless_taken(own[name], design) for name in own})
    trajectories = Trajectories(design.targets, parameters)
    keyframes = Keyframes(design, names, parameters)
    targets = _targets(design, robot, trajectories, keyframes)
    solved = {name for target in targets for name in target.chain[target.held :]}
    states = [State(name, state.initial, state.rate) for name, state in design.states.items()]
    signals = [*keyframes.ends, *(Signal(*signal) for signal in design.signals.items())]
    for target in targets:
        side = _side(robot, target.chain)
        own_states, own_signals = trajectories.own_equations(target.name, side)
        states += own_states
        signals += own_signals
        parameters.fields += [
            checks.Field(
                f"targets.{target.name}.{axis}", getattr(target, axis), reach(axis).quantity
            )
            for axis in AXES
        ]
    equations = Equations(
        motors=robot.motors,
        constants=tuple(Signal(name, repr(value)) for name, value in constants.items()),
        inputs=inputs,
        states=(*trajectories.oscillators(design.couplings), *states),
        signals=tuple(signals),
        targets=targets,
        drives=derive_drives(design, names, keyframes, parameters, solved),
        properties=Properties(
            parameters.use("ease_in", design.ease_in, SECONDS, "ease_in"),
            parameters.use("duration", design.duration or keyframes.end, SECONDS, "duration"),
            *design.ball_offset,
        ),
    )
    parameters.fields += [
        checks.Field(f"ball_offset.{k}", text, checks.LENGTH)
        for k, text in enumerate(design.ball_offset, 1)
    ]
    if design.network is None:
        return equations
    return with_network(equations, design.network, {name: own[name]["torque"] for name in own})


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
