"""Scoring many candidates on many trials, on a pool of the league's real servers."""

import logging
from collections.abc import Sequence
from typing import Any, Self

from footwork.errors import FootworkError
from footwork.motion.motion import Motion
from footwork.protocol.perception import CYCLE
from footwork.robot.parts import RobotSource
from footwork.sim.connection import ServerError
from footwork.sim.driving import play_trial
from footwork.sim.pool import ServerPool
from footwork.sim.simulator import Simulator
from footwork.sim.trial import Trial
from footwork.tasks.scoring import Outcome, Scorer, Values
from footwork.tasks.task import Task
from footwork.workers.twins import Batch, most_start_seconds

_log = logging.getLogger(__name__)


def server_options(robot: RobotSource, task: Task) -> dict[str, Any]:
    """Return what a `Server` or a `ServerPool` needs for a robot's trials of a task."""
    return {"robot_xml": robot.xml or None, "assets": robot.assets, "watch_ball": task.uses_ball}


class ServerWorkers:
    """Real servers, each replaced when it fails; a context manager."""

    def __init__(self, scorer: Scorer, count: int, robots_per_server: int = 1) -> None:
        if robots_per_server > 1 and scorer.task.uses_ball:
            raise FootworkError(
                "robots that share a server have no ball. Leave out --robots-per-server."
            )
        robot, self._scorer = scorer.family.robot.source, scorer
        options = server_options(robot, scorer.task)
        self._pool = ServerPool(robot.name, count, robots_per_server=robots_per_server, **options)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._pool.close()

    def evaluate(self, candidates: Sequence[Values], trials: Sequence[Trial]) -> Batch:
        """Play every candidate in every trial. A server shares no start, so each counts."""
        motions = [Motion.of(self._scorer.family, dict(values)) for values in candidates]
        pairs = [(motion, trial) for motion in motions for trial in trials]
        played = iter(self._pool.map(lambda server, pair: self._play(server, *pair), pairs))
        for fault in dict.fromkeys(self._pool.faults):
            _log.warning("a server was replaced, and its episode run again. %s", fault)
        self._pool.faults.clear()
        outcomes = [[next(played) for _ in trials] for _ in candidates]
        return Batch.of(outcomes, len(candidates) * sum(map(most_start_seconds, trials)))

    def _play(self, server: Simulator, motion: Motion, trial: Trial) -> Outcome:
        try:
            episode = play_trial(server, motion, trial)
        except ServerError:
            raise  # the pool's to handle
        except FootworkError as error:
            return Outcome.failed(trial.cycles * CYCLE, error)
        return self._scorer.judge(episode)
