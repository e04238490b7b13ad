"""From an episode to its outcome: the task's measures and a score."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from footwork.design.family import Family
from footwork.sim.trial import Episode
from footwork.tasks.catalogue import task_of

Score = Callable[[Episode], float]
Values = Mapping[str, float]


@dataclass(frozen=True)
class Outcome:
    """What one candidate did in one trial.

    Attributes:
        score: Higher is better; minus infinity if it could not be had, and `error` says why.
        seconds: Simulated, for the budget.
    """

    score: float
    seconds: float
    measures: dict[str, float] = field(default_factory=dict)
    error: str = ""

    @classmethod
    def failed(cls, seconds: float, error: Exception) -> "Outcome":
        """Return the outcome of a score or an episode that raised."""
        return cls(-math.inf, seconds, error=f"{type(error).__name__}: {error}")


class Scorer:
    """Scores episodes by the design's weights, its task's, or a function of the user's own."""

    def __init__(self, family: Family, score: Score | None = None) -> None:
        self.family, self.task, self.function = family, task_of(family.design), score
        self._weights = family.design.score or self.task.weights

    def judge(self, episode: Episode) -> Outcome:
        """Return an episode's outcome. A measure that the episode lacks counts as zero."""
        measures = {k: float(v) for k, v in self.task.measure(episode, self.family.robot).items()}
        try:
            if self.function is not None:
                score = float(self.function(episode))
            else:
                score = sum(weight * measures.get(k, 0.0) for k, weight in self._weights.items())
            if not math.isfinite(score):
                raise ValueError(f"the score is {score}")
        except Exception as error:  # a user's score may raise anything
            return Outcome(-math.inf, episode.seconds, measures, Outcome.failed(0, error).error)
        return Outcome(score, episode.seconds, measures)
