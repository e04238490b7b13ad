"""Measuring a motion on fresh starts, in the twin and on the real server."""

import threading
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal

import numpy as np

from footwork.cores import available_cores
from footwork.errors import FootworkError
from footwork.motion.motion import Motion
from footwork.robot.loading import load_robot
from footwork.robot.parts import RobotSource
from footwork.robot.robot import Robot
from footwork.sim.driving import play_trial
from footwork.sim.episode import Episode
from footwork.sim.pool import ServerPool
from footwork.sim.server import Server
from footwork.sim.simulator import Simulator
from footwork.sim.trial import Trial
from footwork.sim.twin import Twin
from footwork.tasks.catalogue import task_of
from footwork.tasks.task import MOST_PUSH, Conditions, Task

TRIALS = 50
MOST_TRIALS = 10_000
_MEASURING_STREAM = 2  # no search draws its starts from this one
_TRIALS_TO_PAY_FOR_A_SERVER = 4
_FIT, _FAILED = 0.06, 0.5  # shares of falls: at most, and at least

Verdict = Literal["fit", "unreliable", "failed"]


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

    @property
    def verdict(self) -> Verdict:
        """What the falls say of the motion."""
        return verdict_on(self.falls, self.trials)

    def summary(self) -> dict[str, object]:
        """Return `trials`, `falls`, each measure's mean, and under `spread` its deviation."""
        means = {name: float(np.mean(values)) for name, values in self.samples.items()}
        spread = {name: float(np.std(values)) for name, values in self.samples.items()}
        return {"trials": self.trials, "falls": self.falls, **means, "spread": spread}


def verdict_on(falls: int, trials: int) -> Verdict:
    """Return whether a motion falls seldom, too often for a match, or more often than not."""
    share = falls / trials
    return "fit" if share <= _FIT else "unreliable" if share < _FAILED else "failed"


def robot_of(motion: Motion) -> Robot:
    """Return a motion's robot, having checked that the motion fits it."""
    robot = load_robot(motion.robot)
    if [m.name for m in robot.motors] != [m.name for m in motion.equations.motors]:
        raise FootworkError(
            f"the motion says that it is for the {robot.name}, but its motors are another "
            "robot's. Tune it again with --robot."
        )
    return robot


def fresh_trials(
    motion: Motion, count: int, seed: int, late: float = 0.0, push: float = 0.0
) -> list[Trial]:
    """Return trials of a motion's task that no search has seen."""
    if not 1 <= count <= MOST_TRIALS or seed < 0:
        raise FootworkError(f"give 1 to {MOST_TRIALS} trials and a seed of 0 or more.")
    if not 0 <= late < 1:
        raise FootworkError(f"--late is a share from 0 to below 1, such as 0.05, not {late:g}.")
    if not 0 <= push <= MOST_PUSH:
        raise FootworkError(f"--push is from 0 to {MOST_PUSH:g} m/s, not {push:g}.")
    conditions = Conditions(robot_of(motion), motion.equations.inputs, late=late, push=push)
    task, random = task_of(motion), np.random.default_rng([seed, _MEASURING_STREAM])
    return [task.draw(conditions, random).fitted(motion) for _ in range(count)]


def twin_episodes(
    motion: Motion, trials: Sequence[Trial], workers: int | None = None
) -> list[Episode]:
    """Play each trial in the exact twin."""
    robot, ball, own = robot_of(motion), task_of(motion).uses_ball, threading.local()

    def play(trial: Trial) -> Episode:
        own.twin = getattr(own, "twin", None) or Twin(robot, ball=ball)
        return own.twin.play(motion, trial)

    with ThreadPoolExecutor(workers or available_cores()) as threads:
        return list(threads.map(play, trials))


def server_options(robot: RobotSource, task: Task) -> dict[str, Any]:
    """Return what a `Server` or a `ServerPool` needs for a robot's trials of a task."""
    return robot.for_server | {"watch_ball": task.uses_ball}


def server_episodes(
    motion: Motion,
    trials: Sequence[Trial],
    workers: int | None = None,
    log: str | Path | None = None,
    on_episode: Callable[[], object] = lambda: None,
) -> list[Episode]:
    """Play each trial on a real server: one to a core, or one that writes its log to a new file."""

    def play(server: Simulator, trial: Trial) -> Episode:
        episode = play_trial(server, motion, trial)
        on_episode()
        return episode

    options = server_options(motion.robot, task_of(motion))
    if log is not None:
        with Server(motion.robot.name, logfile=log, **options) as server:
            return [play(server, trial) for trial in trials]
    size = workers or max(1, min(available_cores(), len(trials) // _TRIALS_TO_PAY_FOR_A_SERVER))
    with ServerPool(motion.robot.name, size, **options) as pool:
        return pool.map(play, trials)


def measure(motion: Motion, episodes: Sequence[Episode]) -> Measurement:
    """Return the measures of a motion's task over some episodes."""
    task, robot = task_of(motion), robot_of(motion)
    rows = [task.measure(episode, robot) for episode in episodes]
    samples = {name: [float(row[name]) for row in rows if name in row] for name in task.units}
    falls = round(sum(row["fell"] for row in rows))
    return Measurement(len(rows), falls, {k: v for k, v in samples.items() if v}, task.units)


def measure_in_twin(
    motion: Motion, count: int = TRIALS, seed: int = 0, workers: int | None = None
) -> Measurement:
    """Return a motion's measures on fresh starts, with the late answers that its task names."""
    trials = fresh_trials(motion, count, seed, task_of(motion).late)
    return measure(motion, twin_episodes(motion, trials, workers))
