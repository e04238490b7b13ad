"""The optimisers by name."""

from collections.abc import Mapping

from footwork.errors import FootworkError, suggest
from footwork.search.cma_es import CmaEs
from footwork.search.optimizer import Optimizer
from footwork.search.paper_swarm import PaperSwarm
from footwork.search.space import Space
from footwork.search.swarm import Swarm

_KINDS: dict[str, type[Optimizer]] = {"cmaes": CmaEs, "pso": Swarm, "paper-pso": PaperSwarm}
OPTIMIZERS = tuple(_KINDS)
DEFAULT_OPTIMIZER = "cmaes"


def make_optimizer(
    name: str,
    space: Space,
    *,
    seed: int,
    start: Mapping[str, float] | None = None,
    spread: float | Mapping[str, float] | None = None,
    population: int | None = None,
    noisy: bool = False,
) -> Optimizer:
    """Return one of `OPTIMIZERS`, ready to ask. `Optimizer` explains the settings."""
    if name not in _KINDS:
        raise FootworkError(f"unknown optimiser '{name}'. {suggest(name, _KINDS)}")
    return _KINDS[name](
        space, seed=seed, start=start, spread=spread, population=population, noisy=noisy
    )
