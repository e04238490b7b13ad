"""A TCP connection to the server, which frames each message with a 4-byte length."""

import socket
from typing import Self

from footwork.errors import FootworkError

_LENGTH_BYTES = 4
_LONGEST_MESSAGE = 10_000_000  # a full scene of 22 robots takes 0.4 MB
_LARGEST_PORT = 65535


class ServerError(FootworkError):
    """The server cannot be reached, or has crashed, hung or broken an episode."""


class ConnectionClosedError(ServerError):
    """The server has closed a connection that had been working, as it does when a game ends."""


class Connection:
    """An agent's or a monitor's connection; a context manager.

    Args:
        timeout: Seconds of silence after which the server counts as hung.
    """

    def __init__(self, host: str, port: int, timeout: float = 30) -> None:
        self._address = f"{host}:{port}"
        self._has_answered = False
        if not 0 < port <= _LARGEST_PORT:
            raise FootworkError(f"A port is a number from 1 to {_LARGEST_PORT}, not {port}.")
        try:
            self._socket = socket.create_connection((host, port), timeout)
        except (OSError, UnicodeError) as error:
            cause = getattr(error, "strerror", None) or error
            raise ServerError(
                f"Cannot reach a server at {self._address}: {cause}. "
                "Start one with `rcssservermj`, or give the host and agent port of yours."
            ) from None
        self._socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def send(self, message: str) -> None:
        """Send one message."""
        data = message.encode() or b" "  # the server does not count an empty one as an answer
        try:
            self._socket.sendall(len(data).to_bytes(_LENGTH_BYTES, "big") + data)
        except OSError as error:
            raise self._explain(error) from None

    def receive(self) -> str:
        """Wait for the next message."""
        length = int.from_bytes(self._read(_LENGTH_BYTES), "big")
        if length > _LONGEST_MESSAGE:
            raise ServerError(f"The program at {self._address} is not an rcssservermj.")
        message = self._read(length).decode(errors="replace")
        self._has_answered = True
        return message

    def _read(self, size: int) -> bytes:
        data = b""
        try:
            while len(data) < size:
                if not (piece := self._socket.recv(size - len(data))):
                    raise ConnectionResetError
                data += piece
        except OSError as error:
            raise self._explain(error) from None
        return data

    def _explain(self, error: OSError) -> ServerError:
        server = f"The server at {self._address}"
        if isinstance(error, TimeoutError):
            return ServerError(f"{server} has not answered for {self._socket.gettimeout():g} s.")
        if self._has_answered:
            return ConnectionClosedError(f"{server} closed the connection.")
        return ServerError(
            f"{server} closed the connection without an answer. It does so for an unknown robot, "
            "a player's number in use, a third team and a full team."
        )

    def fileno(self) -> int:
        """Return the socket's descriptor, for `selectors`."""
        return self._socket.fileno()

    def close(self) -> None:
        """Close the connection; the server then removes the agent's robot."""
        self._socket.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()
