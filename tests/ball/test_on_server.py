"""Rolls on the real server: they equal the in-process ones, and its log predicts them."""

import numpy as np
import pytest
from scipy.interpolate import CubicSpline

from footwork.ball import Predictor, read_tracks
from footwork.ball.league import league_roll
from footwork.ball.scoring import Trial, score
from footwork.protocol import NO_ACTION
from footwork.sim.server import Server
from footwork.sim.simulator import Placement

LAUNCHES = [(3.0, 0.35, 0.0), (5.0, 2.0, 0.7)]  # speed, heading and elevation
STALENESS = 0.005  # s by which the server's picture lags


@pytest.fixture(scope="module")
def logged(tmp_path_factory):
    log = tmp_path_factory.mktemp("server") / "rolls.log"
    with Server("ant", logfile=log) as server:
        for speed, heading, elevation in LAUNCHES:
            server.reset(Placement((-20, -15, 0.8), (1, 0, 0, 0), (-9, 9, 0.11)), NO_ACTION)
            level = speed * np.cos(elevation)
            velocity = level * np.cos(heading), level * np.sin(heading), speed * np.sin(elevation)
            server.place_ball((0, 0, 0.11), velocity)
            for _ in range(350):
                server.step(NO_ACTION)
    return list(read_tracks(log).values())


def test_the_log_holds_the_rolls_of_the_in_process_ball(logged):
    for (times, positions), launch in zip(logged, LAUNCHES, strict=True):
        expected = CubicSpline(*league_roll(*launch).planar())(times - times[0] - STALENESS)
        assert times[-1] - times[0] > 4
        assert np.median(np.abs(positions[:, :2] - expected)) < 2e-4
        assert positions[-1, :2] == pytest.approx(expected[-1], abs=1e-3)


def test_the_shipped_surface_predicts_the_servers_roll(logged):
    assert score(Predictor("league"), Trial(*logged[0].split(0.5))).rmse < 0.08
