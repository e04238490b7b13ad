"""`footwork studio`."""

import os
import time
import webbrowser
from pathlib import Path
from typing import Annotated

from cyclopts import Parameter


def studio(
    folder: Path = Path(),
    /,
    *,
    robot: str | None = None,
    design: str | None = None,
    port: int = 8080,
    workers: int | None = None,
    browser: Annotated[bool, Parameter(show_default=False)] = True,
) -> None:
    """Build a robot and design its motion in the browser.

    Args:
        folder: Where designs, robots and runs are kept. The studio writes nowhere else.
        robot: T1, K1, ant, or a robot's file in that folder, to open.
        design: A built-in design, or a TOML file in that folder, to open.
        port: The first port to try, on this machine only. 0 takes a free one.
        workers: Twins at work at once in a run. By default one for each core.
        browser: Whether to open the page in your browser.
    """
    from footwork.studio.app import Studio

    editor = Studio(folder, robot=robot, design=design, port=port, workers=workers)
    os.chdir(folder)  # MuJoCo logs its warnings to the working folder
    with editor:
        print(f"The studio is at {editor.url}. Ctrl-C closes it, and keeps your edits.", flush=True)
        if browser:
            webbrowser.open(editor.url)
        while True:
            time.sleep(3600)
