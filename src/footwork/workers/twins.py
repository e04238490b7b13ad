"""Scoring many candidates on many trials, in twins on this machine's cores."""

import os
import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple, Protocol, Self

from footwork.errors import FootworkError
from footwork.protocol.perception import CYCLE
from footwork.sim.simulator import Placement
from footwork.sim.trial import LONGEST_ROLL, Trial
from footwork.sim.twin import Snapshot, Twin
from footwork.tasks.scoring import Outcome, Scorer, Values

MOST_WORKERS = 1024


class Batch(NamedTuple):
    """A row of outcomes for each candidate, and every second simulated to get them."""

    outcomes: list[list[Outcome]]
    seconds: float

    @classmethod
    def of(cls, outcomes: list[list[Outcome]], start_seconds: float) -> "Batch":
        """Add up the seconds, rounded to whole cycles so that the order of adding plays no part."""
        played = sum(outcome.seconds for row in outcomes for outcome in row)
        return cls(outcomes, round(played + start_seconds, 2))


class Workers(Protocol):
    """Anything that can play episodes for a search."""

    def evaluate(self, candidates: Sequence[Values], trials: Sequence[Trial]) -> Batch:
        """Play every candidate in every trial."""
        ...


def available_cores() -> int:
    """Return how many cores this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def count_workers(wanted: int | None) -> int:
    """Return the number of workers that was asked for, or else one for each core."""
    if wanted is not None and not 1 <= wanted <= MOST_WORKERS:
        raise FootworkError(f"give 1 to {MOST_WORKERS} workers, not {wanted}.")
    return wanted or available_cores()


def most_seconds(candidates: int, trials: Sequence[Trial]) -> float:
    """Return the most that a batch can simulate: no fall, no shared start, the longest roll."""
    cycles = sum(trial.cycles + (LONGEST_ROLL if trial.ball else 0) for trial in trials)
    return candidates * (cycles * CYCLE + sum(map(most_start_seconds, trials)))


def most_start_seconds(trial: Trial) -> float:
    """Return the most that is simulated before a trial's motion starts."""
    lead_in = 0.0 if isinstance(trial.start, Placement) else most_seconds(1, [trial.start[1]])
    return lead_in + sum(hold.cycles for hold in trial.holds) * CYCLE


class TwinWorkers:
    """Threads with a twin each; a context manager. Their number never changes a result."""

    def __init__(self, scorer: Scorer, count: int) -> None:
        self._scorer = scorer
        self._threads = ThreadPoolExecutor(count, thread_name_prefix="twin")
        self._local = threading.local()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._threads.shutdown(cancel_futures=True)

    def evaluate(self, candidates: Sequence[Values], trials: Sequence[Trial]) -> Batch:
        """Play every candidate in every trial. Each trial's start is simulated only once."""
        starts = list(self._threads.map(lambda trial: self._twin().prepare(trial), trials))
        pairs = list(zip(trials, starts, strict=True))
        rows = [[self._threads.submit(self._play, c, *pair) for pair in pairs] for c in candidates]
        outcomes = [[future.result() for future in row] for row in rows]
        return Batch.of(outcomes, sum(start.seconds for start in starts))

    def _twin(self) -> Twin:
        if not hasattr(self._local, "twin"):
            self._local.twin = Twin(self._scorer.family.robot, ball=self._scorer.task.uses_ball)
        return self._local.twin

    def _play(self, values: Values, trial: Trial, start: Snapshot) -> Outcome:
        try:
            episode = self._twin().run(self._scorer.family.program, values, trial, start)
        except FootworkError as error:
            return Outcome.failed(trial.cycles * CYCLE, error)
        return self._scorer.judge(episode)
