"""Time the way from the untuned walk to 1.2 m/s with no falls, beside stock CMA-ES on servers.

Run it on an idle machine: the times are the clock's. Both searches are stopped now and then to
measure their present answer in the twin, which counts for neither. `seeds` as an argument measures
`--budget 10000` on ten seeds instead.
"""

import math
import os
import statistics
import sys
import tempfile
import threading
import time

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as the command line sets it

import cma
import numpy as np

import footwork
from footwork.design.template import derive
from footwork.tasks.measuring import fresh_trials, measure, twin_episodes
from footwork.tasks.scoring import Scorer
from footwork.tasks.task import MATCH_LATE, Conditions
from footwork.tuning.evaluators import open_evaluator
from footwork.tuning.first_steps import first_steps

GOAL, BUDGET = 1.2, 10_000
BETWEEN_LOOKS = 400  # simulated seconds
PATIENCE = 30  # times Footwork's time, after which the stock search is given up


class Race:
    """A clock that stands still while a search's answer is measured."""

    def __init__(self):
        self.began, self.next_look = time.perf_counter(), 0
        self.clock = self.simulated = 0
        self.is_there = False

    def has_arrived(self, motion, simulated):
        now = time.perf_counter()
        self.clock, self.simulated = now - self.began, simulated
        if simulated >= self.next_look:
            self.next_look = simulated + BETWEEN_LOOKS
            episodes = twin_episodes(motion, fresh_trials(motion, 10, 1, MATCH_LATE))
            figures = measure(motion, episodes).summary()
            self.is_there = figures["speed"] >= GOAL and not figures["falls"]
        self.began += time.perf_counter() - now
        return self.is_there

    def report(self, name, motion):
        real = footwork.verify(motion, late=MATCH_LATE).summary()
        print(
            f"{name}: {self.clock:.0f} s and {self.simulated:,.0f} simulated seconds; on the server"
            f" {real['speed']:.2f} m/s and {real['falls']} falls in {real['trials']}",
            flush=True,
        )
        return self.clock


def ours(seed):
    race, stop = Race(), threading.Event()

    def look(status):
        if race.has_arrived(status.motion, status.generation.seconds):
            stop.set()

    with tempfile.TemporaryDirectory() as out:
        result = footwork.optimize("walk", seed=seed, out=out, on_generation=look, stop=stop)
    return race.report(f"Footwork, seed {seed}", result.motion)


def stock(seed, patience):
    """The library's defaults, from our guess and first steps, on whole episodes."""
    race, simulated = Race(), 0
    template = derive(footwork.load_design("walk"), footwork.load_robot("T1"))
    space, scorer, random = template.space, Scorer(template), np.random.default_rng(seed)
    low, high = np.array(list(space.limits(template.guess).values())).T
    free, guess = space.is_free, space.to_row(template.guess)

    def values(points):
        rows = np.tile(guess, (len(points), 1))
        rows[:, free] = low[free] + (high - low)[free] * np.array(points)
        return space.to_dicts(space.confine_rows(rows))

    options = {"bounds": [0, 1], "seed": seed + 1, "verbose": -10}
    untuned = template.motion(template.guess)
    steps = first_steps(
        template, template.guess, twin_episodes(untuned, fresh_trials(untuned, 1, 0))[0]
    )
    options["CMA_stds"] = [steps[name] for name in space.free]
    strategy = cma.CMAEvolutionStrategy((guess - low)[free] / (high - low)[free], 1, options)
    with open_evaluator(scorer, "server", 2, None, 1) as servers:
        while True:
            points = strategy.ask()
            trial = scorer.task.draw(Conditions(template.robot, (), late=scorer.task.late), random)
            batch = servers.evaluate(values(points), [trial], None)
            strategy.tell(points, [-row[0].score for row in batch.outcomes])
            simulated += batch.seconds
            motion = template.motion(values([strategy.result.xfavorite])[0])
            if race.has_arrived(motion, simulated) or race.clock > patience:
                break
    return race.report("Stock CMA-ES" + ("" if race.is_there else ", given up"), motion)


def seeds():
    speeds = []
    for seed in range(100, 110):
        with tempfile.TemporaryDirectory() as out:
            motion = footwork.optimize("walk", budget=BUDGET, seed=seed, out=out).motion
        real = footwork.verify(motion, seed=seed, late=MATCH_LATE).summary()
        speeds.append(real["speed"])
        print(f"Seed {seed}: {real['speed']:.2f} m/s, {real['falls']} falls in 50", flush=True)
    print(f"Median on the real server: {statistics.median(speeds):.2f} m/s")


if __name__ == "__main__":
    if sys.argv[1:] == ["seeds"]:
        seeds()
    else:
        median = statistics.median(ours(seed) for seed in range(3))
        print(f"It took {math.floor(stock(0, PATIENCE * median) / median)}x the time of Footwork")
