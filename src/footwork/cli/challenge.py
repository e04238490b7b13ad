"""`footwork challenge`."""

import json
from typing import Annotated, Any

from cyclopts import Parameter

from footwork.cli.optimize import Flag
from footwork.errors import FootworkError

_FIGURES = {
    "seconds": ("Pass to goal", "s", 1),
    "contact_speed": ("Ball at contact", "m/s", 1),
    "shot_speed": ("Shot", "m/s", 1),
    "prediction_error": ("Prediction's error, 1 s ahead", "cm", 100),
}


def challenge(
    *,
    robot: str = "T1",
    passes: int = 20,
    seed: int = 0,
    predictor: str = "footwork",
    noise: float = 0.0,
    late: float = 0.0,
    fast: Flag = False,
    backend: str = "server",
    referee: Flag = False,
    side: str = "left",
    motion: str | None = None,
    replay: str | None = None,
    show: int = 1,
    as_json: Annotated[Flag, Parameter(name="--json")] = False,
) -> None:
    """Roll passes to a striker on the penalty mark, and count its goals.

    Args:
        robot: T1, K1 or a kit's folder.
        passes: How many to play.
        seed: Chooses the passes and the noise.
        predictor: footwork, des, ar, qp, sprls, or another method of `footwork ball compare`.
        noise: The camera's error on each axis, in metres; 0.01 is a centimetre.
        late: The share of answers that miss their step.
        fast: Let the passes cross at 1 to 2.5 m/s, not 0.3 to 1.
        backend: server for the league's real server, or twin.
        referee: Keep the server's referee on.
        side: The striker's team: left or right.
        motion: Your own shoot or strike: a motion file or a run's folder.
        replay: A new .gif or .html file, for one pass with its true and predicted paths.
        show: The number of the pass to replay.
        as_json: Print JSON, with every pass under "each".
    """
    from rich.console import Console
    from rich.progress import Progress

    from footwork.challenge.contest import run_challenge
    from footwork.challenge.replay import check_replay_path, write_replay

    if replay is not None:
        check_replay_path(replay)
        if not 1 <= show <= passes:
            raise FootworkError(f"--show: give a pass from 1 to {passes}, not {show}.")
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task("Playing the passes", total=passes)
        result = run_challenge(
            lambda _: progress.advance(bar),
            robot=robot,
            passes=passes,
            seed=seed,
            predictor=predictor,
            noise=noise,
            late=late,
            fast=fast,
            backend=backend,
            referee=referee,
            side=side,
            motion=motion,
        )
    summary = result.summary()
    print(json.dumps(summary, indent=2) if as_json else _report(summary, result.robot.name))
    if replay is not None:
        write_replay(replay, result.attempts[show - 1], result.robot)
        console.print(f"Wrote {replay}", markup=False, highlight=False)


def _report(summary: dict[str, Any], robot: str) -> str:
    where = "on the real server" if summary["backend"] == "server" else "in the twin"
    rows = {
        "Goals": f"{summary['goals']} of {summary['passes']}",
        "Goals from a moving ball": summary["moving_goals"],
        "Goals from the first touch": summary["first_time_goals"],
        "Falls": summary["falls"],
    }
    for name, (title, unit, scale) in _FIGURES.items():
        if summary[name] is not None:
            rows[title] = f"{scale * summary[name]:.2f} {unit} (median)"
    rows["Agent's answer"] = f"{summary['answer_ms_p99']:.2f} ms (99th percentile)"
    for cause in summary["misses"]:
        numbers = [str(k) for k, each in enumerate(summary["each"], 1) if each["miss"] == cause]
        rows[f"Miss: {cause}"] = f"pass {', '.join(numbers)}"
    heading = f"The {robot} {where}, with the predictor {summary['predictor']}:"
    return "\n".join([heading, *(f"  {title:<31}{value}" for title, value in rows.items())])
