import numpy as np
import pytest

from footwork import Player, load_robot
from footwork.design.design_file import parse_design
from footwork.design.family import derive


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
