"""Verifications on the real server, one at a time, and the latest of each motion."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import footwork
from footwork.errors import FootworkError, StoppedError
from footwork.jobs.job import Job
from footwork.motion.motion import Motion
from footwork.proof.verification import Verification


@dataclass(frozen=True)
class Conditions:
    """What the user sets of a verification. The names are those of `footwork verify`."""

    trials: int
    late: float
    push: float


class Verifying(Job):
    """A call of `footwork.verify`.

    Attributes:
        done: The trials that have been played.
        result: None until it has finished, and for good if it was stopped.
    """

    def __init__(
        self,
        motion: Motion,
        conditions: Conditions,
        workers: int | None,
        on_news: Callable[[], object],
    ) -> None:
        self.motion, self.conditions, self._workers = motion, conditions, workers
        self.done = 0
        self.result: Verification | None = None
        super().__init__(on_news)

    def _work(self) -> None:
        control: Any = {"workers": self._workers, "on_trial": self._note, "stop": self._stop}
        with suppress(StoppedError):
            self.result = footwork.verify(self.motion, **vars(self.conditions), **control)

    def _note(self, done: int, _total: int) -> None:
        self.done = done
        self._on_news()


class Verifications:
    """They outlast the page's steps."""

    def __init__(self, workers: int | None, on_news: Callable[[], object]) -> None:
        self._workers, self._on_news = workers, on_news
        self._latest: dict[str, Verifying] = {}

    @property
    def running(self) -> dict[str, Verifying]:
        """The one that is at work, if any, by its motion's name."""
        return {name: job for name, job in self._latest.items() if job.is_running}

    def of(self, name: str, motion: Motion) -> Verifying | None:
        """Return the latest under a name, unless it is over and that was another motion then."""
        job = self._latest.get(name)
        return job if job and (job.is_running or job.motion == motion) else None

    def start(self, name: str, motion: Motion, conditions: Conditions) -> None:
        """Begin one."""
        if busy := next(iter(self.running), None):
            raise FootworkError(f"{busy} is being verified. Wait for it, or pick it and cancel.")
        self._latest[name] = Verifying(motion, conditions, self._workers, self._on_news)
