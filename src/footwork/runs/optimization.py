"""`footwork.optimize`: from a design to a tuned motion in a folder."""

import logging
import math
import threading
from collections.abc import Callable, Mapping
from pathlib import Path

from footwork.design.schema import Design
from footwork.errors import FootworkError
from footwork.motion.library import load_motion
from footwork.motion.motion import Motion
from footwork.robot.robot import Robot
from footwork.runs.folder import Record, RunFolder
from footwork.runs.recording import format_command, identify, refuse_changes
from footwork.runs.run import Result, Run, Status
from footwork.runs.starting import choose_family
from footwork.search.catalogue import DEFAULT_OPTIMIZER
from footwork.tasks.score_file import load_score
from footwork.tasks.scoring import Score, Scorer
from footwork.tuning.tuning import begin
from footwork.workers.backends import make_workers
from footwork.workers.twins import count_workers

_log = logging.getLogger(__name__)


def optimize(
    design: str | Path | Design,
    robot: str | Path | Robot | None = None,
    *,
    optimizer: str | None = None,
    budget: float | None = None,
    seed: int | None = None,
    workers: int | None = None,
    out: str | Path | None = None,
    resume: bool = False,
    start: str | Path | Motion | None = None,
    transfer: bool = False,
    settings: Mapping[str, object] | None = None,
    score: Score | str | None = None,
    backend: str = "twin",
    robots_per_server: int = 1,
    cluster: str | None = None,
    player: str | None = None,
    on_generation: Callable[[Status], object] | None = None,
    stop: threading.Event | None = None,
    command: str | None = None,
) -> Result:
    """Tune a design on a robot, and write the motion, its report and its summary to a folder.

    `docs/runs.md` explains the options that `footwork optimize` shares. A resumed run keeps its
    optimiser, seed and budget unless they are given.

    Args:
        robot: By default the T1, or the robot of `start`.
        settings: Changes to the design, as by `--set`.
        score: A function of an `Episode`, higher for better, or `FILE.py:FUNCTION`.
        player: A team's player that must be able to play the result, as by `--for`.
        on_generation: Called in this thread after each generation, replayed ones too.
        stop: Set it from any thread to return early, with a run that can be resumed.
        command: What to record as the run's command, in place of one made from these arguments.
    """
    if budget is not None and not 0 < budget < math.inf:
        raise FootworkError(f"the budget is a number of simulated seconds above 0, not {budget}.")
    settings = settings or {}
    family, values, earlier = choose_family(design, robot, settings, start, player, transfer)
    scorer = Scorer(family, load_score(score) if isinstance(score, str) else score)
    team = make_workers(scorer, backend, workers, cluster, robots_per_server)
    identity = identify(family, values, score, backend) | {"player": player or "Footwork's"}
    name = f"{family.robot.name}-{Path(family.design.label).stem}"

    def plan(old: Record | None) -> Record:
        options = {
            "optimizer": optimizer or (old.optimizer if old else DEFAULT_OPTIMIZER),
            "budget": float(budget or (old.budget if old else family.design.search.budget)),
            "seed": (old.seed if old else 0) if seed is None else seed,
        }
        flags = {
            "robot": family.robot.name if isinstance(robot, Robot) else robot,
            **options,
            "start": "MOTION" if isinstance(start, Motion) else start,
            "transfer": transfer,
            "for": player,
            "score": "FILE.py:FUNCTION" if callable(score) else score,
            "backend": backend != "twin" and backend,
            "robots-per-server": robots_per_server > 1 and robots_per_server,
        }
        label = design.label if isinstance(design, Design) else str(design)
        made = command or format_command(label, flags, settings)
        return Record.model_construct(
            None, command=made, earlier=earlier, identity=identity, **options
        )

    folder = None if out is None else RunFolder(out)
    if resume and folder is None:
        folder = _latest(name, plan)
    old = folder.read_record() if folder and resume else None
    record = plan(old)
    progress = begin(scorer, record.optimizer, record.seed, values)
    folder = folder or RunFolder.fresh(name)
    with folder.locked():
        if old is None:
            folder.refuse_used()
        else:
            refuse_changes(folder, old, record)
            if folder.summary.exists() and record.budget == old.budget:
                _log.info("%s has finished already. A larger --budget extends it.", folder.path)
                return Result(load_motion(folder.motion), folder.read_summary(), folder.path)
        with team as entered:
            run = Run(scorer, progress, entered, folder, record, stop or threading.Event())
            if old and folder.summary.exists():
                folder.shelve_result(old.budget)
            folder.write_record(record)
            _log.info("%s %s: %s", "Resuming" if old else "Starting", folder.path, record.command)
            try:
                return run.complete(on_generation or (lambda _: None), count_workers(workers))
            except FootworkError:
                if old is None and not progress.history:
                    folder.abandon()
                raise


def _latest(name: str, plan: Callable[[Record | None], Record]) -> RunFolder:
    """Return the latest folder under ./runs whose run the arguments would go on with."""
    refusals = []
    for folder in RunFolder.numbered(name):
        try:
            if old := folder.read_record():
                refuse_changes(folder, old, plan(old))
                return folder
        except FootworkError as error:
            refusals.append(error)
    if refusals:
        raise refusals[0]
    raise FootworkError(f"there is no run of {name} under ./runs. Name its folder with --out.")
