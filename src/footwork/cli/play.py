"""`footwork play`."""

import math
from typing import Annotated

from cyclopts import Parameter


def play(
    motion: str,
    /,
    *,
    host: str = "127.0.0.1",
    port: int = 60000,
    team: str = "Footwork",
    number: int = 1,
    beam: Annotated[tuple[float, float, float] | None, Parameter(negative="")] = None,
    forward: float = 0,
    sideways: float = 0,
    turn: float = 0,
    seconds: float | None = None,
) -> None:
    """Join a running server, hold the robot for a second, and play a motion.

    Args:
        motion: A motion file, a run's folder, or a shipped motion such as T1/walk.
        host: The server's host.
        port: The server's port for agents.
        team: The team to join.
        number: The player's number.
        beam: X Y DEGREES to start from. A server obeys this only before a kick-off.
        forward: For a steerable walk, in m/s.
        sideways: For a steerable walk, in m/s to the left.
        turn: For a steerable walk, in rad/s to the left.
        seconds: Leave after playing this long. By default it stays until Ctrl-C.
    """
    from footwork.motion.library import load_motion
    from footwork.sim import playing

    steering = (forward, sideways, turn)
    seen = playing.play(
        load_motion(motion),
        host,
        port,
        team=team,
        number=number,
        beam=beam,
        steering=steering if any(steering) else None,
        seconds=math.inf if seconds is None else seconds,
    )
    print("The torso ended at x {:.2f}, y {:.2f}, z {:.2f} m.".format(*seen.position))
