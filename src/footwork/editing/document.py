"""Something that is opened, edited and saved. Undo reaches its content, and never its file."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from footwork.editing.history import History
from footwork.editing.workspace import Workspace, digest
from footwork.errors import FootworkError


class WouldLoseWorkError(FootworkError):
    """The action goes ahead only when it is asked for again, with `confirmed`.

    Attributes:
        consent: What the user would be agreeing to, such as "Replace it".
    """

    def __init__(self, problem: str, consent: str) -> None:
        super().__init__(problem)
        self.consent = consent


@dataclass(frozen=True)
class Source:
    """Where a document came from, and where it goes.

    Attributes:
        origin: The built-in or the file that it was opened from, or last saved to.
        file: The name that it would be saved under.
        content_digest: Of its content at that time.
        file_digest: Of the file `origin`, which a save may replace while it stays so.
    """

    origin: str
    file: str
    content_digest: str = ""
    file_digest: str = ""


class Document[Content](ABC):
    """A robot or a design, with a history of its own.

    Attributes:
        templates: What can be opened besides files.
    """

    kind: ClassVar[str]
    suffix: ClassVar[str]
    templates: ClassVar[Sequence[str]]

    def __init__(self, workspace: Workspace) -> None:
        self.workspace = workspace
        self._load(self.templates[0])

    @property
    def content(self) -> Content:
        """What is being edited."""
        return self.history.present

    @property
    def is_saved(self) -> bool:
        """Whether it is as it was when it was opened or last saved."""
        return self._digest() == self.source.content_digest

    def restore(self, content: Content, source: Source) -> None:
        """Take up a draft. One without edits gives way to its file, if that has changed since."""
        self.history, self.source = History(content), source
        on_disk = self.workspace.digest_of(source.origin) if source.file_digest else ""
        if self.is_saved and on_disk not in ("", source.file_digest):
            self._load(source.origin)

    def has_edits_of(self, name: str) -> bool:
        """Return whether it holds unsaved changes to a built-in or a file."""
        return not self.is_saved and self._origin(name) == self.source.origin

    def open(self, name: str, *, confirmed: bool = False) -> None:
        """Start afresh from a built-in or a file."""
        if not (self.is_saved or confirmed):
            self._read(self._origin(name))  # a file that cannot be opened is not worth a question
            raise WouldLoseWorkError(
                f"The {self.kind} {self.source.file} has unsaved changes. Opening {name} "
                "discards them.",
                "Discard the changes",
            )
        self._load(self._origin(name))

    def rename(self, file: str) -> None:
        """Set the name that it will be saved under."""
        self.source = replace(self.source, file=file)

    def save(self, *, confirmed: bool = False) -> None:
        """Write it. Only its own file is replaced unasked, and only if nothing else changed it."""
        name = self.workspace.relative(self.workspace.writable(self.source.file, self.suffix))
        files = self._files(name)
        if not confirmed:
            self._refuse_replacing(files)
        self.workspace.write(files)
        self.source = Source(name, name, self._digest(), digest(files[name]))

    def _refuse_replacing(self, files: dict[str, bytes]) -> None:
        for name, content in files.items():
            own = self.source.file_digest if name == self.source.origin else ""
            if self.workspace.digest_of(name) not in ("", own, digest(content)):
                cause = "has changed on disk" if own else "exists already"
                raise WouldLoseWorkError(f"{name} {cause}.", "Replace it")

    def _origin(self, name: str) -> str:
        if name in self.templates:
            return name
        relative = self.workspace.relative(self.workspace.path(name))
        return f"./{relative}" if relative in self.templates else relative

    def _load(self, origin: str) -> None:
        content, source = self._read(origin)
        self.history = History(content)
        self.source = replace(source, content_digest=self._digest())

    @abstractmethod
    def _read(self, origin: str) -> tuple[Content, Source]:
        """Return the content of a built-in or a file."""

    @abstractmethod
    def _files(self, name: str) -> dict[str, bytes]:
        """Return by name the files that hold the content: `name`, and any beside it."""

    @abstractmethod
    def _digest(self) -> str:
        """Return the digest of the content."""
