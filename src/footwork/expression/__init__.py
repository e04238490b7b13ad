"""The language of bounds, motions and rewards: one parser, one compiler and one evaluator."""

from footwork.expression.expression import Expression, dependency_order
from footwork.expression.parser import names_in

__all__ = ["Expression", "dependency_order", "names_in"]
