"""CMA-ES from the `cma` package, over a space with dependent bounds."""

import numpy as np

from footwork.search.optimizer import Optimizer


class CmaEs(Optimizer):
    """CMA-ES over each parameter's share of its interval."""

    def _begin(self, population: int | None) -> None:
        import cma  # takes a second, which users of a swarm need not pay

        shares = self.space.to_unit(self._start)
        self._strategy = cma.CMAEvolutionStrategy(
            np.resize(shares, max(2, len(shares))),
            1.0,
            {
                "bounds": [0, 1],
                "CMA_stds": np.resize(self._spread, max(2, len(shares))),
                "popsize": population or 4 + int(3 * np.log(max(2, len(shares)))),
                "randn": _Normal(self._random),
                "seed": np.nan,
                "CMA_mirrors": 0,
                "verbose": -9,
            },
        )

    def _propose(self) -> np.ndarray:
        self._samples = self._strategy.ask()
        return self.space.from_unit_rows(np.array(self._samples)[:, : len(self.space.free)])

    def _learn(self, costs: np.ndarray) -> None:
        ranks = costs.argsort(kind="stable").argsort()
        self._strategy.tell(self._samples, ranks.astype(float).tolist())

    def _recommend(self) -> np.ndarray:
        mean = self._strategy.to_phenotype(self._strategy.mean)
        return self.space.from_unit_rows(mean[None, : len(self.space.free)])[0]


class _Normal:
    """`numpy.random.randn` on a generator of our own, which is pickled with the strategy."""

    def __init__(self, random: np.random.Generator) -> None:
        self._random = random

    def __call__(self, *shape: int) -> np.ndarray:
        return self._random.standard_normal(shape)
