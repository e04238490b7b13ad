"""Learn a surface from recorded rolls."""

from footwork.ball.calibration.fitting import calibrate

__all__ = ["calibrate"]
