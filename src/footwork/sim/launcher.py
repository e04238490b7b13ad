"""Starting a real `rcssservermj` on loopback, and always stopping it."""

import os
import pickle
import selectors
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import threading
import uuid
from collections.abc import Mapping
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import NamedTuple, Self

import psutil

from footwork.errors import FootworkError
from footwork.files import refuse_existing
from footwork.sim.connection import ServerError

HOST = "127.0.0.1"
START_TIMEOUT = 120
"""Seconds allowed for a start or a join. Each takes a second or two on an idle machine."""

_EXIT_TIMEOUT = 10
HALF = 300  # seconds, after which the referee ends a game; one that starts then has no referee
_ENVIRONMENT = {"MUJOCO_GL": "disable", "OPENBLAS_NUM_THREADS": "1"}


class Pace(NamedTuple):
    """How a match's server takes answers: the share that it holds over, by some seed."""

    late: float
    seed: int
    real_time: bool


class ServerProcess:
    """A server without a window that runs as fast as its agents answer; a context manager.

    It ends with this program, even after SIGKILL, and leaves no files but the log file.

    Args:
        sequential: Use the loop in which actions land at once, unlike in a match.
        referee: Keep the referee. Otherwise the mode is `GameOver` from the start.
        logfile: A new file for the server's record of the game.
        robot_xml: The MJCF text of a robot that every agent gets, whichever it asks for.
        assets: That robot's meshes and textures, by file name.
        left_team: A name that takes the left side, so that the first to join plays on the right.
        agent_port: The port for agents; 0 takes a free one. The attribute holds the one in use.
        monitor_port: The same for monitors.
        own_monitor: Send the first monitor only the ball and the torsos, which is quicker.
        match: Treat agents as in a match: they cannot place anything, and are dropped if they hang.
    """

    def __init__(
        self,
        *,
        sequential: bool = False,
        referee: bool = False,
        logfile: str | Path | None = None,
        robot_xml: str | None = None,
        assets: Mapping[str, bytes] | None = None,
        left_team: str | None = None,
        agent_port: int = 0,
        monitor_port: int = 0,
        own_monitor: bool = False,
        match: Pace | None = None,
    ) -> None:
        self.agent_port, self.monitor_port = agent_port, monitor_port
        self.folder = Path(tempfile.gettempdir(), f"footwork-server-{uuid.uuid4().hex}")
        self._logfile = None if logfile is None else Path(logfile).absolute()
        self._arguments = ["--no-render", "--no-realtime", f"--host={HOST}"]
        self._arguments += [f"--aport={agent_port}", f"--mport={monitor_port}"]
        self._arguments += ["--sequential"] if sequential else []
        self._arguments += [] if referee else [f"--time={HALF}"]
        self._arguments += [f"--logfile={self._logfile}"] if self._logfile else []
        self._settings = {
            "folder": str(self.folder),
            "robot_xml": robot_xml,
            "assets": dict(assets or {}),
            "left_team": left_team,
            "own_monitor": own_monitor,
            "match": match and tuple(match),
        }
        self._process: subprocess.Popen[bytes] | None = None
        self._files = ExitStack()
        self._is_killed = threading.Event()

    def start(self) -> None:
        """Start the server, and return when agents may join. A server starts only once."""
        if self._process is not None:
            raise FootworkError("This server has been started before. Make a new one.")
        _refuse_taken(self.agent_port, self.monitor_port)
        if self._logfile:
            _claim(self._logfile)
        try:
            self._launch()
        except BaseException:
            self.stop()
            raise

    def _launch(self) -> None:
        self._errors = self._files.enter_context(tempfile.TemporaryFile("a+b"))  # noqa: SIM115
        self._process = process = subprocess.Popen(
            [sys.executable, "-P", Path(__file__).with_name("bootstrap.py"), *self._arguments],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            env=os.environ | _ENVIRONMENT,
            process_group=0,  # Ctrl-C reaches this program alone, which then stops the server
        )
        self._files.enter_context(suppress(BrokenPipeError))
        self._files.enter_context(process)
        assert process.stdin and process.stdout
        if self._is_killed.is_set():
            process.kill()
        with suppress(BrokenPipeError):
            process.stdin.write(pickle.dumps(self._settings | {"parent": os.getpid()}))
            process.stdin.flush()
        with selectors.DefaultSelector() as selector:
            selector.register(process.stdout, selectors.EVENT_READ)
            ports = process.stdout.readline().split() if selector.select(START_TIMEOUT) else []
        if len(ports) != 2:
            raise ServerError(f"The server did not start. {self.last_words()}".strip())
        self.agent_port, self.monitor_port = map(int, ports)

    @property
    def pid(self) -> int:
        """The process's id."""
        assert self._process is not None
        return self._process.pid

    def memory_mb(self) -> float:
        """Return the server's resident memory, which is 0 once it has ended."""
        with suppress(psutil.NoSuchProcess):
            return psutil.Process(self.pid).memory_info().rss / 1e6
        return 0

    def last_words(self) -> str:
        """Return a sentence with the exception that ended the server, if one did."""
        if self._errors.closed:
            return ""
        self._errors.seek(0)
        _, found, trace = self._errors.read().decode(errors="replace").partition("Traceback")
        causes = [line for line in trace.splitlines()[1:] if line[:1].isalpha()]
        return f"It reported: {causes[0][:300]}" if found and causes else ""

    def kill(self) -> None:
        """End the server at once, from any thread and even while it starts."""
        self._is_killed.set()
        if self._process is not None:
            self._process.kill()

    def interrupt(self) -> None:
        """Ask the server to end cleanly, which it does when its agents have left."""
        if self._process is not None:
            self._process.send_signal(signal.SIGINT)

    def stop(self) -> None:
        """End the server, after it has completed its log file, and remove its folder."""
        try:
            if self._logfile and self._process is not None:
                self.interrupt()
                with suppress(subprocess.TimeoutExpired):
                    self._process.wait(_EXIT_TIMEOUT)
        finally:
            self.kill()
            self._files.close()
            shutil.rmtree(self.folder, ignore_errors=True)

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()


def _refuse_taken(*ports: int) -> None:
    with ExitStack() as listeners:
        for port in filter(None, ports):
            try:
                listeners.enter_context(socket.create_server((HOST, port)))
            except (OSError, OverflowError):
                raise FootworkError(
                    f"Port {port} on {HOST} is in use or not allowed. "
                    "Choose another, or 0 for any free port."
                ) from None


def _claim(logfile: Path) -> None:
    refuse_existing(logfile)
    try:
        logfile.parent.mkdir(parents=True, exist_ok=True)
        logfile.touch(exist_ok=False)
    except OSError as error:
        raise FootworkError(f"{logfile}: cannot write it: {error.strerror}.") from None
