"""The one way in which Footwork compiles a function."""

from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from typing import Any

from numba import njit, types
from numba.extending import overload_method

_OPTIONS: dict[str, Any] = {"nogil": True, "error_model": "numpy", "_nrt": True}


def compiled(function: Callable[..., Any], **options: Any) -> Any:
    """Compile a function on first use, to run without Python's lock and divide as NumPy does.

    The machine code is kept on disk. Where no folder can be written, each process compiles anew.
    """
    dispatcher: Any = njit(**_OPTIONS | options)(function)
    with suppress(RuntimeError):
        dispatcher.enable_caching()
    return dispatcher


def inlined(function: Callable[..., Any]) -> Any:
    """Compile a step of an inner loop into its callers, where it may round a little differently."""
    return compiled(function, forceinline=True, fastmath={"arcp", "contract", "nsz"})


def compiled_in_place(function: Callable[..., Any]) -> Any:
    """Compile a function that neither makes nor returns an array into its callers.

    It counts no references, which costs more than the arithmetic where many arrays are passed.
    """
    return compiled(function, _nrt=False, forceinline=True)


def compiled_method[Method: Callable[..., Any]](declaration: Method) -> Method:
    """Let compiled code call a protocol's method on any `NamedTuple` that has it.

    One loop can then serve compiled objects and, through its `py_func`, plain ones.
    """

    options: dict[str, Any] = {"jit_options": _OPTIONS, "strict": False}

    @overload_method(types.BaseNamedTuple, declaration.__name__, **options)
    @wraps(declaration)
    def implementation(self: Any, *_: Any) -> Any:
        return getattr(self.instance_class, declaration.__name__, None)

    return declaration
