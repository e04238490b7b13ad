"""Writing the nodes of an ONNX graph without naming each tensor."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import count
from typing import Any

import numpy as np
from onnx import GraphProto, NodeProto, TensorProto, ValueInfoProto, helper, numpy_helper

Tensor = str | np.ndarray  # the name of one, or a constant
Port = tuple[int, Sequence[int]]  # the type and the shape of a graph's input or output


@dataclass
class Nodes:
    """The nodes of one graph, which may lie inside another."""

    outer: "Nodes | None" = None
    _nodes: list[NodeProto] = field(default_factory=list)
    _constants: dict[tuple[Any, ...], TensorProto] = field(default_factory=dict)
    _numbers: Iterator[int] = field(default_factory=count)

    @property
    def outermost(self) -> "Nodes":
        return self.outer.outermost if self.outer else self

    def name(self) -> str:
        """Return a name that no other tensor of the model has."""
        return f"t{next(self.outermost._numbers)}"

    def constant(self, array: np.ndarray) -> str:
        """Return the name of a constant, which graphs inside this one can use too."""
        key = array.dtype.str, array.shape, array.tobytes()
        if key not in self._constants:
            self._constants[key] = numpy_helper.from_array(array, self.name())
        return self._constants[key].name

    def add(self, op: str, *inputs: Tensor, output: str = "", **attributes: Any) -> str:
        """Add a node, and return the name of its output."""
        names = [each if isinstance(each, str) else self.constant(each) for each in inputs]
        self._nodes.append(helper.make_node(op, names, [output or self.name()], **attributes))
        return self._nodes[-1].output[0]

    def graph(self, inputs: Mapping[str, Port], outputs: Mapping[str, Port]) -> GraphProto:
        """Return the nodes as a graph between some tensors."""
        constants = list(self._constants.values())
        return helper.make_graph(
            self._nodes, self.name(), _described(inputs), _described(outputs), constants
        )


def _described(ports: Mapping[str, Port]) -> list[ValueInfoProto]:
    return [helper.make_tensor_value_info(name, *port) for name, port in ports.items()]
