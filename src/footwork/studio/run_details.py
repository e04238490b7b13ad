"""What the page says of one run: its progress, its curve, its figures and its report."""

from typing import Any

import numpy as np

from footwork.jobs.runs import RunState
from footwork.runs.folder import RunFolder
from footwork.studio.markup import BLUE, GREY, link, measures, note
from footwork.studio.step import Step

_MOST_POINTS = 500
_SERIES: Any = (
    {"label": "seconds"},
    {"label": "best", "stroke": BLUE, "width": 2},
    {"label": "median", "stroke": GREY},
)


class RunDetails:
    """The panel on the right."""

    def __init__(self, step: Step) -> None:
        self._step, self._title = step, step.text("A run's curve and figures appear here.")
        self._plot = step.gui.add_uplot((np.zeros(0),) * 3, _SERIES, aspect=1.3, visible=False)
        self._summary = step.text()

    def show(self, run: RunState) -> None:
        """Show a run, under its name."""
        self._title.content = note(f"{run.name}: score by simulated seconds", "heading")
        thinned = run.history[:: len(run.history) // _MOST_POINTS + 1]
        points = np.reshape([(step.seconds, step.best, step.median) for step in thinned], (-1, 3))
        self._plot.data = tuple(points[np.isfinite(points).all(axis=1)].T.copy())
        self._plot.visible = bool(run.history)
        # The plot does not follow its data along x.
        self._plot.scales = {"x": {"time": False, "range": (0, run.options.budget)}}
        parts = []
        if summary := run.summary:
            columns: Any = {"Tuned": summary["fresh"], "Untuned": summary["untuned"]}
            report = RunFolder(self._step.workspace.path(run.name)).report
            parts += [
                note("On fresh starts, in the twin", "heading"),
                measures(columns, summary["units"]),
                link("Open its report", self._step.page.web.link(report)) * report.is_file(),
            ]
        parts += [note("The same run from the command line", "heading"), note(run.command, "code")]
        self._summary.content = "".join(parts)


def describe_progress(run: RunState, is_running: bool) -> tuple[str, float]:
    """Return how far a run has come, as a paragraph and in per cent."""
    if run.summary:
        return note("Finished. To go on, raise the budget and resume."), 100
    if not run.history:
        return note("Starting…" if is_running else "Stopped."), 0
    last = run.history[-1]
    text = (
        f"{'Running' if is_running else 'Stopped'}: generation {len(run.history)}, best score "
        f"{last.best:.2f}, {last.falls:.0%} fell. The robot shows the best so far."
    )
    return note(text), min(100 * last.seconds / run.options.budget, 100)
