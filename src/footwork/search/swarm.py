"""A dynamic-search-space swarm that stands up to noisy costs in many dimensions."""

from typing import NamedTuple

import numpy as np

from footwork.compiled import compiled
from footwork.search.optimizer import Optimizer


class Habits(NamedTuple):
    """How a swarm flies.

    Attributes:
        particles: The default population.
        inertia: The share of its velocity that a particle keeps.
        pull: The strongest pull towards its own best, and towards its guide.
        reach: The share of the swarm, along a ring, that a particle hears from.
        leaders: Its guide is the centre of this many of their bests.
        jitter: A random step on each move, as a share of the first spread.
        patience: The generations without progress that bring a restart.
    """

    particles: int
    inertia: float
    pull: float
    reach: float
    leaders: int
    jitter: float
    patience: int


EXACT = Habits(25, inertia=0.6, pull=1.7, reach=0.5, leaders=2, jitter=0, patience=50)
# Averaging leaders cancels their luck. It also shrinks the swarm, which the jitter makes up for.
NOISY = Habits(40, inertia=0.5, pull=1.19, reach=0.5, leaders=3, jitter=0.2, patience=100)
_BOUNCE = -0.5  # stopping dead at a bound, as in the paper, traps a swarm in corners


class Swarm(Optimizer):
    """The paper's swarm with neighbourhoods, a start around the guess, and restarts.

    Under noise no cost is remembered. `ask` returns the new positions and then every particle's
    best, so each best must win again on equal terms, and a lucky one is soon lost.
    """

    _rescoring: bool  # whether `ask` returns the bests too
    _waited: int  # generations since progress was last checked

    def _begin(self, population: int | None) -> None:
        self._habits = NOISY if self._noisy else EXACT
        self._count = population or self._habits.particles
        self._scatter()

    def _propose(self) -> np.ndarray:
        return np.vstack([self._positions, self._bests]) if self._rescoring else self._positions

    def _learn(self, costs: np.ndarray) -> None:
        if self._rescoring:
            costs, self._best_costs = costs[: self._count], costs[self._count :]
        _remember(self._positions, costs, self._bests, self._best_costs)
        self._rescoring = self._noisy
        self._fly()
        self._waited += 1
        if self._waited == self._habits.patience:
            self._restart_if_stalled()

    def _belief(self) -> np.ndarray:
        """Return the centre of the better half of the bests, leaving out any that failed."""
        if self._best_cost == np.inf:
            return self._start
        scored = np.isfinite(self._best_costs).sum() or self._count
        better = self._best_costs.argsort(kind="stable")[: min(scored, self._count // 2)]
        return self.space.confine_rows(self._bests[better].mean(axis=0, keepdims=True))[0]

    def _scatter(self) -> None:
        """Start afresh: around the guess, or without one anywhere."""
        self._steps = self._spread * self._widths
        if self._has_guess:
            self._positions = self._around(self._start, self._count)
            self._positions[0] = self._start
        else:
            shares = self._random.random((self._count, len(self.space.free)))
            self._positions = self.space.from_unit_rows(shares)
        self._velocities = np.zeros_like(self._positions)
        self._bests = self._positions.copy()
        self._best_costs = np.full(self._count, np.inf)
        self._rescoring = False
        self._waited = 0
        self._last_cost, self._last_belief = np.inf, self._start

    def _around(self, centre: np.ndarray, count: int) -> np.ndarray:
        offsets = self._steps * self._random.standard_normal((count, len(centre)))
        return self.space.confine_rows(centre + offsets)

    def _fly(self) -> None:
        habits, shape = self._habits, self._positions.shape
        guides = _guides(self._bests, self._best_costs, habits.reach, habits.leaders)
        pulls = self._random.random((2, *shape))
        wanted = _accelerate(
            self._positions,
            self._velocities,
            self._bests,
            guides,
            pulls,
            habits.inertia,
            habits.pull,
        )
        if habits.jitter:
            wanted += habits.jitter * self._steps * self._random.standard_normal(shape)
        self._positions = self.space.confine_rows(wanted)
        _bounce(self._velocities, self._positions, wanted)

    def _restart_if_stalled(self) -> None:
        """Restart all if the best cost stands still; under noise, half if the centre does."""
        cost, belief = self._best_costs.min(), self._belief()
        travelled = abs(belief - self._last_belief)
        if not self._noisy and np.isclose(cost, self._last_cost, rtol=1e-10, atol=0):
            self._widen_spread()
            self._scatter()
            return
        if self._noisy and np.mean(travelled <= self._bests.std(axis=0)) > 0.5:
            worse = self._best_costs.argsort(kind="stable")[self._count // 2 :]
            self._positions[worse] = self._around(belief, len(worse))
            self._bests[worse] = self._around(belief, len(worse))
            self._velocities[worse] = 0
        self._waited, self._last_cost, self._last_belief = 0, cost, belief


@compiled
def _remember(
    positions: np.ndarray, costs: np.ndarray, bests: np.ndarray, best_costs: np.ndarray
) -> None:
    for particle in range(len(costs)):
        if costs[particle] <= best_costs[particle]:  # a tie moves on, to cross a plateau
            best_costs[particle] = costs[particle]
            for i in range(bests.shape[1]):
                bests[particle, i] = positions[particle, i]


@compiled
def _guides(bests: np.ndarray, best_costs: np.ndarray, reach: float, leaders: int) -> np.ndarray:
    """Return for each particle the centre of the leading bests in its part of the ring."""
    count, size = bests.shape
    ranking = np.argsort(best_costs, kind="mergesort")
    guides = np.zeros((count, size))
    for particle in range(count):
        found = 0
        for other in ranking:
            apart = abs(other - particle)
            if min(apart, count - apart) <= max(1, reach * count / 2):
                for i in range(size):
                    guides[particle, i] += bests[other, i] / leaders
                found += 1
                if found == leaders:
                    break
    return guides


@compiled
def _accelerate(
    positions: np.ndarray,
    velocities: np.ndarray,
    bests: np.ndarray,
    guides: np.ndarray,
    pulls: np.ndarray,
    inertia: float,
    pull: float,
) -> np.ndarray:
    """Update the velocities, and return where they lead."""
    wanted = np.empty_like(positions)
    for at in np.ndindex(positions.shape):
        own = pulls[0][at] * (bests[at] - positions[at])
        social = pulls[1][at] * (guides[at] - positions[at])
        velocities[at] = inertia * velocities[at] + pull * (own + social)
        wanted[at] = positions[at] + velocities[at]
    return wanted


@compiled
def _bounce(velocities: np.ndarray, positions: np.ndarray, wanted: np.ndarray) -> None:
    for at in np.ndindex(positions.shape):
        if positions[at] != wanted[at]:
            velocities[at] *= _BOUNCE
