"""Reading designs from TOML, and changing their settings without losing their comments."""

import tomllib
from collections.abc import Mapping
from importlib.resources import files
from pathlib import Path

import tomlkit

from footwork.design.schema import VERSION, Design
from footwork.errors import FootworkError, located, suggest
from footwork.files import read_text
from footwork.validation import validate

_OWN_KEYS = ("mirror", "ease_in", "duration", "ball_offset", "interpolation")
_BUILT_IN = Path(str(files("footwork").joinpath("designs")))


def built_in_designs() -> list[str]:
    """Return the names of the designs that come with Footwork."""
    return sorted(path.stem for path in _BUILT_IN.glob("*.toml"))


def load_design(design: str | Path | Design) -> Design:
    """Return a built-in design by its name, or the design in a TOML file."""
    if isinstance(design, Design):
        return design
    name, built_in = str(design), built_in_designs()
    if name in built_in:
        return parse_design(read_text(_BUILT_IN / f"{name}.toml"), name)
    if not Path(name).exists():
        raise FootworkError(
            f"'{name}' is no file and no built-in design. {suggest(name, built_in)}"
        )
    return parse_design(read_text(name), name)


def parse_design(text: str, label: str = "design") -> Design:
    """Return the design in some TOML; errors name it by `label`."""
    with located(label):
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
        return validate(Design, {**data, "text": text, "label": label})


def change_design(design: Design, settings: Mapping[str, object]) -> Design:
    """Return a design with some settings changed, as by `--set KEY=VALUE`.

    A key is a parameter (which the value fixes or ties), a dotted path such as `search.trials`,
    a key of the design's own, or a setting of the task. Another `foot` mirrors the motion.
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
        if (*tables, last) == ("task", "foot") and value != table.get("foot", "right"):
            document["mirror"] = not design.mirror
        table[last] = value
    return parse_design(tomlkit.dumps(document), design.label)
