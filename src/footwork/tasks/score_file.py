"""A user's own score, from a Python file that they name. No design or motion can name one."""

import inspect
import runpy
import traceback

from footwork.errors import FootworkError, suggest
from footwork.files import read_text
from footwork.tasks.scoring import Score


def load_score(name: str) -> Score:
    """Run the file of `FILE.py:FUNCTION`, and return that function."""
    path, _, function = name.rpartition(":")
    if not path or not function.isidentifier():
        raise FootworkError(f"--score takes FILE.py:FUNCTION, such as dive.py:reach, not '{name}'.")
    read_text(path)  # refuses what is missing, too large or not text
    try:
        # It is no importable module, so a cluster is sent the function itself.
        names = runpy.run_path(path, run_name="footwork_user_score")
    except (Exception, SystemExit) as error:  # the user's code may raise anything
        lines = [f.lineno for f in traceback.extract_tb(error.__traceback__) if f.filename == path]
        place = f"{path}, line {lines[-1]}" if lines else path
        raise FootworkError(f"{place}: {type(error).__name__}: {error}") from None
    if not callable(names.get(function)):
        known = [key for key, value in names.items() if callable(value)]
        raise FootworkError(f"{path} has no function '{function}'. {suggest(function, known)}")
    return names[function]


def source_of(score: Score | str) -> str:
    """Return a score's text, to tell whether it has changed: all of a named file, or a function."""
    if isinstance(score, str):
        path, _, function = score.rpartition(":")
        return read_text(path) + function
    try:
        return inspect.getsource(score)
    except (OSError, TypeError):  # typed at a prompt, or no plain function
        return getattr(score, "__qualname__", type(score).__qualname__)
