"""Learning a motion's network: copy a teacher, then improve by reinforcement."""

import threading
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import numpy as np

from footwork.errors import FootworkError, StoppedError
from footwork.learning import state as checkpoint
from footwork.learning.copying import LESSONS, Copying
from footwork.learning.exercise import Exercise
from footwork.learning.reinforcing import reinforced
from footwork.learning.rollouts import CYCLES, FELL, Orders, Rollout, Rollouts
from footwork.learning.state import State
from footwork.learning.weights import Scaling, inherited_matrices, new_matrices
from footwork.motion.motion import Motion
from footwork.progress import Generation, Progress
from footwork.protocol import CYCLE
from footwork.sim.draft import drafts_for
from footwork.tasks.task import LeadIns
from footwork.workers.threads import Workers

ROLLOUTS = 16  # in a generation
GENERATION = ROLLOUTS * CYCLES * CYCLE  # simulated seconds
# Generations in which only the critic learns. A learnt network has more to lose to a poor one.
_WARM_UP, _WARM_UP_INHERITED = 6, 24
_STEP = 0.04  # the KL divergence that a generation should move the actor by
_SETTLING, _LAST_STEP = 0.4, 0.15  # over this last share of the budget, steps shrink to this share
_EXACT = 0.05  # the last share of the budget, which is played on the exact twin
_SECONDS_BETWEEN_CHECKPOINTS = 5.0


class Learner:
    """Learns an exercise. It keeps a checkpoint, and goes on from one that it finds."""

    def __init__(
        self, exercise: Exercise, teacher: Motion | None, lead_ins: LeadIns, seed: int, path: Path
    ) -> None:
        self._exercise, self._seed, self._path = exercise, seed, path
        template, random = exercise.template, np.random.default_rng(seed)
        inherited = teacher and inherited_matrices(teacher, template.equations, random)
        self._is_inherited, self._teacher = bool(inherited), None if inherited else teacher
        self._job = Rollouts(exercise, self._teacher, lead_ins, seed)
        self._state = State.first(
            exercise, inherited or new_matrices(exercise.sizes, random), random
        )
        self.progress, self.untuned = Progress(self._job.start_seconds), self.best
        draft = drafts_for(template.robot, self.untuned, (), exercise.task.is_upright)[0]
        self._draft = draft and replace(draft, has_air=False)  # no rollout follows a ball far
        if path.exists():
            self._state, self.progress = checkpoint.load(path, self._state)
        self._began = time.monotonic() - self._state.wall_seconds

    def attach(self, workers: Workers, budget: float, stop: threading.Event) -> None:
        """Say what plays the rollouts, how many seconds they may take, and what stops them."""
        self._workers, self._budget, self._stop = workers, budget, stop

    @property
    def wall_seconds(self) -> float:
        """The time on the clock that the run has taken, over all its sittings."""
        return time.monotonic() - self._began

    @property
    def best(self) -> Motion:
        """The best motion so far."""
        exercise, state = self._exercise, self._state
        return exercise.template.motion(exercise.values, weights=state.weights(state.average))

    def improve(self) -> Iterator[bool]:
        """Run generations while the budget lasts. After each, yield whether it was on record."""
        yield from [True] * len(self.progress.history)
        if not self.progress.history:
            yield from self._begin()
        saved_at = time.monotonic()
        while self._leaves_enough():
            if self._stop.is_set() or time.monotonic() > saved_at + _SECONDS_BETWEEN_CHECKPOINTS:
                saved_at = self._save()
            rollout, step = self._roll_out(), self._step()
            self._state = reinforced(self._state, self._exercise, rollout, step, self._random())
            yield False

    def conclude(self) -> Motion:
        """Return the result."""
        if self._state.practised:
            self._save()
        return self.best

    def _begin(self) -> Iterator[bool]:
        """Find the inputs' scales from a first generation, and copy the teacher if there is one."""
        copying = Copying(self._state)
        for lesson in range(LESSONS if self._teacher else 1):
            if not self._leaves_enough():
                return
            rollout = self._roll_out(copying.teaching if self._teacher else None)
            if lesson == 0:
                state = self._state._replace(scaling=Scaling.of(rollout.critic_inputs))
                scaled = state.actor_scaling.for_scaled(state.average)
                self._state = state.with_actor(scaled) if self._is_inherited else state
            if self._teacher:
                self._state = copying.learn(self._state, rollout, self._random())
            yield False

    def _step(self) -> float:
        if self._state.practised < (_WARM_UP_INHERITED if self._is_inherited else _WARM_UP):
            return 0.0
        return _STEP * float(np.interp(self._left, (0, _SETTLING), (_LAST_STEP, 1)))

    def _roll_out(self, teaching: float | None = None) -> Rollout:
        """Play a generation's rollouts, put them on record, and return them as one."""
        if self._stop.is_set():
            raise StoppedError("the run was stopped.")
        state, actor = self._state, self._state.actor.parameters
        practised, ramp = state.practised * GENERATION, self._exercise.settings.ramp
        orders = Orders(
            weights=state.weights(actor.matrices),
            deviations=np.exp(np.asarray(actor.log_deviations)),
            maturity=practised / ramp if practised < ramp else 1.0,
            draft=self._draft if self._left > _EXACT else None,
            teaching=teaching,
        )
        seeds = [(self._seed, len(self.progress.history), k) for k in range(ROLLOUTS)]
        rollout = Rollout.joined(self._workers.map(self._job, orders, seeds))
        self._refuse_undefined(rollout)
        has_fallen = rollout.endings == FELL
        earned = rollout.rewards.sum(axis=1) + has_fallen * self._exercise.settings.fall / CYCLE
        progress, scores = (
            self.progress,
            earned.reshape(ROLLOUTS, -1).mean(axis=1),
        )
        progress.seconds = round(progress.seconds + GENERATION, 2)
        progress.episodes += rollout.episodes
        falls = float(has_fallen.sum() / rollout.episodes)
        terms = dict(
            zip(self._exercise.rewards, rollout.rewards.mean(axis=0).tolist(), strict=True)
        )
        best, median = float(scores.max()), float(np.median(scores))
        progress.history.append(Generation(progress.seconds, best, median, falls, terms))
        return rollout

    def _refuse_undefined(self, rollout: Rollout) -> None:
        columns = np.hstack([rollout.features, rollout.rewards, rollout.hints])
        if not (is_defined := np.isfinite(columns).all(axis=0)).all():
            label, place = (
                self._exercise.template.design.label,
                self._exercise.places[is_defined.argmin()],
            )
            raise FootworkError(
                f"{label}: {place}: this was undefined in some cycle. Keep it from dividing by "
                "zero, or from the root of a negative number."
            )

    @property
    def _left(self) -> float:
        return 1 - self.progress.seconds / self._budget

    def _leaves_enough(self) -> bool:
        return self.progress.seconds + GENERATION <= self._budget

    def _save(self) -> float:
        state = self._state._replace(wall_seconds=self.wall_seconds)
        checkpoint.save(self._path, state, self.progress)
        return time.monotonic()

    def _random(self) -> np.random.Generator:
        return np.random.default_rng([self._seed, len(self.progress.history), ROLLOUTS])
