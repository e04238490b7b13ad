"""Python's operators and functions on unknown values, from the few operations of `values`.

Those are the ones that older ONNX Runtimes have in double precision, and the arc tangent.
"""

import ast
import math
from collections.abc import Callable
from functools import partial, wraps
from typing import Any

import numpy as np

from footwork.formats.onnx.values import Scalar, Value, apply, compare, is_known, select

add, multiply = partial(apply, "Add"), partial(apply, "Mul")
negate, absolute, less = partial(multiply, -1), partial(apply, "Abs"), partial(compare, "Less")


def subtract(a: Scalar, b: Scalar) -> Scalar:
    return add(a, negate(b))


def divide(a: Scalar, b: Scalar) -> Scalar:
    """Return a / b: as a product if that is exact, since products need no stage of their own."""
    is_power_of_two = not isinstance(b, Value) and abs(math.frexp(b)[0]) == 0.5
    return multiply(a, apply("Div", 1, b)) if is_power_of_two else apply("Div", a, b)


def smaller(a: Scalar, b: Scalar) -> Scalar:
    """Return `min(a, b)`, which is a if either is undefined."""
    return less(b, a, b, a)


def larger(a: Scalar, b: Scalar) -> Scalar:
    """Return `max(a, b)`, which is a if either is undefined."""
    return less(a, b, b, a)


def _known_by(exact: np.ufunc) -> Callable[[Callable[..., Scalar]], Callable[..., Scalar]]:
    """Use a formula for unknown values only, so that constants are the controller's own."""

    def decorate(formula: Callable[..., Scalar]) -> Callable[..., Scalar]:
        @wraps(formula)
        def function(*operands: Any) -> Scalar:
            with np.errstate(all="ignore"):
                return exact(*operands).item() if is_known(*operands) else formula(*operands)

        return function

    return decorate


@_known_by(np.mod)
def _modulo(a: Scalar, b: Scalar) -> Scalar:
    rest = apply("Mod", a, b)  # with the sign of a, where Python's has that of b
    return less(multiply(rest, b), 0, add(rest, b), rest)


@_known_by(np.cos)
def _cos(x: Scalar) -> Scalar:
    return apply("Sin", add(x, math.pi / 2))


@_known_by(np.tan)
def _tan(x: Scalar) -> Scalar:
    return divide(apply("Sin", x), _cos(x))


@_known_by(np.arcsin)
def _asin(x: Scalar) -> Scalar:
    return apply("Atan", divide(x, apply("Sqrt", subtract(1, multiply(x, x)))))


@_known_by(np.arccos)
def _acos(x: Scalar) -> Scalar:
    return multiply(2, apply("Atan", apply("Sqrt", divide(subtract(1, x), add(1, x)))))


@_known_by(np.arctan2)
def _atan2(y: Scalar, x: Scalar) -> Scalar:
    ahead = apply("Atan", divide(y, absolute(x)))
    angle = less(x, 0, subtract(less(y, 0, -math.pi, math.pi), ahead), ahead)
    return compare("Equal", add(absolute(x), absolute(y)), 0, 0.0, angle)


OPERATORS: dict[type[ast.AST], Callable[..., Scalar]] = {
    ast.Add: add,
    ast.Sub: subtract,
    ast.Mult: multiply,
    ast.Div: divide,
    ast.Mod: _modulo,
    ast.Pow: partial(apply, "Pow"),
    ast.USub: negate,
    ast.Not: lambda a: select(a, 0, 1),
    ast.Lt: less,
    ast.Gt: lambda a, b: less(b, a),
    ast.LtE: partial(compare, "LessOrEqual"),
    ast.GtE: lambda a, b: compare("LessOrEqual", b, a),
    ast.Eq: partial(compare, "Equal"),
    ast.NotEq: lambda a, b: compare("Equal", a, b, 0, 1),
}

FUNCTIONS: dict[object, Callable[..., Scalar]] = {
    abs: absolute,
    min: smaller,
    max: larger,
    math.sqrt: partial(apply, "Sqrt"),
    math.exp: partial(apply, "Exp"),
    math.tanh: partial(apply, "Tanh"),
    math.sin: partial(apply, "Sin"),
    math.cos: _cos,
    math.tan: _tan,
    math.asin: _asin,
    math.acos: _acos,
    math.atan: partial(apply, "Atan"),
    math.atan2: _atan2,
    math.isfinite: lambda x: less(absolute(x), math.inf),
    np.float32: float,
}
