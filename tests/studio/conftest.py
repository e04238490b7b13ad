"""A studio, and a real browser on it."""

import itertools
import threading
import time
from contextlib import ExitStack

import numpy as np
import pytest
from viser._messages import GuiUpdateMessage

from footwork.editing.project import Project
from footwork.editing.workspace import Workspace
from footwork.studio.app import Studio

PATIENCE = 120  # seconds, for a loaded machine
# Without a graphics card every frame is dear, so the page runs few, and fills in fewer still.
FEW_FRAMES = """
window.requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()), 60);
window.cancelAnimationFrame = clearTimeout;
let calls = 0;
for (const name of ["drawArrays", "drawElements", "drawElementsInstanced"]) {
  const gl = WebGL2RenderingContext.prototype, draw = gl[name];
  gl[name] = function (...what) { if (++calls % 499 == 0) draw.apply(this, what) };
}
"""


class User:
    """Uses the page as a person does: by its labels, and with the mouse."""

    def __init__(self, tab, folder, studios):
        self.tab, self.folder, self._studios, self.urls = tab, folder, studios, []
        self._heard, self._marks = threading.Event(), itertools.count()

    def start(self, **options):
        """Close the studio if it is open, and start another in the same folder."""
        self._studios.close()
        self.studio = self._studios.enter_context(Studio(self.folder, port=0, workers=1, **options))
        self.project = self.studio.project
        self.studio.page.server._websock_server.register_handler(GuiUpdateMessage, self._hear)
        self.urls.append(self.studio.url)
        self.tab.goto(f"{self.studio.url}/?fixedDpr=0.25")
        self.tab.add_style_tag(content=".mantine-Notification-root { pointer-events: none }")
        self.sees("Open a robot, or build your own")

    def press(self, label):
        self._act(
            self.tab.get_by_role("button", name=label, exact=True).last.dispatch_event, "click"
        )

    def turn_to(self, tab):
        self.tab.get_by_role("tab", name=tab).click(force=True)

    def field(self, label):
        row = f"xpath=//label[normalize-space()='{label}']/ancestor::div[2]"
        return self.tab.locator(row).locator("input:visible").first

    def type(self, label, text):
        self._act(self.field(label).fill, str(text))

    def retype(self, text):
        self._act(self.tab.locator("textarea").first.fill, text)

    def reads(self, label, text):
        """Wait until a field holds a text."""
        self.until(lambda: self.field(label).input_value() == text)

    def tick(self, label):
        self._act(self.field(label).dispatch_event, "click")

    def choose(self, label, option):
        self.field(label).dispatch_event("click")
        self._act(self.tab.get_by_role("option", name=option, exact=True).dispatch_event, "click")

    def _act(self, action, argument):
        """Do something, and wait until the studio has heard it and the page has its answer."""
        self._heard.clear()
        action(argument)
        self.until(self._heard.is_set)
        self._catch_up()

    async def _hear(self, _client, _message):
        self._heard.set()

    def _catch_up(self):
        mark = self.studio.page.gui.add_html(f'<i id="mark{(number := next(self._marks))}"></i>')
        self.tab.locator(f"#mark{number}").wait_for(state="attached")
        mark.remove()

    def misses(self, text):
        self.tab.get_by_text(text).first.wait_for(state="hidden")

    def sees(self, text):
        self.tab.get_by_text(text).first.wait_for()

    def settle(self):
        """Wait until the studio has handled all that it has been sent, and what follows."""
        for _ in range(2):
            self.studio.page.post((done := threading.Event()).set)
            assert done.wait(PATIENCE)

    def until(self, condition):
        deadline = time.monotonic() + PATIENCE
        while not condition():
            assert time.monotonic() < deadline, "it did not happen"
            self.tab.wait_for_timeout(20)
        self.settle()

    def pixel(self, place):
        """Return where on the screen a place in the scene is."""
        camera = list(self.studio.page.server.get_clients().values())[-1].camera
        box = self.tab.locator("canvas").first.bounding_box()
        ahead = camera.look_at - camera.position
        right = np.cross(ahead, (0, 0, 1))
        axes = [axis / np.linalg.norm(axis) for axis in (right, np.cross(ahead, right), ahead)]
        x, y, depth = axes @ (np.array(place) - camera.position)
        scale = box["height"] / 2 / np.tan(camera.fov / 2) / depth
        return box["x"] + box["width"] / 2 + scale * x, box["y"] + box["height"] / 2 + scale * y

    def click(self, place):
        self.frames()
        self.tab.mouse.click(*self.pixel(place))

    def drag(self, start, end):
        mouse = self.tab.mouse
        for move in (
            lambda: mouse.move(*self.pixel(start)),
            mouse.down,
            lambda: mouse.move(*self.pixel(end), steps=2),
            mouse.up,
        ):
            self.frames()
            move()

    def frames(self):
        """Let the page draw what it has been sent."""
        self.settle()
        self._catch_up()
        for _ in range(2):
            self.tab.evaluate("new Promise(requestAnimationFrame)")


@pytest.fixture
def project(tmp_path):
    (folder := tmp_path / "folder").mkdir()
    return Project(Workspace(folder))


@pytest.fixture
def user(browser, tmp_path, caplog, monkeypatch):
    """Someone about to start a studio. Nothing may go wrong in it, or leave this machine."""
    monkeypatch.chdir(tmp_path)
    faults, addresses = [], []
    with (
        ExitStack() as studios,
        browser.new_context(viewport={"width": 1200, "height": 640}) as window,
    ):
        window.set_default_timeout(1000 * PATIENCE)
        window.add_init_script(FEW_FRAMES)
        window.on("request", lambda request: addresses.append(request.url))
        window.on("weberror", lambda fault: faults.append(fault.error))
        yield (user := User(window.new_page(), tmp_path, studios))
    assert [a for a in addresses if not a.startswith((*user.urls, "blob:", "data:"))] == []
    assert faults + [r.message for r in caplog.get_records("call") if r.levelname == "ERROR"] == []
