"""The agents and the monitor of one real server, advanced together one cycle at a time."""

import math
import selectors
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from footwork.errors import FootworkError
from footwork.protocol import CYCLE, NO_ACTION, Perception, Scene, format_init, parse_perception
from footwork.protocol.monitor import SCENE_INTERVAL
from footwork.sim.admission import check_own_robot, check_server_robot
from footwork.sim.connection import Connection, ServerError
from footwork.sim.launcher import HOST, START_TIMEOUT, ServerProcess

TEAM = "Footwork"
MOST_ROBOTS = 7  # the size of a team

_CYCLES_BETWEEN_MEMORY_CHECKS = 250


class Lockstep:
    """A server with robots numbered from 1, each of which may be driven by its own thread.

    A cycle runs when every robot that is being driven has an action; the others are answered
    for. After a fault, every call raises it again. `Server` describes the options.
    """

    def __init__(
        self,
        robot_name: str,
        *,
        robots: int = 1,
        referee: bool = False,
        side: str = "left",
        watch_ball: bool = True,
        timeout: float = 30,
        growth_limit_mb: float = 500,
        **launch_options: Any,
    ) -> None:
        if side not in ("left", "right"):
            raise FootworkError(f"A side is 'left' or 'right', not {side!r}.")
        if not 1 <= robots <= MOST_ROBOTS:
            raise FootworkError(f"A server takes 1 to {MOST_ROBOTS} robots, not {robots}.")
        if robots > 1 and referee:
            raise FootworkError("Robots that share a server cannot have a referee.")
        if (robot_xml := launch_options.get("robot_xml")) is None:
            check_server_robot(robot_name)
        else:
            check_own_robot(robot_name, robot_xml, launch_options.get("assets") or {})
            robot_name = "own"  # any word will do, which a file's name may not be
        left_team = "Opponent" if side == "right" else None
        self.robots, self.referee = robots, referee
        self.sequential: bool = launch_options.get("sequential", False)
        self.scene = Scene() if watch_ball and robots == 1 else None
        self.process = ServerProcess(
            referee=referee, left_team=left_team, own_monitor=bool(self.scene), **launch_options
        )
        self.cycle = 0
        self.fault: str | None = "The server is not running. Use it in a `with` block."
        self._robot_name, self._timeout = robot_name, timeout
        self._growth_limit_mb = growth_limit_mb
        self._agents: dict[int, Connection] = {}
        self._monitor: Connection | None = None
        self._driven: set[int] = set()
        self._actions: dict[int, str] = {}
        self._perceptions: dict[int, Perception] = {}
        self._turn = threading.Condition()

    def start(self) -> None:
        """Launch the server and put the robots on its field."""
        self.process.start()
        try:
            with self._watching_for_faults():
                self._join()
        except BaseException:
            self.stop()
            raise
        self._first_memory_mb = self.process.memory_mb()
        self.fault = None

    def _join(self) -> None:
        """Connect the robots. A join completes only while those that are in keep answering."""
        if self.scene is not None:
            self._monitor = Connection(HOST, self.process.monitor_port, self._timeout)
            self.scene.update(self._monitor.receive())
        with selectors.DefaultSelector() as behind:
            for number in range(1, self.robots + 1):
                agent = Connection(HOST, self.process.agent_port, self._timeout)
                self._agents[number] = agent
                agent.send(format_init(self._robot_name, TEAM, number))
                behind.register(agent, selectors.EVENT_READ, number)
            common_cycle = math.inf
            while behind.get_map():
                if not (ready := behind.select(START_TIMEOUT)):
                    raise ServerError(f"The server let no robot join for {START_TIMEOUT} s.")
                for key, _ in ready:
                    agent = self._agents[key.data]
                    self._perceptions[key.data] = seen = parse_perception(agent.receive())
                    if len(self._perceptions) == self.robots:
                        common_cycle = min(common_cycle, seen.cycle + 1)
                    if seen.cycle < common_cycle:
                        agent.send(NO_ACTION)
                    else:
                        behind.unregister(agent)
        self.cycle = int(common_cycle)
        self._follow_scene()

    @contextmanager
    def driving(self, number: int) -> Iterator[None]:
        """Make cycles wait for this robot's actions, for the length of the block."""
        with self._turn:
            self._driven.add(number)
        try:
            yield
        finally:
            with self._turn:
                self._driven.discard(number)
                self._turn.notify_all()

    def exchange(self, number: int, action: str) -> Perception:
        """Send a robot's action with the next cycle, and return what the robot then perceives."""
        with self._turn:
            self._actions[number] = action
            while self.fault is None and number in self._actions:
                if self._driven <= self._actions.keys():
                    try:
                        with self._watching_for_faults():
                            self._run_cycle()
                    finally:
                        self._turn.notify_all()
                else:
                    self._turn.wait()
            if self.fault is not None:
                raise ServerError(self.fault)
            return self._perceptions[number]

    def _run_cycle(self) -> None:
        for number, agent in self._agents.items():
            agent.send(self._actions.pop(number, NO_ACTION))
        self._perceptions = {n: parse_perception(a.receive()) for n, a in self._agents.items()}
        self.cycle += 1
        seen = self._perceptions[1]
        if seen.cycle != self.cycle:
            raise ServerError(
                f"The server's clock jumped from {(self.cycle - 1) * CYCLE:.2f} s to {seen.time} s."
                " It resets its world after a number that is huge or not finite."
            )
        if not self.referee and seen.play_mode != "GameOver":
            raise ServerError(f"The server's referee came back, with the mode {seen.play_mode}.")
        if self.cycle % _CYCLES_BETWEEN_MEMORY_CHECKS == 0:
            growth = self.process.memory_mb() - self._first_memory_mb
            if growth > self._growth_limit_mb:
                raise ServerError(f"The server's memory has grown by {growth:.0f} MB.")
        self._follow_scene()

    def _follow_scene(self) -> None:
        """Read the scenes sent before the last perception: no more, so timing plays no part."""
        if self.scene is not None and self._monitor is not None:
            while round(self.scene.time / CYCLE) <= self.cycle - SCENE_INTERVAL:
                self.scene.update(self._monitor.receive())

    @contextmanager
    def _watching_for_faults(self) -> Iterator[None]:
        try:
            yield
        except ServerError as error:
            words = self.process.last_words()
            self.fault = f"The server crashed. {words}" if words else str(error)
            raise ServerError(self.fault) from None
        except BaseException:
            self.fault = "The server was interrupted in the middle of a cycle."
            raise

    def stop(self) -> None:
        """Stop the server. From a thread that does not drive it, call `process.kill` first."""
        with self._turn:
            self.fault = self.fault or "The server has been stopped."
            self._turn.notify_all()
            try:
                self.process.interrupt()
                for connection in filter(None, (*self._agents.values(), self._monitor)):
                    connection.close()
            finally:
                self.process.stop()
