"""Surface files: those of the last release, edited ones and damaged ones."""

from math import radians
from pathlib import Path

import pytest

from footwork.ball import Predictor
from footwork.ball.simulation import simulate

RELEASED = Path(__file__).parents[1] / "released" / "surfaces" / "turf.json"


def test_a_surface_of_version_1_predicts_what_it_did_in_its_release():
    (roll,) = simulate(ball="paper2", speed=2, heading=radians(30))
    stop = Predictor(RELEASED).observe_all(roll.split(0.5)[0]).forecast().stop()
    assert stop.position == pytest.approx([1.715226, 0.990286], abs=1e-5)
    assert stop.covariance.diagonal() == pytest.approx([2.9167e-5, 1.6732e-5], rel=1e-3)
