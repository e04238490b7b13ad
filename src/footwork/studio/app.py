"""The studio: five steps on one page."""

from pathlib import Path
from typing import Self

from footwork.editing.draft import Draft, read_draft, write_draft
from footwork.editing.project import Bench
from footwork.editing.workspace import Workspace
from footwork.errors import FootworkError
from footwork.studio.ball_step import BallStep
from footwork.studio.design_step import DesignStep
from footwork.studio.figure import rgb
from footwork.studio.markup import BLUE, note, style
from footwork.studio.page import HOST, Page, Section
from footwork.studio.results_step import ResultsStep
from footwork.studio.robot_step import RobotStep
from footwork.studio.run_step import RunStep
from footwork.studio.runner import Runner
from footwork.studio.stage import Stage
from footwork.studio.step import Parts, Step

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
        robot, design: What to open, in place of the work that was last in hand there.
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
        self.bench, self._port, self._workers = Bench(Workspace(folder)), port, workers
        self._kept = read_draft(self.bench.workspace) or Draft(self.bench.work, "", {})
        self.bench.workspace.known.update(self._kept.known)
        self.bench.restore(self._kept.work)
        if robot is not None:
            self.bench.open_robot(robot)
        if design is not None:
            self.bench.open_design(design)
        self._name, self._unkept_for = "Robot", 0.0
        self.step: Step | None = None

    def __enter__(self) -> Self:
        self.page = page = Page(self.bench.workspace, self._port)
        self.url, gui = f"http://{HOST}:{page.server.get_port()}", page.gui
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
        self.runner = Runner(page, self.bench, self._workers)
        self.runner.folder = self._kept.run
        self._parts = Parts(page, Stage(page), self.bench, self.runner, details, {}, self.open)
        page.post(self.open)
        page.start(self._tick)
        return self

    def __exit__(self, *_: object) -> None:
        self.runner.stop()
        self.page.close()
        self._keep()
        self.runner.wait()

    def open(self, name: str | None = None) -> None:
        """Build a step anew, by default the present one. Call it on the page's thread."""
        if self.step is not None:
            self.step.is_open = False
        self._name, self.step = name or self._name, None
        self._style.content = style(list(STEPS).index(self._name) + 1)
        self._parts.stage.clear()
        with self._controls.rebuilt():
            self.page.gui.add_html(note(STEPS[self._name].__doc__ or ""))
            self.step = STEPS[self._name](self._parts)

    def _tick(self, passed: float) -> None:
        self._unkept_for += passed
        if self._unkept_for > _SECONDS_BETWEEN_DRAFTS:
            self._keep()
        if self.step is not None and self.page.server.get_clients():
            self.step.tick(passed)

    def _keep(self) -> None:
        self._unkept_for = 0.0
        draft = Draft(self.bench.work, self.runner.folder, dict(self.bench.workspace.known))
        if draft != self._kept:
            self._kept = draft  # so that a full disk is reported once for each change
            write_draft(self.bench.workspace, draft)
