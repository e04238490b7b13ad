"""A motion's equations as the arrays that the compiled controller runs."""

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

import numpy as np

from footwork.errors import FootworkError, located, suggest
from footwork.expression import dependency_order, names_in
from footwork.expression.compiler import Compiler
from footwork.expression.evaluator import Code, execute
from footwork.motion.equations import AXES, Equations
from footwork.motion.network import WEIGHT, Wiring, weight_count
from footwork.motion.sensing import Origin, sensed_names
from footwork.robot.chain import bent_pose, joint_table
from footwork.robot.kinematics import ORIENTATION_WEIGHT, Joints

# The rows of the tables. An expression appears as the number of its register.
_STATE = np.dtype([("value", int), ("initial", int), ("rate", int)])
_DRIVEN = ("angle", "kp", "kd", "lead", "nudge")
_DRIVE = np.dtype([*((name, int) for name in _DRIVEN), ("gear", float)])
_TARGET = np.dtype(
    [
        *((name, int) for name in (*AXES, "length", "held", "grounded")),
        *(("tip", float, 3), ("origin", float, 3), ("orientation_weight", float)),
    ]
)
_GOAL = np.dtype([("angle", float), ("speed", float), ("kp", float), ("kd", float)])
_NETWORK = "the network"  # its place among the signals; no signal can have this name


class Tables(NamedTuple):
    """What stays the same while a motion plays."""

    code: Code
    network_at: int  # the first instruction that may use the network's outputs
    wiring: Wiring
    states: np.ndarray
    drives: np.ndarray
    targets: np.ndarray
    chains: np.ndarray  # for each target, its motors from the torso on
    joints: Joints
    signs: np.ndarray
    ease_in: int
    first_input: int


class Memory(NamedTuple):
    """What belongs to one playing of a motion."""

    registers: np.ndarray
    origin: np.ndarray  # as `sensing.Origin` lays it out
    solved: np.ndarray  # the last answer of inverse kinematics, where the next one starts
    offsets: np.ndarray  # from the first targets to the first angles seen
    goals: np.ndarray  # each motor's last angle, speed and gains that were defined
    weights: np.ndarray
    noise: np.ndarray  # on the network's outputs
    # The rest is worked out anew in each cycle.
    units: np.ndarray  # the network's
    angles: np.ndarray
    changes: np.ndarray  # of the states
    errors: np.ndarray  # how far each target is out of reach, in metres
    commands: np.ndarray  # rows of angle, kp, kd


class Program:
    """Equations compiled once, to be started with any values of their parameters.

    Attributes:
        slots: The register of each name.
        places: The register of each expression, by its place in the equations or among `parts`.
        varying: The registers whose values may change while a motion plays.
    """

    def __init__(
        self,
        equations: Equations,
        parameters: Sequence[str],
        parts: Mapping[str, str] | None = None,
    ) -> None:
        """Compile. `parts` are pieces of the equations by place, to name a mistake precisely."""
        self.equations, self.parameters = equations, tuple(parameters)
        if [drive.motor for drive in equations.drives] != [m.name for m in equations.motors]:
            raise FootworkError("there must be one drive for each motor, in the same order.")
        sensed = _visible(sensed_names(equations.motors), equations, parameters)
        changing = [
            *sensed,
            *(i.name for i in equations.inputs),
            *(s.name for s in equations.states),
        ]
        compiler = Compiler([*changing, *parameters])
        network_at = _add_signals(compiler, equations)
        self.slots, self.places = compiler.slots, {}
        properties = vars(equations.properties).items()
        for place, text in (*(parts or {}).items(), *equations.expressions(), *properties):
            with located(place):
                self.places[place] = compiler.add(text)
        self.tables = self._tabulate(compiler.code(), network_at, first_input=len(sensed))
        self._first_parameter = first = len(changing)
        self.varying = compiler.dependents([*range(first), *self.tables.wiring.outputs[0]])
        self._compiler = compiler
        self._registers = np.array(compiler.registers)
        self._bent = bent_pose(self.tables.joints)
        self._no_weights = bytes(WEIGHT.itemsize * weight_count(self.tables.wiring.sizes.tolist()))

    def start(self, values: Mapping[str, float], weights: bytes = b"") -> Memory:
        """Return the memory of a motion that has seen nothing. With no weights, all are zero."""
        if len(weights) not in (0, len(self._no_weights)):
            raise FootworkError("its weights do not fit its network. Use a whole motion.xml.")
        registers, first = self._registers.copy(), self._first_parameter
        registers[first : first + len(self.parameters)] = [values[p] for p in self.parameters]
        tables, motors = self.tables, len(self._bent)
        return Memory(
            registers=registers,
            origin=np.zeros(len(Origin)),
            solved=self._bent.copy(),
            offsets=np.zeros(motors),
            goals=np.zeros(motors, _GOAL),
            weights=np.frombuffer(weights or self._no_weights, WEIGHT),
            noise=np.zeros(tables.wiring.outputs.shape[1]),
            units=np.zeros(tables.wiring.sizes.sum(), WEIGHT),
            angles=np.zeros(motors),
            changes=np.zeros(len(tables.states)),
            errors=np.zeros(len(tables.targets)),
            commands=np.zeros((motors, 3)),
        )

    def depending_on(self, names: Iterable[str]) -> set[int]:
        """Return the registers whose values depend on some names."""
        return self._compiler.dependents(self.slots[name] for name in names)

    def unplayed(self, values: Mapping[str, float]) -> np.ndarray:
        """Return the registers with nothing sensed: right for all that are not `varying`."""
        registers, code = self.start(values).registers, self.tables.code
        execute(code, registers, 0, len(code.instructions))
        return registers

    def properties(self, values: Mapping[str, float]) -> dict[str, float]:
        """Return the value of each of the equations' properties."""
        registers = self.unplayed(values)
        return {k: float(registers[self.places[k]]) for k in vars(self.equations.properties)}

    def _tabulate(self, code: Code, network_at: int, first_input: int) -> Tables:
        equations = self.equations

        def registers(table: str, name: str, *fields: str) -> list[int]:
            return [self.places[f"{table}.{name}.{field}"] for field in fields]

        states = [
            (self.slots[state.name], *registers("states", state.name, "initial", "rate"))
            for state in equations.states
        ]
        drives = [
            (*registers("drives", motor.name, *_DRIVEN), motor.gear) for motor in equations.motors
        ]
        targets = [
            (
                *registers("targets", target.name, *AXES),
                *(len(target.chain), target.held, target.grounded, target.tip, target.origin),
                target.oriented * ORIENTATION_WEIGHT,
            )
            for target in equations.targets
        ]
        return Tables(
            code=code,
            network_at=network_at,
            wiring=self._wiring(),
            states=np.array(states, _STATE),
            drives=np.array(drives, _DRIVE),
            targets=np.array(targets, _TARGET),
            chains=_chain_table(equations),
            joints=joint_table(equations.motors),
            signs=np.array([motor.sign for motor in equations.motors]),
            ease_in=self.places["ease_in"],
            first_input=first_input,
        )

    def _wiring(self) -> Wiring:
        features, outputs = self.equations.features, self.equations.outputs
        names = [output.name for output in outputs]
        if sorted(names) != sorted(output.opposite for output in outputs):
            raise FootworkError("the network's outputs must be each other's opposites, in pairs.")
        inputs = [
            [self.places[f"features.{feature.name}.{side}"] for feature in features]
            for side in ("value", "mirrored")
        ]
        slots = [[self.slots[o.name] for o in outputs], [self.slots[o.opposite] for o in outputs]]
        layers = (layer.units for layer in self.equations.layers)
        return Wiring(
            sizes=np.array([len(features), *layers, len(outputs)] if outputs else [], int),
            mirrored=self.places["mirrored"],
            inputs=np.array(inputs, int),
            outputs=np.array(slots, int),
            signs=np.array([[1.0] * len(outputs), [output.sign for output in outputs]]),
        )


