"""The one way in which Footwork compiles a function."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from numba import njit


def compiled(function: Callable[..., Any]) -> Any:
    """Compile a function on first use, to run without Python's lock and divide as NumPy does.

    The machine code is kept on disk. Where no folder can be written, each process compiles anew.
    """
    dispatcher: Any = njit(nogil=True, error_model="numpy")(function)
    with suppress(RuntimeError):
        dispatcher.enable_caching()
    return dispatcher
