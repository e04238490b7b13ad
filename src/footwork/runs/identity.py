"""What must not change when a run is resumed."""

import hashlib
import json

from footwork.design.design_file import substance_of
from footwork.errors import Cure, FootworkError
from footwork.motion.motion import server_version
from footwork.runs.folder import Record, RunFolder
from footwork.runs.starting import Start
from footwork.tasks.score_file import FileScore, source_of
from footwork.tasks.scoring import Score

_DIGEST = "sha256:"


def identify(start: Start, score: Score | None, backend: str) -> dict[str, str]:
    """Return all that sways a run besides its optimiser and seed. Comments do not."""
    robot = start.template.robot.source
    meshes = [_digest(content) for content in robot.assets.values()]
    beside = list(map(_digest, score.beside)) if isinstance(score, FileScore) else []
    origin = start.motion and [start.motion.parameters, _digest(start.motion.weights)]
    return {
        "design": _digest(substance_of(start.template.design)),
        "robot": _digest([robot.xml, meshes]) if robot.xml else robot.name,
        "start": _digest(origin) if origin else "none",
        "score": "the design's" if score is None else _digest(source_of(score)),
        **({"code beside the score": _digest(beside)} if beside else {}),
        "backend": backend,
        "server version": server_version(),
    }


def refuse_overspent(folder: RunFolder, record: Record, spent: float) -> None:
    """Raise if a run has used more than the budget that it is resumed with."""
    if spent > record.budget:
        raise FootworkError(
            f"{folder.path}: this run has spent {spent:,.0f} simulated seconds already, more than "
            f"a budget of {record.budget:,.0f}. Its best motion is kept.",
            Cure("To finish it with a play-off", {"budget": float(round(1.1 * spent + 1))}),
        )


def refuse_changes(folder: RunFolder, old: Record, new: Record) -> None:
    """Raise unless `new` goes on with the run that a folder holds."""
    before, now = (
        {"optimiser": r.optimizer, "seed": str(r.seed), **r.identity} for r in (old, new)
    )
    changes = [
        f"the {key} has changed"
        + ("" if _DIGEST in was + now.get(key, _DIGEST) else f" from {was} to {now[key]}")
        for key, was in before.items()
        if was != now.get(key)
    ]
    if changes:
        raise cannot_resume(folder, old, changes)
    if new.budget < old.budget and folder.summary.exists():
        raise FootworkError(
            f"{folder.path}: this run has finished a budget of {old.budget:.15g}. Give a larger "
            "--budget to extend it, or choose another --out."
        )


def cannot_resume(folder: RunFolder, old: Record, reasons: list[str]) -> FootworkError:
    """Return the error for a command that asks for another run than a folder holds."""
    return FootworkError(
        f"{folder.path}: cannot resume, as {' and '.join(reasons)}. The run was made by "
        f"`{old.command}`. To build on its motion, use a new folder and --start {folder.path}."
    )


def _digest(data: object) -> str:
    content = data if isinstance(data, bytes) else json.dumps(data, default=str).encode()
    return _DIGEST + hashlib.sha256(content).hexdigest()[:16]
