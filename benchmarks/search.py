"""Evaluations and time to reach a cost of 1e-6 under dependent bounds, beside two public swarms.

python benchmarks/search.py [SOLVER ...] [--seeds N]
"""

import argparse
import contextlib
import math
import tempfile
import time
from functools import partial
from statistics import median

import numpy as np
from search_problems import Problem, all_problems

from footwork.search import make_optimizer

TARGET = 1e-6
MOST_EVALUATIONS = 25_000
PEER_PARTICLES = 25  # pymoo's default; pyswarms has none. Our swarm has as many.
PENALTY = 1000


class Finished(Exception):
    """The target or the limit is reached."""


class Judge:
    """Scores points for any solver, and keeps its own time out of the solver's."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.evaluations = self.invalid = 0
        self.needed = math.inf
        self.solver_seconds = 0.0
        self._resumed: float | None = None

    def score(self, points: np.ndarray | list[dict[str, float]]) -> np.ndarray:
        if self._resumed is not None:  # so imports and set-up are not timed
            self.solver_seconds += time.thread_time() - self._resumed
        if isinstance(points, list):
            points = np.array([list(point.values()) for point in points])
        costs = self.problem.costs(points)
        valid = (self.problem.excess(points) <= 0).all(axis=1)
        self.evaluations += len(points)
        self.invalid += (~valid).sum()
        if (costs[valid] <= TARGET).any():
            self.needed = self.evaluations
        if self.evaluations >= min(self.needed, MOST_EVALUATIONS):
            raise Finished
        self._resumed = time.thread_time()
        return costs


def run_footwork(name: str, problem: Problem, judge: Judge, seed: int) -> None:
    optimizer = make_optimizer(name, problem.space, seed=seed)
    while True:
        optimizer.tell(judge.score(optimizer.ask()))


def run_pyswarms(problem: Problem, judge: Judge, seed: int) -> None:
    from pyswarms.single import GlobalBestPSO

    np.random.seed(seed)
    options = {"w": 0.721, "c1": 1.193, "c2": 1.193}
    swarm = GlobalBestPSO(PEER_PARTICLES, len(problem.low), options, (problem.low, problem.high))
    swarm.optimize(
        lambda points: judge.score(points) + PENALTY * problem.excess(points).clip(0).sum(axis=1),
        MOST_EVALUATIONS,
        verbose=False,
    )


def run_pymoo(problem: Problem, judge: Judge, seed: int) -> None:
    from pymoo.algorithms.soo.nonconvex.pso import PSO
    from pymoo.core.problem import Problem as PymooProblem
    from pymoo.optimize import minimize

    class Constrained(PymooProblem):
        def _evaluate(self, points, out, *args, **kwargs):
            out["F"], out["G"] = judge.score(points), problem.excess(points)

    size = len(problem.low)
    stated = Constrained(n_var=size, n_ieq_constr=size - 1, xl=problem.low, xu=problem.high)
    minimize(stated, PSO(PEER_PARTICLES), ("n_eval", 2 * MOST_EVALUATIONS), seed=seed)


SOLVERS = {
    "cmaes": partial(run_footwork, "cmaes"),
    "pso": partial(run_footwork, "pso"),
    "pyswarms": run_pyswarms,
    "pymoo": run_pymoo,
}


def solve(solver: str, problem: Problem, seed: int) -> Judge:
    judge = Judge(problem)
    with contextlib.suppress(Finished):
        SOLVERS[solver](problem, judge, seed)
    return judge


def measure(solver: str, problem: Problem, seeds: int) -> str:
    judges = [solve(solver, problem, seed) for seed in range(seeds)]
    evaluations = sum(judge.evaluations for judge in judges)
    return (
        f"{problem.name:<12}{solver:<10}{median(judge.needed for judge in judges):>12.0f}"
        f"{sum(judge.needed < math.inf for judge in judges):>7}/{seeds}"
        f"{sum(judge.invalid for judge in judges) / evaluations:>9.0%}"
        f"{1e6 * sum(judge.solver_seconds for judge in judges) / evaluations:>9.1f}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("solvers", nargs="*", default=list(SOLVERS))
    parser.add_argument("--seeds", type=int, default=5)
    arguments = parser.parse_args()
    print(f"{'problem':<12}{'solver':<10}{'evaluations':>12}  arrived  invalid  µs each")
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):  # pyswarms logs to .
        solve("pso", all_problems()[0], seed=0)  # loads the compiled code
        for problem in all_problems():
            for solver in arguments.solvers:
                print(measure(solver, problem, arguments.seeds), flush=True)


if __name__ == "__main__":
    main()
