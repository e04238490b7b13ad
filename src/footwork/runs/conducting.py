"""What `optimize` and `learn` share: finding a run's folder, beginning in it, or going on."""

import logging
import math
from collections.abc import Callable, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path

from footwork.cores import count_workers
from footwork.design.schema import Design
from footwork.errors import FootworkError
from footwork.motion.library import load_motion
from footwork.motion.motion import Motion
from footwork.robot.robot import Robot
from footwork.runs.command import format_command
from footwork.runs.folder import Record, RunFolder
from footwork.runs.identity import refuse_changes
from footwork.runs.run import Method, Result, Run, Status
from footwork.runs.starting import Start

_log = logging.getLogger(__name__)

# Given the folder and the record, it starts the workers and yields the method with its start.
Opener = Callable[[RunFolder, Record], AbstractContextManager[tuple[Method, Start]]]


@dataclass(frozen=True)
class Request:
    """A run as a command asks for it. What is None comes from the resumed run, or the defaults.

    Attributes:
        defaults: The `optimizer` and the `budget`.
        flags: The command's further options, to record.
        identity: As in `Record`.
    """

    verb: str
    design: str | Path | Design
    robot: str | Path | Robot | None
    origin: str | Path | Motion | None
    start: Start
    optimizer: str | None
    budget: float | None
    seed: int | None
    defaults: tuple[str, float]
    identity: dict[str, str]
    command: str | None
    flags: Mapping[str, object] = field(default_factory=dict)

    def record(self, old: Record | None) -> Record:
        """Return the record of a new run, or of one that goes on from `old`."""
        optimizer, budget = (old.optimizer, old.budget) if old else self.defaults
        options = {
            "optimizer": self.optimizer or optimizer,
            "budget": float(self.budget or budget),
            "seed": (old.seed if old else 0) if self.seed is None else self.seed,
        }
        flags = {"robot": self.robot, **options, "start": self.origin, **self.flags}
        command = self.command or format_command(self.design, flags, self.start.settings, self.verb)
        return Record.model_construct(
            None, command=command, earlier=self.start.commands, identity=self.identity, **options
        )


def conduct(
    request: Request,
    open_method: Opener,
    out: str | Path | None,
    resume: bool,
    workers: int | None,
    on_generation: Callable[[Status], object] | None,
) -> Result:
    """Carry out a request in a folder, to its end or until it is stopped."""
    if request.budget is not None and not 0 < request.budget < math.inf:
        raise FootworkError(
            f"the budget is a number of simulated seconds above 0, not {request.budget}."
        )
    template, cores = request.start.template, count_workers(workers)
    name = f"{template.robot.name}-{Path(template.design.label).stem}"
    folder = RunFolder(out) if out is not None else _latest(name, request) if resume else None
    old = folder.read_record() if folder and resume else None
    record, folder = request.record(old), folder or RunFolder.fresh(name)
    with folder.locked():
        if old is None:
            folder.refuse_used()
        else:
            refuse_changes(folder, old, record)
            if folder.summary.exists() and record.budget == old.budget:
                _log.info("%s has finished already. A larger --budget extends it.", folder.path)
                return Result(load_motion(folder.motion), folder.read_summary(), folder.path)
        method = None
        try:
            with open_method(folder, record) as (method, start):
                _take_over(folder, old, record)
                run = Run(start.template, method, folder, record)
                return run.complete(on_generation or (lambda _: None), cores)
        except FootworkError:
            if old is None and not (method and method.progress.history):
                folder.abandon()
            raise


def _take_over(folder: RunFolder, old: Record | None, record: Record) -> None:
    """Put what would be overwritten aside, and only then the new record in place."""
    if old and folder.summary.exists():
        folder.shelve_result(old.budget)
    folder.write_record(record)
    _log.info("%s %s: %s", "Resuming" if old else "Starting", folder.path, record.command)


def _latest(name: str, request: Request) -> RunFolder:
    """Return the latest folder under ./runs whose run the request would go on with."""
    refusals = []
    for folder in RunFolder.numbered(name):
        try:
            if old := folder.read_record():
                refuse_changes(folder, old, request.record(old))
                return folder
        except FootworkError as error:
            refusals.append(error)
    if refusals:
        raise refusals[0]
    raise FootworkError(f"there is no run of {name} under ./runs. Name its folder with --out.")
