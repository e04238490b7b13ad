"""How far predictions miss: the paper's RMSE and NRMSE (eqs. 26 and 27)."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from footwork.ball.interface import BallPredictor
from footwork.ball.model.state import Array
from footwork.ball.tracks.track import BallError, Track

_FEWEST_SEEN = 4


class Trial(NamedTuple):
    """What a predictor is shown, and the rest of the roll that it is scored on."""

    seen: Track
    rest: Track


class Score(NamedTuple):
    """A prediction's RMSE in m, and that as a share of the distance that was left to roll."""

    rmse: float
    nrmse: float


def rmse(predicted: Array, actual: Array) -> float:
    """Return the root of the mean squared distance between two arrays of positions."""
    return float(np.sqrt(((predicted - actual) ** 2).sum(axis=1).mean()))


def score(predictor: BallPredictor, trial: Trial) -> Score:
    """Show a predictor a new track, and score it on the rest."""
    predictor.reset()
    predicted = predictor.observe_all(trial.seen).position_at(trial.rest.times)
    error = rmse(predicted, trial.rest.positions)
    span = np.linalg.norm(trial.rest.positions[-1] - trial.seen.positions[-1])
    return Score(error, error / max(float(span), 1e-9))


def scores(predictor: BallPredictor, trials: Sequence[Trial]) -> Array:
    """Return RMSE and NRMSE, shape (trials, 2)."""
    return np.array([score(predictor, trial) for trial in trials])


def split_trials(tracks: Mapping[str, Track], seen: float) -> list[Trial]:
    """Cut each named track after so many seconds."""
    trials = [Trial(*track.split(seen)) for track in tracks.values()]
    for name, trial in zip(tracks, trials, strict=True):
        if len(trial.seen.times) < _FEWEST_SEEN or not len(trial.rest.times):
            raise BallError(
                f"{name}: too few points. A comparison needs {_FEWEST_SEEN} in the first "
                f"{seen:g} s and one after. Change the time seen, or leave the track out."
            )
    return trials
