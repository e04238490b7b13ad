"""The score of `dive.toml`."""

import numpy as np


def reach(episode):
    """How far to the left the torso is when it first lies low, less 1 m for each second taken."""
    forward, left = episode.travel(episode.positions).T
    landed = np.argmax(np.append(episode.positions[:-1, 2] < 0.25, True))
    return left[landed] - abs(forward[landed]) - episode.times[landed]
