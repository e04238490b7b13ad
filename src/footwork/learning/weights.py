"""A network's weights as matrices: new ones, another network's, and their scaling for learning."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from footwork.motion.equations import Equations
from footwork.motion.motion import Motion
from footwork.motion.network import WEIGHT, weight_shapes

Matrices = list[np.ndarray]  # laid out as in `motion/network.py`
_QUIET = 0.01  # the size of a new network's last layer, so that its outputs start near zero
_LEAST_DEVIATION = 0.05  # so that a feature that has hardly varied yet is not blown up


class Scaling(NamedTuple):
    """Each input's mean and deviation. Gradients work best on inputs of about 0 ± 1."""

    mean: np.ndarray
    deviation: np.ndarray

    @classmethod
    def of(cls, rows: np.ndarray) -> "Scaling":
        """Return the scaling that suits some rows of inputs."""
        return cls(rows.mean(axis=0), rows.std(axis=0).clip(_LEAST_DEVIATION))

    def applied(self, rows: np.ndarray) -> np.ndarray:
        """Return inputs scaled."""
        return (rows - self.mean) / self.deviation

    def for_raw(self, matrices: Matrices) -> Matrices:
        """Return the network that does for raw inputs what this one does for scaled ones."""
        return _rebased(matrices, 1 / self.deviation, -self.mean / self.deviation)

    def for_scaled(self, matrices: Matrices) -> Matrices:
        """Undo `for_raw`."""
        return _rebased(matrices, self.deviation, self.mean)


def new_matrices(sizes: Sequence[int], random: np.random.Generator) -> Matrices:
    """Return a network that knows nothing."""
    *layers, bypass = [np.zeros(shape, WEIGHT) for shape in weight_shapes(sizes)]
    for layer in layers:
        size = _QUIET if layer is layers[-1] else np.sqrt(2)
        layer[:-1] = size * random.standard_normal(layer[:-1].shape) / np.sqrt(len(layer))
    return [*layers, bypass]


def as_bytes(matrices: Matrices) -> bytes:
    """Return matrices as a motion's weights."""
    return b"".join(np.asarray(matrix, WEIGHT).tobytes() for matrix in matrices)


def inherited_matrices(
    teacher: Motion, own: Equations, random: np.random.Generator
) -> Matrices | None:
    """Return a network that does just what the teacher's does, or None if it cannot.

    That needs the same outputs and motors, every input of the teacher's, and as many layers,
    each at least as wide. Further inputs and units start with no effect.
    """
    theirs, rows = teacher.equations, {(f.value, f.mirrored): k for k, f in enumerate(own.features)}
    inputs = [rows.get((feature.value, feature.mirrored)) for feature in theirs.features]
    is_as_large = len(own.layers) == len(theirs.layers) and all(
        mine.units >= other.units for mine, other in zip(own.layers, theirs.layers, strict=True)
    )
    acts_alike = [d.nudge for d in own.drives] == [d.nudge for d in theirs.drives]
    if None in inputs or not (is_as_large and acts_alike and own.outputs == theirs.outputs):
        return None
    shapes = weight_shapes(teacher.program.tables.wiring.sizes.tolist())
    ends = np.cumsum([height * width for height, width in shapes])
    olds = np.split(teacher.start().weights, ends[:-1])
    sizes = [len(own.features), *(layer.units for layer in own.layers), len(own.outputs)]
    news = new_matrices(sizes, random)
    for k, (new, old, (height, width)) in enumerate(zip(news, olds, shapes, strict=True)):
        kept = inputs if k in (0, len(news) - 1) else list(range(height - 1))
        new[:, :width] = 0
        new[[*kept, -1][:height], :width] = old.reshape(height, width)
    return news


def _rebased(matrices: Matrices, factors: np.ndarray, shifts: np.ndarray) -> Matrices:
    """Return the network f(factors·x + shifts) as one of x."""
    rebased = [np.array(matrix) for matrix in matrices]
    first, last, bypass = rebased[0], rebased[-2], rebased[-1]
    first[-1] += shifts @ first[:-1]
    last[-1] += shifts @ bypass
    first[:-1] *= factors[:, None]
    bypass *= factors[:, None]
    return rebased
