"""From parsed expressions to the evaluator's instructions."""

import ast
import math
from collections.abc import Iterable, Iterator, Mapping

import numpy as np

from footwork.errors import FootworkError, suggest
from footwork.expression.evaluator import Code
from footwork.expression.functions import CURVES, DEFINITIONS, Op
from footwork.expression.parser import parse

_DEFINED = {name: (words.split(), parse(text)) for name, (words, text) in DEFINITIONS.items()}


class Compiler:
    """Collects the instructions of many expressions, computing what they share only once.

    Args:
        variables: The names of the first registers, which the caller fills.

    Attributes:
        slots: The register of each name.
        registers: The value that each register starts with.
    """

    def __init__(self, variables: Iterable[str]) -> None:
        self.slots: dict[str, int] = {}
        self.registers: list[float] = []
        self._instructions: list[tuple[int, int, int, int]] = []
        self._keys: list[int] = []
        self._known: dict[object, int] = {}
        for name in variables:
            self.define(name, self.allocate())

    def __len__(self) -> int:
        """Return the number of instructions so far."""
        return len(self._instructions)

    def allocate(self, value: float = 0.0) -> int:
        """Return a new register."""
        self.registers.append(value)
        return len(self.registers) - 1

    def define(self, name: str, register: int) -> None:
        """Give a register a name."""
        if name in self.slots or name == "pi":
            raise FootworkError(f"the name '{name}' has two meanings. Rename one of them.")
        self.slots[name] = register

    def add(self, expression: str | ast.expr) -> int:
        """Return the register that will hold an expression's value."""
        if expression not in self._known:
            tree = parse(expression) if isinstance(expression, str) else expression
            self._known[expression] = self._visit(tree, self.slots)
        return self._known[expression]

    def code(self) -> Code:
        """Return the instructions so far."""
        rows = np.array(self._instructions, np.int64).reshape(-1, 4)
        return Code(rows, np.array(self._keys, np.int64))

    def dependents(self, registers: Iterable[int]) -> set[int]:
        """Return some registers, and all whose values depend on them."""
        found = set(registers)
        for result, operands in self._uses():
            if not found.isdisjoint(operands):
                found.add(result)
        return found

    def _uses(self) -> Iterator[tuple[int, Iterable[int]]]:
        for op, result, first, second in self._instructions:
            yield result, self._keys[first:second] if op <= Op.SPLINE else (first, second)

    def _constant(self, value: float) -> int:
        if value not in self._known:
            self._known[value] = self.allocate(value)
        return self._known[value]

    def _emit(self, op: Op, first: int, second: int) -> int:
        if (op, first, second) not in self._known:
            result = self._known[op, first, second] = self.allocate()
            self._instructions.append((op, result, first, second))
        return self._known[op, first, second]

    def _visit(self, node: ast.expr, scope: Mapping[str, int]) -> int:
        match node:
            case ast.Constant(value=float() as value):
                return self._constant(value)
            case ast.Name(id="pi"):
                return self._constant(math.pi)
            case ast.Name(id=name):
                if name not in scope:
                    raise FootworkError(f"unknown name '{name}'. {suggest(name, scope)}")
                return scope[name]
            case ast.UnaryOp(op=sign, operand=operand):
                op = Op.SUB if isinstance(sign, ast.USub) else Op.ADD
                return self._emit(op, self._constant(0.0), self._visit(operand, scope))
            case ast.BinOp(left=left, op=ast.Pow(), right=ast.Constant(value=2.0)):
                return self._emit(Op.MULT, base := self._visit(left, scope), base)
            case ast.BinOp(left=left, op=operator, right=right):
                op = Op[type(operator).__name__.upper()]
                return self._emit(op, self._visit(left, scope), self._visit(right, scope))
            case ast.Call(func=ast.Name(id=name), args=arguments):
                return self._call(name, [self._visit(argument, scope) for argument in arguments])
        raise AssertionError(f"the parser let {ast.dump(node)} through")

    def _call(self, name: str, arguments: list[int]) -> int:
        if name in _DEFINED:
            words, tree = _DEFINED[name]
            return self._visit(tree, dict(zip(words, arguments, strict=True)))
        op = Op[name.upper()]
        if name in CURVES:
            self._keys += arguments
            return self._emit(op, len(self._keys) - len(arguments), len(self._keys))
        result = arguments[0]
        for argument in arguments[1:] or arguments:
            result = self._emit(op, result, argument)
        return result
