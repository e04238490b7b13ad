"""Problems with dependent bounds, each stated both as a space and as a box with constraints."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from footwork.search import Space
from footwork.search.paper_experiment import GOAL, SLOPES, dependent_space


@dataclass
class Problem:
    """Find `goal`, by squared distance. `excess` is positive for each broken bound."""

    name: str
    space: Space
    low: np.ndarray
    high: np.ndarray
    excess: Callable[[np.ndarray], np.ndarray]
    goal: np.ndarray

    def costs(self, points: np.ndarray) -> np.ndarray:
        return ((points - self.goal) ** 2).sum(axis=1)


def paper_case(case: str) -> Problem:
    slope = SLOPES[case]
    return Problem(
        f"case {case}",
        dependent_space(case),
        np.array([0, -995 * slope]),
        np.array([1000, 995 * slope]),
        lambda points: abs(points[:, 1:]) - (slope * points[:, :1] - 5 * slope),
        np.array([GOAL["x"], GOAL["y"]]),
    )


def chain(name: str, size: int, low: tuple[float, float], high: tuple[float, float]) -> Problem:
    """Bound x0 by 0 and 10, and each later x by two lines (slope, offset) in the one before."""
    bounds = {"x0": (0, 10)}
    box = [(0.0, 10.0)]
    for i in range(1, size):
        bounds[f"x{i}"] = tuple(f"{a}*x{i - 1} + {b}" for a, b in (low, high))
        box.append((np.polyval(low, box[-1][0]), np.polyval(high, box[-1][1])))
    space = Space(bounds)
    if name == "ordered":  # random shares would crowd the goal against zero
        goal = np.linspace(9, 1, size)
    else:
        shares = np.random.default_rng(size).uniform(0.1, 0.9, size)
        goal = np.array(list(space.from_unit(shares).values()))

    def excess(points: np.ndarray) -> np.ndarray:
        before, after = points[:, :-1], points[:, 1:]
        return np.maximum(low[0] * before + low[1] - after, after - (high[0] * before + high[1]))

    return Problem(f"{name} {size}", space, *np.array(box).T, excess, goal)


def all_problems() -> list[Problem]:
    chains = {
        "window": ((1, -1), (1, 1)),  # within 1 of the one before
        "ordered": ((0, 0), (1, 0)),  # from 0 up to the one before
        "loose": ((0.5, -2), (0.5, 2)),  # within 2 of half the one before
    }
    return [paper_case(case) for case in SLOPES] + [
        chain(name, size, *lines) for size in (10, 30) for name, lines in chains.items()
    ]
