"""A motion's equations with every reading taken out, and with it the terms that it drove."""

import ast
from collections.abc import Set
from dataclasses import replace

from footwork.expression.parser import names_in, parse
from footwork.motion.equations import Equations
from footwork.motion.sensing import sensed_names

_ZERO_AT_ZERO = {"abs", "asin", "atan", "sin", "smooth", "sqrt", "tan", "tanh", "wrap"}


def blinded(equations: Equations) -> Equations:
    """Return the equations of a motion that starts at zero and never meets an error.

    A reading is zero, and so is a reading less its goal, as in `pitch - lean`. A state that
    filters a reading counts as one.
    """
    readings = set(sensed_names(equations.motors)) - {"time"}
    sensed = {name for name in readings if not name.endswith("_first")}
    sensed |= {state.name for state in equations.states if names_in(state.rate) & sensed}
    sources = {signal.name: [signal.value] for signal in equations.signals}
    sources |= {state.name: [state.initial, state.rate] for state in equations.states}
    # States feed on themselves, so all start out as zero, and those that are not drop out.
    zeros = set(sources)
    while True:
        folder = _Folder(readings | zeros, sensed)
        alive = {name for name in zeros if any(folder.fold(text) != "0" for text in sources[name])}
        if not alive:
            break
        zeros -= alive
    return replace(
        equations,
        states=tuple(state for state in equations.states if state.name not in zeros),
        signals=tuple(signal for signal in equations.signals if signal.name not in zeros),
    ).rewritten(folder.fold)


class _Folder(ast.NodeTransformer):
    """Puts zero for some names, and drops whatever comes to nothing."""

    def __init__(self, zeros: Set[str], sensed: Set[str]) -> None:
        self._zeros, self._errors = zeros, zeros & sensed

    def fold(self, text: str) -> str:
        tree = self.visit(parse(text))
        return "0" if _is_zero(tree) else ast.unparse(tree)

    def visit_Name(self, node: ast.Name) -> ast.expr:
        return ast.Constant(0) if node.id in self._zeros else node

    def visit_UnaryOp(self, node: ast.UnaryOp) -> ast.expr:
        self.generic_visit(node)
        return node.operand if _is_zero(node.operand) else node

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:
        match node:
            case ast.BinOp(ast.Name(name) | ast.UnaryOp(_, ast.Name(name)), ast.Sub()):
                if name in self._errors:
                    return ast.Constant(0)
        self.generic_visit(node)
        left, right = node.left, node.right
        match node.op, _is_zero(left), _is_zero(right):
            case (ast.Add() | ast.Sub(), _, True) | (ast.Mult() | ast.Div(), True, _):
                return left
            case (ast.Add(), True, _) | (ast.Mult(), _, True):
                return right
            case ast.Sub(), True, _:
                return ast.UnaryOp(ast.USub(), right)
        return node

    def visit_Call(self, node: ast.Call) -> ast.expr:
        node.args = first, *rest = [self.visit(argument) for argument in node.args]
        name = ast.unparse(node.func)
        if name == "clip":  # to a range around zero, as an error is
            low, high = map(ast.unparse, rest)
            return first if _is_zero(first) and low == f"-{high}" else node
        return first if _is_zero(first) and name in _ZERO_AT_ZERO else node


def _is_zero(node: ast.expr) -> bool:
    return isinstance(node, ast.Constant) and node.value == 0
