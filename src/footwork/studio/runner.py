"""An optimisation that goes on behind the page, whichever step is open."""

import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import footwork
from footwork.editing.project import Bench
from footwork.editing.workspace import plain
from footwork.errors import FootworkError
from footwork.pictures.replay import Replay
from footwork.runs.folder import RunFolder
from footwork.runs.recording import format_command
from footwork.runs.run import Result, Status
from footwork.studio.page import Page
from footwork.studio.stage import replay_of
from footwork.tuning.tuning import Generation

_SECONDS_BETWEEN_REPLAYS = 3.0


@dataclass(frozen=True)
class Options:
    """What the user sets of a run. The names are those of `footwork optimize`."""

    optimizer: str
    budget: float
    seed: int


class Runner:
    """A run's folder keeps the design and the robot that it began with, so edits do not sway it.

    Attributes:
        folder: The latest run's, in the workspace; empty before the first.
        outcome: How the latest run has ended, if it has.
        on_news: Called on the page's thread whenever any of this changes.
    """

    def __init__(self, page: Page, bench: Bench, workers: int | None) -> None:
        self._page, self._bench, self._workspace = page, bench, bench.workspace
        self.workers = workers
        self.folder, self.command = "", ""
        self.history: list[Generation] = []
        self.options: Options | None = None
        self.replay: Replay | None = None
        self.outcome: Result | FootworkError | None = None
        self.on_news: Callable[[], object] = lambda: None
        self._stop, self._idle = threading.Event(), threading.Event()
        self._idle.set()
        self.is_running, self._replayed_at = False, 0.0

    def start(self, options: Options) -> None:
        """Begin a run of the design and the robot in hand, in a new folder."""
        bench = self._bench
        bench.check()
        if bench.mistake or self.is_running:
            raise FootworkError(bench.mistake or "A run is at work. Stop it first.")
        folder, robot = self._workspace.unused(f"runs/{bench.stem}"), bench.work.robot
        # The command line reads a robot's name from the folder of a `robot.xml`.
        files = (
            bench.blueprint.files(f"{folder}/{plain(robot.name)}/robot.xml") if robot.xml else {}
        )
        self._workspace.save({f"{folder}/design.toml": bench.work.text.encode(), **files})
        self.folder = folder
        self._launch(options, next(iter(files), robot.name))

    def resume(self, budget: float) -> None:
        """Go on with the latest run, up to a budget."""
        path = self._workspace.writable(self.folder)
        if (record := RunFolder(path).read_record()) is None or self.is_running:
            raise FootworkError(f"There is nothing to resume in {self.folder}. Start a run.")
        robot = next(map(self._workspace.name, path.glob("*/robot.xml")), record.identity["robot"])
        self._launch(Options(record.optimizer, budget, record.seed), robot)

    def stop(self) -> None:
        """Ask the run to stop after the episodes that it is playing."""
        self._stop.set()

    def wait(self) -> None:
        """Return when no run is at work."""
        self._idle.wait()

    def _launch(self, options: Options, robot: str) -> None:
        root, design = self._workspace.root, f"{self.folder}/design.toml"
        self.command = format_command(design, {"robot": robot, **vars(options)}, {})
        settings: dict[str, Any] = {"out": self._workspace.writable(self.folder), "resume": True}
        settings |= {"command": self.command, "workers": self.workers, **vars(options)}

        def run() -> Result:
            try:
                model = root / robot if robot.endswith(".xml") else robot
                chosen = footwork.load_design(root / design).model_copy(update={"label": design})
                listen = {"on_generation": self._heard, "stop": self._stop}
                result = footwork.optimize(chosen, model, **settings, **listen)
                self.replay = replay_of(result.motion)
                return result
            finally:
                self._idle.set()

        self.options, self.history, self.outcome, self.replay = options, [], None, None
        self.is_running, self._replayed_at = True, 0.0
        self._stop.clear()
        self._idle.clear()
        self._page.in_background(run, self._ended)
        self.on_news()

    def _heard(self, status: Status) -> None:
        self.history.append(status.generation)
        is_due = time.monotonic() > self._replayed_at + _SECONDS_BETWEEN_REPLAYS
        if is_due and not status.replayed and self._page.server.get_clients():
            self.replay, self._replayed_at = replay_of(status.motion), time.monotonic()
        self._page.post(self._tell, key=self)

    def _ended(self, outcome: Result | FootworkError) -> None:
        self.outcome, self.is_running = outcome, False
        if isinstance(outcome, Result) and outcome.finished:
            self._page.tell("The run has finished", self.folder)
        self._tell()

    def _tell(self) -> None:
        self.on_news()
