"""How many things to do at once."""

import os

from footwork.errors import FootworkError

MOST_WORKERS = 1024


def available_cores() -> int:
    """Return how many cores this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def count_workers(wanted: int | None) -> int:
    """Return the number of workers that was asked for, or else one for each core."""
    if wanted is not None and not 1 <= wanted <= MOST_WORKERS:
        raise FootworkError(f"give 1 to {MOST_WORKERS} workers, not {wanted}.")
    return wanted or available_cores()
