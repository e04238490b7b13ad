"""What the studio's steps have in common."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from footwork.editing.project import Project
from footwork.jobs.runs import Runs
from footwork.jobs.verifications import Verifications
from footwork.studio.markup import note
from footwork.studio.page import Page, Section
from footwork.studio.selections import Selections
from footwork.studio.stage import Stage

_ANOTHER_FILE = "Another file…"


@dataclass(frozen=True)
class Shared:
    """What lasts from one step to the next.

    Attributes:
        details: The panel on the right.
        open_step: Builds the present step anew, or the step that is named.
    """

    page: Page
    stage: Stage
    details: Section
    project: Project
    runs: Runs
    verifications: Verifications
    selected: Selections
    open_step: Callable[..., None]


class Step:
    """One step's controls. A subclass builds them when it is made, and lives until it is left."""

    def __init__(self, shared: Shared) -> None:
        self.shared, self.page, self.gui = shared, shared.page, shared.page.gui
        self.stage, self.project, self.selected = shared.stage, shared.project, shared.selected
        self.workspace = shared.project.workspace
        self.is_open = True

    def tick(self, passed: float) -> None:
        """Animate the scene."""

    def show_jobs(self) -> None:
        """Show the news of a run or a verification."""

    def text(self, text: str = "", kind: str = "note") -> Any:
        """Add a paragraph."""
        return self.gui.add_html(note(text, kind))

    def remember[Handle](
        self, selection: str, control: Handle, then: Callable[[], object] = lambda: None
    ) -> Handle:
        """Keep a control's value in one of the `Selections`, and do something when it changes."""

        def keep(value: object) -> None:
            setattr(self.selected, selection, value)
            then()

        return self.page.watch(control, keep)

    def opener(
        self, label: str, options: list[str], kind: str, value: str, take: Callable[[str], object]
    ) -> None:
        """Add a list of some things and of the folder's files of a kind, to open one from."""

        def choose(name: str) -> None:
            box.value = value
            if name == _ANOTHER_FILE:
                self.page.ask(f"Open a {kind}", "Path", take)
            else:
                take(value if name == again else name)

        # A list is silent when its own value is picked, so the style sheet shows this in its place.
        again = f"{value} "
        names = dict.fromkeys([*options, *self.workspace.find(kind), value, _ANOTHER_FILE])
        listed = [each for name in names for each in ([name, again] if name == value else [name])]
        box = self.page.choice(label, listed, value, choose)

    def later(self, work: Callable[[], Any], then: Callable[[Any], object]) -> None:
        """Do slow work, and pass on its result or its error unless this step has been left."""
        self.page.in_background(work, lambda result: self.is_open and then(result))
