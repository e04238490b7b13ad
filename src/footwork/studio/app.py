"""The studio: five steps on one page."""

from functools import partial
from pathlib import Path
from typing import Any, Self

from footwork.editing.document import Document, WouldLoseWorkError
from footwork.editing.draft import Draft, read_draft, write_draft
from footwork.editing.project import Project
from footwork.editing.workspace import Workspace
from footwork.errors import FootworkError
from footwork.jobs.runs import Runs
from footwork.jobs.verifications import Verifications
from footwork.studio.ball_step import BallStep
from footwork.studio.design_step import DesignStep
from footwork.studio.figure import rgb
from footwork.studio.markup import BLUE, note, style
from footwork.studio.page import Page, Section
from footwork.studio.results_step import ResultsStep
from footwork.studio.robot_step import RobotStep
from footwork.studio.run_step import RunStep
from footwork.studio.selections import Selections
from footwork.studio.stage import Stage
from footwork.studio.step import Shared, Step

# A step's docstring is what the page says of it.
STEPS: dict[str, type[Step]] = {
    "Robot": RobotStep,
    "Design": DesignStep,
    "Run": RunStep,
    "Results": ResultsStep,
    "Ball": BallStep,
}
_BUTTONS = ["1 Robot", "2 Design", "3 Run", "4 Results", "Ball"]
_SECONDS_BETWEEN_DRAFTS = 2.0


class Studio:
    """Serves the editor on loopback for the length of a `with` block.

    Args:
        folder: The only place that it writes to.
        robot, design: What to open. Unsaved edits of the same one stay, and the page asks before
            it drops those of another.
        port: The first to try; 0 takes a free one.
        workers: Twins at work at once in a run. By default one for each core.
    """

    def __init__(
        self,
        folder: str | Path = ".",
        *,
        robot: str | None = None,
        design: str | None = None,
        port: int = 8080,
        workers: int | None = None,
    ) -> None:
        if not 0 <= port <= 65535:
            raise FootworkError(f"a port is a number from 0 to 65535, not {port}.")
        self.project = project = Project(Workspace(folder))
        self._kept = read_draft(project.workspace) or Draft.of(project)
        self._kept.restore(project)
        self._to_ask: list[tuple[Document[Any], str]] = []
        for document, name in ((project.robot, robot), (project.design, design)):
            if name is not None and not document.has_edits_of(name):
                try:
                    document.open(name)
                except WouldLoseWorkError:
                    self._to_ask.append((document, name))
        self.runs = Runs(project.workspace, workers, self._post_news)
        self.verifications = Verifications(workers, self._post_news)
        self._port, self._name, self._unkept_for = port, "Robot", 0.0
        self.step: Step | None = None

    def __enter__(self) -> Self:
        self.page = page = Page(self.project.workspace, self._port)
        self.url, gui = page.web.url, page.gui
        gui.configure_theme(show_logo=False, show_share_button=False, brand_color=rgb(BLUE))
        gui.main_panel.dock_left()
        gui.main_panel.set_width(350)
        self._style = gui.add_html("")
        page.watch(gui.add_button_group("", _BUTTONS), lambda label: self.open(label.split()[-1]))
        self._controls, panel = Section(page), gui.add_panel()
        with panel.add_tab("Details"):
            details = Section(page)
        panel.dock_right()
        panel.set_width(380)
        work = self.project, self.runs, self.verifications
        self._shared = Shared(page, Stage(page), details, *work, Selections(), self.open)
        page.post(self.open)
        for document, name in self._to_ask:
            page.post(partial(page.confirm, partial(self._open_document, document, name)))
        page.start(self._tick)
        return self

    def __exit__(self, *_: object) -> None:
        self.page.close()
        jobs = [*filter(None, [self.runs.latest]), *self.verifications.running.values()]
        for job in jobs:
            job.stop()
        self._keep()
        for job in jobs:
            job.wait()

    def open(self, name: str | None = None) -> None:
        """Build a step anew, by default the present one. Call it on the page's thread."""
        if self.step is not None:
            self.step.is_open = False
        self._name, self.step = name or self._name, None
        self._mark_steps()
        self._shared.stage.clear()
        with self._controls.rebuilt():
            self.page.gui.add_html(note(STEPS[self._name].__doc__ or ""))
            self.step = STEPS[self._name](self._shared)

    def _open_document(self, document: Document[Any], name: str, confirmed: bool) -> None:
        document.open(name, confirmed=confirmed)
        self.open()

    def _mark_steps(self) -> None:
        saved = self.project.robot.is_saved, self.project.design.is_saved
        unsaved = [number for number, is_saved in enumerate(saved, 1) if not is_saved]
        self._style.content = style(list(STEPS).index(self._name) + 1, unsaved)

    def _post_news(self) -> None:
        self.page.post(self._show_jobs, key=self)

    def _show_jobs(self) -> None:
        if self.step is not None:
            self.step.show_jobs()

    def _tick(self, passed: float) -> None:
        self._unkept_for += passed
        if self._unkept_for > _SECONDS_BETWEEN_DRAFTS:
            self._keep()
        if self.step is not None and self.page.server.get_clients():
            self._mark_steps()
            self.step.tick(passed)

    def _keep(self) -> None:
        self._unkept_for = 0.0
        if (draft := Draft.of(self.project)) != self._kept:
            self._kept = draft  # so that a full disk is reported once for each change
            write_draft(self.project.workspace, draft)
