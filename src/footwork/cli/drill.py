"""`footwork drill`."""

import json
from typing import Annotated

from cyclopts import Parameter

from footwork.cli.optimize import Flag


def drill(
    *names: str,
    kit: str = "T1",
    trials: int = 50,
    seed: int = 0,
    late: float = 0.05,
    backend: str = "server",
    workers: int | None = None,
    as_json: Annotated[Flag, Parameter(name="--json")] = False,
) -> None:
    """Measure the skills: fetching, passing, dribbling, positioning and getting up.

    Args:
        names: Some of fetch-ahead, fetch, fetch-far, pass, dribble, pose, rise and orders. By
            default all.
        kit: T1, K1 or a kit's folder.
        trials: Of each drill.
        seed: Chooses the starts.
        late: The share of answers that miss their step.
        backend: server for the league's real server, or twin.
        workers: Servers at once. By default one for each core.
        as_json: Print JSON.
    """
    from rich.console import Console
    from rich.progress import Progress

    from footwork.challenge.drilling import run_drills
    from footwork.challenge.drills import DRILLS
    from footwork.kit.report import figures_of

    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task("Drilling", total=trials * len(names or DRILLS))
        options = {"trials": trials, "seed": seed, "late": late, "backend": backend}
        results = run_drills(kit, names, lambda: progress.advance(bar), workers=workers, **options)
    if as_json:
        print(json.dumps(results, indent=2))
        return
    for name, figures in results.items():
        falls = f"falls {figures['falls']} in {figures['trials']}"
        print(f"{name:<13}{', '.join(filter(None, (figures_of(figures), falls)))}")
