"""The parameter set of a design: those it declares, and those that its trajectories need."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from footwork.design import checks
from footwork.design.checks import Field, Quantity
from footwork.design.schema import MOST_PARAMETERS, Range
from footwork.errors import FootworkError, located, suggest
from footwork.expression import Expression, dependency_order
from footwork.search import Space

_FAR_OUTSIDE = 2.0  # ranges; a start that is further from its bounds is no matter of the robot


class Default(NamedTuple):
    """What a kind of field is, and its range unless the design says otherwise."""

    range: Range
    quantity: Quantity


def default(
    low: float | str,
    high: float | str,
    start: float | str | None = None,
    quantity: Quantity = checks.ANY,
) -> Default:
    """Return the default of a kind of field."""
    return Default(Range.model_validate({"min": low, "max": high, "start": start}), quantity)


SECONDS = default(0.05, 1, 0.3, checks.SECONDS)


class Parameters:
    """Collects a design's parameters, and gives their space and the first guess.

    Attributes:
        fields: Every field that has been used, to be checked.
    """

    def __init__(self, declared: Mapping[str, Range | str]) -> None:
        self.entries = dict(declared)
        self.fields: list[Field] = []
        self._places = {name: f"parameters.{name}" for name in declared}
        self._written = {name for name, entry in declared.items() if _is_whole(entry)}

    def use(self, name: str, given: Range | str | None, usual: Default, place: str) -> str:
        """Return the expression for a field: its own text, or a new parameter called `name`.

        An entry of that name in `[parameters]` fixes, ties or bounds the new parameter.
        """
        self.fields.append(Field(place, given if isinstance(given, str) else name, usual.quantity))
        if isinstance(given, str):
            return given
        declared, entry = self.entries.get(name), usual.range
        if not isinstance(declared, str):
            for layer in filter(None, (given, declared)):
                changes = layer.model_dump(exclude_none=True)
                bounded = "min" in changes or "max" in changes
                entry = entry.model_copy(update=({"start": None} if bounded else {}) | changes)
            self.entries[name] = entry
            self._places.setdefault(name, place)
            if declared is None and _is_whole(given):
                self._written.add(name)
        return name

    def space(self, constants: Mapping[str, float]) -> Space:
        """Return the space of every parameter."""
        if len(self.entries) > MOST_PARAMETERS:
            raise FootworkError(f"more than {MOST_PARAMETERS} parameters. Fix some of them.")
        bounds: dict[str, str | tuple[str, str]] = {}
        for name, entry in self.entries.items():
            if isinstance(entry, str):
                bounds[name] = entry
            elif entry.min is None or entry.max is None:
                raise FootworkError(f"parameters.{name}: give it both 'min' and 'max'.")
            else:
                bounds[name] = entry.min, entry.max
        return Space(bounds, constants)

    def guess(self, space: Space) -> dict[str, float]:
        """Return each `start` within its bounds; the middle of them where there is none."""
        return space.confine(self._start_values(space))

    def check_starts(self, space: Space, guess: Mapping[str, float]) -> None:
        """Raise for a start outside its bounds, unless the robot or a parameter moved those."""
        values, limits = self._start_values(space), space.limits(guess)
        for name in (name for name in space.free if guess[name] != values[name]):
            bounds, (low, high) = space.bounds[name], limits[name]
            if any(not bound.names.isdisjoint(space.names) for bound in bounds):
                continue
            is_plain = not any(part.names for part in (self._start(name, space), *bounds))
            is_far = abs(values[name] - guess[name]) > _FAR_OUTSIDE * (high - low)
            if is_far or (is_plain and name in self._written):
                raise FootworkError(
                    f"{self._places[name]}: its start, {values[name]:g}, is outside its bounds, "
                    f"{low:g} to {high:g}. Move one of them. Units are metres, seconds and radians."
                )

    def spreads(
        self, space: Space, guess: Mapping[str, float], share: float | None
    ) -> dict[str, float]:
        """Return the first steps that the design sets itself, as shares of their ranges."""
        limits, spreads = space.limits(guess), {}
        for name in space.free:
            entry, (low, high) = self.entries[name], limits[name]
            if isinstance(entry, Range) and entry.spread and high > low:
                spreads[name] = min(entry.spread / (high - low), 1.0)
            elif share is not None:
                spreads[name] = share
        return spreads

    def _start_values(self, space: Space) -> dict[str, float]:
        starts = {name: self._start(name, space) for name in self.entries}
        values = dict(space.constants)
        for name in dependency_order({name: start.names for name, start in starts.items()}):
            value = starts[name].evaluate(values)
            values[name] = value if math.isfinite(value) else space.centre[name]
        return {name: values[name] for name in space.names}

    def _start(self, name: str, space: Space) -> Expression:
        entry, (low, high) = self.entries[name], space.bounds[name]
        with located(f"{self._places[name]}.start"):
            text = entry if isinstance(entry, str) else entry.start
            start = Expression(text or f"(({low.text}) + ({high.text})) / 2")
            strangers = (
                n for n in start.names if n not in self.entries and n not in space.constants
            )
            if unknown := min(strangers, default=None):
                known = [*space.names, *space.constants]
                raise FootworkError(f"unknown name '{unknown}'. {suggest(unknown, known)}")
        return start


def _is_whole(entry: Range | str | None) -> bool:
    return isinstance(entry, Range) and None not in (entry.min, entry.max, entry.start)
