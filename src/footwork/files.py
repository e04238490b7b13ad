"""Reading and writing users' files, with errors that name the file."""

import os
from pathlib import Path

from footwork.errors import FootworkError


def read_text(path: str | Path, limit_mb: float = 4) -> str:
    """Return the text of a UTF-8 file that is no larger than the limit."""
    try:
        if Path(path).stat().st_size > limit_mb * 1e6:
            raise FootworkError(f"{path}: the file is larger than the limit of {limit_mb:g} MB.")
        return Path(path).read_text(encoding="utf-8-sig")
    except OSError as error:
        raise FootworkError(f"{path}: cannot read it: {error.strerror}.") from None
    except UnicodeDecodeError:
        raise FootworkError(f"{path}: this is not UTF-8 text. Save it as UTF-8.") from None


def refuse_existing(path: str | Path) -> None:
    """Raise if writing to the path would overwrite something."""
    if Path(path).exists():
        raise FootworkError(f"{path} exists already. Choose another name, or remove it first.")


def write_file(path: str | Path, content: str | bytes) -> None:
    """Write a file whole or not at all, so that a kill or a full disk keeps the old one."""
    path = Path(path)
    draft = path.with_name(f".{path.name}.part")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with draft.open("wb") as file:
            file.write(content.encode() if isinstance(content, str) else content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        if draft.is_file():
            draft.unlink()
        raise FootworkError(f"{path}: cannot write it: {error.strerror}.") from None
