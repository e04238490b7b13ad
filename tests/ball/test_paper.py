"""The paper's ball and methods, against its equations written out plainly."""

import numpy as np
import pytest
from scipy.signal import lfilter

from footwork.ball import Track, make_predictor
from footwork.ball.lugre import SCENARIOS, LuGre, LuGreRoll
from footwork.ball.paper_experiment import run_scenario
from footwork.ball.paper_methods import AR, DES, QP, SPRLS, yule_walker
from footwork.ball.scoring import Trial, score
from footwork.ball.tracks.sensor import observed

SEEN = LuGreRoll(SCENARIOS[2]).track().split(0.5)[0]


def test_steady_sliding_meets_coulomb_and_viscous_friction():
    roll, times = LuGreRoll(SCENARIOS[2]), np.array([0.499, 0.5, 0.501])
    speed = np.diff(roll.position_at(times[::2])[:, 0])[0] / 0.002
    assert roll.friction_at(times)[1] == pytest.approx(0.06 * 0.425 * 9.81 + 0.14 * speed, rel=1e-4)


def test_air_drag_shortens_a_roll_as_its_closed_form_says():
    ball = LuGre(static=0.1, damping=0, stiffness=1e4, air_drag=0.1)
    end = LuGreRoll(ball, 5).track(200).positions[-1, 0]
    assert end == pytest.approx(np.log(1 + 0.1 * 25 / 0.981) / 0.2, rel=1e-3)


def test_an_uneven_ball_wanders_to_either_side():
    ends = [LuGreRoll(LuGre(wobble=0.3), phase=p).track().positions[-1, 1] for p in (0, np.pi)]
    assert min(ends) < -0.005 < 0.005 < max(ends)


def test_the_published_figures_of_qp_reproduce():
    assert run_scenario(2).scores["QP"].rmse == pytest.approx(0.156, abs=0.002)
    first = run_scenario(1).scores["QP"]
    assert first.rmse / first.nrmse == pytest.approx(0.0036 / 0.0034, abs=0.01)


def test_des_is_equations_1_to_3():
    x = SEEN.positions[:, 0]
    level, trend = x[0], x[1] - x[0]
    for value in x[1:]:
        level, last = 0.9 * value + 0.1 * (level + trend), level
        trend = 0.5 * (level - last) + 0.5 * trend
    assert DES().observe_all(SEEN).position_at(1.0)[0] == pytest.approx(level + 10 * trend)


def test_ar_is_equation_12_repeated():
    x = list(SEEN.positions[:, 0])
    a = np.diff(x, 2)
    psi = a[1:] @ a[:-1] / (a @ a)
    for _ in range(10):
        x.append((2 + psi) * x[-1] + (-1 - 2 * psi) * x[-2] + psi * x[-3])
    assert AR().observe_all(SEEN).position_at(1.0)[0] == pytest.approx(x[-1])


def test_yule_walker_recovers_a_second_order_process():
    series = lfilter([1], [1, -0.6, 0.3], np.random.default_rng(0).normal(size=20_000))
    assert yule_walker(series[:, None], 2) == pytest.approx([0.6, -0.3], abs=0.02)


def test_qp_and_sprls_are_exact_for_coulomb_friction_in_the_plane_on_uneven_stamps():
    times = np.sort(np.random.default_rng(0).uniform(0, 2, 40))
    track = Track(times + 7, 5 + np.outer(2 * times - 0.4 * times**2, [0.6, -0.8]))
    sprls = SPRLS([track])
    assert sprls.deceleration == pytest.approx(0.8, rel=0.01)
    for predictor in (QP(), sprls):
        assert score(predictor, Trial(*track.split(0.5))).rmse < 0.01


@pytest.mark.parametrize("name", ["des", "ar", "qp", "sprls"])
def test_velocity_is_the_slope_of_position(name):
    predictor = make_predictor(name).observe_all(SEEN)
    slope = np.diff(predictor.position_at([0.69, 0.71]), axis=0)[0] / 0.02
    assert predictor.velocity_at(0.7) == pytest.approx(slope, abs=0.03)


@pytest.mark.parametrize("name", ["des", "ar", "qp", "sprls"])
def test_the_adaptive_form_does_better_after_a_deflection(name):
    roll = LuGreRoll(SCENARIOS[1], 4, deflection=(0.6, 1.0, 0.9))
    seen, rest = roll.track(25).split(2.0)
    random = np.random.default_rng(0)
    trials = [Trial(observed(seen, random), rest.split(0.3)[0]) for _ in range(30)]
    fixed, adaptive = (
        np.median([score(make_predictor(method), trial).rmse for trial in trials])
        for method in (name, f"adaptive-{name}")
    )
    assert adaptive < fixed


@pytest.mark.parametrize("name", ["constant-deceleration", "slide-then-roll"])
def test_the_teams_models_are_exact_on_their_own_ball(name):
    times = np.arange(0, 3, 0.04)
    slide = times.clip(0, 0.25) * (name == "slide-then-roll")
    along = 3.5 * times - 0.3 * times**2 - 3.4 * slide * (times - slide / 2)
    track = Track(times, np.outer(along, [-0.8, 0.6]))
    assert score(make_predictor(name, [track]), Trial(*track.split(0.5))).rmse < 1e-3
