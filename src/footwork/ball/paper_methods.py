"""The paper's four methods, in the plane and on uneven time stamps, and their adaptive forms.

The paper is Yazdankhoo, Shahsavari, Sadeghnejad and Baltes, "Prediction of a Ball Trajectory for
the Humanoid Robots: A Friction-Based Study". Its methods take the first observation as the launch.
"""

from collections import deque
from collections.abc import Iterable, Sequence

import numpy as np

from footwork.ball.interface import BallPredictor
from footwork.ball.state import Array
from footwork.ball.track import BallError, Roll, Track, as_track

RECENT = 15
"""How many observations an adaptive method looks back over."""


class Remembering(BallPredictor):
    """A method that works from the observations themselves: all, or the latest `memory`."""

    memory: int | None = None

    def _forget(self) -> None:
        self._seen: deque[tuple[float, Array]] = deque(maxlen=self.memory)

    def _observe(self, time: float, position: Array) -> None:
        self._seen.append((time, position))

    @property
    def _track(self) -> Track:
        return Track(*map(np.array, zip(*self._seen, strict=True)))


def resample(track: Track, times: Array) -> Array:
    """Return the track's positions at other times, by linear interpolation."""
    return np.column_stack([np.interp(times, track.times, axis) for axis in track.positions.T])


def parabola(
    start: Array, velocity: Array, acceleration: Array, elapsed: Array, stops: bool
) -> tuple[Array, Array]:
    """Return positions and velocities under constant acceleration, if asked only until it stops."""
    braking = -acceleration @ velocity
    rest = velocity @ velocity / braking if stops and braking > 0 else np.inf
    t, moving = np.minimum(elapsed, rest)[:, None], (elapsed < rest)[:, None]
    return start + velocity * t + acceleration * t**2 / 2, (velocity + acceleration * t) * moving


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


def yule_walker(series: Array, order: int) -> Array:
    """Return the coefficients of an AR process (eqs. 8 to 11), pooling the series' columns."""
    count = len(series)
    covariances = np.array([(series[k:] * series[: count - k]).sum() for k in range(order + 1)])
    lags = np.abs(np.subtract.outer(range(order), range(order)))
    return np.linalg.lstsq(covariances[lags], covariances[1:])[0]


class AR(Remembering):
    """Acceleration as a first-order autoregressive process (eqs. 4 to 12).

    Uneven observations are first resampled evenly. Eq. 12 is summed in closed form.
    """

    fewest = 4
    _STRIDE = 1  # observations in one step

    def _motion(self, times: Array) -> tuple[Array, Array]:
        track = self._track
        count = max((len(track.times) - 1) // self._STRIDE + 1, self.fewest)
        even, step = np.linspace(track.times[0], self.now, count, retstep=True)
        positions = resample(track, even)
        bends = np.diff(positions, 2, axis=0)  # eq. 6, times δt²
        (psi,) = yule_walker(bends, 1)
        steps = (times - self.now)[:, None] / step
        # Each step adds psi times the last bend, so the stride tends to a limit.
        total = psi / (1 - psi) * bends[-1]
        faded = np.abs(psi) ** steps.clip(0) * np.cos(np.angle(psi) * steps)
        limit = positions[-1] - positions[-2] + total
        ahead = positions[-1] + limit * steps - total * psi * (1 - faded) / (1 - psi)
        return ahead, (limit - total * faded) / step


class AdaptiveAR(AR):
    """AR fitted anew to the latest observations, in longer steps that noise disturbs less."""

    memory = RECENT + 1
    _STRIDE = 3


class QP(Remembering):
    """The parabola through the first, middle and last position (eqs. 15 and 28)."""

    fewest = 3

    def _motion(self, times: Array) -> tuple[Array, Array]:
        track = self._track
        # On uneven stamps the observation nearest to T/2 stands in for it.
        inner = track.times[1:-1]
        middle = 1 + np.abs(inner - (track.times[0] + self.now) / 2).argmin()
        three = [0, middle, -1]
        return self._fitted(Track(track.times[three], track.positions[three]), times, stops=False)

    def _fitted(self, track: Track, times: Array, stops: bool) -> tuple[Array, Array]:
        half, velocity, start = np.polyfit(track.times - self.now, track.positions, 2)
        return parabola(start, velocity, 2 * half, times - self.now, stops)


class AdaptiveQP(QP):
    """The least-squares parabola through the latest observations, which ends where it stops."""

    memory = RECENT

    def _motion(self, times: Array) -> tuple[Array, Array]:
        return self._fitted(self._track, times, stops=True)


class SPRLS(Remembering):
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
            return decelerating(track, self.deceleration, times, self._STOPS)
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


def decelerating(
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
