"""Fit a ball to a window of observations, linearising again only when the fit has moved far."""

from math import hypot, log
from typing import NamedTuple

import numpy as np

from footwork.ball.estimation.regression import Flags, solve_robustly
from footwork.ball.estimation.sensitivity import PERTURBATION, ensemble_around, linearise, state_of
from footwork.ball.model import state as s
from footwork.ball.model.dynamics import trace
from footwork.ball.model.state import Array
from footwork.compiled import compiled

_STILL_NOISE = 1e-3  # m; a ball at rest must not look so exact that no kick can rival it
_HOPS = 1.5e-3  # m for each m/s; MuJoCo's ball moves in small hops, which count as noise
_MOST_BACKTRACKS = 5


class Problem(NamedTuple):
    """A prior, observations with room for more, and the fit, whose arrays change in place.

    The state at the anchor time is `mean + unknowns @ root`. The linear model, `design` and
    `offsets`, was made at the unknowns `origin`, and `ensemble` is ready to extend it.
    """

    anchor: float
    mean: Array
    root: Array
    prior_noise: float
    least_noise: float
    times: Array
    positions: Array
    inliers: Flags
    design: Array
    offsets: Array
    ensemble: Array
    origin: Array
    unknowns: Array
    ball: Array
    precision_factor: Array  # lower Cholesky factor, for the unknowns


@compiled
def refit(
    problem: Problem, modelled: int, count: int, noise: float, rounds: int
) -> tuple[float, float, float]:
    """Fit the first `count` observations, of which `modelled` are in the linear model already.

    Returns the noise, the log evidence, and the surprise of the last observation.
    """
    design, offsets = problem.design[:count], problem.offsets[:count]
    inliers = problem.inliers[:count]
    for _ in range(rounds):
        _extend_model(problem, modelled, count)
        speed = hypot(problem.ensemble[0, s.VX], problem.ensemble[0, s.VY])
        hops = _HOPS * speed * problem.mean[s.PYRAMID]
        least = max(problem.least_noise, hops, _STILL_NOISE * (speed < 1e-3))
        unknowns, precision_factor, noise, evidence, surprise = solve_robustly(
            design, offsets, inliers, problem.origin, noise, problem.prior_noise, least
        )
        _copy(precision_factor.ravel(), problem.precision_factor.ravel())
        nonlinearity, improvement = _check_step(problem, count, unknowns, noise)
        evidence -= count * log(1 + nonlinearity / (2 * count))
        for _ in range(_MOST_BACKTRACKS):
            if nonlinearity < 1 or improvement > 0:
                break
            for row in range(len(unknowns)):
                unknowns[row] += (problem.origin[row] - unknowns[row]) * 2 / 3
            improvement = _check_step(problem, count, unknowns, noise)[1]
        else:
            break
        _copy(unknowns, problem.unknowns)
        _copy(state_of(problem.mean, problem.root, unknowns), problem.ball)
        if nonlinearity < 1:
            break
        modelled = 0
    return noise, evidence if np.isfinite(evidence) else -np.inf, surprise


@compiled
def _extend_model(problem: Problem, modelled: int, count: int) -> None:
    """Add observations to the linear model. If it holds none, make it at the best estimate."""
    if not modelled:
        _copy(problem.unknowns, problem.origin)
        _copy(
            ensemble_around(problem.ball, problem.root, PERTURBATION).ravel(),
            problem.ensemble.ravel(),
        )
    linearise(
        problem.ensemble,
        problem.times[modelled - 1] if modelled else problem.anchor,
        problem.times[modelled:count],
        problem.positions[modelled:count],
        problem.design[modelled:count],
        problem.offsets[modelled:count],
    )


@compiled
def _check_step(problem: Problem, count: int, unknowns: Array, noise: float) -> tuple[float, float]:
    """Return how far the true path bends from the linear one, and how much better it fits.

    Both are sums of squares in standard deviations; the second is against the model's origin.
    """
    ball = state_of(problem.mean, problem.root, unknowns)
    path = trace(ball, problem.anchor, problem.times[:count])
    nonlinearity = improvement = 0.0
    for row in range(len(unknowns)):
        improvement += problem.origin[row] ** 2 - unknowns[row] ** 2
    for point in range(count):
        for axis in range(problem.positions.shape[1] * problem.inliers[point]):
            true = problem.positions[point, axis] - path[point, axis]
            linear = problem.offsets[point, axis]
            improvement += (linear**2 - true**2) / noise**2
            for row in range(len(unknowns)):
                linear -= problem.design[point, axis, row] * (unknowns[row] - problem.origin[row])
            nonlinearity += ((true - linear) / noise) ** 2
    return nonlinearity, improvement


@compiled
def _copy(source: Array, target: Array) -> None:
    """Do `target[:] = source`, which takes Numba seconds to compile."""
    for index in range(len(source)):
        target[index] = source[index]
