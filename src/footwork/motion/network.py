"""A motion's network: layers of rectified units, and a linear bypass from inputs to outputs.

Its weights are one row of float32. Each layer has a row of it for every input and one for its
bias; the bypass comes last, and has no bias.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from footwork.compiled import compiled_in_place

WEIGHT = np.dtype("<f4")


class Wiring(NamedTuple):
    """How a network is joined to the registers. Tables have a row as written and one mirrored.

    Attributes:
        sizes: The number of inputs, of units in each hidden layer, and of outputs.
        mirrored: The register that chooses the second rows when it is above 0.
        signs: By which each output is multiplied on the way to its register.
    """

    sizes: np.ndarray
    mirrored: int
    inputs: np.ndarray
    outputs: np.ndarray
    signs: np.ndarray


def weight_shapes(sizes: Sequence[int]) -> list[tuple[int, int]]:
    """Return the shape of each matrix among a network's weights, in order."""
    if len(sizes) == 0:
        return []
    return [*((inputs + 1, units) for inputs, units in pairwise(sizes)), (sizes[0], sizes[-1])]


def weight_count(sizes: Sequence[int]) -> int:
    """Return how many weights a network has."""
    return sum(rows * columns for rows, columns in weight_shapes(sizes))


@compiled_in_place
def infer(
    wiring: Wiring, weights: np.ndarray, units: np.ndarray, noise: np.ndarray, registers: np.ndarray
) -> None:
    """Set the outputs' registers from the inputs'.

    Args:
        units: Is left with the inputs, each layer's values and the outputs, before any noise.
        noise: Is added to the outputs. Only learning, which explores by it, has any.
    """
    sizes, side = wiring.sizes, 1 if registers[wiring.mirrored] > 0 else 0
    for k in range(sizes[0]):
        units[k] = registers[wiring.inputs[side, k]]
    begin, used = 0, 0
    for layer in range(1, len(sizes)):
        middle = begin + sizes[layer - 1]
        sums = units[middle : middle + sizes[layer]]
        bias = used + sizes[layer - 1] * len(sums)
        for k in range(len(sums)):
            sums[k] = weights[bias + k]
        add_product(weights[used:], units[begin:middle], sums)
        if layer < len(sizes) - 1:
            for k in range(len(sums)):
                sums[k] = max(sums[k], np.float32(0))
        begin, used = middle, bias + len(sums)
    outputs = units[begin:]
    add_product(weights[used:], units[: sizes[0]], outputs)
    for k in range(len(outputs)):
        registers[wiring.outputs[side, k]] = wiring.signs[side, k] * (outputs[k] + noise[k])


@compiled_in_place
def add_product(weights: np.ndarray, inputs: np.ndarray, sums: np.ndarray) -> None:
    """Add to the sums the inputs times the matrix with which the weights begin."""
    width = len(sums)
    for i in range(len(inputs)):
        value = inputs[i]
        if value != 0:  # half of the rectified units are
            row = weights[i * width :]
            for k in range(width):
                sums[k] += value * row[k]