def hand_over(program: Program, memory: Memory, successor: Program, new: Memory) -> None:
    """Give a new memory all that another motion with the same states has sensed and kept."""
    sensed = program.tables.first_input
    new.registers[:sensed] = memory.registers[:sensed]
    new.registers[successor.tables.states["value"]] = memory.registers[
        program.tables.states["value"]
    ]
    new.origin[:], new.goals[:] = memory.origin, memory.goals


def _visible(sensed: list[str], equations: Equations, parameters: Sequence[str]) -> list[str]:
    """Let a motion's own names hide the sensed ones that version 1 left free for it to use."""
    rows: tuple[Any, ...] = (
        *equations.inputs,
        *equations.states,
        *equations.signals,
        *equations.constants,
    )
    own = {*parameters, *(row.name for row in rows)}
    free = {name for name in sensed if name.startswith("field_") or name.endswith("_sent")}
    return [f"hidden {name}" if name in own and name in free else name for name in sensed]


def _add_signals(compiler: Compiler, equations: Equations) -> int:
    """Define every signal and output, and return how many instructions precede the network."""
    for constant in equations.constants:
        with located(f"constants.{constant.name}"):
            compiler.define(constant.name, compiler.add(constant.value))
    signals, uses = {signal.name: signal.value for signal in equations.signals}, {}
    for name, text in signals.items():
        with located(f"signals.{name}"):
            uses[name] = names_in(text)
    feeds = {place: text for place, text in equations.expressions() if place.startswith("features")}
    feeds["network.mirrored"] = equations.properties.mirrored
    uses[_NETWORK] = frozenset().union(*map(names_in, feeds.values()))
    uses |= {output.name: frozenset([_NETWORK]) for output in equations.outputs}
    network_at = 0
    for name in dependency_order(uses):
        if name == _NETWORK:
            for place, text in feeds.items():
                with located(place):
                    compiler.add(text)
            network_at = len(compiler)
            for output in equations.outputs:
                compiler.define(output.name, compiler.allocate())
        elif name in signals:
            with located(f"signals.{name}"):
                register = compiler.add(signals[name])
            compiler.define(name, register)
    return network_at


def _chain_table(equations: Equations) -> np.ndarray:
    row_of = {motor.name: row for row, motor in enumerate(equations.motors)}
    table = np.zeros((len(equations.targets), len(row_of)), int)
    for row, target in zip(table, equations.targets, strict=True):
        if unknown := min(set(target.chain) - set(row_of), default=None):
            hint = suggest(unknown, row_of)
            raise FootworkError(f"target {target.name}: no motor '{unknown}'. {hint}")
        if not 0 <= target.held <= len(target.chain) == len(set(target.chain)):
            raise FootworkError(f"target {target.name}: 'held' or 'chain' does not fit the robot.")
        row[: len(target.chain)] = [row_of[name] for name in target.chain]
    return table
