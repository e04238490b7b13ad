"""What every task has: trials to draw, measures of an episode, and weights that make a score."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import ClassVar

import numpy as np
from pydantic import Field

from footwork.motion.equations import Input
from footwork.motion.motion import Motion
from footwork.robot.robot import Robot
from footwork.sim.trial import Episode, Trial
from footwork.tasks import starts
from footwork.validation import Settings

FALLEN = 0.52  # share of the straight-legged height below which the torso has fallen
STANDING = 0.815
STANDING_TILT = np.radians(25)


@dataclass(frozen=True)
class Subject:
    """What a task needs to know of the motion that it tries.

    Attributes:
        duration: Seconds until the motion is done, or 0.
        maturity: None when measuring. In a search it grows from 0 to 1, and trials grow longer
            and harder with it.
        lead_ins: Trials of other motions, out of which this one should also start.
    """

    robot: Robot
    inputs: tuple[Input, ...]
    duration: float
    maturity: float | None = None
    lead_ins: tuple[tuple[Motion, "Task"], ...] = ()

    @classmethod
    def of(cls, motion: Motion, robot: Robot) -> "Subject":
        """Return the subject for measuring a motion."""
        return cls(robot, motion.equations.inputs, motion.duration or 0.0)


class Task(Settings, ABC):
    """A design's `[task]` table.

    Attributes:
        after: Motions of the same robot, out of which half of a search's trials start.
        push: The largest shove in a search's trials, in m/s, once a second.
    """

    units: ClassVar[dict[str, str]]  # the measures that are reported, the headline one first
    weights: ClassVar[dict[str, float]]  # the default score
    further_measures: ClassVar[tuple[str, ...]] = ()  # for scores to use
    uses_ball: ClassVar[bool] = False

    name: str
    after: list[str] | str = Field(default_factory=list)
    push: float = Field(0.0, ge=0, le=5)

    @abstractmethod
    def trial(self, subject: Subject, random: np.random.Generator) -> Trial:
        """Draw a trial."""

    @abstractmethod
    def measure(self, episode: Episode, robot: Robot) -> dict[str, float]:
        """Return an episode's measures. `fell` is 1 for a fall or a failure, else 0."""

    def lead_in(
        self, subject: Subject, random: np.random.Generator, heading: float | None = None
    ) -> Trial:
        """Draw a trial that ends where an agent would go on, at `heading` if the task can aim."""
        cycles = starts.cycles(subject.duration + random.uniform(0.02, 0.5))
        return replace(self.trial(subject, random), cycles=cycles, ball=None)

    def _from_standing(
        self,
        subject: Subject,
        random: np.random.Generator,
        seconds: float,
        heading: float | None = None,
    ) -> Trial:
        placement, holds = starts.standing(subject.robot, random, heading)
        trial = Trial(
            placement, holds, starts.cycles(seconds), FALLEN * subject.robot.lengths["height"]
        )
        if subject.maturity is None:
            return trial
        if subject.lead_ins and random.random() < 0.5:
            motion, task = subject.lead_ins[random.integers(len(subject.lead_ins))]
            before = task.lead_in(Subject.of(motion, subject.robot), random, heading)
            trial = replace(trial, start=(motion, before), holds=())
        return replace(trial, pushes=self._pushes(subject.maturity, random, seconds))

    def _pushes(self, maturity: float, random: np.random.Generator, seconds: float) -> np.ndarray:
        count = int(seconds)
        when = starts.cycles(1) * np.arange(count) + random.integers(starts.cycles(1), size=count)
        shoves = maturity * self.push * np.exp(2j * np.pi * random.random(count))
        return np.column_stack([when, shoves.real, shoves.imag])


def survival(episode: Episode) -> dict[str, float]:
    """Return `fell`, and `survival`: the share of the trial that passed before any fall."""
    share = (len(episode.readings) - 1) / episode.trial.cycles
    return {"fell": float(episode.fell), "survival": share}


def is_standing(episode: Episode, robot: Robot) -> np.ndarray:
    """Return whether the robot stands, at each cycle."""
    high = episode.positions[:, 2] > STANDING * robot.lengths["height"]
    return high & (episode.tilts < STANDING_TILT)


def unrest(episode: Episode, until: int | None = None) -> float:
    """Return the torso's mean speed over the last 0.3 s, or those before a cycle, in m/s."""
    last = episode.positions[:until][-starts.cycles(0.3) - 1 :: 5]
    return float(np.linalg.norm(np.diff(last, axis=0), axis=1).sum() / 0.3)
