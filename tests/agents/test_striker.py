"""The striker in the twin from awkward starts, and on the real server."""

import math
import re
import runpy
from pathlib import Path

import numpy as np
import pytest

from footwork import FootworkError, Striker
from footwork.agents import pitch
from footwork.agents.readings import holding_action
from footwork.challenge.attempt import play_pass
from footwork.challenge.passes import Pass
from footwork.challenge.verdict import judge
from footwork.protocol import NO_ACTION, parse_perception
from footwork.robot.kinematics import from_euler
from footwork.sim.server import Server
from footwork.sim.simulator import Placement
from footwork.sim.twin import Twin

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture(scope="module")
def striker():
    return Striker("T1")


@pytest.mark.parametrize(
    ("position", "turn"),
    [
        pytest.param((22.0, 1.5, 0.68), (0.0, 0.0, 0.0), id="with the ball behind it"),
        pytest.param((18.5, 1.0, 0.3), (0.0, 1.5, 1.0), id="from its front"),
        pytest.param((18.5, 1.0, 0.3), (0.0, -1.5, 2.0), id="from its back"),
    ],
)
def test_it_scores_from_a_still_ball(striker, position, turn):
    robot = striker.body.robot
    twin, start = Twin(robot), Placement(position, from_euler(*turn), (20.0, 1.5, 0.11))
    text = twin.reset(start, holding_action(robot.motors))
    for _ in range(1000):
        text = twin.step(striker.respond(text))
        x, y, z = twin.ball_position()
        if x > 27.6:
            break
    assert x > 27.6 and abs(y) < 1.67 and z < 1.67


@pytest.mark.parametrize("name", ["T1", "K1"])
def test_it_gets_up_when_it_is_knocked_over_in_its_stride(name):
    striker = Striker(name)
    robot = striker.body.robot
    twin, heights = Twin(robot), []
    text = twin.reset(Placement((0, 0, 0.68), (1, 0, 0, 0), (40, 0, 0.11)), NO_ACTION)
    for cycle in range(450):
        if cycle == 60:
            assert striker.body.is_up
            twin.shove((-4, 0))
        text = twin.step(striker.respond(text))
        heights.append(parse_perception(text).position[2])
    assert min(heights) < 0.3 and min(heights[-25:]) > 0.44 and striker.body.is_up


def test_it_scores_although_each_perception_comes_twice_and_some_never():
    striker, random = Striker("T1"), np.random.default_rng(0)
    twin, heights = Twin(striker.body.robot), []
    start = Placement((20, 0, 0.68), (1, 0, 0, 0), (21.2, 0.3, 0.11))
    text = twin.reset(start, holding_action(striker.body.robot.motors))
    for _ in range(400):
        action = NO_ACTION if random.random() < 0.05 else striker.respond(text)
        assert action == NO_ACTION or striker.respond(text) == action
        text = twin.step(action)
        heights.append(parse_perception(text).position[2])
    assert min(heights) > 0.45 and twin.ball_position()[0] > 27.6


def test_it_starts_afresh_when_it_is_placed_where_it_stands(striker):
    with Server("T1", watch_ball=False) as server:
        start = Placement((0, 0, 0.674), (1, 0, 0, 0), (4, 0, 0.11))
        text = server.reset(start, holding_action(striker.body.robot.motors))
        for _ in range(30):
            text = server.step(action := striker.respond(text))
        assert striker.body.is_up
        striker.respond(server.reset(start, action))
    assert striker.body.was_placed and striker.body.player.value("time") == 0


@pytest.mark.parametrize(("side", "sign"), [("right", -1), ("left", 1)])
def test_the_referee_gives_its_goals(side, sign):
    with Server("T1", referee=True, side=side) as server:
        striker, random = Striker("T1", server.team), np.random.default_rng(4)
        for _ in range(2):
            attempt = play_pass(server, striker, Pass.draw(random), side=sign, noise=0.01)
            assert judge(attempt, striker.body.robot, solid_posts=True).moving_goal
            rolling = (attempt.times > 0) & (attempt.times < 1.2)
            path = attempt.ball[rolling, :2] @ (1, 1j) - (27.5 - 7.32)
            assert abs(path - attempt.given.untouched(attempt.times[rolling])).max() < 0.025
        text = server.step(NO_ACTION)
    assert f"(s{side[0]} 2)" in text
    with pytest.raises(FootworkError, match="no team 'Others'"):
        Striker("T1", "Others").respond(text)


def test_the_pitch_is_the_servers():
    from rcsssmj.games.soccer.soccer_fields import FIFA7vs7SoccerField

    field = FIFA7vs7SoccerField()
    assert field.field_dim[:2] == (2 * pitch.HALF_LENGTH, 2 * pitch.HALF_WIDTH)
    assert field.goal_dim[1:] == (2 * pitch.GOAL_HALF_WIDTH, pitch.GOAL_HEIGHT)
    assert field.penalty_spot_distance == pitch.PENALTY_DISTANCE


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"robot": "ant"}, "neither K1 nor T1"),
        ({"motion": "T1/steer"}, "not the design 'shoot' or 'strike'"),
        ({"motion": "K1/strike"}, "for the T1"),
        ({"predictor": "qp"}, "make_predictor"),
        ({"target": (1, math.nan)}, "a target is a point"),
    ],
)
def test_a_wrong_option_is_named(options, message):
    with pytest.raises(FootworkError, match=message):
        Striker(**options)


def test_the_first_time_pass_arrives(capsys):
    runpy.run_path(EXAMPLES / "first_time_pass.py")
    assert float(re.search(r"([\d.]+) m from", capsys.readouterr().out)[1]) < 2


def test_the_goalkeeper_saves_shots_to_either_side(capsys):
    runpy.run_path(EXAMPLES / "goalkeeper.py")
    places = re.findall(r"Saved, .* y = (\S+) m", capsys.readouterr().out)
    assert float(places[0]) > 0.5 and float(places[1]) < -0.5
