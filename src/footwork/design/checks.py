"""Finding a design's mistakes before a search does: wrong units, signs and undefined values."""

import math
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from footwork.errors import FootworkError
from footwork.motion.controller import control
from footwork.motion.program import Program
from footwork.motion.reading import GYRO, Z, upright_reading
from footwork.search import Space

LONGEST_MOTION = 120.0  # seconds
_GLANCE, _LONG_LOOK = 50, 500  # cycles
_ELSEWHERE = 0.8  # share of every range, at which units are checked as well


@dataclass(frozen=True)
class Quantity:
    """The values that make sense for a kind of field, and what to tell a user who is outside."""

    low: float
    high: float
    advice: str


ANY = Quantity(-math.inf, math.inf, "")
ANGLE = Quantity(-2 * math.tau, 2 * math.tau, "Angles are in radians: 90° is pi/2, or 1.57.")
LENGTH = Quantity(-10, 10, "Lengths are in metres.")
GAIN = Quantity(0, 1e6, "A gain is from 0 to 1,000,000.")
SECONDS = Quantity(0, LONGEST_MOTION, f"A duration is from 0 to {LONGEST_MOTION:g} seconds.")


@dataclass(frozen=True)
class Field:
    """An expression of a design, and the key that it stands under."""

    place: str
    text: str
    quantity: Quantity


def check_fields(
    fields: list[Field],
    program: Program,
    guess: Mapping[str, float],
    space: Space,
    height: float,
) -> None:
    """Raise if a field is never defined, or makes no sense, in the guess or within its bounds.

    `program` has each field among its parts.
    """
    registers = [program.places[field.place] for field in fields]
    values = _rehearse(program, guess, height, _GLANCE)[:, registers]
    if not np.isfinite(values).any(axis=0).all():
        later = _rehearse(program, guess, height, _LONG_LOOK)[:, registers]
        for field, is_defined in zip(fields, np.isfinite(later).any(axis=0), strict=True):
            if not is_defined:
                raise FootworkError(
                    f"{field.place}: '{field.text}' is never defined, as with the root of a "
                    "negative number. Change it, or the starts of the parameters in it."
                )
    limits, other = space.limits(guess), space.from_unit(np.full(len(space.free), _ELSEWHERE))
    elsewhere = _rehearse(program, other, height, 1)[0, registers]
    for field, seen, there in zip(fields, values.T, elsewhere, strict=True):
        quantity, taken = field.quantity, seen[np.isfinite(seen)]
        if quantity is GAIN and len(taken):  # feedback may take one below 0 for a moment
            taken = taken.max(keepdims=True)
        if quantity in (ANGLE, LENGTH) and math.isfinite(there):
            taken = np.append(taken, there)
        for value in (*limits.get(field.text, ()), *_extremes(taken)):
            if not quantity.low <= round(value, 9) <= quantity.high:
                raise FootworkError(f"{field.place}: this reaches {value:.6g}. {quantity.advice}")


def _extremes(values: np.ndarray) -> list[float]:
    return [values.max(), values.min()] if len(values) else []


def _rehearse(
    program: Program, values: Mapping[str, float], height: float, cycles: int
) -> np.ndarray:
    """Return the registers in each cycle, for a robot that stands and trembles a little."""
    memory, inputs = program.start(values), np.zeros(len(program.equations.inputs))
    standing = upright_reading(len(program.equations.motors))
    standing[Z] = height
    readings = np.random.default_rng(0).normal(standing, 1e-4, (cycles, len(standing)))
    readings[:, GYRO:] *= 10
    registers = np.empty((cycles, len(memory.registers)))
    for row, reading in zip(registers, readings, strict=True):
        control(program.tables, memory, reading, inputs)
        row[:] = memory.registers
    return registers
