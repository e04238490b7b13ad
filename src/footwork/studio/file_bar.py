"""The controls that open, save, undo and redo one document."""

from collections.abc import Callable
from typing import Any

from footwork.editing.document import Document
from footwork.studio.markup import note
from footwork.studio.step import Step


class FileBar:
    """Calls `show` after an undo or a redo.

    Attributes:
        refusals: Returns why values on the page are not in the document. Save waits for these,
            and Undo takes them back first.
    """

    def __init__(self, step: Step, document: Document[Any], show: Callable[[], object]) -> None:
        self._step, self._document, self._show = step, document, show
        self.refusals: Callable[[], list[str]] = list
        page, kind, source = step.page, document.kind, document.source
        step.opener(kind.title(), list(document.templates), kind, source.origin, self._open)
        page.watch(step.gui.add_text("File", source.file), document.rename)
        page.watch(step.gui.add_button_group("", ["Save", "Undo", "Redo"]), self._press)
        self._state = step.text()
        self.refresh()

    def refresh(self) -> None:
        """Say whether there is anything to save."""
        is_saved = self._document.is_saved
        self._state.content = (
            note("No changes", "saved") if is_saved else note("Unsaved changes", "unsaved")
        )

    def _open(self, name: str) -> None:
        def open_it(confirmed: bool) -> None:
            self._document.open(name, confirmed=confirmed)
            self._step.shared.open_step()

        self._step.page.confirm(open_it)

    def _save(self, confirmed: bool) -> None:
        self._document.save(confirmed=confirmed)
        self._step.page.tell("Saved", self._document.source.file)
        self._step.shared.open_step()

    def _press(self, button: str) -> None:
        history, refusals = self._document.history, self.refusals()
        if button == "Save" and refusals:
            text = f"{refusals[0]}\nCorrect it, or press Undo to take it back."
            self._step.page.tell("Nothing was saved", text, is_bad=True)
        elif button == "Save":
            self._step.page.confirm(self._save)
        else:
            if button == "Redo":
                history.redo()
            elif not refusals:
                history.undo()
            self._show()
