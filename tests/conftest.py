import shutil
import signal
from functools import partial
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pytest

from footwork import Player, load_design, load_motion, load_robot, optimize
from footwork.design.design_file import parse_design
from footwork.design.family import derive
from footwork.tasks.measuring import measure_in_twin

BOW = Path(__file__).with_name("bow.toml")
RELEASED = Path(__file__).with_name("released")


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
def family():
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
    """Return a family's player after some cycles upright, and each cycle's angles by role."""

    def play(family, cycles, **values):
        player = Player(family.motion(family.guess | values))
        angles = np.array([player.advance(upright)[:, 0].copy() for _ in range(cycles)])
        roles = [motor.role for motor in family.robot.motors]
        return player, dict(zip(roles, angles.T, strict=True))

    return play


def pytest_configure():
    """A shell's background job ignores Ctrl-C, and so would the programs that tests interrupt."""
    signal.signal(signal.SIGINT, signal.default_int_handler)
