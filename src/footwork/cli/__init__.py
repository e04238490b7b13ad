"""The command line. Each command is imported only when it is run."""

import logging
import os
import signal
import sys

from cyclopts import App

from footwork.errors import FootworkError

app = App(name="footwork", help="Tune, prove and export motions for the RoboCup 3D league.")
app.command("footwork.cli.optimize:optimize", name="optimize", help="Tune a design on a robot.")
app.command("footwork.cli.learn:learn", name="learn", help="Learn a design's network.")
app.command("footwork.cli.kit:kit", name="kit", help="Make every motion for a robot.")
app.command("footwork.cli.verify:verify", name="verify", help="Measure a motion on a real server.")
app.command("footwork.cli.play:play", name="play", help="Play a motion on a running server.")
app.command("footwork.cli.export:export", name="export", help="Write a motion for a team's player.")
app.command("footwork.cli.render:render", name="render", help="Draw a motion as a GIF.")
app.command("footwork.cli.new:new", name="new", help="Write a commented design to edit.")
app.command("footwork.cli.challenge:challenge", name="challenge", help="Score from rolling passes.")
app.command("footwork.cli.drill:drill", name="drill", help="Measure the skills on a real server.")
app.command("footwork.cli.match:match", name="match", help="Play two teams against each other.")
app.command("footwork.cli.match:replay", name="replay", help="Turn a server's log into a page.")
app.command("footwork.cli.studio:studio", name="studio", help="Design a motion in the browser.")
paper = App(name="paper", help="Reproduce the two papers' tables and figures.")
app.command(paper)
paper.command(
    "footwork.cli.paper_swarm:swarm",
    name="swarm",
    help="Repeat the motion paper's swarm experiment, beside its Table 3.",
)
paper.command(
    "footwork.cli.paper_ball:ball",
    name="ball",
    help="Repeat the ball paper's experiment: its two tables and figures 2 to 7.",
)
ball = App(name="ball", help="Predict a rolling ball.")
app.command(ball)
for _name, _help in {
    "predict": "Say where a ball is going, and how surely.",
    "calibrate": "Learn a surface from a few rolls.",
    "compare": "Score every method on recorded tracks.",
    "simulate": "Make tracks of the league's ball or the paper's.",
}.items():
    ball.command(f"footwork.cli.ball:{_name}", name=_name, help=_help)


class _Notes(logging.Handler):
    """Prints the library's notes to the standard error of the moment, which a live bar replaces."""

    def emit(self, record: logging.LogRecord) -> None:
        if getattr(record, "is_returned", False):  # the command prints it, after its result
            return
        warning = "Warning: " if record.levelno >= logging.WARNING else ""
        print(warning + record.getMessage(), file=sys.stderr)


def main() -> None:
    """Run the command line, showing a user's mistake as one message."""
    # Matrices here are small, and BLAS threads that wait for more take cores from the physics.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    notes = logging.getLogger("footwork")
    notes.setLevel(logging.INFO)
    notes.addHandler(_Notes())
    notes.propagate = False
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # stop as tidily as for Ctrl-C
    try:
        app()
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
    except BrokenPipeError:  # whoever read the output has gone, as `head` does
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        sys.exit(1)
    except FootworkError as error:
        sys.exit(f"footwork: {error}")
