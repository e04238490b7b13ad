"""What `footwork ball` prints: tables for people, or JSON."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict
from importlib import import_module
from pathlib import Path
from types import ModuleType

import numpy as np
from rich.console import Console
from rich.table import Column, Table

from footwork.ball import Event, Predictor, Surface, Track
from footwork.ball.model.state import Array

_VERSION = 1  # of the JSON


def plots() -> ModuleType:
    """Return the drawing module, which is too slow to load unless it is needed."""
    return import_module("footwork.ball.plots")


def show_prediction(
    predictor: Predictor, answers: Mapping[str, Event | None], as_json: bool
) -> None:
    """Print the answers about one track."""
    if as_json:
        events = {
            name: event and asdict(event) | {"region": event.region()}
            for name, event in answers.items()
        }
        _print_json(noise=predictor.noise, launches=predictor.launches, **events)
        return
    headings = ["Event", "Time (s)", "Position (m)", "90% (m)", "m/s", "Chance"]
    _print_table(headings, ([name, *_cells(event)] for name, event in answers.items()))
    launches = ", ".join(f"{name} {share:.0%}" for name, share in predictor.launches.items())
    print(f"Start: {launches}. Noise: {predictor.noise * 1000:.1f} mm.")
    print("90% is the longer half-axis of the region that holds the ball 9 times in 10.")


def _cells(event: Event | None) -> list[str]:
    if event is None:
        return ["never"]
    doubt = f" ±{event.time_deviation:.2f}" if event.time_deviation else ""
    return [
        f"{event.time:.2f}{doubt}",
        ", ".join(f"{value:z.3f}" for value in event.position),
        f"{np.linalg.norm(event.region()[0]):.3f}",
        f"{np.linalg.norm(event.velocity):.2f}",
        f"{event.probability:.0%}",
    ]


def show_surface(surface: Surface, out: Path | None, as_json: bool) -> None:
    """Print what calibration learnt."""
    if as_json:
        _print_json(**surface.model_dump(exclude={"version"}))
        return
    variation = surface.variation()
    rows = (
        [name, f"{mean:.4f}", f"{variation[name]:.4f}" if name in variation else "-"]
        for name, mean in surface.coefficients.items()
        if mean or variation.get(name)
    )
    _print_table(["Coefficient", "Mean", "Deviation"], rows)
    print(f"Rolls: {surface.rolls}. Cone: {surface.cone}. Noise: {surface.noise * 1000:.1f} mm.")
    print(f"The surface is in {out}" if out else "Give --out FILE to save the surface.")


def show_scores(results: Mapping[str, Array], seen: float, as_json: bool) -> None:
    """Print each method's median RMSE and NRMSE, and its 90th percentile RMSE, best first."""
    summaries = {
        name: {"rmse": np.median(r), "rmse_90": np.quantile(r, 0.9), "nrmse": np.median(n)}
        for name, (r, n) in ((name, result.T) for name, result in results.items())
    }
    ranked = dict(sorted(summaries.items(), key=lambda item: item[1]["rmse"]))
    if as_json:
        _print_json(seen=seen, methods=ranked)
        return
    rows = ([name, *(f"{v:.4f}" for v in figures.values())] for name, figures in ranked.items())
    _print_table(["Method", "Median RMSE (m)", "90th percentile (m)", "Median NRMSE"], rows)


def show_tracks(tracks: Sequence[Track], out: Path | None, as_json: bool) -> None:
    """Print simulated tracks: in full as JSON, or a row for each."""
    if as_json:
        _print_json(tracks=[track._asdict() for track in tracks])
        return
    rows = (
        [str(n), str(len(times)), f"{times[-1]:.2f}", ", ".join(f"{v:z.3f}" for v in positions[-1])]
        for n, (times, positions) in enumerate(tracks, 1)
    )
    _print_table(["Roll", "Frames", "Time (s)", "End (m)"], rows)
    print(f"Saved in {out}" if out else "Give --out to save the tracks as CSV.")


def _print_table(headings: list[str], rows: Iterable[list[str]]) -> None:
    table = Table(headings[0], *(Column(heading, justify="right") for heading in headings[1:]))
    for row in rows:
        table.add_row(*row)
    Console(markup=False).print(table)


def _print_json(**fields: object) -> None:
    print(json.dumps({"version": _VERSION} | fields, default=np.ndarray.tolist))
