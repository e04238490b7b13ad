"""From what each roll says about the coefficients, learn their mean and how they vary.

This is a linear mixed model, fitted by expectation-maximisation. Coefficients are counted in
untrained standard deviations from their untrained means, so the mean's prior is standard normal.
"""

from typing import NamedTuple

import numpy as np

from footwork.ball.state import Array

_ROUNDS = 40
_PARSIMONY = 1.0  # nats in favour of leaving an effect out
_PRIOR_ROLLS = 0.5  # the weight of the least variation, in rolls


class Population(NamedTuple):
    """The coefficients' mean, its covariance, their covariance between rolls, and the evidence."""

    mean: Array
    doubt: Array
    variation: Array
    evidence: float


def fit_population(designs: Array, targets: Array, variation: Array, least: Array) -> Population:
    """Fit rolls that each say `design @ coefficients = target`, with standard normal errors.

    Args:
        designs: Shape (rolls, rows, coefficients).
        targets: Shape (rolls, rows).
        variation: The covariance between rolls to start from.
        least: The covariance that is assumed until the rolls show more.
    """
    both = np.dstack([designs, targets])
    for _ in range(_ROUNDS):
        spreads = np.eye(designs.shape[1]) + designs @ variation @ designs.mT
        products = both.mT @ np.linalg.solve(spreads, both)
        weights, pulls = products[:, :-1, :-1], products[:, :-1, -1]
        doubt = np.linalg.inv(np.eye(len(variation)) + weights.sum(axis=0))
        mean = doubt @ pulls.sum(axis=0)
        scores = pulls - weights @ mean
        excess = scores.T @ scores - (weights - weights @ doubt @ weights).sum(axis=0)
        scatter = len(pulls) * variation + variation @ excess @ variation
        variation = (scatter + _PRIOR_ROLLS * least) / (len(pulls) + _PRIOR_ROLLS)
        variation = (variation + variation.T) / 2
    misfit = products[:, -1, -1].sum() - mean @ pulls.sum(axis=0)
    volume = np.linalg.slogdet(spreads)[1].sum() - np.linalg.slogdet(doubt)[1]
    return Population(mean, doubt, variation, -(misfit + volume) / 2)


def without_needless(population: Population, zeros: dict[int, float]) -> tuple[Array, Array]:
    """Return the mean and its covariance, with each effect removed that the rolls do not need.

    `zeros` gives the value at which each optional coefficient has no effect. It is fixed there
    if the rolls have made that value more likely than it was (the Savage-Dickey ratio).
    """
    mean, doubt, zeros = population.mean, population.doubt, dict(zeros)

    def support(index: int) -> float:
        miss, variance = zeros[index] - mean[index], doubt[index, index]
        return (zeros[index] ** 2 - miss**2 / variance - np.log(variance)) / 2

    while zeros and support(index := max(zeros, key=support)) > -_PARSIMONY:
        gain = doubt[index] / doubt[index, index]
        mean = mean + gain * (zeros.pop(index) - mean[index])
        doubt = doubt - np.outer(gain, doubt[index])
    return mean, doubt
