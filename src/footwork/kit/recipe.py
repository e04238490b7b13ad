"""A kit's recipe: the runs that make it, as data."""

import tomllib
from collections.abc import Iterable
from importlib.resources import files
from pathlib import Path
from typing import Any, Literal

from pydantic import Field

from footwork.errors import FootworkError, located, suggest
from footwork.files import read_text
from footwork.validation import Settings, validate

BUILT_IN = Path(str(files(__package__).joinpath("recipe.toml")))


class Step(Settings):
    """One run, with the options of `optimize` or `learn`.

    Attributes:
        design: By default the built-in one of the step's name. A file is found from the recipe.
        start: An earlier step.
        stage: Whether it only leads to a later step, so that it is not verified.
    """

    name: str = Field(pattern=r"^\w[\w-]{0,59}$")
    design: str | None = None
    start: str | None = None
    budget: float | None = Field(default=None, gt=0)
    stage: bool = False
    set: dict[str, Any] = Field(default_factory=dict)

    @property
    def needs(self) -> list[str]:
        """The steps that must come before it."""
        after = self.set.get("after", [])
        return [*filter(None, [self.start]), *(after if isinstance(after, list) else [after])]


class _Recipe(Settings):
    version: Literal[1]
    steps: list[Step] = Field(min_length=1, max_length=200)


def read_recipe(path: str | Path, only: Iterable[str] = ()) -> list[Step]:
    """Return a recipe's steps: all, or else some and those that they need."""
    text = read_text(path)
    with located(path):
        try:
            steps = validate(_Recipe, tomllib.loads(text)).steps
        except (ValueError, RecursionError) as error:
            raise FootworkError(f"this is not valid TOML: {error}.") from None
        names = [step.name for step in steps]
        for k, step in enumerate(steps):
            if step.name in names[:k]:
                raise FootworkError(f"steps.{k + 1}: '{step.name}' is taken. Rename one of them.")
            if missing := [name for name in step.needs if name not in names[:k]]:
                hint = suggest(str(missing[0]), names[:k])
                raise FootworkError(f"steps.{k + 1}: no earlier step is '{missing[0]}'. {hint}")
    wanted = set(only) or set(names)
    if unknown := min(wanted - set(names), default=None):
        raise FootworkError(
            f"--only: the recipe has no step '{unknown}'. {suggest(unknown, names)}"
        )
    for step in reversed(steps):
        wanted.update(step.needs if step.name in wanted else ())
    return [step for step in steps if step.name in wanted]
