"""The swarm experiment of Vallade et al., section 4.3: a fixed box against dependent bounds."""

from dataclasses import dataclass
from math import hypot
from statistics import fmean

from footwork.errors import FootworkError
from footwork.search.optimizer import require_count
from footwork.search.paper_swarm import PaperSwarm
from footwork.search.space import Space

GOAL = {"x": 5.5, "y": 0.01}
PARTICLES = 50
ITERATIONS = 500
SLOPES = {"A": 0.05, "B": 0.25, "C": 0.5}  # Table 2: |y| <= slope * (x - 5)
_TABLE_3 = {"A": (279.4, 282.3), "B": (296.5, 254.5), "C": (298.0, 250.3)}


@dataclass(frozen=True)
class Outcome:
    """One cell of Table 3, beside our runs.

    Attributes:
        iterations: The mean over the runs that arrived, or None if none did.
        invalid_share: The share of all evaluated points that broke the dependent bounds.
    """

    case: str
    dependent: bool
    paper_iterations: float
    iterations: float | None
    arrived: int
    invalid_share: float


def dependent_space(case: str) -> Space:
    """Return a case of Table 2. Its interval for y is empty where x < 5."""
    slope = SLOPES[case]
    return Space({"x": (0, 1000), "y": (f"-{slope}*x + {5 * slope}", f"{slope}*x - {5 * slope}")})


def fixed_box(case: str) -> Space:
    """Return the box around a case. For B this is ±248.75, where Table 2 has ±240.5."""
    reach = SLOPES[case] * 995
    return Space({"x": (0, 1000), "y": (-reach, reach)})


def run_experiment(runs: int, seed: int, tolerance: float) -> list[Outcome]:
    """Run the paper's swarm on each case, until a particle is within `tolerance` of the goal."""
    require_count("runs", runs, 1)
    require_count("the seed", seed, 0)
    if not tolerance >= 0:
        raise FootworkError(f"the tolerance is a distance, 0 or more, not {tolerance}.")
    seeds = range(seed * runs, (seed + 1) * runs)
    return [
        _run_cell(case, dependent, seeds, tolerance)
        for case in SLOPES
        for dependent in (False, True)
    ]


def _run_cell(case: str, dependent: bool, seeds: range, tolerance: float) -> Outcome:
    space = dependent_space(case) if dependent else fixed_box(case)
    slope = SLOPES[case]
    arrivals, invalid, evaluated = [], 0, 0
    for seed in seeds:
        swarm = PaperSwarm(space, seed=seed, population=PARTICLES)
        for iteration in range(1, ITERATIONS + 1):
            points = swarm.ask()
            evaluated += len(points)
            invalid += sum(abs(p["y"]) > slope * p["x"] - 5 * slope for p in points)
            distances = [hypot(p["x"] - GOAL["x"], p["y"] - GOAL["y"]) for p in points]
            if min(distances) <= tolerance:
                arrivals.append(iteration)
                break
            swarm.tell(distances)
    mean = fmean(arrivals) if arrivals else None
    paper = _TABLE_3[case][dependent]
    return Outcome(case, dependent, paper, mean, len(arrivals), invalid / evaluated)
