"""Numbers that are not known until the graph runs, each with the operation that gives it.

What is known is worked out at once, and an operation that is asked for twice gives the same value.
A truth is 1 or 0. Operations have the names that ONNX gives them, where it has them.
"""

import operator
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any
from weakref import WeakValueDictionary

import numpy as np


@dataclass(frozen=True, eq=False, repr=False)
class Value:
    """The result of an operation. With no operands it is a variable, which the graph is given.

    Attributes:
        op: For a variable, "Positive" promises that it is never zero.
        detail: The matrix of a "MatMul", the `Loop` of a "Loop", or the name of a "Part" of either.
    """

    op: str = "Variable"
    operands: tuple["Scalar", ...] = ()
    detail: Any = None

    def __bool__(self) -> bool:
        raise TypeError("an unknown value cannot decide anything while tracing")


type Scalar = Value | float

COMPARISONS: dict[str, Callable[..., bool]] = {
    "Less": operator.lt,
    "LessOrEqual": operator.le,
    "Equal": operator.eq,
}
_ARITHMETIC: dict[str, Callable[..., Any]] = {
    "Add": np.add,
    "Mul": np.multiply,
    "Div": np.divide,
    "Pow": np.float_power,
    "Mod": np.fmod,
    "Abs": np.abs,
    "Sqrt": np.sqrt,
    "Exp": np.exp,
    "Tanh": np.tanh,
    "Sin": np.sin,
    "Atan": np.arctan,
}
_NEUTRAL = {"Add": 0, "Mul": 1}  # a product with 0 must stay, as it passes on what is undefined
_made: WeakValueDictionary[Hashable, Value] = WeakValueDictionary()


def is_known(*scalars: object) -> bool:
    """Return whether none of them waits for the graph to run."""
    return Value not in map(type, scalars)


def apply(op: str, *operands: Scalar) -> Scalar:
    """Return the result of arithmetic, which is NaN where it is undefined."""
    if is_known(*operands):
        with np.errstate(all="ignore"):
            return _ARITHMETIC[op](*operands).item()
    if op in _NEUTRAL and _NEUTRAL[op] in operands:
        return operands[1 - operands.index(_NEUTRAL[op])]
    return _value(op, operands)


def compare(op: str, a: Scalar, b: Scalar, yes: Scalar = 1, no: Scalar = 0) -> Scalar:
    """Return `yes` where a comparison of a with b holds, and otherwise `no`."""
    if is_known(a, b):
        return yes if COMPARISONS[op](a, b) else no
    if op == "Equal" and isinstance(a, Value) and a.op == "Positive" and b == 0:
        return no
    if isinstance(yes, Value) and yes.op == op and yes.operands[:2] == (a, b):
        yes = yes.operands[2]
    return yes if yes == no else _value(op, (a, b, yes, no))


def select(truth: Scalar, yes: Scalar, no: Scalar) -> Scalar:
    """Return `yes` where something is true, and otherwise `no`."""
    if isinstance(truth, Value) and truth.op in COMPARISONS and is_known(*truth.operands[2:]):
        a, b, *outcomes = truth.operands
        return compare(truth.op, a, b, *(yes if outcome else no for outcome in outcomes))
    return compare("Less", 0, truth, yes, no)


def pick(index: Scalar, options: Sequence[Scalar]) -> Scalar:
    """Return the option at an index. An unknown one is kept within the options."""
    if not isinstance(index, Value):
        return options[int(index)]
    if len(set(options)) == 1:
        return options[0]
    return _value("Pick", (index, *options))


def parts(whole: Value, names: Iterable[Hashable]) -> list[Value]:
    """Return the results of an operation that has several."""
    return [Value("Part", (whole,), name) for name in names]


def in_order(
    results: Iterable[Scalar],
    needs: Callable[[Value], Iterable[Scalar]] = operator.attrgetter("operands"),
) -> Iterator[Value]:
    """Yield the unknown values that some results come from, each after all that it needs."""
    seen: set[Value] = set()
    path: list[tuple[Value | None, Iterator[Scalar]]] = [(None, iter(results))]
    while path:
        for needed in path[-1][1]:
            if isinstance(needed, Value) and needed not in seen:
                seen.add(needed)
                path.append((needed, iter(needs(needed))))
                break
        else:
            if (finished := path.pop()[0]) is not None:
                yield finished


def _value(op: str, operands: tuple[Scalar, ...]) -> Value:
    return _made.setdefault((op, operands), Value(op, operands))
