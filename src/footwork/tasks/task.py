"""What every task has: trials to draw, measures of an episode, and weights that make a score."""

import cmath
import math
from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import ClassVar

import numpy as np
from pydantic import Field

from footwork.errors import FootworkError
from footwork.motion.equations import Input
from footwork.motion.motion import Motion
from footwork.robot.robot import Robot
from footwork.sim.episode import Episode
from footwork.sim.trial import Shove, Trial
from footwork.tasks import starts
from footwork.tasks.measures import FALLEN
from footwork.validation import Settings

LeadIns = tuple[tuple[Motion, "Task"], ...]

MATCH_LATE = 0.05  # the share of answers that miss their step in a match played in real time
MOST_PUSH = 10.0  # m/s
_SHOVED_BETWEEN = (0.3, 0.65)  # shares of a measured trial, which leave time to start and to fall


@dataclass(frozen=True)
class Conditions:
    """What trials are drawn for.

    Attributes:
        inputs: Those of the motion.
        maturity: None when measuring. In a search it grows from 0 to 1, and trials grow longer
            and harder with it.
        late: The share of answers that miss their step.
        push: A shove's m/s. A measured trial has one, and a search's has one now and then.
        lead_ins: Other motions, out of which this one should also start, with their tasks.
    """

    robot: Robot
    inputs: tuple[Input, ...]
    maturity: float | None = None
    late: float = 0.0
    push: float = 0.0
    lead_ins: LeadIns = ()

    def limits(self, task: str, *names: str) -> list[Input]:
        """Return the inputs that a task needs the motion to have."""
        given = {limits.name: limits for limits in self.inputs}
        if not given.keys() >= set(names):
            raise FootworkError(f"the task '{task}' needs the [inputs] {', '.join(names)}.")
        return [given[name] for name in names]


class Task(Settings, ABC):
    """A design's `[task]` table.

    Attributes:
        after: Motions of the same robot, out of which half of a search's trials start.
        late: The share of late answers in a search, and in the figures of its run.
        push: The largest shove in a search's trials, in m/s.
        push_every: The seconds between two of those shoves, on average.
    """

    units: ClassVar[dict[str, str]]  # the measures that are reported, the headline one first
    weights: ClassVar[dict[str, float]]  # the default score
    further_measures: ClassVar[tuple[str, ...]] = ()  # for scores to use
    uses_ball: ClassVar[bool] = False
    cuts_in: ClassVar[float] = 0.0  # seconds before its end, from which a get-up hands over to it

    name: str
    after: list[str] | str = Field(default_factory=list)
    late: float = Field(MATCH_LATE, ge=0, le=0.9)
    push: float = Field(0.0, ge=0, le=MOST_PUSH)
    push_every: float = Field(1.0, ge=0.1, le=100)

    @property
    def is_upright(self) -> bool:
        """Whether an episode ends at a fall."""
        return True

    @property
    def known_measures(self) -> set[str]:
        """The measures that a score may weigh."""
        return {"fell", *self.units, *self.further_measures}

    def draw(self, conditions: Conditions, random: np.random.Generator) -> Trial:
        """Draw a trial with its late answers and shoves, which sway nothing else in it."""
        trial, luck = self.trial(conditions, random), random.spawn(1)[0]
        seed, shoves = int(luck.integers(2**63)), self._shoves(trial, conditions, luck)
        return replace(trial, late=conditions.late, seed=seed, shoves=shoves)

    @abstractmethod
    def trial(self, conditions: Conditions, random: np.random.Generator) -> Trial:
        """Draw an undisturbed trial."""

    @abstractmethod
    def measure(self, episode: Episode, robot: Robot) -> dict[str, float]:
        """Return an episode's measures. `fell` is 1 for a fall or a failure, else 0."""

    def lead_in(
        self, conditions: Conditions, random: np.random.Generator, heading: float | None = None
    ) -> Trial:
        """Draw a trial that ends where an agent would go on, at `heading` if the task can aim."""
        watch = starts.cycles(random.uniform(0.02, 0.5))
        return replace(self.trial(conditions, random), cycles=1, watch=watch, ball=None)

    def start(self, conditions: Conditions, random: np.random.Generator) -> Trial:
        """Draw a trial whose start alone matters."""
        if self.is_upright:
            return self._from_standing(conditions, random, 0.0)
        return self.trial(conditions, random)

    def exposure(self, trial: Trial) -> int:
        """Return the cycles at the start of a trial in which shoves may come."""
        return trial.cycles

    def _from_standing(
        self,
        conditions: Conditions,
        random: np.random.Generator,
        seconds: float,
        heading: float | None = None,
    ) -> Trial:
        robot, lead_ins = conditions.robot, conditions.lead_ins
        placement, holds = starts.standing(robot, random, heading)
        trial = Trial(placement, holds, starts.cycles(seconds), FALLEN * robot.lengths["height"])
        if not lead_ins or random.random() < 0.5:
            return trial
        motion, task = lead_ins[random.integers(len(lead_ins))]
        before = task.lead_in(Conditions(robot, motion.equations.inputs), random, heading)
        if self.cuts_in and not task.is_upright:
            before = replace(before, watch=-starts.cycles(random.uniform(0.6, 1) * self.cuts_in))
        return replace(trial, start=(motion, before.fitted(motion)), holds=())

    def _shoves(
        self, trial: Trial, conditions: Conditions, random: np.random.Generator
    ) -> tuple[Shove, ...]:
        if not conditions.push:
            return ()
        cycles, size = self.exposure(trial), conditions.push
        if conditions.maturity is None:
            moments = np.array([cycles * random.uniform(*_SHOVED_BETWEEN)])
        else:
            every, size = starts.cycles(self.push_every), size * conditions.maturity
            moments = np.arange(0, cycles, every) + every * random.random(math.ceil(cycles / every))
        pushes = (cmath.rect(size, random.uniform(0, math.tau)) for _ in moments)
        pairs = zip(moments, pushes, strict=True)
        return tuple(Shove(int(at), (push.real, push.imag)) for at, push in pairs if at < cycles)
