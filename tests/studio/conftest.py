"""A studio, and a real browser on it."""

import os
import shutil
import threading

import numpy as np
import pytest

from footwork.editing.project import Bench
from footwork.editing.workspace import Workspace
from footwork.studio.app import Studio

FLAGS = (
    "--no-sandbox --use-angle=swiftshader --enable-unsafe-swiftshader --disable-quic "
    "--disable-background-networking --disable-component-update --disable-sync"
)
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

    def __init__(self, tab, studio):
        self.tab, self.studio = tab, studio

    def press(self, label):
        self.tab.get_by_role("button", name=label, exact=True).dispatch_event("click")

    def turn_to(self, tab):
        self.tab.get_by_role("tab", name=tab).click(force=True)

    def field(self, label):
        row = f"xpath=//label[normalize-space()='{label}']/ancestor::div[2]"
        return self.tab.locator(row).locator("input:visible").first

    def type(self, label, text):
        self.field(label).fill(str(text))

    def reads(self, label, text):
        """Wait until a field holds a text."""
        self.until(lambda: self.field(label).input_value() == text)

    def tick(self, label):
        self.field(label).dispatch_event("click")

    def choose(self, label, option):
        self.field(label).dispatch_event("click")
        self.tab.get_by_role("option", name=option, exact=True).dispatch_event("click")

    def sees(self, text):
        self.tab.get_by_text(text).first.wait_for()

    def settle(self):
        """Wait until the studio has handled all that it has been sent, and what follows."""
        for _ in range(2):
            self.studio.page.post((done := threading.Event()).set)
            assert done.wait(60)

    def until(self, condition):
        for _ in range(1200):
            if condition():
                return self.settle()
            self.tab.wait_for_timeout(100)
        raise AssertionError("it did not happen within two minutes")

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
        for _ in range(2):
            self.tab.evaluate("new Promise(requestAnimationFrame)")


@pytest.fixture
def bench(tmp_path):
    (folder := tmp_path / "folder").mkdir()
    return Bench(Workspace(folder))


@pytest.fixture(scope="module")
def browser():
    chromium = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    if chromium is None:
        leave = pytest.fail if os.environ.get("CI") else pytest.skip
        leave("the studio's browser tests need Chromium on the PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=FLAGS.split())
        yield browser
        browser.close()


@pytest.fixture
def user(browser, tmp_path, caplog, monkeypatch):
    """Someone at a new studio. Nothing may go wrong in it, and nothing may leave this machine."""
    monkeypatch.chdir(tmp_path)
    faults = []
    with Studio(tmp_path, port=0, workers=1) as studio:
        tab, addresses = browser.new_page(viewport={"width": 1200, "height": 640}), []
        tab.set_default_timeout(120_000)
        tab.add_init_script(FEW_FRAMES)
        tab.on("request", lambda request: addresses.append(request.url))
        tab.on("pageerror", faults.append)
        tab.goto(f"{studio.url}/?fixedDpr=0.25")
        tab.add_style_tag(content=".mantine-Notification-root { pointer-events: none }")
        yield User(tab, studio)
        tab.close()
    assert [a for a in addresses if not a.startswith((studio.url, "blob:", "data:"))] == []
    assert faults + [r.message for r in caplog.get_records("call") if r.levelname == "ERROR"] == []
