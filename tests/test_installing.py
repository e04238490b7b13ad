"""Footwork on other systems, and what it leaves on them."""

import subprocess
import sys
from pathlib import Path

import numba
import pytest

from footwork import FootworkError, optimize
from footwork.ball.league import league_roll
from footwork.compiled import compiled
from footwork.sim.physics import find_library
from footwork.tasks.measuring import measure_in_twin

SECOND_PROCESS = """
import footwork.sim.loop, footwork.tasks.measuring
footwork.tasks.measuring.measure_in_twin(footwork.load_motion("T1/walk"), 1)
stats = footwork.sim.loop.play.stats
print(any(stats.cache_hits.values()), any(stats.cache_misses.values()))
"""


@pytest.mark.parametrize("name", ["libmujoco.so.3.5.0", "libmujoco.3.5.0.dylib", "mujoco.dll"])
def test_mujocos_library_is_found_by_each_systems_name(tmp_path, name):
    for file in (name, "_structs.cpython-311-darwin.so", "mujoco_test.py"):
        (tmp_path / file).touch()
    assert find_library(tmp_path).name == name


def test_a_function_is_compiled_where_no_cache_can_be_kept():
    def double(x):
        return 2 * x

    double.__code__ = double.__code__.replace(co_filename="nowhere.py")
    with pytest.raises(RuntimeError, match="cannot cache"):
        numba.njit(cache=True)(double)
    assert compiled(double)(2) == 4


def test_a_second_process_finds_the_episode_loop_compiled(released):
    measure_in_twin(released("walk"), 1)
    run = subprocess.run([sys.executable, "-c", SECOND_PROCESS], capture_output=True, text=True)
    assert run.stdout.split() == ["True", "False"], run.stderr


def test_physics_that_diverges_leaves_no_log_in_the_working_folder(bow, capfd):
    robot = Path(__file__).with_name("released") / "studio/heavy.xml"
    Path("wild.xml").write_text(
        robot.read_text().replace('frclimited="true"', 'frclimited="false"')
    )
    with pytest.raises(FootworkError, match="the physics diverged"):
        optimize(bow, "wild.xml", settings={"gains.legs.kd": 1e5})
    league_roll(1e12)
    assert sorted(path.name for path in Path().iterdir()) == ["bow.toml", "wild.xml"]
    assert "WARNING" not in "".join(capfd.readouterr())
