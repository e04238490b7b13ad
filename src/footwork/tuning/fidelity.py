"""Choosing the model that a search runs on: the lightest whose results hold on the exact twin."""

from collections import deque

import numpy as np

from footwork.sim.draft import Draft

_COMPARED = 12  # the latest comparisons that count
_SURELY, _MATTERS = 3.0, 0.75  # standard errors, and spreads of a generation's scores


class Fidelity:
    """Gives up a draft for the next one once it flatters the search's recommendation."""

    def __init__(self, drafts: list[Draft | None]) -> None:
        self._drafts = deque(drafts)
        self._flatteries: deque[float] = deque(maxlen=_COMPARED)

    @property
    def draft(self) -> Draft | None:
        """The model to search on; None is the exact twin."""
        return self._drafts[0]

    def compare(self, drafted: float, exact: float, spread: float) -> None:
        """Take in one candidate's two scores, and how far those of its generation lay apart."""
        self._flatteries.append(float(np.clip(np.nan_to_num((drafted - exact) / spread), -3, 3)))
        if len(self._flatteries) < _COMPARED:
            return
        error = np.std(self._flatteries) / np.sqrt(_COMPARED)
        if np.mean(self._flatteries) > max(_SURELY * error, _MATTERS):
            self._drafts.popleft()
            self._flatteries.clear()
