"""The ONNX file of a motion: the tensors that an agent gives and gets, and the metadata."""

from collections.abc import Iterable
from importlib.metadata import version

import numpy as np
from onnx import GraphProto, helper

from footwork.agents.readings import holding_commands
from footwork.formats.onnx.cycle import trace
from footwork.formats.onnx.graph import DOUBLE, FLOAT, Calculation
from footwork.formats.onnx.nodes import Nodes, Port, Tensor
from footwork.formats.onnx.values import Scalar, Value
from footwork.motion.controller import KD, KP
from footwork.motion.motion import Motion

_OPSET, _IR_VERSION = 16, 8  # the first in which a scatter can add and multiply
_PIECES = 3  # floats that add up to a double exactly, so that no clock or phase ever drifts


def format_onnx(motion: Motion) -> bytes:
    """Return a motion as an ONNX model, which plays one cycle at a time."""
    model = helper.make_model(
        _graph(motion),
        opset_imports=[helper.make_opsetid("", _OPSET)],
        ir_version=_IR_VERSION,
        producer_name="footwork",
        producer_version=version("footwork"),
    )
    model.graph.name = motion.design.label
    helper.set_model_props(model, _metadata(motion))
    return model.SerializeToString()


def _metadata(motion: Motion) -> dict[str, str]:
    """Return what an agent needs besides the tensors, each as words with spaces between them."""
    motors, inputs = motion.equations.motors, motion.equations.inputs
    holding = holding_commands(motors)
    entries: dict[str, Iterable[object]] = {
        "robot": [motion.robot.name],
        "server": [motion.server],
        "motors": [motor.name for motor in motors],
        "sensors": [motor.sensor for motor in motors],
        "holding_kp": holding[:, KP],
        "holding_kd": holding[:, KD],
        "inputs": [given.name for given in inputs],
        "inputs_min": [given.lower for given in inputs],
        "inputs_max": [given.upper for given in inputs],
        "duration": [motion.duration or 0],
        "ball_offset": motion.ball_offset,
    }
    return {key: " ".join(map(str, words)) for key, words in entries.items()}


def _graph(motion: Motion) -> GraphProto:
    traced, nodes, motors = trace(motion), Nodes(), len(motion.equations.motors)
    state: Port = FLOAT, [_PIECES * len(traced.state)]
    inputs: dict[str, Port] = {"reading": (FLOAT, [len(traced.reading)])}
    if traced.inputs:
        inputs["inputs"] = FLOAT, [len(traced.inputs)]
    vectors: list[Tensor] = [nodes.add("Cast", name, to=DOUBLE) for name in inputs]
    vectors.append(_joined(nodes, "state"))
    given = [*traced.reading, *traced.inputs, *traced.state]
    results = nodes.add(
        "If",
        nodes.add("Equal", nodes.add("Gather", vectors[-1], np.array(0)), np.zeros(())),
        then_branch=_branch(Nodes(nodes), vectors, given, traced.in_first_cycle),
        else_branch=_branch(Nodes(nodes), vectors, given, traced.in_later_cycles),
    )
    commands = np.arange(motors * 3).reshape(motors, 3)
    nodes.add("Cast", nodes.add("Gather", results, commands), output="commands", to=FLOAT)
    following = nodes.add("GatherElements", results, commands.size + np.arange(len(traced.state)))
    nodes.add("Concat", *_pieces(nodes, following), output="next_state", axis=0)
    outputs = {"commands": (FLOAT, commands.shape), "next_state": state}
    return nodes.graph(inputs | {"state": state}, outputs)


def _branch(
    nodes: Nodes, vectors: list[Tensor], given: list[Value], results: list[Scalar]
) -> GraphProto:
    output = Calculation(nodes, vectors, given, results).output
    return nodes.graph({}, {output: (DOUBLE, [len(results)])})


def _pieces(nodes: Nodes, doubles: str) -> list[str]:
    """Return vectors of floats that add up to one of doubles."""
    pieces = [nodes.add("Cast", doubles, to=FLOAT)]
    while len(pieces) < _PIECES:
        rest = nodes.add("Sub", doubles, nodes.add("Cast", pieces[-1], to=DOUBLE))
        is_finite = nodes.add("Less", nodes.add("Abs", rest), np.array(np.inf))
        doubles = nodes.add("Where", is_finite, rest, np.zeros(()))
        pieces.append(nodes.add("Cast", doubles, to=FLOAT))
    return pieces


def _joined(nodes: Nodes, pieces: str) -> str:
    rows = nodes.add("Reshape", nodes.add("Cast", pieces, to=DOUBLE), np.array([_PIECES, -1]))
    return nodes.add("ReduceSum", rows, np.array([0]), keepdims=0)
