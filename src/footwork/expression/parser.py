"""Arithmetic that users type, parsed against an allow-list and never given to `eval`."""

import ast
from typing import NoReturn

from footwork.errors import FootworkError, suggest
from footwork.expression.functions import ARITIES, CURVES

MOST_CHARACTERS = 200_000
MOST_NESTING = 200
_MOST_CHARACTERS_QUOTED = 60
_EXAMPLE = "Use numbers, names, + - * / ** and functions, as in 2*sqrt(x + 0.5)."
_TOO_DEEP = f"it is nested deeper than the limit of {MOST_NESTING}"


def parse(text: str) -> ast.expr:
    """Return an expression's tree.

    It holds only `BinOp` (+ - * / **), `UnaryOp` (+ -), `Name`, a float `Constant`, and `Call`
    of a known function with positional arguments. `pi` is a `Name`.
    """
    text = " ".join(text.split())
    if len(text) > MOST_CHARACTERS:
        refuse(text, f"it is longer than the limit of {MOST_CHARACTERS:,} characters")
    if "^" in text:
        refuse(text, "'^' is not a power here", "Write ** instead, as in x**2.")
    if "#" in text:  # Python would drop the rest, and with it any later line
        refuse(text, "an expression cannot hold a '#' comment")
    try:
        tree = ast.parse(text, mode="eval").body
    except (SyntaxError, ValueError) as error:
        refuse(text, f"cannot read it: {getattr(error, 'msg', error)}".rstrip("."), _EXAMPLE)
    except (RecursionError, MemoryError):
        refuse(text, _TOO_DEEP)
    _check(text, tree, depth=1)
    return tree


def names_in(expression: str | ast.expr) -> frozenset[str]:
    """Return the variables that an expression uses, without `pi`."""
    waiting, names = [parse(expression) if isinstance(expression, str) else expression], set()
    while waiting:
        match waiting.pop():
            case ast.Name(name):
                names.add(name)
            case ast.BinOp(left, _, right):
                waiting += left, right
            case ast.UnaryOp(_, operand):
                waiting.append(operand)
            case ast.Call(_, arguments):
                waiting += arguments
    return frozenset(names - {"pi"})


def refuse(text: str, problem: str, cure: str = "") -> NoReturn:
    """Raise an error that quotes an expression."""
    raise FootworkError(f"in {quote(text)}: {problem}. {cure}".rstrip()) from None


def quote(text: str) -> str:
    """Return the start of some text, in quotes."""
    cut = len(text) > _MOST_CHARACTERS_QUOTED
    return repr(text[:_MOST_CHARACTERS_QUOTED] + "..." * cut)


def _check(text: str, node: ast.expr, depth: int) -> None:
    """Refuse all but plain arithmetic."""
    if depth > MOST_NESTING:
        refuse(text, _TOO_DEEP)
    operands: list[ast.expr] = []
    match node:
        case ast.Name():
            pass
        case ast.Constant(int() | float() as number) if not isinstance(number, bool):
            if number > 1e308:
                refuse(text, "a number in it is too large")
            node.value = float(number)
        case ast.BinOp(left, ast.Add() | ast.Sub() | ast.Mult() | ast.Div() | ast.Pow(), right):
            operands = [left, right]
        case ast.UnaryOp(ast.UAdd() | ast.USub(), operand):
            operands = [operand]
        case ast.Call(ast.Name(name), operands, []):
            _check_call(text, name, len(operands))
        case ast.Tuple():
            refuse(text, "it has a stray comma", "Write decimals with a point, as in 0.5.")
        case _:
            source = text.encode()[node.col_offset : node.end_col_offset].decode()
            refuse(text, f"{quote(source)} is not allowed", _EXAMPLE)
    for operand in operands:
        _check(text, operand, depth + 1)


def _check_call(text: str, name: str, count: int) -> None:
    if name not in ARITIES:
        refuse(text, f"unknown function '{name}'", suggest(name, ARITIES))
    least, most = ARITIES[name]
    if count < least or (most is not None and count > most):
        rest = "" if most == least else " or more"
        noun = "argument" if least == most == 1 else "arguments"
        refuse(text, f"{name} takes {least}{rest} {noun}, not {count}")
    if name in CURVES and count % 2 == 0:
        refuse(text, f"{name}() takes a clock, then pairs of a time and a value")
