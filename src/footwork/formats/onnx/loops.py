"""Loops whose number of turns is not known until the graph runs."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass

from footwork.formats.onnx.arithmetic import add, multiply
from footwork.formats.onnx.store import Action, Changes, Recurrence, Store
from footwork.formats.onnx.values import Scalar, Value, in_order, parts, pick


@dataclass(frozen=True, eq=False)
class Loop:
    """A loop that stays one in the graph. Once `has_left` is true, a turn changes nothing.

    Attributes:
        outside: The values that a turn uses and no turn changes.
    """

    most_turns: int
    recurrence: Recurrence
    has_left: Value
    outside: list[Value]


def repeat(store: Store, most_turns: int, turn: Action, has_left: Hashable) -> None:
    """Trace one turn of a loop, which ends early when it sets the key `has_left`."""
    recurrence = store.recurrence(turn, {has_left: Value()})
    inside, operands = set(recurrence.following), dict.fromkeys(recurrence.following.values())
    for value in in_order(recurrence.following.values()):
        if not inside.isdisjoint(value.operands):
            inside.add(value)
            operands |= dict.fromkeys(value.operands)
    outside = [value for value in operands if isinstance(value, Value) and value not in inside]
    loop = Loop(most_turns, recurrence, recurrence.variables[has_left], outside)
    whole = Value("Loop", (*recurrence.first.values(), *outside), loop)
    results = parts(whole, recurrence.variables.values())
    store.update(dict(zip(recurrence.variables, results, strict=True)))


def unroll_while(store: Store, goes_on: Callable[[], Scalar], turn: Action) -> None:
    """Trace a `while` loop as far as it could ever go, and pick the state in which it stops."""
    states: list[Changes] = [{}]
    has_lasted: Scalar = 1
    turns: Scalar = 0

    def go_on() -> None:
        nonlocal has_lasted, turns
        while (truth := goes_on()) != 0:
            has_lasted = multiply(has_lasted, truth)
            turns = add(turns, has_lasted)
            store.update(changes := store.attempt(turn))
            states.append(states[-1] | changes)

    for key in store.attempt(go_on):
        store[key] = pick(turns, [state.get(key, store[key]) for state in states])
