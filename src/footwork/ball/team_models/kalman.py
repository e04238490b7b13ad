"""A Kalman filter that knows no friction."""

import numpy as np

from footwork.ball.interface import BallPredictor
from footwork.ball.model.state import Array
from footwork.ball.paper_methods.common import parabola


class Kalman(BallPredictor):
    """A constant-velocity Kalman filter, with noise in m and acceleration noise in m/s²/√Hz."""

    def __init__(self, noise: float = 0.01, acceleration: float = 0.3):
        self._noise, self._acceleration = noise, acceleration
        super().__init__()

    def _forget(self) -> None:
        self._state, self._time = np.zeros(0), 0.0
        self._covariance = np.diag([self._noise**2, 100.0])

    def _observe(self, time: float, position: Array) -> None:
        step, self._time = time - self._time, time
        if self.observations == 1:
            self._state = np.array([position, 0 * position])
            return
        move = np.array([[1, step], [0, 1]])
        drift = self._acceleration**2 * np.array([[step**3 / 3, step**2 / 2], [step**2 / 2, step]])
        state, covariance = move @ self._state, move @ self._covariance @ move.T + drift
        gain = covariance[:, 0] / (covariance[0, 0] + self._noise**2)
        self._state = state + np.outer(gain, position - state[0])
        self._covariance = covariance - np.outer(gain, covariance[0])

    def _motion(self, times: Array) -> tuple[Array, Array]:
        position, velocity = self._state[0], self._state[1]
        return parabola(position, velocity, 0 * velocity, times - self.now, stops=False)
