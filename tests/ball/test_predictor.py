"""The default predictor on clean, noisy, flawed and interrupted tracks."""

import subprocess
import sys
from itertools import product

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from footwork.ball import METHODS, BallError, Predictor, Track, make_predictor
from footwork.ball.league import league_roll
from footwork.ball.lugre import SCENARIOS, LuGreRoll
from footwork.ball.scoring import Trial, score
from footwork.ball.tracks.sensor import observed


@pytest.fixture
def random():
    return np.random.default_rng(0)


def after_a_wait(roll, wait=2.0, place=(0, 0)):
    still = np.arange(-wait, -1e-9, 0.04)
    return Track(np.r_[still, roll.times], np.r_[np.tile(place, (len(still), 1)), roll.positions])


@pytest.mark.parametrize(("scenario", "target"), [(1, 0.0026), (2, 0.0036)])
@pytest.mark.parametrize("heading", [0, 2.2])
def test_untrained_it_nearly_equals_the_papers_clean_ball(scenario, target, heading):
    track = LuGreRoll(SCENARIOS[scenario], heading=heading).track()
    assert score(Predictor(), Trial(*track.split(0.5))).rmse < target


@pytest.mark.parametrize("noise", [0.003, 0.03])
def test_it_finds_the_noise(random, noise):
    seen = observed(LuGreRoll(SCENARIOS[1]).track(30).split(1.2)[0], random, noise)
    assert Predictor().observe_all(seen).noise == pytest.approx(noise, rel=0.3)


def test_it_tells_just_kicked_from_already_rolling(random):
    track = observed(league_roll(8, 0.3).planar(), random)
    assert Predictor("league").observe_all(track.split(0.5)[0]).launches["kicked"] > 0.9
    later = track.split(1.2)[1].split(0.5)[0]
    assert "kicked" not in Predictor("league").observe_all(later).launches


@pytest.mark.parametrize("surface", [None, "league"])
def test_a_still_ball_stays_still_among_false_detections(random, surface):
    track = Track(np.arange(200) * 0.04, np.tile([3.0, -2.0], (200, 1)))
    predictor, drifts = Predictor(surface), []
    for time, position in zip(*observed(track, random, false=0.05), strict=True):
        predictor.observe(time, position)
        if time > 0.5:
            drifts.append(np.linalg.norm(predictor.position_at(time + 10) - [3, -2]))
    assert np.quantile(drifts, 0.95) < 0.01


@pytest.mark.parametrize("noise", [0, 0.01])
def test_after_a_wait_it_is_within_centimetres_half_a_second_ahead(random, noise):
    track, predictor = after_a_wait(league_roll(3, 2.0).planar()), Predictor("league")
    for index, (time, position) in enumerate(zip(*observed(track, random, noise), strict=True)):
        predictor.observe(time, position)
        if 0.6 < time < track.times[-14]:
            ahead = predictor.position_at(track.times[index + 13])
            assert np.linalg.norm(ahead - track.positions[index + 13]) < 0.04


def test_untrained_it_notices_the_launch_of_an_exactly_still_ball():
    track = after_a_wait(LuGreRoll(SCENARIOS[1]).track(25))
    assert score(Predictor(), Trial(*track.split(2.8))).rmse < 0.03


@pytest.mark.parametrize("wrong", [0, 1, 6, 12])
def test_a_false_detection_anywhere_is_ignored(random, wrong):
    seen, rest = league_roll(3, 1.0).planar().split(0.5)
    seen = observed(seen, random)
    seen.positions[wrong] += [1.5, -0.7]
    assert score(Predictor("league"), Trial(seen, rest)).rmse < 0.2


def test_it_bridges_a_long_gap(random):
    seen, rest = league_roll(6, 1.0).planar().split(2.6)
    kept = (seen.times < 0.5) | (seen.times > 2.4)
    seen = observed(Track(seen.times[kept], seen.positions[kept]), random)
    assert score(Predictor("league"), Trial(seen, rest)).rmse < 0.15


def test_after_a_deflection_it_does_as_well_as_on_a_fresh_track(random):
    errors = []
    for heading in np.linspace(0, 6, 8):
        seen, rest = league_roll(6, heading, deflection=(1.01, 0.8, 0.8)).planar().split(1.5)
        seen = observed(seen, random)
        parts = (seen, seen.split(1.01)[1])
        errors.append([score(Predictor("league"), Trial(part, rest)).rmse for part in parts])
    through, afresh = np.median(errors, axis=0)
    assert through < min(1.5 * afresh, 0.2)


