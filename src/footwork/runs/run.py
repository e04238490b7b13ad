"""A run from its first generation to its summary, with the best motion on disk throughout."""

import logging
import math
import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from footwork.errors import FootworkError
from footwork.files import write_file
from footwork.motion.motion import Motion
from footwork.motion.motion_file import format_motion
from footwork.runs.folder import VERSION, Record, RunFolder
from footwork.runs.journal import Journal
from footwork.sim.trial import Trial
from footwork.tasks.measuring import TRIALS, fresh_trials, measure, twin_episodes
from footwork.tasks.scoring import Scorer, Values
from footwork.tuning.tuning import Generation, Progress, Tuning
from footwork.workers.twins import Batch, Workers, most_seconds

_SECONDS_BETWEEN_SAVES = 1.0
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Result:
    """What a run found.

    Attributes:
        summary: As in `summary.json`. A run that was stopped has no `fresh` and no `untuned`.
        finished: False if it was stopped; it can then be resumed.
    """

    motion: Motion
    summary: dict[str, Any] = field(repr=False)
    folder: Path
    finished: bool = True


@dataclass(frozen=True)
class Status:
    """A run after one of its generations.

    Attributes:
        number: The generation's, from 1.
        motion: The best so far.
        replayed: Whether the generation came from the journal of a run that is being resumed.
    """

    generation: Generation
    number: int
    budget: float
    motion: Motion = field(repr=False)
    folder: Path
    replayed: bool


class _OutOfBudgetError(Exception):
    """The next batch might cost more than is left."""


class _StoppedError(Exception):
    """The caller has asked for a stop."""


class Run:
    """Drives one search in a locked folder, and stands between it and its workers."""

    def __init__(
        self,
        scorer: Scorer,
        progress: Progress,
        workers: Workers,
        folder: RunFolder,
        record: Record,
        stop: threading.Event,
    ) -> None:
        self._family, self._progress, self._stop = scorer.family, progress, stop
        self._units = scorer.task.units
        self._folder, self._record = folder, record
        self._journal = Journal(folder.journal, workers)
        self._tuning = Tuning(scorer, self, progress)
        self._saved_at, self._has_news = -math.inf, False

    def evaluate(self, candidates: Sequence[Values], trials: Sequence[Trial]) -> Batch:
        """Play a batch, unless the run must stop or its longest outcome would break the budget."""
        if self._stop.is_set():
            raise _StoppedError
        if self._progress.seconds + most_seconds(len(candidates), trials) > self._record.budget:
            raise _OutOfBudgetError
        return self._journal.evaluate(candidates, trials)

    def complete(self, on_generation: Callable[[Status], object], cores: int) -> Result:
        """Search, then measure the winner on `cores` cores and write the result."""
        try:
            self._search(on_generation)
            winner = self._play_off()
        except BaseException as error:
            if self._has_news:
                with suppress(FootworkError):  # on a full disk, the last one that fitted stays
                    self._save(self._tuning.best)
            if not isinstance(error, _StoppedError):
                raise
            motion = self._motion(self._tuning.best)
            return Result(motion, self._summary(motion), self._folder.path, finished=False)
        return self._finish(self._save(winner), cores)

    def _search(self, on_generation: Callable[[Status], object]) -> None:
        tuning, budget, folder = self._tuning, self._record.budget, self._folder
        if not folder.motion.exists():
            self._save(tuning.best)
        while tuning.has_budget(budget):
            try:
                generation = tuning.step()
            except _OutOfBudgetError:
                break
            replayed, number = self._journal.is_replaying, len(self._progress.history)
            self._has_news = not replayed
            is_due = number == 1 or time.monotonic() > self._saved_at + _SECONDS_BETWEEN_SAVES
            if self._has_news and is_due:
                self._save(tuning.best)
            motion = self._motion(tuning.best)
            on_generation(Status(generation, number, budget, motion, folder.path, replayed))

    def _play_off(self) -> Values:
        # A larger budget goes on from the search, and has a play-off of its own.
        self._journal.enter_stage(f"play-off of {self._record.budget:.15g}")
        try:
            return self._tuning.play_off(self._record.budget)
        except _OutOfBudgetError:
            return self._tuning.best

    def _finish(self, motion: Motion, cores: int) -> Result:
        from footwork.runs.report import write_report  # its imports would delay the search

        self._warn()
        folder, progress = self._folder, self._progress
        summary = self._summary(
            motion,
            fresh=self._measure(motion, cores),
            untuned=self._measure(self._motion(progress.guess), cores),
        )
        write_report(folder.report, self._family, motion, progress.history, summary, progress.guess)
        folder.write_summary(summary)
        return Result(motion, summary, folder.path)

    def _warn(self) -> None:
        progress = self._progress
        if not progress.history:
            _log.warning("the budget is too small for one generation, so nothing was tuned.")
        if progress.failed_scores:
            counts = progress.failed_scores, progress.episodes
            _log.warning("%d of %d scores failed. The first: %s", *counts, progress.first_error)

    def _motion(self, values: Values) -> Motion:
        commands = [*self._record.earlier, self._record.command]
        return Motion.of(self._family, dict(values), "\n".join(commands))

    def _save(self, values: Values) -> Motion:
        motion = self._motion(values)
        write_file(self._folder.motion, format_motion(motion))
        self._saved_at, self._has_news = time.monotonic(), False
        return motion

    def _measure(self, motion: Motion, cores: int) -> dict[str, object]:
        trials = fresh_trials(motion, TRIALS, self._record.seed)
        return measure(motion, twin_episodes(motion, trials, cores)).summary()

    def _summary(self, motion: Motion, **measured: object) -> dict[str, Any]:
        record, progress = self._record, self._progress
        return {
            "version": VERSION,
            "command": record.command,
            "design": motion.design.label,
            "robot": motion.robot.name,
            "server_version": motion.server,
            "backend": record.identity["backend"],
            "optimizer": record.optimizer,
            "seed": record.seed,
            "budget": record.budget,
            "simulated_seconds": round(progress.seconds, 2),
            "wall_seconds": round(self._journal.wall_seconds, 1),
            "generations": len(progress.history),
            "episodes": progress.episodes,
            "failed_scores": progress.failed_scores,
            "first_error": progress.first_error,
            **measured,
            "units": self._units,
            "parameters": motion.parameters,
        }
