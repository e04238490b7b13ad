"""A whole challenge: many passes to a striker, and their figures."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from functools import partial
from typing import Any, Literal

import numpy as np
from pydantic import Field

from footwork.agents.striker import Striker
from footwork.ball import BallPredictor, Track, make_predictor
from footwork.ball.league import league_roll
from footwork.challenge.attempt import Attempt, play_pass
from footwork.challenge.passes import Pass
from footwork.challenge.verdict import Verdict, judge
from footwork.errors import FootworkError
from footwork.robot.parts import RobotSource
from footwork.robot.robot import Robot
from footwork.sim.lockstep import TEAM
from footwork.sim.pool import ServerPool
from footwork.sim.simulator import Simulator
from footwork.sim.twin import Twin
from footwork.validation import Settings, validate

_TRAINING_PASSES = 8


class Rules(Settings):
    """The options of `footwork challenge`, which `docs/striker.md` explains."""

    robot: str = "T1"
    passes: int = Field(20, ge=1, le=2000)
    seed: int = Field(0, ge=0)
    predictor: str = "footwork"
    noise: float = Field(0.0, ge=0, le=0.1)
    backend: Literal["server", "twin"] = "server"
    referee: bool = False
    side: Literal["left", "right"] = "left"
    motion: str | None = None
    fast: bool = False
    late: float = Field(0.0, ge=0, le=0.9)


@dataclass(frozen=True)
class Challenge:
    """Each pass's record, and the verdict on it."""

    rules: Rules
    robot: Robot = field(repr=False)
    attempts: list[Attempt] = field(repr=False)
    verdicts: list[Verdict] = field(repr=False)

    def summary(self) -> dict[str, Any]:
        """Return the counts, the medians of the verdicts' figures, and under `each` every pass."""
        verdicts, answers = self.verdicts, np.concatenate([a.answers for a in self.attempts])

        def median(name: str) -> float | None:
            values = [value for v in verdicts if (value := getattr(v, name)) is not None]
            return float(np.median(values)) if values else None

        return {
            **self.rules.model_dump(),
            "goals": sum(v.goal for v in verdicts),
            "moving_goals": sum(v.moving_goal for v in verdicts),
            "first_time_goals": sum(v.first_time for v in verdicts),
            "falls": sum(v.fell for v in verdicts),
            **{
                k: median(k) for k in ("seconds", "contact_speed", "shot_speed", "prediction_error")
            },
            "answer_ms_p99": float(1000 * np.percentile(answers, 99)),
            "misses": dict(Counter(v.miss for v in verdicts if v.miss).most_common()),
            "each": [
                {"start": [a.given.start.real, a.given.start.imag]}
                | {"crossing": a.given.crossing, "crossing_speed": a.given.speed}
                | asdict(verdict)
                for a, verdict in zip(self.attempts, verdicts, strict=True)
            ],
        }


def run_challenge(
    on_pass: Callable[[Verdict], object] = lambda _: None, **options: Any
) -> Challenge:
    """Play the challenge. `options` are the fields of `Rules`."""
    rules = validate(Rules, options)
    predictor, side = _trained(rules.predictor), 1 if rules.side == "left" else -1
    striker = Striker(rules.robot, TEAM, predictor=predictor, motion=rules.motion)
    robot, random = striker.body.robot, np.random.default_rng(rules.seed)
    attempts, verdicts = [], []
    with _simulator(rules, robot, striker.skills.kit.run.robot) as run:
        for _ in range(rules.passes):
            given, seed = Pass.draw(random, rules.fast), int(random.integers(2**32))
            luck: dict[str, Any] = {"noise": rules.noise, "late": rules.late, "seed": seed}
            play = partial(play_pass, agent=striker, given=given, side=side, **luck)
            attempts.append(run(play))
            verdicts.append(judge(attempts[-1], robot, solid_posts=rules.backend == "server"))
            on_pass(verdicts[-1])
    return Challenge(rules, robot, attempts, verdicts)


def _trained(name: str) -> BallPredictor:
    """Return a predictor by name. Those that learn are shown some passes of their own."""
    if name.lower() == "footwork":
        return make_predictor(surface="league")
    random, rolls = np.random.default_rng([0, 1]), []
    for _ in range(_TRAINING_PASSES):
        launch = Pass.draw(random).launch
        times, positions = league_roll(abs(launch), float(np.angle(launch)))
        rolls.append(Track(times, positions[:, :2]))
    return make_predictor(name, rolls)


Play = Callable[[Simulator], Attempt]


@contextmanager
def _simulator(
    rules: Rules, robot: Robot, source: RobotSource
) -> Iterator[Callable[[Play], Attempt]]:
    if rules.backend == "server":
        options = {"referee": rules.referee, "side": rules.side, **source.for_server}
        with ServerPool(robot.name, 1, **options) as pool:
            yield lambda play: pool.map(lambda server, _: play(server), [None])[0]
    elif rules.referee or rules.side != "left":
        raise FootworkError("the twin has no referee and no teams. Use --backend server.")
    else:
        twin = Twin(robot)
        yield lambda play: play(twin)
