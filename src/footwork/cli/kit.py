"""`footwork kit`."""

import sys
from typing import Annotated

from cyclopts import Parameter

from footwork.cli.optimize import Flag


def kit(
    robot: str,
    /,
    *,
    out: str,
    resume: Flag = False,
    seed: int = 0,
    workers: int | None = None,
    cluster: str | None = None,
    recipe: str | None = None,
    only: Annotated[list[str] | None, Parameter(negative="", json_list=False)] = None,
    effort: float = 1.0,
) -> None:
    """Tune and learn every motion for a robot, verify each, and write one report.

    Args:
        robot: T1, K1 or a robot's file.
        out: The kit's folder, which footwork.Skills takes.
        resume: Go on with a kit that was stopped.
        seed: Fixes every run.
        workers: Twins or servers at work at once. By default one for each core.
        cluster: The address of a Dask scheduler, on a network that you trust.
        recipe: A TOML file of your own steps, in place of the built-in ones.
        only: Make just this step, and those that it needs. May be repeated.
        effort: A factor on every budget: 0.3 makes a rough kit in a third of the time.
    """
    from footwork.cli.progress import Display
    from footwork.kit.making import make_kit
    from footwork.kit.report import figures_of

    with Display() as display:
        made = make_kit(
            robot,
            out,
            resume=resume,
            seed=seed,
            workers=workers,
            cluster=cluster,
            recipe=recipe,
            only=only or (),
            effort=effort,
            on_generation=display,
        )
    for name, proof in made.proofs.items():
        print(f"{name}: {figures_of(proof)}; {proof['falls']} falls in {proof['trials']}")
    for name, drill in made.skills.items():
        print(f"Drill {name}: {figures_of(drill)}; {drill['falls']} falls in {drill['trials']}")
    print(f"Measured on the real server, with 5% of answers late.\nReport: {made.report}")
    if unfit := [name for name, proof in made.proofs.items() if proof["verdict"] != "fit"]:
        print(f"Warning: not fit for a match: {', '.join(unfit)}.", file=sys.stderr)
