import os
import shutil
import signal
from functools import partial
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pytest

from footwork import Player, load_design, load_motion, load_robot, optimize
from footwork.design.design_file import parse_design
from footwork.design.template import derive
from footwork.tasks.measuring import measure_in_twin

BOW = Path(__file__).with_name("bow.toml")
RELEASED = Path(__file__).with_name("released")
CHROMIUM_FLAGS = (
    "--no-sandbox --use-angle=swiftshader --enable-unsafe-swiftshader --disable-quic "
    "--disable-background-networking --disable-component-update --disable-sync"
)


def few_fresh_trials():
    return patch("footwork.runs.run.measure_in_twin", partial(measure_in_twin, count=2))


@pytest.fixture
def bow(tmp_path, monkeypatch):
    """A small design in an otherwise empty working folder, where runs are measured briefly."""
    monkeypatch.chdir(tmp_path)
    with few_fresh_trials():
        yield Path(shutil.copy(BOW, "bow.toml"))


@pytest.fixture(scope="session")
def unbroken(tmp_path_factory):
    """That design's run, left in peace."""
    with few_fresh_trials():
        return optimize(BOW, workers=1, out=tmp_path_factory.mktemp("unbroken"))


@pytest.fixture(scope="session")
def released():
    """Return one of the first release's motions for the T1, which never change."""
    return lambda name: load_motion(RELEASED / f"motions/{name}.xml")


@pytest.fixture(scope="session")
def kicks():
    return derive(load_design("kick"), load_robot("T1"))


@pytest.fixture(scope="session")
def untuned_kick(kicks):
    return kicks.motion(kicks.guess)


@pytest.fixture(scope="session")
def template():
    def make(body, robot="T1"):
        text = f'version = 1\ntask.name = "walk"\n{body}'
        return derive(parse_design(text, "mine.toml"), load_robot(robot))

    return make


@pytest.fixture(scope="session")
def upright():
    reading = np.zeros(10 + 2 * 23)
    reading[2:4] = 0.67, 1
    return reading


@pytest.fixture(scope="session")
def played(upright):
    """Return a template's player after some cycles upright, and each cycle's angles by role."""

    def play(template, cycles, **values):
        player = Player(template.motion(template.guess | values))
        angles = np.array([player.advance(upright)[:, 0].copy() for _ in range(cycles)])
        roles = [motor.role for motor in template.robot.motors]
        return player, dict(zip(roles, angles.T, strict=True))

    return play


@pytest.fixture(scope="module")
def browser():
    chromium = next(filter(None, map(shutil.which, ("chromium", "chromium-browser"))), None)
    if chromium is None:
        leave = pytest.fail if os.environ.get("CI") else pytest.skip
        leave("the browser tests need Chromium on the PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=CHROMIUM_FLAGS.split())
        yield browser
        browser.close()


def pytest_configure():
    """A shell's background job ignores Ctrl-C, and so would the programs that tests interrupt."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
