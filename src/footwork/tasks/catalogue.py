"""The tasks by name."""

from footwork.design.schema import Design
from footwork.errors import FootworkError, located, suggest
from footwork.tasks.free import Free
from footwork.tasks.get_up import GetUp
from footwork.tasks.kick import Kick
from footwork.tasks.steer import Steer
from footwork.tasks.strike import Strike
from footwork.tasks.task import Task
from footwork.tasks.walk import Walk
from footwork.validation import validate

TASKS: dict[str, type[Task]] = {
    "walk": Walk,
    "steer": Steer,
    "kick": Kick,
    "strike": Strike,
    "get-up": GetUp,
    "free": Free,
}


def task_of(design: Design) -> Task:
    """Return a design's task, having checked its settings and the design's score."""
    with located(design.label):
        name = str(design.task.get("name"))
        if name not in TASKS:
            raise FootworkError(f"task.name: unknown task '{name}'. {suggest(name, TASKS)}")
        kind = TASKS[name]
        for key in sorted(design.task.keys() - kind.model_fields.keys()):
            known = [*kind.model_fields, *design.parameters]
            raise FootworkError(f"task.{key}: no such setting or parameter. {suggest(key, known)}")
        measures = {"fell", *kind.units, *kind.further_measures}
        for key in sorted(design.score.keys() - measures):
            raise FootworkError(f"score.{key}: no such measure. {suggest(key, measures)}")
        return validate(kind, design.task, "task")
