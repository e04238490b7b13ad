"""CMA-ES from the `cma` package, over a space with dependent bounds."""

from typing import Any

import numpy as np

from footwork.search.optimizer import Optimizer

_CONVERGED_STEP = 1e-11  # as a share of the range
_LEAST_STEP_AFTER_A_RESTART = 1e-4
_WORST_CONDITION = 1e13
_FLAT_GENERATIONS = 20
_MOST_DOUBLINGS = 4


class CmaEs(Optimizer):
    """Active CMA-ES with diagonal decoding, which soon learns each parameter's own scale.

    No sample is drawn twice. The library folds a sample smoothly into constant bounds. A sample
    that breaks a dependent bound is confined, and ranked by its cost and by how far it was
    moved. Only ranks within a generation count, so noise shared by a generation does no harm.

    A converged search restarts: with noise from where it is, without noise from the start,
    with a wider spread and twice the default population.
    """

    def __setstate__(self, state: dict[str, Any]) -> None:
        """Draw untold samples again: the library files them under one process's own hashes."""
        self.__dict__.update(state)
        if self._asked is not None:
            self._random.bit_generator.state = self._random_before_ask
            self._propose()

    def _begin(self, population: int | None) -> None:
        free = self.space.is_free
        self._population = population
        self._restarts = 0
        self._origin, self._width = self._low[free], self._widths[free]
        self._launch(self._start, self._spread[free])

    def _launch(self, start: np.ndarray, spread: np.ndarray) -> None:
        import cma  # takes a second, which users of a swarm need not pay

        free = self.space.is_free
        size = max(2, free.sum())  # the library needs two dimensions, so one may be idle
        default = (4 + int(3 * np.log(size))) * (2 if self._noisy else 1)
        slack = np.resize(np.where(self._is_boxed[free], 0, np.inf), size)
        options = {
            "AdaptSigma": cma.sigma_adaptation.CMAAdaptSigmaCSA,  # in any number of dimensions
            "bounds": [-slack, 1 + slack],
            "CMA_diagonal_decoding": 1,
            "CMA_mirrors": 0,
            "CMA_stds": np.resize(spread, size),
            "popsize": self._population or default * 2 ** min(self._restarts, _MOST_DOUBLINGS),
            "randn": _Normal(self._random),
            "seed": np.nan,  # leaves NumPy's global generator alone
            "verbose": -10,  # no output, and no files read or written
        }
        mean = np.resize((start[free] - self._origin) / self._width, size)
        self._strategy = cma.CMAEvolutionStrategy(mean, 1.0, options)
        self._flat_generations = 0

    def _propose(self) -> np.ndarray:
        self._random_before_ask = self._random.bit_generator.state
        self._samples = self._strategy.ask()
        wanted = self._values(np.array(self._samples))
        confined = self.space.confine_rows(wanted)
        steps = self._strategy.stds[: len(self._width)] * self._width
        self._moved = np.linalg.norm((confined - wanted)[:, self.space.is_free] / steps, axis=1)
        return confined

    def _learn(self, costs: np.ndarray) -> None:
        order = _ranks(costs) + _ranks(self._moved) + 2 * len(costs) * np.isinf(costs)
        self._strategy.tell(self._samples, order.tolist())
        flat = costs.min() < np.inf and np.isclose(np.median(costs), costs.min(), 1e-14, 0)
        self._flat_generations = self._flat_generations + 1 if flat else 0
        if (
            self._flat_generations >= _FLAT_GENERATIONS
            or self._strategy.stds.max() < _CONVERGED_STEP
            or self._strategy.sm.condition_number > _WORST_CONDITION
        ):
            self._restart()

    def _restart(self) -> None:
        if self._noisy:  # stay close, as the mean is the recommendation and must remain good
            steps = self._strategy.stds[: len(self._width)]
            self._launch(self._belief(), steps.clip(_LEAST_STEP_AFTER_A_RESTART))
        else:
            self._restarts += 1
            self._widen_spread()
            self._launch(self._start, self._spread[self.space.is_free])

    def _belief(self) -> np.ndarray:
        mean = self._strategy.to_phenotype(self._strategy.mean)
        return self.space.confine_rows(self._values(mean[None]))[0]

    def _values(self, samples: np.ndarray) -> np.ndarray:
        values = np.tile(self._start, (len(samples), 1))
        values[:, self.space.is_free] = self._origin + self._width * samples[:, : len(self._width)]
        return values


class _Normal:
    """`numpy.random.randn` on a generator of our own, which is pickled with the strategy."""

    def __init__(self, random: np.random.Generator) -> None:
        self._random = random

    def __call__(self, *shape: int) -> np.ndarray:
        return self._random.standard_normal(shape)


def _ranks(values: np.ndarray) -> np.ndarray:
    """Return each value's place in rising order. Equal values share their mean place."""
    ordered = np.sort(values)
    return (ordered.searchsorted(values, "left") + ordered.searchsorted(values, "right")) / 2
