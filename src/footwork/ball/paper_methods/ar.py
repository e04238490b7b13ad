"""AR: acceleration as an autoregressive process."""

import numpy as np

from footwork.ball.model.state import Array
from footwork.ball.paper_methods.common import RECENT, HistoryPredictor
from footwork.ball.tracks.track import Track


def yule_walker(series: Array, order: int) -> Array:
    """Return the coefficients of an AR process (eqs. 8 to 11), pooling the series' columns."""
    count = len(series)
    covariances = np.array([(series[k:] * series[: count - k]).sum() for k in range(order + 1)])
    lags = np.abs(np.subtract.outer(range(order), range(order)))
    return np.linalg.lstsq(covariances[lags], covariances[1:])[0]


class AR(HistoryPredictor):
    """Acceleration as a first-order autoregressive process (eqs. 4 to 12).

    Uneven observations are first resampled evenly. Eq. 12 is summed in closed form.
    """

    fewest = 4
    _STRIDE = 1  # observations in one step

    def _motion(self, times: Array) -> tuple[Array, Array]:
        track = self._track
        count = max((len(track.times) - 1) // self._STRIDE + 1, self.fewest)
        even, step = np.linspace(track.times[0], self.now, count, retstep=True)
        positions = _resample(track, even)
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


def _resample(track: Track, times: Array) -> Array:
    """Return the track's positions at other times, by linear interpolation."""
    return np.column_stack([np.interp(times, track.times, axis) for axis in track.positions.T])
