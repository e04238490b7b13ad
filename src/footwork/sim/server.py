"""The league's server as a `Simulator`."""

import math
import re
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Self

from footwork.errors import FootworkError
from footwork.protocol import Perception, format_ball_placement, format_robot_placement
from footwork.protocol.monitor import DROP_BALL, format_shove
from footwork.protocol.observation import Vector
from footwork.sim.connection import ServerError
from footwork.sim.lockstep import TEAM, Lockstep
from footwork.sim.simulator import Placement

__all__ = ["Server", "ServerError", "ServerRobot"]

_VISION_INTERVAL = 2  # cycles
_PLACEMENT_TOLERANCE = 0.2  # metres; a robot placed into the ground springs out at once
_PATCH_SPACING = 200  # metres along y between robots that share the endless ground
_POSITION_Y = re.compile(r"(\(pos \(n [^()]*\) \(p \S+ )(\S+)")


class ServerRobot:
    """One robot on a running server, as a `Simulator`.

    Robots that share a server each have a far patch of ground, and are told their position in it.
    They have no ball, and the field's landmarks are not where they expect them.
    """

    team = TEAM

    def __init__(self, lockstep: Lockstep, number: int) -> None:
        self.number = number
        self.process = lockstep.process
        self._lockstep = lockstep
        self._patch_y = _PATCH_SPACING * number if lockstep.robots > 1 else 0
        self._commands = ""

    def reset(self, placement: Placement, action: str) -> str:
        """Place the robot and the ball, and return the first perception that shows them there."""
        x, y, z = placement.position
        position = (x, y + self._patch_y, z)
        commands = format_robot_placement(TEAM, self.number, position, placement.orientation)
        commands += DROP_BALL if self._lockstep.referee else ""
        commands += "" if self._patch_y else format_ball_placement(placement.ball)
        # A command acts after its cycle's step, and the sensors catch up in the step after it.
        delay = 2 if self._lockstep.sequential else 3
        self._commands = ""
        while (self._lockstep.cycle + delay) % _VISION_INTERVAL:
            self._exchange(action)
        self._commands = commands
        for _ in range(delay):
            perception = self._exchange(action)
        if math.dist(perception.position, position) > _PLACEMENT_TOLERANCE:
            raise ServerError(
                f"The robot was placed at {position}, but is at {perception.position}."
            )
        return self._in_own_patch(perception.text)

    def step(self, action: str) -> str:
        """Send an action and return the next perception."""
        return self._in_own_patch(self._exchange(action).text)

    def place_ball(self, position: Sequence[float], velocity: Sequence[float] = (0, 0, 0)) -> None:
        """Place the ball, without spin, at the end of the cycle that the next action drives."""
        if self._patch_y:
            raise FootworkError("Robots that share a server have no ball. Give each its own.")
        self._commands += format_ball_placement(position, velocity)

    def shove(self, velocity: Sequence[float]) -> None:
        """Add m/s along the field's x and y to the torso's, at the same moment as `place_ball`."""
        self._commands += format_shove(TEAM, self.number, velocity)

    def ball_position(self) -> Vector:
        """Return the ball's position at the last cycle with vision, from the monitor stream."""
        if self._lockstep.fault is not None:
            raise ServerError(self._lockstep.fault)
        if self._lockstep.scene is None:
            raise FootworkError("The ball's position needs watch_ball and one robot in a server.")
        return self._lockstep.scene.ball

    def _exchange(self, action: str) -> Perception:
        commands, self._commands = self._commands, ""
        return self._lockstep.exchange(self.number, commands + action)

    def _in_own_patch(self, text: str) -> str:
        if not self._patch_y:
            return text
        return _POSITION_Y.sub(lambda y: f"{y[1]}{round(float(y[2]) - self._patch_y, 3)}", text)


class Server(ServerRobot):
    """A real `rcssservermj` with one robot: a `Simulator` for the length of a `with` block.

    A crash, a hang, a jump of the clock or a referee that wakes up raises `ServerError`.

    Args:
        robot_name: One of the server's robots, such as `T1`, unless `robot_xml` is given.
        sequential: Use the loop in which actions land at once, unlike in a match.
        referee: Keep the referee, and start each episode in `PlayOn`.
        side: `left` or `right`. Positions are in the world frame on both.
        logfile: A new file for the server's record, complete when the block ends.
        robot_xml: The MJCF text of your own robot.
        assets: That robot's meshes and textures, by file name.
        watch_ball: Follow the monitor stream, which `ball_position` needs and which costs time.
        timeout: Seconds of silence after which the server counts as hung.
        agent_port: The port on which further agents can join; 0 takes a free one.
        monitor_port: The port on which a viewer can watch; 0 takes a free one.
    """

    def __init__(
        self,
        robot_name: str,
        *,
        sequential: bool = False,
        referee: bool = False,
        side: str = "left",
        logfile: str | Path | None = None,
        robot_xml: str | None = None,
        assets: Mapping[str, bytes] | None = None,
        watch_ball: bool = True,
        timeout: float = 30,
        agent_port: int = 0,
        monitor_port: int = 0,
    ) -> None:
        lockstep = Lockstep(
            robot_name,
            sequential=sequential,
            referee=referee,
            side=side,
            logfile=logfile,
            robot_xml=robot_xml,
            assets=assets,
            watch_ball=watch_ball,
            timeout=timeout,
            agent_port=agent_port,
            monitor_port=monitor_port,
        )
        super().__init__(lockstep, number=1)

    def __enter__(self) -> Self:
        self._lockstep.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._lockstep.stop()
