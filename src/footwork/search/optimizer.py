"""What every optimiser shares: its settings, and the checks around ask and tell."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from numbers import Integral

import numpy as np

from footwork.errors import FootworkError, suggest
from footwork.search.space import Space

_SPREAD_AROUND_A_GUESS = 0.15
_SPREAD_WITHOUT_A_GUESS = 0.3
_LEAST_POPULATION = 4
_LEAST_SHARE_OF_THE_WIDEST_RANGE = 0.05


class Optimizer(ABC):
    """Proposes valid points and learns from their costs; the caller owns the loop.

    The seed fixes its future, and so does a pickle taken at any moment.

    Args:
        space: Where to search.
        seed: A whole number, zero or more.
        start: A guess to search around. It is confined first.
        spread: The first standard deviation, as a share of each parameter's range: one number,
            or one for each name.
        population: The number of samples or particles. `ask` may return more, to score again.
        noisy: Whether a cost is partly luck, and so comparable only within one `ask`.
    """

    def __init__(
        self,
        space: Space,
        *,
        seed: int,
        start: Mapping[str, float] | None = None,
        spread: float | Mapping[str, float] | None = None,
        population: int | None = None,
        noisy: bool = False,
    ) -> None:
        if not space.free:
            raise FootworkError("every parameter is fixed. Give one of them a (low, high) range.")
        require_count("the seed", seed, 0)
        if population is not None:
            require_count("the population", population, _LEAST_POPULATION)
        self.space = space
        self._noisy = noisy
        self._random = np.random.default_rng(seed)
        self._has_guess = start is not None
        self._start = space.to_row(space.confine(start or {}))
        self._low, self._widths, self._is_boxed = _ranges(space, self._start, self._has_guess)
        usual = _SPREAD_AROUND_A_GUESS if self._has_guess else _SPREAD_WITHOUT_A_GUESS
        self._spread = _read_spread(space, usual if spread is None else spread, usual)
        self._asked: np.ndarray | None = None
        self._best, self._best_cost = self._start, np.inf
        self._begin(population)

    def ask(self) -> list[dict[str, float]]:
        """Return the next candidates. Asking again before `tell` returns the same ones."""
        if self._asked is None:
            self._asked = self._propose()
        return self.space.to_dicts(self._asked)

    def tell(self, costs: Sequence[float] | np.ndarray) -> None:
        """Take the candidates' costs, in order. Lower is better; NaN and ±inf rank last."""
        if self._asked is None:
            raise FootworkError("tell needs candidates: call ask first.")
        told = np.array(costs, float)
        if told.shape != (len(self._asked),):
            raise FootworkError(f"tell needs {len(self._asked)} costs, not {told.size}.")
        told[~np.isfinite(told)] = np.inf
        lowest = told.argmin()
        if told[lowest] < self._best_cost:
            self._best, self._best_cost = self._asked[lowest].copy(), told[lowest]
        self._learn(told)
        self._asked = None

    @property
    def recommendation(self) -> dict[str, float]:
        """The best point scored; under noise, where that is only the luckiest, the best belief."""
        return self.space.to_dicts((self._belief() if self._noisy else self._best)[None])[0]

    def _widen_spread(self) -> None:
        """Look further afield after a restart, though no further than with no guess at all."""
        self._spread = np.maximum(self._spread, (2 * self._spread).clip(0, _SPREAD_WITHOUT_A_GUESS))

    @abstractmethod
    def _begin(self, population: int | None) -> None:
        """Set up the first generation."""

    @abstractmethod
    def _propose(self) -> np.ndarray:
        """Return valid values, shape (candidates, len(space.names))."""

    @abstractmethod
    def _learn(self, costs: np.ndarray) -> None:
        """Take the costs of the last proposal; a failed one is +inf."""

    @abstractmethod
    def _belief(self) -> np.ndarray:
        """Return the valid point that seems best under noise, shape (len(space.names),)."""


def require_count(what: str, count: int, least: int) -> None:
    """Raise unless the count is a whole number of at least `least`."""
    if not isinstance(count, Integral) or count < least:
        raise FootworkError(f"{what} must be a whole number, {least} or more, not {count!r}.")


def _ranges(
    space: Space, start: np.ndarray, is_guess: bool
) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
    """Return each parameter's lower bound and range at the start, and whether they are constant.

    A dependent range counts as it is at the guess, unless it is all but closed there. With no
    guess it is the span of the parameter over a sample of the whole space.
    """
    low, high = np.array(list(space.limits(space.to_dicts(start[None])[0]).values())).T
    shares = np.random.default_rng(0).uniform(-0.5, 1.5, (100, len(space.free)))
    shares[0], shares[1] = 0, 1
    widest = np.ptp(space.from_unit_rows(shares), axis=0)
    least = widest * (_LEAST_SHARE_OF_THE_WIDEST_RANGE if is_guess else 1)
    is_boxed = ~space.is_dependent & (low < high)
    widths = np.where(is_boxed, high - low, np.maximum(high - low, least))
    return low, np.where(widths > 0, widths, 1), is_boxed


def _read_spread(space: Space, spread: float | Mapping[str, float], usual: float) -> np.ndarray:
    given = spread if isinstance(spread, Mapping) else dict.fromkeys(space.free, spread)
    for name, share in given.items():
        if name not in space.bounds:
            raise FootworkError(f"spread: unknown parameter '{name}'. {suggest(name, space.names)}")
        if name in space.free and not 0 < share <= 1:
            raise FootworkError(
                f"the spread of '{name}' is a share of its range, above 0 and at most 1, "
                f"not {share}."
            )
    return np.array([given.get(name, usual) for name in space.names], float) * space.is_free
