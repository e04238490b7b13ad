"""A match's players: programs that are started from a command, watched, and always stopped."""

import os
import re
import shlex
import shutil
import signal
import subprocess
import tempfile
from contextlib import suppress
from typing import Self

from footwork.errors import FootworkError, suggest

SIDES = ("left", "right")
_PLACES = ("host", "port", "number", "team")
_PLACE = re.compile(r"\{(\w+)\}")
_SHELL_WORDS = {"&&", "||", ";", "|", "&", ">", ">>", "<", "2>", "2>&1"}
_TAIL = 2000  # bytes of a player's output in which its last line is looked for


def split_command(command: str, players: int) -> list[str]:
    """Return the words of a command that starts one player, or say why it cannot."""
    try:
        words = shlex.split(command)
    except ValueError as error:
        raise FootworkError(f"{str(error).lower()} in the command {command!r}.") from None
    if not words:
        raise FootworkError("the command is empty. Give one that starts a player.")
    if not _SHELL_WORDS.isdisjoint(words) or re.match(r"\w+=", words[0]):
        raise FootworkError(f"no shell runs the command. Write: sh -c {shlex.quote(command)}")
    places = set(_PLACE.findall(re.sub(r"\$\{\w+\}", "", command)))
    for place in sorted(places - set(_PLACES)):
        raise FootworkError(f"the command has the unknown {{{place}}}. {suggest(place, _PLACES)}")
    for place in ("port", "number")[: 1 + (players > 1)]:
        if place not in places:
            raise FootworkError(
                f"put {{{place}}} in the command, where the player takes its {place}."
            )
    if not shutil.which(words[0]):
        raise FootworkError(f"'{words[0]}' is not a program that can be run. Check its path.")
    return words


class PlayerProcess:
    """One player's program, with whatever that starts; a context manager.

    Attributes:
        has_joined: Whether its robot has been on the field.
        problem: What went wrong with it, as a sentence that names it.
    """

    def __init__(self, words: list[str], side: int, number: int, **places: object) -> None:
        self.side, self.number, self.has_joined = side, number, False
        self.problem: str | None = None
        places["number"] = number
        self._words = [_PLACE.sub(lambda m: str(places.get(m[1], m[0])), word) for word in words]
        self._is_gone = False

    def __enter__(self) -> Self:
        self._output = tempfile.TemporaryFile("a+b")
        try:
            self._process = subprocess.Popen(
                self._words,
                stdin=subprocess.DEVNULL,
                stdout=self._output,
                stderr=subprocess.STDOUT,
                process_group=0,
            )
        except OSError as error:
            self._output.close()
            raise FootworkError(f"cannot start '{self._words[0]}': {error.strerror}.") from None
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        self._output.close()

    @property
    def is_running(self) -> bool:
        """Whether it, or anything that it has started, still runs."""
        if not self._is_gone and self._process.poll() is not None:
            try:
                os.killpg(self._process.pid, 0)
            except OSError:
                self._is_gone = True  # and its id may now go to a stranger
        return not self._is_gone

    def give_up(self, what: str, why_if_running: str) -> None:
        """Put on record what happened to it and why, and stop it."""
        status = self._process.poll()
        ending = (
            f"it was killed by signal {-(status or 0)}"
            if (status or 0) < 0
            else f"it ended with status {status}"
        )
        why = ending if status or not self.is_running else why_if_running
        size = os.fstat(self._output.fileno()).st_size
        tail = os.pread(self._output.fileno(), _TAIL, max(size - _TAIL, 0)).decode(errors="replace")
        last = "".join(f" Its last line: {line[:200]!r}" for line in tail.strip().splitlines()[-1:])
        self.problem = f"{SIDES[self.side]} player {self.number} {what}: {why}.{last}"
        self.stop()

    def stop(self) -> None:
        """End it at once."""
        if self.is_running:
            with suppress(ProcessLookupError):
                os.killpg(self._process.pid, signal.SIGKILL)
            self._process.wait()
            self._is_gone = True
