"""The first release's motions, designs and runs, in `released/`, which it wrote itself."""

import json
import shlex
import shutil
import threading
from contextlib import suppress
from itertools import count, takewhile
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pytest

from footwork import FootworkError, load_design, load_motion, load_robot, optimize
from footwork.cli import app
from footwork.design.design_file import design_of
from footwork.design.template import derive
from footwork.formats.table import asked_torques, commands_for
from footwork.runs.starting import choose_start
from footwork.tasks.measuring import fresh_trials, measure, twin_episodes

RELEASED = Path(__file__).with_name("released")
TORQUES = json.loads((RELEASED / "torques.json").read_text())
SCORED = {"score": "score.py:low", "settings": {"seconds": 0.2}, "out": "scored", "resume": True}


@pytest.fixture
def home(bow):
    """A working folder with a copy of all that the release wrote."""
    shutil.copytree(RELEASED, ".", dirs_exist_ok=True)
    shutil.copytree("designs", ".", dirs_exist_ok=True)


def torques(motion):
    """Return what a motion asks of a trembling robot, in the cycles of `torques.json`."""
    times, columns = 0.02 * np.arange(100)[:, None], np.arange(56)
    readings = 0.05 * np.sin((3 + columns % 7) * times + columns)
    readings[:, 2:4] += 0.6, 1
    inputs = np.full((100, len(motion.equations.inputs)), 0.4)
    return asked_torques(commands_for(motion, readings, inputs), readings)[::11]


def files_in(folder):
    return {path.name: path.read_bytes() for path in Path(folder).glob("[!.]*.*")}


@pytest.mark.parametrize("name", TORQUES)
def test_a_motion_and_the_design_in_it_ask_for_the_same_torques_as_before(released, name):
    motion = released(name)
    template = derive(design_of(motion), load_robot("T1"))
    assert template.space.contains(motion.parameters)
    for each in (motion, template.motion(motion.parameters)):
        assert torques(each) == pytest.approx(np.array(TORQUES[name]), abs=1e-3)


@pytest.mark.parametrize(
    ("name", "key", "figure"),
    [("walk", "speed", 3.15), ("kick-10m", "distance", 10), ("get-up-back", "time", 0.63)],
)
def test_a_motion_measures_as_before(released, name, key, figure):
    motion = released(name)
    found = measure(motion, twin_episodes(motion, fresh_trials(motion, 2, 0))).summary()
    assert (found["falls"], found[key]) == pytest.approx((0, figure), rel=0.04)


@pytest.mark.parametrize("name", ["walk", "kick"])
def test_a_design_has_the_parameters_that_it_had(name):
    template = derive(load_design(RELEASED / f"designs/{name}.toml"), load_robot("T1"))
    run = load_motion(RELEASED / ("finished" if name == "walk" else "finished-kick"))
    assert template.space.names == tuple(run.parameters)


@pytest.mark.parametrize(
    ("run", "budget"), [("stopped", 400), ("for-bahiart", 250), ("repaired", 80)]
)
def test_a_runs_own_command_goes_on_from_its_best_motion(home, run, budget):
    before, best = files_in(run), load_motion(run)
    words = shlex.split(best.command.splitlines()[-1])[1:]
    words[words.index("--budget") + 1] = str(budget)
    app([*words, "--out", run, "--resume"], result_action="return_value", exit_on_error=False)
    summary, tuned = json.loads(Path(run, "summary.json").read_text()), load_motion(run)
    assert summary["generations"] > 0
    assert summary["simulated_seconds"] <= summary["budget"] == budget
    assert tuned.parameters.keys() == best.parameters.keys()
    assert tuned.design == best.design
    assert tuned.command.splitlines()[:-1] == best.command.splitlines()[:-1]
    assert files_in(f"{run}/version-1") == before


