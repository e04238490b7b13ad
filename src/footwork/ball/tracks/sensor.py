"""What an imperfect camera makes of a true track."""

import numpy as np

from footwork.ball.tracks.track import Track

_FALSE_DISTANCE = 1.0  # m; the standard deviation of a false detection


def observed(
    track: Track,
    random: np.random.Generator,
    noise: float = 0.01,
    dropped: float = 0.0,
    false: float = 0.0,
) -> Track:
    """Add noise in m to every axis, drop a share of the frames, and falsify another share."""
    positions = track.positions + random.normal(0, noise, track.positions.shape)
    wrong = random.random(len(positions)) < false
    positions[wrong] += random.normal(0, _FALSE_DISTANCE, positions[wrong].shape)
    kept = random.random(len(positions)) >= dropped
    kept[0] = True
    return Track(track.times[kept], positions[kept])
