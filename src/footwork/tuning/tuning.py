"""The search for a motion: generations on shared starts, then a play-off between finalists."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from footwork.errors import FootworkError
from footwork.motion.library import load_motion
from footwork.search import Optimizer, make_optimizer
from footwork.sim.trial import Trial
from footwork.tasks.catalogue import task_of
from footwork.tasks.scoring import Outcome, Scorer, Values
from footwork.tasks.task import Subject
from footwork.workers.twins import Workers, most_seconds

MATURE = 25_000.0  # simulated seconds after which a search's trials grow no harder
_PLAY_OFF = 0.06  # share of the budget
_NEAR_A_START = 0.4  # share of the first steps, around a motion that is tuned already
_FINALISTS = 5
_SURVIVING = 0.5  # share of the candidates that go on to each further trial
_SEARCH_STREAM, _PLAY_OFF_STREAM = 0, 1  # of random starts; measuring has a stream of its own


@dataclass(frozen=True)
class Generation:
    """One step of a search, on that step's own starts.

    Attributes:
        seconds: Simulated so far.
        best, median: Scores.
        falls: The share of episodes that ended in a fall.
        measures: The best candidate's.
        values: The optimiser's recommendation afterwards, in the order of the space's names.
    """

    seconds: float
    best: float
    median: float
    falls: float
    measures: dict[str, float]
    values: np.ndarray


@dataclass
class Progress:
    """All of a search's state. Pickled and restored, it has exactly the same future."""

    optimizer: Optimizer
    seed: int
    guess: dict[str, float]
    head_start: float = 0.0  # seconds of maturity, for a search that starts from a tuned motion
    seconds: float = 0.0
    dearest: float = 0.0  # the seconds of the dearest generation so far
    episodes: int = 0
    failed_scores: int = 0
    first_error: str = ""
    history: list[Generation] = field(default_factory=list)


def begin(scorer: Scorer, optimizer: str, seed: int, start: Values | None = None) -> Progress:
    """Return a search that has not yet simulated anything, around `start` or the design's guess."""
    family = scorer.family
    guess = family.space.confine({**family.guess, **(start or {})})
    made = make_optimizer(
        optimizer,
        family.space,
        seed=seed,
        start=guess,
        spread={k: v * (_NEAR_A_START if start else 1) for k, v in family.spreads.items()},
        population=family.design.search.population,
        noisy=True,
    )
    return Progress(made, seed, guess, head_start=MATURE if start else 0.0)


