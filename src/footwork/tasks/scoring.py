"""From an episode to its outcome: the task's measures and a score."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field

from footwork.design.template import MotionTemplate
from footwork.errors import FootworkError
from footwork.sim.episode import Episode
from footwork.tasks.catalogue import task_of

Score = Callable[[Episode], float]
Values = Mapping[str, float]
_FAILED = "the score failed: "
_LACKING = 1000.0  # what a missing measure costs for each unit of weight: more than any is worth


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
        """Return the outcome of an episode that raised."""
        return cls(-math.inf, seconds, error=f"{type(error).__name__}: {error}")


def call_score(score: Score, episode: Episode) -> float:
    """Return a finite score, or raise an error that says what a user's function did instead."""
    try:
        if not math.isfinite(value := float(score(episode))):
            raise ValueError(f"the score is {value}")
    except (Exception, SystemExit) as error:  # it may raise anything, or call `sys.exit`
        raise FootworkError(f"{_FAILED}{type(error).__name__}: {error}") from None
    return value


class Scorer:
    """Scores episodes by the design's weights, its task's, or a function of the user's own."""

    def __init__(self, template: MotionTemplate, score: Score | None = None) -> None:
        self.template, self.task, self.function = template, task_of(template.design), score
        self._weights = template.design.score or self.task.weights

    def judge(self, episode: Episode) -> Outcome:
        """Return an episode's outcome."""
        measures = {k: float(v) for k, v in self.task.measure(episode, self.template.robot).items()}
        try:
            score = call_score(self.function or (lambda _: self._weigh(measures)), episode)
        except FootworkError as error:
            return Outcome(-math.inf, episode.seconds, measures, str(error).removeprefix(_FAILED))
        return Outcome(score, episode.seconds, measures)

    def _weigh(self, measures: Mapping[str, float]) -> float:
        """An episode that lacks a measure, as a failed get-up lacks `time`, ranks below the rest.

        Among those that fell, the task's own weights then show the way.
        """
        lacking = sum(name not in measures for name, weight in self._weights.items() if weight)
        weights = self.task.weights if lacking and measures["fell"] else self._weights
        score = sum(weight * measures.get(name, 0.0) for name, weight in weights.items())
        return score - lacking * _LACKING * sum(map(abs, self._weights.values()))
