"""`footwork new`."""

import shlex

from footwork.files import refuse_existing, write_file


def new(design: str, /, *, out: str) -> None:
    """Write a commented design to edit.

    Args:
        design: The built-in design to start from, such as walk, steer, kick or get-up-front.
        out: The new TOML file.
    """
    from footwork.design.design_file import load_design

    refuse_existing(out)
    write_file(out, load_design(design).text)
    print(f"Wrote {out}. Edit it, then run: footwork optimize {shlex.quote(out)}")
