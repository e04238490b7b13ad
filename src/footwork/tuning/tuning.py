"""The search for a motion: generations on shared starts, then a play-off between finalists."""

import math
import threading
from collections import deque
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import compress

import numpy as np

from footwork.errors import FootworkError, StoppedError
from footwork.motion.motion import Motion
from footwork.progress import Generation, Progress
from footwork.search import Optimizer, make_optimizer
from footwork.sim.draft import Draft, drafts_for
from footwork.sim.trial import Trial
from footwork.tasks.scoring import Outcome, Scorer, Values
from footwork.tasks.task import Conditions, LeadIns
from footwork.tuning.evaluators import most_seconds
from footwork.tuning.fidelity import Fidelity
from footwork.tuning.first_steps import first_steps
from footwork.tuning.journal import Journal
from footwork.workers.threads import own_twin

MATURE = 6000.0  # simulated seconds after which a search's trials grow no harder
_PLAY_OFF = 0.04  # share of the budget
_NEAR_A_START = 0.4  # share of the first steps, around a motion that is tuned already
_FINALISTS = 5
_SURVIVING = 0.5  # share of the candidates that go on to each further trial
_CHECKED_EVERY = 8  # generations, on the exact twin
_STALLED_FOR, _STALLED_FALLS = 60, 0.9  # generations, and the share of their episodes that fell
_FEWER_FALLS = 0.02  # by which that share must drop from their first half to the second
_BOLD_FOR = 12_000.0  # simulated seconds in which every generation seeks the best score
_CAUTIOUS_FOR = 8  # generations after a fall of the belief, which ask only to stay up
_SEARCH_STREAM, _PLAY_OFF_STREAM, _STEPS_STREAM = 0, 1, 3  # of starts; measuring has 2


class _OutOfBudgetError(Exception):
    """The next batch might cost more than is left."""


