"""What the user has picked or typed outside the documents, so that a step opens as it was left."""

from dataclasses import dataclass, field

from footwork.search.catalogue import DEFAULT_OPTIMIZER
from footwork.tasks.measuring import TRIALS


@dataclass
class Selections:
    """These are choices only. Every figure on the page is worked out from them afresh."""

    # Robot
    link: str = ""
    both_sides: bool = True
    # Design
    target: str = ""
    control_point: str = ""
    parameter: str = ""
    # Run
    optimizer: str = DEFAULT_OPTIMIZER
    seed: int = 0
    budgets: dict[object, int] = field(default_factory=dict)  # by the design that it was typed for
    run: tuple[str, object] = "", None  # with the design and the robot in hand at the time
    # Results
    motion: str = ""
    rival: str = ""
    abreast: bool = False
    trials: int = TRIALS
    late: float = 0.0
    push: float = 0.0
    format: str = "csv"
    seconds: float = 0.0
    recorded: bool = False
    exports: dict[str, str] = field(default_factory=dict)  # a file for each motion
    # Ball
    track: str = ""
    roll: str = ""
    seen: float = 0.6
    surface: str = ""
    drawn: set[str] = field(
        default_factory=lambda: {"footwork", "constant-deceleration", "slide-then-roll"}
    )
