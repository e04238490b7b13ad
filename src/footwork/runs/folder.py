"""A run's folder: what it holds, who may write to it, and which run it belongs to."""

import itertools
import json
import os
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from pydantic import BaseModel

from footwork.errors import FootworkError, located
from footwork.files import read_text, write_file
from footwork.progress import Generation
from footwork.validation import validate

VERSION = 2
_SHELF = "version-1"  # the subfolder that keeps what the first release wrote
HOME = Path("runs")


class Record(BaseModel):
    """`run.json`.

    Attributes:
        earlier: The commands that made the motion which it starts from.
        identity: What must stay the same for a run to resume; long things as digests.
    """

    version: int = VERSION
    command: str
    earlier: list[str] = []
    optimizer: str
    seed: int
    budget: float
    identity: dict[str, str]


class RunFolder:
    """The files of one run. It is finished once it has a summary."""

    def __init__(self, path: str | Path) -> None:
        self.path = Path(path)
        self.motion, self.report = self.path / "motion.xml", self.path / "report.html"
        self.summary, self.journal = self.path / "summary.json", self.path / "journal.jsonl"
        self.checkpoint = self.path / "checkpoint.npz"
        self._record, self._history = self.path / "run.json", self.path / "history.json"
        self._lock = self.path / ".lock"
        self._new_folders = [p for p in (self.path, *self.path.parents) if not os.path.lexists(p)]

    @property
    def shelf(self) -> "RunFolder":
        """The subfolder that keeps what the first release wrote, once its run has gone on."""
        return RunFolder(self.path / _SHELF)

    @classmethod
    def fresh(cls, name: str) -> "RunFolder":
        """Make the next numbered folder under ./runs, such as `runs/T1-walk-2`."""
        paths = (HOME / f"{_plain(name)}-{number}" for number in itertools.count(1))
        with _writing(HOME):
            while True:
                folder = cls(next(paths))
                HOME.mkdir(exist_ok=True)
                with suppress(FileExistsError):
                    folder.path.mkdir()
                    return folder

    @classmethod
    def numbered(cls, name: str | None = None) -> list["RunFolder"]:
        """Return the folders that `fresh` has made for a name, or for any, the latest first."""
        pattern = re.compile(rf"{re.escape(_plain(name)) if name else '.+'}-(\d+)")
        found = (pattern.fullmatch(path.name) for path in HOME.glob("*"))
        latest_first = sorted(((int(match[1]), match[0]) for match in found if match), reverse=True)
        return [cls(HOME / folder) for _, folder in latest_first]

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other runs out. The lock ends with this process, however that ends."""
        lock = FileLock(self._lock, blocking=False)
        with _writing(self.path):
            self.path.mkdir(parents=True, exist_ok=True)
            self._refuse_links()
            try:
                lock.acquire()
            except Timeout:
                raise FootworkError(
                    f"{self.path}: another run is at work in this folder. Wait for it to end, "
                    "or choose another --out."
                ) from None
        try:
            yield
        finally:
            lock.release()

    def _refuse_links(self) -> None:
        """A folder from someone else must not steer what is written to files outside it."""
        ours = ("*.lock", ".*.part", "*.jsonl", "budget-*", "budget-*/*", _SHELF, f"{_SHELF}/*")
        if link := next(filter(Path.is_symlink, itertools.chain(*map(self.path.glob, ours))), None):
            raise FootworkError(f"{link} is a link, which a run never makes. Remove it.")

    def refuse_used(self) -> None:
        """Raise if a new run here would overwrite anything."""
        if self.read_record():
            raise FootworkError(
                f"{self.path} holds a run already. Add --resume to go on with it, or choose "
                "another --out."
            )
        results = self.motion, self.report, self.summary, self.journal, self.checkpoint
        if path := next(filter(Path.exists, results), None):
            raise FootworkError(
                f"{path} exists already, and there is no whole run to resume. Choose another --out."
            )

    def read_record(self) -> Record | None:
        """Return what the folder says of its run, or None if none has begun."""
        if not self._record.exists():
            return None
        data = _read_versioned(self._record)
        with located(self._record):
            record = validate(Record, data)
        return record if record.version == VERSION or self.motion.exists() else None

    def peek_record(self) -> Record | None:
        """Return the record of a folder that may be anyone's: None if it cannot be read."""
        with suppress(FootworkError):
            return self.read_record()
        return None

    def write_record(self, record: Record) -> None:
        """Say which run this is."""
        write_file(self._record, record.model_dump_json(indent=2) + "\n")

    def read_summary(self) -> dict[str, Any]:
        """Return a finished run's summary."""
        return _read_versioned(self.summary)

    def write_summary(self, summary: Mapping[str, Any]) -> None:
        """Finish the run."""
        write_file(self.summary, json.dumps(summary, indent=2, ensure_ascii=False) + "\n")

    def read_history(self) -> list[Generation]:
        """Return the run's curve so far. A run of version 1 kept none."""
        if not self._history.exists():
            return []
        data = _read_versioned(self._history, limit_mb=100)
        with located(self._history):
            rows = validate(list[tuple[float, float, float, float]], data.get("generations"))
        return [Generation(*row) for row in rows]

    def write_history(self, history: Sequence[Generation]) -> None:
        """Keep the run's curve: each generation's seconds, best, median and falls."""
        rows = [[step.seconds, step.best, step.median, step.falls] for step in history]
        write_file(self._history, json.dumps({"version": VERSION, "generations": rows}) + "\n")

    def shelve_first_release(self) -> None:
        """Keep any files of version 1 on the shelf. After a kill it can be done again."""
        if (record := self.read_record()) is None or record.version == VERSION:
            return
        with _writing(self.path):
            _copy((self.motion, self.summary, self._record), self.shelf.path)
            if self.journal.exists():
                self.journal.replace(self.shelf.journal)

    def shelve_result(self, budget: float) -> None:
        """Keep a finished run's result in a folder such as `budget-30000`, so that it can go on."""
        with _writing(self.path):
            _copy((self.motion, self.report, self.summary), self.path / f"budget-{budget:.15g}")
            self.summary.unlink()
            self.report.unlink(missing_ok=True)

    def abandon(self) -> None:
        """Remove a run that failed before it had found anything, so that it can be tried again."""
        ours = self.motion, self.journal, self.checkpoint, self._history, self._record, self._lock
        with suppress(OSError):  # a folder that holds anything else stays
            for path in ours:
                path.unlink(missing_ok=True)
            for path in self._new_folders:
                path.rmdir()


def _copy(files: Sequence[Path], folder: Path) -> None:
    for path in filter(Path.exists, files):
        write_file(folder / path.name, path.read_bytes())


def _plain(name: str) -> str:
    return re.sub(r"[^\w.-]+", "_", name)[:60]


def _read_versioned(path: Path, limit_mb: float = 4) -> dict[str, Any]:
    try:
        data = json.loads(read_text(path, limit_mb))
        version = data["version"]
    except (ValueError, RecursionError, KeyError, TypeError):
        raise FootworkError(
            f"{path}: this file is damaged. Go on in a new folder, with --start {path.parent}."
        ) from None
    if version not in range(1, VERSION + 1):
        raise FootworkError(
            f"{path}: its format is version {version}, and this release reads up to {VERSION}. "
            "Upgrade Footwork."
        )
    return data


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise FootworkError(
            f"{path}: cannot keep a run there: {error.strerror}. Choose another --out."
        ) from None