class Tuning:
    """A search around `start`, or else the design's guess, whose every outcome is journalled.

    Args:
        spent: Simulated seconds that count as used already.
        drafts: Whether it may search on drafts of the twin.
    """

    def __init__(
        self,
        scorer: Scorer,
        optimizer: str,
        seed: int,
        start: Values | None = None,
        *,
        lead_ins: LeadIns = (),
        spent: float = 0.0,
        drafts: bool = True,
    ) -> None:
        self._template, self._task = template, task = scorer.template, scorer.task
        self.progress, self._seed, self._kind = Progress(seconds=spent), seed, optimizer
        self._guess = template.space.confine({**template.guess, **(start or {})})
        self.untuned, self._is_tuned = template.motion(self._guess), bool(start)
        self._conditions = Conditions(
            template.robot, template.equations.inputs, None, task.late, task.push, lead_ins
        )
        space = template.space
        searched = compress(space.names, space.is_free | space.is_dependent)
        models = drafts_for(template.robot, self.untuned, searched, task.is_upright)
        self._fidelity = Fidelity(models if drafts else [None])
        self._steps = self._first_steps()
        self._dearest = 0.0  # the seconds of the dearest generation so far
        self._begin()

    def attach(self, journal: Journal, budget: float, stop: threading.Event) -> None:
        """Say what plays the episodes, how many seconds they may take, and what stops them."""
        self._journal, self._budget, self._stop = journal, budget, stop

    @property
    def wall_seconds(self) -> float:
        """The time on the clock that the run has taken, over all its sittings."""
        return self._journal.wall_seconds

    @property
    def best(self) -> Motion:
        """The search's present belief, which no play-off has checked."""
        return self._template.motion(self._optimizer.recommendation) if self._path else self.untuned

    def improve(self) -> Iterator[bool]:
        """Run generations while the budget lasts. After each, yield whether it was replayed."""
        with suppress(_OutOfBudgetError):
            while self._journal.has_more or self._leaves_enough():
                self._generation()
                yield self._journal.is_replaying

    def conclude(self) -> Motion:
        """Spend the rest of the budget on whole trials of the finalists, and return the winner.

        A generation's best is as much luck as merit. So the finalists are recommendations, and
        averages of them, from the later part of the search. The worst leave as the budget goes.
        """
        # A larger budget goes on from the search, and has a play-off of its own.
        self._journal.enter_stage(f"play-off of {self._budget:.15g}")
        finalists, progress = self._finalists(), self.progress
        random = np.random.default_rng([self._seed, _PLAY_OFF_STREAM, len(progress.history)])
        conditions, totals = replace(self._conditions, push=0.0), np.zeros(len(finalists))
        running, purse = list(range(len(finalists))), self._budget - progress.seconds
        with suppress(_OutOfBudgetError):
            while len(running) > 1:
                trials = [self._task.draw(conditions, random) for _ in range(2)]
                rows = self._evaluate([finalists[k] for k in running], trials, None)
                totals[running] += [_mean(row) for row in rows]
                left = (self._budget - progress.seconds) / purse
                places = 2 + round((len(finalists) - 2) * left)
                running = sorted(running, key=lambda k: -totals[k])[:places]
        return self._template.motion(finalists[running[0]])

    def _first_steps(self) -> dict[str, float]:
        template, steps = self._template, self._template.spreads
        if len(steps) < len(template.space.free):
            random = np.random.default_rng(_STEPS_STREAM)
            trial = self._task.draw(replace(self._conditions, maturity=0.0, lead_ins=()), random)
            episode = own_twin(template.robot, self._task.uses_ball).play(self.untuned, trial)
            steps = first_steps(template, self._guess, episode)
        return {k: step * (_NEAR_A_START if self._is_tuned else 1) for k, step in steps.items()}

    def _begin(self) -> None:
        """Start from the guess. A restart tries steps of half the size, and of twice, by turns."""
        restarts = self.progress.restarts
        scale = (1.0, 0.5, 2.0)[restarts % 3]
        self._optimizer: Optimizer = make_optimizer(
            self._kind,
            self._template.space,
            seed=self._seed + 1_000_003 * restarts,
            start=self._guess,
            spread={name: min(scale * step, 1.0) for name, step in self._steps.items()},
            population=self._template.design.search.population,
            noisy=True,
        )
        self._path: list[np.ndarray] = []  # the recommendation after each generation
        self._maturity = float(self._is_tuned)
        self._beliefs_fell: deque[bool] = deque(maxlen=_CAUTIOUS_FOR)

    def _leaves_enough(self) -> bool:
        reserve = max(_PLAY_OFF * self._budget, self._dearest / 2)
        return self.progress.seconds + self._dearest + reserve < self._budget

    def _generation(self) -> None:
        """All candidates share each start, and only the better go on to the next one."""
        progress, before = self.progress, self.progress.seconds
        if self._has_stalled():
            progress.restarts += 1
            self._begin()
        random = np.random.default_rng([self._seed, _SEARCH_STREAM, len(progress.history)])
        late, draft = self._maturity * self._task.late, self._fidelity.draft
        is_cautious = self._is_cautious(random)
        conditions = replace(
            self._conditions, maturity=None if is_cautious else self._maturity, late=late
        )
        candidates = self._optimizer.ask()
        outcomes: list[list[Outcome]] = [[] for _ in candidates]
        order = running = list(range(len(candidates)))
        for _ in range(self._template.design.search.trials):
            trial = self._task.draw(conditions, random)
            rows = self._evaluate([candidates[k] for k in running], [trial], draft)
            for k, row in zip(running, rows, strict=True):
                outcomes[k] += row
            order = sorted(running, key=lambda k: -_mean(outcomes[k])) + order[len(running) :]
            running = order[: max(math.ceil(len(running) * _SURVIVING), len(order) // 3)]
        if progress.failed_scores == progress.episodes:
            raise FootworkError(f"every score failed. The first error: {progress.first_error}")
        scores = np.array([_mean(row) for row in outcomes])
        fell = np.array(list(map(_fell, outcomes)))
        self._optimizer.tell(_costs(scores, order, tied=is_cautious & ~fell))
        belief = self._optimizer.recommendation
        self._path.append(self._template.space.to_row(belief))
        if draft and len(self._path) % _CHECKED_EVERY == 0:
            self._check_draft(belief, trial, scores[np.isfinite(scores)])
        self._dearest = max(self._dearest, progress.seconds - before)
        self._maturity = min(self._maturity + (progress.seconds - before) / MATURE, 1.0)
        best, median = order[0], float(np.sort(scores)[(len(scores) - 1) // 2])
        falls, measures = float(fell.mean()), outcomes[best][0].measures
        progress.history.append(Generation(progress.seconds, scores[best], median, falls, measures))

    def _is_cautious(self, random: np.random.Generator) -> bool:
        """Try the belief in a whole trial, and return whether it has fallen of late.

        By ranks alone, the least gain among those that stay up outweighs a rise in falls. So a
        search would settle where half of its candidates fall, or more.
        """
        if self.progress.seconds < _BOLD_FOR:
            return False
        trial = self._task.draw(replace(self._conditions, push=0.0), random)
        rows = self._evaluate([self._optimizer.recommendation], [trial], self._fidelity.draft)
        self._beliefs_fell.append(_fell(rows[0]))
        return any(self._beliefs_fell)

    def _check_draft(self, belief: Values, trial: Trial, scores: np.ndarray) -> None:
        drafted, exact = (
            self._evaluate([belief], [trial], model)[0][0].score
            for model in (self._fidelity.draft, None)
        )
        if len(scores) and scores.std() > 0:
            self._fidelity.compare(drafted, exact, scores.std())

    def _has_stalled(self) -> bool:
        """Return whether nearly all have fallen for a long time, and done no better of late."""
        if len(self._path) < _STALLED_FOR:
            return False
        recent = self.progress.history[-_STALLED_FOR:]
        earlier, later = np.split(np.array([step.median for step in recent]), 2)
        has_gained = later.mean() - earlier.mean() > later.std() / math.sqrt(len(later))
        falls, falls_of_late = np.reshape([step.falls for step in recent], (2, -1)).mean(axis=1)
        is_steadier = falls_of_late < falls - _FEWER_FALLS
        return bool(min(falls, falls_of_late) > _STALLED_FALLS and not (has_gained or is_steadier))

    def _finalists(self) -> list[dict[str, float]]:
        space, path = self._template.space, self._path
        if not path:
            return [self._guess]
        span = max(1, len(path) // 16)
        ends = {max(1, len(path) - 2 * span * k) for k in range(_FINALISTS - 1)}
        averages = [np.mean(path[max(0, end - span) : end], axis=0) for end in sorted(ends)[::-1]]
        finalists = space.to_dicts(space.confine_rows(np.array([*averages, path[-1]])))
        return finalists + [self._guess] * (self._is_tuned or len(path) > _FINALISTS)

    def _evaluate(
        self, candidates: Sequence[Values], trials: list[Trial], draft: Draft | None
    ) -> list[list[Outcome]]:
        """Play a batch, unless the run must stop or its longest outcome would break the budget."""
        progress = self.progress
        if self._stop.is_set():
            raise StoppedError("the run was stopped.")
        most = most_seconds(list(map(self._template.motion, candidates)), trials)
        if progress.seconds + most > self._budget and not self._journal.has_more:
            raise _OutOfBudgetError
        batch = self._journal.evaluate(candidates, trials, draft)
        errors = [outcome.error for row in batch.outcomes for outcome in row if outcome.error]
        progress.seconds += batch.seconds
        progress.episodes += len(candidates) * len(trials)
        progress.failed_scores += len(errors)
        progress.first_error = progress.first_error or next(iter(errors), "")
        return batch.outcomes


def _mean(outcomes: Sequence[Outcome]) -> float:
    return sum(outcome.score for outcome in outcomes) / len(outcomes)


def _fell(outcomes: Sequence[Outcome]) -> bool:
    """Return whether a candidate fell in its first trial, which all have played."""
    return outcomes[0].measures.get("fell", 0.0) > 0


def _costs(scores: np.ndarray, order: list[int], tied: np.ndarray) -> list[float]:
    """Return the scores as costs, dealt out again so that they agree with the order."""
    costs = np.empty(len(order))
    costs[order] = np.sort(-scores)
    if tied.any():
        costs[tied] = np.median(costs[tied])
    costs[~np.isfinite(scores)] = math.inf
    return costs.tolist()
