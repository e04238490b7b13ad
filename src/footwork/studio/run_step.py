"""Step 3: start, stop and resume an optimisation, and look at any run in the folder."""

import time
from collections.abc import Callable
from functools import partial
from typing import Any

from footwork.errors import FootworkError
from footwork.jobs.runs import RunOptions, RunState, obstacle_to_tuning
from footwork.jobs.trials import Tryout, try_first_guess, try_out
from footwork.pictures.replay import Replay
from footwork.search.catalogue import OPTIMIZERS
from footwork.studio.markup import note
from footwork.studio.run_details import RunDetails, describe_progress
from footwork.studio.stage import Clock
from footwork.studio.step import Shared, Step

_NEW = "A new run"
_SECONDS_BETWEEN_REPLAYS = 3.0
_BUDGET: Any = {"min": 1, "step": 1000, "hint": "Simulated seconds to search for."}


class RunStep(Step):
    """Tune the design. The run goes on if you leave this step, or close the tab."""

    def __init__(self, shared: Shared) -> None:
        super().__init__(shared)
        self._runs, selected = shared.runs, self.selected
        names = self._runs.names()
        # A run stays picked only while the design and the robot in hand are those of that time.
        self._in_hand = self.project.design.content, self.project.robot.named
        name, in_hand = selected.run
        if in_hand != self._in_hand or name not in (_NEW, *names):
            name = self._runs.running or _NEW
        self.page.choice("Run", [_NEW, *names], name, self._pick)
        self._run: RunState | None = None
        self._replays: list[Replay] = []
        self._replayed: object = None
        self._replay_after, self._was_running = 0.0, name == self._runs.running
        with shared.details.rebuilt():
            self._details = RunDetails(self)
        if name == _NEW:
            self._add_new_run()
        else:
            self._add_run(name)
        self._clock = Clock(self.page, lambda seconds: self.stage.play(self._replays, seconds))

    def tick(self, passed: float) -> None:
        self._clock.tick(passed)
        motion = self._run.motion if self._run else None
        if motion and motion is not self._replayed and time.monotonic() > self._replay_after:
            self._replayed = motion
            self._replay(partial(try_out, motion))

    def show_jobs(self) -> None:
        if self._run and (job := self._runs.latest) and job.state.name == self._run.name:
            if job.is_running:
                self._show(job.state)
            elif self._was_running:
                self.shared.open_step()

    def _pick(self, name: str) -> None:
        self.selected.run = name, self._in_hand
        self.shared.open_step()

    def _add_new_run(self) -> None:
        project, selected, gui = self.project, self.selected, self.gui
        derived = project.derived
        self.text(f"{project.design.name} on {project.robot.named.name}", "heading")
        if obstacle := obstacle_to_tuning(project):
            self.text(self.page.explain(obstacle), "mistake")
            return
        usual = round(derived.design.search.budget)
        key = project.design.source.origin, usual
        budget = gui.add_number("Budget, s", selected.budgets.get(key, usual), **_BUDGET)
        self.page.watch(budget, partial(selected.budgets.__setitem__, key))
        optimizers = gui.add_dropdown("Optimiser", OPTIMIZERS, initial_value=selected.optimizer)
        self.remember("optimizer", optimizers)
        self.remember("seed", gui.add_number("Seed", selected.seed, min=0, step=1))

        def start() -> None:
            chosen = RunOptions(selected.optimizer, budget.value, selected.seed)
            self._follow(self._runs.start(project, chosen))

        self.page.button("Start a new run", start)
        self._status = self.text("The robot shows the first guess, which may well fall.")
        self._replay(partial(try_first_guess, derived.design, project.robot.build()))

    def _add_run(self, name: str) -> None:
        job = self._runs.latest
        error = job.error if job and job.state.name == name else None
        if error:
            self.text(self.page.explain(error), "mistake")
        try:
            run = self._runs.read(name)
        except FootworkError as unreadable:
            self.text("" if error else self.page.explain(unreadable), "mistake")
        else:
            self._add_controls(run)
            self._show(run)
        if not self._was_running:
            self.page.button("Set up a new run", partial(self._pick, _NEW), color="gray")

    def _add_controls(self, run: RunState) -> None:
        gui, page = self.gui, self.page
        self._title = self.text()
        budget = gui.add_number(
            "Budget, s", round(run.options.budget), disabled=self._was_running, **_BUDGET
        )
        gui.add_text("Optimiser", run.options.optimizer, disabled=True)
        gui.add_text("Seed", str(run.options.seed), disabled=True)
        self._bar: Any = gui.add_progress_bar(0)
        self._status = self.text()
        for warning in run.warnings:
            self.text(page.explain(warning), "warning")

        def resume() -> None:
            self._runs.resume(run.name, budget.value)
            self._follow(run.name)

        def see_result() -> None:
            self.selected.motion = f"{run.name}/motion.xml"
            self.shared.open_step("Results")

        if self._was_running and self._runs.latest:
            page.button("Stop", self._runs.latest.stop, color="red")
        else:
            page.button("See the result", see_result, visible=run.motion is not None)
            page.button("Resume", resume, color="gray")

    def _follow(self, name: str) -> None:
        self.selected.motion = ""  # so that Results opens the latest
        self._pick(name)

    def _show(self, run: RunState) -> None:
        self._run = run
        self._title.content = note(run.title, "heading")
        self._status.content, self._bar.value = describe_progress(run, self._was_running)
        self._details.show(run)

    def _replay(self, work: Callable[[], Tryout]) -> None:
        def play(tryout: Tryout | Exception) -> None:
            self._replay_after = time.monotonic() + _SECONDS_BETWEEN_REPLAYS
            if isinstance(tryout, Exception):
                self._status.content = note(self.page.explain(tryout), "mistake")
                return
            self._replays = [tryout.replay]
            self.stage.cast(self._replays)
            self._clock.set_length(tryout.replay.times[-1])

        self._replay_after = float("inf")
        self.later(work, play)
