"""How often a team's own player gets up at the first attempt and walks on, on the real server.

    python benchmarks/team_get_up.py front "python run_player.py --port {port} -t {team} -n 1"

The player joins a relay on loopback, which passes every message to and from the server unchanged.
A fall that ends on a side or on the other face is "not begun", and another takes its place.
"""

import argparse
import shlex
import socket
import subprocess
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import BinaryIO

import numpy as np

from footwork import load_robot
from footwork.agents.readings import Reader
from footwork.motion.reading import Z, attitude
from footwork.protocol import CYCLE, NO_ACTION, parse_perception
from footwork.sim.launcher import HOST
from footwork.sim.server import Server
from footwork.sim.simulator import Placement
from footwork.tasks import starts
from footwork.tasks.measures import FALLEN, STANDING

ROBOT = load_robot("T1")
HEIGHT = ROBOT.lengths["height"]
LYING = 0.25  # metres; below this the player surely knows that it has fallen
PATIENCE = 5.0  # seconds for the player to begin, and then to stand
STAYS_UP = 4.0  # seconds
LAST_START = 250  # seconds into a game, which ends at 300


class Game:
    """A server and a team's player, one cycle at a time."""

    def __init__(self, server: Server, player: BinaryIO) -> None:
        self.server, self.player, self.reader = server, player, Reader(ROBOT.name, ROBOT.motors)
        self.seconds, self.answer = 0.0, NO_ACTION
        self.receive()  # its `init`; the robot is on the field already

    def receive(self) -> str:
        return self.player.read(int.from_bytes(self.player.read(4), "big")).decode()

    def show(self, perception: str) -> None:
        self.reading = self.reader.read(parse_perception(perception))
        self.player.write(len(perception).to_bytes(4, "big") + perception.encode())
        self.player.flush()
        self.answer, self.seconds = self.receive(), self.seconds + CYCLE

    def wait_for(self, has_happened: Callable[[], bool], seconds: float = PATIENCE) -> bool:
        """Play on until something has happened, and return whether it did in time."""
        for _ in range(starts.cycles(seconds)):
            if has_happened():
                return True
            self.show(self.server.step(self.answer))
        return False

    def trial(self, placement: Placement, face_down: bool) -> tuple[str, float]:
        """Return what came of a fall, and the seconds from the first frame until it stood."""
        self.show(self.server.reset(placement, self.answer))
        if not self.wait_for(lambda: self.reading[Z] < LYING):
            return "not begun", 0.0
        neutral = self.answer  # which also begins any second attempt
        if not self.wait_for(lambda: self.answer != neutral):
            return "not begun", 0.0
        is_right_side, began = (attitude(self.reading)[1] > 0) == face_down, self.seconds
        self.wait_for(lambda: self.answer == neutral or self.reading[Z] > STANDING * HEIGHT)
        seconds, is_up = self.seconds - began, self.reading[Z] > STANDING * HEIGHT
        stood = is_up and not self.wait_for(lambda: self.reading[Z] < FALLEN * HEIGHT, STAYS_UP)
        if not stood:  # the next trial must not find it in the middle of a file
            self.wait_for(lambda: self.answer == neutral)
        return ("stood" if stood else "failed") if is_right_side else "not begun", seconds


@contextmanager
def new_game(command: str) -> Iterator[Game]:
    with (
        Server(ROBOT.name, referee=True, watch_ball=False) as server,
        socket.create_server((HOST, 0)) as relay,
    ):
        relay.settimeout(60)
        filled = command.format(host=HOST, port=relay.getsockname()[1], team=server.team)
        with subprocess.Popen(shlex.split(filled), stderr=subprocess.DEVNULL) as player:
            try:
                with relay.accept()[0] as connection, connection.makefile("rwb") as stream:
                    yield Game(server, stream)
            finally:
                player.kill()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("side", choices=["front", "back"])
    parser.add_argument("command", help="starts player 1, with {host}, {port} and {team}")
    parser.add_argument("--trials", type=int, default=50)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    random, face_down = np.random.default_rng(options.seed), options.side == "front"
    outcomes, times = Counter[str](), []

    def is_done() -> bool:
        return max(outcomes["stood"] + outcomes["failed"], outcomes["not begun"]) >= options.trials

    while not is_done():
        with new_game(options.command) as game:
            while game.seconds < LAST_START and not is_done():
                if random.random() < 0.5:
                    placement, _ = starts.dropped(random, face_down)
                else:
                    placement, _ = starts.toppled(ROBOT, random, face_down)
                outcome, seconds = game.trial(placement, face_down)
                outcomes[outcome] += 1
                times += [seconds] if outcome == "stood" else []
    print(dict(outcomes), f"up after {np.mean(times):.2f} s" if times else "")


if __name__ == "__main__":
    main()
