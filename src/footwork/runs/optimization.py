"""`footwork.optimize`: from a design to a tuned motion in a folder."""

import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from footwork.design.schema import Design
from footwork.errors import Cure, FootworkError
from footwork.motion.motion import Motion
from footwork.robot.robot import Robot
from footwork.runs.command import format_command
from footwork.runs.conducting import Request, conduct
from footwork.runs.folder import Record, RunFolder
from footwork.runs.identity import identify, refuse_overspent
from footwork.runs.inheritance import Inheritance
from footwork.runs.run import Result, Status
from footwork.runs.starting import Start, choose_start, refuse_lost_score
from footwork.search.catalogue import DEFAULT_OPTIMIZER
from footwork.tasks.catalogue import lead_ins_of
from footwork.tasks.score_file import load_score
from footwork.tasks.scoring import Score, Scorer
from footwork.tuning.evaluators import open_evaluator
from footwork.tuning.journal import Journal, searched_seconds
from footwork.tuning.tuning import Tuning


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
    settings, function = settings or {}, load_score(score) if isinstance(score, str) else score
    flags = {
        "transfer": transfer,
        "for": player,
        "score": score,
        "backend": backend != "twin" and backend,
        "robots-per-server": robots_per_server > 1 and robots_per_server,
    }
    named = {"robot": robot, "optimizer": optimizer, "seed": seed, "start": start}
    typed = format_command(design, named | flags, settings)
    if inherited := Inheritance.find(out, typed) if resume else None:
        chosen, out = inherited.start(design, typed), inherited.folder.path
    else:
        chosen = choose_start(design, robot, settings, start, transfer, player)
        _refuse_network(chosen, start)
        if score is None:
            refuse_lost_score(chosen, settings)
    scorer = Scorer(chosen.template, function)
    identity = identify(chosen, function, backend) | {"player": player or "Footwork's"}
    request = Request(
        *("optimize", design, robot, start, chosen, optimizer, budget, seed),
        defaults=(DEFAULT_OPTIMIZER, chosen.template.design.search.budget),
        identity=identity | (inherited.identity if inherited else {}),
        command=command,
        flags=flags,
    )

    @contextmanager
    def open_tuning(folder: RunFolder, record: Record) -> Iterator[tuple[Tuning, Start]]:
        journals = folder.journal, folder.shelf.journal
        refuse_overspent(folder, record, sum(map(searched_seconds, journals)))
        folder.shelve_first_release()
        tuning = Tuning(
            *(scorer, record.optimizer, record.seed, chosen.values),
            lead_ins=lead_ins_of(scorer.task, chosen.template.robot, folder.path.parent),
            spent=searched_seconds(folder.shelf.journal),
            drafts=backend == "twin",
        )
        with open_evaluator(scorer, backend, workers, cluster, robots_per_server) as evaluator:
            journal = Journal(folder.journal, evaluator)
            tuning.attach(journal, record.budget, stop or threading.Event())
            yield tuning, chosen

    return conduct(request, open_tuning, out, resume, workers, on_generation)


def _refuse_network(start: Start, origin: object) -> None:
    if (design := start.template.design).network and not start.template.weights:
        teacher = origin if isinstance(origin, str | Path) else "MOTION"
        learning = Cure("Learn it from a teacher", {"start": teacher}, ("learn", design.label))
        raise FootworkError(
            f"{design.label} has a [network], which a search cannot fill.", learning
        )
