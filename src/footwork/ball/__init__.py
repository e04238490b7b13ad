"""Predict a rolling ball. Importing this loads no simulator."""

from footwork.ball.calibration import calibrate
from footwork.ball.forecast import Event, Forecast
from footwork.ball.interface import BallPredictor
from footwork.ball.methods import METHODS, make_predictor
from footwork.ball.model.surface import Surface, load_surface
from footwork.ball.predictor import Predictor
from footwork.ball.tracks.reading import read_tracks
from footwork.ball.tracks.track import BallError, Track

__all__ = [
    "METHODS",
    "BallError",
    "BallPredictor",
    "Event",
    "Forecast",
    "Predictor",
    "Surface",
    "Track",
    "calibrate",
    "load_surface",
    "make_predictor",
    "read_tracks",
]
