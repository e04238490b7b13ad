"""Step 3: start, stop and resume an optimisation, and watch it."""

from functools import partial
from typing import Any

import numpy as np

from footwork.design.family import derive
from footwork.design.schema import Design
from footwork.errors import FootworkError
from footwork.motion.motion import Motion
from footwork.pictures.replay import Replay
from footwork.robot.robot import Robot
from footwork.runs.folder import RunFolder
from footwork.search.catalogue import DEFAULT_OPTIMIZER, OPTIMIZERS
from footwork.studio.markup import BLUE, GREY, measures, note
from footwork.studio.runner import Options
from footwork.studio.stage import Clock, replay_of
from footwork.studio.step import Parts, Step

_MOST_POINTS = 500


class RunStep(Step):
    """Tune the design. The run goes on if you leave this step, or close the tab."""

    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        self._runner, bench, gui = parts.runner, self.bench, self.gui
        bench.check()
        self.text(f"{bench.work.design_file} on {bench.work.robot.name}", "heading")
        self.text(bench.mistake, "mistake")
        usual = Options(DEFAULT_OPTIMIZER, bench.design.search.budget, 0)
        last = self._runner.options or self._recorded() or usual
        self._budget = gui.add_number(
            "Budget, s", int(last.budget), min=1, step=1000, hint="Simulated seconds to search for."
        )
        self._optimizer = gui.add_dropdown("Optimiser", OPTIMIZERS, initial_value=last.optimizer)
        self._seed = gui.add_number("Seed", last.seed, min=0, step=1)
        self._start = self.page.button("Start a new run", self._begin)
        self._stop = self.page.button("Stop", self._runner.stop, color="red")
        self._resume = self.page.button(
            "Resume",
            lambda: self._runner.resume(self._budget.value),
            hint="Go on with the last run. A larger budget extends a finished one.",
            color="gray",
        )
        self._bar: Any = gui.add_progress_bar(0)
        self._status = self.text()
        self._results = self.page.button("See the result", self._open_result)
        self._clock = Clock(self.page, self._show)
        self._replays: list[Replay] = []
        with parts.details.rebuilt():
            self.text("Score by simulated seconds", "heading")
            series: Any = (
                {"label": "seconds"},
                {"label": "best", "stroke": BLUE, "width": 2},
                {"label": "median", "stroke": GREY},
            )
            self._plot = gui.add_uplot(self._curves(), series, aspect=1.3, visible=False)
            self._summary = self.text()
        self._runner.on_news = self._refresh
        self._refresh()
        if not (bench.mistake or self._runner.is_running or self._replays):
            self.later(partial(_first_guess, bench.design, bench.robot()), self._preview)

    def tick(self, passed: float) -> None:
        self._clock.tick(passed)

    def _recorded(self) -> Options | None:
        folder = RunFolder(self.bench.workspace.root / self._runner.folder)
        record = folder.read_record() if self._runner.folder else None
        return Options(record.optimizer, record.budget, record.seed) if record else None

    def _begin(self) -> None:
        self._runner.start(Options(self._optimizer.value, self._budget.value, self._seed.value))

    def _open_result(self) -> None:
        self.chosen["motion"] = f"{self._runner.folder}/motion.xml"
        self.parts.reopen("Results")

    def _curves(self) -> tuple[np.ndarray, ...]:
        history = self._runner.history
        rows = [(g.seconds, g.best, g.median) for g in history[:: len(history) // _MOST_POINTS + 1]]
        table = np.reshape(rows, (-1, 3))
        return tuple(table[np.isfinite(table).all(axis=1)].T.copy())

    def _show(self, seconds: float) -> None:
        self.stage.play(self._replays, seconds)

    def _preview(self, replay: Replay | FootworkError) -> None:
        if isinstance(replay, FootworkError):
            self._status.content = note(str(replay), "mistake")
        elif not self._replays:
            self._play(replay)

    def _play(self, replay: Replay) -> None:
        self._replays = [replay]
        self.stage.cast(self._replays)
        self._clock.set_length(replay.times[-1])

    def _refresh(self) -> None:
        runner = self._runner
        if not self.is_open:
            return
        self._stop.visible, self._start.visible = runner.is_running, not runner.is_running
        self._resume.visible = bool(runner.folder) and not runner.is_running
        self._results.visible = self._resume.visible and not isinstance(runner.outcome, Exception)
        self._plot.data, self._plot.visible = self._curves(), bool(runner.history)
        if runner.options:  # the plot does not follow its data along x
            self._plot.scales = {"x": {"time": False, "range": (0, runner.options.budget)}}
        self._status.content, self._bar.value = self._progress()
        self._summary.content = self._outcome()
        if runner.replay is not None and not any(runner.replay is r for r in self._replays):
            self._play(runner.replay)

    def _progress(self) -> tuple[str, float]:
        runner, outcome = self._runner, self._runner.outcome
        if isinstance(outcome, FootworkError):
            return note(str(outcome), "mistake"), 0
        if runner.options is None:
            last_run = f" The last run is in {runner.folder}." if runner.folder else ""
            return note(f"The robot shows the first guess, which may well fall.{last_run}"), 0
        if outcome is not None and outcome.finished:
            return note(f"Finished. Its files are in {runner.folder}."), 100
        if not runner.history:
            return note("Starting…" if runner.is_running else "Stopped."), 0
        last = runner.history[-1]
        text = (
            f"{'Running' if runner.is_running else 'Stopped'}: generation {len(runner.history)}, "
            f"best score {last.best:.2f}, {last.falls:.0%} fell. The robot shows the best so far."
        )
        return note(text), min(100 * last.seconds / runner.options.budget, 100)

    def _outcome(self) -> str:
        runner = self._runner
        parts = [note("" if runner.history else "A plot grows here during a run.")]
        if not isinstance(runner.outcome, FootworkError | None) and runner.outcome.finished:
            summary = runner.outcome.summary
            columns: Any = {"Tuned": summary["fresh"], "Untuned": summary["untuned"]}
            parts += [
                note("On fresh starts, in the twin", "heading"),
                measures(columns, summary["units"]),
            ]
        if runner.command:
            parts += [
                note("The same run from the command line", "heading"),
                note(runner.command, "code"),
            ]
        return "".join(parts)


def _first_guess(design: Design, robot: Robot) -> Replay:
    family = derive(design, robot)
    return replay_of(Motion.of(family, family.guess))
