"""The ball: a track, and where each predictor thinks that it goes."""

from functools import lru_cache, partial
from itertools import cycle
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from matplotlib import colormaps
from matplotlib.colors import to_hex

from footwork.ball import METHODS, Predictor, Track, make_predictor, read_tracks
from footwork.ball.scoring import Trial, rmse, split_trials
from footwork.ball.simulation import simulate
from footwork.errors import FootworkError
from footwork.studio.figure import draw_path, rgb
from footwork.studio.markup import note, swatch, table
from footwork.studio.step import Parts, Step

_SAMPLE = "A simulated roll"
_SURFACES = {"Unknown": None, "The league's pitch": "league"}
_SHOWN_AT_FIRST = ("footwork", "constant-deceleration", "slide-then-roll")
_REGIONS, _LEVEL, _MOST_POINTS = 4, 0.9, 300
_PALETTE = [*range(0, 14, 2), 16, 18, 1, 3, 5, 9]  # of tab20, without its greys
_COLOURS = {
    name: to_hex(colormaps["tab20"](shade))
    for name, shade in zip(dict.fromkeys([*_SHOWN_AT_FIRST, *METHODS]), cycle(_PALETTE))
}


class _Guess(NamedTuple):
    path: np.ndarray
    regions: list[np.ndarray]
    error: float


class BallStep(Step):
    """Each predictor sees the start of a track, in black, and predicts the rest, in grey."""

    def __init__(self, parts: Parts) -> None:
        super().__init__(parts)
        name = self.chosen.get("track", _SAMPLE)
        self.opener("Track", [_SAMPLE], "track", name, partial(self.chosen.__setitem__, "track"))
        self._status, self._controls = self.text("Reading…"), self.gui.add_folder(None)
        with parts.details.rebuilt():
            self._scores = self.text()
        self._guesses: dict[str, _Guess] = {}
        self._is_busy = self._is_stale = False
        path = self.bench.workspace.root / name
        self.later(_sample if name == _SAMPLE else partial(_read, path), self._opened)

    def _opened(self, tracks: dict[str, Track] | FootworkError) -> None:
        if isinstance(tracks, FootworkError):
            self._status.content = note(str(tracks), "mistake")
            return
        self._tracks, gui, watch = tracks, self.gui, self.page.watch
        longest = max(track.times[-1] - track.times[0] for track in tracks.values())
        with self._controls:
            self._roll = self.page.choice("Roll", list(tracks), next(iter(tracks)), self._predict)
            self._roll.visible = len(tracks) > 1
            seen = gui.add_slider("Seen, s", 0.1, max(round(longest, 1), 0.6), 0.05, 0.6)
            self._seen = watch(seen, self._predict)
            surfaces = list(_SURFACES)
            surface = surfaces[_SAMPLE in tracks]
            self._surface = self.page.choice("Surface", surfaces, surface, self._predict)
            self._surface.hint = "What Footwork's predictor is told. The others are untrained."
            with gui.add_folder("Draw"):
                ticks = {name: gui.add_checkbox(name, name in _SHOWN_AT_FIRST) for name in METHODS}
            self._ticks = {
                name: watch(tick, lambda _: self._draw()) for name, tick in ticks.items()
            }
        self._predict(None)

    def _predict(self, _: object) -> None:
        self._is_stale = self._is_busy
        if not self._is_busy:
            self._is_busy, name = True, self._roll.value
            chosen = {name: self._tracks[name]}, self._seen.value, _SURFACES[self._surface.value]
            self.later(partial(_guess_all, *chosen), self._predicted)

    def _predicted(self, result: tuple[Trial, dict[str, _Guess]] | FootworkError) -> None:
        self._is_busy = False
        if self._is_stale:
            self._predict(None)
        if isinstance(result, FootworkError):
            self._status.content = note(str(result), "mistake")
            return
        (self._trial, self._guesses), self._status.content = result, ""
        best_first = sorted(self._guesses.items(), key=lambda item: item[1].error)
        rows = [(swatch(_COLOURS[name], name), f"{guess.error:.3f}") for name, guess in best_first]
        self._scores.content = (
            note("How far each misses the rest of the track", "heading")
            + table(["Predictor", "RMSE, m"], rows)
            + note(
                f"Footwork's ellipses hold the ball with a probability of {_LEVEL:.0%}. The other "
                "methods are untrained and give no uncertainty, so each has a circle of its RMSE "
                "here around its end."
            )
        )
        self._draw()

    def _draw(self) -> None:
        if not self._guesses:
            return
        self.stage.clear()
        seen, rest = (_lifted(track.positions) for track in self._trial)
        whole = np.concatenate([seen, rest])
        drawn = [_lifted(g.path) for name, g in self._guesses.items() if self._ticks[name].value]
        margin = 0.4 * np.ptp(whole, axis=0).max()  # wilder guesses leave the picture
        whole = np.concatenate([whole, *drawn]).clip(whole.min(0) - margin, whole.max(0) + margin)
        middle, size = (whole.min(0) + whole.max(0)) / 2, max(*np.ptp(whole, axis=0), 0.5)
        self.stage.ground.position = -middle * (1, 1, 0)
        self.stage.look_at((0, 0, 0), np.array([0, -0.7, 2]) * size)
        for name, points, shade in (("seen", seen, 0), ("rest", rest, 110)):
            options: Any = {
                "point_size": size / 160,
                "point_shape": "circle",
                "precision": "float32",
            }
            self.page.scene.add_point_cloud(f"/ground/step/{name}", points, (shade,) * 3, **options)
        for name, guess in self._guesses.items():
            for k, line in enumerate(
                [guess.path, *guess.regions] if self._ticks[name].value else []
            ):
                width = 2 if k else 3.5
                draw_path(
                    self.page, f"/ground/step/{name}/{k}", _lifted(line), rgb(_COLOURS[name]), width
                )


@lru_cache(maxsize=1)
def _sample() -> dict[str, Track]:
    return {_SAMPLE: simulate(speed=4, heading=0.3, noise=0.01)[0].planar()}


def _read(path: Path) -> dict[str, Track]:
    return {
        name.removeprefix(f"{path.parent}/"): track for name, track in read_tracks(path).items()
    }


def _guess_all(
    track: dict[str, Track], seen: float, surface: str | None
) -> tuple[Trial, dict[str, _Guess]]:
    (trial,) = split_trials(track, seen)
    times = np.linspace(trial.seen.times[-1], trial.rest.times[-1], _MOST_POINTS)
    turn = np.linspace(0, 2 * np.pi, 49)
    circle, guesses = np.column_stack([np.cos(turn), np.sin(turn)]), {}
    for name in METHODS:
        predictor = make_predictor(name, surface=surface).observe_all(trial.seen)
        if predictor.ready:
            path = predictor.position_at(times)
            error = rmse(predictor.position_at(trial.rest.times), trial.rest.positions)
            regions = [path[-1, :2] + error * circle]
            if isinstance(predictor, Predictor):
                events = map(
                    predictor.forecast().at, np.linspace(times[0], times[-1], _REGIONS + 1)[1:]
                )
                regions = [event.position[:2] + circle @ event.region(_LEVEL) for event in events]
            guesses[name] = _Guess(path, regions, error)
    return trial, guesses


def _lifted(points: np.ndarray) -> np.ndarray:
    """Return points in three dimensions, near enough to draw, and just above the ground."""
    points = np.pad(points, ((0, 0), (0, 3 - points.shape[1])), constant_values=0.01)
    return np.nan_to_num(points).clip(-1e6, 1e6)
