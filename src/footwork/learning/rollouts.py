"""Rollouts: a fixed number of cycles of practice, in as many episodes as they take."""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from footwork.errors import FootworkError
from footwork.learning.exercise import Exercise, Truth
from footwork.learning.explorer import Explorer, Log, Pupil, driven_motors, plan_lesson
from footwork.motion.motion import Motion
from footwork.motion.network import WEIGHT
from footwork.motion.reading import Z
from footwork.protocol import CYCLE
from footwork.sim.draft import Draft
from footwork.sim.loop import BALL_INPUTS, Agent
from footwork.sim.simulator import Placement
from footwork.sim.trial import Trial
from footwork.sim.twin import Snapshot, Twin
from footwork.tasks.task import Conditions, LeadIns
from footwork.workers.threads import own_twin

CYCLES = 800  # in one rollout
GOES_ON, CUT, FELL, FINISHED = range(4)  # what follows a cycle
_STARTS, _STARTS_WITH_LEAD_INS = 60, 400
_JUMP = 0.03  # share of an input's range
_INPUT_SECONDS = (0.5, 3.0)  # for which an input that the task does not give keeps a random value


@dataclass(frozen=True)
class Orders:
    """What all rollouts of one generation share.

    Attributes:
        deviations: Of the noise on each output.
        teaching: The share by which the teacher drives, or None to play without it.
    """

    weights: bytes
    deviations: np.ndarray
    maturity: float
    draft: Draft | None
    teaching: float | None = None


class Rollout(NamedTuple):
    """A row for each cycle, laid out as in `Log`, and the episodes that they took."""

    features: np.ndarray
    outputs: np.ndarray
    noise: np.ndarray
    loudness: np.ndarray
    rewards: np.ndarray
    hints: np.ndarray
    endings: np.ndarray
    episodes: int

    @classmethod
    def joined(cls, rollouts: list["Rollout"]) -> "Rollout":
        """Return several as one."""
        *tables, episodes = zip(*rollouts, strict=True)
        return cls._make([*map(np.concatenate, tables), sum(episodes)])

    @property
    def critic_inputs(self) -> np.ndarray:
        """The features, and then the hints."""
        return np.hstack([self.features, self.hints])


