"""Undo and redo."""

import time
from collections import deque
from collections.abc import Hashable

from footwork.errors import FootworkError

_MOST_STEPS = 200
_PAUSE = 1.5  # seconds without a change, which end a gesture


class History[Content]:
    """A value, with those that it had before and those that were undone."""

    def __init__(self, present: Content) -> None:
        self.present = present
        self._past: deque[Content] = deque(maxlen=_MOST_STEPS)
        self._future: list[Content] = []
        self._gesture: Hashable = None
        self._changed_at = 0.0

    def change(self, value: Content, gesture: Hashable = None) -> None:
        """Take a new value.

        Args:
            gesture: What is being typed in or dragged. Its changes are one step, up to a pause.
        """
        if value == self.present:
            return
        now = time.monotonic()
        if gesture is None or gesture != self._gesture or now > self._changed_at + _PAUSE:
            self._past.append(self.present)
        self.present, self._gesture, self._changed_at = value, gesture, now
        self._future.clear()

    def undo(self) -> None:
        """Go back one step."""
        if not self._past:
            raise FootworkError("There is nothing to undo.")
        self._future.append(self.present)
        self.present, self._gesture = self._past.pop(), None

    def redo(self) -> None:
        """Take back the latest undo."""
        if not self._future:
            raise FootworkError("There is nothing to redo.")
        self._past.append(self.present)
        self.present, self._gesture = self._future.pop(), None
