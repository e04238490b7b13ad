"""What the twin and the real server have in common."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from footwork.protocol.observation import Quaternion, Vector


@dataclass(frozen=True)
class Placement:
    """Where an episode starts, in the world frame.

    Attributes:
        position: The torso, in metres.
        orientation: The torso's quaternion (w, x, y, z).
        ball: The ball's centre, in metres.
    """

    position: Vector
    orientation: Quaternion
    ball: Vector


class Simulator(Protocol):
    """One robot and a ball, driven in the server's own text."""

    def reset(self, placement: Placement, action: str) -> str:
        """Place the robot, with its joints at zero, and the ball, sending `action` meanwhile.

        Returns the first perception that shows the new place: one cycle of physics under
        `action` after the placement. That cycle has vision, as has every second one after it.
        """
        ...

    def step(self, action: str) -> str:
        """Send an action and return the next perception.

        In the default loop the action lands one cycle late, so it first shows in the perception
        that the following step returns.
        """
        ...

    def place_ball(self, position: Sequence[float], velocity: Sequence[float] = (0, 0, 0)) -> None:
        """Place the ball, without spin, at the end of the cycle that the next action drives."""
        ...

    def shove(self, velocity: Sequence[float]) -> None:
        """Add m/s along the field's x and y to the torso's, at the same moment as `place_ball`."""
        ...

    def ball_position(self) -> Vector:
        """Return the ball's true position, at the last perception or one cycle before it."""
        ...
