"""The server's text: perceptions, actions, monitor messages and log files.

Python sees metres, seconds and radians; the server's degrees end here.
"""

from footwork.protocol.action import (
    NO_ACTION,
    format_action,
    format_commands,
    format_init,
    parse_action,
)
from footwork.protocol.log import Log, Track, read_log
from footwork.protocol.monitor import Scene, format_ball_placement, format_robot_placement
from footwork.protocol.observation import CYCLE, Commands, Observation, SeenRobot
from footwork.protocol.perception import Perception, format_perception, parse_perception

__all__ = [
    "CYCLE",
    "NO_ACTION",
    "Commands",
    "Log",
    "Observation",
    "Perception",
    "Scene",
    "SeenRobot",
    "Track",
    "format_action",
    "format_ball_placement",
    "format_commands",
    "format_init",
    "format_perception",
    "format_robot_placement",
    "parse_action",
    "parse_perception",
    "read_log",
]
