"""`footwork.make_kit`: a recipe's runs in order, each verified on the real server."""

import hashlib
import json
import logging
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from footwork.agents.kit import NEEDED
from footwork.challenge.drilling import run_drills
from footwork.design.design_file import built_in_designs, change_design, load_design
from footwork.design.template import derive
from footwork.errors import Cure, FootworkError, located
from footwork.files import read_text, write_file
from footwork.kit.recipe import BUILT_IN, Step, read_recipe
from footwork.kit.report import write_kit_report
from footwork.proof.verification import verify
from footwork.robot.loading import load_robot
from footwork.robot.robot import Robot
from footwork.runs.command import format_command
from footwork.runs.folder import RunFolder
from footwork.runs.learning import learn
from footwork.runs.optimization import optimize
from footwork.runs.run import Result, Status
from footwork.tasks.catalogue import task_of
from footwork.tasks.task import MATCH_LATE

VERSION = 1
_LEAST_EFFORT, _MOST_EFFORT = 0.01, 100
_PROOF_SEED = 1000  # added to the kit's, whose own trials each run has been measured on
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class MadeKit:
    """A kit's folder, which `Skills` takes.

    Attributes:
        motions: For each step: its `command`, `wall_seconds` and, unless it is a mere stage,
            `verify`'s figures as `proof`.
        skills: The figures of each drill, once the motions that they need are made.
    """

    folder: Path
    motions: dict[str, dict[str, Any]] = field(default_factory=dict)
    skills: dict[str, dict[str, Any]] = field(default_factory=dict)

    @property
    def proofs(self) -> dict[str, dict[str, Any]]:
        """The figures of each motion that has been verified."""
        return {name: made["proof"] for name, made in self.motions.items() if "proof" in made}

    @property
    def report(self) -> Path:
        """The page with every motion's figures."""
        return self.folder / "report.html"


def make_kit(
    robot: str | Path,
    out: str | Path,
    *,
    resume: bool = False,
    seed: int = 0,
    workers: int | None = None,
    cluster: str | None = None,
    recipe: str | Path | None = None,
    only: Iterable[str] = (),
    effort: float = 1.0,
    on_generation: Callable[[Status], object] | None = None,
) -> MadeKit:
    """Tune and learn every motion of a recipe for a robot, each in its own folder under `out`.

    Args:
        only: Some of the steps. Those that they start from are made too.
        effort: A factor on every step's budget.
    """
    folder, recipe, loaded = Path(out), Path(recipe or BUILT_IN), load_robot(robot)
    if not _LEAST_EFFORT <= effort <= _MOST_EFFORT:
        raise FootworkError(f"--effort is from {_LEAST_EFFORT} to {_MOST_EFFORT}, not {effort:g}.")
    # A mistake in the last step must not show an hour later.
    steps = [_checked(step, recipe, loaded, effort) for step in read_recipe(recipe, only)]
    if not resume and any(
        (folder / name).exists() for name in ("kit.json", "report.html", *(s.name for s in steps))
    ):
        raise FootworkError(
            f"{folder} holds a kit, or files of its names. Choose another --out.",
            Cure("To go on with it", {"resume": True}),
        )
    kit = _reopened(folder)
    for number, step in enumerate(steps, 1):
        _log.info("Step %d of %d: %s", number, len(steps), step.name)
        options = {
            "seed": seed,
            "workers": workers,
            "cluster": cluster,
            "on_generation": on_generation,
        }
        result = _run(step, _design_name(step, recipe), robot, folder, options)
        digest = hashlib.sha256(RunFolder(result.folder).motion.read_bytes()).hexdigest()[:16]
        if kit.motions.get(step.name, {}).get("digest") != digest:
            made = {key: result.summary[key] for key in ("command", "wall_seconds")}
            if not step.stage:
                proof = verify(
                    result.motion, seed=seed + _PROOF_SEED, late=MATCH_LATE, workers=workers
                )
                made["proof"] = proof.summary()
            kit.motions[step.name] = made | {"digest": digest}
            if step.name in NEEDED:
                kit.skills.clear()
        _write(kit, loaded.name)
    if not kit.skills and kit.motions.keys() >= set(NEEDED):
        _log.info("Drilling the skills")
        kit.skills.update(run_drills(folder.resolve(), seed=seed + _PROOF_SEED, workers=workers))
        _write(kit, loaded.name)
    return kit


def _checked(step: Step, recipe: Path, robot: Robot, effort: float) -> Step:
    """Return a step whose design fits the robot, with its budget scaled."""
    with located(f"{recipe}, step '{step.name}'"):
        design = change_design(load_design(_design_name(step, recipe)), step.set)
        task_of(derive(design, robot).design)
    budget = step.budget or (design.learning if design.network else design.search).budget
    return step if effort == 1 else step.model_copy(update={"budget": round(effort * budget)})


def _design_name(step: Step, recipe: Path) -> str:
    name = step.design or step.name
    return name if name in built_in_designs() else str(recipe.parent / name)


def _run(step: Step, design: str, robot: str | Path, kit: Path, options: dict[str, Any]) -> Result:
    is_learnt, start = load_design(design).network is not None, step.start and kit / step.start
    flags = {"robot": str(robot), "budget": step.budget, "seed": options["seed"], "start": start}
    return (learn if is_learnt else optimize)(
        design,
        robot,
        start=start or None,
        budget=step.budget,
        settings=step.set,
        out=kit / step.name,
        resume=True,
        command=format_command(design, flags, step.set, "learn" if is_learnt else "optimize"),
        **options,
    )


def _write(kit: MadeKit, robot: str) -> None:
    record = {"version": VERSION, "robot": robot, "motions": kit.motions, "skills": kit.skills}
    write_file(kit.folder / "kit.json", json.dumps(record, indent=2, ensure_ascii=False) + "\n")
    write_kit_report(kit.report, robot, kit.motions, kit.skills)


def _reopened(folder: Path) -> MadeKit:
    """Return a kit with its proofs so far. Whatever cannot be read is only verified again."""
    with suppress(FootworkError, ValueError, KeyError, TypeError):
        if (record := json.loads(read_text(folder / "kit.json")))["version"] == VERSION:
            return MadeKit(folder, dict(record["motions"]), dict(record.get("skills", {})))
    return MadeKit(folder)
