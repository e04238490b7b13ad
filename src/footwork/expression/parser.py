"""Arithmetic that users type, parsed against an allow-list and never given to `eval`."""

import ast
import math
import operator
from collections.abc import Callable, Iterable, Mapping
from graphlib import CycleError, TopologicalSorter
from numbers import Real
from typing import Any, NoReturn

from footwork.errors import FootworkError, suggest

MOST_CHARACTERS = 200_000
MOST_NESTING = 200
_MOST_CHARACTERS_QUOTED = 60
_EXAMPLE = "Use numbers, names, + - * / ** and functions, as in 2*sqrt(x + 0.5)."

Arity = tuple[int, int | None]  # the least and the most arguments; None is any number

_OPERATORS: dict[type, Callable[..., float]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: operator.truediv,
    ast.Pow: math.pow,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
}
_FUNCTIONS: dict[str, tuple[Callable[..., float], Arity]] = {
    "abs": (abs, (1, 1)),
    "min": (min, (2, None)),
    "max": (max, (2, None)),
    "atan2": (math.atan2, (2, 2)),
    **{
        name: (getattr(math, name), (1, 1))
        for name in ("sqrt", "sin", "cos", "tan", "asin", "acos", "atan", "tanh", "exp")
    },
}


class Expression:
    """A number, or a formula over named values.

    Args:
        text: The formula, or a number.
        functions: Further function names to accept, each with its least and most arguments.
            The caller gives them meaning by walking `tree`; `evaluate` does not know them.

    Attributes:
        text: The formula on one line.
        tree: Only `BinOp` (+ - * / **), `UnaryOp` (+ -), `Name`, a float `Constant`, and `Call`
            of a plain name with positional arguments. `pi` is a `Name`.
        names: The variables that it uses, without `pi`.
    """

    def __init__(self, text: str | float, functions: Mapping[str, Arity] | None = None) -> None:
        if isinstance(text, bool) or not isinstance(text, str | Real):
            raise FootworkError(f"expected a number or an expression, not {_quote(str(text))}.")
        self.text = " ".join(str(text).split())
        self._extra_functions = dict(functions or {})
        if not isinstance(text, str) and self.text in ("nan", "inf", "-inf"):
            self._refuse("a number must be finite")
        self.tree = self._parse()
        self.names = frozenset(self._check(self.tree, depth=1)) - {"pi"}

    def evaluate(self, values: Mapping[str, float]) -> float:
        """Return the value, or NaN if any step is undefined or overflows, as in `sqrt(-1)`."""
        for name in sorted(self.names):
            if name not in values:
                self._refuse(f"unknown name '{name}'", suggest(name, values))
        try:
            return self._value(self.tree, values)
        except (ArithmeticError, ValueError):
            return math.nan

    def __repr__(self) -> str:
        return f"Expression({self.text!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Expression) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)

    def __reduce__(self) -> tuple[Any, ...]:
        return Expression, (self.text, self._extra_functions)  # a deep tree overflows pickle

    def _parse(self) -> ast.expr:
        if len(self.text) > MOST_CHARACTERS:
            self._refuse(f"it is longer than the limit of {MOST_CHARACTERS:,} characters")
        if "^" in self.text:
            self._refuse("'^' is not a power here", "Write ** instead, as in x**2.")
        if "#" in self.text:  # Python would drop the rest, and with it any later line
            self._refuse("an expression cannot hold a '#' comment")
        try:
            return ast.parse(self.text, mode="eval").body
        except (SyntaxError, ValueError) as error:
            self._refuse(f"cannot read it: {getattr(error, 'msg', error)}".rstrip("."), _EXAMPLE)
        except (RecursionError, MemoryError):
            self._refuse(f"it is nested deeper than the limit of {MOST_NESTING}")

    def _check(self, node: ast.expr, depth: int) -> set[str]:
        """Refuse all but plain arithmetic, and return the variables under the node."""
        if depth > MOST_NESTING:
            self._refuse(f"it is nested deeper than the limit of {MOST_NESTING}")
        match node:
            case ast.Name(name):
                return {name}
            case ast.Constant(int() | float() as number) if not isinstance(number, bool):
                if number > 1e308:
                    self._refuse("a number in it is too large")
                node.value = float(number)
                return set()
            case ast.BinOp(left, sign, right) if type(sign) in _OPERATORS:
                operands = [left, right]
            case ast.UnaryOp(sign, operand) if type(sign) in _OPERATORS:
                operands = [operand]
            case ast.Call(ast.Name(name), operands, []):
                self._check_call(name, len(operands))
            case ast.Tuple():
                self._refuse("it has a stray comma", "Write decimals with a point, as in 0.5.")
            case _:
                self._refuse(f"{_quote(self._source_of(node))} is not allowed", _EXAMPLE)
        names: set[str] = set()
        for operand in operands:
            names |= self._check(operand, depth + 1)
        return names

    def _check_call(self, name: str, count: int) -> None:
        arity = _FUNCTIONS[name][1] if name in _FUNCTIONS else self._extra_functions.get(name)
        if arity is None:
            known = [*_FUNCTIONS, *self._extra_functions]
            self._refuse(f"unknown function '{name}'", suggest(name, known))
        least, most = arity
        if count < least or (most is not None and count > most):
            rest = "" if most == least else " or more" if most is None else f" to {most}"
            noun = "argument" if least == most == 1 else "arguments"
            self._refuse(f"{name} takes {least}{rest} {noun}, not {count}")

    def _value(self, node: ast.expr, values: Mapping[str, float]) -> float:
        match node:
            case ast.Constant(float() as value):
                pass
            case ast.Name(name):
                value = math.pi if name == "pi" else float(values[name])
            case ast.BinOp(left, sign, right):
                value = _OPERATORS[type(sign)](*(self._value(x, values) for x in (left, right)))
            case ast.UnaryOp(sign, operand):
                value = _OPERATORS[type(sign)](self._value(operand, values))
            case ast.Call(ast.Name(name), operands) if name in _FUNCTIONS:
                value = _FUNCTIONS[name][0](*(self._value(x, values) for x in operands))
            case _:
                self._refuse("it calls a function that has no value here")
        if not math.isfinite(value):
            raise OverflowError
        return value

    def _source_of(self, node: ast.expr) -> str:
        return self.text.encode()[node.col_offset : node.end_col_offset].decode()

    def _refuse(self, problem: str, cure: str = "") -> NoReturn:
        raise FootworkError(f"in {_quote(self.text)}: {problem}. {cure}".rstrip()) from None


def dependency_order(uses: Mapping[str, Iterable[str]]) -> list[str]:
    """Return the keys, each after all the keys that it uses. Other names are ignored."""
    graph = {name: sorted(set(used) & uses.keys()) for name, used in uses.items()}
    try:
        return list(TopologicalSorter(graph).static_order())
    except CycleError as error:
        cycle = " -> ".join(reversed(error.args[1]))
        raise FootworkError(
            f"these names depend on each other in a cycle: {cycle}. "
            "Define one of them without the next."
        ) from None


def _quote(text: str) -> str:
    cut = len(text) > _MOST_CHARACTERS_QUOTED
    return repr(text[:_MOST_CHARACTERS_QUOTED] + "..." * cut)
