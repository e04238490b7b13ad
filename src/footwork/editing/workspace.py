"""The folder that the studio was started for: what it holds, and the only place written to."""

import os
import re
from collections.abc import Iterator, Mapping
from hashlib import sha256
from itertools import count, islice
from pathlib import Path

from footwork.errors import FootworkError
from footwork.files import write_file

_DEEPEST, _MOST_ENTRIES = 3, 5000
_OPENING = 4096  # bytes in which a file shows its kind
_KINDS = {
    "robot": ((".xml", ".urdf", ".mjcf"), rb"<(mujoco|robot)[\s>]"),
    "design": ((".toml",), rb"(?m)^\W*version\s*=\s*\d"),
    "motion": ((".xml",), rb"<motion\s"),
    "track": ((".csv", ".log"), rb""),
}


class Workspace:
    """Names here are relative to the folder.

    Attributes:
        known: The digest of each file that `save` may replace, as long as it stays so.
    """

    def __init__(self, folder: str | Path) -> None:
        self.root = Path(folder).resolve()
        if not self.root.is_dir():
            raise FootworkError(f"{folder} is no folder. Make it, or name another.")
        self.known: dict[str, str] = {}

    def find(self, kind: str) -> list[str]:
        """Return the files of a kind: `robot`, `design`, `motion` or `track`."""
        suffixes, mark = _KINDS[kind]
        return [
            self.name(path)
            for path in islice(self._files(), _MOST_ENTRIES)
            if path.suffix.lower() in suffixes and re.search(mark, _opening(path))
        ]

    def name(self, text: object) -> str:
        """Return a path or a message without the folder's own path."""
        return str(text).replace(f"{self.root}{os.sep}", "")

    def writable(self, name: str, suffix: str = "") -> Path:
        """Return the path for a name, given the suffix if it lacks it, if that lies inside."""
        name = name.strip()
        if not name or "\0" in name:
            raise FootworkError("Give the file a name.")
        path = self.root / (name if name.lower().endswith(suffix) else name + suffix)
        real = Path(os.path.realpath(path))
        draft = real.with_name(f".{real.name}.part") if real.name else real
        if self.root not in real.parents or draft.is_symlink():
            raise FootworkError(f"'{name}' leads out of the studio's folder. Choose a name in it.")
        return real

    def unused(self, stem: str, suffix: str = "") -> str:
        """Return the first of `stem-1`, `stem-2`, ... that nothing is called yet."""
        names = (f"{stem}-{number}{suffix}" for number in count(1))
        return next(name for name in names if not os.path.lexists(self.root / name))

    def adopt(self, path: Path) -> None:
        """Let `save` replace a file, as long as it stays as it is now."""
        self.known[self.name(path.resolve())] = _digest(path.read_bytes())

    def save(self, files: Mapping[str, bytes]) -> None:
        """Write files, unless one would replace something that the studio has not seen."""
        contents = {self.writable(name): content for name, content in files.items()}
        for path, content in contents.items():
            name = self.name(path)
            allowed = _digest(content), self.known.get(name)
            if path.exists() and not (path.is_file() and _digest(path.read_bytes()) in allowed):
                cause = "has changed on disk" if name in self.known else "exists already"
                raise FootworkError(f"{name} {cause}. Choose another name.")
        for path, content in contents.items():
            write_file(path, content)
            self.known[self.name(path)] = _digest(content)

    def _files(self) -> Iterator[Path]:
        for folder, folders, files in os.walk(self.root):
            deeper = len(Path(folder).relative_to(self.root).parts) < _DEEPEST
            folders[:] = sorted(name for name in folders if deeper and name[0] != ".")
            yield from (Path(folder, name) for name in sorted(files) if name[0] != ".")


def plain(name: str) -> str:
    """Return a name that is safe as one part of a path."""
    return re.sub(r"[^\w-]+", "_", name)[:60]


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()


def _opening(path: Path) -> bytes:
    if not (os.access(path, os.R_OK) and path.is_file()):
        return b""
    with path.open("rb") as file:
        return file.read(_OPENING)
