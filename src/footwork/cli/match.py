"""`footwork match` and `footwork replay`."""

import json
import time
from pathlib import Path
from typing import Annotated, Any

from cyclopts import Parameter

from footwork.cli.optimize import Flag

_SECONDS_BETWEEN_LINES = 10.0


def match(
    *,
    left: str | None = None,
    right: str | None = None,
    players: int = 7,
    seconds: float = 300,
    games: int = 1,
    replay: Path | None = None,
    logfile: Path | None = None,
    kit: str = "T1",
    late: float = 0.05,
    realtime: Flag = False,
    seed: int = 0,
    patience: float = 60,
    workers: int | None = None,
    as_json: Annotated[Flag, Parameter(name="--json")] = False,
) -> None:
    """Play two teams against each other on a real server, with its referee.

    Args:
        left: The command that starts one player, with {host}, {port}, {number} and, if you like,
            {team} in it. By default Footwork's own team plays.
        right: The same for the other side.
        players: On each side, numbered from 1.
        seconds: Of a game, up to one half of 300. For more, play more games.
        games: How many to play, on all cores. The sides kick off by turns.
        replay: A new .html file for the replay. Several games get one each.
        logfile: A new file for the server's own log, which slows the game.
        kit: The motions of Footwork's team: T1, K1 or a kit's folder.
        late: The share of answers that the server holds over to the next step.
        realtime: Keep to the clock, so that answers are late only if they really are.
        seed: Chooses the late answers.
        patience: Seconds without a join, after which the game starts without the rest.
        workers: Games at once. By default one for each core, as far as the memory allows.
        as_json: Print JSON, with every game under "each".
    """
    options = {name: value for name, value in locals().items() if name != "as_json"}
    from rich.console import Console
    from rich.progress import Progress

    from footwork.match.series import path_for, play_match
    from footwork.protocol.monitor import GameState

    console, states, next_line = Console(stderr=True), dict[int, GameState](), [0.0]
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task("Starting the players", total=games * seconds)

        def show(index: int, state: GameState) -> None:
            states[index] = state
            played, goals = 0.0, [0, 0]
            for clock, _, (scored, conceded) in list(states.values()):
                played, goals = played + clock, [goals[0] + scored, goals[1] + conceded]
            line = f"{goals[0]} : {goals[1]} after {played:.0f} of {games * seconds:g} s"
            progress.update(bar, description=line, completed=played)
            if not console.is_terminal and time.monotonic() >= next_line[0]:
                next_line[0] = time.monotonic() + _SECONDS_BETWEEN_LINES
                console.out(line, highlight=False)

        summary = play_match(show, **options).summary()
    print(json.dumps(summary, indent=2) if as_json else _report(summary))
    for path in filter(None, (replay, logfile)):
        names = (str(path_for(path, index, games)) for index in range(games))
        console.out(f"Wrote {', '.join(names)}", highlight=False)


def replay(logfile: Path, *, out: Path | None = None) -> None:
    """Turn a server's log into a page that replays the game from above.

    Args:
        logfile: A file written by `rcssservermj --logfile`.
        out: A new .html file. By default it has the log's name.
    """
    from footwork.match.replay import check_replay_path, write_replay
    from footwork.protocol import read_log

    out = out or logfile.parent / f"{logfile.stem}.html"
    check_replay_path(out)
    write_replay(out, read_log(logfile))
    print(f"Wrote {out}")


def _report(summary: dict[str, Any]) -> str:
    rows = {"": summary["teams"], "Goals": summary["score"], "Shots": summary["shots"]}
    rows["Possession"] = [f"{share:.0%}" for share in summary["possession"]]
    rows |= {"Falls": summary["falls"], "Fouls": summary["fouls"]}
    width = 2 + max(5, *map(len, summary["teams"]))
    lines = [f"{name:<11}{left:>{width}}{right:>{width}}" for name, (left, right) in rows.items()]
    if summary["interval"]:
        low, high = summary["interval"]
        verdict = (
            "Left is better" if low > 0 else "Right is better" if high < 0 else "That may be luck"
        )
        lines += [
            "Games: " + ", ".join("{}:{}".format(*game["score"]) for game in summary["each"]),
            f"Goal difference a game: {summary['goal_difference']:+.2f}, with a 95% interval "
            f"from {low:+.2f} to {high:+.2f}. {verdict}.",
        ]
    return "\n".join(lines + [problem[0].upper() + problem[1:] for problem in summary["problems"]])
