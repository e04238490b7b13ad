"""`footwork.play_match`: one game or many between two teams, and their figures."""

import math
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, as_completed
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import psutil
from pydantic import Field

from footwork.agents.skills import Skills
from footwork.cores import count_workers
from footwork.errors import located
from footwork.files import refuse_existing
from footwork.match.events import FIGURES, Story, story_of, teams_of
from footwork.match.game import Fixture, play_game
from footwork.match.players import SIDES, split_command
from footwork.match.replay import check_replay_path, write_replay
from footwork.protocol.monitor import GameState
from footwork.sim.launcher import HALF, Pace
from footwork.sim.lockstep import MOST_ROBOTS
from footwork.tasks.task import MATCH_LATE
from footwork.validation import Settings, validate

_BYTES_FOR_A_ROBOT = 450e6  # in the server, and in its player


class Rules(Settings):
    """The options of `footwork match`, which `docs/matches.md` explains."""

    left: str | None = None
    right: str | None = None
    players: int = Field(MOST_ROBOTS, ge=1, le=MOST_ROBOTS)
    seconds: float = Field(float(HALF), gt=0, le=HALF)
    games: int = Field(1, ge=1, le=1000)
    kit: str = "T1"
    late: float = Field(MATCH_LATE, ge=0, le=0.9)
    realtime: bool = False
    seed: int = Field(0, ge=0)
    patience: float = Field(60.0, gt=0)
    workers: int | None = None
    replay: Path | None = None
    logfile: Path | None = None


@dataclass(frozen=True)
class Game:
    """One game's events, and a sentence for each player that failed."""

    story: Story = field(repr=False)
    problems: list[str]
    teams: list[str]


@dataclass(frozen=True)
class Match:
    """Every game, in order."""

    rules: Rules
    games: list[Game]

    def summary(self) -> dict[str, Any]:
        """Return the totals as [left, right], the goal difference, and under `each` every game."""
        each = [game.story.totals() for game in self.games]
        totals = {name: np.sum([game[name] for game in each], axis=0) for name in FIGURES}
        totals["possession"] = (totals["possession"] / len(each)).round(3)
        leads = [game["score"][0] - game["score"][1] for game in each]
        return {
            "teams": self.games[0].teams,
            **self.rules.model_dump(include={"players", "seconds", "games", "late", "seed"}),
            **{name: pair.tolist() for name, pair in totals.items()},
            "goal_difference": float(np.mean(leads)),
            "interval": _interval(leads),
            "problems": [problem for game in self.games for problem in game.problems],
            "each": [
                own | {"problems": g.problems} for own, g in zip(each, self.games, strict=True)
            ],
        }


def play_match(
    on_frame: Callable[[int, GameState], object] = lambda *_: None, **options: Any
) -> Match:
    """Play a match. `options` are the fields of `Rules`.

    Args:
        on_frame: Is called from each game's own thread, with its index and its state of play.
    """
    rules, stop = validate(Rules, options), threading.Event()
    at_once = min(count_workers(rules.workers), rules.games)
    if rules.workers is None:
        room = psutil.virtual_memory().available // (2 * rules.players * _BYTES_FOR_A_ROBOT)
        at_once = 1 if rules.realtime else max(1, min(at_once, int(room)))
    for index in range(rules.games):
        for path, check in ((rules.replay, check_replay_path), (rules.logfile, refuse_existing)):
            if path is not None:
                check(path_for(path, index, rules.games))
    commands, robot = _line_ups(rules)

    def play(index: int) -> Game:
        pace = Pace(
            0.0 if rules.realtime else rules.late, rules.seed * 1000 + index, rules.realtime
        )
        logfile = rules.logfile and path_for(rules.logfile, index, rules.games)
        server = {"match": pace, "logfile": logfile, **robot}
        fixture = Fixture(commands, rules.players, rules.seconds, rules.patience, index % 2, server)
        log, problems = play_game(fixture, partial(on_frame, index), stop)
        if rules.replay:
            write_replay(path_for(rules.replay, index, rules.games), log)
        return Game(story_of(log), problems, teams_of(log))

    with ThreadPoolExecutor(at_once, thread_name_prefix="game") as threads:
        futures = [threads.submit(play, index) for index in range(rules.games)]
        try:
            for future in as_completed(futures):
                future.result()
        finally:
            stop.set()
            threads.shutdown(cancel_futures=True)
    return Match(rules, [future.result() for future in futures])


def path_for(path: Path, index: int, games: int) -> Path:
    """Return the file of one game. With several, each has its number after the name."""
    return path if games == 1 else path.with_stem(f"{path.stem}-{index + 1}")


def _line_ups(rules: Rules) -> tuple[tuple[list[str], list[str]], dict[str, Any]]:
    """Return each side's command, and the server's options for a kit's own robot."""
    own = [sys.executable, "-m", "footwork.match.team", "--host={host}", "--port={port}"]
    own += ["--number={number}", "--team=Footwork{team}", f"--players={rules.players}"]
    commands = []
    for side, command in zip(SIDES, (rules.left, rules.right), strict=True):
        with located(f"--{side}"):
            words = None if command is None else split_command(command, rules.players)
        commands.append(words or [*own, f"--kit={rules.kit}"])
    options = {}
    if None in (rules.left, rules.right):
        options = Skills(rules.kit).kit.run.robot.for_server  # so no player has to compile
    return (commands[0], commands[1]), options


def _interval(leads: list[float]) -> list[float] | None:
    """Return Student's 95% interval of a mean, which needs two games."""
    if len(leads) < 2:
        return None
    from scipy.special import stdtrit

    half = stdtrit(len(leads) - 1, 0.975) * np.std(leads, ddof=1) / math.sqrt(len(leads))
    return [round(float(np.mean(leads) + sign * half), 2) for sign in (-1, 1)]
