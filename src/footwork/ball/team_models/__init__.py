"""The models that teams commonly use, as baselines."""

from footwork.ball.team_models.kalman import Kalman
from footwork.ball.team_models.straight_roll import ConstantDeceleration, SlideThenRoll

__all__ = ["ConstantDeceleration", "Kalman", "SlideThenRoll"]
