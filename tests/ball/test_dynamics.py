"""The ball model against closed forms, and against MuJoCo."""

import numpy as np
import pytest

from footwork.ball import Surface, load_surface
from footwork.ball.league import league_roll
from footwork.ball.model import state as s
from footwork.ball.model.dynamics import trace


def plain_ball(**entries):
    ball = Surface.unknown().resting_state()
    ball[[s.VISCOUS, s.DRAG, s.AIR_DRAG]] = 0
    for name, value in entries.items():
        ball[getattr(s, name)] = value
    return ball


def test_a_rolling_ball_stops_after_v_squared_over_2a():
    ball = plain_ball(VX=1.2, VY=1.6, SPIN_X=1.2, SPIN_Y=1.6, ROLLING=0.7)
    (end,) = trace(ball, 0.0, np.array([100.0]))
    assert end[:2] == pytest.approx(np.array([0.6, 0.8]) * 4 / 1.4)
    assert not end[3:].any()


def test_a_solid_ball_slides_down_to_five_sevenths_of_its_speed():
    ball = plain_ball(VX=7, ROLLING=0, SLIDING=4, INERTIA=0.4)
    sliding, rolling = trace(ball, 0.0, np.array([0.25, 0.6]))
    assert sliding[s.VX] == pytest.approx(6, abs=0.01)
    assert rolling[s.VX] == pytest.approx(5, abs=0.01)


def test_viscous_friction_decays_exponentially():
    ball = plain_ball(VX=3, SPIN_X=3, ROLLING=0, VISCOUS=0.5)
    assert trace(ball, 0.0, np.array([2.0]))[0, 0] == pytest.approx(6 * (1 - np.exp(-1)), rel=1e-4)


def test_a_turn_rate_turns_the_ball_left():
    ball = plain_ball(VX=3, SPIN_X=3, TURN=0.2)
    (end,) = trace(ball, 0.0, np.array([2.0]))
    assert np.arctan2(end[s.VY], end[s.VX]) == pytest.approx(0.4, abs=1e-3)


def test_a_dropped_ball_bounces_ever_lower_and_settles():
    times = np.arange(0, 6, 0.01)
    heights = trace(plain_ball(HEIGHT=1), 0.0, times)[:, s.HEIGHT] - 0.11
    assert heights[30] == pytest.approx(1 - 9.81 * 0.3**2 / 2)
    assert 0.3 < heights[50:].max() < 0.5
    assert heights[-1] == 0


@pytest.mark.parametrize("degrees", [0, 10, 22.5, 45, 125, -100])
def test_the_league_surface_follows_mujoco_at_every_heading_and_stops(degrees):
    heading = np.radians(degrees)
    roll, ball = league_roll(6, heading), load_surface("league").resting_state()
    ball[[s.VX, s.VY]] = 6 * np.cos(heading), 6 * np.sin(heading)
    (end,) = trace(ball, 0.0, roll.times[-1:] + 1)
    assert np.linalg.norm(end[:2] - roll.positions[-1, :2]) < 0.45  # of 12.6 to 16.9 m
    assert not end[3:].any()
