"""All that traced code can change, so that it may be tried, taken back and merged."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

from footwork.formats.onnx.values import Scalar, Value, in_order, select

Action = Callable[[], object]
Changes = dict[Hashable, Any]
_UNSET = object()


@dataclass(frozen=True, eq=False)
class Recurrence:
    """What repeated code carries from one turn to the next, by the variables that stand for it."""

    variables: dict[Hashable, Value]
    first: dict[Value, Scalar]
    following: dict[Value, Scalar]

    def needed_for(self, results: Iterable[Scalar]) -> list[Value]:
        """Return the variables that sway some results, in this turn or in any later one."""

        def needs(value: Value) -> Iterable[Scalar]:
            return [self.following[value]] if value in self.following else value.operands

        return [value for value in in_order(results, needs) if value in self.following]


class Store:
    """The contents of arrays' cells and of local names, each under a key."""

    def __init__(self) -> None:
        self._contents: Changes = {}
        self._undoing: list[Changes] = [{}]  # for each attempt under way, what it has overwritten

    def __getitem__(self, key: Hashable) -> Any:
        return self._contents[key]

    def __setitem__(self, key: Hashable, content: Any) -> None:
        self._undoing[-1].setdefault(key, self._contents.get(key, _UNSET))
        self._contents[key] = content

    def update(self, changes: Mapping[Hashable, Any]) -> None:
        for key, content in changes.items():
            self[key] = content

    def forget(self, keys: Iterable[Hashable]) -> None:
        """Drop keys that were first set in the present attempt."""
        for key in keys:
            self._contents.pop(key, None)
            self._undoing[-1].pop(key, None)

    def attempt(self, action: Action, given: Mapping[Hashable, Any] | None = None) -> Changes:
        """Return what an action would change after some contents are given, but change nothing."""
        self._undoing.append({})
        self.update(given or {})
        action()
        before = self._undoing.pop()
        changes = {key: self._contents.pop(key) for key in before}
        self._contents |= {key: old for key, old in before.items() if old is not _UNSET}
        return changes

    def branch(self, truth: Scalar, yes: Action, no: Action) -> None:
        """Do one thing or the other. If the truth is unknown, try both and merge their changes."""
        if not isinstance(truth, Value):
            (yes if truth else no)()
            return
        if_yes, if_no = self.attempt(yes), self.attempt(no)
        for key in if_yes | if_no:
            old = self._contents.get(key, _UNSET)
            self[key] = merge(truth, if_yes.get(key, old), if_no.get(key, old))

    def recurrence(self, turn: Action, variables: dict[Hashable, Value]) -> Recurrence:
        """Return what any turn of repeated code does, starting from the present contents.

        A turn is tried with a variable for each number that turns may change, until it changes no
        others. `variables` are those that are known of already. What a turn sets first is dropped.
        """
        while True:
            changes = self.attempt(turn, variables)
            if not (new := [k for k in changes if k in self._contents and k not in variables]):
                first = {variable: self[key] for key, variable in variables.items()}
                return Recurrence(variables, first, {v: changes[k] for k, v in variables.items()})
            variables = variables | {key: Value() for key in new}


def merge(truth: Value, yes: Any, no: Any) -> Any:
    """Return what stands for one thing or the other: None if nothing can, as for two arrays."""
    if yes is no or no is _UNSET:
        return yes
    if yes is _UNSET:
        return no
    if isinstance(yes, tuple) and isinstance(no, tuple):
        return tuple(merge(truth, *pair) for pair in zip(yes, no, strict=True))
    return select(truth, yes, no) if _is_scalar(yes) and _is_scalar(no) else None


def _is_scalar(content: object) -> bool:
    return isinstance(content, Value | float | int)
