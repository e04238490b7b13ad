"""The program that the launcher runs: `rcssservermj`, fitted for unattended trials and matches.

The loop, the physics, the referee and the messages are the server's own. This script imports
nothing from Footwork. It reads its settings from standard input, prints its two ports when it is
ready, and ends when its parent does.
"""

import os
import pickle
import random
import select
import shutil
import signal
import sys
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from threading import Thread
from typing import Any

import mujoco
from rcsssmj.games.soccer.server.soccer_action_parser import SoccerActionParser
from rcsssmj.games.soccer.server.soccer_command_parser import SoccerCommandParser
from rcsssmj.games.soccer.server.soccer_server import SoccerSimServer
from rcsssmj.resources.spec_provider import ModelSpecProvider
from rcsssmj.server.remote_monitor import RemoteMonitor


@dataclass
class CarriedCommand:
    """A monitor command that came inside an agent's action."""

    command: Any

    def perform(self, _simulation: object) -> None:
        """Do nothing before the step: commands act after it."""


@dataclass
class Shove:
    """A command that the server lacks: add to a torso's velocity along the field's x and y."""

    team: str
    number: int
    velocity: tuple[float, float]

    def perform(self, simulation: Any) -> None:
        """Shove the robot, if it is on the field."""
        for agent in simulation.sim_agents:
            if (agent.team_name, agent.agent_id.player_no) == (self.team, self.number):
                simulation.mj_data.joint(f"{agent.agent_id.prefix}root").qvel[:2] += self.velocity


class CommandCarryingParser(SoccerActionParser):
    """Accepts placements in an action. On the monitor port they race it, and land a cycle off."""

    def parse_node(self, node: Any, model_prefix: str) -> Any:
        if node[0] in (b"agent", b"ball", b"dropBall"):
            return CarriedCommand(SoccerCommandParser().parse_node(node))
        if node[0] == b"shove":
            team, number, x, y = (node[k] for k in range(1, 5))
            return CarriedCommand(Shove(team.decode(), int(number), (float(x), float(y))))
        return super().parse_node(node, model_prefix)


@dataclass
class Robots(ModelSpecProvider):
    """Gives an agent the robot that it asks for or, if there is one, the user's own."""

    xml: str | None
    assets: dict[str, bytes]

    def load_robot_spec(self, robot: str, variant: str | None = None) -> Any:
        spec = super().load_robot_spec(robot, variant) if self.xml is None else self._own()
        # The server crashes when the ball touches a shape with no name, as all of the K1's are.
        for index, geom in enumerate(spec.geoms if spec else ()):
            if not geom.name and (geom.contype or geom.conaffinity):
                geom.name = f"unnamed_shape_{index}"
        return spec

    def _own(self) -> Any:
        # The server's recompilation reads meshes from disk only, so they go into its folder.
        spec = mujoco.MjSpec.from_string(self.xml)
        contents = {Path(name).name: content for name, content in self.assets.items()} | self.assets
        for index, asset in enumerate((*spec.meshes, *spec.textures)):
            name = asset.file if asset.file in contents else Path(asset.file).name
            if name in contents:
                copy = Path(str(index), Path(name).name).absolute()
                copy.parent.mkdir(exist_ok=True)
                copy.write_bytes(contents[name])
                asset.file = str(copy)
        return spec


