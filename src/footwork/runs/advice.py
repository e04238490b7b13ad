"""What is wrong with a finished run, in plain words, and what to try."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from footwork.errors import Cure, FootworkError
from footwork.tasks.measuring import verdict_on

_LONGER = 3  # times the budget that is worth trying


def warnings_for(summary: Mapping[str, Any], folder: Path) -> list[FootworkError]:
    """Return a warning for each thing that a summary shows to be wrong."""
    fresh, warnings = summary["fresh"], []
    more = {"budget": _LONGER * summary["budget"], "out": str(folder), "resume": True}
    longer = Cure("To search for longer", more)
    if not summary["generations"]:
        problem = "the budget is too small for one generation, so nothing was tuned."
        warnings.append(FootworkError(problem, Cure(longer.purpose, more | {"budget": 3000})))
    if failed := summary["failed_scores"]:
        counts = f"{failed} of {summary['episodes']}"
        warnings.append(
            FootworkError(f"{counts} scores failed. The first: {summary['first_error']}")
        )
    falls = f"it fell or failed in {fresh['falls']} of {fresh['trials']} fresh trials"
    verdict = verdict_on(fresh["falls"], fresh["trials"])
    if verdict == "unreliable":
        warnings.append(FootworkError(f"this motion is not yet fit for a match: {falls}.", longer))
    if verdict == "failed":
        stalled = " The search stalled in falls, and started again." * bool(summary.get("restarts"))
        problem = (
            f"this run failed: {falls}.{stalled} Watch it in the report. "
            "If the score still rises, give it more time. If not, give the design a steadier "
            "first guess, or feedback against a tilt."
        )
        another = Cure("To try other luck, in a new folder", {"seed": summary["seed"] + 1})
        warnings.append(FootworkError(problem, longer, another))
    return warnings
