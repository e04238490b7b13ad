"""The runs in a workspace: reading them, and starting or resuming one at a time."""

import shlex
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import Any

import footwork
from footwork.design.design_file import design_of
from footwork.design.schema import Design
from footwork.editing.project import Project
from footwork.editing.workspace import Workspace, safe_name
from footwork.errors import Cure, FootworkError, shell_words
from footwork.jobs.job import Job
from footwork.motion.motion import Motion
from footwork.robot.robot import Robot
from footwork.runs.advice import warnings_for
from footwork.runs.command import recorded
from footwork.runs.folder import RunFolder
from footwork.runs.run import Result, Status
from footwork.tuning.tuning import Generation

_BEYOND_THE_FOLDER = ("start", "score", "for", "backend")  # options that a motion does not carry


@dataclass(frozen=True)
class RunOptions:
    """What the user sets of a run. The names are those of `footwork optimize`."""

    optimizer: str
    budget: float
    seed: int


@dataclass(frozen=True)
class RunState:
    """A run at one moment.

    Attributes:
        name: Its folder in the workspace.
        motion: The best so far, once there is one.
        summary: As in `summary.json`, once it has finished.
    """

    name: str
    command: str
    options: RunOptions
    motion: Motion | None
    history: list[Generation]
    summary: dict[str, Any] | None = None

    @property
    def title(self) -> str:
        """Its design and its robot, once they are known."""
        motion = self.motion
        return f"{Path(motion.design.label).stem} on {motion.robot.name}" if motion else self.name

    @property
    def warnings(self) -> list[FootworkError]:
        """What is wrong with its result, each with what to try."""
        return warnings_for(self.summary, Path(self.name)) if self.summary else []


class Tuning(Job):
    """A call of `footwork.optimize`.

    Attributes:
        state: The run so far.
    """

    def __init__(
        self, state: RunState, optimize: Callable[..., Result], on_news: Callable[[], object]
    ) -> None:
        self.state, self._optimize = state, optimize
        super().__init__(on_news)

    def _work(self) -> None:
        self._optimize(on_generation=self._note, stop=self._stop)

    def _note(self, status: Status) -> None:
        self.state.history.append(status.generation)
        self.state = replace(self.state, motion=status.motion)
        self._on_news()


def obstacle_to_tuning(project: Project) -> FootworkError | None:
    """Return why the design in hand cannot be tuned, if anything keeps it from that."""
    if project.derived.mistake:
        return FootworkError(project.derived.mistake)
    if project.derived.design.network is None:
        return None
    design = project.design
    command = "learn", design.source.origin if design.is_saved else f"{design.name}.toml"
    return FootworkError(
        f"{design.name} has a [network], so it is for footwork learn, and a search cannot fill it.",
        Cure("Learn it from a tuned motion", {"start": "MOTION"}, command),
    )


class Runs:
    """A run's folder keeps the design and the robot that it began with, so edits do not sway it.

    Attributes:
        latest: The last one that was started or resumed here.
    """

    def __init__(
        self, workspace: Workspace, workers: int | None, on_news: Callable[[], object]
    ) -> None:
        self._workspace, self._workers, self._on_news = workspace, workers, on_news
        self.latest: Tuning | None = None

    @property
    def running(self) -> str | None:
        """The name of the one that is at work."""
        return self.latest.state.name if self.latest and self.latest.is_running else None

    def names(self) -> list[str]:
        """Return every run's folder, from the one that was last started or resumed."""
        folders = [str(Path(record).parent) for record in self._workspace.latest_first("run")]
        return list(dict.fromkeys([self.latest.state.name, *folders] if self.latest else folders))

    def read(self, name: str) -> RunState:
        """Return a run as it is now."""
        if self.latest and name == self.running:
            return self.latest.state
        folder = RunFolder(self._workspace.path(name))
        if (record := folder.read_record()) is None:
            raise FootworkError(f"{name} holds no run.")
        return RunState(
            name,
            record.command,
            RunOptions(record.optimizer, record.budget, record.seed),
            footwork.load_motion(folder.motion) if folder.motion.exists() else None,
            folder.read_history(),
            folder.read_summary() if folder.summary.exists() else None,
        )

    def start(self, project: Project, options: RunOptions) -> str:
        """Begin a run of the design and the robot in hand, and return its new folder."""
        self._refuse_second()
        if obstacle := obstacle_to_tuning(project):
            raise obstacle
        source, design = project.robot.named, project.derived.design
        name = self._workspace.numbered(f"runs/{safe_name(source.name)}-{project.design.name}")
        # The command line reads a robot's name from the folder of a `robot.xml`.
        file, model = (
            f"{name}/{project.design.name}.toml",
            f"{name}/{safe_name(source.name)}/robot.xml",
        )
        beside = project.robot.blueprint.files(model) if source.xml else {}
        self._workspace.write({file: design.text.encode(), **beside})
        robot = footwork.load_robot(self._workspace.path(model) if beside else source)
        flags = {"robot": model if beside else source.name, **vars(options)}
        command = shell_words(("footwork", "optimize", file), flags)
        design = design.model_copy(update={"label": file})
        self._launch(RunState(name, command, options, None, []), design, robot)
        return name

    def resume(self, name: str, budget: float) -> None:
        """Go on with a run, up to a budget."""
        self._refuse_second()
        run = self.read(name)
        if run.motion is None:
            raise FootworkError(f"{name} has no motion.xml to go on from. Start a new run.")
        words = shlex.split(run.command)
        if "--budget" in words:
            words[words.index("--budget") + 1] = f"{budget:.15g}"
        if any(recorded(run.command, option) for option in _BEYOND_THE_FOLDER):
            cure = Cure("To resume it", {"out": name, "resume": True}, tuple(words[1:]))
            raise FootworkError(f"{name} was made with options that the studio lacks.", cure)
        state = RunState(name, shlex.join(words), replace(run.options, budget=budget), None, [])
        self._launch(state, design_of(run.motion), footwork.load_robot(run.motion.robot))

    def _refuse_second(self) -> None:
        if self.running:
            raise FootworkError(f"{self.running} is at work. Stop it first.")

    def _launch(self, state: RunState, design: Design, robot: Robot) -> None:
        settings: dict[str, Any] = {"out": self._workspace.writable(state.name), "resume": True}
        settings |= {"command": state.command, "workers": self._workers, **vars(state.options)}
        optimize = partial(footwork.optimize, design, robot, **settings)
        self.latest = Tuning(state, optimize, self._on_news)