class LaunchedServer(SoccerSimServer):
    """The league's server, which says when it is ready."""

    def __init__(self, settings: dict[str, Any], sim: Any, **options: Any) -> None:
        super().__init__(sim, **options)
        self._is_announced, self._has_own_monitor = False, settings["own_monitor"]
        sim.spec_provider = Robots(settings["robot_xml"], settings["assets"])
        if settings["left_team"] is not None:
            sim.game_state.update_team_names(settings["left_team"])

    def _activate_agents(self, agents: Sequence[Any]) -> list[Any]:
        activated = super()._activate_agents(agents)
        if agents:  # a join leaves stray controls, and one of them disables every robot's motors
            self.sim.mj_data.ctrl[:] = 0
        return activated

    def _update_monitors(self, monitors: Sequence[Any]) -> None:
        remote = [monitor for monitor in monitors if isinstance(monitor, RemoteMonitor)]
        own = remote[:1] if self._has_own_monitor else []
        super()._update_monitors([monitor for monitor in monitors if monitor not in own])
        for monitor in own:
            monitor.update(self._without_limbs(), self.sim.frame_id, self.sim.last_recompilation)
        if not self._is_announced:  # only now, since a join before the first step is fatal
            self._is_announced = True
            listeners: list[Any] = self._connection_listeners
            print(*(listener._sock.getsockname()[1] for listener in listeners), flush=True)

    def _without_limbs(self) -> list[Any]:
        """Return the state with only the ball and the torsos. The limbs take half of a cycle."""
        state: list[Any] = self.sim.generate_state_information()
        scene, joints = state[1], self.sim.mj_model.body_jntnum
        free = [body for body in scene.body_children_map[0] if joints[body]]
        scene.body_children_map = defaultdict(list, {0: free})
        return state


class TrialServer(LaunchedServer):
    """Patient and repeatable."""

    def __init__(self, settings: dict[str, Any], sim: Any, **options: Any) -> None:
        super().__init__(settings, sim, **options)
        self._action_parser = CommandCarryingParser()
        self._carried: list[Any] = []

    def _collect_actions(self, agents: Sequence[Any], **options: Any) -> None:
        # Without a timeout, an agent that pauses for 5 s is not dropped.
        super()._collect_actions(agents, **options | {"timeout": None})
        actions = (action for agent in agents for action in agent.sim_agent.actions)
        self._carried = [a.command for a in actions if isinstance(a, CarriedCommand) and a.command]

    def _collect_commands(self, monitors: Sequence[Any]) -> list[Any]:
        carried, self._carried = self._carried, []
        return carried + super()._collect_commands(monitors)


class MatchServer(LaunchedServer):
    """Holds a share of the answers over to the next step, as a server in real time would."""

    def __init__(self, settings: dict[str, Any], sim: Any, **options: Any) -> None:
        self._late, seed, self._is_real_time = settings["match"]
        super().__init__(settings, sim, **options | {"real_time": self._is_real_time})
        self._random = random.Random(seed)
        self._held_over: dict[Any, list[Any]] = {}

    def _collect_actions(self, agents: Sequence[Any], **options: Any) -> None:
        # Until the kick-off it keeps to the clock, which leaves the cores to players that start.
        self.real_time = self._is_real_time or not self.sim.game_state.play_time
        super()._collect_actions(agents, **options)
        for agent in agents:
            actions = [*self._held_over.pop(agent, ()), *agent.sim_agent.actions]
            if self._random.random() < self._late:
                self._held_over[agent], actions = actions, []
            agent.sim_agent.set_actions(actions)


def end_with_parent(parent: int, folder: Path) -> None:
    """Wait until the parent has gone, however it went, then leave nothing behind."""
    # Standard input closes with the parent, unless a fork of it still holds the pipe.
    while os.getppid() == parent and not select.select([sys.stdin], [], [], 0.5)[0]:
        pass
    shutil.rmtree(folder, ignore_errors=True)
    os._exit(0)


def main() -> None:
    """Run the server's own command line in a folder of its own."""
    signal.signal(signal.SIGHUP, signal.SIG_IGN)  # an orphan must live to remove its folder
    settings = pickle.load(sys.stdin.buffer)
    folder = Path(settings["folder"])
    folder.mkdir(mode=0o700)
    try:
        os.chdir(folder)
        import rcsssmj.__main__ as command_line  # the import opens console.log in this folder

        Thread(target=end_with_parent, args=(settings["parent"], folder), daemon=True).start()
        server = TrialServer if settings["match"] is None else MatchServer
        vars(command_line)["SoccerSimServer"] = partial(server, settings)
        command_line.soccer_sim()
    finally:
        shutil.rmtree(folder, ignore_errors=True)


if __name__ == "__main__":
    main()
