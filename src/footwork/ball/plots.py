"""Pictures of tracks, predictions and the paper's figures."""

from collections.abc import Iterable, Mapping
from io import BytesIO
from pathlib import Path
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure

from footwork.ball.forecast import Event
from footwork.ball.model.state import Array
from footwork.ball.model.surface import Surface
from footwork.ball.paper_experiment import SEEN, Outcome
from footwork.ball.predictor import Predictor
from footwork.ball.tracks.track import BallError, Track
from footwork.files import refuse_existing, write_file

_FORMATS = ("png", "svg", "pdf")
_MOST_DRAWN = 60  # tracks


def save(figure: Figure, path: Path) -> None:
    """Write a picture in the format that its name ends in. No other picture is overwritten."""
    if (kind := path.suffix.lower().lstrip(".")) not in _FORMATS:
        raise BallError(f"{path}: a picture's name must end in .{', .'.join(_FORMATS)}.")
    figure.savefig(picture := BytesIO(), format=kind, dpi=120)
    if not (path.is_file() and path.read_bytes() == picture.getvalue()):
        refuse_existing(path)
        write_file(path, picture.getvalue())


def draw_tracks(tracks: Iterable[Track]) -> Figure:
    """Draw tracks from above, beside their distance over time."""
    figure, above, distance = _two_views()
    for times, positions in list(tracks)[:_MOST_DRAWN]:
        above.plot(*positions.T[:2], ".-", markersize=3, linewidth=0.6)
        distance.plot(times - times[0], _distances(positions, positions[0]), linewidth=0.8)
    return figure


def draw_prediction(track: Track, predictor: Predictor, events: Mapping[str, Event]) -> Figure:
    """Draw a track, the path predicted from its beginning, and each event's 90% region."""
    figure, above, distance = _two_views()
    times = np.linspace(predictor.now, max(events["stop"].time, predictor.now), 200)
    seen, later = track.split(predictor.now - track.times[0])
    parts: dict[str, tuple[Track, dict[str, Any]]] = {
        "seen": (seen, {"marker": ".", "linestyle": "", "color": "black"}),
        "not seen": (later, {"linewidth": 5, "color": "lightgrey"}),
        "predicted": (Track(times, predictor.position_at(times)), {"color": "tab:blue"}),
    }
    for label, (part, style) in parts.items():
        if len(part.times):
            above.plot(*part.positions.T[:2], label=label, **style)
            distance.plot(part.times, _distances(part.positions, track.positions[0]), **style)
    angles = np.linspace(0, 2 * np.pi, 60)
    circle = np.column_stack([np.cos(angles), np.sin(angles)])
    for index, (name, event) in enumerate(events.items(), 1):
        outline = event.position[:2] + circle @ event.region()
        above.plot(*event.position[:2], "+", color=f"C{index}", label=f"{name}, 90% region")
        above.plot(*outline.T, color=f"C{index}", linewidth=1)
    above.legend()
    return figure


def draw_calibration(surface: Surface, tracks: Iterable[Track], seen: float = 0.5) -> Figure:
    """Draw training rolls in grey, and what the surface predicts from their beginnings."""
    figure, above, distance = _two_views()
    figure.suptitle(f"Rolls (grey) and their prediction from the first {seen:g} s")
    for track in list(tracks)[:_MOST_DRAWN]:
        first = track.split(max(seen, track.times[1] - track.times[0]))[0]
        times = track.times[len(first.times) - 1 :]
        predicted = Track(times, Predictor(surface).observe_all(first).position_at(times))
        for part, color, width in ((track, "lightgrey", 3), (predicted, "tab:blue", 0.8)):
            style: dict[str, Any] = {"color": color, "linewidth": width, "zorder": 5 - width}
            above.plot(*part.positions.T[:2], **style)
            gone = _distances(part.positions, track.positions[0])
            distance.plot(part.times - track.times[0], gone, **style)
    return figure


def draw_errors(errors: Mapping[str, Array]) -> Figure:
    """Draw the spread of each method's RMSE in m."""
    figure = Figure((7, 4.5), layout="constrained")
    axes = figure.subplots()
    axes.boxplot(list(errors.values()), tick_labels=list(errors), orientation="horizontal")
    axes.set(xscale="log", xlabel="RMSE (m)")
    axes.invert_yaxis()
    return figure


def draw_paper(outcomes: Mapping[int, Outcome]) -> dict[int, Figure]:
    """Draw the paper's figures 2 to 7, by number."""
    figures = {}
    for scenario, outcome in outcomes.items():
        times = np.linspace(0, outcome.roll.duration, 1500)
        figures[1 + scenario], axes = _chart(f"Scenario {scenario}: friction", "Force (N)")
        axes.plot(times, outcome.roll.friction_at(times))
        online = [name for name in outcome.predictions if name != "SPRLS"]
        for number, (kind, names) in enumerate({"offline": ["SPRLS"], "online": online}.items(), 2):
            title = f"Scenario {scenario}: {kind} prediction"
            figures[number + 2 * scenario], axes = _chart(title, "x (m)")
            actual = outcome.roll.position_at(times)[:, 0]
            axes.plot(times, actual, color="lightgrey", linewidth=6, label="actual")
            for name, style in zip(names, ("--", "-.", "-", ":"), strict=False):
                predicted = outcome.predictions[name]
                axes.plot(predicted.times, predicted.positions[:, 0], style, label=name)
            if kind == "online":
                axes.axvline(SEEN, color="grey", linewidth=0.5)
            axes.legend()
    return dict(sorted(figures.items()))


def _chart(title: str, quantity: str) -> tuple[Figure, Axes]:
    figure = Figure((6, 4), layout="constrained")
    return figure, figure.add_subplot(title=title, xlabel="Time (s)", ylabel=quantity)


def _two_views() -> tuple[Figure, Axes, Axes]:
    figure = Figure((11, 4.8), layout="constrained")
    above, distance = figure.subplots(1, 2)
    above.set(xlabel="x (m)", ylabel="y (m)", aspect="equal", adjustable="datalim")
    distance.set(xlabel="Time (s)", ylabel="Distance from the start (m)")
    return figure, above, distance


def _distances(positions: Array, start: Array) -> Array:
    return np.linalg.norm(positions[:, :2] - start[:2], axis=1)
