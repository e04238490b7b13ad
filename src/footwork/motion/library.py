"""Finding motions: those that come with Footwork, and those in files."""

from importlib.resources import files
from pathlib import Path

from footwork.errors import FootworkError, suggest
from footwork.files import read_text
from footwork.motion.motion import Motion
from footwork.motion.motion_file import parse_motion

_SHIPPED = Path(str(files("footwork").joinpath("motions")))
_LIMIT_MB = 64  # a robot of the user's own travels in the file, with its colliding meshes


def shipped_motions() -> list[str]:
    """Return the names of the motions that come with Footwork, such as `T1/walk`."""
    return sorted(f"{path.parent.name}/{path.stem}" for path in _SHIPPED.glob("*/*.xml"))


def shipped_file(name: str) -> Path:
    """Return the file of a shipped motion, whatever else has its name."""
    return _SHIPPED / f"{name}.xml"


def load_motion(motion: str | Path | Motion) -> Motion:
    """Return the motion in a file or a run's folder, or else a shipped one such as `T1/walk`."""
    if isinstance(motion, Motion):
        return motion
    name, shipped = str(motion), shipped_motions()
    is_own = Path(name).is_file() or Path(name, "motion.xml").exists()
    path = shipped_file(name) if name in shipped and not is_own else Path(name)
    if not path.exists():
        raise FootworkError(f"'{name}' is no file and no shipped motion. {suggest(name, shipped)}")
    return parse_motion(read_text(path / "motion.xml" if path.is_dir() else path, _LIMIT_MB), name)
