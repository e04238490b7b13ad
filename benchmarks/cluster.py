"""Measure two Dask workers against two local ones, and estimate larger clusters from the costs.

Run it on an idle machine. The scheduler and the client share the two cores with the workers.
"""

import os
import tempfile
import threading
import time
from dataclasses import replace
from pathlib import Path

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as the command line sets it

import numpy as np
import psutil
from dask_processes import Cluster
from distributed import Client

import footwork
from footwork.design.design_file import change_design
from footwork.design.template import derive
from footwork.protocol import CYCLE
from footwork.tasks.scoring import Scorer
from footwork.tuning.evaluators import Batch, InTwins
from footwork.tuning.journal import Journal
from footwork.tuning.tuning import Tuning
from footwork.workers.threads import Threads

# Both searches are timed between these simulated seconds, so that the workers have warmed up.
FROM, TO = 1000, 4000
THREADS_A_WORKER = 8


def search(watched=(), **options):
    """Return the best motion, and what the timed part cost: see the row in `on_generation`."""
    rows, stop = [], threading.Event()

    def on_generation(status):
        if (seconds := status.generation.seconds) > FROM:
            cpu = sum(sum(process.cpu_times()[:2]) for process in watched)
            rows.append((seconds, time.perf_counter(), status.number, cpu))
        if seconds > TO:
            stop.set()

    with tempfile.TemporaryDirectory() as out:
        options |= {"budget": 2 * TO, "out": out, "on_generation": on_generation, "stop": stop}
        return footwork.optimize("walk", **options).motion, np.subtract(rows[-1], rows[0])


def compare():
    """Return the simulated seconds a second of one core, and Dask's CPU seconds for a task."""
    me = psutil.Process()
    here, (seconds, clock, _, cpu) = search([me], workers=2)
    with Cluster() as cluster:
        cluster.add_worker()
        cluster.add_worker()
        with Client(cluster.address) as client:
            client.wait_for_workers(2)
        watched = [me, psutil.Process(cluster.scheduler.pid)]
        there, (_, dask_clock, generations, dask_cpu) = search(watched, cluster=cluster.address)
    assert here.parameters == there.parameters
    task = dask_cpu / generations / 2
    print(f"Two local workers: {seconds / clock:.0f} simulated seconds a second")
    print(f"Two Dask workers: {seconds / dask_clock:.0f}, or {clock / dask_clock:.0%}")
    print(f"The client and the scheduler use {1000 * task:.1f} ms of CPU for each task")
    return seconds / cpu, task


class Canned:
    """An evaluator that takes no time: it deals out one real outcome, with noise."""

    def __init__(self, twins):
        self.twins, self.outcome, self.random = twins, None, np.random.default_rng(0)

    def evaluate(self, candidates, trials, draft):
        if self.outcome is None:
            self.outcome = self.twins.evaluate(candidates[:1], trials, draft).outcomes[0][0]
        scores = self.random.random(len(candidates))
        self.cycles = trials[0].cycles, trials[0].holds[0].cycles
        return Batch.of([replace(self.outcome, score=score) for score in scores], 1, 0)


def estimate(cores, episodes_a_core, speed, task):
    """Print the speed-up if tasks and the optimiser take turns with the longest episodes."""
    settings = {"search.population": cores * episodes_a_core}
    design = change_design(footwork.load_design("walk"), settings)
    scorer = Scorer(derive(design, footwork.load_robot("T1")))
    tuning = Tuning(scorer, "cmaes", 0, scorer.template.guess)  # with a start, trials are mature
    with Threads(1) as thread, tempfile.TemporaryDirectory() as folder:
        canned = Canned(InTwins(scorer, thread))
        tuning.attach(Journal(Path(folder, "journal.jsonl"), canned), 1e9, threading.Event())
        next(generations := tuning.improve())
        began = time.process_time()
        next(generations)
        optimizer = time.process_time() - began
    episode, start = np.multiply(canned.cycles, CYCLE) / speed
    generation = optimizer + task * cores / THREADS_A_WORKER + start + episodes_a_core * episode
    print(
        f"{cores} cores, population {cores * episodes_a_core}: optimiser {1000 * optimizer:.0f} ms,"
        f" generation {1000 * generation:.0f} ms,"
        f" about {cores * episodes_a_core * episode / generation:.0f}x one core"
    )


if __name__ == "__main__":
    costs = compare()
    for cores in (64, 1000):
        for episodes_a_core in (1, 4):
            estimate(cores, episodes_a_core, *costs)
