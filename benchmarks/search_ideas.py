"""Try each idea of the walk's search the other way, and measure the speed after a small budget."""

import os
import statistics
from contextlib import nullcontext
from dataclasses import replace
from unittest.mock import patch

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as the command line sets it

import numpy as np
from footwork.workers.twins import Batch, TwinWorkers, available_cores

import footwork
from footwork.design.design_file import change_design
from footwork.design.family import derive
from footwork.tasks import starts, walk
from footwork.tasks.measuring import fresh_trials, measure, twin_episodes
from footwork.tasks.scoring import Scorer
from footwork.tuning.tuning import Tuning, begin

BUDGET, SEEDS = 3000, range(200, 203)


class OwnStarts:
    """Workers that give every candidate a start of its own."""

    def __init__(self, workers, robot):
        self.workers, self.robot, self.random = workers, robot, np.random.default_rng(0)

    def evaluate(self, candidates, trials):
        batches = []
        for candidate in candidates:
            start, holds = starts.standing(self.robot, self.random)
            own = [replace(trial, start=start, holds=holds) for trial in trials]
            batches.append(self.workers.evaluate([candidate], own))
        return Batch([b.outcomes[0] for b in batches], sum(b.seconds for b in batches))


def speed(robot, seed, settings=None, step=None, whole=False, own_starts=False):
    family = derive(change_design(footwork.load_design("walk"), settings or {}), robot)
    if step:
        family = replace(family, spreads={k: step(v) for k, v in family.spreads.items()})
    scorer = Scorer(family)
    lengths = patch.multiple(walk, _FIRST_TRIALS=walk.SECONDS, _LAST_TRIALS=walk.SECONDS)
    with TwinWorkers(scorer, available_cores()) as twins, lengths if whole else nullcontext():
        workers = OwnStarts(twins, robot) if own_starts else twins
        tuning = Tuning(scorer, workers, begin(scorer, "cmaes", seed))
        while tuning.progress.seconds < BUDGET:
            tuning.step()
    motion = family.motion(tuning.best)
    return measure(motion, twin_episodes(motion, fresh_trials(motion, 10, seed))).summary()["speed"]


IDEAS = {
    "As shipped": {},
    "Whole 10 s episodes from the first generation": {"whole": True},
    "A start of its own for each candidate": {"own_starts": True},
    "Up to three trials, dropping the losers": {"settings": {"search.trials": 3}},
    "First steps twice as large": {"step": lambda share: 2 * share},
    "First steps a tenth of every range": {"step": lambda share: 0.1},
}

if __name__ == "__main__":
    for idea, options in IDEAS.items():
        cells = []
        for robot in map(footwork.load_robot, ("T1", "K1")):
            speeds = [speed(robot, seed, **options) for seed in SEEDS]
            cells.append(
                f"{statistics.median(speeds):.2f} ({min(speeds):.2f} to {max(speeds):.2f})"
            )
        print(f"| {idea} | {' | '.join(cells)} |", flush=True)
