"""Refuse a track whose numbers cannot be seconds and metres."""

import numpy as np
from scipy.ndimage import median_filter

from footwork.ball.tracks.track import BallError, Track

_LONGEST_FRAME = 1.0  # s; milliseconds and frame numbers rise by at least this much
_FASTEST = 45.0  # m/s; beyond the hardest kick
_SPAN = 0.1  # s over which a speed is taken, so that noise hardly counts
_SUSTAINED = 5  # spans; a placement or a false detection spoils no more than two


def check_units(track: Track, name: str) -> None:
    """Raise if the frames are too far apart for seconds, or the ball too fast for metres."""
    times, positions = track
    if len(times) < 2:
        return
    if (frame := np.median(np.diff(times))) >= _LONGEST_FRAME:
        raise BallError(
            f"{name}: the frames are {frame:g} s apart, so the times cannot be seconds. "
            "Convert them, or give their unit in the file's header, as in 't (ms)'."
        )
    stride = int(np.clip(_SPAN / frame, 1, len(times) - 1))
    distances = np.linalg.norm(np.diff(positions[::stride], axis=0), axis=1)
    speeds = median_filter(distances / np.diff(times[::stride]), _SUSTAINED, mode="mirror")
    if speeds.max() > _FASTEST:
        raise BallError(
            f"{name}: the ball moves at {speeds.max():.0f} m/s, so the numbers cannot be metres "
            "and seconds. Convert them, or give their units in the file's header, as in 'x (cm)'."
        )
