"""Playing a team's keyframe file as its own player does: by the server's clock."""

import math

from footwork.agents.player import Player
from footwork.agents.readings import holding_commands
from footwork.formats.bahiart.names import meanings
from footwork.formats.bahiart.rules import FrameTimer, KeyframeMotion, commands_in_force
from footwork.motion.motion import Motion
from footwork.protocol.action import format_action
from footwork.protocol.perception import Perception, parse_perception
from footwork.robot.loading import load_robot


class KeyframePlayer(Player):
    """Sends a keyframe file's frames. A motor that none has named yet is held at zero."""

    def __init__(self, motion: KeyframeMotion) -> None:
        super().__init__(motion)
        self._timer = FrameTimer(motion.file.keyframes)
        self._frames = commands_in_force(motion.file, load_robot(motion.robot))
        self._meanings = meanings(motion.file.symmetry)
        self._commands = holding_commands(motion.equations.motors)

    @property
    def done(self) -> bool:
        return self._timer.done

    def respond(self, perception: str | Perception) -> str:
        seen = perception if isinstance(perception, Perception) else parse_perception(perception)
        for name, (angle, kp, kd) in self._frames[self._timer.advance(seen.time)].items():
            for motor, sign in self._meanings[name].items():
                row = self._motor_names.index(motor)
                self._commands[row] = sign * math.radians(angle), 0, kp, kd
        return format_action(self._motor_names, self._commands)


def player_for(motion: Motion) -> Player:
    """Return the player that a motion has in a match."""
    return KeyframePlayer(motion) if isinstance(motion, KeyframeMotion) else Player(motion)
