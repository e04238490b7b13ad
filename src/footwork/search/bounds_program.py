"""Bounds as a flat list of arithmetic steps, which compiled code runs for a whole population."""

import ast
import math
from collections.abc import Mapping
from enum import IntEnum
from functools import reduce
from typing import NamedTuple

import numpy as np

from footwork.compiled import compiled
from footwork.expression.parser import Expression

# Named after the classes of `ast` and the functions that expressions know.
Operation = IntEnum(
    "Operation",
    "ADD SUB MULT DIV POW MIN MAX ATAN2 USUB UADD ABS SQRT SIN COS TAN ASIN ACOS ATAN TANH EXP",
)
# The stage and step that a point got to, and minus its miss there. Greater is nearer to valid.
Progress = tuple[int, int, float]
_BISECTIONS = 50  # nearly all the bits of a float


class BoundsProgram(NamedTuple):
    """Steps over registers, of which the first hold the parameters.

    Attributes:
        steps: Rows of (operation, result register, operand register, operand register).
        stages: A row for each parameter, parents first: its register, the registers of its
            two bounds, and the first and one past the last of the steps that work them out.
        registers: Their contents at the start, which is to say the constants.
    """

    steps: np.ndarray
    stages: np.ndarray
    registers: np.ndarray


def compile_bounds(
    bounds: Mapping[str, tuple[Expression, Expression]],
    order: list[str],
    constants: Mapping[str, float],
) -> BoundsProgram:
    """Return the program for the bounds. `order` lists the parameters, parents first."""
    named = {**dict.fromkeys(bounds, 0.0), **constants, "pi": math.pi}
    register_of = {name: index for index, name in enumerate(named)}
    registers = list(named.values())
    steps: list[tuple[int, int, int, int]] = []

    def store(value: float) -> int:
        registers.append(value)
        return len(registers) - 1

    def apply(operation: str, a: int, b: int) -> int:
        steps.append((Operation[operation.upper()], result := store(0.0), a, b))
        return result

    def emit(node: ast.expr) -> int:
        match node:
            case ast.Constant(float() as value):
                return store(value)
            case ast.Name(name):
                return register_of[name]
            case ast.BinOp(left, sign, right):
                return apply(type(sign).__name__, emit(left), emit(right))
            case ast.UnaryOp(sign, operand):
                return apply(type(sign).__name__, a := emit(operand), a)
            case ast.Call(ast.Name(name), [operand]):
                return apply(name, a := emit(operand), a)
            case ast.Call(ast.Name(name), operands):
                return reduce(lambda a, b: apply(name, a, b), map(emit, operands))
        raise AssertionError("Expression lets nothing else through")

    stages = []
    for name in order:
        first = len(steps)
        low, high = (emit(bound.tree) for bound in bounds[name])
        stages.append((register_of[name], low, high, first, len(steps)))
    return BoundsProgram(
        np.array(steps, np.int64).reshape(-1, 4),
        np.array(stages, np.int64).reshape(-1, 5),
        np.array(registers, float),
    )


@compiled
def _operate(operation: int, a: float, b: float) -> float:
    if operation == Operation.ADD:
        return a + b
    if operation == Operation.SUB:
        return a - b
    if operation == Operation.MULT:
        return a * b
    if operation == Operation.DIV:
        return a / b
    if operation == Operation.POW:
        return a**b
    if operation == Operation.MIN:
        return min(a, b)
    if operation == Operation.MAX:
        return max(a, b)
    if operation == Operation.ATAN2:
        return math.atan2(a, b)
    if operation == Operation.USUB:
        return -a
    if operation == Operation.UADD:
        return a
    if operation == Operation.ABS:
        return abs(a)
    if operation == Operation.SQRT:
        return math.sqrt(a)
    if operation == Operation.SIN:
        return math.sin(a)
    if operation == Operation.COS:
        return math.cos(a)
    if operation == Operation.TAN:
        return math.tan(a)
    if operation == Operation.ASIN:
        return math.asin(a)
    if operation == Operation.ACOS:
        return math.acos(a)
    if operation == Operation.ATAN:
        return math.atan(a)
    if operation == Operation.TANH:
        return math.tanh(a)
    return math.exp(a)