class Tuning:
    """Advances a search. The caller owns the loop: `while tuning.has_budget(b): tuning.step()`."""

    def __init__(self, scorer: Scorer, workers: Workers, progress: Progress) -> None:
        self.progress, self._workers = progress, workers
        self._family, self._task = scorer.family, scorer.task
        after = self._task.after
        motions = [
            load_motion(name) for name in (after.split(",") if isinstance(after, str) else after)
        ]
        for motion in motions:
            if motion.robot != self._family.robot.source:
                raise FootworkError(
                    f"task.after: {motion.design.label} is for the {motion.robot.name}. "
                    "Name a motion of this robot."
                )
        self._lead_ins = tuple((motion, task_of(motion.design)) for motion in motions)

    @property
    def best(self) -> dict[str, float]:
        """The search's present belief, which no play-off has checked."""
        return (
            self.progress.optimizer.recommendation if self.progress.history else self.progress.guess
        )

    def has_budget(self, budget: float) -> bool:
        """Return whether another generation leaves enough of the budget for the play-off."""
        reserve = max(_PLAY_OFF * budget, self.progress.dearest / 2)
        return self.progress.seconds + self.progress.dearest + reserve < budget

    def step(self) -> Generation:
        """Run one generation. All share each start, and only the better go on to the next one."""
        progress, before = self.progress, self.progress.seconds
        random = np.random.default_rng([progress.seed, _SEARCH_STREAM, len(progress.history)])
        subject = self._subject(min((progress.seconds + progress.head_start) / MATURE, 1.0))
        candidates = progress.optimizer.ask()
        outcomes: list[list[Outcome]] = [[] for _ in candidates]
        order = running = list(range(len(candidates)))
        for _ in range(self._family.design.search.trials):
            trial = self._task.trial(subject, random)
            rows = self._evaluate([candidates[k] for k in running], [trial])
            for k, row in zip(running, rows, strict=True):
                outcomes[k] += row
            order = sorted(running, key=lambda k: -_mean(outcomes[k])) + order[len(running) :]
            running = order[: max(math.ceil(len(running) * _SURVIVING), len(order) // 3)]
        if progress.failed_scores == progress.episodes:
            raise FootworkError(f"every score failed. The first error: {progress.first_error}")
        # The costs are the scores, dealt out again so that they agree with the order.
        costs = np.empty(len(order))
        costs[order] = np.sort([-_mean(row) for row in outcomes])
        costs[[not math.isfinite(_mean(row)) for row in outcomes]] = math.inf
        progress.optimizer.tell(costs.tolist())
        progress.dearest = max(progress.dearest, progress.seconds - before)
        generation = Generation(
            seconds=progress.seconds,
            best=_mean(outcomes[order[0]]),
            median=-float(np.sort(costs)[len(costs) // 2]),
            falls=float(np.mean([row[0].measures.get("fell", 0.0) for row in outcomes])),
            measures=outcomes[order[0]][0].measures,
            values=self._family.space.to_row(progress.optimizer.recommendation),
        )
        progress.history.append(generation)
        return generation

    def play_off(self, budget: float) -> dict[str, float]:
        """Spend the rest of the budget on whole trials of the finalists, and return the winner.

        A generation's best is as much luck as merit. So the finalists are recommendations, and
        averages of them, from the later part of the search. The worst leave as the budget goes.
        """
        finalists, progress = self._finalists(), self.progress
        random = np.random.default_rng([progress.seed, _PLAY_OFF_STREAM, len(progress.history)])
        subject, totals = self._subject(None), np.zeros(len(finalists))
        running, purse = list(range(len(finalists))), budget - progress.seconds
        while len(running) > 1:
            trials, before = [self._task.trial(subject, random) for _ in range(2)], progress.seconds
            if before + most_seconds(len(running), trials) > budget:
                break
            rows = self._evaluate([finalists[k] for k in running], trials)
            totals[running] += [_mean(row) for row in rows]
            places = 2 + round((len(finalists) - 2) * (budget - progress.seconds) / purse)
            running = sorted(running, key=lambda k: -totals[k])[:places]
        return finalists[running[0]]

    def _finalists(self) -> list[dict[str, float]]:
        space, path = self._family.space, [step.values for step in self.progress.history]
        if not path:
            return [self.progress.guess]
        span = max(1, len(path) // 16)
        ends = sorted(
            {max(1, len(path) - 2 * span * k) for k in range(_FINALISTS - 1)}, reverse=True
        )
        averages = [np.mean(path[max(0, end - span) : end], axis=0) for end in ends]
        finalists = space.to_dicts(space.confine_rows(np.array([*averages, path[-1]])))
        return finalists + ([self.progress.guess] if self.progress.head_start else [])

    def _subject(self, maturity: float | None) -> Subject:
        family = self._family
        duration = family.program.outline(self.best)["duration"]
        return Subject(family.robot, family.equations.inputs, duration, maturity, self._lead_ins)

    def _evaluate(self, candidates: Sequence[Values], trials: list[Trial]) -> list[list[Outcome]]:
        progress, batch = self.progress, self._workers.evaluate(candidates, trials)
        errors = [outcome.error for row in batch.outcomes for outcome in row if outcome.error]
        progress.seconds += batch.seconds
        progress.episodes += len(candidates) * len(trials)
        progress.failed_scores += len(errors)
        progress.first_error = progress.first_error or next(iter(errors), "")
        return batch.outcomes


def _mean(outcomes: Sequence[Outcome]) -> float:
    return sum(outcome.score for outcome in outcomes) / len(outcomes)
