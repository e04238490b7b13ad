"""`footwork export`."""

import sys
from typing import Annotated, Literal

from cyclopts import Parameter


def export(
    motion: str,
    /,
    *,
    format: Literal["bahiart", "csv", "motor-xml", "onnx"],
    out: str,
    seconds: float | None = None,
    recorded: Annotated[bool, Parameter(negative="", show_default=False)] = False,
) -> None:
    """Write a motion as an ONNX graph, or as a table if it would behave the same as one.

    Args:
        motion: A motion file, a run's folder, or a shipped motion.
        format: The teams' keyframe YAML, each motor's trajectory as CSV or XML, or an ONNX graph.
        out: A new file.
        seconds: How long a table of a motion that goes on for ever is. By default one trial.
        recorded: Write the commands of one trial, feedback and all: to study, not to play.
    """
    from footwork.formats import exporting

    for warning in exporting.export(motion, format, out, seconds=seconds, recorded=recorded):
        print(f"Warning: {warning}", file=sys.stderr)
    print(f"Wrote {out}")
