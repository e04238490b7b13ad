"""DES: double exponential smoothing."""

import numpy as np

from footwork.ball.interface import BallPredictor
from footwork.ball.model.state import Array
from footwork.ball.paper_methods.common import parabola
from footwork.ball.tracks.track import BallError


class DES(BallPredictor):
    """Double exponential smoothing (eqs. 1 to 3). The trend is kept per second, not per step."""

    def __init__(self, alpha: float = 0.9, gamma: float = 0.5):
        if not (0 < alpha <= 1 and 0 < gamma <= 1):
            raise BallError("DES needs alpha and gamma above 0 and at most 1.")
        self.alpha, self.gamma = alpha, gamma
        super().__init__()

    def _forget(self) -> None:
        self._level: Array = np.zeros(0)
        self._trend: Array = np.zeros(0)
        self._time = 0.0

    def _observe(self, time: float, position: Array) -> None:
        step, self._time = time - self._time, time
        if self.observations <= 2:
            self._trend = (position - self._level) / step if self.ready else 0 * position
            self._level = position
            return
        expected = self._level + self._trend * step
        alpha, gamma = self._gains(position - expected)
        level = alpha * position + (1 - alpha) * expected
        self._trend = gamma * (level - self._level) / step + (1 - gamma) * self._trend
        self._level = level

    def _gains(self, error: Array) -> tuple[float, float]:
        return self.alpha, self.gamma

    def _motion(self, times: Array) -> tuple[Array, Array]:
        return parabola(self._level, self._trend, 0 * self._trend, times - self.now, stops=False)


class AdaptiveDES(DES):
    """DES whose gains rise when its errors keep one sign, and fall when they are noise."""

    _SMOOTHING = 0.2  # of the tracking signal (Trigg and Leach)

    def _forget(self) -> None:
        super()._forget()
        self._bias, self._size = np.zeros(1), 0.0

    def _gains(self, error: Array) -> tuple[float, float]:
        self._bias = self._bias + self._SMOOTHING * (error - self._bias)
        self._size += self._SMOOTHING * (float(np.linalg.norm(error)) - self._size)
        alpha = min(max(float(np.linalg.norm(self._bias)) / (self._size + 1e-12), 0.2), 1.0)
        return alpha, alpha / (2 - alpha)
