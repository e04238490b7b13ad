"""Showing a run as it goes: a live bar in a terminal, and plain lines anywhere else."""

import time
from datetime import timedelta
from pathlib import Path
from typing import Self

from rich.console import Console
from rich.progress import BarColumn, Progress, TextColumn

from footwork.runs.run import Status

_SECONDS_BETWEEN_LINES = 10.0


class Display:
    """Call it with each generation's status; a context manager. It writes to standard error."""

    def __init__(self) -> None:
        self._folder: Path | None = None
        self._console = Console(stderr=True)
        self._bar = Progress(
            BarColumn(bar_width=16),
            TextColumn("{task.description}", markup=False),
            console=self._console,
            transient=True,
        )
        self._task = self._bar.add_task("starting", total=None)
        self._first: tuple[float, float] | None = None  # the clock, and the simulated seconds
        self._next_line = 0.0

    def __enter__(self) -> Self:
        if self._console.is_interactive:
            self._bar.start()
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        if self._console.is_interactive:
            self._bar.stop()
        if failure and self._folder:
            self._console.out(
                f"Stopped. The best motion so far is {self._folder / 'motion.xml'}. "
                "To go on, repeat the command with --resume.",
                highlight=False,
            )

    def __call__(self, status: Status) -> None:
        if status.folder != self._folder:  # a kit has many runs
            self._first = None
        self._folder, generation, now = status.folder, status.generation, time.monotonic()
        line = (
            f"{generation.seconds / status.budget:4.0%}  generation {status.number}  "
            f"best {generation.best:.3f}  falls {generation.falls:.0%}  "
            + ("replaying" if status.replayed else self._time_left(status, now))
        )
        self._bar.update(
            self._task, description=line, completed=generation.seconds, total=status.budget
        )
        if not self._console.is_interactive and not status.replayed and now >= self._next_line:
            self._console.out(line.rstrip(), highlight=False)
            self._next_line = now + _SECONDS_BETWEEN_LINES

    def _time_left(self, status: Status, now: float) -> str:
        done = status.generation.seconds
        self._first = began, done_then = self._first or (now, done)
        if done == done_then:
            return ""
        left = (status.budget - done) * (now - began) / (done - done_then)
        return f"{timedelta(seconds=round(left))} left"
