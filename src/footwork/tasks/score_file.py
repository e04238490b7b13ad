"""A user's own score, from a Python file that they name. No design or motion can name one."""

import inspect
import runpy
import sys
import traceback
from pathlib import Path
from types import ModuleType
from typing import Any

from footwork.errors import FootworkError, suggest
from footwork.files import read_text
from footwork.tasks.scoring import Score

_RUN_NAME = "footwork_user_score"


def load_score(name: str) -> Score:
    """Run the file of `FILE.py:FUNCTION`, and return that function."""
    path, _, function = name.rpartition(":")
    if not path or not function.isidentifier():
        raise FootworkError(f"--score takes FILE.py:FUNCTION, such as dive.py:reach, not '{name}'.")
    read_text(path)  # refuses what is missing, too large or not text
    try:
        names = _run(Path(path))
    except (Exception, SystemExit) as error:  # the user's code may raise anything
        lines = [
            f.lineno
            for f in traceback.extract_tb(error.__traceback__)
            if f.filename == str(Path(path))
        ]
        place = f"{path}, line {lines[-1]}" if lines else path
        raise FootworkError(f"{place}: {type(error).__name__}: {error}") from None
    if not callable(names.get(function)):
        known = [key for key, value in names.items() if callable(value)]
        raise FootworkError(f"{path} has no function '{function}'. {suggest(function, known)}")
    return names[function]


def _run(path: Path) -> dict[str, Any]:
    """Run a file as Python runs a script, able to import the modules beside it, later too."""
    if (folder := str(path.resolve().parent)) not in sys.path:
        sys.path.append(folder)
    # It is no importable module, so a cluster is sent the function itself.
    return runpy.run_path(str(path), run_name=_RUN_NAME)


def modules_beside(function: Score) -> list[ModuleType]:
    """Return the modules that have been imported from the folder of a function's file."""
    if getattr(function, "__module__", None) != _RUN_NAME:
        return []
    folder = Path(getattr(function, "__globals__", {}).get("__file__", "")).resolve().parent
    return [
        module
        for name, module in list(sys.modules.items())
        if name != "footwork"
        and getattr(module, "__file__", None)
        in (f"{folder}/{name}.py", f"{folder}/{name}/__init__.py")
    ]


def source_of(score: Score | str) -> str:
    """Return a score's text, to tell whether it has changed: all of a named file, or a function."""
    if isinstance(score, str):
        path, _, function = score.rpartition(":")
        beside = (read_text(str(module.__file__)) for module in modules_beside(load_score(score)))
        return read_text(path) + function + "".join(sorted(beside))
    try:
        return inspect.getsource(score)
    except (OSError, TypeError):  # typed at a prompt, or no plain function
        return getattr(score, "__qualname__", type(score).__qualname__)
