"""The shapes of trajectories: step waves of a phase, and curves through keys."""

import math

import numpy as np

from footwork.compiled import compiled

STEPS, LINE, SPLINE = range(3)


@compiled
def stance(phase: float, duty: float) -> float:
    """Return progress from 0 to 1 over the first `duty` of each turn, and then 1."""
    return min(phase / math.tau % 1.0 / duty, 1.0)


@compiled
def swing(phase: float, duty: float) -> float:
    """Return 0 over the first `duty` of each turn, and then progress from 0 to 1."""
    return max((phase / math.tau % 1.0 - duty) / (1.0 - duty), 0.0)


@compiled
def smooth(x: float) -> float:
    """Return a step from 0 at x = 0 to 1 at x = 1, level at both ends."""
    x = min(max(x, 0.0), 1.0)
    return x * x * (3.0 - 2.0 * x)


@compiled
def sweep(phase: float, duty: float) -> float:
    """Return a foot's travel: evenly from 1 to -1 on the ground, then smoothly back."""
    return 1.0 - 2.0 * stance(phase, duty) + 2.0 * smooth(swing(phase, duty))


@compiled
def lift(phase: float, duty: float) -> float:
    """Return a foot's height: 0 on the ground, then an arch up to 1."""
    return math.sin(math.pi * swing(phase, duty))


@compiled
def curve(shape: int, now: float, registers: np.ndarray, keys: np.ndarray) -> float:
    """Return the value at `now` of a curve that is level before and after its keys.

    A spline is the cubic whose slope at a key is that between its two neighbours.

    Args:
        keys: The registers of the first time, the first value, the second time and so on.
    """
    times, values, last = keys[0::2], keys[1::2], len(keys) // 2 - 1
    k = 0
    while k < last and registers[times[k + 1]] <= now + 1e-9:
        k += 1
    begin, first = registers[times[k]], registers[values[k]]
    if k == last or shape == STEPS or now <= begin:
        return first
    span, rise = registers[times[k + 1]] - begin, registers[values[k + 1]] - first
    share = (now - begin) / span
    if shape == LINE:
        return first + share * rise
    value = first + rise * smooth(share)
    for key, weight in ((k, 1.0 - share), (k + 1, -share)):
        if 0 < key < last:
            slope = registers[values[key + 1]] - registers[values[key - 1]]
            slope /= registers[times[key + 1]] - registers[times[key - 1]]
            value += slope * span * share * (1.0 - share) * weight
    return value
