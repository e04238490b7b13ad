"""Several real servers that share out episodes, and are replaced when they fail."""

import threading
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor, as_completed
from queue import LifoQueue
from typing import Any, Self

from footwork.errors import FootworkError
from footwork.sim.connection import ServerError
from footwork.sim.lockstep import Lockstep
from footwork.sim.server import ServerRobot

ATTEMPTS = 4
"""Servers that an item may lose before it gets the blame."""


class ServerPool:
    """Servers that start when they are first needed; a context manager.

    Args:
        robot_name: As for `Server`.
        size: The most servers that run at once.
        robots_per_server: Robots that share a server, for tasks without a ball.
        server_options: As for `Server`, and `growth_limit_mb`, by which a server may grow.

    Attributes:
        faults: The message of each fault that an item was run again for.
    """

    def __init__(
        self, robot_name: str, size: int, *, robots_per_server: int = 1, **server_options: Any
    ) -> None:
        if size < 1:
            raise FootworkError(f"A pool needs at least 1 server, not {size}.")
        if server_options.get("logfile") is not None:
            raise FootworkError("A log file records one server. Use `Server` for it, not a pool.")
        self.faults: list[str] = []
        self._is_stopping = threading.Event()
        self._slots = [
            _Slot(lambda: Lockstep(robot_name, robots=robots_per_server, **server_options))
            for _ in range(size)
        ]
        # The top of the stack is a server that is running, or else the first robot of a new one.
        self._seats: LifoQueue[tuple[_Slot, int]] = LifoQueue()
        for number in range(robots_per_server, 0, -1):
            for slot in self._slots:
                self._seats.put((slot, number))
        self._threads = size * robots_per_server

    def map[Item, Result](
        self, function: Callable[[ServerRobot, Item], Result], items: Iterable[Item]
    ) -> list[Result]:
        """Return `function(simulator, item)` for each item, in order; the calls run in threads.

        An item whose server fails is run again from its start on a new one. Any other exception,
        Ctrl-C included, stops every server and is raised.
        """
        self._is_stopping.clear()
        threads = ThreadPoolExecutor(self._threads, thread_name_prefix="server")
        try:
            futures = [threads.submit(self._run, function, item) for item in items]
            for future in as_completed(futures):
                future.result()
            return [future.result() for future in futures]
        except BaseException:
            threads.shutdown(wait=False, cancel_futures=True)
            self.close()
            raise
        finally:
            threads.shutdown()

    def _run[Item, Result](
        self, function: Callable[[ServerRobot, Item], Result], item: Item
    ) -> Result:
        slot, number = seat = self._seats.get()
        try:
            for _ in range(ATTEMPTS):
                try:
                    return slot.run(lambda robot: function(robot, item), number, self._is_stopping)
                except ServerError as error:
                    if self._is_stopping.is_set():
                        raise
                    self.faults.append(fault := str(error))
            raise ServerError(f"An episode failed on {ATTEMPTS} servers in a row. {fault}")
        finally:
            self._seats.put(seat)

    def close(self) -> None:
        """Stop every server. A later `map` starts new ones."""
        self._is_stopping.set()
        for slot in self._slots:
            slot.kill()
        for slot in self._slots:
            slot.stop()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()


class _Slot:
    """The place of one server in a pool."""

    def __init__(self, make_server: Callable[[], Lockstep]) -> None:
        self._make_server = make_server
        self._server = make_server()  # not started, but it has checked the options
        self._replacing = threading.Lock()

    def run[Result](
        self, episode: Callable[[ServerRobot], Result], number: int, is_stopping: threading.Event
    ) -> Result:
        with self._replacing:
            if self._server.fault is not None:
                self._server.stop()
                self._server = self._make_server()
                if is_stopping.is_set():  # checked last, so that `kill` cannot miss this server
                    raise ServerError("The pool has been closed.")
                self._server.start()
            server = self._server
        try:
            with server.driving(number):
                return episode(ServerRobot(server, number))
        except ServerError:
            server.stop()
            raise

    def kill(self) -> None:
        self._server.process.kill()

    def stop(self) -> None:
        with self._replacing:
            self._server.stop()
