"""From what each roll says about the coefficients, learn their mean and how they vary.

This is a linear mixed model, fitted by expectation-maximisation. Coefficients are counted in
untrained standard deviations from their untrained means, so the mean's prior is standard normal.
They vary independently: a few rolls show correlations that are not there.
"""

from typing import NamedTuple

import numpy as np

from footwork.ball.state import Array

_ROUNDS = 20
_PRIOR_ROLLS = 0.5  # the weight of the least variance, in rolls
_TAIL = 4.0  # rolls follow Student's t with this many degrees of freedom, so an odd one counts less


class Population(NamedTuple):
    """The coefficients' mean, its covariance, their variances between rolls, and the evidence."""

    mean: Array
    doubt: Array
    variances: Array
    evidence: float


def fit_population(designs: Array, targets: Array, variances: Array, least: Array) -> Population:
    """Fit rolls that each say `design @ coefficients = target`, with standard normal errors.

    Args:
        designs: Shape (rolls, rows, coefficients).
        targets: Shape (rolls, rows).
        variances: Those between rolls, to start from.
        least: The variances that are assumed until the rolls show more.
    """
    rolls, rows, size = designs.shape
    both, trust = np.dstack([designs, targets]), np.ones(rolls)
    for _ in range(_ROUNDS):
        spreads = np.eye(rows) + designs * variances @ designs.mT
        products = both.mT @ np.linalg.solve(spreads, both)
        weights, pulls = products[:, :-1, :-1], products[:, :-1, -1]
        doubt = np.linalg.inv(np.eye(size) + np.tensordot(trust, weights, 1))
        mean = doubt @ (trust @ pulls)
        scores = pulls - weights @ mean
        misfits = products[:, -1, -1] - (pulls + scores) @ mean
        trust = np.minimum((_TAIL + rows) / (_TAIL + misfits), 1.0)
        excess = trust @ scores**2 - np.einsum("rii->i", weights - weights @ doubt @ weights)
        scatter = (rolls * variances + variances**2 * excess).clip(0)
        variances = (scatter + _PRIOR_ROLLS * least) / (rolls + _PRIOR_ROLLS)
    volume = np.linalg.slogdet(spreads)[1].sum() - np.linalg.slogdet(doubt)[1]
    return Population(mean, doubt, variances, -(misfits.sum() + mean @ mean + volume) / 2)


def without_needless(
    population: Population, zeros: dict[int, float], parsimony: float
) -> Population:
    """Remove each effect for which the rolls give less evidence than `parsimony`, in nats.

    `zeros` gives the value at which each optional coefficient has no effect. The evidence is how
    much less likely the rolls have made that value (the Savage-Dickey ratio).
    """
    mean, doubt, zeros = population.mean, population.doubt, dict(zeros)

    def evidence(index: int) -> float:
        miss, variance = zeros[index] - mean[index], doubt[index, index]
        return (miss**2 / variance + np.log(variance) - zeros[index] ** 2) / 2

    while zeros and evidence(index := min(zeros, key=evidence)) < parsimony:
        gain = doubt[index] / doubt[index, index]
        mean = mean + gain * (zeros.pop(index) - mean[index])
        doubt = doubt - np.outer(gain, doubt[index])
    return population._replace(mean=mean, doubt=doubt)
