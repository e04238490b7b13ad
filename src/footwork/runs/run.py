"""A run from its first generation to its summary, with the best motion on disk throughout."""

import math
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Protocol

from footwork.design.template import MotionTemplate
from footwork.errors import FootworkError, StoppedError, log_warnings
from footwork.files import write_file
from footwork.motion.library import load_motion
from footwork.motion.motion import Motion
from footwork.motion.motion_file import format_motion
from footwork.progress import Generation, Progress
from footwork.runs.advice import warnings_for
from footwork.runs.folder import VERSION, Record, RunFolder
from footwork.tasks.catalogue import task_of
from footwork.tasks.measuring import measure_in_twin, verdict_on

_SECONDS_BETWEEN_SAVES = 1.0


class Method(Protocol):
    """A way to improve a motion: tuning its parameters, or learning its network."""

    progress: Progress
    untuned: Motion

    @property
    def wall_seconds(self) -> float:
        """The time on the clock that the run has taken, over all its sittings."""

    @property
    def best(self) -> Motion:
        """The best motion so far."""

    def improve(self) -> Iterator[bool]:
        """Run generations while the budget lasts. After each, yield whether it was replayed."""

    def conclude(self) -> Motion:
        """Return the result."""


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

    @property
    def has_failed(self) -> bool:
        """Whether the result of a finished run falls or fails in half of its trials, or more."""
        fresh = self.summary.get("fresh")
        return fresh is not None and verdict_on(fresh["falls"], fresh["trials"]) == "failed"

    @property
    def warnings(self) -> list[FootworkError]:
        """What is wrong with a finished run's result, each with what to try."""
        return warnings_for(self.summary, self.folder) if self.finished else []


@dataclass(frozen=True)
class Status:
    """A run after one of its generations.

    Attributes:
        number: The generation's, from 1.
        motion: The best so far.
        replayed: Whether the generation is on the record of a run that is being resumed.
    """

    generation: Generation
    number: int
    budget: float
    motion: Motion = field(repr=False)
    folder: Path
    replayed: bool


class Run:
    """Drives one method in a locked folder."""

    def __init__(
        self, template: MotionTemplate, method: Method, folder: RunFolder, record: Record
    ) -> None:
        self._template, self._method, self._folder, self._record = template, method, folder, record
        self._saved_at, self._has_news = -math.inf, False

    def complete(self, on_generation: Callable[[Status], object], cores: int) -> Result:
        """Improve the motion, then measure it on `cores` cores and write the result."""
        try:
            self._improve(on_generation)
            winner = self._method.conclude()
        except BaseException as error:
            if self._has_news:
                with suppress(FootworkError):  # on a full disk, the last one that fitted stays
                    self._save(self._method.best)
            if not isinstance(error, StoppedError):
                raise
            motion = load_motion(self._folder.motion)  # a replay may not have come as far as that
            return Result(motion, self._summary(motion), self._folder.path, finished=False)
        return self._finish(self._save(winner), cores)

    def _improve(self, on_generation: Callable[[Status], object]) -> None:
        method, budget, folder = self._method, self._record.budget, self._folder
        if not folder.motion.exists():
            self._save(method.best)
        for number, replayed in enumerate(method.improve(), 1):
            self._has_news, best = not replayed, self._signed(method.best)
            is_due = number == 1 or time.monotonic() > self._saved_at + _SECONDS_BETWEEN_SAVES
            if self._has_news and is_due:
                self._save(best)
            generation = method.progress.history[number - 1]
            on_generation(Status(generation, number, budget, best, folder.path, replayed))

    def _finish(self, motion: Motion, cores: int) -> Result:
        from footwork.runs.report import write_report  # its imports would delay the search

        folder, untuned = self._folder, self._method.untuned
        fresh, before = (
            measure_in_twin(each, seed=self._record.seed, workers=cores)
            for each in (motion, untuned)
        )
        measured = {"verdict": fresh.verdict, "fresh": fresh.summary(), "untuned": before.summary()}
        result = Result(motion, self._summary(motion, **measured), folder.path)
        history = self._method.progress.history
        write_report(folder.report, self._template, motion, untuned, history, result.summary)
        folder.write_summary(result.summary)
        log_warnings(result.warnings)
        return result

    def _signed(self, motion: Motion) -> Motion:
        signed = replace(motion, command="\n".join([*self._record.earlier, self._record.command]))
        return signed.reusing(motion.program)

    def _save(self, motion: Motion) -> Motion:
        motion = self._signed(motion)
        write_file(self._folder.motion, format_motion(motion))
        self._folder.write_history(self._method.progress.history)
        self._saved_at, self._has_news = time.monotonic(), False
        return motion

    def _summary(self, motion: Motion, **measured: object) -> dict[str, Any]:
        record, progress, task = self._record, self._method.progress, task_of(motion)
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
            "late": task.late,
            "simulated_seconds": round(progress.seconds, 2),
            "wall_seconds": round(self._method.wall_seconds, 1),
            "generations": len(progress.history),
            "episodes": progress.episodes,
            "restarts": progress.restarts,
            "failed_scores": progress.failed_scores,
            "first_error": progress.first_error,
            **measured,
            "units": task.units,
            "parameters": motion.parameters,
        }
