"""Tune, prove and export motions for the RoboCup 3D Soccer Simulation League."""

from importlib import import_module
from typing import Any

_HOMES = {
    "FootworkError": "errors",
    "Commands": "protocol",
    "Footballer": "agents.footballer",
    "Order": "agents.body",
    "Observation": "protocol",
    "Player": "agents.player",
    "Field": "agents.pitch",
    "Skills": "agents.skills",
    "Striker": "agents.striker",
    "export": "formats.exporting",
    "holding_action": "agents.readings",
    "learn": "runs.learning",
    "load_design": "design.design_file",
    "load_motion": "motion.library",
    "load_robot": "robot.loading",
    "make_kit": "kit.making",
    "open_motion": "formats.bahiart.loading",
    "optimize": "runs.optimization",
    "play_match": "match.series",
    "render": "pictures.rendering",
    "verify": "proof.verification",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    """Import a public name on first use, so that `footwork.ball` loads no simulator."""
    if name not in _HOMES:
        raise AttributeError(f"module 'footwork' has no attribute {name!r}")
    return getattr(import_module(f"footwork.{_HOMES[name]}"), name)
