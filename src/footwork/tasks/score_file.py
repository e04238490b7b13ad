"""A user's own score, from a Python file that they name. No design or motion can name one."""

import inspect
import runpy
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

from footwork.errors import FootworkError, suggest
from footwork.files import read_text
from footwork.sim.episode import Episode
from footwork.tasks.scoring import Score


@dataclass(frozen=True)
class FileScore:
    """A function from a file.

    Attributes:
        source: The file's text, then the function's name.
        beside: The content of each module that the file has imported from its folder.
    """

    function: Score
    source: str
    beside: tuple[bytes, ...]

    def __call__(self, episode: Episode) -> float:
        return self.function(episode)


def load_score(name: str) -> FileScore:
    """Run the file of `FILE.py:FUNCTION`, and return that function."""
    path, _, function = name.rpartition(":")
    if not path or not function.isidentifier():
        raise FootworkError(f"--score takes FILE.py:FUNCTION, such as dive.py:reach, not '{name}'.")
    text = read_text(path)
    try:
        with _importing_from(Path(path).resolve().parent) as imported:
            names = runpy.run_path(path, run_name="footwork_user_score")
    except (Exception, SystemExit) as error:  # the user's code may raise anything
        lines = [f.lineno for f in traceback.extract_tb(error.__traceback__) if f.filename == path]
        place = f"{path}, line {lines[-1]}" if lines else path
        raise FootworkError(f"{place}: {type(error).__name__}: {error}") from None
    if not callable(names.get(function)):
        known = [key for key, value in names.items() if callable(value)]
        raise FootworkError(f"{path} has no function '{function}'. {suggest(function, known)}")
    return FileScore(names[function], text + function, tuple(map(Path.read_bytes, imported)))


@contextmanager
def _importing_from(folder: Path) -> Iterator[list[Path]]:
    """Let code import from a folder as a script can, and list the files that it has imported.

    Python then forgets those modules. So a cluster is sent them whole, as it is the score itself,
    and the next score gets its own.
    """
    before, imported = set(sys.modules), list[Path]()
    sys.path.insert(0, str(folder))
    try:
        yield imported
    finally:
        new = {name: sys.modules[name] for name in sorted(sys.modules.keys() - before)}
        own = {name for name, module in new.items() if _lies_in(folder, module)}
        for name in (name for name in new if name.partition(".")[0] in own):
            del sys.modules[name]
            imported += [Path(file)] if (file := getattr(new[name], "__file__", None)) else []
        sys.path.remove(str(folder))
        if str(folder) not in sys.path:  # for an import inside a function
            sys.path.append(str(folder))


def _lies_in(folder: Path, module: ModuleType) -> bool:
    """Return whether a module's file, or a package's folder, is directly in a folder."""
    names = getattr(module, "__dict__", {})
    places = names.get("__path__") or [names.get("__file__")]
    return any(place and Path(place).parent == folder for place in places)


def source_of(score: Score) -> str:
    """Return a score's text, to tell whether it has changed: all of a named file, or a function."""
    if isinstance(score, FileScore):
        return score.source
    try:
        return inspect.getsource(score)
    except (OSError, TypeError):  # typed at a prompt, or no plain function
        return getattr(score, "__qualname__", type(score).__qualname__)
