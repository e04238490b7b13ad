"""`footwork.learn`: from a design with a network, and a teacher, to a learnt motion in a folder."""

import threading
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from footwork.design.schema import Design
from footwork.errors import FootworkError
from footwork.formats.bahiart.keyframe_file import is_keyframe_path
from footwork.learning.exercise import Exercise
from footwork.motion.motion import Motion
from footwork.robot.robot import Robot
from footwork.runs.conducting import Request, conduct
from footwork.runs.folder import Record, RunFolder
from footwork.runs.identity import identify, refuse_overspent
from footwork.runs.run import Method, Result, Status
from footwork.runs.starting import Start, choose_start
from footwork.search.optimizer import require_count
from footwork.tasks.catalogue import lead_ins_of
from footwork.workers.threads import make_workers

METHOD = "ppo"


def learn(
    design: str | Path | Design,
    robot: str | Path | Robot | None = None,
    *,
    start: str | Path | Motion | None = None,
    budget: float | None = None,
    seed: int | None = None,
    workers: int | None = None,
    out: str | Path | None = None,
    resume: bool = False,
    settings: Mapping[str, object] | None = None,
    cluster: str | None = None,
    on_generation: Callable[[Status], object] | None = None,
    stop: threading.Event | None = None,
    command: str | None = None,
) -> Result:
    """Learn a design's network, and fill a folder as `optimize` does, with the same options.

    Args:
        start: The teacher: any motion of this robot. A network that fits is taken over whole.
    """
    if is_keyframe_path(start):
        raise FootworkError(
            f"{start}: a teacher is a motion. Tune this file first, with `optimize`."
        )
    chosen = choose_start(design, robot, settings or {}, start, is_teacher=True)
    template = chosen.template
    exercise = Exercise(template, template.space.confine(template.guess | (chosen.values or {})))
    request = Request(
        *("learn", design, robot, start, chosen, None, budget, seed),
        defaults=(METHOD, exercise.settings.budget),
        identity=identify(chosen, None, "twin"),
        command=command,
        flags={"optimizer": None},
    )

    @contextmanager
    def open_learner(folder: RunFolder, record: Record) -> Iterator[tuple[Method, Start]]:
        from footwork.learning.learner import Learner  # JAX is optional, and slow to import

        require_count("the seed", record.seed, 0)
        lead_ins = lead_ins_of(exercise.task, template.robot, folder.path.parent)
        learner = Learner(exercise, chosen.motion, lead_ins, record.seed, folder.checkpoint)
        if learner.progress.history:
            refuse_overspent(folder, record, learner.progress.seconds)
        with make_workers(workers, cluster) as team:
            learner.attach(team, record.budget, stop or threading.Event())
            yield learner, chosen

    return conduct(request, open_learner, out, resume, workers, on_generation)
