"""Cut recordings down to the free rolls and flights that calibration learns from."""

from itertools import pairwise
from math import ceil

import numpy as np
from scipy.ndimage import median_filter

from footwork.ball.tracks.track import BallError, Roll, Track, as_track
from footwork.ball.tracks.units import check_units

FEWEST_POINTS = 8
_MOST_POINTS = 300  # a longer roll is thinned
_SHORTEST_ROLL = 0.05  # m
_LONGEST_WAIT = 0.3  # s; a roll that takes longer to go that far began at rest
_ALOFT = 0.08  # m above the floor
_SETTLING = 0.8  # s from the last clear bounce to a quiet roll
_FASTEST = 40.0  # m/s; a ball that seems faster was placed
_TOUCH = 0.6  # m/s gained from one frame to the next; friction and bounces add less
_LEAST_MOVE = 2e-4  # m between two frames


def free_rolls(log: Track) -> list[Track]:
    """Split a noise-free recording wherever the ball is placed, is touched or comes to rest."""
    steps, moves = np.diff(log.times), np.diff(log.positions[:, :2], axis=0)
    velocities = moves / np.where(steps > 0, steps, np.inf)[:, None]
    speeds = np.hypot(*velocities.T)
    free = (steps > 0) & (speeds < _FASTEST) & (np.hypot(*moves.T) > _LEAST_MOVE)
    # Friction only takes speed away, and never turns the ball back.
    ahead = (velocities[1:] * velocities[:-1]).sum(axis=1) / speeds[:-1].clip(1e-9)
    touched = (speeds[1:] > speeds[:-1] + _TOUCH) | (speeds[1:] - ahead > _TOUCH / 3)
    touched |= speeds[1:] < speeds[:-1] / 2 - _TOUCH
    breaks = np.flatnonzero(np.r_[True, touched | (free[1:] != free[:-1]), True])
    rolls = [
        Track(log.times[start : end + 1], log.positions[start : end + 1])
        for start, end in pairwise(breaks)
        if end - start >= FEWEST_POINTS and free[start]
    ]
    return [roll for roll in rolls if np.ptp(roll.positions, axis=0).max() > 4 * _SHORTEST_ROLL]


def usable_roll(roll: Roll, name: str) -> Track:
    """Check a roll, cut off any wait before it, and thin it."""
    times, positions = as_track(roll, name, FEWEST_POINTS)
    near = np.linalg.norm(positions - np.median(positions[:3], axis=0), axis=1) < _SHORTEST_ROLL
    if (~near).sum() < FEWEST_POINTS // 2:
        raise BallError(f"{name}: the ball hardly leaves its place. Leave this roll out.")
    check_units(Track(times, positions), name)
    last_near = np.flatnonzero(np.r_[True, near[1:]])[-1]
    waited = times[last_near] - times[0] > _LONGEST_WAIT
    first = min(last_near * waited, len(times) - FEWEST_POINTS)
    kept = slice(first, None, ceil((len(times) - first) / _MOST_POINTS))
    return Track(times[kept].copy(), positions[kept].copy())


def without_bounces(track: Track) -> list[Track]:
    """Return a chip's first flight and its last roll. Bounces are too irregular to learn from."""
    if track.positions.shape[1] == 2:
        return [track]
    heights = median_filter(track.positions[:, 2], 3)
    aloft = heights > min(heights.min(), np.median(heights[-5:])) + _ALOFT
    if not aloft.any():
        return [track]
    top = heights.argmax()
    sinking = (np.diff(heights[top:]) < _ALOFT / 10) & aloft[top + 1 :]
    landed = top + np.r_[sinking, False].argmin()
    settled = track.times.searchsorted(track.times[aloft][-1] + _SETTLING)
    parts = [Track(*(a[part] for a in track)) for part in (slice(landed), slice(settled, None))]
    return [part for part in parts if len(part.times) >= FEWEST_POINTS] or [track]
