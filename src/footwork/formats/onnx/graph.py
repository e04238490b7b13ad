"""Stages as ONNX nodes.

Every number has a slot in one vector of doubles. A stage gathers its operands from there and
scatters its results back. Numbers meet only where they do in the controller, so one that is
undefined spoils no other.
"""

from collections.abc import Sequence
from itertools import chain

import numpy as np
from onnx import TensorProto

from footwork.formats.onnx.loops import Loop
from footwork.formats.onnx.nodes import Nodes, Tensor
from footwork.formats.onnx.stages import SUM_OF_PRODUCTS, Plan
from footwork.formats.onnx.values import COMPARISONS, Scalar, Value, is_known

FLOAT, DOUBLE = TensorProto.FLOAT, TensorProto.DOUBLE
_EMPTY = -0.0  # to which any number can be added without a change, even of a zero's sign


class Calculation:
    """Adds the nodes that work out some results from vectors of given values.

    Attributes:
        output: The name of the vector of results.
    """

    def __init__(
        self, nodes: Nodes, vectors: list[Tensor], given: list[Value], results: Sequence[Scalar]
    ) -> None:
        self._nodes, self._plan = nodes, Plan(given, results)
        stages, constants = list(self._plan.stages()), self._plan.constants()
        found = [result for _, values in stages for result in self._results(values)]
        self._slots = {scalar: slot for slot, scalar in enumerate([*given, *constants, *found])}
        blank = np.array([*constants, *[_EMPTY] * len(found)], float)
        self._vector = nodes.add("Concat", *vectors, blank, axis=0)
        for op, values in stages:
            self._add_stage(op, values)
        self.output = nodes.add("GatherElements", self._vector, self._slots_of(results))

    def gather(self, scalars: Sequence[Scalar]) -> Tensor:
        """Return a vector of some of the values that have been given or worked out."""
        if is_known(*scalars):
            return np.array(scalars, float)
        return self._nodes.add("GatherElements", self._vector, self._slots_of(scalars))

    def _slots_of(self, scalars: Sequence[Scalar]) -> np.ndarray:
        return np.array([self._slots[scalar] for scalar in scalars], np.int32)

    def _results(self, values: list[Value]) -> list[Value]:
        return [result for value in values for result in self._plan.parts.get(value, [value])]

    def _add_stage(self, op: str, values: list[Value]) -> None:
        results = self._results(values)
        if op == SUM_OF_PRODUCTS:  # the scattering adds up the products
            results = [value for value in values for _ in self._plan.terms[value]]
            numbers = self._products([t for value in values for t in self._plan.terms[value]])
        elif op == "Pick":
            numbers = self._picks(values)
        elif op == "MatMul":
            numbers = self._matrix_product(values[0], results)
        elif op == "Loop":
            numbers = self._loop([value.detail for value in values], results)
        else:
            numbers = self._elementwise(op, values)
        self._vector = self._nodes.add(
            "ScatterElements", self._vector, self._slots_of(results), numbers, reduction="add"
        )

    def _products(self, products: list[tuple[Scalar, ...]]) -> Tensor:
        firsts = self.gather([factors[0] for factors in products])
        owners = [k for k, factors in enumerate(products) for _ in factors[1:]]
        if not owners:
            return firsts
        others = self.gather([factor for factors in products for factor in factors[1:]])
        indices = np.array(owners, np.int32)
        return self._nodes.add("ScatterElements", firsts, indices, others, reduction="mul")

    def _elementwise(self, op: str, values: list[Value]) -> str:
        add = self._nodes.add
        columns = [self.gather(c) for c in zip(*(value.operands for value in values), strict=True)]
        if op in COMPARISONS:
            return add("Where", add(op, *columns[:2]), *columns[2:])
        if op == "Atan":
            return self._in_single_precision(op, *columns)
        return add(op, *columns, fmod=1) if op == "Mod" else add(op, *columns)

    def _picks(self, values: list[Value]) -> str:
        add = self._nodes.add
        counts = np.array([len(value.operands) - 1 for value in values])
        indices = self.gather([value.operands[0] for value in values])
        indices = add("Min", add("Max", indices, np.zeros(1)), counts - 1.0)
        places = add("Add", add("Cast", indices, to=TensorProto.INT64), counts.cumsum() - counts)
        options = self._slots_of([option for value in values for option in value.operands[1:]])
        return add("GatherElements", self._vector, add("GatherElements", options, places))

    def _matrix_product(self, whole: Value, parts: list[Value]) -> str:
        matrix = self._nodes.outermost.constant(whole.detail)  # one copy serves every cycle
        product = self._in_single_precision("MatMul", self.gather(whole.operands), matrix)
        return self._nodes.add("GatherElements", product, np.array([part.detail for part in parts]))

    def _in_single_precision(self, op: str, first: Tensor, *others: Tensor) -> str:
        add = self._nodes.add
        return add("Cast", add(op, add("Cast", first, to=FLOAT), *others), to=DOUBLE)

    def _loop(self, loops: list[Loop], parts: list[Value]) -> str:
        """Run several loops as one, until all of them have been left."""
        wanted = [part.detail for part in parts]
        first: dict[Value, Scalar] = {}
        following: dict[Value, Scalar] = {}
        for loop in loops:
            for variable in loop.recurrence.needed_for([loop.has_left, *wanted]):
                first[variable] = loop.recurrence.first[variable]
                following[variable] = loop.recurrence.following[variable]
        outside = list(dict.fromkeys(chain(*(loop.outside for loop in loops))))

        body, port = Nodes(self._nodes), (DOUBLE, [len(first)])
        turn, goes_on, carried = body.name(), body.name(), body.name()
        vectors, results = [carried, self.gather(outside)], list(following.values())
        calculation = Calculation(body, vectors, [*first, *outside], results)
        have_left = calculation.gather([following[loop.has_left] for loop in loops])
        again = body.add("Equal", body.add("ReduceMin", have_left, keepdims=0), np.zeros(()))
        graph = body.graph(
            {turn: (TensorProto.INT64, []), goes_on: (TensorProto.BOOL, []), carried: port},
            {again: (TensorProto.BOOL, []), calculation.output: port},
        )
        start = np.array(loops[0].most_turns), np.array(True), self.gather(list(first.values()))
        last = self._nodes.add("Loop", *start, body=graph)
        places = [list(first).index(variable) for variable in wanted]
        return self._nodes.add("GatherElements", last, np.array(places))
