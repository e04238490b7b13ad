"""The ask and tell loop, for callers who want only the answer."""

import logging
import math
import time
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any, Literal, Protocol

from footwork.errors import FootworkError
from footwork.search.catalogue import DEFAULT_OPTIMIZER, make_optimizer
from footwork.search.optimizer import require_count
from footwork.search.space import Space

Cost = Callable[[dict[str, float]], float]
Stop = Literal["evaluations", "seconds", "target", "executor"]

_EVALUATIONS_PER_PARAMETER = 1000
_FAILURES_BEFORE_GIVING_UP = 200
_log = logging.getLogger(__name__)


class Executor(Protocol):
    """Anything whose `map` returns results in order, as a thread or process pool's does."""

    def map(self, function: Callable[[Any], Any], items: Iterable[Any], /) -> Iterable[Any]: ...


@dataclass(frozen=True)
class Result:
    """What `minimize` found.

    Attributes:
        parameters: The best point scored; under noise, the optimiser's recommendation.
        value: Its cost; under noise, from one fresh evaluation.
        evaluations: The number of calls of the cost function, failed ones included.
        failures: How many of them raised or were not a finite number.
        first_error: What went wrong with the first of those.
        stopped_by: The limit that ended the search, or `executor` if that broke down.
    """

    parameters: dict[str, float]
    value: float
    evaluations: int
    failures: int
    first_error: str | None
    stopped_by: Stop


def minimize(
    cost: Cost,
    space: Space,
    *,
    optimizer: str = DEFAULT_OPTIMIZER,
    evaluations: int | None = None,
    seconds: float | None = None,
    target: float | None = None,
    seed: int = 0,
    executor: Executor | None = None,
    start: Mapping[str, float] | None = None,
    spread: float | Mapping[str, float] | None = None,
    population: int | None = None,
    noisy: bool = False,
) -> Result:
    """Search the space for the lowest cost, until the first limit is reached.

    A cost that raises or is not finite is counted and never becomes the best. If the first 200
    all fail, or all that the limits allow, a `FootworkError` shows the first error. If the
    executor breaks down, as when a worker dies, the search ends with the best point scored.

    Args:
        evaluations: The most calls of `cost`. Without this or `seconds`, 1,000 for each free
            parameter.
        seconds: Begin no generation after this much time.
        target: Stop after the generation in which the result's value is this or lower.
        executor: Scores each generation, in parallel if it can. It does not change the result.

    `Optimizer` explains the other settings.
    """
    search = make_optimizer(
        optimizer, space, seed=seed, start=start, spread=spread, population=population, noisy=noisy
    )
    if evaluations is not None:
        require_count("evaluations", evaluations, 2 if noisy else 1)
    elif seconds is None:
        evaluations = _EVALUATIONS_PER_PARAMETER * len(space.free)
    if seconds is not None and not seconds > 0:
        raise FootworkError(f"seconds must be above 0, not {seconds}.")
    deadline = time.monotonic() + (seconds or math.inf)
    scorer = _Scorer(cost, executor)
    stopped_by: Stop | None = None
    while stopped_by is None:
        candidates = search.ask()
        room = len(candidates) if evaluations is None else evaluations - scorer.evaluations - noisy
        costs = scorer.score(candidates[:room])
        if len(costs) == len(candidates):
            search.tell(costs)
        if evaluations is not None and room <= len(candidates) + noisy:
            stopped_by = "evaluations"
        elif time.monotonic() >= deadline:
            stopped_by = "seconds"
        if noisy and (stopped_by or (target is not None and scorer.best_value <= target)):
            scorer.replace_best(search.recommendation)
        if scorer.is_broken:
            stopped_by = "executor"
        elif target is not None and scorer.best_value <= target:
            stopped_by = "target"
        if stopped_by or scorer.evaluations >= _FAILURES_BEFORE_GIVING_UP:
            scorer.require_a_success()
    return scorer.result(stopped_by)


class _Scorer:
    """Calls the cost function, and keeps the best point and the count of failures."""

    def __init__(self, cost: Cost, executor: Executor | None) -> None:
        self._attempt = partial(_attempt, cost)
        self._map: Callable[..., Iterable[float | str]] = executor.map if executor else map
        self._best: dict[str, float] = {}
        self._failures = 0
        self._first_error: str | None = None
        self.best_value = math.inf
        self.evaluations = 0
        self.is_broken = False

    def score(self, candidates: list[dict[str, float]]) -> list[float]:
        """Return the costs, with infinity for a failure."""
        costs = []
        for outcome in self._outcomes(candidates):
            if isinstance(outcome, str):
                self._failures += 1
                self._first_error = self._first_error or outcome
                outcome = math.inf
            costs.append(outcome)
        self.evaluations += len(costs)
        if (lowest := min(costs)) < self.best_value:
            self._best, self.best_value = candidates[costs.index(lowest)], lowest
        return costs

    def _outcomes(self, candidates: list[dict[str, float]]) -> Iterator[float | str]:
        """Yield what each candidate scored, until the executor fails on one."""
        try:  # the cost function gets copies, so that it may change them
            yield from self._map(self._attempt, [each.copy() for each in candidates])
        except Exception as error:  # each kind of executor has its own
            self.is_broken = True
            problem = f"the executor broke down: {type(error).__name__}: {error}"
            _log.warning("the search ends early, as %s", problem)
            yield problem

    def replace_best(self, candidate: dict[str, float]) -> None:
        """Take a fresh score of the candidate in place of the luckiest one, unless it fails."""
        [value] = [math.inf] if self.is_broken else self.score([candidate])
        if value < math.inf:
            self._best, self.best_value = candidate, value

    def require_a_success(self) -> None:
        if self._failures == self.evaluations:
            raise FootworkError(
                f"all {self.evaluations} scores failed. The first: {self._first_error}"
            )

    def result(self, stopped_by: Stop) -> Result:
        return Result(
            self._best,
            self.best_value,
            self.evaluations,
            self._failures,
            self._first_error,
            stopped_by,
        )


def _attempt(cost: Cost, candidate: dict[str, float]) -> float | str:
    """Return a finite cost, or else what went wrong, as text that any executor can send back."""
    try:
        value = float(cost(candidate))
    except (Exception, SystemExit) as error:
        place = traceback.extract_tb(error.__traceback__)[-1]
        where = "" if place.filename == __file__ else f" ({place.filename}, line {place.lineno})"
        return f"{type(error).__name__}: {error}{where}, for {candidate}"
    return value if math.isfinite(value) else f"the cost was {value}, for {candidate}"
