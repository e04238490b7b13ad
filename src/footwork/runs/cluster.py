"""Scoring many candidates on many trials, in twins on the workers of a Dask cluster.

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
from typing import Self

from footwork.errors import FootworkError
from footwork.motion.design_file import parse_design
from footwork.motion.family import derive
from footwork.robot.loading import load_robot
from footwork.runs.scoring import Scorer, Values
from footwork.runs.workers import Batch, TwinWorkers
from footwork.sim.trial import Trial

try:
    import cloudpickle
    import distributed
except ImportError:
    raise FootworkError("--cluster needs Dask: pip install 'footwork[cluster]'.") from None

_CONNECT_TIMEOUT = 10  # seconds
_SECONDS_BETWEEN_ROLL_CALLS = 1.0
_log = logging.getLogger(__name__)


class ClusterWorkers:
    """The workers of a running scheduler; a context manager. They may come and go."""

    def __init__(self, scorer: Scorer, address: str) -> None:
        if not address.strip():
            raise FootworkError("--cluster needs a scheduler's address, such as tcp://HOST:8786.")
        design, robot = scorer.family.design, scorer.family.robot.source
        try:
            self._job = cloudpickle.dumps((design.text, design.label, robot, scorer.function))
        except (pickle.PicklingError, TypeError) as error:
            raise FootworkError(
                f"the score cannot be sent to a cluster: {error}. Let it use only plain data."
            ) from None
        self._address = address
        self._threads: dict[str, int] = {}  # by worker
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

    def evaluate(self, candidates: Sequence[Values], trials: Sequence[Trial]) -> Batch:
        """Play every candidate in every trial. A start counts once, as on one machine."""
        with self._explaining_failures():
            futures = [
                self._client.submit(
                    _evaluate,
                    _releases(),
                    self._job,
                    pickle.dumps((share, trials)),  # as bytes, which Dask does not search through
                    key=f"footwork-{uuid.uuid4().hex}",
                    workers=[worker],
                    allow_other_workers=True,  # in case it dies
                )
                for worker, share in self._share_out(candidates)
            ]
            batches = self._client.gather(futures)
        first = batches[0]
        start_seconds = first.seconds - Batch.of(first.outcomes, 0).seconds
        return Batch.of([row for batch in batches for row in batch.outcomes], start_seconds)

    def _share_out(self, candidates: Sequence[Values]) -> Iterator[tuple[str, Sequence[Values]]]:
        """Yield each worker with its candidates, in proportion to its threads."""
        if time.monotonic() > self._next_roll_call:
            self._call_the_roll()
        counts = list(itertools.accumulate(self._threads.values(), initial=0))
        cuts = [len(candidates) * count // counts[-1] for count in counts]
        for worker, (begin, end) in zip(self._threads, itertools.pairwise(cuts), strict=True):
            if end > begin:
                yield worker, candidates[begin:end]

    def _call_the_roll(self) -> None:
        before = len(self._threads)
        if not (threads := self._client.nthreads()):
            _log.info("Waiting for a worker. Start one with `dask worker %s`.", self._address)
        while not threads:
            time.sleep(_SECONDS_BETWEEN_ROLL_CALLS)
            threads = self._client.nthreads()
        if len(threads) != before:
            _log.info("Cluster workers: %d. Threads: %d.", len(threads), sum(threads.values()))
        self._threads = threads
        self._next_roll_call = time.monotonic() + _SECONDS_BETWEEN_ROLL_CALLS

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


def _evaluate(releases: str, job: bytes, question: bytes) -> Batch:
    """Run on a worker."""
    worker = distributed.get_worker()
    if releases != _releases():
        raise FootworkError(
            f"the worker {worker.address} has {_releases()}. Install {releases} there, as here."
        )
    return _twins(job, worker.state.nthreads).evaluate(*pickle.loads(question))


@lru_cache(maxsize=4)
def _twins(job: bytes, threads: int) -> TwinWorkers:
    text, label, robot, score = pickle.loads(job)
    return TwinWorkers(Scorer(derive(parse_design(text, label), load_robot(robot)), score), threads)
