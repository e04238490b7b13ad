import json
import math
import shlex
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from footwork import FootworkError, load_motion, optimize
from footwork.runs.command import format_command, parse_setting
from footwork.runs.starting import choose_start


def test_a_run_improves_on_the_guess_and_writes_its_result(unbroken):
    summary = json.loads((unbroken.folder / "summary.json").read_text())
    assert summary == unbroken.summary
    assert summary["fresh"]["forward"] > summary["untuned"]["forward"] + 0.005
    assert summary["parameters"] == load_motion(unbroken.folder).parameters
    assert 20 < summary["simulated_seconds"] <= 30
    assert "<svg" in (unbroken.folder / "report.html").read_text()


@pytest.mark.parametrize("budget", [0.01, 7, 11])
def test_a_tiny_budget_is_not_exceeded(bow, budget, caplog):
    summary = optimize(bow, budget=budget, settings={"search.trials": 3}).summary
    assert summary["simulated_seconds"] <= budget
    assert ("too small" in caplog.text) == (summary["generations"] == 0)


def test_a_rolling_ball_does_not_break_the_budget(bow):
    result = optimize("kick", budget=150, settings={"search.population": 4})
    assert 0 < result.summary["simulated_seconds"] <= 150


def test_each_run_gets_a_folder_of_its_own_and_overwrites_nothing(bow):
    first, second = (optimize(bow, budget=1).folder for _ in range(2))
    assert (first, second) == (Path("runs/T1-bow-1"), Path("runs/T1-bow-2"))
    with pytest.raises(FootworkError, match="holds a run already"):
        optimize(bow, out=first)
    Path("motion.xml").write_text("mine")
    for resume in (False, True):
        with pytest.raises(FootworkError, match="exists already"):
            optimize(bow, out=".", resume=resume)
    assert Path("motion.xml").read_text() == "mine"


def test_failed_scores_are_counted_and_never_win(bow):
    def score(episode):
        forward = episode.travel(episode.positions)[-1, 0]
        if forward > 0.02:
            raise ZeroDivisionError("too far")
        return math.nan if forward > 0.01 else forward

    summary = optimize(bow, score=score, budget=60).summary
    assert 0 < summary["failed_scores"] < summary["episodes"]
    assert summary["fresh"]["forward"] < 0.012


def test_a_score_that_always_fails_stops_the_run_and_frees_the_folder(bow):
    Path("score.py").write_text("def score(episode):\n    return episode.hieght\n")
    with pytest.raises(FootworkError, match=r"every score failed.*AttributeError.*hieght"):
        optimize(bow, score="score.py:score", out="run")
    Path("score.py").write_text("def score(episode):\n    return -episode.positions[-1, 2]\n")
    summary = optimize(bow, score="score.py:score", out="run").summary
    assert summary["fresh"]["height"] < summary["untuned"]["height"]


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"budget": 0}, "above 0"),
        ({"budget": math.nan}, "above 0"),
        ({"seed": -1}, "the seed must be"),
        ({"workers": 0}, "1 to 1024 workers"),
        ({"optimizer": "cma"}, "Did you mean 'cmaes'"),
        ({"backend": "sever"}, "Did you mean 'server'"),
        ({"robots_per_server": 2}, "needs --backend server"),
        ({"settings": {"hip": 0}}, "Did you mean 'hips'"),
        ({"score": "score.py"}, "FILE.py:FUNCTION"),
        ({"score": "bow.toml:score"}, r"bow.toml.*Error"),
        ({"out": "bow.toml"}, "cannot keep a run there"),
        ({"resume": True}, "there is no run of T1-bow"),
    ],
)
def test_a_mistake_is_named_before_anything_is_written(bow, options, message):
    with pytest.raises(FootworkError, match=message):
        optimize(bow, **options)
    assert list(Path().iterdir()) == [bow]


def test_a_start_gives_its_values_by_name_or_else_its_own_design(bow, unbroken):
    def choose(robot=None, transfer=False, design=bow):
        start = choose_start(design, robot, {}, unbroken.folder, transfer)
        return start.family, start.values

    bow.write_text(bow.read_text() + 'knee = "knees"\n[parameters.knees]\nmin = 0\nmax = 1\n')
    family, values = choose()
    assert "knees" in family.space.names
    assert values == unbroken.motion.parameters
    bow.write_text(bow.read_text().replace("hips", "bend"))
    assert "hips" in choose()[0].space.names
    with pytest.raises(FootworkError, match="for the task 'free'"):
        choose(design="walk")
    with pytest.raises(FootworkError, match="for the T1, not the K1"):
        choose("K1")
    assert choose("K1", transfer=True)[0].robot.name == "K1"


def test_a_start_brings_its_robot(bow):
    first = optimize(bow, "K1", budget=1)
    assert optimize(bow, start=first.folder, budget=1).motion.robot.name == "K1"


plain = st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text()
tables = st.dictionaries(st.sampled_from(["min", "max"]), plain)


@settings(derandomize=True, deadline=None)
@given(plain | st.lists(plain, max_size=3) | tables)
def test_a_recorded_setting_reads_back_as_it_was(value):
    words = shlex.split(format_command("walk", {}, {"key": value}))
    assert parse_setting(words[-1]) == ("key", value)


def test_a_motion_records_the_commands_that_made_its_start(bow, unbroken):
    first, second = optimize(bow, start=unbroken.folder, budget=10).motion.command.splitlines()
    assert first == unbroken.motion.command
    assert "--start" in second
