"""Errors and warnings in the page's words, which name its controls in place of options."""

import logging

from footwork.errors import Cure, FootworkError

# How to do on the page what an option does on the command line.
_CONTROLS = {
    "budget": "set Budget to {:,.0f}",
    "recorded": "tick Recorded",
    "resume": "press Resume",
    "seconds": "set Seconds to {:g}",
    "seed": "set up a new run with Seed {}",
    "out": "",  # it is the run that is picked
    "format": "set Format to {}",
}
_log = logging.getLogger(__name__)


def explain(error: Exception) -> str:
    """Return what is wrong and each cure, one to a line."""
    if isinstance(error, FootworkError):
        return "\n".join([error.problem, *map(_worded, error.cures)])
    if isinstance(error, OSError):
        return str(error)
    _log.error("the studio failed.", exc_info=error)
    return f"This is a fault in Footwork: {type(error).__name__}: {error}"


def _worded(cure: Cure) -> str:
    if cure.command or not cure.options.keys() <= _CONTROLS.keys():
        return str(cure) if cure.command else f"Only on the command line: {cure}"
    steps = (_CONTROLS[option].format(value) for option, value in cure.options.items())
    return f"{cure.purpose}, {' and '.join(filter(None, steps))}."
