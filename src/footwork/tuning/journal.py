"""A run's checkpoint: the outcome of every episode, appended as one JSON line for each batch.

A search is fixed by its seed and by what its episodes scored. So a run resumes by searching again
from the start while the journal answers in place of the physics, and nothing is ever unpickled.
"""

import hashlib
import os
import time
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import numpy as np
from pydantic import BaseModel, ConfigDict, ValidationError

from footwork.errors import FootworkError
from footwork.sim.draft import Draft
from footwork.sim.simulator import Placement
from footwork.sim.trial import Trial
from footwork.tasks.scoring import Outcome, Values
from footwork.tuning.evaluators import Batch, Evaluator

_SEARCH = "search"
_LONGEST_LINE = 100_000_000  # bytes; an episode takes about 250


class _Entry(BaseModel):
    model_config = ConfigDict(ser_json_inf_nan="strings")

    stage: str
    question: str  # a digest of the candidates and the trials
    wall_seconds: float
    seconds: float
    outcomes: list[list[Outcome]]


class Journal:
    """An evaluator that repeats what a file has on record, and records the rest.

    Attributes:
        is_replaying: Whether the last batch came from the file.
    """

    def __init__(self, path: Path, evaluator: Evaluator) -> None:
        self._path, self._evaluator = path, evaluator
        self._began, self._earlier_seconds = time.monotonic(), 0.0
        self.is_replaying = False
        self.enter_stage(_SEARCH)

    @property
    def wall_seconds(self) -> float:
        """The time on the clock that the run has taken, over all its sittings."""
        return self._earlier_seconds + time.monotonic() - self._began

    def enter_stage(self, stage: str) -> None:
        """From now on, repeat and record the batches of this stage only."""
        self._stage, self._recorded = stage, _read(self._path, stage)
        self._next = next(self._recorded, None)

    @property
    def has_more(self) -> bool:
        """Whether the stage's next batch is on record."""
        return self._next is not None

    def evaluate(
        self, candidates: Sequence[Values], trials: Sequence[Trial], draft: Draft | None
    ) -> Batch:
        """Return the stage's next batch on record, or else play it and record it."""
        question, entry = _digest(candidates, trials), self._next
        self.is_replaying = entry is not None
        if entry is None:
            batch = self._evaluator.evaluate(candidates, trials, draft)
            self._append(question, batch)
            return batch
        shape = [len(trials)] * len(candidates)
        if entry.question != question or [len(row) for row in entry.outcomes] != shape:
            raise FootworkError(
                f"{self._path}: this search no longer takes the recorded steps, as happens with "
                "another release or another kind of processor. Go on in a new folder, with "
                f"--start {self._path.parent}."
            )
        self._next = next(self._recorded, None)
        self._earlier_seconds = max(self._earlier_seconds, entry.wall_seconds)
        return Batch(entry.outcomes, entry.seconds)

    def _append(self, question: str, batch: Batch) -> None:
        entry = _Entry(
            stage=self._stage,
            question=question,
            wall_seconds=round(self.wall_seconds, 2),
            seconds=batch.seconds,
            outcomes=batch.outcomes,
        )
        try:
            with self._path.open("ab") as file:
                file.write(entry.model_dump_json(exclude_defaults=True).encode() + b"\n")
        except OSError as error:
            raise FootworkError(f"{self._path}: cannot write it: {error.strerror}.") from None


def searched_seconds(path: Path) -> float:
    """Return the simulated seconds of the search that a journal has on record."""
    return round(sum(entry.seconds for entry in _read(path, _SEARCH)), 2)


def _read(path: Path, stage: str) -> Iterator[_Entry]:
    for number, line in enumerate(_whole_lines(path), 1):
        try:
            entry = _Entry.model_validate_json(line)
        except ValidationError:
            raise FootworkError(
                f"{path}, line {number}: this line is damaged. Delete it and all "
                "below it, and --resume will simulate them again."
            ) from None
        if entry.stage == stage:
            yield entry


def _whole_lines(path: Path) -> Iterator[bytes]:
    """Yield the file's lines, and cut off a last one that a kill or a full disk left open."""
    if not path.exists():
        return
    try:
        with path.open("r+b") as file:
            for line in iter(partial(file.readline, _LONGEST_LINE), b""):
                if line.endswith(b"\n") or len(line) == _LONGEST_LINE:
                    yield line
                else:
                    file.truncate(file.seek(-len(line), os.SEEK_END))
    except OSError as error:
        raise FootworkError(f"{path}: cannot open it: {error.strerror}.") from None


def _digest(candidates: Sequence[Values], trials: Sequence[Trial]) -> str:
    numbers = [value for values in candidates for value in values.values()]
    for trial in trials:
        start = trial.start
        numbers += start.position if isinstance(start, Placement) else start[0].parameters.values()
        numbers += [trial.cycles, trial.seed, *(shove.cycle for shove in trial.shoves)]
    return hashlib.sha256(np.array(numbers, "<f8").tobytes()).hexdigest()[:16]
