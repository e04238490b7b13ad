"""The base of every error that Footwork raises on purpose."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from difflib import get_close_matches

_MOST_NAMES_LISTED = 40


class FootworkError(Exception):
    """Something that the user can put right; the message says what, where and how."""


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
        raise FootworkError(f"{place}: {error}") from None
