"""The measures that several tasks share."""

import numpy as np

from footwork.protocol import CYCLE
from footwork.robot.robot import Robot
from footwork.sim.episode import Episode
from footwork.tasks.starts import cycles

FALLEN = 0.52  # share of the straight-legged height below which the torso has fallen
STANDING = 0.815
STANDING_TILT = np.radians(25)
AT_REST = 0.1  # m/s


def survival(episode: Episode) -> dict[str, float]:
    """Return `fell`, and `survival`: the share of the trial that passed before any fall."""
    share = (len(episode.readings) - 1) / episode.trial.cycles
    return {"fell": float(episode.fell), "survival": share}


def is_standing(episode: Episode, robot: Robot) -> np.ndarray:
    """Return whether the robot stands, at each cycle."""
    high = episode.positions[:, 2] > STANDING * robot.lengths["height"]
    return high & (episode.tilts < STANDING_TILT)


def torso_speeds(episode: Episode) -> np.ndarray:
    """Return the torso's speed in each cycle, in m/s."""
    moves = np.diff(episode.positions, axis=0, prepend=episode.positions[:1])
    return np.linalg.norm(moves, axis=1) / CYCLE


def unrest(episode: Episode, until: int | None = None) -> float:
    """Return the torso's mean speed over the last 0.3 s, or those before a cycle, in m/s."""
    last = episode.positions[:until][-cycles(0.3) - 1 :: 5]
    return float(np.linalg.norm(np.diff(last, axis=0), axis=1).sum() / 0.3)


def seconds_until_always(holds: np.ndarray) -> float:
    """Return the time from which something holds in every cycle to the end."""
    failures = np.flatnonzero(~holds)
    return float(failures[-1] + 1) * CYCLE if len(failures) else 0.0


def steered_speeds(episode: Episode, seconds: float) -> np.ndarray:
    """Return the forward, sideways and turning speed after each cycle, averaged over some time."""
    headings = episode.headings
    moves = np.diff(episode.positions[:, :2] @ (1, 1j)) * np.exp(-1j * headings[1:])
    sums = np.column_stack([moves.real, moves.imag, np.diff(headings)]).cumsum(axis=0)
    window = cycles(seconds)
    sums[window:] -= sums[:-window].copy()
    return sums / seconds
