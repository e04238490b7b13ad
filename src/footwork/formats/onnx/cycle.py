"""What the controller works out in a motion's first cycle, and in any later one."""

from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np

from footwork.formats.onnx.arithmetic import larger, smaller
from footwork.formats.onnx.arrays import Array
from footwork.formats.onnx.interpreter import call
from footwork.formats.onnx.store import Store
from footwork.formats.onnx.values import Scalar, Value, compare
from footwork.motion.controller import control
from footwork.motion.equations import Input
from footwork.motion.motion import Motion
from footwork.motion.reading import upright_reading
from footwork.motion.sensing import Origin


@dataclass(frozen=True)
class Trace:
    """A motion's commands and then its next state, from the variables that an agent gives.

    Attributes:
        state: All of the controller's memory that a later cycle reads. The first counts cycles.
    """

    reading: list[Value]
    inputs: list[Value]
    state: list[Value]
    in_first_cycle: list[Scalar]
    in_later_cycles: list[Scalar]


def trace(motion: Motion) -> Trace:
    """Run the controller on a motion's tables and an unknown reading."""
    store, start = Store(), motion.start()
    cells = {name: numbers for name, numbers in start._asdict().items() if name != "weights"}
    arrays: dict[str, Any] = {name: Array.like(store, numbers) for name, numbers in cells.items()}
    memory = start._replace(**arrays)
    reading = Array.like(store, upright_reading(len(motion.equations.motors)))
    store.update({key: Value() for key in reading.keys})
    inputs = [Value() for _ in motion.equations.inputs]
    clipped = list(map(_within_range, inputs, motion.equations.inputs))
    cycle = partial(call, store, control, motion.program.tables, memory, reading, clipped)

    store.update(changes := store.attempt(cycle))
    cycles = Value("Positive")
    variables = {key: Value() for key in changes} | {arrays["origin"].keys[Origin.CYCLES]: cycles}
    later = store.recurrence(cycle, variables)
    commands = [later.variables[key] for key in np.ravel(arrays["commands"].keys)]
    needed = later.needed_for(later.following[command] for command in commands)
    state = list(dict.fromkeys([cycles, *needed]))
    return Trace(
        reading=list(reading),
        inputs=inputs,
        state=state,
        in_first_cycle=[later.first[variable] for variable in commands + state],
        in_later_cycles=[later.following[variable] for variable in commands + state],
    )


def _within_range(given: Value, limits: Input) -> Scalar:
    """Clip an input. A graph cannot refuse NaN as `Player` does, so that counts as zero."""
    return smaller(larger(compare("Equal", given, given, given, 0), limits.lower), limits.upper)
