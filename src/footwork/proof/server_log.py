"""Episodes read back from a server's log file, which has torsos and the ball but no joints."""

import itertools
import logging
import math
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from footwork.errors import FootworkError
from footwork.motion.motion import Motion
from footwork.motion.reading import GYRO, JOINTS, Z
from footwork.protocol import CYCLE, Log, Track, read_log
from footwork.protocol.monitor import SCENE_INTERVAL
from footwork.sim.episode import Episode
from footwork.sim.playing import HOLD_CYCLES
from footwork.sim.simulator import Placement
from footwork.sim.trial import Hold, Trial
from footwork.tasks.measuring import twin_episodes

_SCENE_SECONDS = SCENE_INTERVAL * CYCLE
_PLACED = 0.3  # metres; a torso that moves this much further than before has been put there
_SAME_PLACE = 0.05  # metres
_BALL_ARRIVES = 6  # cycles from a trial's start until every scene shows its ball
_COMPARED, _ASTRAY = 60, 0.2  # cycles, and metres by which one motion may differ in them
_NO_BALL = (0.0, 90.0, 0.11)
_log = logging.getLogger(__name__)


def logged_episodes(path: str | Path, motion: Motion, trials: Sequence[Trial]) -> list[Episode]:
    """Return an episode for each time that a robot in the log was placed and played to the end.

    One that starts where a trial does is that trial. Any other is taken for the work of
    `footwork play`. Joint readings and rates of turn are NaN.
    """
    log, episodes, strangers = read_log(path), [], 0
    if (np.diff(log.times) < 0).any():
        raise FootworkError(
            f"{path}: its time starts again, as when several servers append to one file. Give "
            "each server a file of its own."
        )
    for stay, ball in _stays(log):
        known = next((trial for trial in trials if _starts(trial, stay)), None)
        if known is None and trials[0].inputs:
            continue  # a log does not say what was commanded
        trial = known or replace(trials[0], holds=(Hold(HOLD_CYCLES + 1),))
        episode = _episode(stay, ball, trial, len(motion.equations.motors))
        if episode and _is_of(motion, episode, stay):
            episodes.append(episode)
            strangers += known is None
    if not episodes:
        raise FootworkError(
            f"{path}: no robot in this log plays a whole trial of {motion.design.label}. For a "
            "log from --save-log, give the same motion, --seed and --trials."
        )
    if strangers:
        _log.info(
            "Episodes that are no trials of this seed, read as `footwork play`'s: %d.", strangers
        )
    return episodes


def _stays(log: Log) -> Iterator[tuple[Track, np.ndarray]]:
    """Yield each robot's track from one placement to the next, with the ball's meanwhile."""
    for track in log.robots.values():
        moves = np.linalg.norm(np.diff(track.positions, axis=0), axis=1)
        has_jumped = moves > _PLACED + np.minimum(np.append(0, moves)[:-1], _PLACED)
        was_away = np.diff(track.times) > 1.5 * _SCENE_SECONDS
        cuts = [0, *np.flatnonzero(has_jumped | was_away) + 1, len(track.times)]
        for rows in itertools.starmap(slice, itertools.pairwise(cuts)):
            stay = Track(*(column[rows] for column in vars(track).values()))
            yield stay, log.ball[log.times.searchsorted(stay.times)]


def _is_of(motion: Motion, episode: Episode, stay: Track) -> bool:
    """Return whether an episode begins as the motion does in the twin. A log names no motion."""
    trial, (x, y, z), (w, i, j, k) = episode.trial, stay.positions[0], stay.orientations[0]
    if not _starts(trial, stay):
        trial = replace(trial, start=Placement((x, y, z), (w, i, j, k), _NO_BALL))
    own = twin_episodes(motion, [trial], 1)[0]
    rows = min(len(own.readings), len(episode.readings), _COMPARED)
    apart = np.linalg.norm(own.positions[:rows] - episode.positions[:rows], axis=1).max()
    if trial.ball and math.dist(own.ball[_BALL_ARRIVES], episode.ball[_BALL_ARRIVES]) > _ASTRAY:
        return False
    return bool(apart < _ASTRAY)


def _starts(trial: Trial, stay: Track) -> bool:
    assert isinstance(trial.start, Placement)  # only a search's trials have lead-ins
    return math.dist(trial.start.position, stay.positions[0]) < _SAME_PLACE


def _episode(stay: Track, ball: np.ndarray, trial: Trial, motors: int) -> Episode | None:
    """Return a trial's episode, with a row for every cycle, or None if the stay ends too soon."""
    began = stay.times[0] + (sum(hold.cycles for hold in trial.holds) - 1) * CYCLE
    times = np.arange(began, stay.times[-1] + 1.25 * _SCENE_SECONDS, CYCLE)

    def resampled(table: np.ndarray) -> np.ndarray:
        return np.column_stack([np.interp(times, stay.times, column) for column in table.T])

    turns = stay.orientations.copy()  # q and -q are one orientation, but do not average to it
    turns[1:] *= np.cumprod(np.where((turns[1:] * turns[:-1]).sum(axis=1) < 0, -1, 1))[:, None]
    poses = resampled(np.hstack([stay.positions, turns]))[: trial.cycles + 1]
    down = np.flatnonzero(poses[:, Z] < trial.fall_height)
    if not len(down) and len(poses) <= trial.cycles:
        return None
    poses = poses[: down[0] + 1] if len(down) else poses
    if len(poses) <= _BALL_ARRIVES:
        return None
    readings = np.full((len(poses), JOINTS + 2 * motors), np.nan)
    readings[:, :GYRO] = poses
    track = resampled(ball)[: len(times) if trial.ball else 0]
    if trial.ball:
        track[:_BALL_ARRIVES] = track[_BALL_ARRIVES]
        # The next trial's placement may show the ball one scene before it shows the robot.
        track = track[: len(times) - 2 * SCENE_INTERVAL]
    return Episode(trial, readings, track, fell=bool(len(down)))
