"""Sharing out a job between this machine's cores."""

import threading
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager
from functools import partial
from typing import Any, Protocol, Self

from footwork.cores import count_workers
from footwork.robot.robot import Robot
from footwork.sim.draft import Draft
from footwork.sim.twin import Twin

_MOST_TWINS = 8  # in one thread
_own = threading.local()


class Job(Protocol):
    """Work that can be pickled, and whose result does not depend on where or when it is done."""

    def run(self, shared: Any, item: Any, /) -> Any:
        """Return the result for one item."""


class Workers(Protocol):
    """Anything that does a job's items at once. Their number never changes a result."""

    def map(self, job: Job, shared: Any, items: Sequence[Any]) -> list[Any]:
        """Return `job.run(shared, item)` for each item, in order."""
        ...


class Threads:
    """Workers in this process, which twins allow by running without Python's lock."""

    def __init__(self, count: int) -> None:
        self._threads = ThreadPoolExecutor(count, thread_name_prefix="twin")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._threads.shutdown(cancel_futures=True)

    def map(self, job: Job, shared: Any, items: Sequence[Any]) -> list[Any]:
        """Return `job.run(shared, item)` for each item, in order."""
        return list(self._threads.map(partial(job.run, shared), items))


def make_workers(count: int | None, cluster: str | None) -> AbstractContextManager[Workers]:
    """Return threads, or the workers of a Dask scheduler, which start when they are entered."""
    threads = count_workers(count)
    if cluster is None:
        return Threads(threads)
    from footwork.workers.cluster import Cluster  # Dask is optional

    return Cluster(cluster)


def own_twin(robot: Robot, ball: bool, draft: Draft | None = None) -> Twin:
    """Return a twin that belongs to the calling thread."""
    twins, key = vars(_own), (robot.source, ball, draft)
    if key not in twins:
        if len(twins) >= _MOST_TWINS:
            twins.clear()
        twins[key] = Twin(robot, ball=ball, draft=draft)  # type: ignore[index]
    return twins[key]  # type: ignore[index]
