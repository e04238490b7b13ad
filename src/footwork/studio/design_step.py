"""Step 2: target points, their trajectories and couplings, and keyframes."""

from collections.abc import Callable
from functools import partial
from typing import Any

import numpy as np

from footwork.design.design_file import built_in_designs
from footwork.editing import targets
from footwork.editing.preview import OUT_OF_REACH
from footwork.editing.project import EMPTY_DESIGN
from footwork.editing.toml_text import Document
from footwork.motion.equations import AXES
from footwork.protocol.perception import CYCLE
from footwork.studio.design_details import DesignDetails
from footwork.studio.design_scene import DesignScene
from footwork.studio.markup import note
from footwork.studio.page import Section
from footwork.studio.stage import Clock
from footwork.studio.step import Parts, Step
from footwork.tasks.catalogue import TASKS

_TRAJECTORIES = ["oscillator", "line", "spline", "hold"]
_OFF, _SEARCHED, _WRITTEN = "still", "searched", "as in the file"
_NO_TARGETS = "No target points yet. Click a foot to begin, or pick a ready design from the list."
_FEEDBACK = "Helps it to balance. A motion with feedback cannot be exported as a fixed table."
_ONLY_JOINTS = "Its keyframes pose the joints. Change them under Parameters."
_WAVES = ("sine", "sweep", "lift")


