"""The scene that every step shares: the ground, two robots, and a clock that plays them."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import numpy as np

from footwork.pictures.replay import Replay
from footwork.pictures.shapes import ball_shapes
from footwork.protocol import CYCLE
from footwork.studio.figure import Figure, draw_path, light_shapes, rgb, size_of
from footwork.studio.markup import BLUE, ORANGE
from footwork.studio.page import Page

_LANE = 1.1  # of the robot's height, between two motions
_FIELD_OF_VIEW = 0.75  # radians


class Stage:
    """A step draws under `/step`, or under `/ground/step` what a walking robot leaves behind.

    Attributes:
        on_click: Called with a body of the first figure, and the place on it in its own frame.
    """

    def __init__(self, page: Page) -> None:
        self._page, scene = page, page.scene
        self.ground = scene.add_frame("/ground", show_axes=False)
        lines: Any = {"cell_color": (214, 219, 224), "section_color": (173, 181, 189)}
        scene.add_grid("/ground/grid", 100, 100, cell_size=0.25, fade_distance=30, **lines)
        scene.configure_default_lights(cast_shadow=False)
        self.figures = Figure(page, "/first"), Figure(page, "/second", tint=(0.45, 0.75, 1))
        self._framed: object = None
        self.on_click: Callable[[int, np.ndarray], object] | None = None

        # Meshes that took clicks themselves would also take them from an arrow behind them.
        @scene.on_click()
        def _(event: Any) -> None:
            page.post(partial(self._clicked, event.ray_origin, event.ray_direction))

    def clear(self) -> None:
        """Take away all that a step has shown."""
        for name in ("/step", "/ground/step"):
            self._page.scene.remove_by_name(name)
        for figure in self.figures:
            figure.root.visible, figure.root.position = False, (0, 0, 0)
        self.ground.position, self.on_click = (0, 0, 0), None

    def look_at(self, centre: Sequence[float], offset: np.ndarray) -> None:
        """Point every camera, unless it was last pointed the same way and the user has moved it."""
        if self._framed != (framing := np.round([centre, offset], 1).tolist()):
            self._framed, server = framing, self._page.server
            cameras: list[Any] = [client.camera for client in server.get_clients().values()]
            for camera in (server.initial_camera, *cameras):
                camera.position, camera.look_at = np.add(centre, offset), centre
                camera.fov = _FIELD_OF_VIEW

    def look_at_robot(self, model: Any, side: Sequence[float] = (1.35, 1.2, 0.45)) -> None:
        """Look at the whole of a robot, by default from its front and left."""
        size, height = size_of(model)
        self.look_at((0, 0, 0.45 * height), np.multiply(side, size))

    def cast(self, replays: Sequence[Replay]) -> None:
        """Dress a figure for each of one or two replays, and draw where each goes."""
        self.clear()
        for lane, (figure, replay) in enumerate(zip(self.figures, replays, strict=False)):
            shapes = light_shapes(replay.robot.source)
            ball = ball_shapes(replay.robot.model.nbody - 1) if len(replay.ball) else ()
            figure.dress(shapes + ball)
            path = replay.ball if ball else replay.positions[:, 0] * (1, 1, 0)
            path = path + self._lane(replays, lane) + (0, 0, 0.003)
            draw_path(self._page, f"/ground/step/{lane}", path, rgb((ORANGE, BLUE)[lane]))
        if replays:
            self.look_at_robot(replays[0].robot.model, (1.5, -2.2, 0.7))

    def play(self, replays: Sequence[Replay], seconds: float, *, abreast: bool = False) -> None:
        """Show the replays at a time. The ground moves, so that the first robot stays in view."""
        for lane, (figure, replay) in enumerate(zip(self.figures, replays, strict=False)):
            now = min(round(seconds / CYCLE), len(replay.positions) - 1)
            if lane == 0 or abreast:
                behind = -replay.positions[now, 0] * (1, 1, 0)
            if lane == 0:
                self.ground.position = behind
            figure.root.position = behind + self._lane(replays, lane)
            figure.pose(replay.positions[now], replay.orientations[now])

    def _clicked(self, origin: Sequence[float], direction: Sequence[float]) -> None:
        if self.on_click and (hit := self.figures[0].hit(np.array(origin), np.array(direction))):
            self.on_click(*hit)

    def _lane(self, replays: Sequence[Replay], lane: int) -> np.ndarray:
        return np.array([0, lane * _LANE * replays[0].robot.model.stat.extent, 0])


class Clock:
    """A slider of time and a switch that lets it run, round and round."""

    def __init__(self, page: Page, show: Callable[[float], object]) -> None:
        self.seconds, self._show = 0.0, show
        self._slider: Any = page.watch(
            page.gui.add_slider("Time, s", 0.0, 1.0, CYCLE, 0.0), self.stop_at
        )
        self._running: Any = page.gui.add_checkbox("Play", True)

    def set_length(self, seconds: float) -> None:
        """Set when it starts again, and show the present time."""
        self._slider.max = max(round(seconds, 2), CYCLE)
        self._go_to(min(self.seconds, seconds))

    def stop_at(self, seconds: float) -> None:
        """Stop, and show a time."""
        self._running.value = False
        self._go_to(seconds)

    def tick(self, passed: float) -> None:
        """Move on, if it is running."""
        if self._running.value:
            self._go_to((self.seconds + passed) % self._slider.max)

    def _go_to(self, seconds: float) -> None:
        self.seconds, self._slider.value = seconds, round(seconds, 2)
        self._show(seconds)
