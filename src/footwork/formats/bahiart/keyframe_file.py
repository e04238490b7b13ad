"""Reading the teams' keyframe YAML. `docs/team-format.md` describes it."""

import re
from pathlib import Path
from typing import Annotated, Any, Literal

import yaml
from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, Json

from footwork.errors import FootworkError, located
from footwork.files import read_text
from footwork.validation import Settings, validate

MOST_FRAMES = 2000
MOST_SECONDS = 120
PROVENANCE_MARK = "# footwork: "
_MOST_NESTING = 16
_MOST_VALUES = 1_000_000  # with aliases written out
_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)


def _not_a_word(value: Any) -> Any:
    if isinstance(value, bool):
        raise ValueError("give a number")
    return value


_Number = Annotated[float, BeforeValidator(_not_a_word), Field(ge=-1e5, le=1e5)]
_Amount = Annotated[_Number, Field(ge=0)]
_MayBeBlank = BeforeValidator(lambda table: {} if table is None else table)


class _Table(BaseModel):
    """Unknown keys are kept, as the teams' players pass over them."""

    model_config = ConfigDict(frozen=True, extra="allow", allow_inf_nan=False, defer_build=True)


class Frame(_Table):
    """One keyframe: `delta` in seconds, and positions in degrees."""

    delta: _Amount
    motor_positions: Annotated[dict[str, _Number], _MayBeBlank]
    kp: _Amount | None = None
    kd: _Amount | None = None
    p_gains: Annotated[dict[str, _Amount], _MayBeBlank] = Field(default_factory=dict)
    d_gains: Annotated[dict[str, _Amount], _MayBeBlank] = Field(default_factory=dict)


class KeyframeFile(_Table):
    """A whole file, as it is written."""

    symmetry: bool
    kp: _Amount
    kd: _Amount
    keyframes: list[Frame] = Field(min_length=1, max_length=MOST_FRAMES)


class Provenance(Settings):
    """What the format has no keys for. An export carries it in a comment."""

    version: Literal[1] = 1
    robot: str
    task: dict[str, str | bool | float]
    ball_offset: tuple[float, float]


def is_keyframe_path(name: object) -> bool:
    """Return whether something names a keyframe file rather than a motion of Footwork's."""
    return isinstance(name, str | Path) and Path(name).suffix.lower() in (".yaml", ".yml")


def read_keyframes(path: str | Path) -> tuple[KeyframeFile, Provenance | None]:
    """Return a keyframe file, and its provenance if Footwork exported it."""
    text = read_text(path)
    with located(path):
        found = re.search(f"^{PROVENANCE_MARK}(.*)", text, re.MULTILINE)
        provenance: Any = found and validate(Json[Provenance], found[1], "the 'footwork' comment")
        return parse_keyframes(text), provenance


def parse_keyframes(text: str) -> KeyframeFile:
    """Return the keyframe file in some YAML."""
    try:
        _refuse_excess(text)
        data = yaml.load(text, _LOADER)
    except (yaml.YAMLError, ValueError) as error:  # a date such as 2027-13-01 is a ValueError
        problem = " ".join(re.sub(r'in "<[^"]*>",', "at", str(error)).split())
        raise FootworkError(
            f"this is not valid YAML: {problem}. Look there for tabs and no-break spaces too."
        ) from None
    if not isinstance(data, dict):
        raise FootworkError("this is no keyframe file: it needs symmetry, kp, kd and keyframes.")
    file = validate(KeyframeFile, data)
    if (seconds := sum(frame.delta for frame in file.keyframes)) > MOST_SECONDS:
        raise FootworkError(
            f"its frames last {seconds:g} s, and the limit is {MOST_SECONDS}. "
            "Give each delta in seconds."
        )
    return file


def _refuse_excess(text: str) -> None:
    """Refuse deep nesting and aliases that multiply, before anything is built of them."""
    opened: list[tuple[str | None, int]] = []
    sizes: dict[str | None, int] = {}
    count = 0
    for event in yaml.parse(text, _LOADER):
        count += sizes.get(event.anchor, 1) if isinstance(event, yaml.AliasEvent) else 1
        if isinstance(event, yaml.CollectionStartEvent):
            opened.append((event.anchor, count))
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, before = opened.pop()
            sizes[anchor] = count - before
        if len(opened) > _MOST_NESTING or count > _MOST_VALUES:
            raise FootworkError(
                f"this is past the limit of {_MOST_NESTING} "
                f"levels or {_MOST_VALUES:,} values. A keyframe file needs 4 levels."
            )