class DesignStep(Step):
    """Click the robot to add a target point, or to pick one. Drag the arrows to move it."""

    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        bench = self.bench
        bench.check()
        starts = [EMPTY_DESIGN, *built_in_designs()]
        self.opener("Design", starts, "design", bench.work.design_origin, bench.open_design)
        self.filing(bench.work.design_file, bench.save_design)
        self._scene = DesignScene(self, self.click, self.drag)
        self._clock, self._reach = Clock(self.page, self._scene.show), self.text()
        self._form = Section(self.page)
        self._grip: targets.Grip | None = None
        self._details = DesignDetails(self, self.edit, self.retype)
        self._build_form()
        self._show()

    def tick(self, passed: float) -> None:
        self._clock.tick(passed)
        if not self.bench.mistake:
            self.bench.document()

    def edit(self, apply: Callable[[Document], object], typing: object = None) -> None:
        """Edit the design and show what follows. `typing` tells an edit that may be half done."""
        try:
            self.bench.edit(apply, typing)
        finally:
            self.bench.check()
            if typing is None:
                self._build_form()
            self._show()

    def retype(self, text: str) -> None:
        """Take up the whole text, sound or not."""
        self.bench.set_text(text, "text")
        self.bench.check()
        self._build_form()
        self._show()

    def _show(self) -> None:
        family, preview = self.bench.family, self.bench.preview
        self._scene.draw()
        self._grip, self._reach.content = None, ""
        if family and preview:
            self._clock.set_length((len(preview.poses) - 1) * CYCLE)
            grips = self._grips()
            self._grip = grips.get(self.chosen.get("grip", ""))
            self._scene.mark([grip.place(preview) for grip in grips.values()])
            worst = {name: misses.max() for name, misses in preview.misses.items()}
            far = [
                f"{name} by {100 * miss:.1f} cm"
                for name, miss in worst.items()
                if miss > OUT_OF_REACH
            ]
            self._reach.content = note(f"Out of reach, in red: {', '.join(far)}." if far else "")
        self._scene.place_handle(self._grip.place(preview) if self._grip and preview else None)
        self.page.post(self._details.refresh, key=self._details)  # after the scene has been sent

    def _grips(self) -> dict[str, targets.Grip]:
        family, preview, name = self.bench.family, self.bench.preview, self.chosen.get("target")
        if family and preview and not self.bench.mistake and name in preview.paths:
            return targets.grips(family, preview, name)
        return {}

    def click(self, body: str, place: np.ndarray) -> None:
        """Pick the target at a place on a body, adding it if there is none."""
        robot, before = self.bench.robot(), set(self.bench.design.targets)
        point = targets.point_at(robot, body, place)
        if targets.target_on(self.bench.design, point) is None:
            self.bench.edit(lambda document: targets.add_target(document, robot, point, place))
        added = self.bench.design.targets.keys() - before
        self._select(next(iter(added), targets.target_on(self.bench.design, point)))

    def _select(self, name: str | None) -> None:
        self.chosen["target"] = name
        self._build_form()
        self._show()

    def _take_grip(self, label: str) -> None:
        self.chosen["grip"] = label
        self._show()
        if self._grip and self._grip.seconds is not None:
            self._clock.stop_at(self._grip.seconds)

    def drag(self, place: np.ndarray) -> None:
        """Move what the arrows hold to a place in the scene."""
        grip, family, preview = self._grip, self.bench.family, self.bench.preview
        if grip and family and preview:
            if grip.seconds is not None:
                self._clock.stop_at(grip.seconds)
            shift = place - grip.place(preview)
            self.edit(lambda document: grip.drag(document, family, shift), typing=grip)

    def _build_form(self) -> None:
        design, page = self.bench.design, self.page
        with self._form.rebuilt():
            page.choice("Task", list(TASKS), str(design.task.get("name")), self._set_task)
            if not design.targets:
                self.text(_ONLY_JOINTS if design.keyframes else _NO_TARGETS)
                return
            name = self.chosen.get("target")
            self.chosen["target"] = name = (
                name if name in design.targets else next(iter(design.targets))
            )
            with self.gui.add_folder("Target point"):
                page.choice("Target", list(design.targets), name, self._select)
                self._add_trajectory(name)
                self._add_couplings(name)
                if labels := list(self._grips()):
                    label = self.chosen.get("grip")
                    self.chosen["grip"] = label = label if label in labels else labels[0]
                    page.choice("Arrows move", labels, label, self._take_grip)
                page.button(
                    "Remove this target",
                    partial(self.edit, lambda d: d.remove_target(name)),
                    color="gray",
                )
            if targets.holding(design):
                page.watch(self.gui.add_button_group("Keyframe", ["Add", "Remove last"]), self._key)

    def _add_trajectory(self, name: str) -> None:
        designed, page = self.bench.design.targets, self.page
        target = designed[name]
        models = {
            f"like {other}": other for other, t in designed.items() if other != name and not t.like
        }

        def choose(option: str, document: Document) -> None:
            if option in models:
                document.copy_trajectory(name, models[option])
            else:
                document.set_trajectory(name, option)

        present = f"like {target.like}" if target.like else target.trajectory
        page.choice(
            "Trajectory",
            [*_TRAJECTORIES, *models],
            present,
            lambda option: self.edit(partial(choose, option)),
        )
        if target.like:
            return
        kinds: dict[str, Any] = {_OFF: None, _SEARCHED: {}}
        if target.trajectory == "oscillator":
            kinds = {_OFF: None, "sine": {}} | {wave: {"wave": wave} for wave in _WAVES[1:]}
        with self.gui.add_folder("What moves along each axis", expand_by_default=False):
            for axis in AXES:
                given = getattr(target, axis)
                plain = (
                    given
                    if given is None or isinstance(given, str)
                    else given.model_dump(exclude_unset=True)
                )
                kind = next((kind for kind, value in kinds.items() if value == plain), _WRITTEN)
                page.choice(axis, list(kinds), kind, partial(self._set_axis, name, axis, kinds))
        box = self.gui.add_checkbox("Feedback from the tilt", bool(target.feedback), hint=_FEEDBACK)
        page.watch(box, lambda is_on: self.edit(lambda d: targets.set_feedback(d, name, is_on)))

    def _set_axis(self, name: str, axis: str, kinds: dict[str, Any], kind: str) -> None:
        def apply(document: Document) -> None:
            document.set(("targets", name, axis), kinds[kind])
            document.forget_parameters([f"{name}_{axis}_"])

        if kind in kinds:
            self.edit(apply, typing=(name, axis))

    def _add_couplings(self, name: str) -> None:
        design = self.bench.design
        owners = {
            other: design.targets.get(t.like or other, t) for other, t in design.targets.items()
        }
        swinging = [other for other, owner in owners.items() if owner.trajectory == "oscillator"]
        pairs = [set(coupling.between) for coupling in design.couplings]

        def tick(other: str, is_on: bool) -> None:
            self.edit(
                lambda d: targets.couple(d, other, name) if is_on else d.uncouple(name, other)
            )

        for other in (other for other in swinging if other != name and name in swinging):
            box = self.gui.add_checkbox(f"Coupled to {other}", {name, other} in pairs)
            self.page.watch(box, partial(tick, other))

    def _set_task(self, task: str) -> None:
        def apply(document: Document) -> None:
            for key in self.bench.design.task.keys() - TASKS[task].model_fields.keys():
                document.set(("task", key), None)
            document.set(("task", "name"), task)

        self.edit(apply)

    def _key(self, button: str) -> None:
        family, preview, count = (
            self.bench.family,
            self.bench.preview,
            len(self.bench.design.keyframes),
        )
        if button == "Add" and family and preview:
            self.edit(lambda document: targets.add_keyframe(document, family, preview))
            if labels := list(self._grips()):
                self._take_grip(labels[-1])
                self._build_form()
        elif button != "Add" and count:
            self.edit(lambda document: document.remove_last_keyframe())
