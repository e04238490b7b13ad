"""`footwork learn`."""

from typing import Annotated

from cyclopts import Parameter

from footwork.cli.optimize import Flag


def learn(
    design: str,
    /,
    *,
    start: str | None = None,
    robot: str | None = None,
    budget: float | None = None,
    seed: int | None = None,
    workers: int | None = None,
    out: str | None = None,
    resume: Flag = False,
    cluster: str | None = None,
    settings: Annotated[
        list[str] | None, Parameter(name="--set", negative="", json_list=False)
    ] = None,
) -> None:
    """Learn a design's network, and write motion.xml, report.html and summary.json.

    Args:
        design: A TOML file with a network and rewards, or the built-in run or shoot.
        start: The teacher, such as T1/steer. A learnt motion that fits is gone on from.
        robot: T1, K1 or a robot's file. By default the robot of --start, or the T1.
        budget: Simulated seconds. By default the design's own.
        seed: Fixes the run, on any number of workers. By default 0.
        workers: Twins at work at once. By default one for each core.
        out: The run's folder. By default a new one under ./runs.
        resume: Go on with a stopped run, or extend a finished one to a larger budget.
        cluster: The address of a Dask scheduler, on a network that you trust.
        settings: KEY=VALUE changes the design, as in learning.horizon=2. May be repeated.
    """
    from footwork.cli.measures import print_result
    from footwork.cli.progress import Display
    from footwork.runs import learning
    from footwork.runs.command import parse_setting

    with Display() as display:
        result = learning.learn(
            design,
            robot,
            start=start,
            budget=budget,
            seed=seed,
            workers=workers,
            out=out,
            resume=resume,
            settings=dict(map(parse_setting, settings or [])),
            cluster=cluster,
            on_generation=display,
        )
    print_result(result)
