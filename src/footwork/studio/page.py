"""The viser server, and the one thread on which everything that the user does is handled."""

import io
import logging
import re
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stdout
from functools import partial
from typing import Any, TypeVar
from unittest.mock import patch

import viser
import websockets.asyncio.server

from footwork.editing.workspace import Workspace
from footwork.errors import FootworkError

HOST = "127.0.0.1"
_OWN_PAGES = [None, re.compile(r"http://(127\.0\.0\.1|localhost)(:\d+)?")]  # None: no browser
_FRAME = 0.04  # seconds
_log = logging.getLogger(__name__)
Handle = TypeVar("Handle")


class Page:
    """Every tab shows this one page, and its state lives here, so a reload loses nothing."""

    def __init__(self, workspace: Workspace, port: int) -> None:
        # Viser has no option for this, and without it any website could drive the studio.
        serve = partial(websockets.asyncio.server.serve, origins=_OWN_PAGES)
        with (
            patch.object(websockets.asyncio.server, "serve", serve),
            redirect_stdout(io.StringIO()),
        ):
            self.server = viser.ViserServer(HOST, port, label="Footwork studio", verbose=False)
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
        with redirect_stdout(io.StringIO()):
            self.server.stop()

    def post(self, action: Callable[[], object], key: object = None) -> None:
        """Queue an action from any thread. It replaces a waiting one with the same key."""
        with self._news:
            self._waiting.pop(key, None)
            self._waiting[object() if key is None else key] = action
            self._news.notify()

    def in_background(self, work: Callable[[], Any], then: Callable[[Any], object]) -> None:
        """Do slow work on a thread of its own, then pass on its result or its `FootworkError`."""

        def run() -> None:
            try:
                result = work()
            except Exception as error:
                result = FootworkError(self._explain(error))
            self.post(partial(then, result))

        threading.Thread(target=run, name="studio-work", daemon=True).start()

    def watch(self, control: Handle, action: Callable[[Any], object]) -> Handle:
        """Call an action with a control's value whenever the user changes it."""
        handle: Any = control

        async def changed(event: Any) -> None:  # viser keeps only coroutines in order
            if event.client is not None:
                self.post(partial(action, handle.value), key=id(handle))

        (handle.on_click if isinstance(handle, viser.GuiButtonGroupHandle) else handle.on_update)(
            changed
        )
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

    def tell(self, title: str, text: str = "", *, is_bad: bool = False) -> None:
        """Show a passing note in every tab."""
        for client in self.server.get_clients().values():
            look: Any = {"color": "red" if is_bad else "teal", "auto_close_seconds": 4 + 8 * is_bad}
            client.add_notification(title, self._workspace.name(text), **look)

    def _explain(self, error: Exception) -> str:
        if isinstance(error, FootworkError | OSError):
            return self._workspace.name(error)
        _log.error("the studio failed.", exc_info=error)
        return f"This is a fault in Footwork: {type(error).__name__}: {error}"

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
                self.tell("That did not work", self._explain(error), is_bad=True)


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
