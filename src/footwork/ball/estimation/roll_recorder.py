"""Cut a live stream of observations into the untouched rolls that a surface is learnt from."""

from collections import deque
from math import dist, hypot

from footwork.ball.estimation.hypothesis import Hypothesis
from footwork.ball.model import state as s
from footwork.ball.model.state import Array
from footwork.ball.tracks.rolls import FEWEST_POINTS
from footwork.ball.tracks.track import Track

_SHORTEST_ROLL, _SHORTEST_WAY = 1.0, 0.2  # s and m; less says too little about friction
_LONGER_IF_FAST = 0.25  # s for each m/s at its end, as sliding and drag then hide the friction
_FASTEST_END = 4.0  # m/s; a ball that stays faster may be in the air, even if seen without heights
_MOST_KEPT = 5000  # observations
# A fit with the wrong friction keeps up with the ball by slight kicks, which do not end a roll.
_SLIGHT_KICK, _SLIGHT_SHARE = 0.4, 0.5  # m/s, and share of the speed; a slight one is below both


class RollRecorder:
    """Keeps the observations of the present roll."""

    def __init__(self) -> None:
        self._observations: deque[tuple[float, Array]] = deque(maxlen=_MOST_KEPT)

    def add(self, time: float, position: Array) -> None:
        """Keep an observation."""
        self._observations.append((time, position))

    def take(self, end: float) -> Track | None:
        """Remove the observations before a time, and return them if they make a roll."""
        taken = []
        while self._observations and self._observations[0][0] < end:
            taken.append(self._observations.popleft())
        if len(taken) < FEWEST_POINTS:
            return None
        roll = Track.from_observations(taken).planar()
        return roll if _shows_friction(roll) else None


def _shows_friction(roll: Track) -> bool:
    times, positions = roll
    # The lesser of two last speeds, as one may span a false detection.
    speed = min(dist(positions[i], positions[i - 4]) / (times[i] - times[i - 4]) for i in (-1, -2))
    return (
        speed < _FASTEST_END
        and times[-1] - times[0] > _SHORTEST_ROLL + _LONGER_IF_FAST * speed
        and dist(positions[0], positions[-1]) > _SHORTEST_WAY
    )


def interruption(hypothesis: Hypothesis) -> float | None:
    """Return when, in a hypothesis's window, the ball is kicked, lies still or is in the air."""
    ball, anchor = hypothesis.ball.tolist(), hypothesis.prior.anchor
    speed = hypot(ball[s.VX], ball[s.VY])
    if ball[s.KICK_TIME] < s.NEVER:
        kick = hypot(ball[s.KICK_VX] - ball[s.VX], ball[s.KICK_VY] - ball[s.VY], ball[s.KICK_VZ])
        if kick >= min(_SLIGHT_KICK, _SLIGHT_SHARE * speed):
            return anchor + ball[s.KICK_TIME]
    return anchor if not speed or ball[s.HEIGHT] or ball[s.VZ] else None
