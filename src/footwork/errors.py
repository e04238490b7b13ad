"""The base of every error that Footwork raises on purpose, and the cures that errors carry."""

import logging
import shlex
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from difflib import get_close_matches

_MOST_NAMES_LISTED = 40


@dataclass(frozen=True)
class Cure:
    """What would put a problem right, as data that each interface words in its own way.

    Attributes:
        purpose: What it achieves, such as "To study one trial's commands".
        options: By their names on the command line. True is a flag, and a list repeats.
        command: Another command to give them to, such as `("optimize", "kick")`. With none,
            they are added to the one that failed.
    """

    purpose: str
    options: Mapping[str, object] = field(default_factory=dict)
    command: tuple[str, ...] = ()

    def __str__(self) -> str:
        if self.command:
            return f"{self.purpose}: {shell_words(('footwork', *self.command), self.options)}"
        return f"{self.purpose}, add {shell_words((), self.options)}."


class FootworkError(Exception):
    """Something that the user can put right. As text, it is worded for the command line.

    A warning is one of these too, logged and returned in place of being raised.

    Attributes:
        problem: What is wrong and where, with any advice that suits every interface.
    """

    def __init__(self, problem: str, *cures: Cure) -> None:
        super().__init__(problem, *cures)
        self.problem, self.cures = problem, cures

    def __str__(self) -> str:
        return "\n".join(map(str, self.args))


class StoppedError(FootworkError):
    """The caller has asked for a stop."""


def log_warnings(warnings: list[FootworkError]) -> list[FootworkError]:
    """Log warnings that are also returned, marked so that an interface can show them itself."""
    for warning in warnings:
        logging.getLogger("footwork").warning("%s", warning, extra={"is_returned": True})
    return warnings


def shell_words(words: Iterable[str], options: Mapping[str, object]) -> str:
    """Return words and options as a shell reads them. None and False leave an option out."""
    line = list(words)
    for option, given in options.items():
        for value in given if isinstance(given, list) else [given]:
            if value is True:
                line.append(f"--{option}")
            elif value is not None and value is not False:
                line += [f"--{option}", f"{value:.15g}" if isinstance(value, float) else str(value)]
    return shlex.join(line)


def suggest(name: str, known: Iterable[str]) -> str:
    """Return the sentences that help with an unknown name: the nearest and the known ones."""
    names = sorted(known)
    nearest = "".join(f"Did you mean '{match}'? " for match in get_close_matches(name, names, 1))
    more = ", ..." if len(names) > _MOST_NAMES_LISTED else "."
    return f"{nearest}Known names: {', '.join(names[:_MOST_NAMES_LISTED]) or 'none'}{more}"


@contextmanager
def located(place: object) -> Iterator[None]:
    """Put a file's name, or a place in it, before any error raised inside."""
    try:
        yield
    except FootworkError as error:
        raise FootworkError(f"{place}: {error.problem}", *error.cures) from None
