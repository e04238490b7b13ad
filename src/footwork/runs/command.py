"""The command that repeats a run, which its motion records."""

import shlex
import tomllib
from collections.abc import Mapping
from itertools import pairwise
from pathlib import Path

import tomlkit

from footwork.design.schema import Design
from footwork.errors import FootworkError, shell_words
from footwork.motion.motion import Motion
from footwork.robot.robot import Robot


def parse_setting(text: str) -> tuple[str, object]:
    """Return the key and value of `KEY=VALUE`. The value is TOML, or else a string."""
    key, _, value = map(str.strip, text.partition("="))
    if not key or not value:
        raise FootworkError(f"--set takes KEY=VALUE, such as foot=left, not '{text}'.")
    try:
        return key, tomllib.loads(f"value = {value}")["value"]
    except (ValueError, RecursionError):
        return key, value


def format_command(
    design: str | Path | Design,
    options: Mapping[str, object],
    settings: Mapping[str, object],
    verb: str = "optimize",
) -> str:
    """Return a shell command. An option that is True is a flag; None or False leaves it out."""
    changes = [f"{key}={_as_typed(value)}" for key, value in settings.items()]
    named = {option: _name(value) for option, value in options.items()}
    return shell_words(("footwork", verb, str(_name(design))), {**named, "set": changes})


def recorded(commands: str, option: str) -> list[str]:
    """Return the values that the last of some recorded commands gives an option."""
    return [value for word, value in pairwise(_words(commands)) if word == f"--{option}"]


def recorded_design(commands: str) -> str | None:
    """Return the design that the last of some recorded commands names."""
    match _words(commands):
        case ["footwork", _, design, *_]:
            return design
    return None


def recorded_settings(commands: str) -> dict[str, object]:
    """Return the `--set` values of the last of some recorded commands."""
    return dict(map(parse_setting, recorded(commands, "set")))


def _name(argument: object) -> object:
    """Return what stands for an argument of the library on the command line."""
    match argument:
        case Design(label=name) | Robot(name=name):
            return name
        case Motion():
            return "MOTION"
    return "FILE.py:FUNCTION" if callable(argument) else argument


def _words(commands: str) -> list[str]:
    try:
        return shlex.split(commands.rpartition("\n")[2])
    except ValueError:  # not a command of ours
        return []


def _as_typed(value: object) -> str:
    if isinstance(value, str) and value and parse_setting(f"_={value}")[1] == value:
        return value
    as_toml = tomlkit.array()
    as_toml.append(value)
    return as_toml.as_string()[1:-1]
