"""Every ball predictor on one roll: each sees its start, and predicts the rest."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

import numpy as np

from footwork.ball import METHODS, Predictor, Track, make_predictor, read_tracks
from footwork.ball.scoring import Trial, rmse, split_trials
from footwork.ball.simulation import simulate

LEVEL = 0.9  # the probability that a region holds the ball
_REGIONS, _POINTS = 4, 300  # along a path
_TURN = np.linspace(0, 2 * np.pi, 49)
_CIRCLE = np.column_stack([np.cos(_TURN), np.sin(_TURN)])


@dataclass(frozen=True)
class Prediction:
    """One predictor's path, with its RMSE in metres.

    Attributes:
        regions: Outlines of its uncertainty, or else a circle of its error around its end.
    """

    path: np.ndarray
    regions: list[np.ndarray]
    error: float


@lru_cache(maxsize=1)
def simulated_roll() -> Track:
    """Return a roll on the league's pitch, as a noisy camera sees it."""
    return simulate(speed=4, heading=0.3, noise=0.01)[0].planar()


def read_rolls(path: Path) -> dict[str, Track]:
    """Return a file's tracks, by names without its folder."""
    return {name.removeprefix(f"{path.parent}/"): roll for name, roll in read_tracks(path).items()}


def predict_roll(
    name: str, roll: Track, seen: float, surface: str | None
) -> tuple[Trial, dict[str, Prediction]]:
    """Return a roll cut after `seen` seconds, and by method what is predicted from its start."""
    (trial,) = split_trials({name: roll}, seen)
    times = np.linspace(trial.seen.times[-1], trial.rest.times[-1], _POINTS)
    predictions = {}
    for method in METHODS:
        predictor = make_predictor(method, surface=surface).observe_all(trial.seen)
        if predictor.ready:
            path = predictor.position_at(times)
            error = rmse(predictor.position_at(trial.rest.times), trial.rest.positions)
            regions = [path[-1, :2] + error * _CIRCLE]
            if isinstance(predictor, Predictor):
                moments = np.linspace(times[0], times[-1], _REGIONS + 1)[1:]
                events = map(predictor.forecast().at, moments)
                regions = [event.position[:2] + _CIRCLE @ event.region(LEVEL) for event in events]
            predictions[method] = Prediction(path, regions, error)
    return trial, predictions
