"""Sharing out a job between the workers of a Dask cluster.

A task costs Dask about as much as an episode costs a twin. So each worker process gets one task
for a batch, and shares it out between its own threads.
"""

import itertools
import logging
import pickle
import time
import uuid
from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError
from contextlib import contextmanager
from functools import lru_cache
from importlib.metadata import version
from typing import Any, Self

from footwork.errors import FootworkError
from footwork.workers.threads import Job, Threads

try:
    import cloudpickle
    import distributed
except ImportError:
    raise FootworkError("--cluster needs Dask: pip install 'footwork[cluster]'.") from None

_CONNECT_TIMEOUT = 10  # seconds
_SECONDS_BETWEEN_ROLL_CALLS = 1.0
_log = logging.getLogger(__name__)


class Cluster:
    """The workers of a running scheduler; a context manager. They may come and go."""

    def __init__(self, address: str) -> None:
        if not address.strip():
            raise FootworkError("--cluster needs a scheduler's address, such as tcp://HOST:8786.")
        self._job: tuple[Job, bytes] | None = None
        self._address = address
        self._workers: int | None = None
        self._next_roll_call = 0.0

    def __enter__(self) -> Self:
        try:
            self._client = distributed.Client(
                self._address, timeout=_CONNECT_TIMEOUT, set_as_default=False
            )
        except (OSError, ValueError) as error:
            raise FootworkError(
                f"cannot reach a Dask scheduler at {self._address}: {error}. Start one with "
                "`dask scheduler`, and give the address that it prints."
            ) from None
        return self

    def __exit__(self, *_: object) -> None:
        self._client.close()

    def map(self, job: Job, shared: Any, items: Sequence[Any]) -> list[Any]:
        """Return `job.run(shared, item)` for each item, in order."""
        if self._job is None or self._job[0] is not job:
            self._job = job, _pickled(job)
        with self._explaining_failures():
            count = min(self._count_workers(), len(items))
            cuts = [len(items) * k // count for k in range(count + 1)]
            parts = (items[begin:end] for begin, end in itertools.pairwise(cuts))
            futures = [self._submit(self._job[1], shared, part) for part in parts]
            return [
                result for part in self._client.gather(futures) for result in pickle.loads(part)
            ]

    def _submit(self, job: bytes, shared: Any, items: Sequence[Any]) -> distributed.Future:
        # No task is tied to a worker: Dask would never hand it to one that joins after all died.
        question = pickle.dumps((shared, items))  # bytes, which Dask does not search through
        key = f"footwork-{uuid.uuid4().hex}"
        return self._client.submit(_work, _releases(), job, question, key=key)

    def _count_workers(self) -> int:
        """Return how many workers there were within the last second, or 1 to wait for the first."""
        if time.monotonic() > self._next_roll_call:
            threads = self._client.nthreads()
            if len(threads) != self._workers and threads:
                _log.info("Cluster workers: %d. Threads: %d.", len(threads), sum(threads.values()))
            elif len(threads) != self._workers:
                _log.info("Waiting for a worker. Start one with `dask worker %s`.", self._address)
            self._workers = len(threads)
            self._next_roll_call = time.monotonic() + _SECONDS_BETWEEN_ROLL_CALLS
        return self._workers or 1

    @contextmanager
    def _explaining_failures(self) -> Iterator[None]:
        try:
            yield
        except distributed.KilledWorker:
            raise FootworkError(
                "one task was lost with several workers in a row. See their logs for the cause."
            ) from None
        except ImportError as error:
            raise FootworkError(f"a worker lacks a package: {error}. Install it there.") from None
        except Exception as error:
            if isinstance(error, OSError | CancelledError) or self._client.status != "running":
                raise FootworkError(f"lost the Dask scheduler at {self._address}.") from None
            raise


@lru_cache
def _releases() -> str:
    return ", ".join(f"{name} {version(name)}" for name in ("footwork", "rcsssmj", "mujoco"))


def _work(releases: str, job: bytes, question: bytes) -> bytes:
    """Run on a worker."""
    worker = distributed.get_worker()
    if releases != _releases():
        raise FootworkError(
            f"the worker {worker.address} has {_releases()}. Install {releases} there, as here."
        )
    threads = _threads(worker.state.nthreads)
    return pickle.dumps(threads.map(_unpickled(job), *pickle.loads(question)))


def _pickled(job: Job) -> bytes:
    try:
        return cloudpickle.dumps(job)
    except (pickle.PicklingError, TypeError) as error:
        raise FootworkError(
            f"the score cannot be sent to a cluster: {error}. Let it use only plain data."
        ) from None


_unpickled = lru_cache(maxsize=4)(pickle.loads)
_threads = lru_cache(Threads)
