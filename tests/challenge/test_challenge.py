"""The challenge's passes, verdicts and command."""

import json
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from footwork import FootworkError
from footwork.challenge.contest import run_challenge
from footwork.challenge.passes import Pass
from footwork.challenge.replay import replay_of
from footwork.challenge.verdict import judge
from footwork.cli import app


def challenge(*words):
    app(
        ["challenge", "--backend", "twin", *words],
        result_action="return_value",
        exit_on_error=False,
    )


@pytest.fixture(scope="module")
def played():
    return run_challenge(backend="twin", passes=6, seed=7, noise=0.01)


def test_passes_cross_where_and_as_fast_as_they_should():
    random = np.random.default_rng(0)
    for given in (Pass.draw(random) for _ in range(12)):
        before, at, after = given.untouched(given.crossing_time + np.array([-0.04, 0, 0.04]))
        assert abs(at - given.crossing) < 0.01
        assert abs(after - before) / 0.08 == pytest.approx(given.speed, abs=0.02)


def test_the_striker_scores_from_moving_balls(played):
    summary = played.summary()
    assert (summary["moving_goals"], summary["falls"]) == (6, 0)
    assert summary["prediction_error"] < 0.03
    for attempt, verdict in zip(played.attempts, played.verdicts, strict=True):
        before, after = attempt.given.untouched(attempt.swings[0] - np.array([0.1, 0.06]))
        assert verdict.contact_speed == pytest.approx(abs(after - before) / 0.04, abs=0.06)


def test_the_k1_scores_on_the_server_although_its_shapes_have_no_names():
    assert run_challenge(robot="K1", passes=1, seed=7).summary()["goals"] == 1


def test_each_miss_has_its_cause(played):
    goal = played.attempts[0]
    free = 20.18 + goal.given.untouched(goal.times)
    untouched = np.column_stack([free.real, free.imag, np.full(len(free), 0.11)])
    flown = ((goal.ball[:, 0] - 22) / 5).clip(0)[:, None]
    changes = {
        "wide": {"ball": goal.ball + flown * (0, 2.5, 0)},
        "too high": {"ball": goal.ball + flown * (0, 0, 2)},
        "too short": {"ball": goal.ball[np.minimum(np.arange(len(free)), len(free) - 8)]},
        "missed the ball": {"ball": untouched},
        "never kicked": {"ball": untouched, "swings": []},
        "bumped the ball": {"ball": untouched + (goal.times[:, None] > 1) * (0.05, 0, 0)},
        "fell": {"ball": untouched, "readings": goal.readings / 3},
    }
    for cause, change in changes.items():
        verdict = judge(replace(goal, **change), played.robot, solid_posts=False)
        assert (verdict.goal, verdict.miss, verdict.seconds) == (False, cause, None)


def test_a_replay_of_the_right_team_is_turned_to_the_same_goal(played):
    left = played.attempts[0]
    readings = left.readings.copy()
    w, x, y, z = left.readings[:, 3:7].T
    readings[:, :2], readings[:, 3:7] = -readings[:, :2], np.column_stack([z, y, -x, -w])
    turned = replay_of(replace(left, side=-1, readings=readings), played.robot)
    assert turned.positions == pytest.approx(replay_of(left, played.robot).positions)


def test_the_command_swaps_the_predictor_and_writes_a_replay(played, tmp_path, capsys):
    challenge("--passes", "1", "--predictor", "des", "--json", "--replay", str(tmp_path / "a.html"))
    summary = json.loads(capsys.readouterr().out)
    assert len(summary["each"]) == 1
    assert summary["prediction_error"] > 5 * played.summary()["prediction_error"]
    assert "<canvas" in (tmp_path / "a.html").read_text()
    with pytest.raises(FootworkError, match="exists already"):
        challenge("--replay", str(tmp_path / "a.html"))

    challenge("--passes", "1", "--replay", str(tmp_path / "a.gif"))
    assert "1 of 1" in capsys.readouterr().out
    with Image.open(tmp_path / "a.gif") as film:
        film.seek(40)
        red, green, blue = np.asarray(film.convert("RGB")).astype(int).T
    assert np.count_nonzero((red > 150) & (green > 0.75 * red) & (blue < 60)) > 100  # the dots


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("--predictor kalmann", "Did you mean 'kalman'"),
        ("--noise 1", "noise: .* 0.1"),
        ("--passes 0", "passes: "),
        ("--referee", "the twin has no referee"),
        ("--replay a.mp4", "ends in .gif or .html"),
        ("--replay a.gif --show 21", "from 1 to 20"),
    ],
)
def test_a_wrong_option_is_named(words, message):
    with pytest.raises(FootworkError, match=message):
        challenge(*words.split())
