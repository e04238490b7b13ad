"""What is written down about a run: the command that repeats it, and what must not change."""

import hashlib
import json
import shlex
import tomllib
from collections.abc import Mapping
from importlib.metadata import version

import tomlkit

from footwork.design.family import Family
from footwork.errors import FootworkError
from footwork.runs.folder import Record, RunFolder
from footwork.tasks.score_file import source_of
from footwork.tasks.scoring import Score, Values

_DIGEST = "sha256:"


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
    design: str, options: Mapping[str, object], settings: Mapping[str, object]
) -> str:
    """Return a shell command. An option that is True is a flag; None or False leaves it out."""
    words = ["footwork", "optimize", design]
    for option, value in options.items():
        if value is True:
            words.append(f"--{option}")
        elif value is not None and value is not False:
            words += [f"--{option}", f"{value:.15g}" if isinstance(value, float) else str(value)]
    for key, value in settings.items():
        as_toml = tomlkit.array()
        as_toml.append(value)
        is_plain = isinstance(value, str) and value and parse_setting(f"_={value}")[1] == value
        words += ["--set", f"{key}={value if is_plain else as_toml.as_string()[1:-1]}"]
    return shlex.join(words)


def identify(
    family: Family, start: Values | None, score: Score | str | None, backend: str
) -> dict[str, str]:
    """Return all that sways a search besides its optimiser and seed. Comments do not."""
    design, robot = tomllib.loads(family.design.text), family.robot.source
    design.pop("description", None)
    search = {key: value for key, value in design.pop("search", {}).items() if key != "budget"}
    meshes = [_digest(content) for content in robot.assets.values()]
    return {
        "design": _digest([design, search]),
        "robot": _digest([robot.xml, meshes]) if robot.xml else robot.name,
        "start": "none" if start is None else _digest(start),
        "score": "the design's" if score is None else _digest(source_of(score)),
        "backend": backend,
        "server version": version("rcsssmj"),
    }


def refuse_changes(folder: RunFolder, old: Record, new: Record) -> None:
    """Raise unless `new` goes on with the run that a folder holds."""
    before, now = (
        {"optimiser": r.optimizer, "seed": str(r.seed), **r.identity} for r in (old, new)
    )
    changes = [
        f"the {key} has changed"
        + ("" if _DIGEST in was + now.get(key, _DIGEST) else f" from {was} to {now[key]}")
        for key, was in before.items()
        if was != now.get(key)
    ]
    if changes:
        raise FootworkError(
            f"{folder.path}: cannot resume, as {' and '.join(changes)}. The run was made by "
            f"`{old.command}`. To build on its motion, use a new folder and --start {folder.path}."
        )
    if new.budget < old.budget and folder.summary.exists():
        raise FootworkError(
            f"{folder.path}: this run has finished a budget of {old.budget:.15g}. Give a larger "
            "--budget to extend it, or choose another --out."
        )


def _digest(data: object) -> str:
    content = data if isinstance(data, bytes) else json.dumps(data, default=str).encode()
    return _DIGEST + hashlib.sha256(content).hexdigest()[:16]
