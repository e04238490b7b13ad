"""A predictor corrects its surface by the rolls that it watches, and by nothing else."""

from functools import cache

import numpy as np
import pytest

from footwork.ball import Predictor, Track, calibrate, load_surface
from footwork.ball.league import league_roll
from footwork.ball.tracks.sensor import observed

FRAME = 0.04  # s
DECELERATION = 0.5  # m/s², on the calibrated turf


@pytest.fixture
def random():
    return np.random.default_rng(0)


def turf_rolls(count, random, friction=1.0):
    """Return rolls from the origin at a constant deceleration, each until it stops."""
    rolls, braking = [], friction * DECELERATION
    for speed, heading in random.uniform([1.2, -np.pi], [2.5, np.pi], (count, 2)):
        times = np.arange(0, speed / braking + FRAME, FRAME)
        along = speed * times - braking * times**2 / 2
        rolls.append(Track(times, np.outer(along, [np.cos(heading), np.sin(heading)])))
    return rolls


@cache
def turf():
    random = np.random.default_rng(1)
    return calibrate([observed(roll, random) for roll in turf_rolls(10, random)])


@cache
def league_rolls(friction):
    launches = np.random.default_rng(2).uniform([1, -np.pi], [8, np.pi], (25, 2))
    return [league_roll(*launch, friction=friction).planar() for launch in launches]


def watch_with_resets(predictor, rolls, random):
    for roll in rolls:
        predictor.observe_all(observed(roll, random)).reset()


def watch_in_one_stream(predictor, rolls, random):
    """Show each roll as a new kick from where the last ended. The last is never finished."""
    now, place = 0.0, 0.0
    for times, positions in [*rolls, rolls[0].split(0.6)[0]]:
        predictor.observe_all(observed(Track(now + times[1:], place + positions[1:]), random))
        now, place = now + times[-1], place + positions[-1]


def share_in_region(predictor, rolls, random):
    inside = []
    for roll in rolls:
        predictor.reset()
        stop = predictor.observe_all(observed(roll.split(0.5)[0], random)).forecast().stop()
        inside.append(stop.contains(roll.positions[-1]))
    return np.mean(inside)


def resistance(surface):
    return sum(surface.coefficients[name] for name in ("rolling", "viscous", "drag"))


@pytest.mark.parametrize("watch", [watch_with_resets, watch_in_one_stream])
@pytest.mark.parametrize("friction", [0.7, 0.9, 1.1, 1.3])
def test_after_five_rolls_on_another_turf_the_region_holds_again(random, watch, friction):
    predictor, trials = Predictor(turf()), turf_rolls(60, random, friction)
    assert share_in_region(Predictor(turf()), trials, random) < 0.5
    watch(predictor, turf_rolls(5, random, friction), random)
    assert resistance(predictor.surface) == pytest.approx(friction * DECELERATION, rel=0.02)
    assert share_in_region(predictor, trials, random) > 0.8


@pytest.mark.parametrize("watch", [watch_with_resets, watch_in_one_stream])
@pytest.mark.parametrize("friction", [0.7, 1.3])
def test_so_it_does_in_mujoco(random, watch, friction):
    predictor, rolls = Predictor("league"), league_rolls(friction)
    watch(predictor, rolls[:5], random)
    expected = friction * resistance(load_surface("league"))
    assert resistance(predictor.surface) == pytest.approx(expected, rel=0.05)
    assert share_in_region(predictor, rolls[5:] * 2, random) > 0.8


def test_a_field_that_changes_after_many_rolls_is_followed(random):
    predictor = Predictor(turf())
    for friction in (1.0, 1.25, 0.8):
        watch_with_resets(predictor, turf_rolls(5, random, friction), random)
        assert resistance(predictor.surface) == pytest.approx(friction * DECELERATION, rel=0.03)
        watch_with_resets(predictor, turf_rolls(8, random, friction), random)


def test_on_the_calibrated_field_nothing_changes_through_chips_and_touches(random):
    odd = [league_roll(9, 1, 0.6), league_roll(12, 2, 0.3), league_roll(4, 3, 0, (1, 0.1, 0.9))]
    predictor = Predictor("league")
    watch_in_one_stream(predictor, [roll.planar() for roll in odd] + league_rolls(1)[:8], random)
    assert predictor.surface == load_surface("league")


def test_one_odd_roll_and_a_carried_ball_change_nothing(random):
    times = np.arange(0, 3, FRAME)
    carried = Track(times, np.outer(times, [0.8, 0.0]))
    predictor = Predictor(turf())
    watch_with_resets(predictor, [*turf_rolls(1, random, 1.3), carried, carried, carried], random)
    assert predictor.surface == turf()


def test_learning_can_be_turned_off(random):
    predictor = Predictor(turf(), learn=False)
    watch_with_resets(predictor, turf_rolls(5, random, 1.3), random)
    assert predictor.surface == turf()


def test_what_was_learnt_can_be_saved(random, tmp_path):
    predictor = Predictor(turf())
    watch_with_resets(predictor, turf_rolls(5, random, 1.3), random)
    predictor.surface.save(tmp_path / "wet.json")
    assert load_surface(tmp_path / "wet.json") == predictor.surface != turf()
