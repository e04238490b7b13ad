"""Find the tracks in CSV files, in folders and in the server's logs."""

from contextlib import suppress
from pathlib import Path

import numpy as np

from footwork.ball.tracks.csv_file import read_csv
from footwork.ball.tracks.rolls import free_rolls
from footwork.ball.tracks.track import BallError, Track
from footwork.protocol.log import read_log

_FLAT = 0.02  # m; a logged roll whose height varies less is given without heights


def read_tracks(*paths: str | Path) -> dict[str, Track]:
    """Return by name the tracks in CSV files, in folders of them, and in the server's logs.

    A CSV file holds one track. A log gives one for each free roll or flight.
    """
    tracks: dict[str, Track] = {}
    for path in map(Path, paths):
        if path.is_dir():
            if not (files := sorted(f for f in path.iterdir() if f.suffix.lower() == ".csv")):
                raise BallError(f"{path}: this folder holds no .csv file.")
            tracks |= {str(file): read_csv(file) for file in files}
        elif _is_log(path):
            tracks |= _read_rolls(path)
        else:
            tracks[str(path)] = read_csv(path)
    return tracks


def _is_log(path: Path) -> bool:
    with suppress(OSError), path.open("rb") as file:  # read_text will report the error
        return b"((RSMP" in file.read(16)
    return False


def _read_rolls(path: Path) -> dict[str, Track]:
    log = read_log(path)
    if not (rolls := free_rolls(Track(log.times, log.ball))):
        raise BallError(f"{path}: the ball never rolls freely in this log.")
    return {
        f"{path}, roll {number}": roll.planar() if np.ptp(roll.positions[:, 2]) < _FLAT else roll
        for number, roll in enumerate(rolls, 1)
    }
