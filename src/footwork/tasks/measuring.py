"""Measuring a motion on fresh starts, in the twin and on the real server."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from footwork.errors import FootworkError
from footwork.motion.motion import Motion
from footwork.robot.loading import load_robot
from footwork.robot.robot import Robot
from footwork.sim.driving import play_trial
from footwork.sim.pool import ServerPool
from footwork.sim.server import Server
from footwork.sim.trial import Episode, Trial
from footwork.sim.twin import Twin
from footwork.tasks.catalogue import task_of
from footwork.tasks.task import Subject
from footwork.workers.servers import server_options
from footwork.workers.twins import available_cores

TRIALS = 50
MOST_TRIALS = 10_000
_MEASURING_STREAM = 2  # no search draws its starts from this one
_TRIALS_TO_PAY_FOR_A_SERVER = 4


@dataclass(frozen=True)
class Measurement:
    """A motion's measures over some trials.

    Attributes:
        falls: Trials that ended in a fall or a failure.
        samples: Each measure's values, from the trials that have it.
    """

    trials: int
    falls: int
    samples: dict[str, list[float]]
    units: dict[str, str]

    def summary(self) -> dict[str, object]:
        """Return `trials`, `falls`, each measure's mean, and under `spread` its deviation."""
        means = {name: float(np.mean(values)) for name, values in self.samples.items()}
        spread = {name: float(np.std(values)) for name, values in self.samples.items()}
        return {"trials": self.trials, "falls": self.falls, **means, "spread": spread}


def robot_of(motion: Motion) -> Robot:
    """Return a motion's robot, having checked that the motion fits it."""
    robot = load_robot(motion.robot)
    if [m.name for m in robot.motors] != [m.name for m in motion.equations.motors]:
        raise FootworkError(
            f"the motion says that it is for the {robot.name}, but its motors are another "
            "robot's. Tune it again with --robot."
        )
    return robot


def fresh_trials(motion: Motion, count: int, seed: int) -> list[Trial]:
    """Return trials of a motion's task that no search has seen."""
    if not 1 <= count <= MOST_TRIALS or seed < 0:
        raise FootworkError(f"give 1 to {MOST_TRIALS} trials and a seed of 0 or more.")
    task, subject = task_of(motion.design), Subject.of(motion, robot_of(motion))
    random = np.random.default_rng([seed, _MEASURING_STREAM])
    return [task.trial(subject, random) for _ in range(count)]


def twin_episodes(
    motion: Motion, trials: Sequence[Trial], workers: int | None = None
) -> list[Episode]:
    """Play each trial in the twin."""
    robot, ball = robot_of(motion), task_of(motion.design).uses_ball
    with ThreadPoolExecutor(workers or available_cores()) as threads:
        return list(threads.map(lambda trial: Twin(robot, ball=ball).play(motion, trial), trials))


def server_episodes(
    motion: Motion, trials: Sequence[Trial], workers: int | None = None
) -> list[Episode]:
    """Play each trial on a real server, one server to a core."""
    size = workers or max(1, min(available_cores(), len(trials) // _TRIALS_TO_PAY_FOR_A_SERVER))
    options = server_options(motion.robot, task_of(motion.design))
    with ServerPool(motion.robot.name, size, **options) as pool:
        return pool.map(lambda server, trial: play_trial(server, motion, trial), trials)


def recorded_episodes(motion: Motion, trials: Sequence[Trial], log: str | Path) -> list[Episode]:
    """Play the trials on one real server, which writes its log to a new file."""
    options = server_options(motion.robot, task_of(motion.design))
    with Server(motion.robot.name, logfile=log, **options) as server:
        return [play_trial(server, motion, trial) for trial in trials]


def measure(motion: Motion, episodes: Sequence[Episode]) -> Measurement:
    """Return the measures of a motion's task over some episodes."""
    task, robot = task_of(motion.design), robot_of(motion)
    rows = [task.measure(episode, robot) for episode in episodes]
    samples = {name: [float(row[name]) for row in rows if name in row] for name in task.units}
    falls = round(sum(row["fell"] for row in rows))
    return Measurement(len(rows), falls, {k: v for k, v in samples.items() if v}, task.units)
