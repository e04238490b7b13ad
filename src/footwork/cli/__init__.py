"""The command line. Each command is imported only when it is run."""

import sys

from cyclopts import App

from footwork.errors import FootworkError

app = App(name="footwork", help="Tune, prove and export motions for the RoboCup 3D league.")
paper = App(name="paper", help="Reproduce the two papers' tables and figures.")
app.command(paper)
paper.command(
    "footwork.cli.paper_swarm:swarm",
    name="swarm",
    help="Repeat the motion paper's swarm experiment, beside its Table 3.",
)


def main() -> None:
    """Run the command line, showing a user's mistake as one message."""
    try:
        app()
    except FootworkError as error:
        sys.exit(f"footwork: {error}")
