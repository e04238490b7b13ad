"""The functions of the language: those that the evaluator knows, and those written in it."""

from enum import IntEnum

from footwork.protocol import CYCLE

Arity = tuple[int, int | None]  # the least and the most arguments; None is any number


class Op(IntEnum):
    """An operation of the evaluator. One that users call has its function's name."""

    STEPS, LINE, SPLINE = range(3)
    ADD, SUB, MULT, DIV, POW, MIN, MAX, ABS, SQRT, EXP, TANH = range(3, 14)
    SIN, COS, TAN, ASIN, ACOS, ATAN, ATAN2, MOD, WHEN = range(14, 23)


CURVES = ("steps", "line", "spline")

# Each is its arguments' names and its value. `docs/designs.md` says what they are for.
DEFINITIONS = {
    "clip": ("x low high", "min(max(x, low), high)"),
    "above": ("x level", "when(x - level, 1)"),
    "choose": ("test yes no", "when(test, yes) + when(1 - when(test, 1), no)"),
    "smooth": ("x", "clip(x, 0, 1)*clip(x, 0, 1)*(3 - 2*clip(x, 0, 1))"),
    "wrap": ("angle", "mod(angle + pi, 2*pi) - pi"),
    "norm": ("x y", "sqrt(x*x + y*y)"),
    "stance": ("phase duty", "min(mod(phase/(2*pi), 1)/duty, 1)"),
    "swing": ("phase duty", "max((mod(phase/(2*pi), 1) - duty)/(1 - duty), 0)"),
    "sweep": ("phase duty", "1 - 2*stance(phase, duty) + 2*smooth(swing(phase, duty))"),
    "lift": ("phase duty", "sin(pi*swing(phase, duty))"),
    # The rate that closes a gap along `smooth`: the share of what is left that one cycle covers.
    "arrive": (
        "gap progress speed",
        f"gap*(1 - (1 - smooth(progress + {CYCLE}*speed))/max(1 - smooth(progress), 1e-9))/{CYCLE}",
    ),
}

ARITIES: dict[str, Arity] = {
    **dict.fromkeys(["abs", "sqrt", "exp", "tanh"], (1, 1)),
    **dict.fromkeys(["sin", "cos", "tan", "asin", "acos", "atan"], (1, 1)),
    **dict.fromkeys(["atan2", "mod", "when"], (2, 2)),
    **dict.fromkeys(["min", "max"], (2, None)),
    **dict.fromkeys(CURVES, (3, None)),
    **{name: (len(w.split()), len(w.split())) for name, (w, _) in DEFINITIONS.items()},
}
