"""Step 1: open a robot, move its joints, and change or add its links."""

import math
from functools import partial

import numpy as np

from footwork.editing.project import TEMPLATES
from footwork.editing.workspace import plain
from footwork.errors import FootworkError
from footwork.robot.blueprint import Blueprint
from footwork.robot.parts import LEAGUE_ROBOTS
from footwork.studio.figure import extent, light_shapes, posed
from footwork.studio.link_form import LinkForm
from footwork.studio.markup import note, table
from footwork.studio.page import Section
from footwork.studio.step import Parts, Step


class RobotStep(Step):
    """Open a robot, or build your own. Click a link to change it."""

    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        work, self._figure = self.bench.work, self.stage.figures[0]
        starts = [*LEAGUE_ROBOTS, *TEMPLATES]
        self.opener("Robot", starts, "robot", work.robot_origin, self.bench.open_robot)
        name = plain(work.robot.name if work.robot.xml else f"my_{work.robot.name}")
        self.filing(self.chosen.get(("robot file", work.robot_origin), f"{name}.xml"), self._save)
        self._verdict = self.text()
        self._form = Section(self.page, "Link")
        with parts.details.rebuilt():
            self._sliders = Section(self.page, "Try the joints, in degrees")
            with self.gui.add_folder("Lengths that designs can use"):
                self._lengths = self.text()
        self._angles: dict[str, float] = {}
        self._hinges: object = None
        self._figure.on_click = lambda body, _: self._select(list(self.bench.blueprint.links)[body])
        self._select(self.chosen.get("link", ""))
        self._describe()

    def _save(self, name: str) -> str:
        name = self.chosen["robot file", name] = self.bench.save_robot(name)
        return name

    def _select(self, name: str) -> None:
        links = self.bench.blueprint.links
        self.chosen["link"] = name = name if name in links else next(iter(links))
        self._draw()
        with self._form.rebuilt():
            self.page.choice("Link", list(links), name, self._select)
            LinkForm(self, name, self.change)

    def change(self, blueprint: Blueprint, typing: object = None, select: str = "") -> None:
        """Take up a changed robot and show it. `typing` tells a change that may be half done."""
        self.bench.set_blueprint(blueprint, typing)
        if typing is None:
            self._select(select or self.chosen["link"])
        else:
            self._draw()
        self.page.post(self._describe, key=self)  # after the scene has been sent

    def _draw(self) -> None:
        blueprint = self.bench.blueprint
        lowest, _ = extent(blueprint.model, self._qpos({}))
        self._shift = -np.array([*blueprint.model.body_pos[1, :2], lowest[2]])
        selected = list(blueprint.links).index(self.chosen["link"])
        self._figure.dress(light_shapes(self.bench.work.robot), selected)
        self.stage.look_at_robot(blueprint.model)
        self._pose()

    def _qpos(self, angles: dict[str, float]) -> np.ndarray:
        blueprint = self.bench.blueprint
        qpos = blueprint.model.qpos0.copy()
        for hinge in (hinge for link in blueprint.links.values() for hinge in link.hinges):
            angle = np.clip(angles.get(hinge.name, 0), hinge.lower, hinge.upper)
            qpos[blueprint.model.joint(hinge.name).qposadr] = angle
        return qpos

    def _pose(self) -> None:
        positions, orientations = posed(self.bench.blueprint.model, self._qpos(self._angles))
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
            robot = self.bench.robot()
        except FootworkError as error:
            self._verdict.content, self._lengths.content = (
                note(f"Not whole yet. {error}", "mistake"),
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
        hinges = [hinge for link in self.bench.blueprint.links.values() for hinge in link.hinges]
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
