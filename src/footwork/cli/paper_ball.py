"""`footwork paper ball`."""

from pathlib import Path

from rich.console import Console
from rich.table import Column, Table

from footwork.ball import plots
from footwork.ball.lugre import SCENARIOS
from footwork.ball.paper_experiment import PUBLISHED_NRMSE, PUBLISHED_RMSE, run_scenario


def ball(*, out: Path = Path("ball-figures")) -> None:
    """Repeat the experiment of Yazdankhoo et al.: Tables 1 and 2, and figures 2 to 7.

    Args:
        out: The folder for the figures.
    """
    outcomes = {number: run_scenario(number) for number in SCENARIOS}
    tables = {"Table 1: RMSE (m)": PUBLISHED_RMSE, "Table 2: NRMSE": PUBLISHED_NRMSE}
    for measure, (title, published) in enumerate(tables.items()):
        headings = [f"Scenario {n}\n{source}" for n in outcomes for source in ("paper", "measured")]
        table = Table("Method", *(Column(text, justify="right") for text in headings), title=title)
        for method in outcomes[1].scores:
            cells = []
            for number, outcome in outcomes.items():
                cells += [published.get((number, method), "-")]
                cells += [f"{outcome.scores[method][measure]:.4f}"]
            table.add_row(method, *cells)
        Console().print(table)
    print("~ is implied by the paper's text; - is not given there. Footwork is untrained.")
    for number, figure in plots.draw_paper(outcomes).items():
        plots.save(figure, out / f"figure-{number}.png")
    print(f"Figures 2 to 7 are in {out}")
