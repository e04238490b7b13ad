import json
import math
import shlex
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from footwork import FootworkError, load_motion, optimize
from footwork.runs.command import format_command, parse_setting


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


plain = st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text()
tables = st.dictionaries(st.sampled_from(["min", "max"]), plain)


@settings(derandomize=True, deadline=None)
@given(plain | st.lists(plain, max_size=3) | tables)
def test_a_recorded_setting_reads_back_as_it_was(value):
    words = shlex.split(format_command("walk", {}, {"key": value}))
    assert parse_setting(words[-1]) == ("key", value)
