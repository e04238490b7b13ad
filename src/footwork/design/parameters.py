"""The parameter set of a design: those it declares, and those that its trajectories need."""

import math
from collections.abc import Mapping

from footwork.design.schema import MOST_PARAMETERS, Range
from footwork.errors import FootworkError, located, suggest
from footwork.search import Expression, Space, dependency_order


def default_range(low: float | str, high: float | str, start: float | str | None = None) -> Range:
    """Return the range that a generated parameter has unless the design says otherwise."""
    return Range.model_validate({"min": low, "max": high, "start": start})


class Parameters:
    """Collects a design's parameters, and gives their space and the first guess."""

    def __init__(self, declared: Mapping[str, Range | str]) -> None:
        self.entries = dict(declared)

    def use(self, name: str, given: Range | str | None, default: Range) -> str:
        """Return the expression for a field: its own text, or a new parameter called `name`.

        An entry of that name in `[parameters]` fixes, ties or bounds the new parameter.
        """
        if isinstance(given, str):
            return given
        declared = self.entries.get(name)
        if not isinstance(declared, str):
            for layer in filter(None, (given, declared)):
                changes = layer.model_dump(exclude_none=True)
                bounded = "min" in changes or "max" in changes
                default = default.model_copy(update=({"start": None} if bounded else {}) | changes)
            self.entries[name] = default
        return name

    def space(self, constants: Mapping[str, float]) -> Space:
        """Return the space of every parameter, with the robot's lengths as constants."""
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
        known, formulas = {*space.names, *space.constants}, {}
        for name, entry in self.entries.items():
            with located(f"parameters.{name}.start"):
                start = entry if isinstance(entry, str) else entry.start
                low, high = space.bounds[name]
                formulas[name] = Expression(start or f"(({low.text}) + ({high.text})) / 2")
                for unknown in sorted(formulas[name].names - known):
                    raise FootworkError(f"unknown name '{unknown}'. {suggest(unknown, known)}")
        values = dict(space.constants)
        for name in dependency_order({name: formula.names for name, formula in formulas.items()}):
            value = formulas[name].evaluate(values)
            values[name] = value if math.isfinite(value) else space.centre[name]
        return space.confine({name: values[name] for name in space.names})

    def spreads(self, space: Space, guess: Mapping[str, float], share: float) -> dict[str, float]:
        """Return the size of the first steps, as a share of each free parameter's range."""
        limits, spreads = space.limits(guess), {}
        for name in space.free:
            entry, (low, high) = self.entries[name], limits[name]
            own = entry.spread if isinstance(entry, Range) else None
            spreads[name] = min(own / (high - low), 1.0) if own and high > low else share
        return spreads