def test_a_ball_that_is_placed_elsewhere_is_found_again(random):
    track = after_a_wait(league_roll(3, 1.0).planar(), place=(8, 5))
    seen, rest = track.split(2.8)
    assert score(Predictor("league"), Trial(observed(seen, random), rest)).rmse < 0.1


@pytest.mark.parametrize("surface", [None, "league"])
@pytest.mark.parametrize("noise", [0, 0.01, 0.02])
@pytest.mark.parametrize("lifted", [2, 5, 15, 60])
def test_a_rolling_ball_that_is_put_down_nearby_lies_there(random, surface, noise, lifted):
    times, positions = league_roll(6, 0.0).planar()
    for distance, bearing in product([0.5, 1.0], np.radians(range(0, 360, 60))):
        place = positions[lifted - 1] + distance * np.array([np.cos(bearing), np.sin(bearing)])
        track = Track(times[: lifted + 8], np.vstack([positions[:lifted], [place] * 8]))
        stop = Predictor(surface).observe_all(observed(track, random, noise)).forecast().stop()
        assert np.linalg.norm(stop.position - place) < 0.1


def test_a_ball_that_is_put_down_nearby_and_kicked_at_once_is_followed(random):
    first, second = league_roll(4, 0.0).planar().split(1)[0], league_roll(3, 2.0).planar()
    moved = second.positions + first.positions[-1] + [0.6, 0.3]
    track = Track(np.r_[first.times, second.times + 1.04], np.r_[first.positions, moved])
    seen, rest = track.split(1.54)
    assert score(Predictor("league"), Trial(observed(seen, random), rest)).rmse < 0.15


def test_a_hard_kick_is_not_taken_for_a_placement(random):
    track = after_a_wait(league_roll(20, 1.0).planar())
    predictor = Predictor("league").observe_all(observed(track.split(2.16)[0], random))
    assert np.linalg.norm(predictor.velocity_at(0.16)) > 15


def test_unix_time_and_unsorted_questions_change_nothing(random):
    times, positions = observed(league_roll(4, 1.0).planar().split(1)[0], random)
    near = Predictor("league").observe_all((times, positions)).position_at([2, 3, 4])
    far = Predictor("league").observe_all((times + 1.7e9, positions))
    assert far.position_at(np.array([3, 4, 2]) + 1.7e9) == pytest.approx(near[[1, 2, 0]], abs=1e-3)


@settings(derandomize=True, deadline=None, max_examples=60)
@given(
    st.lists(st.tuples(st.floats(1e-4, 30), *[st.floats(-100, 100)] * 3), min_size=2, max_size=30),
    st.sampled_from([None, "league"]),
    st.sampled_from([2, 3]),
)
def test_any_observations_give_finite_answers(rows, surface, axes):
    table = np.array(rows)
    predictor = Predictor(surface).observe_all((table[:, 0].cumsum(), table[:, 1 : 1 + axes]))
    assert np.isfinite(predictor.position_at(predictor.now + np.array([0, 1, 1e6]))).all()
    assert np.isfinite(predictor.forecast().stop().covariance).all()


@pytest.mark.parametrize("name", METHODS)
def test_every_method_refuses_bad_input_and_carries_on(name):
    predictor = make_predictor(name.upper())
    predictor.observe(1.0, (0, 0))
    with pytest.raises(BallError, match="Too few points"):
        predictor.position_at([2.0])
    bad = {
        "backwards": (0.5, (0, 0)),
        "NaN": (2.0, (np.nan, 0)),
        "throughout": (2.0, (0, 0, 0)),
        "numbers": (2.0, "here"),
    }
    for message, observation in bad.items():
        with pytest.raises(BallError, match=message):
            predictor.observe(*observation)
    for time in np.arange(1.04, 2, 0.04):
        predictor.observe(time, (0, 0))
    assert predictor.position_at([2.0, 3.0]) == pytest.approx(np.zeros((2, 2)), abs=0.01)
    with pytest.raises(BallError, match="NaN"):
        predictor.position_at([np.nan])


def test_an_unknown_method_gets_a_suggestion():
    with pytest.raises(BallError, match="Did you mean 'sprls'"):
        make_predictor("sprl")


def test_importing_loads_no_simulator():
    code = "import sys, footwork.ball; print({'mujoco', 'rcsssmj'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
