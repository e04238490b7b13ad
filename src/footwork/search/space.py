"""A search space whose bounds may depend on other parameters."""

import ast
import math
from collections.abc import Mapping, Sequence
from itertools import repeat

import numpy as np
from numpy.typing import ArrayLike

from footwork.errors import FootworkError, suggest
from footwork.expression import Expression, dependency_order
from footwork.search.confinement import compile_bounds, find_empty, place_all, try_shares

Bound = float | str | Expression
_MOST_TRIES_FOR_A_VALID_POINT = 20_000


class Space:
    """Named parameters, each between two bounds that may depend on the others.

    Args:
        bounds: For each name `(low, high)`, or a single value that fixes or ties it. Each is a
            number or an expression over the other parameters and the constants.
        constants: Further names that bounds may use, such as a robot's lengths.

    Attributes:
        names: Every parameter, in the order given. Arrays of values follow this order.
        free: The searched parameters. Arrays of shares follow this order.
        is_free: For each name, whether it is searched.
        is_dependent: For each name, whether its bounds move with a searched parameter.
        centre: A valid point; the middle of every interval, if that is valid.
    """

    def __init__(
        self,
        bounds: Mapping[str, Bound | Sequence[Bound]],
        constants: Mapping[str, float] | None = None,
    ) -> None:
        self.constants = {name: float(value) for name, value in (constants or {}).items()}
        self.names = tuple(bounds)
        self._check_names()
        known = {*self.names, *self.constants}
        self.bounds = {name: _read_interval(name, given, known) for name, given in bounds.items()}
        self.free = tuple(name for name, (low, high) in self.bounds.items() if low != high)
        self.is_free = np.array([low != high for low, high in self.bounds.values()], bool)
        uses = {name: low.names | high.names for name, (low, high) in self.bounds.items()}
        self._order = dependency_order(uses)
        varying = set(self.free)
        for name in self._order:
            if uses[name] & varying:
                varying.add(name)
        self.is_dependent = np.array([bool(uses[name] & varying) for name in self.names], bool)
        self._compiled = compile_bounds(self.bounds, self._order, self.constants)
        self._centre_shares, self._centre = self._find_valid_point()
        self.centre = self.to_dicts(self._centre[None])[0]

    def confine(self, values: Mapping[str, float]) -> dict[str, float]:
        """Return the values clamped into their bounds, parents first.

        A missing value is taken from `centre`. Where an interval is empty or undefined, the
        parameters that it depends on move towards `centre` until it opens.
        """
        return self.to_dicts(self.confine_rows(self.to_row(values)[None]))[0]

    def limits(self, values: Mapping[str, float]) -> dict[str, tuple[float, float]]:
        """Return every parameter's bounds at the given values. An undefined bound is NaN."""
        known = {**self.constants, **values}
        return {
            name: (low.evaluate(known), high.evaluate(known))
            for name, (low, high) in self.bounds.items()
        }

    def contains(self, values: Mapping[str, float]) -> bool:
        """Return whether every parameter is given and lies within its own bounds."""
        return all(name in values for name in self.names) and all(
            low <= values[name] <= high for name, (low, high) in self.limits(values).items()
        )

    def from_unit(self, shares: ArrayLike) -> dict[str, float]:
        """Return the valid point that lies the given share along each free interval."""
        return self.to_dicts(self.from_unit_rows(np.array([shares], float)))[0]

    def to_unit(self, values: Mapping[str, float]) -> np.ndarray:
        """Return how far along each free interval the confined values lie, from 0 to 1."""
        point = self.confine(values)
        limits = self.limits(point)
        intervals = [(point[name], *limits[name]) for name in self.free]
        return np.array([(x - lo) / (hi - lo) if lo < hi else 0.5 for x, lo, hi in intervals])

    def confine_rows(self, rows: np.ndarray) -> np.ndarray:
        """Confine a population of finite values, shape (count, len(names))."""
        return place_all(self._compiled, rows, False, self._centre)

    def find_empty_rows(self, rows: np.ndarray) -> np.ndarray:
        """Return for each row of values whether one of its intervals is empty or undefined."""
        return find_empty(self._compiled, rows)

    def from_unit_rows(self, shares: np.ndarray) -> np.ndarray:
        """Turn shares, shape (count, len(free)), into values, shape (count, len(names))."""
        if shares.shape[1:] != (len(self.free),) or np.isnan(shares).any():
            raise FootworkError(f"expected {len(self.free)} shares, one for each free parameter.")
        padded = np.tile(self._centre_shares, (len(shares), 1))
        padded[:, self.is_free] = shares.clip(0, 1)
        return place_all(self._compiled, padded, True, self._centre_shares)

    def to_row(self, values: Mapping[str, float]) -> np.ndarray:
        """Return the values as an array, with `centre` filling in for missing ones."""
        for name, value in values.items():
            if name not in self.bounds:
                raise FootworkError(f"unknown parameter '{name}'. {suggest(name, self.names)}")
            if not math.isfinite(value):
                raise FootworkError(f"the value of '{name}' must be finite, not {value}.")
        return np.array([values.get(name, self.centre[name]) for name in self.names], float)

    def to_dicts(self, rows: np.ndarray) -> list[dict[str, float]]:
        """Return each row of values by name."""
        return list(map(dict, map(zip, repeat(self.names), rows.tolist())))

    def _check_names(self) -> None:
        for name in self.names:
            if name in self.constants or name == "pi":
                raise FootworkError(f"'{name}' is a constant. Give the parameter another name.")
        for name, value in self.constants.items():
            if not math.isfinite(value):
                raise FootworkError(f"the constant '{name}' must be finite, not {value}.")

    def _find_valid_point(self) -> tuple[np.ndarray, np.ndarray]:
        """Return the shares and values of a valid point, climbing from the middle if need be."""
        random = np.random.default_rng(0)
        best = shares = np.full(len(self.names), 0.5)
        if not self.names:
            return best, best
        furthest = (-1, 0, 0.0)
        for _ in range(_MOST_TRIES_FOR_A_VALID_POINT):
            values, progress = try_shares(self._compiled, shares)
            if values is not None:
                return shares, values
            if progress >= furthest:
                best, furthest = shares, progress
            low, high = self.bounds[self._order[furthest[0]]]
            if (low.names | high.names).isdisjoint(self.names):
                break  # no other parameter can open it
            moved = random.random(len(best)) < random.random()
            step = 10 ** random.uniform(-4, 0) * random.standard_normal(len(best))
            shares = (best + moved * step).clip(0, 1)
        raise FootworkError(
            f"found no valid value for '{self._order[furthest[0]]}': its bounds, {low.text} and "
            f"{high.text}, are undefined or in the wrong order. Give them as (low, high)."
        )


def _read_interval(
    name: str, given: Bound | Sequence[Bound], known: set[str]
) -> tuple[Expression, Expression]:
    if isinstance(given, str) or not isinstance(given, Sequence | np.ndarray):
        value = _read_bound(f"the value of '{name}'", given, known)
        return value, value
    if len(given) != 2:
        raise FootworkError(f"'{name}' needs (low, high) or one value, not a list of {len(given)}.")
    low = _read_bound(f"the lower bound of '{name}'", given[0], known)
    high = _read_bound(f"the upper bound of '{name}'", given[1], known)
    return (low, low) if ast.dump(low.tree) == ast.dump(high.tree) else (low, high)


def _read_bound(place: str, given: Bound, known: set[str]) -> Expression:
    try:
        bound = Expression(given.text if isinstance(given, Expression) else given)
    except FootworkError as error:
        raise FootworkError(f"{place}: {error}") from None
    if name := min(bound.names - known, default=None):
        raise FootworkError(f"{place} uses unknown name '{name}'. {suggest(name, known)}")
    return bound
