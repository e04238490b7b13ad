"""`footwork paper swarm`."""

from rich.console import Console
from rich.table import Column, Table

from footwork.search.paper_experiment import ITERATIONS, PARTICLES, run_experiment


def swarm(*, runs: int = 40, seed: int = 0, tolerance: float = 0) -> None:
    """Repeat the swarm experiment of Vallade et al. and print it beside their Table 3.

    Args:
        runs: Runs for each row.
        seed: Chooses the runs' random numbers.
        tolerance: How near (5.5, 0.01) counts as arriving. The paper names none.
    """
    figures = ("Table 3", "Measured", "Arrived", "Invalid points")
    table = Table(
        "Case",
        "Bounds",
        *(Column(heading, justify="right") for heading in figures),
        title="Mean iterations to reach (5.5, 0.01)",
        caption=f"{PARTICLES} particles. A run that has not arrived after {ITERATIONS} iterations "
        "is left out of the mean.",
    )
    for outcome in run_experiment(runs, seed, tolerance):
        table.add_row(
            outcome.case,
            "dependent" if outcome.dependent else "fixed box",
            f"{outcome.paper_iterations:.1f}",
            "-" if outcome.iterations is None else f"{outcome.iterations:.1f}",
            f"{outcome.arrived}/{runs}",
            f"{outcome.invalid_share:.1%}",
        )
    Console().print(table)
