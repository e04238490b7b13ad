"""A motion's equations as the arrays that the compiled controller runs."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from footwork.errors import FootworkError, located, suggest
from footwork.expression.compiler import FUNCTIONS, Assembler, execute
from footwork.expression.parser import Expression, dependency_order
from footwork.motion.equations import AXES, Equations
from footwork.motion.sensing import MEMORY, reading_names
from footwork.robot.chain import bent_pose, joint_table
from footwork.robot.kinematics import ORIENTATION_WEIGHT, Joints


class Tables(NamedTuple):
    """What stays the same while a motion plays. Expressions appear as register numbers."""

    code: np.ndarray
    keys: np.ndarray
    states: np.ndarray  # rows of state, initial, rate
    drives: np.ndarray  # rows of angle, kp, kd, lead
    poses: np.ndarray  # a row of x, y, z, roll, pitch, yaw for each target
    chains: np.ndarray  # rows of length, held, grounded, then the motors
    places: np.ndarray  # rows of tip, origin, orientation weight
    joints: Joints
    signs: np.ndarray
    gears: np.ndarray
    ease_in: int
    first_input: int


class Memory(NamedTuple):
    """What changes while a motion plays."""

    registers: np.ndarray
    sensing: np.ndarray
    solved: np.ndarray  # the last answer of inverse kinematics, where the next one starts
    offsets: np.ndarray  # from the first targets to the first angles seen
    errors: np.ndarray  # how far each target is out of reach, in metres
    commands: np.ndarray  # rows of angle, speed, kp, kd


class Program:
    """Equations compiled once, to be started with any values of their parameters."""

    def __init__(
        self,
        equations: Equations,
        parameters: Sequence[str],
        parts: Mapping[str, str] | None = None,
    ) -> None:
        """Compile. `parts` are pieces of the equations by place, to name a mistake precisely."""
        self.equations, self.parameters = equations, tuple(parameters)
        motors, states, targets = equations.motors, equations.states, equations.targets
        readings = reading_names(motors)
        named = [*(row.name for row in equations.inputs), *(row.name for row in states)]
        assembler = Assembler([*readings, *named, *parameters])
        for constant in equations.constants:
            assembler.define(constant.name, assembler.add(constant.name, constant.value))
        signals = {signal.name: signal.value for signal in equations.signals}
        for name in dependency_order({name: _uses(name, signals[name]) for name in signals}):
            assembler.define(name, assembler.add(f"signals.{name}", signals[name]))
        for place, text in (parts or {}).items():
            assembler.add(place, text)
        held = {place: assembler.add(place, text) for place, text in equations.expressions()}

        def rows(table: str, names: Sequence[str], fields: Sequence[str]) -> np.ndarray:
            registers = [held[f"{table}.{name}.{field}"] for name in names for field in fields]
            return np.array(registers, np.int64).reshape(len(names), len(fields))

        if [drive.motor for drive in equations.drives] != [motor.name for motor in motors]:
            raise FootworkError("there must be one drive for each motor, in the same order.")
        self._outline = {k: assembler.add(k, text) for k, text in vars(equations.outline).items()}
        state_names = [state.name for state in states]
        state_slots = np.array([assembler.slots[name] for name in state_names], np.int64)
        places = [(*t.tip, *t.origin, t.oriented * ORIENTATION_WEIGHT) for t in targets]
        self.slots = assembler.slots
        self.tables = Tables(
            code=np.array(assembler.code, np.int64).reshape(-1, 4),
            keys=np.array(assembler.keys, np.int64),
            states=np.column_stack([state_slots, rows("states", state_names, ("initial", "rate"))]),
            drives=rows("drives", [motor.name for motor in motors], ("angle", "kp", "kd", "lead")),
            poses=rows("targets", [target.name for target in targets], AXES),
            chains=_chain_table(equations),
            places=np.array(places, float).reshape(-1, 7),
            joints=joint_table(motors),
            signs=np.array([motor.sign for motor in motors]),
            gears=np.array([motor.gear for motor in motors]),
            ease_in=self._outline["ease_in"],
            first_input=len(readings),
        )
        self._registers = np.array(assembler.registers)
        self._first_parameter = len(readings) + len(named)
        self._bent = bent_pose(self.tables.joints)

    def start(self, values: Mapping[str, float]) -> Memory:
        """Return the memory of a motion that has seen nothing yet."""
        registers, first, count = self._registers.copy(), self._first_parameter, len(self._bent)
        registers[first : first + len(self.parameters)] = [values[p] for p in self.parameters]
        return Memory(
            registers=registers,
            sensing=np.zeros(MEMORY),
            solved=self._bent.copy(),
            offsets=np.zeros(count),
            errors=np.zeros(len(self.equations.targets)),
            commands=np.zeros((count, 4)),
        )

    def outline(self, values: Mapping[str, float]) -> dict[str, float]:
        """Return the value of each field of the equations' outline."""
        registers = self.start(values).registers
        execute(self.tables.code, self.tables.keys, registers)
        return {name: float(registers[slot]) for name, slot in self._outline.items()}


def _uses(name: str, text: str) -> frozenset[str]:
    with located(f"signals.{name}"):
        return Expression(text, FUNCTIONS).names


def _chain_table(equations: Equations) -> np.ndarray:
    row_of = {motor.name: row for row, motor in enumerate(equations.motors)}
    table = np.zeros((len(equations.targets), 3 + len(row_of)), np.int64)
    for row, target in zip(table, equations.targets, strict=True):
        for name in set(target.chain) - set(row_of):
            raise FootworkError(f"target {target.name}: no motor '{name}'. {suggest(name, row_of)}")
        if not 0 <= target.held <= len(target.chain) == len(set(target.chain)):
            raise FootworkError(f"target {target.name}: 'held' or 'chain' does not fit the robot.")
        row[:3] = len(target.chain), target.held, target.grounded
        row[3 : 3 + len(target.chain)] = [row_of[name] for name in target.chain]
    return table
