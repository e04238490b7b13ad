"""How a ball's path depends on what is unknown about it, by finite differences."""

import numpy as np

from footwork.ball import state as s
from footwork.ball.dynamics import advance, compiled
from footwork.ball.regression import cholesky, divide
from footwork.ball.state import Array

NUDGE = 1e-4  # prior standard deviations


@compiled
def shifted(mean: Array, root: Array, unknowns: Array) -> Array:
    """Return mean + unknowns @ root: the state that scaled unknowns stand for."""
    ball = mean.copy()
    for row in range(len(root)):
        for index in range(s.SIZE):
            ball[index] += unknowns[row] * root[row, index]
    return ball


@compiled
def bundle_around(ball: Array, root: Array, nudge: float) -> Array:
    """Return the ball, followed by one copy nudged along each row of the root."""
    bundle = np.empty((len(root) + 1, s.SIZE))
    for member in range(len(bundle)):
        for index in range(s.SIZE):
            bundle[member, index] = ball[index] + (nudge * root[member - 1, index] if member else 0)
    return bundle


@compiled
def advance_all(bundle: Array, duration: float) -> None:
    """Move every member of a bundle forward in place."""
    for member in range(len(bundle)):
        advance(bundle[member], duration)


@compiled
def linearise(
    bundle: Array, now: float, times: Array, positions: Array, design: Array, offsets: Array
) -> None:
    """Move a bundle through the observations, filling in their design and offsets."""
    for point in range(len(times)):
        advance_all(bundle, times[point] - now)
        now = times[point]
        for axis in range(positions.shape[1]):
            raised = axis == s.HEIGHT
            centre = bundle[0, axis] + raised * bundle[0, s.RADIUS]
            offsets[point, axis] = positions[point, axis] - centre
            for member in range(1, len(bundle)):
                nudged = bundle[member, axis] + raised * bundle[member, s.RADIUS]
                design[point, axis, member - 1] = (nudged - centre) / NUDGE


@compiled
def rebase(bundle: Array, lower: Array, step: Array, drift: Array) -> tuple[Array, Array, Array]:
    """Describe anew a bundle that has been moved forward.

    Args:
        bundle: Centred on the best estimate.
        lower: The factor of the precision that the passed observations give the unknowns.
        step: From the best estimate to theirs.
        drift: Covariance to add.

    Returns:
        The new prior's mean and root, and the best estimate in its unknowns.
    """
    slopes = np.empty((len(step), s.SIZE))
    for row in range(len(step)):
        # A member that is just the other side of its kick has no slope to speak of.
        alike = (bundle[row + 1, s.KICK_TIME] < s.NEVER) == (bundle[0, s.KICK_TIME] < s.NEVER)
        for index in range(s.SIZE):
            slopes[row, index] = alike * (bundle[row + 1, index] - bundle[0, index]) / NUDGE
    mean = shifted(bundle[0], slopes, step)
    divide(lower, slopes)
    covariance, back = drift.copy(), np.empty((s.SIZE, 1))
    for a in range(s.SIZE):
        back[a, 0] = bundle[0, a] - mean[a]
        for row in range(len(step)):
            for b in range(a + 1 if slopes[row, a] else 0):
                covariance[a, b] += slopes[row, a] * slopes[row, b]
    factor = cholesky(covariance, 1e-9)
    divide(factor, back)
    ranked = [index for index in range(s.SIZE) if factor[index, index] > 1e-10]
    root, unknowns = np.empty((len(ranked), s.SIZE)), np.empty(len(ranked))
    for row, column in enumerate(ranked):
        unknowns[row] = back[column, 0]
        for index in range(s.SIZE):
            root[row, index] = factor[index, column]
    return mean, root, unknowns
