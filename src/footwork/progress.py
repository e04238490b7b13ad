"""How far a run has come, whichever way it improves its motion."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Generation:
    """One step of a search or of learning, on that step's own starts.

    Attributes:
        seconds: Simulated so far.
        best, median: Scores. In learning, of rewards a second.
        falls: The share of episodes that ended in a fall.
        measures: The best candidate's. In learning, each reward's mean a second.
    """

    seconds: float
    best: float
    median: float
    falls: float
    measures: dict[str, float] = field(default_factory=dict)


@dataclass
class Progress:
    """What a run has spent, and its curve."""

    seconds: float = 0.0
    episodes: int = 0
    failed_scores: int = 0
    first_error: str = ""
    restarts: int = 0
    history: list[Generation] = field(default_factory=list)
