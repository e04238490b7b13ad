"""The page's controls, and the one thread on which everything that the user does is handled."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import Any

import viser

from footwork.editing.document import WouldLoseWorkError
from footwork.editing.workspace import Workspace
from footwork.studio.markup import note
from footwork.studio.serving import WebServer
from footwork.studio.wording import explain

_FRAME = 0.04  # seconds


class Page:
    """Every tab shows this one page, and its state lives here, so a reload loses nothing."""

    def __init__(self, workspace: Workspace, port: int) -> None:
        self.web = WebServer(port)
        self.server = self.web.viser
        self.gui, self.scene, self._workspace = self.server.gui, self.server.scene, workspace
        self._waiting: dict[object, Callable[[], object]] = {}
        self._news = threading.Condition()
        self._is_open = True
        self._thread: threading.Thread | None = None

    def start(self, tick: Callable[[float], object]) -> None:
        """Begin to handle events, and to call `tick` for each frame with the seconds gone by."""
        self._thread = threading.Thread(target=self._loop, args=(tick,), name="studio", daemon=True)
        self._thread.start()

    def close(self) -> None:
        """Finish what is waiting, then stop listening."""
        with self._news:
            self._is_open = False
            self._news.notify()
        if self._thread is not None:
            self._thread.join()
        self.web.close()

    def post(self, action: Callable[[], object], key: object = None) -> None:
        """Queue an action from any thread. It replaces a waiting one with the same key."""
        with self._news:
            self._waiting.pop(key, None)
            self._waiting[object() if key is None else key] = action
            self._news.notify()

    def in_background(self, work: Callable[[], Any], then: Callable[[Any], object]) -> None:
        """Do slow work on a thread of its own, then pass on its result or its error."""

        def run() -> None:
            try:
                result = work()
            except Exception as error:
                result = error
            self.post(partial(then, result))

        threading.Thread(target=run, name="studio-work", daemon=True).start()

    def watch[Handle](self, control: Handle, action: Callable[[Any], object]) -> Handle:
        """Call an action with a control's value whenever the user changes it."""
        handle: Any = control
        is_buttons = isinstance(handle, viser.GuiButtonGroupHandle)

        async def changed(event: Any) -> None:  # viser keeps only coroutines in order
            if event.client is not None:  # every press counts, but only a field's latest value
                self.post(partial(action, handle.value), key=None if is_buttons else id(handle))

        (handle.on_click if is_buttons else handle.on_update)(changed)
        return control

    def button(self, label: str, action: Callable[[], object], **options: Any) -> Any:
        """Add a button."""
        button = self.gui.add_button(label, **options)

        @button.on_click
        async def _(_event: object) -> None:
            self.post(action, key=id(button))

        return button

    def choice(
        self, label: str, options: list[str], value: str, action: Callable[[str], object]
    ) -> Any:
        """Add a drop-down list, which also holds its present value."""
        unique = list(dict.fromkeys([*options, value]))
        return self.watch(self.gui.add_dropdown(label, unique, initial_value=value), action)

    def ask(self, title: str, label: str, action: Callable[[str], object]) -> None:
        """Ask for one line of text in a dialogue, which stays until the action succeeds."""

        def accept() -> None:
            action(text.value.strip())
            dialogue.close()

        with self.gui.add_modal(title) as dialogue:
            text = self.gui.add_text(label, "")
            self.button("OK", accept)
            self.button("Cancel", dialogue.close, color="gray")

    def confirm(self, action: Callable[[bool], object]) -> None:
        """Call an action with False. If that would lose work, ask, and call it with True."""

        def agree() -> None:
            dialogue.close()
            action(True)

        try:
            action(False)
        except WouldLoseWorkError as loss:
            with self.gui.add_modal("Are you sure?") as dialogue:
                self.gui.add_html(note(self.explain(loss)))
                self.button("Cancel", dialogue.close, color="gray")  # the first takes Enter
                self.button(loss.consent, agree, color="red")

    def tell(self, title: str, text: str = "", *, is_bad: bool = False) -> None:
        """Show a passing note in every tab."""
        for client in self.server.get_clients().values():
            look: Any = {"color": "red" if is_bad else "teal", "auto_close_seconds": 4 + 8 * is_bad}
            client.add_notification(title, text, **look)

    def explain(self, error: Exception) -> str:
        """Return an error or a warning as the page words it."""
        return self._workspace.relative(explain(error))

    def _loop(self, tick: Callable[[float], object]) -> None:
        last = time.monotonic()
        while self._is_open or self._waiting:
            with self._news:
                if not self._waiting:
                    self._news.wait(last + _FRAME - time.monotonic())
                action = self._waiting.pop(next(iter(self._waiting), None), None)
            if action is None and (now := time.monotonic()) >= last + _FRAME:
                action, last = partial(tick, now - last), now
            try:
                if action is not None:
                    action()
                    self.server.flush()
            except Exception as error:
                self.tell("That did not work", self.explain(error), is_bad=True)


class Section:
    """A place on the page whose controls can be built anew."""

    def __init__(self, page: Page, label: str | None = None, *, is_open: bool = True) -> None:
        self._gui = page.gui
        self.folder = page.gui.add_folder(label, expand_by_default=is_open)
        self._content: Any = None

    @contextmanager
    def rebuilt(self) -> Iterator[None]:
        """Replace its controls by those made inside the block."""
        if self._content is not None:
            self._content.remove()
        with self.folder, self._gui.add_folder(None) as self._content:
            yield
