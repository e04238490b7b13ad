"""How a ball's path depends on what is unknown about it, by finite differences."""

import numpy as np

from footwork.ball.estimation.regression import cholesky, forward_substitute
from footwork.ball.model import state as s
from footwork.ball.model.dynamics import advance
from footwork.ball.model.state import Array
from footwork.compiled import compiled

PERTURBATION = 1e-4  # prior standard deviations


@compiled
def state_of(mean: Array, root: Array, unknowns: Array) -> Array:
    """Return mean + unknowns @ root: the state that scaled unknowns stand for."""
    ball = mean.copy()
    for row in range(len(root)):
        for index in range(s.SIZE):
            ball[index] += unknowns[row] * root[row, index]
    return ball


@compiled
def ensemble_around(ball: Array, root: Array, perturbation: float) -> Array:
    """Return an ensemble: the ball, and one copy perturbed along each row of the root."""
    ensemble = np.empty((len(root) + 1, s.SIZE))
    for member in range(len(ensemble)):
        for index in range(s.SIZE):
            ensemble[member, index] = ball[index] + (
                perturbation * root[member - 1, index] if member else 0
            )
    return ensemble


@compiled
def advance_all(ensemble: Array, duration: float) -> None:
    """Move every member of an ensemble forward in place."""
    for member in range(len(ensemble)):
        advance(ensemble[member], duration)


@compiled
def linearise(
    ensemble: Array, now: float, times: Array, positions: Array, design: Array, offsets: Array
) -> None:
    """Move an ensemble through the observations, filling in their design and offsets."""
    for point in range(len(times)):
        advance_all(ensemble, times[point] - now)
        now = times[point]
        for axis in range(positions.shape[1]):
            raised = axis == s.HEIGHT
            centre = ensemble[0, axis] + raised * ensemble[0, s.RADIUS]
            offsets[point, axis] = positions[point, axis] - centre
            for member in range(1, len(ensemble)):
                perturbed = ensemble[member, axis] + raised * ensemble[member, s.RADIUS]
                design[point, axis, member - 1] = (perturbed - centre) / PERTURBATION


@compiled
def propagate_prior(
    ensemble: Array, precision_factor: Array, step: Array, drift: Array
) -> tuple[Array, Array, Array]:
    """Describe anew an ensemble that has been moved forward.

    Args:
        ensemble: Centred on the best estimate.
        precision_factor: Of the unknowns, given the observations that were passed.
        step: From the best estimate to theirs.
        drift: Covariance to add.

    Returns:
        The new prior's mean and root, and the best estimate in its unknowns.
    """
    slopes = np.empty((len(step), s.SIZE))
    for row in range(len(step)):
        # A member that is just the other side of its kick has no slope to speak of.
        alike = (ensemble[row + 1, s.KICK_TIME] < s.NEVER) == (ensemble[0, s.KICK_TIME] < s.NEVER)
        for index in range(s.SIZE):
            slopes[row, index] = (
                alike * (ensemble[row + 1, index] - ensemble[0, index]) / PERTURBATION
            )
    mean = state_of(ensemble[0], slopes, step)
    forward_substitute(precision_factor, slopes)
    covariance, back = drift.copy(), np.empty((s.SIZE, 1))
    for a in range(s.SIZE):
        back[a, 0] = ensemble[0, a] - mean[a]
        for row in range(len(step)):
            for b in range(a + 1 if slopes[row, a] else 0):
                covariance[a, b] += slopes[row, a] * slopes[row, b]
    factor = cholesky(covariance, 1e-9)
    forward_substitute(factor, back)
    ranked = [index for index in range(s.SIZE) if factor[index, index] > 1e-10]
    root, unknowns = np.empty((len(ranked), s.SIZE)), np.empty(len(ranked))
    for row, column in enumerate(ranked):
        unknowns[row] = back[column, 0]
        for index in range(s.SIZE):
            root[row, index] = factor[index, column]
    return mean, root, unknowns
