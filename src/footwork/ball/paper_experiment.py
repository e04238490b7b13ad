"""The paper's experiment (section 4): two scenarios, seen for 0.5 s at 20 Hz."""

from dataclasses import dataclass

import numpy as np

from footwork.ball.interface import BallPredictor
from footwork.ball.lugre import SCENARIOS, LuGreRoll
from footwork.ball.paper_methods import AR, DES, QP, SPRLS
from footwork.ball.predictor import Predictor
from footwork.ball.scoring import Score, Trial, rmse
from footwork.ball.tracks.track import Track

SEEN = 0.5  # s
_SPEED, _TRAINING_SPEED = 2.0, 2.5  # m/s

# By scenario and method. The text states these, or implies them (marked ~) by a percentage or by
# the ratio of QP's two figures. The other cells of the paper's tables were not to hand.
PUBLISHED_RMSE = {
    (1, "DES"): "~0.44",
    (1, "AR"): "~0.41",
    (1, "QP"): "0.0036",
    (2, "AR"): "~0.29",
    (2, "QP"): "~0.156",
}
PUBLISHED_NRMSE = {
    (1, "DES"): "0.4152",
    (1, "AR"): "0.3868",
    (1, "QP"): "0.0034",
    (1, "SPRLS"): "0.1913",
}


@dataclass(frozen=True)
class Outcome:
    """One scenario: the true roll, and each method's prediction and score."""

    roll: LuGreRoll
    predictions: dict[str, Track]
    scores: dict[str, Score]


def run_scenario(number: int) -> Outcome:
    """Run the paper's four methods and the untrained `Predictor` on scenario 1 or 2."""
    roll = LuGreRoll(SCENARIOS[number], _SPEED)
    track = roll.track()
    training = LuGreRoll(SCENARIOS[number], _TRAINING_SPEED).track()
    online = Trial(*track.split(SEEN))
    offline = Trial(track.split(0)[0], track)  # SPRLS sees the launch alone
    methods: dict[str, tuple[BallPredictor, Trial]] = {
        "DES": (DES(), online),
        "AR": (AR(), online),
        "QP": (QP(), online),
        "SPRLS": (SPRLS([training], [_TRAINING_SPEED], (_SPEED, 0.0)), offline),
        "Footwork": (Predictor(), online),
    }
    outcome, stop = Outcome(roll, {}, {}), roll.position_at(np.array([roll.duration]))[0, 0]
    for name, (predictor, (seen, rest)) in methods.items():
        predicted = predictor.observe_all(seen).position_at(rest.times)
        error = rmse(predicted, rest.positions)
        outcome.predictions[name] = Track(rest.times, predicted)
        outcome.scores[name] = Score(error, error / (stop - seen.positions[-1, 0]))
    return outcome
