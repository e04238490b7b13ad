"""Checking what users typed against a schema, with every mistake named by its place."""

from typing import Any

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from footwork.errors import FootworkError

_MOST_MISTAKES_SHOWN = 8


class Settings(BaseModel):
    """A table of settings: frozen, with no unknown keys and no infinite numbers."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False, defer_build=True)


def validate[Checked](schema: type[Checked], data: Any, place: str = "") -> Checked:
    """Return data as an instance of a schema, or raise an error that lists its mistakes."""
    try:
        return TypeAdapter(schema).validate_python(data)
    except ValidationError as error:
        mistakes = [_describe(mistake, place) for mistake in error.errors()]
        raise FootworkError("\n".join(mistakes[:_MOST_MISTAKES_SHOWN])) from None


def _describe(mistake: Any, place: str) -> str:
    steps = [step + 1 if isinstance(step, int) else step for step in (place, *mistake["loc"])]
    path = ".".join(str(step) for step in steps if step and not str(step).startswith("["))
    if mistake["type"] in ("extra_forbidden", "unexpected_keyword_argument"):
        return f"{path}: unknown key. Check its spelling, and that it is under the right table."
    if mistake["type"] == "missing":
        return f"{path}: this is missing. Add it."
    message = mistake["msg"].removeprefix("Value error, ")
    return f"{path}: {message[0].lower()}{message[1:]} (it is {mistake['input']!r:.60})."
