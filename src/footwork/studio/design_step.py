"""Step 2: target points, their trajectories and couplings, and keyframes."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from functools import partial

import numpy as np

from footwork.editing import keyframes, targets
from footwork.editing.control_points import ControlPoint, control_points
from footwork.editing.design_document import Edit
from footwork.editing.preview import OUT_OF_REACH
from footwork.editing.switches import Switch, switch_task
from footwork.protocol import CYCLE
from footwork.studio.design_details import DesignDetails
from footwork.studio.design_scene import DesignScene
from footwork.studio.file_bar import FileBar
from footwork.studio.markup import note
from footwork.studio.page import Section
from footwork.studio.stage import Clock
from footwork.studio.step import Shared, Step
from footwork.studio.target_form import TargetForm
from footwork.tasks.catalogue import TASKS

_NO_TARGETS = (
    "No target points yet. For a walk, click both feet and the body. Or pick a ready design from "
    "the list."
)
_ONLY_JOINTS = "Its keyframes pose the joints. Change them under Parameters."


class DesignStep(Step):
    """Click the robot to add a target point, or to pick one. Drag the arrows to move it."""

    def __init__(self, shared: Shared) -> None:
        super().__init__(shared)
        self._file_bar = FileBar(self, self.project.design, self._show_all)
        self._scene = DesignScene(self, self.click, self.drag)
        self._clock, self._reach = Clock(self.page, self._scene.show), self.text()
        self._form = Section(self.page)
        self._details = DesignDetails(self, self.edit, self.retype)
        self._show_all()

    def tick(self, passed: float) -> None:
        self._clock.tick(passed)
        self._file_bar.refresh()
        if not self.project.derived.mistake:
            self.project.design.prepare()

    def edit(self, edit: Edit, gesture: Hashable = None, *, may_break: bool = False) -> None:
        """Edit the design as `Project.edit` does, and show what follows."""
        with self._shown(keeps_form=gesture is not None):
            self.project.edit(edit, gesture, may_break=may_break)

    def retype(self, text: str) -> None:
        """Take up the whole text, sound or not."""
        with self._shown():
            self.project.design.retype(text)

    def click(self, body: str, place: np.ndarray) -> None:
        """Pick the target at a place on a body, adding it if there is none."""
        robot, before = self.project.robot.build(), self.project.derived.design
        point = targets.point_at(robot, body, place)
        with self._shown():
            if (name := targets.target_on(before, point)) is None:
                self.project.edit(
                    lambda toml: targets.add_target(toml, before, robot, point, place)
                )
                (name,) = self.project.derived.design.targets.keys() - before.targets.keys()
            self.selected.target = name

    def drag(self, place: np.ndarray) -> None:
        """Move what the arrows hold to a place in the scene."""
        template, preview = self.project.derived.template, self.project.derived.preview
        if (point := self._held()) and template and preview:
            self._stop_at(point)
            self.edit(
                partial(point.drag, template=template, shift=place - point.place(preview)), point
            )

    @contextmanager
    def _shown(self, *, keeps_form: bool = False) -> Iterator[None]:
        """Show what follows from a change. If that is refused, its control goes back."""
        try:
            yield
        except Exception:
            self._show_all()
            raise
        if not keeps_form:
            self._build_form()
        self._show_scene()

    def _show_all(self) -> None:
        self._build_form()
        self._show_scene()

    def _show_scene(self) -> None:
        preview, places, far = self.project.derived.preview, [], []
        self._scene.draw()
        if preview:
            self._clock.set_length((len(preview.poses) - 1) * CYCLE)
            places = [point.place(preview) for point in self._control_points().values()]
            worst = {name: misses.max() for name, misses in preview.misses.items()}
            far = [
                f"{k} by {100 * miss:.1f} cm" for k, miss in worst.items() if miss > OUT_OF_REACH
            ]
        self._scene.mark(places)
        self._reach.content = note(f"Out of reach, in red: {', '.join(far)}." if far else "")
        held = self._held()
        self._scene.place_handle(held.place(preview) if held and preview else None)
        self.page.post(self._details.refresh, key=self._details)  # after the scene has been sent

    def _control_points(self) -> dict[str, ControlPoint]:
        derived, name = self.project.derived, self.selected.target
        if derived.mistake or name not in derived.design.targets:
            return {}
        assert derived.template and derived.preview
        return control_points(derived.template, derived.preview, name)

    def _held(self) -> ControlPoint | None:
        return self._control_points().get(self.selected.control_point)

    def _stop_at(self, point: ControlPoint | None) -> None:
        if point and point.seconds is not None:
            self._clock.stop_at(point.seconds)

    def _build_form(self) -> None:
        design, page, selected = self.project.derived.design, self.page, self.selected
        with self._form.rebuilt():
            page.choice("Task", list(TASKS), str(design.task.get("name")), self._set_task)
            if not design.targets:
                self.text(_ONLY_JOINTS if design.keyframes else _NO_TARGETS)
                return
            if selected.target not in design.targets:
                selected.target = next(iter(design.targets))
            with self.gui.add_folder("Target point"):
                page.choice("Target", list(design.targets), selected.target, self._select)
                TargetForm(self, selected.target, self.edit, self._switch)
                if labels := list(self._control_points()):
                    if selected.control_point not in labels:
                        selected.control_point = labels[0]
                    page.choice("Arrows move", labels, selected.control_point, self._hold)
                page.button("Remove this target", self._remove_target, color="gray")
            if keyframes.holding(design):
                buttons = self.gui.add_button_group("Keyframe", ["Add", "Remove last"])
                page.watch(buttons, self._press_keyframe)

    def _select(self, name: str) -> None:
        self.selected.target = name
        self._show_all()

    def _hold(self, label: str) -> None:
        self.selected.control_point = label
        self._show_scene()
        self._stop_at(self._held())

    def _switch(self, switch: Switch, *, keeps_form: bool = False) -> None:
        with self._shown(keeps_form=keeps_form):
            self.project.switch(switch)

    def _remove_target(self) -> None:
        design = self.project.derived.design
        self.edit(partial(targets.remove_target, design=design, name=self.selected.target))

    def _set_task(self, task: str) -> None:
        self._switch(switch_task(self.project.derived.design, task))

    def _press_keyframe(self, button: str) -> None:
        derived = self.project.derived
        if button != "Add":
            self.edit(partial(keyframes.remove_last_keyframe, design=derived.design))
        elif derived.template:
            with self._shown():
                self.project.edit(partial(keyframes.add_keyframe, template=derived.template))
                self.selected.control_point = next(reversed(self._control_points()), "")
            self._stop_at(self._held())
