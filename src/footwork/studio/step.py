"""What the studio's steps have in common."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from footwork.editing.project import Bench
from footwork.studio.markup import note
from footwork.studio.page import Page, Section
from footwork.studio.runner import Runner
from footwork.studio.stage import Stage

_ANOTHER_FILE = "Another file…"


@dataclass
class Parts:
    """The lasting parts of a studio.

    Attributes:
        chosen: What the user has picked in each list, so that a step opens as it was left.
        reopen: Builds the present step anew, or the step that is named.
    """

    page: Page
    stage: Stage
    bench: Bench
    runner: Runner
    details: Section
    chosen: dict[object, Any]
    reopen: Callable[..., None]


class Step:
    """One step's controls. A subclass builds them when it is made, and lives until it is left."""

    def __init__(self, parts: Parts) -> None:
        self.parts, self.page, self.gui = parts, parts.page, parts.page.gui
        self.stage, self.bench, self.chosen = parts.stage, parts.bench, parts.chosen
        self.is_open = True

    def tick(self, passed: float) -> None:
        """Animate the scene."""

    def text(self, text: str = "", kind: str = "note") -> Any:
        """Add a paragraph."""
        return self.gui.add_html(note(text, kind))

    def opener(
        self, label: str, options: list[str], kind: str, value: str, action: Callable[[str], object]
    ) -> None:
        """Add a list of some things and of the folder's files of a kind, to open one from."""

        def take(name: str) -> None:
            action(name)
            self.parts.reopen()

        def choose(name: str) -> None:
            box.value = value
            if name == _ANOTHER_FILE:
                self.page.ask(f"Open a {kind}", "Path", take)
            else:
                take(name)

        listed = [*options, *self.bench.workspace.find(kind), value, _ANOTHER_FILE]
        box = self.page.choice(label, listed, value, choose)

    def filing(self, name: str, save: Callable[[str], str]) -> None:
        """Add a file's name, and the buttons that save and undo."""

        def press(button: str) -> None:
            if button == "Save":
                self.page.tell("Saved", save(file.value))
            else:
                self.bench.undo()
                self.parts.reopen()

        file = self.gui.add_text("File", name)
        self.page.watch(self.gui.add_button_group("", ["Save", "Undo"]), press)

    def later(self, work: Callable[[], Any], then: Callable[[Any], object]) -> None:
        """Do slow work, and pass on its result or its error unless this step has been left."""
        self.page.in_background(work, lambda result: self.is_open and then(result))
