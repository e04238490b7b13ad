"""`footwork ball predict | calibrate | compare | simulate`."""

from math import inf, radians
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter

import footwork.ball as library
from footwork.ball import BallError, Predictor, load_surface, read_tracks
from footwork.ball.scoring import scores, split_trials
from footwork.ball.simulation import Ball
from footwork.ball.simulation import simulate as simulate_tracks
from footwork.ball.tracks.csv_file import format_csv
from footwork.ball.tracks.rolls import usable_roll
from footwork.ball.tracks.track import as_track
from footwork.cli import ball_output as output
from footwork.files import refuse_existing, write_file

Flag = Annotated[bool, Parameter(negative="")]
Several = Parameter(consume_multiple=True, negative="")


def predict(
    track: Path,
    *,
    surface: str | None = None,
    seen: float | None = None,
    roll: int | None = None,
    at: Annotated[tuple[float, ...], Several] = (),
    line: Annotated[tuple[float, float, float, float] | None, Parameter(negative="")] = None,
    robot: Annotated[tuple[float, float, float] | None, Parameter(negative="")] = None,
    json: Flag = False,
    plot: Path | None = None,
) -> None:
    """Say where a ball is going, and how surely.

    Args:
        track: A CSV file with columns t, x and optionally y and z, or the server's log.
        surface: A file from `calibrate`, or "league". Without it, friction is found from the track.
        seen: Use only the first so many seconds.
        roll: Which of a log's rolls to use, counted from 1. The default is the last.
        at: Times for which to give the position, on the track's clock.
        line: X1 Y1 X2 Y2: say when the ball crosses the line through these points.
        robot: X Y SPEED: say where this robot can first reach the ball.
        json: Print JSON.
        plot: A new .png, .svg or .pdf file.
    """
    tracks = list(read_tracks(track).items())
    if roll is not None and not 1 <= roll <= len(tracks):
        raise BallError(f"{track}: there is no roll {roll}. Choose from 1 to {len(tracks)}.")
    name, chosen = tracks[(roll or 0) - 1]
    shown = chosen.split(inf if seen is None else seen)[0]
    predictor = Predictor(surface).observe_all(as_track(shown, name, Predictor.fewest))
    forecast = predictor.forecast()
    events = {"now": forecast.at(predictor.now)} | {f"at {t:g} s": forecast.at(t) for t in at}
    answers = {"landing": forecast.landing()} if predictor.axes == 3 else {}
    if line:
        answers["crossing"] = forecast.crossing(line[:2], line[2:])
    if robot:
        answers["intercept"] = forecast.intercept(robot[:2], robot[2])
    answers = events | answers | {"stop": forecast.stop()}
    if plot:
        happening = {name: event for name, event in answers.items() if event}
        output.plots().save(output.plots().draw_prediction(chosen, predictor, happening), plot)
    output.show_prediction(predictor, answers, json)


def calibrate(
    *tracks: Path, out: Path | None = None, json: Flag = False, plot: Path | None = None
) -> None:
    """Learn a surface from a few rolls.

    Args:
        tracks: CSV files of one roll each, folders of them, or the server's logs.
        out: A new JSON file for the surface.
        json: Print JSON.
        plot: A new .png, .svg or .pdf file.
    """
    if out:
        refuse_existing(out)
    rolls = _training(tracks)
    surface = library.calibrate(rolls)
    if plot:
        output.plots().save(output.plots().draw_calibration(surface, rolls), plot)
    if out:
        surface.save(out)
    output.show_surface(surface, out, json)


def compare(
    *tracks: Path,
    train: Annotated[tuple[Path, ...], Several] = (),
    surface: str | None = None,
    seen: float = 0.5,
    methods: Annotated[tuple[str, ...], Several] = library.METHODS,
    json: Flag = False,
    plot: Path | None = None,
) -> None:
    """Score every method on the rest of each track, after it has seen the beginning.

    Args:
        tracks: CSV files of one roll each, folders of them, or the server's logs.
        train: Other such rolls, for the methods that learn.
        surface: A file from `calibrate`, or "league", in place of training Footwork's predictor.
        seen: How many seconds of each track are shown.
        methods: Which to score.
        json: Print JSON.
        plot: A new .png, .svg or .pdf file.
    """
    if not tracks:
        raise BallError("Name at least one track to score the methods on.")
    trials, rolls = split_trials(read_tracks(*tracks), seen), _training(train)
    known = load_surface(surface) if surface else None
    results = {name: scores(library.make_predictor(name, rolls, known), trials) for name in methods}
    if plot:
        errors = {name: result[:, 0] for name, result in results.items()}
        output.plots().save(output.plots().draw_errors(errors), plot)
    output.show_scores(results, seen, json)


def simulate(
    ball: Ball = "league",
    *,
    count: int = 1,
    speed: float | None = None,
    heading: float | None = None,
    elevation: float = 0,
    deflect: Annotated[tuple[float, float, float] | None, Parameter(negative="")] = None,
    settings: Annotated[tuple[str, ...], Parameter(name="--set"), Several] = (),
    rate: float | None = None,
    noise: float = 0,
    dropped: float = 0,
    false: float = 0,
    seed: int = 0,
    out: Path | None = None,
    json: Flag = False,
    plot: Path | None = None,
) -> None:
    """Make tracks of the league's ball or the paper's.

    Args:
        ball: The league's ball in MuJoCo, or one of the paper's two scenarios.
        count: How many rolls.
        speed: Of the launch, in m/s. The default is random.
        heading: Of the launch, in degrees. The default is random.
        elevation: Of the launch, in degrees, to chip the league's ball.
        deflect: TIME DEGREES FACTOR: turn the ball and scale its speed in mid-roll.
        settings: NAME=VALUE for the paper's ball, such as kinetic=0.08 air_drag=0.025 wobble=0.1.
        rate: Frames a second for the paper's ball. The default is 20.
        noise: The standard deviation on each axis, in m.
        dropped: The share of frames that are lost.
        false: The share of frames that show something else.
        seed: Chooses the random numbers.
        out: A new CSV file, or a new folder for several rolls.
        json: Print the tracks as JSON.
        plot: A new .png, .svg or .pdf file.
    """
    if out:
        refuse_existing(out)
    tracks = simulate_tracks(
        ball=ball,
        count=count,
        speed=speed,
        heading=None if heading is None else radians(heading),
        elevation=radians(elevation),
        deflection=deflect and (deflect[0], radians(deflect[1]), deflect[2]),
        coefficients=dict(setting.partition("=")[::2] for setting in settings),
        rate=rate,
        noise=noise,
        dropped=dropped,
        false=false,
        seed=seed,
    )
    if plot:
        output.plots().save(output.plots().draw_tracks(tracks), plot)
    for number, track in enumerate(tracks, 1):
        if out:
            write_file(out / f"roll-{number:04}.csv" if count > 1 else out, format_csv(track))
    output.show_tracks(tracks, out, json)


def _training(paths: tuple[Path, ...]) -> list[library.Track]:
    return [usable_roll(track, name) for name, track in read_tracks(*paths).items()]
