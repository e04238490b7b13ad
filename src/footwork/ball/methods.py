"""Every predictor by name, so that one can be swapped for another."""

from collections.abc import Callable, Sequence
from pathlib import Path

from footwork.ball import paper_methods as paper
from footwork.ball.calibration import calibrate
from footwork.ball.interface import BallPredictor
from footwork.ball.model.surface import Surface
from footwork.ball.predictor import Predictor
from footwork.ball.team_models import ConstantDeceleration, Kalman, SlideThenRoll
from footwork.ball.tracks.track import BallError, Roll
from footwork.errors import suggest

_RIVALS: dict[str, Callable[[Sequence[Roll]], BallPredictor]] = {
    "des": lambda _: paper.DES(),
    "ar": lambda _: paper.AR(),
    "qp": lambda _: paper.QP(),
    "sprls": paper.SPRLS,
    "adaptive-des": lambda _: paper.AdaptiveDES(),
    "adaptive-ar": lambda _: paper.AdaptiveAR(),
    "adaptive-qp": lambda _: paper.AdaptiveQP(),
    "adaptive-sprls": paper.AdaptiveSPRLS,
    "kalman": lambda _: Kalman(),
    "constant-deceleration": ConstantDeceleration,
    "slide-then-roll": SlideThenRoll,
}
METHODS = ("footwork", *_RIVALS)


def make_predictor(
    name: str = "footwork", rolls: Sequence[Roll] = (), surface: Surface | str | Path | None = None
) -> BallPredictor:
    """Return one of `METHODS`, whatever the case of its name.

    Args:
        name: The method.
        rolls: Training for the methods that learn.
        surface: For "footwork", in place of calibrating on the rolls.
    """
    if name.lower() == "footwork":
        return Predictor(surface or (calibrate(rolls) if len(rolls) else None))
    if name.lower() not in _RIVALS:
        raise BallError(f"There is no ball predictor '{name}'. {suggest(name.lower(), METHODS)}")
    return _RIVALS[name.lower()](rolls)
