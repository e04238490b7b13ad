"""Slow work on a thread of its own."""

import threading
from abc import ABC, abstractmethod
from collections.abc import Callable


class Job(ABC):
    """Begins when it is made, so a subclass sets its own attributes first.

    Args:
        on_news: Called on the job's thread whenever there is progress, and when it has ended.

    Attributes:
        error: What ended it early, if anything.
    """

    def __init__(self, on_news: Callable[[], object]) -> None:
        self.is_running = True
        self.error: Exception | None = None
        self._on_news, self._stop = on_news, threading.Event()
        self._thread = threading.Thread(target=self._run, name=type(self).__name__, daemon=True)
        self._thread.start()

    def stop(self) -> None:
        """Ask it to stop after the episodes that it is playing."""
        self._stop.set()

    def wait(self) -> None:
        """Return when it has ended."""
        self._thread.join()

    def _run(self) -> None:
        try:
            self._work()
        except Exception as error:
            self.error = error
        self.is_running = False
        self._on_news()

    @abstractmethod
    def _work(self) -> None:
        """Do it, and end soon after `_stop` is set."""
