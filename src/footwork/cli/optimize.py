"""`footwork optimize`."""

import sys
import warnings
from typing import Annotated

from cyclopts import Parameter

Flag = Annotated[bool, Parameter(negative="", show_default=False)]


def optimize(
    design: str,
    /,
    *,
    robot: str | None = None,
    optimizer: str | None = None,
    budget: float | None = None,
    seed: int | None = None,
    workers: int | None = None,
    out: str | None = None,
    resume: Flag = False,
    start: str | None = None,
    transfer: Flag = False,
    player: Annotated[str | None, Parameter(name="--for")] = None,
    backend: str = "twin",
    robots_per_server: int = 1,
    cluster: str | None = None,
    settings: Annotated[
        list[str] | None, Parameter(name="--set", negative="", json_list=False)
    ] = None,
    score: str | None = None,
) -> None:
    """Tune a design on a robot, and write motion.xml, report.html and summary.json.

    Args:
        design: A TOML file, or a built-in design such as walk, steer, kick or get-up-front.
        robot: T1, K1 or a robot's file. By default the T1, or the robot of --start.
        optimizer: cmaes (the default), pso or paper-pso.
        budget: Simulated seconds for the search. By default the design's own.
        seed: Fixes the run, on any number of workers. By default 0.
        workers: Twins or servers at work at once. By default one for each core.
        out: The run's folder. By default a new one under ./runs.
        resume: Go on with a stopped run, or extend a finished one to a larger budget.
        start: A motion, or a team's keyframe YAML, to search around in place of the design's guess.
        transfer: Allow --start to be a motion of another robot.
        player: Search only what a team's player can play: bahiart.
        backend: twin, or server for the league's real server.
        robots_per_server: Robots that share each real server, for tasks without a ball.
        cluster: The address of a Dask scheduler, on a network that you trust.
        settings: KEY=VALUE changes the design, as in foot=left. May be repeated.
        score: FILE.py:FUNCTION, your own score of an episode. Higher is better.
    """
    from footwork.cli.measures import print_result
    from footwork.cli.progress import Display
    from footwork.runs import optimization
    from footwork.runs.command import parse_setting

    _import_cma_quickly()
    with Display() as display:
        result = optimization.optimize(
            design,
            robot,
            optimizer=optimizer,
            budget=budget,
            seed=seed,
            workers=workers,
            out=out,
            resume=resume,
            start=start,
            transfer=transfer,
            settings=dict(map(parse_setting, settings or [])),
            score=score,
            backend=backend,
            robots_per_server=robots_per_server,
            cluster=cluster,
            player=player,
            on_generation=display,
        )
    print_result(result)


def _import_cma_quickly() -> None:
    """Import `cma` without its optional plots and statistics, which take over a second."""
    hidden = {"matplotlib", "scipy.stats"} - sys.modules.keys()
    sys.modules.update(dict.fromkeys(hidden))  # type: ignore[arg-type]
    try:
        with warnings.catch_warnings(action="ignore"):
            import cma  # noqa: F401
    finally:
        for name in hidden:
            del sys.modules[name]
