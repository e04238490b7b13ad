"""Running drills on the real server or in the twin, and summing up their trials."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, Literal

import numpy as np
from pydantic import Field

from footwork.agents.kit import load_kit
from footwork.agents.skills import Skills
from footwork.challenge.drills import DRILLS, MEANS, UNITS, Measures
from footwork.challenge.rehearsal import Rehearsal
from footwork.cores import count_workers
from footwork.errors import FootworkError, suggest
from footwork.robot.loading import load_robot
from footwork.sim.pool import ServerPool
from footwork.sim.simulator import Simulator
from footwork.sim.twin import Twin
from footwork.tasks.task import MATCH_LATE
from footwork.validation import Settings, validate


class Rules(Settings):
    """The options of `footwork drill`."""

    trials: int = Field(50, ge=1, le=10_000)
    seed: int = Field(0, ge=0)
    late: float = Field(MATCH_LATE, ge=0, le=0.9)
    backend: Literal["server", "twin"] = "server"
    workers: int | None = None


def run_drills(
    kit: str | Path = "T1",
    names: Sequence[str] = (),
    on_trial: Callable[[], object] = lambda: None,
    **options: Any,
) -> dict[str, dict[str, Any]]:
    """Return the figures of some drills, or of all. `options` are the fields of `Rules`.

    A figure is None if the order was not carried out in half of the trials.
    """
    rules, names, motions = validate(Rules, options), names or list(DRILLS), load_kit(kit)
    for name in names:
        if name not in DRILLS:
            raise FootworkError(f"there is no drill '{name}'. {suggest(name, DRILLS)}")
    items = [(name, number) for name in names for number in range(rules.trials)]

    def play(simulator: Simulator, item: tuple[str, int]) -> Measures:
        random = np.random.default_rng([rules.seed, list(DRILLS).index(item[0]), item[1]])
        measures = DRILLS[item[0]](Rehearsal(simulator, Skills(motions), rules.late, random))
        on_trial()
        return measures

    robot = load_robot(motions.run.robot)
    if rules.backend == "twin":
        twin = Twin(robot)
        results = [play(twin, item) for item in items]
    else:
        source, size = motions.run.robot, min(count_workers(rules.workers), len(items))
        with ServerPool(robot.name, size, **source.for_server) as pool:
            results = pool.map(play, items)
    return {
        name: _summed(results[k * rules.trials :][: rules.trials]) for k, name in enumerate(names)
    }


def _summed(results: list[Measures]) -> dict[str, Any]:
    units = {name: unit for name, unit in UNITS.items() if any(name in row for row in results)}
    figures = {}
    for name in units:
        values = [row[name] for row in results if name in row]
        figure = float(np.mean(values) if name in MEANS else np.median(values))
        figures[name] = round(figure, 3) if np.isfinite(figure) else None
    falls = sum(bool(row["fell"]) for row in results)
    return {"trials": len(results), "falls": falls, **figures, "units": units}
