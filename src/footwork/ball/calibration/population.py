"""From what each roll says about the coefficients, learn their mean and how they vary.

This is a linear mixed model, fitted by expectation-maximisation. Coefficients are counted in
untrained standard deviations from their untrained means, so the mean's prior is standard normal.
They vary independently: a few rolls show correlations that are not there.
"""

from typing import NamedTuple

import numpy as np

from footwork.ball.model.state import Array

_ROUNDS = 20
_PRIOR_ROLLS = 0.5  # the weight of the least variance, in rolls
_TAIL = 4.0  # rolls follow Student's t with this many degrees of freedom, so an odd one counts less


class Population(NamedTuple):
    """The coefficients' mean, its covariance, their variances between rolls, and the evidence."""

    mean: Array
    covariance: Array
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
    both, weights = np.dstack([designs, targets]), np.ones(rolls)
    for _ in range(_ROUNDS):
        marginals = np.eye(rows) + designs * variances @ designs.mT
        products = both.mT @ np.linalg.solve(marginals, both)
        precisions, information = products[:, :-1, :-1], products[:, :-1, -1]
        covariance = np.linalg.inv(np.eye(size) + np.tensordot(weights, precisions, 1))
        mean = covariance @ (weights @ information)
        scores = information - precisions @ mean
        misfits = products[:, -1, -1] - (information + scores) @ mean
        weights = np.minimum((_TAIL + rows) / (_TAIL + misfits), 1.0)
        expected = np.einsum("rii->i", precisions - precisions @ covariance @ precisions)
        excess = weights @ scores**2 - expected
        scatter = (rolls * variances + variances**2 * excess).clip(0)
        variances = (scatter + _PRIOR_ROLLS * least) / (rolls + _PRIOR_ROLLS)
    volume = np.linalg.slogdet(marginals)[1].sum() - np.linalg.slogdet(covariance)[1]
    return Population(mean, covariance, variances, -(misfits.sum() + mean @ mean + volume) / 2)


def prune_effects(population: Population, zeros: dict[int, float], parsimony: float) -> Population:
    """Remove each effect for which the rolls give less evidence than `parsimony`, in nats.

    `zeros` gives the value at which each optional coefficient has no effect. The evidence is how
    much less likely the rolls have made that value (the Savage-Dickey ratio).
    """
    mean, covariance, zeros = population.mean, population.covariance, dict(zeros)

    def evidence(index: int) -> float:
        miss, variance = zeros[index] - mean[index], covariance[index, index]
        return (miss**2 / variance + np.log(variance) - zeros[index] ** 2) / 2

    while zeros and evidence(index := min(zeros, key=evidence)) < parsimony:
        gain = covariance[index] / covariance[index, index]
        mean = mean + gain * (zeros.pop(index) - mean[index])
        covariance = covariance - np.outer(gain, covariance[index])
    return population._replace(mean=mean, covariance=covariance)
