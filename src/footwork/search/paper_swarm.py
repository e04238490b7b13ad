"""The dynamic-search-space swarm as Vallade et al. give it, in sections 4.1 and 4.2."""

import numpy as np

from footwork.search.optimizer import Optimizer

# The paper names no coefficients. These are Clerc's, whose book it cites.
INERTIA = 0.721
PULL = 1.193
_PARTICLES = 50


class PaperSwarm(Optimizer):
    """A uniform start, one global best, and costs that are trusted for ever.

    As in the paper, `start`, `spread` and `noisy` have no effect. The paper does not say what
    becomes of a particle whose interval is empty, and so has no closest edge. It goes half-way to
    where the interval opens: going all the way piles the whole swarm onto that one spot.
    """

    def _begin(self, population: int | None) -> None:
        shape = (population or _PARTICLES, len(self.space.free))
        self._positions = self.space.from_unit_rows(self._random.random(shape))
        elsewhere = self.space.from_unit_rows(self._random.random(shape))
        self._velocities = (elsewhere - self._positions) / 2
        self._bests = self._positions.copy()
        self._best_costs = np.full(len(self._bests), np.inf)

    def _propose(self) -> np.ndarray:
        return self._positions

    def _learn(self, costs: np.ndarray) -> None:
        improved = costs < self._best_costs
        self._bests[improved] = self._positions[improved]
        self._best_costs[improved] = costs[improved]
        own, social = PULL * self._random.random((2, *self._positions.shape))
        self._velocities = (
            INERTIA * self._velocities
            + own * (self._bests - self._positions)
            + social * (self._belief() - self._positions)
        )
        wanted = self._positions + self._velocities
        confined = self.space.confine_rows(wanted)
        self._velocities[confined != wanted] = 0
        lost = self.space.find_empty_rows(wanted)
        confined[lost] = self.space.confine_rows((self._positions[lost] + confined[lost]) / 2)
        self._positions = confined

    def _belief(self) -> np.ndarray:
        return self._bests[self._best_costs.argmin()]
