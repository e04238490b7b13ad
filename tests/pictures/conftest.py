import pytest

from footwork import load_design, load_robot
from footwork.design.family import derive


@pytest.fixture(scope="package")
def family():
    return derive(load_design("kick"), load_robot("T1"))


@pytest.fixture(scope="package")
def kick(family):
    return family.motion(family.guess)
