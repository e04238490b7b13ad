"""Playing a motion as an agent on a server that is running already."""

import itertools
import math
from contextlib import suppress

from footwork.agents.continuity import Continuity
from footwork.agents.player import Player
from footwork.agents.readings import Reader, holding_action
from footwork.errors import FootworkError
from footwork.motion.motion import Motion
from footwork.protocol import CYCLE, Perception, format_init, parse_perception
from footwork.sim.connection import Connection, ConnectionClosedError

HOLD_CYCLES = 50  # long enough for a K1, which a server drops from 0.45 m


def play(
    motion: Motion,
    host: str = "127.0.0.1",
    port: int = 60000,
    *,
    team: str = "Footwork",
    number: int = 1,
    beam: tuple[float, float, float] | None = None,
    steering: tuple[float, float, float] | None = None,
    seconds: float = math.inf,
) -> Perception:
    """Join, hold the robot for a second, and play; return the last perception.

    Whenever the robot is put somewhere else, the hold and the motion start again.

    Args:
        beam: Where to start: x and y in metres, and the heading in degrees. A server obeys
            this only before a kick-off and after a goal.
        steering: The arguments of `Player.steer`.
        seconds: How long to play after the first hold, unless the server ends sooner.
    """
    if not seconds > 0:
        raise FootworkError(f"give a time above 0 seconds, not {seconds}.")
    if beam and not all(abs(value) <= 1000 for value in beam):  # or it resets the server's world
        raise FootworkError(f"a beam is x, y and degrees, each within ±1000, not {beam}.")

    # Before joining, as a server drops an agent that takes 5 s to load its compiled code.
    player, init = Player(motion), format_init(motion.robot.name, team, number)
    if steering:
        player.steer(*steering)
    motors, continuity = motion.equations.motors, Continuity()
    hold, held, reader = holding_action(motors), 0, Reader(motion.robot.name, motors)
    with Connection(host, port) as server:
        server.send(init)
        seen = parse_perception(server.receive())
        reader.read(seen)  # an unknown motor would crash the server
        beaming = "(beam {:f} {:f} {:f})".format(*beam) if beam else ""
        with suppress(ConnectionClosedError):
            for cycle in itertools.count():
                if (cycle - HOLD_CYCLES) * CYCLE >= seconds:
                    break
                server.send(beaming + hold if held < HOLD_CYCLES else player.respond(seen))
                seen = parse_perception(server.receive())
                continuity.follow(seen.cycle, reader.read(seen))
                beaming, held = "", 0 if continuity.was_placed else held + 1
                if continuity.was_placed:
                    player.restart()
    return seen
