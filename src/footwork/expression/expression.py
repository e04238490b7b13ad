"""An expression on its own, and the order in which several that use each other are worked out."""

import math
from collections.abc import Iterable, Mapping
from functools import cached_property
from graphlib import CycleError, TopologicalSorter
from numbers import Real
from typing import Any

import numpy as np

from footwork.errors import FootworkError, suggest
from footwork.expression.compiler import Compiler
from footwork.expression.evaluator import Code, execute
from footwork.expression.parser import names_in, parse, quote, refuse


class Expression:
    """A number, or a formula over named values.

    Attributes:
        text: The formula on one line.
        tree: As `parse` gives it.
        names: The variables that it uses, without `pi`.
    """

    def __init__(self, text: str | float) -> None:
        if isinstance(text, bool) or not isinstance(text, str | Real):
            raise FootworkError(f"expected a number or an expression, not {quote(str(text))}.")
        self.text = " ".join(str(text).split())
        if not isinstance(text, str) and self.text in ("nan", "inf", "-inf"):
            refuse(self.text, "a number must be finite")
        self.tree = parse(self.text)
        self.names = names_in(self.tree)

    def evaluate(self, values: Mapping[str, float]) -> float:
        """Return the value, or NaN if any step is undefined or overflows, as in `sqrt(-1)`."""
        names, code, constants, result = self._compiled
        if unknown := [name for name in names if name not in values]:
            refuse(self.text, f"unknown name '{unknown[0]}'", suggest(unknown[0], values))
        registers = np.array([*(values[name] for name in names), *constants], float)
        if len(code.instructions):
            execute(code, registers, 0, len(code.instructions))
        return float(registers[result]) if np.isfinite(registers).all() else math.nan

    @cached_property
    def _compiled(self) -> tuple[list[str], Code, list[float], int]:
        compiler = Compiler(names := sorted(self.names))
        result = compiler.add(self.tree)
        return names, compiler.code(), compiler.registers[len(names) :], result

    def __repr__(self) -> str:
        return f"Expression({self.text!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Expression) and self.text == other.text

    def __hash__(self) -> int:
        return hash(self.text)

    def __reduce__(self) -> tuple[Any, ...]:
        return Expression, (self.text,)  # a deep tree overflows pickle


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
