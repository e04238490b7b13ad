"""Playing a team's keyframe file as its own player does: by the server's clock."""

import math

from footwork.agents.player import Player
from footwork.agents.readings import holding_commands
from footwork.formats.bahiart.names import named_motors
from footwork.formats.bahiart.rules import FrameTimer, KeyframeMotion, commands_in_force
from footwork.motion.motion import Motion
from footwork.protocol import Commands, Observation
from footwork.robot.loading import load_robot


class KeyframePlayer(Player):
    """Sends a keyframe file's frames. A motor that none has named yet is held as before."""

    def __init__(self, motion: KeyframeMotion) -> None:
        super().__init__(motion)
        self._timer = FrameTimer(motion.file.keyframes)
        self._frames = commands_in_force(motion.file, load_robot(motion.robot))
        self._named_motors = named_motors(motion.file.symmetry)
        self._commands = holding_commands(
            motion.equations.motors, motion.held.angles, motion.held.gains
        )

    @property
    def done(self) -> bool:
        return self._timer.done

    def step(self, observation: Observation) -> Commands:
        for name, (angle, kp, kd) in self._frames[self._timer.advance(observation.time)].items():
            for motor, sign in self._named_motors[name].items():
                self._commands[self._motor_names.index(motor)] = sign * math.radians(angle), kp, kd
        return Commands(self._motor_names, self._commands.copy())


def player_for(motion: Motion) -> Player:
    """Return the player that a motion has in a match."""
    return KeyframePlayer(motion) if isinstance(motion, KeyframeMotion) else Player(motion)
