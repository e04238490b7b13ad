"""Try each idea of the walk's search the other way, and measure the speed after a small budget."""

import os
import statistics
import tempfile
from contextlib import ExitStack
from dataclasses import replace
from unittest.mock import patch

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as the command line sets it

import numpy as np

import footwork
from footwork.tasks import starts, walk
from footwork.tuning.evaluators import Batch, InTwins
from footwork.tuning.first_steps import first_steps

BUDGET, SEEDS = 3000, range(200, 203)


def scaled_steps(scale):
    """Return a patch that passes each of a search's first steps through a function."""

    def scaled(*arguments):
        return {name: scale(step) for name, step in first_steps(*arguments).items()}

    return patch("footwork.tuning.tuning.first_steps", scaled)


def own_starts(robot):
    """Return a patch that gives every candidate a start of its own."""
    shared, random = InTwins.evaluate, np.random.default_rng(0)

    def evaluate(twins, candidates, trials, draft):
        batches = []
        for candidate in candidates:
            start, holds = starts.standing(robot, random)
            own = [replace(trial, start=start, holds=holds) for trial in trials]
            batches.append(shared(twins, [candidate], own, draft))
        return Batch([b.outcomes[0] for b in batches], sum(b.seconds for b in batches))

    return patch.object(InTwins, "evaluate", evaluate)


def speed(robot, seed, settings=None, step=None, whole=False, apart=False):
    with ExitStack() as stack:
        if step:
            stack.enter_context(scaled_steps(step))
        if whole:
            lengths = dict.fromkeys(["_FIRST_TRIALS", "_LAST_TRIALS"], walk.SECONDS)
            stack.enter_context(patch.multiple(walk, **lengths))
        if apart:
            stack.enter_context(own_starts(robot))
        out = stack.enter_context(tempfile.TemporaryDirectory())
        run = footwork.optimize("walk", robot, budget=BUDGET, seed=seed, out=out, settings=settings)
    return run.summary["fresh"]["speed"]


IDEAS = {
    "As shipped": {},
    "Whole 10 s episodes from the first generation": {"whole": True},
    "A start of its own for each candidate": {"apart": True},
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
