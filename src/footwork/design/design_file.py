"""Reading designs from TOML, and changing their settings without losing their comments."""

import tomllib
from collections.abc import Mapping
from functools import lru_cache, reduce
from importlib.resources import files
from pathlib import Path
from typing import Any

import tomlkit

from footwork.design.extending import laid_over
from footwork.design.schema import VERSION, Design
from footwork.errors import FootworkError, located, suggest
from footwork.files import read_text
from footwork.motion.motion import DesignSource, Motion
from footwork.validation import validate

_OWN_KEYS = ("mirror", "ease_in", "duration", "ball_offset", "interpolation")
_MOST_EXTENDED = 16
_BUILT_IN = Path(str(files("footwork").joinpath("designs")))


def built_in_designs() -> list[str]:
    """Return the names of the designs that come with Footwork."""
    return sorted(path.stem for path in _BUILT_IN.glob("*.toml"))


def load_design(design: str | Path | Design) -> Design:
    """Return a built-in design by its name, or the design in a TOML file."""
    if isinstance(design, Design):
        return design
    text = read_text(path := _find(str(design)))
    with located(design):
        text = _whole(text, [path])
    return parse_design(text, str(design))


def parse_design(text: str, label: str = "design") -> Design:
    """Return the design in some TOML. Errors name it by `label`, which `extends` starts from."""
    with located(label):
        text = _whole(text, [Path(label)])
        return validate(Design, {**_parse_toml(text), "text": text, "label": label})


@lru_cache(maxsize=32)
def _design_in(source: DesignSource) -> Design:
    return parse_design(source.text, source.label)


def design_of(motion: Motion) -> Design:
    """Return the design that a motion came from."""
    return _design_in(motion.design)


def substance_of(design: Design) -> list[dict[str, Any]]:
    """Return all that a design says but its comments, description and budgets, as plain data."""
    data = tomllib.loads(design.text)
    data.pop("description", None)
    data.get("learning", {}).pop("budget", None)
    return [data, {key: value for key, value in data.pop("search", {}).items() if key != "budget"}]


def _find(name: str, folder: Path = Path()) -> Path:
    if name in (built_in := built_in_designs()):
        return _BUILT_IN / f"{name}.toml"
    if not (folder / name).exists():
        hint = suggest(name, built_in)
        raise FootworkError(f"'{name}' is no file and no built-in design. {hint}")
    return folder / name


def _whole(text: str, files: list[Path]) -> str:
    """Return the text of the last of some files that extend each other, laid over its bases."""
    if "extends" not in text or (named := _parse_toml(text).get("extends")) is None:
        return text
    bases = named if isinstance(named, list) else [named]
    if not (0 < len(bases) <= _MOST_EXTENDED and all(isinstance(base, str) for base in bases)):
        raise FootworkError(f"extends: name one design or a few, in quotes (it is {named!r:.60}).")
    return reduce(laid_over, [*(_base(base, files) for base in bases), text])


def _base(base: str, files: list[Path]) -> str:
    """Return the whole text of a design that the last of some files extends."""
    with located("extends"):
        path = _find(base, files[-1].parent)
    if path.resolve() in map(Path.resolve, files) or len(files) > _MOST_EXTENDED:
        raise FootworkError(
            f"extends {base}: these designs extend each other in a circle, or over "
            f"{_MOST_EXTENDED} deep. Take one 'extends' out."
        )
    with located(f"extends {base}"):
        whole_base = _whole(read_text(path), [*files, path])
        _parse_toml(whole_base)
    return whole_base


def _parse_toml(text: str) -> dict[str, Any]:
    try:
        data = tomllib.loads(text)
    except ValueError as error:
        raise FootworkError(f"this is not valid TOML: {error}.") from None
    except RecursionError:
        raise FootworkError("its brackets nest too deeply. A design needs 5 levels.") from None
    if data.get("version") != VERSION:
        raise FootworkError(
            f"this release reads designs that begin with 'version = {VERSION}', and this one "
            f"has {data.get('version')!r}. Write that line without quotes, or upgrade Footwork."
        )
    return data


def change_design(design: Design, settings: Mapping[str, object]) -> Design:
    """Return a design with some settings changed, as by `--set KEY=VALUE`.

    A key is a parameter (which the value fixes or ties), a dotted path such as `search.trials`,
    a key of the design's own, or a setting of the task. Another `foot` mirrors the motion, and the
    value `default` takes a setting away.
    """
    if not settings:
        return design
    document = tomlkit.parse(design.text)
    for key, value in settings.items():
        *tables, last = key.split(".")
        if key in design.parameters:
            tables = ["parameters"]
        elif not tables and key not in _OWN_KEYS:
            tables = ["task"]
        table = document
        for name in tables:
            table = table.setdefault(name, {})
            if not isinstance(table, dict):
                raise FootworkError(f"{design.label}: cannot set '{key}': '{name}' is no table.")
        if (*tables, last) == ("task", "foot") and (value == "left") != (
            table.get("foot") == "left"
        ):
            document["mirror"] = not design.mirror
        table[last] = value
        if value == "default" and tables != ["parameters"]:
            del table[last]
    return parse_design(tomlkit.dumps(document), design.label)
