"""Skills: their drills, and how they take orders and observations."""

import cmath
import math
from dataclasses import replace

import numpy as np
import pytest

from footwork import Field, FootworkError, Observation, Skills, holding_action, load_robot
from footwork.agents.curl import league_curl
from footwork.agents.navigation import Obstacle, clear_course
from footwork.ball.league import league_roll
from footwork.challenge.drilling import run_drills
from footwork.challenge.rehearsal import Rehearsal
from footwork.protocol import format_commands, parse_perception
from footwork.sim.simulator import Placement
from footwork.sim.twin import Twin

ROBOT = load_robot("T1")


def rehearsal(place=0j, facing=1, ball=3 + 0j, **options):
    trial = Rehearsal(Twin(ROBOT), Skills("T1", **options), 0.05, np.random.default_rng(0))
    trial.begin(place, facing, ball)
    return trial


def test_the_drills_keep_their_figures():
    figures = run_drills("T1", backend="twin", trials=5, seed=3)
    assert figures["fetch-ahead"]["time"] < 1.9 and figures["fetch"]["time"] < 2.7
    assert figures["fetch-far"]["time"] < 4.9 and figures["fetch"]["ball_speed"] > 10
    assert figures["pass"]["miss"] < 30 and figures["dribble"]["speed"] > 1.3
    assert figures["pose"]["time"] < 5.5 and figures["rise"]["time"] < 1.8
    assert sum(drill["falls"] for drill in figures.values()) <= 2


@pytest.mark.parametrize("robot", ["T1", "K1"])
def test_it_kicks_by_its_own_eyes_on_the_real_server(robot):
    (figures,) = run_drills(robot, ["fetch"], trials=3, workers=1).values()
    assert figures["time"] < 3.5 and figures["ball_speed"] > 6 and figures["angle"] < 8


def test_it_stands_still_until_it_has_an_order():
    trial = rehearsal()
    trial.play(3)
    assert trial.skills.done and abs(np.subtract(trial.places, trial.places[0])).max() < 0.03


def test_it_goes_round_the_ball_and_what_it_is_told_of():
    trial = rehearsal()
    trial.skills.avoid([(6, 0.2)], radius=1)
    for _ in range(60):
        trial.skills.go_to(9, 0)  # repeating an order changes nothing
        trial.play(0.1)
    assert trial.skills.done and abs(trial.places[-1] - 9) < 0.15
    assert abs(trial.balls[-1] - 3) < 0.01 and abs(np.subtract(trial.places, 6 + 0.2j)).min() > 0.7


def test_it_finds_a_ball_behind_it_and_kicks_once():
    trial = rehearsal(ball=-3 + 0j)
    trial.skills.kick_to(-12, 0)
    assert trial.play(6, until=lambda: trial.skills.done)
    trial.play(7)
    assert (
        trial.balls[-1].real < -8
        and abs(trial.balls[-1].imag) < 2
        and abs(trial.places[-1] + 3) < 3
    )


def test_plain_values_with_the_teams_own_ball_leave_the_head_alone():
    skills, twin = Skills("T1", head=False), Twin(ROBOT)
    text = twin.reset(
        Placement((0, 0, 0.68), (1, 0, 0, 0), (-2, 1, 0.11)), holding_action(ROBOT.motors)
    )
    skills.kick_to(-60, 1)
    for _ in range(300):
        seen = parse_perception(text)
        skills.see_ball(*twin.ball_position()[:2])
        values = (
            seen.time,
            seen.position,
            seen.orientation,
            seen.gyro,
            list(seen.angles),
            list(seen.speeds),
        )
        commands = skills.step(Observation(*values))
        text = twin.step(format_commands(commands))
    assert len(commands.motors) == 21 and "he1" not in commands.motors
    assert skills.done and twin.ball_position()[0] < -10


def test_repeated_and_missed_perceptions_do_not_fell_it():
    trial, random = rehearsal(), np.random.default_rng(1)
    skills, twin, lowest = trial.skills, trial.simulator, 1.0
    skills.walk(2.5, 0, 0.5)
    text = twin.step("(syn)")
    for _ in range(300):
        action = "(syn)" if random.random() < 0.05 else skills.respond(text)
        assert action == "(syn)" or skills.respond(text) == action
        text = twin.step(action)
        lowest = min(lowest, parse_perception(text).position[2])
    assert lowest > 0.45 and abs(skills.body.velocity) > 2


def test_a_wrong_order_changes_nothing():
    trial = rehearsal()
    trial.skills.walk(1)
    for order in ("walk", "go_to", "kick_to", "dribble_to", "see_ball"):
        with pytest.raises(FootworkError, match=f"{order} takes finite numbers"):
            getattr(trial.skills, order)(1, math.nan)
    trial.play(2)
    assert 1.5 < trial.places[-1].real < 2.2
    with pytest.raises(FootworkError, match="neither K1 nor T1, nor a folder"):
        Skills("ant")
    with pytest.raises(FootworkError, match="above 0"):
        replace(Field(), length=-1)


def test_a_course_clears_every_obstacle():
    random = np.random.default_rng(0)
    for _ in range(200):
        centres = random.uniform(1, 4, 4) + 1j * random.uniform(-2, 2, 4)
        course = clear_course(0j, 9 + 0j, [Obstacle(centre, 0.6) for centre in centres]) or 0.0
        seen = centres * cmath.exp(-1j * course)
        assert (abs(seen.imag)[seen.real > 0] > 0.6 - 1e-9).all()


@pytest.mark.parametrize("degrees", [12, -30, 110, -160])
def test_a_ball_that_is_aimed_for_its_curl_stops_at_the_target(degrees):
    way = cmath.rect(9, math.radians(degrees))
    aim, speed = league_curl().stopping(way)
    assert abs(complex(*league_roll(speed, aim).positions[-1, :2]) - way) < 0.25
