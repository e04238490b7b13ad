"""Expressions as register instructions, and the compiled loop that runs them.

A design's equations change with every design, but this loop does not. So it is compiled once,
and a new design or candidate starts at once, at a few nanoseconds an operation.
"""

import ast
import math
from collections.abc import Iterable
from enum import IntEnum

import numpy as np

from footwork.compiled import compiled
from footwork.errors import FootworkError, located, suggest
from footwork.expression import waves
from footwork.expression.parser import Expression

# The functions that a motion has beyond those of a bound, with their least and most arguments.
FUNCTIONS: dict[str, tuple[int, int | None]] = {
    **dict.fromkeys(["smooth", "wrap"], (1, 1)),
    **dict.fromkeys(["stance", "swing", "sweep", "lift"], (2, 2)),
    **dict.fromkeys(["steps", "line", "spline"], (3, None)),
    "clip": (3, 3),
}


class Op(IntEnum):
    """An operation. Those that users call have their function's name."""

    STEPS, LINE, SPLINE = waves.STEPS, waves.LINE, waves.SPLINE
    ADD, SUB, MULT, DIV, POW, MIN, MAX, ABS, SQRT, EXP, TANH = range(3, 14)
    SIN, COS, TAN, ASIN, ACOS, ATAN, ATAN2 = range(14, 21)
    SMOOTH, WRAP, STANCE, SWING, SWEEP, LIFT = range(21, 27)


class Assembler:
    """Turns expressions into instructions, computing what they share only once.

    Attributes:
        slots: The register of each name.
        registers: The value that each register starts with.
        code: Rows of operation, result and two operands. A curve's operands are the two ends
            of its arguments in `keys`.
    """

    def __init__(self, variables: Iterable[str]) -> None:
        self.slots: dict[str, int] = {}
        self.registers: list[float] = []
        self.code: list[tuple[int, int, int, int]] = []
        self.keys: list[int] = []
        self._known: dict[object, int] = {}
        for name in variables:
            self.define(name, self._allocate(0.0))

    def define(self, name: str, register: int) -> None:
        """Give a register a name."""
        if name in self.slots or name == "pi":
            raise FootworkError(f"the name '{name}' has two meanings. Rename one of them.")
        self.slots[name] = register

    def add(self, place: str, text: str) -> int:
        """Return the register that will hold an expression's value."""
        if text not in self._known:
            with located(place):
                self._known[text] = self._visit(Expression(text, FUNCTIONS).tree)
        return self._known[text]

    def _allocate(self, value: float) -> int:
        self.registers.append(value)
        return len(self.registers) - 1

    def _constant(self, value: float) -> int:
        if value not in self._known:
            self._known[value] = self._allocate(value)
        return self._known[value]

    def _emit(self, op: Op, first: int, second: int) -> int:
        if (op, first, second) not in self._known:
            result = self._known[op, first, second] = self._allocate(0.0)
            self.code.append((op, result, first, second))
        return self._known[op, first, second]

    def _visit(self, node: ast.expr) -> int:
        match node:
            case ast.Constant(value=int() | float() as value):
                return self._constant(float(value))
            case ast.Name(id="pi"):
                return self._constant(math.pi)
            case ast.Name(id=name):
                if name not in self.slots:
                    raise FootworkError(f"unknown name '{name}'. {suggest(name, self.slots)}")
                return self.slots[name]
            case ast.UnaryOp(op=sign, operand=operand):
                op = Op.SUB if isinstance(sign, ast.USub) else Op.ADD
                return self._emit(op, self._constant(0.0), self._visit(operand))
            case ast.BinOp(left=left, op=operator, right=right):
                op = Op[type(operator).__name__.upper()]
                return self._emit(op, self._visit(left), self._visit(right))
            case ast.Call(func=ast.Name(id=name), args=arguments):
                return self._call(name, [self._visit(argument) for argument in arguments])
        raise AssertionError(f"Expression let {ast.dump(node)} through")

    def _call(self, name: str, arguments: list[int]) -> int:
        if name == "clip":
            return self._emit(Op.MIN, self._emit(Op.MAX, *arguments[:2]), arguments[2])
        op = Op[name.upper()]
        if op <= Op.SPLINE:
            if len(arguments) % 2 == 0:
                raise FootworkError(f"{name}() takes a clock, then pairs of a time and a value.")
            self.keys += arguments
            return self._emit(op, len(self.keys) - len(arguments), len(self.keys))
        result = arguments[0]
        for argument in arguments[1:] or arguments:
            result = self._emit(op, result, argument)
        return result


@compiled
def execute(code: np.ndarray, keys: np.ndarray, registers: np.ndarray) -> None:
    """Run every instruction once."""
    for k in range(len(code)):
        op, result, first, second = code[k, 0], code[k, 1], code[k, 2], code[k, 3]
        if op <= waves.SPLINE:
            now = registers[keys[first]]
            registers[result] = waves.curve(op, now, registers, keys[first + 1 : second])
        else:
            registers[result] = _apply(op, registers[first], registers[second])


@compiled
def _apply(op: int, a: float, b: float) -> float:
    # fmt: off
    if op == Op.MULT: return a * b
    if op == Op.ADD: return a + b
    if op == Op.SUB: return a - b
    if op == Op.DIV: return a / b
    if op == Op.POW: return a**b
    if op == Op.MIN: return min(a, b)
    if op == Op.MAX: return max(a, b)
    if op == Op.ABS: return abs(a)
    if op == Op.SQRT: return math.sqrt(a)
    if op == Op.EXP: return math.exp(a)
    if op == Op.TANH: return math.tanh(a)
    if op == Op.SIN: return math.sin(a)
    if op == Op.COS: return math.cos(a)
    if op == Op.TAN: return math.tan(a)
    if op == Op.ASIN: return math.asin(a)
    if op == Op.ACOS: return math.acos(a)
    if op == Op.ATAN: return math.atan(a)
    if op == Op.ATAN2: return math.atan2(a, b)
    if op == Op.SMOOTH: return waves.smooth(a)
    if op == Op.WRAP: return (a + math.pi) % math.tau - math.pi
    if op == Op.STANCE: return waves.stance(a, b)
    if op == Op.SWING: return waves.swing(a, b)
    if op == Op.SWEEP: return waves.sweep(a, b)
    return waves.lift(a, b)
    # fmt: on
