"""A linear fit that finds the sensor's noise and its false detections as it goes.

Unknowns are scaled so that their prior is the standard normal. A design has shape
(points, axes, unknowns), and offsets, observed less modelled, have shape (points, axes).
"""

from math import log, pi, sqrt

import numpy as np
from numpy.typing import NDArray

from footwork.ball.model.state import Array
from footwork.compiled import compiled

Flags = NDArray[np.bool_]

NOISE_PRIOR_WEIGHT = (
    2.0  # evidence lost, in nats, for each factor e between the noise and its prior
)
_FALSE_RATE = 0.02
_FALSE_SCALES = 10.0  # a false detection's distance is log-uniform over this many factors e
_FASTEST_FALL = 0.7  # factors e for each degree of freedom; a few points can fit well by luck
_MOST_PASSES = 8


@compiled
def cholesky(matrix: Array, tolerance: float) -> Array:
    """Return the lower factor of a semidefinite matrix, with zero columns where it has no rank."""
    lower = np.zeros(matrix.shape)
    for column in range(len(matrix)):
        for row in range(column, len(matrix)):
            rest = matrix[row, column]
            for earlier in range(column):
                rest -= lower[row, earlier] * lower[column, earlier]
            if row > column:
                lower[row, column] = rest / lower[column, column]
            elif rest > tolerance * matrix[row, row] and rest > 0:
                lower[row, row] = sqrt(rest)
            else:
                break
    return lower


@compiled
def forward_substitute(lower: Array, columns: Array) -> None:
    """Replace columns by lower⁻¹ columns, with zeros where the factor has no rank."""
    for row in range(len(lower)):
        for earlier in range(row):
            factor = lower[row, earlier]
            for column in range(columns.shape[1]):
                columns[row, column] -= factor * columns[earlier, column]
        scale = 1 / lower[row, row] if lower[row, row] else 0.0
        for column in range(columns.shape[1]):
            columns[row, column] *= scale


@compiled
def solve(
    design: Array, offsets: Array, inliers: Flags, origin: Array, noise: float
) -> tuple[Array, Array, Array, float]:
    """Fit the inliers, given the noise and the unknowns at which offsets were taken.

    Returns the unknowns, the Cholesky factor of their precision, the residuals, and the log
    evidence of all the points.
    """
    points, axes, size = design.shape
    precision, information = np.zeros((size, size)), np.zeros((size, 1))
    for point in range(points):
        for axis in range(axes * inliers[point]):
            for row in range(size):
                weighted = design[point, axis, row] / noise**2
                information[row, 0] += weighted * offsets[point, axis]
                for column in range(row + 1):
                    precision[row, column] += weighted * design[point, axis, column]
    for row in range(size):
        precision[row, row] = precision[row, row] * (1 + 1e-14) + 1
        information[row, 0] -= origin[row]
    lower = cholesky(precision, 0.0)
    forward_substitute(lower, information)
    unknowns, evidence = origin.copy(), 0.0
    for row in range(size - 1, -1, -1):
        for later in range(row + 1, size):
            information[row, 0] -= lower[later, row] * information[later, 0]
        information[row, 0] /= max(lower[row, row], 1.0)
        unknowns[row] += information[row, 0]
        evidence -= unknowns[row] ** 2 / 2 + log(max(lower[row, row], 1.0))
    residuals, gauss = offsets.copy(), axes * log(sqrt(2 * pi) * noise)
    for point in range(points):
        square = 0.0
        for axis in range(axes):
            for row in range(size):
                residuals[point, axis] -= design[point, axis, row] * information[row, 0]
            square += residuals[point, axis] ** 2
        if inliers[point]:
            evidence -= square / (2 * noise**2) + gauss
        else:
            evidence += _log_false(square, noise, axes)
    return unknowns, lower, residuals, evidence


@compiled
def _log_false(square: float, noise: float, axes: int) -> float:
    """Return the log density of a false detection at a squared distance from the ball."""
    shell = 2 * pi * (axes - 1) * _FALSE_SCALES
    return log(_FALSE_RATE / shell) - axes / 2 * log(square + 9 * noise**2)


