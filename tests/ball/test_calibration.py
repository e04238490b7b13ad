"""Calibration recovers known surfaces, and its file survives a round trip."""

import numpy as np
import pytest

from footwork.ball import BallError, Predictor, Track, calibrate, load_surface
from footwork.ball.lugre import LuGre, LuGreRoll
from footwork.ball.scoring import Trial, scores
from footwork.ball.simulation import simulate
from footwork.ball.tracks.sensor import observed


def test_one_roll_gives_the_papers_friction():
    surface = calibrate(simulate(ball="paper2", speed=2.5, noise=0.002))
    found = surface.coefficients
    assert surface.cone == "round"
    assert found["rolling"] + found["viscous"] + found["drag"] == pytest.approx(0.918, abs=0.02)
    assert surface.noise == pytest.approx(0.002, rel=0.4)


def test_it_learns_how_much_friction_and_curl_vary():
    random = np.random.default_rng(0)
    kinetics, curls = random.normal(0.04, 0.006, 16), random.normal(0.2, 0.1, 16)
    balls = [LuGre(static=k, kinetic=k, curl=c) for k, c in zip(kinetics, curls, strict=True)]
    rolls = [LuGreRoll(ball, 2, random.uniform(-3, 3)).track(28) for ball in balls]
    surface = calibrate([observed(roll, random, 0.005, 0.1, 0.02) for roll in rolls])
    assert surface.coefficients["rolling"] == pytest.approx(9.81 * kinetics.mean(), rel=0.1)
    assert surface.coefficients["curl"] + surface.coefficients["turn"] == pytest.approx(
        0.2, rel=0.4
    )
    assert surface.variation()["rolling"] == pytest.approx(9.81 * kinetics.std(), rel=0.5)
    assert surface.variation()["curl"] == pytest.approx(curls.std(), rel=0.5)


def test_it_recognises_the_leagues_ball_and_predicts_it():
    surface = calibrate(simulate(count=12, noise=0.01, seed=2))
    random = np.random.default_rng(0)
    halves = [roll.split(0.5) for roll in simulate(count=15, seed=3)]
    trials = [Trial(observed(seen, random), rest) for seen, rest in halves]
    assert surface.cone == "pyramid"
    assert np.median(scores(Predictor(surface), trials)[:, 0]) < 0.25


def test_chips_teach_the_air_drag():
    chips = simulate(count=6, speed=10, elevation=0.7, noise=0.005)
    assert calibrate(chips).coefficients["air_drag"] == pytest.approx(0.0425, rel=0.1)


def test_a_wait_before_and_after_the_roll_does_no_harm():
    times = np.arange(-2, 6, 0.05)
    moving = times.clip(0, 4)
    roll = Track(times, np.outer(2 * moving - moving**2 / 4, [0.6, 0.8]))
    surface = calibrate([observed(roll, np.random.default_rng(0))])
    assert surface.coefficients["rolling"] == pytest.approx(0.5, rel=0.03)


@pytest.mark.parametrize(
    ("rolls", "message"),
    [
        ([], "Too few rolls"),
        ([([0, 1], [[0, 0], [1, 0]])], "Roll 1: too few points"),
        ([(range(9), np.zeros((9, 2)))], "hardly leaves"),
        ([(range(9), np.full((9, 2), np.nan))], "point 1 is NaN"),
        ([(range(9, 0, -1), np.ones((9, 2)))], "backwards"),
        ([(range(9), range(9))], "shapes"),
    ],
)
def test_bad_rolls_are_named(rolls, message):
    with pytest.raises(BallError, match=message):
        calibrate(rolls)


def test_a_surface_survives_saving_and_a_damaged_one_is_refused(tmp_path):
    path, surface = tmp_path / "floor.json", load_surface("league")
    surface.save(path)
    assert Predictor(path).surface == surface
    text = path.read_text()
    for damaged in (text[:200], text.replace("inertia", "mass"), text.replace('n": 1', 'n": 2')):
        path.write_text(damaged)
        with pytest.raises(BallError, match=r"floor\.json"):
            load_surface(path)
