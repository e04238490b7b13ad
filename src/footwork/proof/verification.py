"""`footwork.verify`: a motion's measures on the league's real server, beside the twin's."""

import itertools
import logging
import threading
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

from footwork.cores import count_workers
from footwork.errors import FootworkError, StoppedError
from footwork.formats.bahiart.diagnosis import diagnose
from footwork.formats.bahiart.loading import open_motion
from footwork.motion.motion import Motion, server_version
from footwork.proof.server_log import logged_episodes
from footwork.sim.episode import Episode
from footwork.tasks.measuring import (
    TRIALS,
    Measurement,
    fresh_trials,
    measure,
    server_episodes,
    twin_episodes,
)
from footwork.tasks.score_file import load_score
from footwork.tasks.scoring import Score, call_score

_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Verification:
    """The same trials on the real server and in the twin.

    Attributes:
        episodes: The server's.
        faults: What is wrong with a team's keyframe file.
    """

    motion: Motion = field(repr=False)
    server: Measurement
    twin: Measurement
    episodes: list[Episode] = field(repr=False)
    faults: list[str]
    late: float = 0.0
    push: float = 0.0

    def summary(self) -> dict[str, Any]:
        """Return the server's `trials`, `falls` and measures, and under `twin` the twin's."""
        return {
            **self.server.summary(),
            "twin": self.twin.summary(),
            "verdict": self.server.verdict,
            "late": self.late,
            "push": self.push,
            "units": self.server.units,
            "robot": self.motion.robot.name,
            "server_version": server_version(),
            "tuned_on": self.motion.server,
            "faults": self.faults,
        }


def verify(
    motion: str | Path | Motion,
    trials: int = TRIALS,
    seed: int = 0,
    *,
    late: float = 0.0,
    push: float = 0.0,
    score: Score | str | None = None,
    workers: int | None = None,
    save_log: str | Path | None = None,
    log: str | Path | None = None,
    on_trial: Callable[[int, int], object] | None = None,
    stop: threading.Event | None = None,
) -> Verification:
    """Measure a motion from fresh starts, on real servers and in the twin.

    Args:
        late: The share of answers that miss their step, so that the last command holds.
        push: The m/s that are added to the torso once in each trial, from any side.
        score: A function of an `Episode`, or `FILE.py:FUNCTION`, to report as `score`.
        workers: Servers at work at once; by default one for each core.
        save_log: A new file for the server's own log. One server then plays every trial.
        log: A server's log to read the episodes from, in place of playing them.
        on_trial: Called from any thread with the trials done, and their total.
        stop: Set it from any thread to end with `StoppedError`.
    """
    if log is not None and save_log is not None:
        raise FootworkError("--log reads a log and --save-log writes one. Give only one of them.")
    motion, cores = open_motion(motion), count_workers(workers)
    starts = fresh_trials(motion, trials, seed, late, push)
    function = load_score(score) if isinstance(score, str) else score
    if motion.server != server_version():
        _log.warning(
            "this motion was tuned on rcsssmj %s, and %s is installed. If it does worse here, "
            "tune it again with --start.",
            motion.server,
            server_version(),
        )
    played = itertools.count(1)

    def on_episode() -> None:
        if stop and stop.is_set():
            raise StoppedError("the verification was stopped.")
        if on_trial:
            on_trial(min(next(played), trials), trials)

    if log is not None:
        episodes = logged_episodes(log, motion, starts)
        starts = [episode.trial for episode in episodes]
    else:
        episodes = server_episodes(motion, starts, workers, save_log, on_episode)
    in_twin = twin_episodes(motion, starts, cores)
    server, twin = (_measure(motion, each, function) for each in (episodes, in_twin))
    return Verification(motion, server, twin, episodes, diagnose(motion, in_twin), late, push)


def _measure(motion: Motion, episodes: list[Episode], score: Score | None) -> Measurement:
    measured = measure(motion, episodes)
    if score is None:
        return measured
    scores = {"score": [call_score(score, episode) for episode in episodes]}
    return replace(
        measured, samples=measured.samples | scores, units=measured.units | {"score": ""}
    )
