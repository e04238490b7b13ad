"""The one evaluator: a compiled loop over register instructions.

Expressions change with every design, but this loop does not. So it is compiled once, and a new
design or candidate starts at once, at a few nanoseconds an operation.
"""

import math
from typing import NamedTuple

import numpy as np

from footwork.compiled import compiled_in_place
from footwork.expression.functions import Op

OPERATION, RESULT, FIRST, SECOND = range(4)  # the columns of an instruction
_AT_A_KEY = 1e-9  # seconds by which a sum of durations may miss its cycle


class Code(NamedTuple):
    """Instructions, a row each. A curve's operands are the two ends of its part of `keys`.

    Attributes:
        keys: For each curve the registers of its clock, its first time, its first value and so on.
    """

    instructions: np.ndarray
    keys: np.ndarray


@compiled_in_place
def execute(code: Code, registers: np.ndarray, begin: int, end: int) -> None:
    """Run the instructions from `begin` up to `end`."""
    rows = code.instructions
    for k in range(begin, end):
        op, first, second = rows[k, OPERATION], rows[k, FIRST], rows[k, SECOND]
        if op <= Op.SPLINE:
            registers[rows[k, RESULT]] = _curve(op, registers, code.keys[first:second])
        else:
            registers[rows[k, RESULT]] = _apply(op, registers[first], registers[second])


@compiled_in_place
def smooth(x: float) -> float:
    """Return a step from 0 at x = 0 to 1 at x = 1, level at both ends."""
    x = min(max(x, 0.0), 1.0)
    return x * x * (3.0 - 2.0 * x)


@compiled_in_place
def _apply(op: int, a: float, b: float) -> float:
    # fmt: off
    if op == Op.MULT: return a * b
    if op == Op.ADD: return a + b
    if op == Op.SUB: return a - b
    if op == Op.DIV: return a / b
    if op == Op.POW: return a**b
    if op == Op.MIN: return min(a, b)
    if op == Op.MAX: return max(a, b)
    if op == Op.ABS: return abs(a)
    if op == Op.SQRT: return math.sqrt(a)
    if op == Op.EXP: return math.exp(a)
    if op == Op.TANH: return math.tanh(a)
    if op == Op.SIN: return math.sin(a)
    if op == Op.COS: return math.cos(a)
    if op == Op.TAN: return math.tan(a)
    if op == Op.ASIN: return math.asin(a)
    if op == Op.ACOS: return math.acos(a)
    if op == Op.ATAN: return math.atan(a)
    if op == Op.ATAN2: return math.atan2(a, b)
    if op == Op.MOD: return a % b
    return b if a > 0 else 0.0
    # fmt: on


@compiled_in_place
def _curve(shape: int, registers: np.ndarray, keys: np.ndarray) -> float:
    """Return the present value of a curve that is level before and after its keys.

    A spline is the cubic whose slope at a key is that between its two neighbours.
    """
    now, times, values = registers[keys[0]], keys[1::2], keys[2::2]
    k, last = 0, len(times) - 1
    while k < last and registers[times[k + 1]] <= now + _AT_A_KEY:
        k += 1
    begin, first = registers[times[k]], registers[values[k]]
    if k == last or shape == Op.STEPS or now <= begin:
        return first
    span, rise = registers[times[k + 1]] - begin, registers[values[k + 1]] - first
    share = (now - begin) / span
    if shape == Op.LINE:
        return first + share * rise
    value = first + rise * smooth(share)
    for key, weight in ((k, 1.0 - share), (k + 1, -share)):
        if 0 < key < last:
            slope = registers[values[key + 1]] - registers[values[key - 1]]
            slope /= registers[times[key + 1]] - registers[times[key - 1]]
            value += slope * span * share * (1.0 - share) * weight
    return value