@compiled
def _place(
    steps: np.ndarray, stages: np.ndarray, registers: np.ndarray, point: np.ndarray, unit: bool
) -> int:
    """Confine a point into the registers, parents first (the paper's section 4.2).

    With `unit`, the point holds shares of each interval and not values. Returns the first stage
    whose interval is empty or undefined, or -1.
    """
    for stage in range(len(stages)):
        for step in range(stages[stage, 3], stages[stage, 4]):
            result = _operate(steps[step, 0], registers[steps[step, 2]], registers[steps[step, 3]])
            if not math.isfinite(result):
                return stage
            registers[steps[step, 1]] = result
        parameter = stages[stage, 0]
        low, high = registers[stages[stage, 1]], registers[stages[stage, 2]]
        if low > high:
            return stage
        value = point[parameter]
        if unit:
            value = (1 - value) * low + value * high
        registers[parameter] = min(value, high) if value > low else low
    return -1


@compiled
def _mark_ancestors(steps: np.ndarray, stages: np.ndarray, marked: np.ndarray, empty: int) -> None:
    """Mark the registers that the bounds of the empty stage depend on, however indirectly."""
    for stage in range(empty, -1, -1):
        if stage == empty or marked[stages[stage, 0]]:
            marked[stages[stage, 1]] = marked[stages[stage, 2]] = True
            for step in range(stages[stage, 3], stages[stage, 4]):
                marked[steps[step, 2]] = marked[steps[step, 3]] = True


@compiled
def place_all(
    steps: np.ndarray,
    stages: np.ndarray,
    registers: np.ndarray,
    points: np.ndarray,
    unit: bool,
    anchor: np.ndarray,
) -> np.ndarray:
    """Return the points, shape (count, parameters), each inside its own bounds.

    Clamping cannot mend an empty interval, as the fault is with its parents. They are drawn
    towards the anchor, a valid point in the same terms as the others, until it just opens.
    """
    registers, size = registers.copy(), len(anchor)
    placed, trial = np.empty_like(points), np.empty(size)
    for row in range(len(points)):
        empty = _place(steps, stages, registers, points[row], unit)
        if empty >= 0:
            marked = np.zeros(len(registers), np.bool_)
            invalid, valid = points[row].copy(), points[row].copy()
            while empty >= 0:
                _mark_ancestors(steps, stages, marked, empty)
                for i in range(size):
                    if marked[i]:
                        valid[i] = anchor[i]
                empty = _place(steps, stages, registers, valid, unit)
            for _ in range(_BISECTIONS):
                for i in range(size):
                    trial[i] = (invalid[i] + valid[i]) / 2
                if _place(steps, stages, registers, trial, unit) < 0:
                    valid, trial = trial, valid
                else:
                    invalid, trial = trial, invalid
            _place(steps, stages, registers, valid, unit)
        for i in range(size):
            placed[row, i] = registers[i]
    return placed


@compiled
def find_empty(
    steps: np.ndarray, stages: np.ndarray, registers: np.ndarray, points: np.ndarray
) -> np.ndarray:
    """Return for each point whether clamping it meets an empty or undefined interval."""
    registers = registers.copy()
    return np.array([_place(steps, stages, registers, point, False) >= 0 for point in points])


def try_shares(program: BoundsProgram, shares: np.ndarray) -> tuple[np.ndarray | None, Progress]:
    """Return the values at the shares if they are valid, and else how near they came."""
    steps, stages, registers = program.steps, program.stages, program.registers.copy()
    registers[steps[:, 1]] = np.nan  # stays from the first undefined step on
    empty = _place(steps, stages, registers, shares, True)
    if empty < 0:
        return registers[: len(shares)], (len(stages), 0, 0.0)
    _, low, high, first, end = stages[empty]
    for step in range(first, end):
        if np.isnan(registers[steps[step, 1]]):  # sqrt, asin and the like want a smaller operand
            return None, (empty, step, -abs(registers[steps[step, 2]]))
    return None, (empty, end, registers[high] - registers[low])
