"""The tasks by name."""

from pathlib import Path

from footwork.design.design_file import design_of
from footwork.design.schema import Design
from footwork.errors import FootworkError, located, suggest
from footwork.motion.library import load_motion, shipped_motions
from footwork.motion.motion import Motion
from footwork.robot.robot import Robot
from footwork.tasks.free import Free
from footwork.tasks.get_up import GetUp
from footwork.tasks.kick import Kick
from footwork.tasks.run import Run
from footwork.tasks.shoot import Shoot
from footwork.tasks.steer import Steer
from footwork.tasks.strike import Strike
from footwork.tasks.task import LeadIns, Task
from footwork.tasks.team_get_up import TeamGetUp
from footwork.tasks.walk import Walk
from footwork.validation import validate

TASKS: dict[str, type[Task]] = {
    "walk": Walk,
    "steer": Steer,
    "run": Run,
    "shoot": Shoot,
    "kick": Kick,
    "strike": Strike,
    "get-up": GetUp,
    "free": Free,
}


def task_of(design: Design | Motion) -> Task:
    """Return a design's or a motion's task, having checked its settings and the score."""
    design = design if isinstance(design, Design) else design_of(design)
    with located(design.label):
        name = str(design.task.get("name"))
        if name not in TASKS:
            raise FootworkError(f"task.name: unknown task '{name}'. {suggest(name, TASKS)}")
        kind = TeamGetUp if name == "get-up" and "player" in design.task else TASKS[name]
        if key := min(design.task.keys() - kind.model_fields.keys(), default=None):
            known = [*kind.model_fields, *design.parameters]
            raise FootworkError(f"task.{key}: no such setting or parameter. {suggest(key, known)}")
        task = validate(kind, design.task, "task")
        if key := min(design.score.keys() - task.known_measures, default=None):
            hint = suggest(key, task.known_measures)
            raise FootworkError(f"score.{key}: this task has no such measure. {hint}")
        return task


def lead_ins_of(task: Task, robot: Robot, kit: Path) -> LeadIns:
    """Return the motions of a task's `after`, each with its own task.

    A bare name, such as `steer`, is the run of that name in `kit`, or else the shipped motion.
    """
    motions = []
    for name in task.after.split(",") if isinstance(task.after, str) else task.after:
        if (kit / name / "motion.xml").exists() and Path(name).name == name:
            motions.append(load_motion((kit / name).resolve()))
        else:
            is_bare = f"{robot.name}/{name}" in shipped_motions() and not Path(name).exists()
            motions.append(load_motion(f"{robot.name}/{name}" if is_bare else name))
    for motion in motions:
        if motion.robot != robot.source:
            raise FootworkError(
                f"task.after: {motion.design.label} is for the {motion.robot.name}. "
                "Name a motion of this robot."
            )
    return tuple((motion, task_of(motion)) for motion in motions)
