"""The design that is being edited."""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import zip_longest
from pathlib import Path

from tomlkit.exceptions import TOMLKitError

from footwork.design.design_file import built_in_designs, load_design, parse_design
from footwork.design.schema import Design
from footwork.editing.document import Document, Source
from footwork.editing.extending import edit_variant
from footwork.editing.first_guesses import NEW_DESIGN
from footwork.editing.switches import SetAside
from footwork.editing.toml_text import TomlText
from footwork.editing.workspace import digest, safe_name
from footwork.errors import FootworkError
from footwork.files import read_text

Edit = Callable[[TomlText], object]
_NEW, _NEW_NAME = "A new design", "my-design"
_LONGEST = 4_000_000  # characters, as for a file


class DesignDocument(Document[str]):
    """A design's text, which may have mistakes.

    Attributes:
        set_aside: What each switch in the forms has replaced, for when it goes back.
    """

    kind, suffix, templates = "design", ".toml", (_NEW, *built_in_designs())
    _toml: tuple[str, TomlText] | None = None  # a text, parsed for editing

    @property
    def name(self) -> str:
        """What its runs and reports are called."""
        return safe_name(Path(self.source.file).stem) or _NEW_NAME

    @property
    def label(self) -> str:
        """What errors call it: the path of its file."""
        return str(self.workspace.path(self.source.origin))

    def parse(self, text: str) -> Design:
        """Return the design that this document would be with some text."""
        return _parse(text, self.label)

    def retype(self, text: str) -> None:
        """Take up a whole text. What is typed into one line without a pause is undone as one."""
        if len(text) > _LONGEST:
            raise FootworkError("The design is larger than the limit of 4 MB.")
        lines = enumerate(zip_longest(text.splitlines(), self.content.splitlines()))
        line = next((number for number, (new, old) in lines if new != old), None)
        self.history.change(text, gesture=("line", line))

    def prepare(self) -> TomlText:
        """Parse the text for editing. That is slow on a long one, so call it while idle."""
        if self._toml is None or self._toml[0] != self.content:
            self._toml = self.content, TomlText(self.content)
        return self._toml[1]

    def edited(self, edit: Edit) -> str:
        """Return the text as an edit would leave it."""
        toml, self._toml = self.prepare(), None
        if toml.get(["extends"]) is None:
            edit(toml)
        else:
            edit_variant(toml, edit, lambda text: self.parse(text).text)
        self._toml = toml.text, toml
        return self._toml[0]

    def save(self, *, confirmed: bool = False) -> None:
        text = self._moved_to(self.source.file)
        super().save(confirmed=confirmed)
        self.history.change(text)
        self.source = replace(self.source, content_digest=self._digest())

    def _load(self, origin: str) -> None:
        super()._load(origin)
        self.set_aside: dict[str, SetAside] = {}
        _parse.cache_clear()  # what it extends may have changed

    def _read(self, origin: str) -> tuple[str, Source]:
        if origin in self.templates:
            text = NEW_DESIGN if origin == _NEW else load_design(origin).text
            file = self.workspace.unused(_NEW_NAME if origin == _NEW else origin, self.suffix)
            return text, Source(origin, file)
        text, path = read_text(self.workspace.path(origin)), Path(origin)
        file = path.name if path.is_absolute() else origin
        return text, Source(origin, file, file_digest=self.workspace.digest_of(origin))

    def _files(self, name: str) -> dict[str, bytes]:
        return {name: self._moved_to(name).encode()}

    def _moved_to(self, name: str) -> str:
        """Return the text for a file, in which `extends` still leads to the same design."""
        old, new = Path(self.label).parent, self.workspace.path(name).parent
        if old == new:
            return self.content
        with suppress(TOMLKitError):
            toml = TomlText(self.content)
            if isinstance(base := toml.get(["extends"]), str) and base not in self.templates:
                toml.set(["extends"], os.path.relpath(old / base, new))
                return toml.text
        return self.content

    def _digest(self) -> str:
        return digest(self.content.encode())


_parse = lru_cache(maxsize=2)(parse_design)
