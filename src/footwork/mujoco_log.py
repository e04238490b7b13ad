"""MuJoCo's warnings, which it would write to `MUJOCO_LOG.TXT` in the user's working folder."""

import logging

import mujoco

_log = logging.getLogger(__name__)


def divert_mujoco_warnings() -> None:
    """Send them to Python's log, unless the program takes them already. Call it before MuJoCo.

    They are only for debugging, as Footwork raises its own error for any that matters.
    """
    if mujoco.get_mju_user_warning() is None:
        mujoco.set_mju_user_warning(_note)


def _note(warning: str) -> None:
    _log.debug("MuJoCo: %s", warning)