def test_a_finished_run_is_left_alone_until_its_budget_grows_again_and_again(home):
    before = files_in("scored")
    assert optimize("lax.toml", **SCORED).summary == json.loads(before["summary.json"])
    assert files_in("scored") == before
    shutil.copytree("scored", "at-once")
    results = [optimize("lax.toml", budget=budget, **SCORED) for budget in (20, 30)]
    at_once = optimize("lax.toml", budget=30, **SCORED | {"out": "at-once"})
    assert results[0].motion.parameters != at_once.motion.parameters == results[1].motion.parameters
    assert files_in("scored/version-1") == before
    assert Path("scored/budget-12/motion.xml").read_bytes() == before["motion.xml"]
    assert at_once.summary["episodes"] * 0.2 < 30 - 10  # the first ten seconds were not spent again


def test_a_kill_between_any_two_files_loses_nothing(home):
    before, replace, stop = files_in("scored"), Path.replace, threading.Event()
    stop.set()

    def is_killed_after(files):
        """Begin to resume, and die in place of putting one more file in its place."""
        lives = iter(range(files))

        def dying(source, target):
            if next(lives, None) is None:
                raise KeyboardInterrupt
            return replace(source, target)

        with patch.object(Path, "replace", dying), suppress(KeyboardInterrupt):
            optimize("lax.toml", budget=20, stop=stop, **SCORED)
            return False
        return True

    shutil.copytree("scored", "unbroken")
    assert len(list(takewhile(is_killed_after, count()))) > 5
    result = optimize("lax.toml", budget=20, **SCORED)
    unbroken = optimize("lax.toml", budget=20, **SCORED | {"out": "unbroken"})
    assert result.motion.parameters == unbroken.motion.parameters
    assert files_in("scored/version-1") == before


def test_a_run_under_runs_is_found_by_its_command(home):
    Path("runs").mkdir()
    for number, run in enumerate(["finished", "stopped"], 1):  # seeds 0 and 3
        Path(run).rename(f"runs/T1-walk-{number}")
    Path("finished-kick").rename("runs/T1-kick-3")
    assert optimize("walk", seed=0, resume=True).folder.name == "T1-walk-1"
    settings = {"distance": 8, "search.population": 8}
    assert optimize("kick", settings=settings, resume=True).folder.name == "T1-kick-3"
    with pytest.raises(FootworkError, match=r"T1-walk-2: this run has spent 191 simulated"):
        optimize("walk", budget=100, resume=True)


def test_a_run_that_was_killed_before_its_first_motion_begins_again(home):
    for name in ("motion.xml", "journal.jsonl", "summary.json"):
        Path("scored", name).unlink()
    assert optimize("bow.toml", budget=10, **SCORED).summary["generations"] > 0


@pytest.mark.parametrize(
    ("change", "part"),
    [
        ({"design": "bow.toml"}, "design"),
        ({"settings": {}}, "design"),
        ({"design": "edited/lax.toml"}, "design"),
        ({"robot": "K1"}, "robot"),
        ({"start": "finished"}, "start"),
        ({"score": None}, "score"),
        ({"player": "bahiart"}, "player"),
        ({"seed": 1}, "seed"),
    ],
)
def test_another_command_is_refused_and_leaves_the_run_as_it_was(home, change, part):
    before = files_in("scored")
    Path("edited").mkdir()
    Path("edited/lax.toml").write_text(Path("lax.toml").read_text() + "knee = 0.1\n")
    with pytest.raises(FootworkError, match=f"the {part} has changed"):
        optimize(**{"design": "lax.toml", "budget": 20} | SCORED | change)
    assert files_in("scored") == before


@pytest.mark.parametrize(
    ("run", "design"),
    [
        ("stopped", "walk"),
        ("finished-kick", "kick"),
        ("repaired", "get-up-back"),
        ("for-bahiart", "kick"),
        ("scored", "lax.toml"),  # which a new run would refuse
    ],
)
def test_a_run_is_a_start(home, run, design):
    player = "bahiart" if run == "for-bahiart" else None
    start, best = choose_start(design, None, {}, run, player=player), load_motion(run)
    assert torques(start.template.motion(start.values)) == pytest.approx(torques(best))
    assert start.template.design.task == design_of(best).task