@compiled
def _likeliest_noise(squares: float, freedom: float, prior: float, least: float) -> float:
    """Return the noise that best explains a sum of squared residuals."""
    least = max(least, prior * np.exp(-_FASTEST_FALL * freedom))
    low = sqrt(max(squares, 0.0) / (max(freedom, 0.0) + NOISE_PRIOR_WEIGHT))
    high = (
        sqrt(max(squares, 0.0) / (freedom - NOISE_PRIOR_WEIGHT))
        if freedom > NOISE_PRIOR_WEIGHT + 1
        else prior
    )
    return max(low, min(prior, high), least)


@compiled
def _leave_out(
    design: Array, lower: Array, residuals: Array, inliers: Flags, noise: float
) -> tuple[Array, Array, float]:
    """Judge each point by the fit of the others.

    Returns for each point its squared miss with the fit's own uncertainty divided out, and the log
    of the factor by which that uncertainty spreads it. Last come the residuals' degrees of freedom.
    """
    points, axes, size = design.shape
    whitened = np.empty((size, points * axes))
    for row in range(size):
        for index in range(points * axes):
            whitened[row, index] = design[index // axes, index % axes, row] / noise
    forward_substitute(lower, whitened)
    misses, spreads, freedom = np.zeros(points), np.zeros(points), 0.0
    block, miss = np.empty((axes, axes)), np.empty((axes, 1))
    for point in range(points):
        sign = -1.0 if inliers[point] else 1.0
        for a in range(axes):
            miss[a, 0] = residuals[point, a]
            for b in range(a + 1):
                leverage = 0.0
                for row in range(size):
                    leverage += whitened[row, point * axes + a] * whitened[row, point * axes + b]
                block[a, b] = (a == b) + sign * leverage
            freedom += block[a, a] * inliers[point]
        root = cholesky(block, 0.0)
        forward_substitute(root, miss)
        volume = 1.0
        for a in range(axes):
            misses[point] += miss[a, 0] ** 2
            volume *= max(root[a, a], 1e-6)
        spreads[point] = sign * log(volume)
    return misses, spreads, freedom


@compiled
def solve_robustly(
    design: Array,
    offsets: Array,
    inliers: Flags,
    origin: Array,
    noise: float,
    prior_noise: float,
    least_noise: float,
) -> tuple[Array, Array, float, float, float]:
    """Fit as `solve` does, while revising the noise and, in place, which points are inliers.

    Returns the unknowns, their precision's factor, the noise, the log evidence, and the last
    point's surprise: its normalised innovation, squared.
    """
    points, axes, _ = design.shape
    for remaining in range(_MOST_PASSES - 1, -1, -1):
        unknowns, lower, residuals, evidence = solve(design, offsets, inliers, origin, noise)
        misses, spreads, freedom = _leave_out(design, lower, residuals, inliers, noise)
        squares = 0.0
        for point in range(points):
            for axis in range(axes * inliers[point]):
                squares += residuals[point, axis] ** 2
        better = _likeliest_noise(squares, freedom, prior_noise, least_noise)
        best_gain, misjudged, surprise = 0.1, -1, 0.0
        for point in range(points):
            others = max(freedom - axes * inliers[point], 0.0)
            rest = squares - misses[point] * inliers[point]
            scale = _likeliest_noise(rest, others, prior_noise, least_noise)
            surprise, tail = misses[point] / scale**2, others + NOISE_PRIOR_WEIGHT
            if inliers[point] and surprise < 9:
                continue
            true = -axes * log(sqrt(2 * pi) * scale) - spreads[point]
            true -= (tail + axes) / 2 * log(1 + surprise / tail)  # Student's t
            distance = misses[point] * np.exp(2 * spreads[point] / axes)
            gain = (_log_false(distance, scale, axes) - true) * (1 if inliers[point] else -1)
            if gain > best_gain:
                best_gain, misjudged = gain, point
        if not remaining or (misjudged < 0 and 0.9 < better / noise < 1.1):
            break
        if misjudged < 0:
            noise = better
        else:
            inliers[misjudged] = not inliers[misjudged]
    evidence -= NOISE_PRIOR_WEIGHT * abs(log(noise / prior_noise))
    return unknowns, lower, noise, evidence, surprise
