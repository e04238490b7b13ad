"""Scoring many candidates on many trials: in twins, or on a pool of real servers."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from typing import NamedTuple, Protocol

from footwork.cores import count_workers
from footwork.errors import FootworkError, suggest
from footwork.motion.motion import Motion
from footwork.protocol import CYCLE
from footwork.sim.connection import ServerError
from footwork.sim.draft import Draft
from footwork.sim.driving import play_trial
from footwork.sim.pool import ServerPool
from footwork.sim.simulator import Placement, Simulator
from footwork.sim.trial import LONGEST_ROLL, Trial
from footwork.sim.twin import Snapshot
from footwork.tasks.measuring import server_options
from footwork.tasks.scoring import Outcome, Scorer, Values
from footwork.workers.threads import Workers, make_workers, own_twin

BACKENDS = ("twin", "server")
_log = logging.getLogger(__name__)


class Batch(NamedTuple):
    """A row of outcomes for each candidate, and every second simulated to get them."""

    outcomes: list[list[Outcome]]
    seconds: float

    @classmethod
    def of(cls, outcomes: list[Outcome], trials: int, start_seconds: float) -> "Batch":
        """Add up the seconds, rounded to whole cycles so that the order of adding plays no part."""
        rows = [outcomes[k : k + trials] for k in range(0, len(outcomes), trials)]
        return cls(rows, round(sum(outcome.seconds for outcome in outcomes) + start_seconds, 2))


class Evaluator(Protocol):
    """Anything that can play episodes for a search."""

    def evaluate(
        self, candidates: Sequence[Values], trials: Sequence[Trial], draft: Draft | None
    ) -> Batch:
        """Play every candidate in every trial."""
        ...


@contextmanager
def open_evaluator(
    scorer: Scorer, backend: str, count: int | None, cluster: str | None, robots_per_server: int
) -> Iterator[Evaluator]:
    """Start the twins or the servers that a run's options ask for."""
    if backend not in BACKENDS:
        raise FootworkError(f"unknown backend '{backend}'. {suggest(backend, BACKENDS)}")
    if backend == "twin":
        if robots_per_server != 1:
            raise FootworkError("--robots-per-server needs --backend server.")
        with make_workers(count, cluster) as workers:
            yield InTwins(scorer, workers)
        return
    if cluster is not None:
        raise FootworkError("a cluster runs twins. Leave out --cluster or --backend server.")
    if robots_per_server > 1 and scorer.task.uses_ball:
        raise FootworkError(
            "robots that share a server have no ball. Leave out --robots-per-server."
        )
    robot = scorer.template.robot.source
    options = server_options(robot, scorer.task) | {"robots_per_server": robots_per_server}
    with ServerPool(robot.name, count_workers(count), **options) as pool:
        yield OnServers(scorer, pool)


def most_seconds(motions: Sequence[Motion], trials: Sequence[Trial]) -> float:
    """Return the most that a batch can simulate: no fall, no shared start, the longest roll."""
    cycles = sum(
        trial.fitted(motion).cycles + (LONGEST_ROLL if trial.ball else 0)
        for motion in motions
        for trial in trials
    )
    return cycles * CYCLE + len(motions) * sum(map(_most_start_seconds, trials))


def _most_start_seconds(trial: Trial) -> float:
    start = trial.start
    lead_in = 0.0 if isinstance(start, Placement) else most_seconds([start[0]], [start[1]])
    return lead_in + sum(hold.cycles for hold in trial.holds) * CYCLE


class InTwins:
    """Twins on some workers. Each trial's start is simulated only once, on the exact twin."""

    def __init__(self, scorer: Scorer, workers: Workers) -> None:
        self._job, self._workers = _Episodes(scorer), workers

    def evaluate(
        self, candidates: Sequence[Values], trials: Sequence[Trial], draft: Draft | None
    ) -> Batch:
        """Play every candidate in every trial."""
        scorer = self._job.scorer
        starts = list(map(own_twin(scorer.template.robot, scorer.task.uses_ball).prepare, trials))
        pairs = [(values, k) for values in candidates for k in range(len(trials))]
        outcomes = self._workers.map(self._job, (trials, starts, draft), pairs)
        return Batch.of(outcomes, len(trials), sum(start.seconds for start in starts))


@dataclass(frozen=True)
class _Episodes:
    scorer: Scorer

    def run(
        self, shared: tuple[list[Trial], list[Snapshot], Draft | None], pair: tuple[Values, int]
    ) -> Outcome:
        (trials, starts, draft), (values, k), template = shared, pair, self.scorer.template
        twin = own_twin(template.robot, self.scorer.task.uses_ball, draft)
        try:
            episode = twin.run(template.motion(values), trials[k], starts[k])
        except FootworkError as error:
            return Outcome.failed(trials[k].cycles * CYCLE, error)
        return self.scorer.judge(episode)


class OnServers:
    """Real servers, each replaced when it fails. They have no drafts and share no start."""

    def __init__(self, scorer: Scorer, pool: ServerPool) -> None:
        self._scorer, self._pool = scorer, pool

    def evaluate(
        self, candidates: Sequence[Values], trials: Sequence[Trial], draft: Draft | None
    ) -> Batch:
        """Play every candidate in every trial."""
        motions = map(self._scorer.template.motion, candidates)
        pairs = [(motion, trial) for motion in motions for trial in trials]
        outcomes = self._pool.map(lambda server, pair: self._play(server, *pair), pairs)
        for fault in dict.fromkeys(self._pool.faults):
            _log.warning("a server was replaced, and its episode run again. %s", fault)
        self._pool.faults.clear()
        start_seconds = len(candidates) * sum(map(_most_start_seconds, trials))
        return Batch.of(outcomes, len(trials), start_seconds)

    def _play(self, server: Simulator, motion: Motion, trial: Trial) -> Outcome:
        try:
            episode = play_trial(server, motion, trial)
        except ServerError:
            raise  # the pool's to handle
        except FootworkError as error:
            return Outcome.failed(trial.cycles * CYCLE, error)
        return self._scorer.judge(episode)
