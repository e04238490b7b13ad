"""The motions that skills play: a league robot's shipped ones, or those in a kit's folder."""

from dataclasses import dataclass
from pathlib import Path

from footwork.errors import Cure, FootworkError
from footwork.motion.library import load_motion, shipped_motions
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
    if (name := f"{kit}/{step}") in shipped_motions():
        return load_motion(name)
    folder = Path(kit, step).resolve()
    return load_motion(folder) if (folder / "motion.xml").exists() else None


def load_kit(kit: str | Path | Kit) -> Kit:
    """Return the kit of a league robot such as `T1`, or the one that `footwork kit` has made."""
    if isinstance(kit, Kit):
        return kit
    shipped = sorted(name.split("/")[0] for name in shipped_motions() if name.endswith("/shoot"))
    if kit not in shipped and not all(Path(kit, name, "motion.xml").exists() for name in NEEDED):
        raise FootworkError(
            f"'{kit}' is neither {' nor '.join(shipped)}, nor a folder that holds the runs "
            f"{', '.join(NEEDED)}.",
            Cure("Make a kit", {"out": "FOLDER"}, ("kit", "ROBOT")),
        )
    folder = Path(kit) if kit in shipped else Path(kit).resolve()
    motions = [load_motion(f"{folder}/{name}") for name in NEEDED]
    if len({motion.robot for motion in motions}) > 1:
        raise FootworkError(f"{kit}: its motions are for different robots. Make the kit again.")
    return Kit(*motions)
