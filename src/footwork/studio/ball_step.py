"""The ball: a track, and where each predictor thinks that it goes."""

from functools import partial
from itertools import cycle
from typing import Any

import numpy as np
from matplotlib import colormaps
from matplotlib.colors import to_hex

from footwork.ball import METHODS, Track
from footwork.ball.scoring import Trial
from footwork.jobs.predictions import LEVEL, Prediction, predict_roll, read_rolls, simulated_roll
from footwork.studio.figure import draw_path, rgb
from footwork.studio.markup import note, swatch, table
from footwork.studio.selections import Selections
from footwork.studio.step import Shared, Step

_SAMPLE, _LEAGUE, _UNKNOWN = "A simulated roll", "The league's pitch", "Unknown"
_SURFACES = {_UNKNOWN: None, _LEAGUE: "league"}
_PALETTE = [*range(0, 14, 2), 16, 18, 1, 3, 5, 9]  # of tab20, without its greys
_FIRST_DRAWN_FIRST = sorted(METHODS, key=lambda name: name not in Selections().drawn)
_COLOURS = {
    name: to_hex(colormaps["tab20"](shade))
    for name, shade in zip(_FIRST_DRAWN_FIRST, cycle(_PALETTE))
}
_LEGEND = (
    f"Footwork's ellipses hold the ball with a probability of {LEVEL:.0%}. The other methods are "
    "untrained and give no uncertainty, so each has a circle of its RMSE here around its end."
)


class BallStep(Step):
    """Each predictor sees the start of a track, in black, and predicts the rest, in grey."""

    def __init__(self, shared: Shared) -> None:
        super().__init__(shared)
        name = self.selected.track or _SAMPLE
        self.opener("Track", [_SAMPLE], "track", name, self._open)
        self._controls, self._status = self.gui.add_folder(None), self.text("Reading…")
        with shared.details.rebuilt():
            self._scores = self.text()
        self._shown: tuple[Trial, dict[str, Prediction]] | None = None
        self._is_busy = self._is_stale = False
        read = partial(read_rolls, self.workspace.path(name))
        self.later((lambda: {name: simulated_roll()}) if name == _SAMPLE else read, self._opened)

    def _open(self, name: str) -> None:
        if name != self.selected.track:
            self.selected.track, self.selected.surface = name, ""
        self.shared.open_step()

    def _opened(self, rolls: dict[str, Track] | Exception) -> None:
        if isinstance(rolls, Exception):
            self._status.content = note(self.page.explain(rolls), "mistake")
            return
        self._rolls, gui, selected = rolls, self.gui, self.selected
        longest = max(0.6, *(round(float(np.ptp(roll.times)), 1) for roll in rolls.values()))
        selected.roll = selected.roll if selected.roll in rolls else next(iter(rolls))
        selected.seen = min(selected.seen, longest)
        selected.surface = selected.surface or (_LEAGUE if _SAMPLE in rolls else _UNKNOWN)
        hint = "What Footwork's predictor is told. The others are untrained."
        with self._controls:
            controls = {
                "roll": gui.add_dropdown(
                    "Roll", list(rolls), initial_value=selected.roll, visible=len(rolls) > 1
                ),
                "seen": gui.add_slider("Seen, s", 0.1, longest, 0.05, selected.seen),
                "surface": gui.add_dropdown(
                    "Surface", list(_SURFACES), initial_value=selected.surface, hint=hint
                ),
            }
            for selection, control in controls.items():
                self.remember(selection, control, self._predict)
            with gui.add_folder("Draw"):
                for method in METHODS:
                    box = gui.add_checkbox(method, method in selected.drawn)
                    self.page.watch(box, partial(self._tick_method, method))
        self._predict()

    def _tick_method(self, method: str, is_on: bool) -> None:
        (self.selected.drawn.add if is_on else self.selected.drawn.discard)(method)
        self._draw()

    def _predict(self) -> None:
        self._is_stale = self._is_busy
        if not self._is_busy:
            self._is_busy, name, seen = True, self.selected.roll, self.selected.seen
            asked = name, self._rolls[name], seen, _SURFACES[self.selected.surface]
            self.later(partial(predict_roll, *asked), partial(self._predicted, name, seen))

    def _predicted(
        self, name: str, seen: float, result: tuple[Trial, dict[str, Prediction]] | Exception
    ) -> None:
        self._is_busy = False
        if self._is_stale:
            self._predict()
        if isinstance(result, Exception):
            self._shown, self._status.content = None, ""
            self._scores.content = note(self.page.explain(result), "mistake")
        else:
            self._shown, self._status.content = result, ""
            best_first = sorted(result[1].items(), key=lambda item: item[1].error)
            rows = [(swatch(_COLOURS[k], k), f"{each.error:.3f}") for k, each in best_first]
            self._scores.content = (
                note(f"{name}: how far each misses the track after {seen:g} s", "heading")
                + table(["Predictor", "RMSE, m"], rows)
                + note(_LEGEND)
            )
        self._draw()

    def _draw(self) -> None:
        self.stage.clear()
        if self._shown is None:
            return
        trial, predictions = self._shown
        drawn = {name: each for name, each in predictions.items() if name in self.selected.drawn}
        seen, rest = (_lifted(track.positions) for track in trial)
        size = self._frame(np.concatenate([seen, rest]), [_lifted(p.path) for p in drawn.values()])
        dots: Any = {"point_size": size / 160, "point_shape": "circle", "precision": "float32"}
        for name, points, shade in (("seen", seen, 0), ("rest", rest, 110)):
            self.page.scene.add_point_cloud(f"/ground/step/{name}", points, (shade,) * 3, **dots)
        for name, prediction in drawn.items():
            colour = rgb(_COLOURS[name])
            for k, line in enumerate([prediction.path, *prediction.regions]):
                width = 2 if k else 3.5
                draw_path(self.page, f"/ground/step/{name}/{k}", _lifted(line), colour, width)

    def _frame(self, track: np.ndarray, paths: list[np.ndarray]) -> float:
        """Look at a track and the paths near it, and return the size of what is in view."""
        margin = 0.4 * np.ptp(track, axis=0).max()  # wilder predictions leave the picture
        whole = np.concatenate([track, *paths]).clip(track.min(0) - margin, track.max(0) + margin)
        middle, size = (whole.min(0) + whole.max(0)) / 2, max(*np.ptp(whole, axis=0), 0.5)
        self.stage.ground.position = -middle * (1, 1, 0)
        self.stage.look_at((0, 0, 0), np.array([0, -0.7, 2]) * size)
        return size


def _lifted(points: np.ndarray) -> np.ndarray:
    """Return points in three dimensions, near enough to draw, and just above the ground."""
    points = np.pad(points, ((0, 0), (0, 3 - points.shape[1])), constant_values=0.01)
    return np.nan_to_num(points).clip(-1e6, 1e6)
