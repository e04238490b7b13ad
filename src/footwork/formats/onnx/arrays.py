"""Arrays for traced code: their cells may hold unknown values, and an index may be unknown too."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from footwork.formats.onnx.arithmetic import add
from footwork.formats.onnx.store import Store
from footwork.formats.onnx.values import Scalar, Value, compare, is_known, parts, pick


@dataclass(frozen=True, eq=False)
class Array:
    """An array, a view of one, or a record, whose cells are kept in a store under `keys`."""

    store: Store
    keys: np.ndarray

    @classmethod
    def like(cls, store: Store, numbers: np.ndarray) -> "Array":
        """Return a new array with the contents of one of NumPy's, which may be of records."""
        fields = numbers.dtype.names
        keys = np.empty(numbers.shape, [(name, object) for name in fields] if fields else object)
        for field in fields or [...]:
            for index in np.ndindex(numbers.shape):
                keys[field][index] = key = object()
                store[key] = numbers[field][index].item()
        return cls(store, keys)

    @classmethod
    def empty(cls, store: Store, shape: tuple[int, ...]) -> "Array":
        return cls.like(store, np.full(shape, math.nan))

    def __len__(self) -> int:
        return len(self.keys)

    def __iter__(self) -> Iterator[Any]:
        return (self[k] for k in range(len(self)))

    def __getitem__(self, index: Any) -> Any:
        found = self.keys[index]
        is_cell = not isinstance(found, np.ndarray | np.void)
        return self.store[found] if is_cell else Array(self.store, found)

    def __setitem__(self, index: Any, content: Scalar) -> None:
        found = self.keys[index]
        for key in found.flat if isinstance(found, np.ndarray) else [found]:
            self.store[key] = content


def load(array: Any, index: Any) -> Any:
    """Return `array[index]`, where the index, or the first of several, may be unknown."""
    if choice := _choice(array, index):
        chooser, indices = choice
        return pick(chooser, [load(array, known) for known in indices])
    item = array[index]
    return item.item() if isinstance(item, np.number) else item


def save(array: Array, index: Any, content: Scalar) -> None:
    """Do `array[index] = content`, where the index may be unknown as in `load`."""
    if choice := _choice(array, index):
        chooser, indices = choice
        for k, known in enumerate(indices):
            array[known] = compare("Equal", chooser, k, content, array[known])
    else:
        array[index] = content


def add_product(weights: np.ndarray, inputs: Array, sums: Array) -> None:
    """Stand in for the network's function of this name, with one product of matrices."""
    matrix = weights[: len(inputs) * len(sums)].reshape(len(inputs), len(sums))
    for k, part in enumerate(parts(Value("MatMul", tuple(inputs), matrix), range(len(sums)))):
        sums[k] = add(sums[k], part)


def _choice(array: Any, index: Any) -> tuple[Scalar, list[Any]] | None:
    """Return all that an unknown index may be, and the value that chooses among them."""
    first, *rest = index if isinstance(index, tuple) else (index,)
    if not isinstance(first, Value):
        return None
    if first.op == "Pick" and is_known(*first.operands[1:]):  # an index from a table of indices
        return first.operands[0], [(option, *rest) for option in first.operands[1:]]
    return first, [(option, *rest) for option in range(len(array))]
