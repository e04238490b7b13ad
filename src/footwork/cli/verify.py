"""`footwork verify`."""

import json
from typing import Annotated

from cyclopts import Parameter


def verify(
    motion: str,
    /,
    *,
    trials: int = 50,
    seed: int = 0,
    late: float = 0.0,
    push: float = 0.0,
    score: str | None = None,
    as_json: Annotated[bool, Parameter(name="--json", negative="", show_default=False)] = False,
    workers: int | None = None,
    save_log: str | None = None,
    log: str | None = None,
    task: str | None = None,
    robot: str | None = None,
    ball: tuple[float, float] | None = None,
) -> None:
    """Measure a motion on the league's real server, beside the twin.

    Args:
        motion: A motion file, a run's folder, a shipped motion such as T1/walk, or a team's YAML.
        trials: Fresh starts, anywhere on the field and at any heading.
        seed: Chooses the starts.
        late: The share of answers that miss their step. A match in real time has about 0.05.
        push: The m/s that are added to the torso once in each trial, from any side.
        score: FILE.py:FUNCTION, your own score of an episode, to report too.
        as_json: Print JSON, with the server's figures on top and the twin's under "twin".
        workers: Servers at work at once. By default one for each core.
        save_log: A new file for the server's own log. One server then plays every trial.
        log: Read the episodes from a server's log file, in place of playing them.
        task: For a keyframe YAML, the design whose task it performs, such as get-up-back.
        robot: For a keyframe YAML; by default the T1.
        ball: For a keyframe kick, the ball's place: metres forward and left of the torso.
    """
    from rich.console import Console

    from footwork.cli.measures import print_measures
    from footwork.formats.bahiart.loading import open_motion
    from footwork.proof import verification

    opened = open_motion(motion, task, robot, ball)
    with Console(stderr=True).status(
        "Playing the trials" if log is None else "Reading the log"
    ) as status:
        result = verification.verify(
            opened,
            trials,
            seed,
            late=late,
            push=push,
            score=score,
            workers=workers,
            save_log=save_log,
            log=log,
            on_trial=lambda done, total: status.update(f"Played {done} of {total} trials"),
        )
    summary = result.summary()
    if as_json:
        print(json.dumps(summary, indent=2))
        return
    conditions = f", {late:.0%} of answers late" + (f", shoved by {push:g} m/s" if push else "")
    print(f"{motion} on the {summary['robot']}, rcsssmj {summary['server_version']}{conditions}:")
    print_measures({"Real server": summary, "Twin": summary["twin"]}, summary["units"])
    for fault in result.faults:
        print(fault)
