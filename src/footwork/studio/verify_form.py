"""The form that verifies a motion on the real server."""

from typing import Any

from footwork.jobs.verifications import Conditions, Verifying
from footwork.motion.motion import Motion
from footwork.studio.markup import measures, note
from footwork.studio.step import Step
from footwork.tasks.measuring import MOST_TRIALS

_OWN_ROBOT = "The league has no such robot, so it is loaded into a private copy of the server."
_LATE = "The share of cycles in which the answer misses the step."
_SHOVE = "A velocity that is added to the torso at once, from any side."


class VerifyForm:
    """Shows the latest verification of a motion, whenever that was begun."""

    def __init__(self, step: Step, name: str, motion: Motion) -> None:
        self._step, self._name, self._motion = step, name, motion
        gui, page, selected = step.gui, step.page, step.selected
        step.text(_OWN_ROBOT if motion.robot.xml else "")
        fields = {
            "trials": gui.add_number("Trials", selected.trials, min=1, max=MOST_TRIALS, step=1),
            "late": gui.add_number("Late", selected.late, min=0, max=0.9, step=0.01, hint=_LATE),
            "push": gui.add_number("Shove, m/s", selected.push, min=0, step=0.05, hint=_SHOVE),
        }
        for selection, field in fields.items():
            step.remember(selection, field)
        self._start = page.button("Verify on the real server", self._begin)
        self._cancel = page.button("Cancel", self._stop, color="red")
        self._bar: Any = gui.add_progress_bar(0)
        self._outcome = step.text()
        self.refresh()

    def refresh(self) -> None:
        """Show how far it has come."""
        job = self._job
        is_running = job is not None and job.is_running
        self._start.visible = not is_running
        self._cancel.visible = self._bar.visible = is_running
        self._bar.value = 100 * job.done / max(job.conditions.trials, 1) if job else 0
        self._outcome.content = self._describe(job) if job else ""

    @property
    def _job(self) -> Verifying | None:
        return self._step.shared.verifications.of(self._name, self._motion)

    def _begin(self) -> None:
        selected = self._step.selected
        conditions = Conditions(selected.trials, selected.late, selected.push)
        self._step.shared.verifications.start(self._name, self._motion, conditions)
        self.refresh()

    def _stop(self) -> None:
        if job := self._job:
            job.stop()

    def _describe(self, job: Verifying) -> str:
        conditions, result = job.conditions, job.result
        if job.is_running:
            return note(f"Playing on the real server: {job.done} of {conditions.trials} trials.")
        if job.error:
            cause = self._step.page.explain(job.error)
            return note(f"The real server did not play it.\n{cause}", "mistake")
        if result is None:
            return note(f"Cancelled after {job.done} of {conditions.trials} trials.")
        columns: Any = {"Real server": result.server.summary(), "Twin": result.twin.summary()}
        terms = f"{conditions.late:.0%} of answers late, and shoves of {conditions.push:g} m/s."
        return measures(columns, result.server.units) + note(
            f"With {terms}" if conditions.late or conditions.push else ""
        )
