"""Where a search's episodes are played: in twins or real servers, here or on a cluster."""

from contextlib import AbstractContextManager

from footwork.errors import FootworkError, suggest
from footwork.tasks.scoring import Scorer
from footwork.workers.servers import ServerWorkers
from footwork.workers.twins import TwinWorkers, Workers, count_workers

BACKENDS = ("twin", "server")


def make_workers(
    scorer: Scorer, backend: str, count: int | None, cluster: str | None, robots_per_server: int
) -> AbstractContextManager[Workers]:
    """Return workers that start when they are entered."""
    if backend not in BACKENDS:
        raise FootworkError(f"unknown backend '{backend}'. {suggest(backend, BACKENDS)}")
    if backend == "server":
        if cluster is not None:
            raise FootworkError("a cluster runs twins. Leave out --cluster or --backend server.")
        return ServerWorkers(scorer, count_workers(count), robots_per_server)
    if robots_per_server != 1:
        raise FootworkError("--robots-per-server needs --backend server.")
    if cluster is not None:
        from footwork.workers.cluster import ClusterWorkers  # Dask is optional

        return ClusterWorkers(scorer, cluster)
    return TwinWorkers(scorer, count_workers(count))
