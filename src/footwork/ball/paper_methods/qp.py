"""QP: quadratic prediction."""

import numpy as np

from footwork.ball.model.state import Array
from footwork.ball.paper_methods.common import RECENT, HistoryPredictor, parabola
from footwork.ball.tracks.track import Track


class QP(HistoryPredictor):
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
