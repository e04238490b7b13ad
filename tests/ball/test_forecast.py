"""A player's questions, against closed forms and against the spread of noisy trials."""

import numpy as np
import pytest

from footwork.ball import BallError, Predictor, Track, calibrate
from footwork.ball.league import league_roll
from footwork.ball.tracks.sensor import observed

TIMES = np.arange(0, 4, 0.04)
ROLL = Track(TIMES, np.outer(2 * TIMES - TIMES**2 / 4, [1, 0]))  # stops at 4 m after 4 s


@pytest.fixture(scope="module")
def forecast():
    return Predictor().observe_all(ROLL.split(1)[0]).forecast()


def test_position_velocity_and_stop(forecast):
    assert forecast.at(2).position == pytest.approx([3, 0], abs=1e-3)
    assert forecast.at(2).velocity == pytest.approx([1, 0], abs=1e-3)
    assert forecast.stop().position == pytest.approx([4, 0], abs=1e-3)
    assert forecast.stop().time == pytest.approx(4, abs=0.03)
    assert forecast.landing() is None


def test_a_crossing_lies_on_its_line_and_so_does_its_doubt(forecast):
    for ends in ([(2, -1), (4, 1)], [(4, 1), (2, -1)]):
        crossing = forecast.crossing(*ends)
        assert (crossing.time, crossing.probability) == pytest.approx((2, 1), abs=1e-3)
        assert crossing.covariance @ [1, -1] == pytest.approx([0, 0], abs=1e-9)


def test_a_line_at_the_stop_is_an_even_chance_and_one_far_beyond_is_never_crossed(forecast):
    assert forecast.crossing((4.002, 0), (4.002, 1)).probability == pytest.approx(0.5, abs=0.1)
    assert forecast.crossing((5, 0), (5, 1)) is None
    assert forecast.crossing((0, 0), (0, 1)) is None


def test_a_robot_meets_the_ball_as_early_as_it_can(forecast):
    assert forecast.intercept((3, 1), speed=1).time == pytest.approx(2, abs=1e-2)
    assert forecast.intercept((3, 1), 1, reach=0.5, delay=0.5).time == pytest.approx(2, abs=1e-2)
    late = forecast.intercept((4, 5), speed=0.5)
    assert (late.time, *late.position) == pytest.approx((11, 4, 0), abs=1e-2)


def test_senseless_questions_are_refused(forecast):
    for ask in (
        lambda: forecast.at(0.5),
        lambda: forecast.crossing((1, 1), (1, 1)),
        lambda: forecast.intercept((0, np.nan), 1),
        lambda: forecast.intercept((0, 0), 0),
        lambda: forecast.stop().region(1),
    ):
        with pytest.raises(BallError):
            ask()


def test_stated_doubts_match_the_spread_of_noisy_trials():
    random = np.random.default_rng(1)
    predictor = Predictor(calibrate([observed(ROLL, random) for _ in range(8)]))
    inside, misses = [], []
    for _ in range(150):
        predictor.reset()
        forecast = predictor.observe_all(observed(ROLL.split(0.48)[0], random)).forecast()
        events = (forecast.stop(), forecast.crossing((3, 0), (3, 1)))
        inside.append(events[0].contains((4, 0)))
        misses.append(
            [(e.time - t) / e.time_deviation for e, t in zip(events, (4, 2), strict=True)]
        )
    assert 0.8 < np.mean(inside) < 0.98
    assert np.std(misses, axis=0) == pytest.approx([1, 1], abs=0.4)


def test_a_chip_lands_where_mujoco_lands_it():
    chip = league_roll(9, 0.5, 0.7)
    seen = observed(chip.split(0.3)[0], np.random.default_rng(2))
    landing = Predictor("league").observe_all(seen).forecast().landing()
    falling = slice(20, 20 + np.argmax(np.diff(chip.positions[20:, 2], 2) > 0) + 2)
    drop = -chip.positions[falling, 2]
    true = [np.polyval(np.polyfit(drop[-3:], a[-3:], 2), -0.11) for a in chip.positions[falling].T]
    assert np.linalg.norm(landing.position - true) < 0.15