class Rollouts:
    """The job of playing an exercise. A rollout depends on its orders and its seed alone."""

    def __init__(
        self, exercise: Exercise, teacher: Motion | None, lead_ins: LeadIns, seed: int
    ) -> None:
        template, task = exercise.template, exercise.task
        self._exercise, self._teacher, self._driven = exercise, teacher, driven_motors(exercise)
        self._lesson = plan_lesson(exercise, teacher) if teacher else None
        self._motion = template.motion(exercise.values)
        self._conditions = Conditions(
            template.robot, template.equations.inputs, 0.0, task.late, task.push
        )
        self._starts = self._prepare_starts(lead_ins, seed)
        self.start_seconds = sum(start.seconds for start in self._starts)

    def run(self, orders: Orders, seed: tuple[int, ...]) -> Rollout:
        """Play one rollout."""
        exercise, random = self._exercise, np.random.default_rng(seed)
        inputs, *_, outputs = exercise.sizes
        log = Log(
            features=np.zeros((CYCLES, inputs), WEIGHT),
            outputs=np.zeros((CYCLES, outputs), WEIGHT),
            noise=(orders.deviations * random.standard_normal((CYCLES, outputs))).astype(WEIGHT),
            loudness=np.ones(CYCLES, WEIGHT),
            watched=np.zeros((CYCLES, len(exercise.watched)), WEIGHT),
            filled=np.zeros(1, int),
        )
        twin = own_twin(exercise.template.robot, exercise.task.uses_ball, orders.draft)
        endings, episodes, reading = np.full(CYCLES, GOES_ON), 0, None
        carried = exercise.settings.carried if orders.teaching is None else 0.0
        while (before := log.filled[0]) < CYCLES:
            trial = self._draw(orders.maturity, random, CYCLES - before)
            if reading is None or not exercise.task.is_upright or random.random() >= carried:
                reading = twin.restore(self._starts[random.integers(len(self._starts))])
            assert isinstance(trial.start, Placement)
            reading, agent = twin.carry(reading, trial.start), self._agent(orders, twin, log)
            try:
                episode = twin.play_on(self._motion, trial, reading, agent)
            except FootworkError:  # the physics diverged
                ending, reading = FELL, None
            else:
                is_finished = len(episode.readings) <= trial.cycles
                ending = FELL if episode.fell else FINISHED if is_finished else CUT
                reading = None if episode.fell else episode.readings[-1]
                endings[before + self._new_orders(episode.inputs)] = CUT
            endings[log.filled[0] - 1], episodes = ending, episodes + 1
        rewards, hints = np.hsplit(log.watched, [len(exercise.rewards)])
        return Rollout(
            log.features, log.outputs, log.noise, log.loudness, rewards, hints, endings, episodes
        )

    def _prepare_starts(self, lead_ins: LeadIns, seed: int) -> list[Snapshot]:
        """Return the starts that all episodes share, each carried to its own trial's place."""
        robot, task = self._exercise.template.robot, self._exercise.task
        conditions = replace(self._conditions, lead_ins=lead_ins)
        twin, random = own_twin(robot, task.uses_ball), np.random.default_rng(seed)
        count = _STARTS_WITH_LEAD_INS if lead_ins else _STARTS
        trials = [task.start(conditions, random) for _ in range(count)]
        starts = [(twin.prepare(trial), trial.fall_height) for trial in trials]
        if not (upright := [start for start, low in starts if start.reading[Z] >= low]):
            raise FootworkError(f"the {robot.name} falls before the motion starts. Can it stand?")
        return upright

    def _draw(self, maturity: float, random: np.random.Generator, most: int) -> Trial:
        """Draw a trial, with random values for the inputs that its task does not give."""
        conditions = replace(self._conditions, maturity=maturity)
        trial = self._exercise.task.draw(conditions, random).fitted(self._motion)
        inputs, cycles = dict(trial.inputs), min(trial.cycles, most)
        for given in conditions.inputs:
            if given.name not in (*inputs, *BALL_INPUTS):
                spans = (random.uniform(*_INPUT_SECONDS, cycles) / CYCLE).astype(int)
                values = random.uniform(given.lower, given.upper, cycles)
                inputs[given.name] = values[spans.cumsum().searchsorted(np.arange(cycles))]
        ball = trial.ball and replace(trial.ball, is_followed=False)
        return replace(trial, cycles=cycles, inputs=inputs, ball=ball)

    def _new_orders(self, inputs: np.ndarray) -> np.ndarray:
        """Return the cycles after which an input jumps. No action is to blame for what follows."""
        ranges = [
            math.inf if given.name in BALL_INPUTS else given.upper - given.lower
            for given in self._conditions.inputs
        ]
        jumps = (abs(np.diff(inputs, axis=0)) > _JUMP * np.array(ranges)).any(axis=1)
        return np.flatnonzero(jumps[1:] & ~jumps[:-1]) + 1  # one that always jumps, moves

    def _agent(self, orders: Orders, twin: Twin, log: Log) -> Agent:
        exercise, teacher = self._exercise, self._teacher
        explorer = Explorer(
            tables=exercise.program.tables,
            memory=exercise.program.start(exercise.values, orders.weights),
            physics=twin.physics,
            driven=self._driven,
            inputs=np.zeros(len(self._conditions.inputs) + len(Truth)),
            watched=exercise.watched,
            until=exercise.until,
            quiet=exercise.quiet,
            log=log,
        )
        explorer.inputs[len(self._conditions.inputs) + Truth.MATURITY] = orders.maturity
        if orders.teaching is None or teacher is None or self._lesson is None:
            return explorer
        inputs, share = np.zeros(len(teacher.equations.inputs)), orders.teaching
        return Pupil(explorer, teacher.program.tables, teacher.start(), self._lesson, inputs, share)
