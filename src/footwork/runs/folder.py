"""A run's folder: what it holds, who may write to it, and which run it belongs to."""

import filecmp
import itertools
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from filelock import FileLock, Timeout
from pydantic import BaseModel

from footwork.errors import FootworkError, located
from footwork.files import read_text, write_file
from footwork.progress import Generation
from footwork.validation import validate

VERSION = 2
_EARLIER = "version-1"  # the subfolder that keeps what the first release wrote
HOME = Path("runs")


class Record(BaseModel):
    """`run.json`.

    Attributes:
        earlier: The commands that made the motion which it starts from.
        identity: What must stay the same for a run to resume; long things as digests.
        is_inherited: Whether it began as a run of version 1.
    """

    version: int = VERSION
    command: str
    earlier: list[str] = []
    optimizer: str
    seed: int
    budget: float
    identity: dict[str, str]
    is_inherited: bool = False


class RunFolder:
    """The files of one run. It is finished once it has a summary."""

    def __init__(self, path: str | Path) -> None:
        self.path = Path(path)
        self.motion, self.report = self.path / "motion.xml", self.path / "report.html"
        self.summary, self.journal = self.path / "summary.json", self.path / "journal.jsonl"
        self.checkpoint = self.path / "checkpoint.npz"
        self._record, self._history = self.path / "run.json", self.path / "history.json"

    @classmethod
    def fresh(cls, name: str) -> "RunFolder":
        """Make the next numbered folder under ./runs, such as `runs/T1-walk-2`."""
        paths = (HOME / f"{_plain(name)}-{number}" for number in itertools.count(1))
        with _writing(HOME):
            HOME.mkdir(exist_ok=True)
            while True:
                try:
                    (path := next(paths)).mkdir()
                except FileExistsError:
                    continue
                return cls(path)

    @classmethod
    def numbered(cls, name: str) -> list["RunFolder"]:
        """Return the folders that `fresh` has made for a name, the latest first."""
        numbers = [path.name.rpartition("-")[2] for path in HOME.glob(f"{_plain(name)}-*")]
        latest_first = sorted({int(n) for n in numbers if n.isdecimal()}, reverse=True)
        return [cls(HOME / f"{_plain(name)}-{number}") for number in latest_first]

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keep other runs out. The lock ends with this process, however that ends."""
        lock = FileLock(self.path / ".lock", blocking=False)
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
        ours = ("*.lock", ".*.part", "*.jsonl", "budget-*", "budget-*/*", _EARLIER, f"{_EARLIER}/*")
        for link in filter(Path.is_symlink, itertools.chain(*map(self.path.glob, ours))):
            raise FootworkError(f"{link} is a link, which a run never makes. Remove it.")

    def refuse_used(self) -> None:
        """Raise if a new run here would overwrite anything."""
        if self._record.exists():
            raise FootworkError(
                f"{self.path} holds a run already. Add --resume to go on with it, or choose "
                "another --out."
            )
        for path in filter(
            Path.exists, (self.motion, self.report, self.summary, self.journal, self.checkpoint)
        ):
            raise FootworkError(
                f"{path} exists already, and there is no run.json to resume from. Choose "
                "another --out."
            )

    def read_record(self) -> Record | None:
        """Return what the folder says of its run, or None if none has begun."""
        if not self._record.exists():
            return None
        data = _read_versioned(self._record)
        with located(self._record):
            return validate(Record, data)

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

    def earlier_release(self) -> "RunFolder":
        """Return where the files of a run that began as version 1 are: shelved, or still here."""
        shelf = RunFolder(self.path / _EARLIER)
        return shelf if shelf._record.exists() and not self._has_earlier_journal(shelf) else self

    def shelve_release(self) -> None:
        """Keep the files of version 1 in a subfolder, so that the run can go on beside them."""
        with _writing(self.path):
            for path in filter(
                Path.exists, (self.motion, self.summary, self.journal, self._record)
            ):
                write_file(self.path / _EARLIER / path.name, path.read_bytes())
            self.journal.unlink(missing_ok=True)

    def _has_earlier_journal(self, shelf: "RunFolder") -> bool:
        """Return whether a kill cut the shelving short."""
        both = self.journal.exists() and shelf.journal.exists()
        return both and filecmp.cmp(self.journal, shelf.journal, shallow=False)

    def shelve_result(self, budget: float) -> None:
        """Keep a finished run's result in a folder such as `budget-30000`, so that it can go on."""
        with _writing(self.path):
            for path in filter(Path.exists, (self.motion, self.report, self.summary)):
                write_file(self.path / f"budget-{budget:.15g}" / path.name, path.read_bytes())
            self.summary.unlink()
            self.report.unlink(missing_ok=True)

    def abandon(self) -> None:
        """Remove a run that failed before it had found anything, so that it can be tried again."""
        for path in (self.motion, self.journal, self._history, self._record):
            path.unlink(missing_ok=True)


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
