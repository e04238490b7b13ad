"""Copying a teacher, as in DAgger (Ross et al., 2011): the pupil takes over, and is corrected."""

import numpy as np

from footwork.learning import gradients
from footwork.learning.gradients import Trained
from footwork.learning.rollouts import Rollout
from footwork.learning.state import State

LESSONS = 8  # generations
_HANDED_OVER = 5  # the lesson from which the pupil drives alone
_STEPS, _SAMPLES = 400, 512  # after each lesson, and in each of those steps
_FIRST_RATE, _LAST_RATE = 2e-3, 4e-4


class Copying:
    """Keeps every lesson so far, and fits the pupil to them all."""

    def __init__(self, state: State) -> None:
        self._pupil, self._lessons = Trained.of(state.average), 0
        self._tables: list[np.ndarray] = []  # of the inputs, and of the labels

    @property
    def teaching(self) -> float:
        """The share by which the teacher drives in the next lesson."""
        return max(1 - self._lessons / _HANDED_OVER, 0.0)

    def learn(self, state: State, lesson: Rollout, random: np.random.Generator) -> State:
        """Return the state with a pupil that has had one more lesson."""
        parts, count = (
            (state.actor_scaling.applied(lesson.features), lesson.outputs),
            len(lesson.outputs),
        )
        # The tables have their full size from the start, as a new size would be compiled anew.
        self._tables = self._tables or [np.tile(part, (LESSONS, 1)) for part in parts]
        for table, part in zip(self._tables, parts, strict=True):
            table[self._lessons * count :][:count] = part
        rate = float(np.interp(self._lessons, (0, LESSONS - 1), (_FIRST_RATE, _LAST_RATE)))
        self._lessons += 1
        picks = random.integers(self._lessons * count, size=(_STEPS, _SAMPLES))
        self._pupil = gradients.finished(gradients.fit(self._pupil, rate, picks, *self._tables))
        return state.with_actor(self._pupil.parameters)
