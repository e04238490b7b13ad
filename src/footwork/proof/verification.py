"""`footwork.verify`: a motion's measures on the league's real server, beside the twin's."""

import logging
from dataclasses import dataclass, field
from importlib.metadata import version
from pathlib import Path
from typing import Any

from footwork.errors import FootworkError
from footwork.formats.bahiart.diagnosis import diagnose
from footwork.formats.bahiart.loading import open_motion
from footwork.motion.motion import Motion
from footwork.proof.logged import logged_episodes
from footwork.sim.trial import Episode
from footwork.tasks.measuring import (
    TRIALS,
    Measurement,
    fresh_trials,
    measure,
    recorded_episodes,
    server_episodes,
    twin_episodes,
)
from footwork.workers.twins import count_workers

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

    def summary(self) -> dict[str, Any]:
        """Return the server's `trials`, `falls` and measures, and under `twin` the twin's."""
        return {
            **self.server.summary(),
            "twin": self.twin.summary(),
            "units": self.server.units,
            "robot": self.motion.robot.name,
            "server_version": version("rcsssmj"),
            "tuned_on": self.motion.server,
            "faults": self.faults,
        }


def verify(
    motion: str | Path | Motion,
    trials: int = TRIALS,
    seed: int = 0,
    *,
    workers: int | None = None,
    save_log: str | Path | None = None,
    log: str | Path | None = None,
) -> Verification:
    """Measure a motion from fresh starts, on real servers and in the twin.

    Args:
        workers: Servers at work at once; by default one for each core.
        save_log: A new file for the server's own log. One server then plays every trial.
        log: A server's log to read the episodes from, in place of playing them.
    """
    if log is not None and save_log is not None:
        raise FootworkError("--log reads a log and --save-log writes one. Give only one of them.")
    motion, cores = open_motion(motion), count_workers(workers)
    starts = fresh_trials(motion, trials, seed)
    if motion.server != version("rcsssmj"):
        _log.warning(
            "this motion was tuned on rcsssmj %s, and %s is installed. If it does worse here, "
            "tune it again with --start.",
            motion.server,
            version("rcsssmj"),
        )
    if log is not None:
        episodes = logged_episodes(log, motion, starts)
        starts = [episode.trial for episode in episodes]
    elif save_log is not None:
        episodes = recorded_episodes(motion, starts, save_log)
    else:
        episodes = server_episodes(motion, starts, workers)
    in_twin = twin_episodes(motion, starts, cores)
    figures = measure(motion, episodes), measure(motion, in_twin)
    return Verification(motion, *figures, episodes, diagnose(motion, in_twin))
