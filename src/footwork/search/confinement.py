"""Confining a whole population to bounds that depend on each other, in compiled code."""

import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from footwork.compiled import compiled
from footwork.expression import Expression
from footwork.expression.compiler import Compiler
from footwork.expression.evaluator import FIRST, RESULT, Code, execute

# The stage and instruction that a point got to, and minus its miss there. Greater is nearer.
Progress = tuple[int, int, float]
_PARAMETER, _LOW, _HIGH, _BEGIN, _END = range(5)  # the columns of a stage
_BISECTIONS = 50  # nearly all the bits of a float


class Bounds(NamedTuple):
    """Compiled bounds. The first registers hold the parameters.

    Attributes:
        stages: A row for each parameter, parents first: its register, those of its two bounds,
            and the range of the instructions that work these out.
        parents: For each stage, whether its bounds use each parameter.
        registers: Their contents at the start, which is to say the constants.
    """

    code: Code
    stages: np.ndarray
    parents: np.ndarray
    registers: np.ndarray


def compile_bounds(
    bounds: Mapping[str, tuple[Expression, Expression]],
    order: list[str],
    constants: Mapping[str, float],
) -> Bounds:
    """Return the bounds compiled. `order` lists the parameters, parents first."""
    compiler, stages = Compiler(bounds), []
    for name, value in constants.items():
        compiler.define(name, compiler.allocate(value))
    parents = np.zeros((len(order), len(order)), bool)
    for row, name in zip(parents, order, strict=True):
        begin, (low, high) = len(compiler), bounds[name]
        registers = compiler.slots[name], compiler.add(low.tree), compiler.add(high.tree)
        stages.append((*registers, begin, len(compiler)))
        row[[compiler.slots[used] for used in low.names | high.names if used in bounds]] = True
    table = np.array(stages, np.int64).reshape(-1, 5)
    return Bounds(compiler.code(), table, parents, np.array(compiler.registers, float))


@compiled
def _place(bounds: Bounds, registers: np.ndarray, point: np.ndarray, unit: bool) -> int:
    """Confine a point into the registers, parents first (the paper's section 4.2).

    With `unit`, the point holds shares of each interval and not values. Returns the first stage
    whose interval is empty or undefined, or -1.
    """
    stages, instructions = bounds.stages, bounds.code.instructions
    for stage in range(len(stages)):
        begin, end = stages[stage, _BEGIN], stages[stage, _END]
        if begin < end:
            execute(bounds.code, registers, begin, end)
        for k in range(begin, end):
            if not math.isfinite(registers[instructions[k, RESULT]]):
                return stage
        parameter = stages[stage, _PARAMETER]
        low, high = registers[stages[stage, _LOW]], registers[stages[stage, _HIGH]]
        if low > high:
            return stage
        value = point[parameter]
        if unit:
            value = (1 - value) * low + value * high
        registers[parameter] = min(value, high) if value > low else low
    return -1


@compiled
def _mark_ancestors(bounds: Bounds, marked: np.ndarray, empty: int) -> None:
    """Mark the parameters that the bounds of the empty stage depend on, however indirectly."""
    for stage in range(empty, -1, -1):
        if stage == empty or marked[bounds.stages[stage, _PARAMETER]]:
            for parameter in range(len(marked)):
                marked[parameter] |= bounds.parents[stage, parameter]


@compiled
def place_all(bounds: Bounds, points: np.ndarray, unit: bool, anchor: np.ndarray) -> np.ndarray:
    """Return the points, shape (count, parameters), each inside its own bounds.

    Clamping cannot mend an empty interval, as the fault is with its parents. They are drawn
    towards the anchor, a valid point in the same terms as the others, until it just opens.
    """
    registers, size = bounds.registers.copy(), len(anchor)
    placed, trial = np.empty_like(points), np.empty(size)
    for row in range(len(points)):
        empty = _place(bounds, registers, points[row], unit)
        if empty >= 0:
            marked = np.zeros(size, np.bool_)
            invalid, valid = points[row].copy(), points[row].copy()
            while empty >= 0:
                _mark_ancestors(bounds, marked, empty)
                for i in range(size):
                    if marked[i]:
                        valid[i] = anchor[i]
                empty = _place(bounds, registers, valid, unit)
            for _ in range(_BISECTIONS):
                for i in range(size):
                    trial[i] = (invalid[i] + valid[i]) / 2
                if _place(bounds, registers, trial, unit) < 0:
                    valid, trial = trial, valid
                else:
                    invalid, trial = trial, invalid
            _place(bounds, registers, valid, unit)
        for i in range(size):
            placed[row, i] = registers[i]
    return placed


@compiled
def find_empty(bounds: Bounds, points: np.ndarray) -> np.ndarray:
    """Return for each point whether clamping it meets an empty or undefined interval."""
    registers = bounds.registers.copy()
    return np.array([_place(bounds, registers, point, False) >= 0 for point in points])


def try_shares(bounds: Bounds, shares: np.ndarray) -> tuple[np.ndarray | None, Progress]:
    """Return the values at the shares if they are valid, and else how near they came."""
    registers = bounds.registers.copy()
    empty = _place(bounds, registers, shares, True)
    if empty < 0:
        return registers[: len(shares)], (len(bounds.stages), 0, 0.0)
    _, low, high, begin, end = bounds.stages[empty]
    for k, instruction in enumerate(bounds.code.instructions[begin:end], begin):
        if not math.isfinite(registers[instruction[RESULT]]):
            # sqrt, asin and the like want a smaller operand
            return None, (empty, k, -abs(registers[instruction[FIRST]]))
    return None, (empty, end, registers[high] - registers[low])
