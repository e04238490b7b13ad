"""Step 1: open a robot, move its joints, and change or add its links."""

import math
from collections.abc import Hashable
from functools import partial

import numpy as np

from footwork.errors import FootworkError
from footwork.robot.blueprint import Blueprint
from footwork.studio.figure import extent, light_shapes, posed
from footwork.studio.file_bar import FileBar
from footwork.studio.link_form import LinkForm
from footwork.studio.markup import note, table
from footwork.studio.page import Section
from footwork.studio.step import Shared, Step


class RobotStep(Step):
    """Open a robot, or build your own. Click a link to change it."""

    def __init__(self, shared: Shared) -> None:
        super().__init__(shared)
        self._robot, self._figure = self.project.robot, self.stage.figures[0]
        self._file_bar = FileBar(self, self._robot, self._show)
        self._verdict = self.text()
        self._form = Section(self.page, "Link")
        with shared.details.rebuilt():
            self._sliders = Section(self.page, "Try the joints, in degrees")
            with self.gui.add_folder("Lengths that designs can use"):
                self._lengths = self.text()
        self._angles: dict[str, float] = {}
        self._hinges: object = None
        self.stage.on_click = lambda body, _: self._select(list(self._robot.blueprint.links)[body])
        self._show()

    def tick(self, passed: float) -> None:
        self._file_bar.refresh()

    def change(self, blueprint: Blueprint, gesture: Hashable = None, select: str = "") -> None:
        """Take up a changed robot and show it. While a `gesture` goes on, the form stays."""
        self._robot.change(blueprint, gesture)
        if gesture is None:
            self._select(select or self.selected.link)
        else:
            self._draw()
        self.page.post(self._describe, key=self)  # after the scene has been sent

    def _show(self) -> None:
        self._select(self.selected.link)
        self._describe()

    def _select(self, name: str) -> None:
        links = self._robot.blueprint.links
        self.selected.link = name = name if name in links else next(iter(links))
        self._draw()
        with self._form.rebuilt():
            self.page.choice("Link", list(links), name, self._select)
            self._file_bar.refusals = LinkForm(self, name, self.change).refusals

    def _draw(self) -> None:
        blueprint = self._robot.blueprint
        lowest, _ = extent(blueprint.model, self._qpos({}))
        self._shift = -np.array([*blueprint.model.body_pos[1, :2], lowest[2]])
        selected = list(blueprint.links).index(self.selected.link)
        self._figure.dress(light_shapes(self._robot.named), selected)
        self.stage.look_at_robot(blueprint.model)
        self._pose()

    def _qpos(self, angles: dict[str, float]) -> np.ndarray:
        blueprint = self._robot.blueprint
        qpos = blueprint.model.qpos0.copy()
        for hinge in (hinge for link in blueprint.links.values() for hinge in link.hinges):
            angle = np.clip(angles.get(hinge.name, 0), hinge.lower, hinge.upper)
            qpos[blueprint.model.joint(hinge.name).qposadr] = angle
        return qpos

    def _pose(self) -> None:
        positions, orientations = posed(self._robot.blueprint.model, self._qpos(self._angles))
        self._figure.pose(positions + self._shift, orientations)

    def turn(self, joint: str, degrees: float) -> None:
        """Pose one joint."""
        self._angles[joint] = math.radians(degrees)
        self._pose()

    def _describe(self) -> None:
        if not self.is_open:
            return
        roles = {}
        try:
            robot = self._robot.build()
        except FootworkError as error:
            self._verdict.content, self._lengths.content = (
                note(f"Not whole yet. {error.problem}", "mistake"),
                "",
            )
        else:
            roles = {motor.joint: motor.role for motor in robot.motors}
            limbs = ", ".join(role.replace("_", " ") for role in robot.ends)
            text = f"{robot.model.body_mass.sum():.1f} kg and {len(roles)} motors. Found: {limbs}."
            if robot.source.xml:
                text += " It is drawn by the shapes that collide."
            self._verdict.content = note(text)
            rows = [(name, f"{length:.3f}") for name, length in robot.lengths.items()]
            self._lengths.content = table(["Name", "m (arm_drop: rad)"], rows)
        hinges = [hinge for link in self._robot.blueprint.links.values() for hinge in link.hinges]
        if self._hinges == (hinges, roles):
            return
        self._hinges = hinges, roles
        with self._sliders.rebuilt():
            for hinge in hinges:
                low, high = (
                    math.floor(math.degrees(hinge.lower)),
                    math.ceil(math.degrees(hinge.upper)),
                )
                angle = min(max(round(math.degrees(self._angles.get(hinge.name, 0))), low), high)
                label = roles.get(hinge.name, hinge.name)
                slider = self.gui.add_slider(label, low, high, 1, angle, marks=(), hint=hinge.name)
                self.page.watch(slider, partial(self.turn, hinge.name))
