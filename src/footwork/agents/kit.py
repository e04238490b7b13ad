"""The motions that skills play: a league robot's shipped ones, or those in a kit's folder."""

from dataclasses import dataclass
from pathlib import Path

from footwork.errors import Cure, FootworkError
from footwork.motion.library import load_motion, shipped_file, shipped_motions
from footwork.motion.motion import Motion

NEEDED = ("run", "shoot", "get-up-front", "get-up-back")


@dataclass(frozen=True)
class Kit:
    """All that `Skills` needs for one robot."""

    run: Motion
    shoot: Motion
    get_up_front: Motion
    get_up_back: Motion


def strike_of(kit: str | Path, step: str = "strike") -> Motion | None:
    """Return a kit's `strike`, or another tuning of it, if it has one."""
    return load_motion(path) if (path := _file_of(kit, step)).exists() else None


def load_kit(kit: str | Path | Kit) -> Kit:
    """Return the kit that `footwork kit` has made in a folder, or else a league robot's."""
    if isinstance(kit, Kit):
        return kit
    paths = [_file_of(kit, name) for name in NEEDED]
    if not all(path.exists() for path in paths):
        raise FootworkError(
            f"'{kit}' is neither {' nor '.join(_shipped_kits())}, nor a folder that holds the runs "
            f"{', '.join(NEEDED)}.",
            Cure("Make a kit", {"out": "FOLDER"}, ("kit", "ROBOT")),
        )
    motions = list(map(load_motion, paths))
    if len({motion.robot for motion in motions}) > 1:
        raise FootworkError(f"{kit}: its motions are for different robots. Make the kit again.")
    return Kit(*motions)


def _shipped_kits() -> list[str]:
    return [name.split("/")[0] for name in shipped_motions() if name.endswith("/shoot")]


def _file_of(kit: str | Path, step: str) -> Path:
    is_own = all(Path(kit, name, "motion.xml").exists() for name in NEEDED)
    if kit in _shipped_kits() and not is_own:
        return shipped_file(f"{kit}/{step}")
    return Path(kit, step, "motion.xml")
