"""SPRLS: self-perturbing recursive least squares."""

from collections.abc import Iterable, Sequence

import numpy as np

from footwork.ball.model.state import Array
from footwork.ball.paper_methods.common import RECENT, HistoryPredictor, parabola
from footwork.ball.tracks.track import Roll, Track, as_track


class SPRLS(HistoryPredictor):
    """Self-perturbing recursive least squares for the deceleration μg (eqs. 16 to 24).

    Args:
        rolls: To train on.
        launch_speeds: Those of the rolls, which the paper takes as known. By default a parabola
            through each roll estimates it.
        launch_velocity: That of the track to predict. By default it is fitted to the observations.
    """

    _BETA, _LAMBDA = 30000.0, 100.0
    _STOPS = False

    def __init__(
        self,
        rolls: Iterable[Roll] = (),
        launch_speeds: Sequence[float] | None = None,
        launch_velocity: Sequence[float] | None = None,
    ):
        self._launch_velocity = launch_velocity
        self.fewest = 2 if launch_velocity is None else 1
        self._trained = 1.962, 1.0, 1.0  # θ, P and e, as the paper starts them
        for index, roll in enumerate(rolls):
            track = as_track(roll, f"Roll {index + 1}", fewest=3)
            speed = None if launch_speeds is None else launch_speeds[index]
            for phi, y in zip(*_regressors(track, speed), strict=True):
                self._trained = self._updated(self._trained, phi, y)
        super().__init__()

    def _forget(self) -> None:
        super()._forget()
        self._estimate = self._trained

    @property
    def deceleration(self) -> float:
        """The estimate of μg, in m/s²."""
        return self._estimate[0]

    def _updated(
        self, estimate: tuple[float, float, float], phi: float, y: float
    ) -> tuple[float, float, float]:
        theta, p, error = estimate
        gain = p * phi / (1 + phi * p * phi)
        push = self._LAMBDA * error**2
        p = (1 - gain * phi) * p + self._BETA * (push if push >= 0.5 else 0.0)
        error = y - phi * theta
        return theta + gain * error, p, error

    def _motion(self, times: Array) -> tuple[Array, Array]:
        track = self._track
        if self._launch_velocity is None:
            return _decelerating(track, self.deceleration, times, self._STOPS)
        velocity = np.array(self._launch_velocity, dtype=float)
        braking = -self.deceleration * _direction(velocity)
        return parabola(track.positions[0], velocity, braking, times - track.times[0], self._STOPS)


class AdaptiveSPRLS(SPRLS):
    """SPRLS that goes on learning from the latest observations, and ends where it stops."""

    memory = RECENT
    _STOPS = True

    def _observe(self, time: float, position: Array) -> None:
        super()._observe(time, position)
        if len(self._seen) == RECENT:
            phis, ys = _regressors(self._track, None)
            theta, p, error = self._updated(self._estimate, phis[-1], ys[-1])
            self._estimate = max(theta, 0.0), p + 0.1, error  # P never dies, so θ can follow


def _decelerating(
    track: Track, deceleration: float, times: Array, stops: bool
) -> tuple[Array, Array]:
    """Fit a straight roll with a known deceleration, and return its positions and velocities."""
    elapsed = track.times - track.times[0]
    braking = -deceleration * _direction(np.polyfit(elapsed, track.positions, 1)[0])
    unbraked = track.positions - braking * elapsed[:, None] ** 2 / 2
    velocity, start = np.polyfit(elapsed, unbraked, 1)
    return parabola(start, velocity, braking, times - track.times[0], stops)


def _regressors(track: Track, launch_speed: float | None) -> tuple[Array, Array]:
    """Return φ and y of eqs. 22 and 24, along the roll's own direction."""
    elapsed, offsets = track.times - track.times[0], track.positions - track.positions[0]
    travelled = offsets @ _direction(offsets[-1])
    if launch_speed is None:
        _, launch_speed, start = np.polyfit(elapsed, travelled, 2)
        travelled = travelled - start
    return elapsed**2, -2 * (travelled - launch_speed * elapsed)


def _direction(vector: Array) -> Array:
    return vector / max(float(np.linalg.norm(vector)), 1e-12)
