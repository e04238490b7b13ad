"""Minimise a function of named parameters whose bounds may depend on each other."""

from footwork.expression import Expression, dependency_order
from footwork.search.catalogue import DEFAULT_OPTIMIZER, OPTIMIZERS, make_optimizer
from footwork.search.minimization import Result, minimize
from footwork.search.optimizer import Optimizer
from footwork.search.space import Space

__all__ = [
    "DEFAULT_OPTIMIZER",
    "OPTIMIZERS",
    "Expression",
    "Optimizer",
    "Result",
    "Space",
    "dependency_order",
    "make_optimizer",
    "minimize",
]
