"""A design in the scene: the robot following its targets, their paths, and a handle to drag."""

import time
from collections.abc import Callable
from typing import Any

import numpy as np
from scipy.spatial.transform import Rotation

from footwork.editing.preview import OUT_OF_REACH
from footwork.errors import FootworkError
from footwork.robot.robot import Robot
from footwork.studio.figure import draw_path, light_shapes, posed, rgb
from footwork.studio.markup import BLUE, ORANGE, RED
from footwork.studio.step import Step

_OPACITY = 0.55  # of the robot, since most paths lie inside it
_SAME_CLICK = 0.2  # seconds in which a click on an arrow is also reported as one on the scene


class DesignScene:
    """Calls `on_click` with a body's name and a place in the torso's frame at zero."""

    def __init__(
        self,
        step: Step,
        on_click: Callable[[str, np.ndarray], object],
        on_drag: Callable[[np.ndarray], object],
    ) -> None:
        self._page, self._project, self._figure = step.page, step.project, step.stage.figures[0]
        self._on_click, self._on_drag = on_click, on_drag
        self._markers: dict[str, Any] = {}
        self._is_held, self._touched_at = False, 0.0
        self._handle = self._page.scene.add_transform_controls(
            "/step/handle",
            0.22,
            disable_rotations=True,
            disable_sliders=True,
            depth_test=False,
            visible=False,
        )
        self._handle.on_update(self._dragged)
        try:
            self._robot: Robot | None = self._project.robot.build()
        except FootworkError:
            self._robot = None
            return
        self._figure.dress(light_shapes(self._robot.source), opacity=_OPACITY)
        step.stage.on_click = self._clicked
        positions, _ = self._at_zero = posed(
            self._robot.model, [0, 0, 0, 1, 0, 0, 0] + [0] * len(self._robot.motors)
        )
        self._figure.pose(
            positions + np.array([0, 0, self._robot.lengths["height"]]), self._at_zero[1]
        )
        step.stage.look_at_robot(self._robot.model)

    def draw(self) -> None:
        """Draw each target's path, in red where the joints cannot follow."""
        preview, scene = self._project.derived.preview, self._page.scene
        paths = preview.paths if preview else {}
        for name in self._markers.keys() - paths.keys():
            scene.remove_by_name(f"/step/targets/{name}")
            del self._markers[name]
        for name, path in paths.items():
            assert preview is not None
            missed = preview.misses[name][:, None] > OUT_OF_REACH
            draw_path(
                self._page,
                f"/step/targets/{name}/path",
                path,
                np.where(missed, rgb(RED), rgb(BLUE)),
                width=4,
            )
            if name not in self._markers:
                marker = scene.add_icosphere(f"/step/targets/{name}/now", 0.014, subdivisions=2)
                scene.add_label(
                    f"/step/targets/{name}/now/name",
                    name,
                    position=(0, 0, 0.02),
                    anchor="bottom-left" if path[0, 1] >= 0 else "bottom-right",
                )
                self._markers[name] = marker

    def show(self, seconds: float) -> None:
        """Pose the robot and the targets at a time."""
        if self._robot is None or (preview := self._project.derived.preview) is None:
            return
        now = preview.cycle_at(seconds)
        self._figure.pose(*posed(self._robot.model, preview.poses[now]))
        for name, marker in self._markers.items():
            marker.position = preview.paths[name][now]
            marker.color = rgb(RED if preview.misses[name][now] > OUT_OF_REACH else BLUE)

    def mark(self, places: list[np.ndarray]) -> None:
        """Put a dot on each of the places that the handle can be taken to."""
        points, colour = np.reshape(places, (-1, 3)), rgb(ORANGE)
        self._page.scene.add_point_cloud(
            "/step/control points", points, colour, point_size=0.014, point_shape="circle"
        )

    def place_handle(self, place: np.ndarray | None) -> None:
        """Put the handle somewhere, or hide it, unless the user is holding it."""
        if not self._is_held:
            self._handle.visible = place is not None
            self._handle.position = self._handle.position if place is None else place

    async def _dragged(self, event: Any) -> None:
        self._is_held, place = event.phase != "end", np.array(event.target.position)
        self._touched_at = time.monotonic()
        self._page.post(lambda: self._on_drag(place), key=self)

    def _clicked(self, body: int, place: np.ndarray) -> None:
        if self._robot is None or time.monotonic() < self._touched_at + _SAME_CLICK:
            return
        position, turn = (part[body] for part in self._at_zero)
        on_robot = position + Rotation.from_quat(turn, scalar_first=True).apply(place)
        self._on_click(self._robot.model.body(body + 1).name, on_robot)
