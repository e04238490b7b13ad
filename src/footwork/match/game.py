"""One game on a real server with its referee: from starting the players to the final whistle."""

import logging
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any

from footwork.errors import FootworkError, StoppedError
from footwork.match.players import PlayerProcess
from footwork.protocol import CYCLE, Log, format_init
from footwork.protocol.log import Recorder
from footwork.protocol.monitor import SCENE_INTERVAL, GameState, format_kick_off
from footwork.sim.connection import Connection, ServerError
from footwork.sim.launcher import HOST, START_TIMEOUT, ServerProcess

TEAMS = ("Blue", "Red")  # what `{team}` stands for, by the shirts that the server gives
_LINING_UP = 2.0  # seconds between the last join and the kick-off
_DYING = 1.0  # seconds on the clock that a player is given to end, once its robot has left
_log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Fixture:
    """What a game is played by.

    Attributes:
        commands: The words that start a player of each side.
        patience: Seconds on the clock without a join, after which the rest are given up.
        kicks_off: The side that does.
        server: Options of `ServerProcess`.
    """

    commands: tuple[list[str], list[str]]
    players: int
    seconds: float
    patience: float
    kicks_off: int
    server: dict[str, Any]


def play_game(
    fixture: Fixture, on_frame: Callable[[GameState], object], stop: threading.Event
) -> tuple[Log, list[str]]:
    """Return a game's record, and a sentence for each player that failed."""
    with (
        ServerProcess(referee=True, own_monitor=True, **fixture.server) as server,
        Connection(HOST, server.monitor_port, START_TIMEOUT) as monitor,
        ExitStack() as players,
    ):
        game = _Game(fixture, server, monitor, players, stop)
        try:
            game.line_up()
            game.play(on_frame)
        except ServerError as error:
            raise ServerError(f"The game broke off. {server.last_words() or error}") from None
        server.interrupt()  # before the monitor leaves, which may crash it with its log unwritten
    return game.recorder.log(), game.problems


class _Game:
    def __init__(
        self,
        fixture: Fixture,
        server: ServerProcess,
        monitor: Connection,
        stack: ExitStack,
        stop: threading.Event,
    ) -> None:
        self._fixture, self._port, self._monitor = fixture, server.agent_port, monitor
        self._stack, self._stop, self.recorder = stack, stop, Recorder()
        self._players: list[PlayerProcess] = []
        self._missed_at: dict[PlayerProcess, tuple[float, float]] = {}  # both clocks
        self._joined_at = time.monotonic()

    @property
    def problems(self) -> list[str]:
        return [player.problem for player in self._players if player.problem]

    def line_up(self) -> None:
        """Start the players, and wait until each has joined or failed."""
        left = self._start(0)  # the first team to join plays on the left
        self._wait(lambda: any(p.has_joined for p in left) or all(p.problem for p in left))
        if not any(player.has_joined for player in left):
            with Connection(HOST, self._port, START_TIMEOUT) as stand_in:
                stand_in.send(format_init("T1", "Nobody", 0))
                stand_in.receive()
        self._start(1)
        self._wait(lambda: all(player.has_joined or player.problem for player in self._players))
        if not any(player.has_joined for player in self._players):
            raise FootworkError("\n".join(["no player joined.", *self.problems[:: len(left)]]))

    def play(self, on_frame: Callable[[GameState], object]) -> None:
        scene = self.recorder.scene
        for _ in range(round(_LINING_UP / (SCENE_INTERVAL * CYCLE))):
            self._watch()
        self._monitor.send(format_kick_off(self._fixture.kicks_off))
        while scene.game.clock < self._fixture.seconds and scene.game.mode != "GameOver":
            self._watch()
            on_frame(scene.game)
        self._name_the_missing(0.0)

    def _start(self, side: int) -> list[PlayerProcess]:
        words, places = self._fixture.commands[side], {"host": HOST, "port": self._port}
        for number in range(1, self._fixture.players + 1):
            player = PlayerProcess(words, side, number, team=TEAMS[side], **places)
            self._players.append(self._stack.enter_context(player))
        self._joined_at = time.monotonic()
        return self._players[-self._fixture.players :]

    def _wait(self, is_over: Callable[[], bool]) -> None:
        while not is_over():
            self._watch()
            is_overdue = time.monotonic() > self._joined_at + self._fixture.patience
            for player in self._players:
                if not (player.has_joined or player.problem) and (
                    is_overdue or not player.is_running
                ):
                    why = f"nothing came for {self._fixture.patience:g} s"
                    self._give_up(player, "never joined" + self._clash(player), why)

    def _clash(self, player: PlayerProcess) -> str:
        """Return the likely cause, if the server knows no second team."""
        is_alone = self.recorder.scene.settings.get("team_right") == "<RIGHT>"
        has_twin = any(p.has_joined and p.number == player.number for p in self._players)
        return " (has its team the other's name? Use {team})" * (is_alone and has_twin)

    def _watch(self) -> None:
        """Take in one frame, and notice who has come or gone."""
        if self._stop.is_set():
            raise StoppedError("the match was stopped.")
        self.recorder.add(self._monitor.receive())
        scene = self.recorder.scene
        present = {(self.recorder.sides[team], number) for team, number in scene.robots}
        for player in self._players:
            if (player.side, player.number) in present:
                self._missed_at.pop(player, None)
                if not player.has_joined:
                    player.has_joined, self._joined_at = True, time.monotonic()
            elif player.has_joined and not player.problem:
                self._missed_at.setdefault(player, (time.monotonic(), scene.game.clock))
        self._name_the_missing(_DYING)

    def _name_the_missing(self, seconds: float) -> None:
        for player, (since, clock) in list(self._missed_at.items()):
            if not player.is_running or time.monotonic() >= since + seconds:
                del self._missed_at[player]
                when = f"left the game after {clock:.0f} s"
                self._give_up(player, when, "it hung, and the server dropped it")

    def _give_up(self, player: PlayerProcess, what: str, why_if_running: str) -> None:
        player.give_up(what, why_if_running)
        _log.warning("%s", player.problem)
