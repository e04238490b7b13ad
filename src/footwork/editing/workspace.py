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
_KINDS = {  # how a name ends, and what the file's opening has
    "robot": ((".xml", ".urdf", ".mjcf"), rb"<(mujoco|robot)[\s>]"),
    "design": ((".toml",), rb"(?m)^\W*(version|extends)\s*="),
    "motion": ((".xml",), rb"<motion\s"),
    "run": (("run.json",), rb""),
    "track": ((".csv", ".log"), rb""),
}


class Workspace:
    """Names here are relative to the folder."""

    def __init__(self, folder: str | Path) -> None:
        self.root = Path(folder).resolve()
        if not self.root.is_dir():
            raise FootworkError(f"{folder} is no folder. Make it, or name another.")

    def find(self, kind: str) -> list[str]:
        """Return the files of a kind: `robot`, `design`, `motion`, `run` or `track`."""
        endings, mark = _KINDS[kind]
        return [
            self.relative(path)
            for path in islice(self._files(), _MOST_ENTRIES)
            if path.name.lower().endswith(endings) and re.search(mark, _opening(path))
        ]

    def latest_first(self, kind: str) -> list[str]:
        """Return the files of a kind, from the one that was written last."""
        return sorted(self.find(kind), key=lambda name: -self.path(name).stat().st_mtime_ns)

    def path(self, name: str) -> Path:
        """Return where a name leads, which may be outside the folder. `~` is the user's home."""
        return Path(os.path.normpath(self.root / os.path.expanduser(name)))  # noqa: PTH111

    def relative(self, text: object) -> str:
        """Return a path or a message without the folder's own path."""
        return str(text).replace(f"{self.root}{os.sep}", "")

    def writable(self, name: str, suffix: str = "") -> Path:
        """Return the path for a name, given the suffix if it lacks it, if that lies inside."""
        name = name.strip()
        if not name or "\0" in name:
            raise FootworkError("Give the file a name.")
        path = self.path(name if name.lower().endswith(suffix) else name + suffix)
        real = Path(os.path.realpath(path))
        draft = real.with_name(f".{real.name}.part") if real.name else real
        if self.root not in real.parents or draft.is_symlink():
            raise FootworkError(f"'{name}' leads out of the studio's folder. Choose a name in it.")
        return real

    def numbered(self, stem: str, suffix: str = "") -> str:
        """Return the first of `stem-1`, `stem-2`, ... that nothing is called yet."""
        names = (f"{stem}-{number}{suffix}" for number in count(1))
        return next(name for name in names if not os.path.lexists(self.root / name))

    def unused(self, stem: str, suffix: str) -> str:
        """Return a name that nothing has yet, with a number only if it needs one."""
        is_taken = os.path.lexists(self.root / f"{stem}{suffix}")
        return self.numbered(stem, suffix) if is_taken else f"{stem}{suffix}"

    def digest_of(self, name: str) -> str:
        """Return the digest of a file, or nothing if there is none."""
        path = self.path(name)
        return digest(path.read_bytes()) if path.is_file() else ""

    def write(self, files: Mapping[str, bytes]) -> None:
        """Write files by their names, if all of them lie inside."""
        for path, content in [(self.writable(name), data) for name, data in files.items()]:
            write_file(path, content)

    def _files(self) -> Iterator[Path]:
        for folder, folders, files in os.walk(self.root):
            deeper = len(Path(folder).relative_to(self.root).parts) < _DEEPEST
            folders[:] = sorted(name for name in folders if deeper and name[0] != ".")
            yield from (Path(folder, name) for name in sorted(files) if name[0] != ".")


def safe_name(name: str) -> str:
    """Return a name that is safe as one part of a path."""
    return re.sub(r"[^\w-]+", "_", name)[:60]


def digest(content: bytes) -> str:
    """Return a short text that changes whenever some content does."""
    return sha256(content).hexdigest()


def _opening(path: Path) -> bytes:
    if not (os.access(path, os.R_OK) and path.is_file()):
        return b""
    with path.open("rb") as file:
        return file.read(_OPENING)
