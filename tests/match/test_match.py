"""Matches on the real server: between players that only stand, and with Footwork's own team."""

import json
import shlex
import sys
from pathlib import Path

import psutil
import pytest

from footwork import FootworkError, play_match
from footwork.cli import app


def statues(*habits, team="{team}"):
    script = str(Path(__file__).with_name("statue.py"))
    return shlex.join([sys.executable, script, "{port}", team, "{number}", *habits])


def run(*words):
    app(list(map(str, words)), result_action="return_value", exit_on_error=False)


def test_players_that_fail_are_named_and_the_others_play_on():
    before = set(psutil.Process().children(recursive=True))
    left, right = statues("crashes", "absent", "faints"), statues("asleep", "hangs", "encroaches")
    summary = play_match(left=left, right=right, players=3, seconds=3, patience=4).summary()
    assert sorted(summary["problems"]) == [
        "left player 1 left the game after 1 s: it ended with status 1. "
        "Its last line: 'ZeroDivisionError: oh dear'",
        "left player 2 never joined: it ended with status 1. Its last line: 'I have lost my boots'",
        "right player 1 never joined: nothing came for 4 s.",
        "right player 2 left the game after 1 s: it hung, and the server dropped it.",
    ]
    assert (summary["score"], summary["falls"], summary["fouls"]) == ([0, 0], [1, 0], [0, 1])
    assert set(psutil.Process().children(recursive=True)) <= before


def test_the_right_team_stays_on_the_right_when_the_left_is_absent():
    match = play_match(left=statues("absent"), right=statues("encroaches"), players=1, seconds=0.5)
    assert (match.summary()["teams"], match.summary()["fouls"]) == (["Nobody", "Red"], [0, 1])


def test_two_teams_of_one_name_are_told_so():
    twins = statues("stands", team="Twins")
    (problem,) = play_match(left=twins, right=twins, players=1, seconds=0.1).summary()["problems"]
    assert "right player 1 never joined" in problem and "{team}" in problem


def test_our_team_scores_and_its_log_replays_in_a_browser(tmp_path, capsys, browser):
    log, page, name = tmp_path / "game.log", tmp_path / "game.html", "</script><b>x"
    left = statues("stands", team=name)
    run("match", "--left", left, "--players", 1, "--seconds", 32, "--logfile", log, "--json")
    summary = json.loads(capsys.readouterr().out)
    assert summary["score"] == [0, 1] and summary["shots"][1] >= 1 and summary["fouls"][1] == 0
    assert summary["possession"][1] > 0.2

    run("replay", log)
    tab, trouble = browser.new_page(), []
    tab.on("pageerror", trouble.append)
    tab.on("request", lambda request: request.url == page.as_uri() or trouble.append(request.url))
    tab.goto(page.as_uri())
    assert (tab.inner_text("#left"), tab.inner_text("#score")) == (name, "0 : 0")
    tab.click("#marks .goal.side1")
    tab.select_option("#speed", "16")
    tab.click("#play")
    tab.wait_for_function("document.getElementById('score').textContent == '0 : 1'")
    assert not trouble
    with pytest.raises(FootworkError, match="exists already"):
        run("replay", log)


def test_several_games_give_an_interval(capsys):
    run(
        "match",
        "--left",
        statues("encroaches"),
        "--right",
        statues("stands"),
        *["--players", "1", "--seconds", "0.5", "--games", "2"],
    )
    report = capsys.readouterr().out
    assert "Games: 0:0, 0:0" in report and "from +0.00 to +0.00" in report
    assert ["Fouls", "1", "0"] in [
        line.split() for line in report.splitlines()
    ]  # one kick-off each


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"left": "python agent.py --port {port}"}, r"--left: put \{number\}"),
        ({"right": "python agent.py {prot}"}, "--right: .*Did you mean 'port'"),
        ({"left": "cd team && ./agent {port} {number}"}, "sh -c 'cd team"),
        ({"left": "./no-such-agent {port} {number}"}, "not a program"),
        ({"left": "python 'agent {port}"}, "no closing quotation"),
        ({"left": " "}, "empty"),
        ({"players": 8}, "players: .* 7"),
        ({"seconds": 600}, "seconds: .* 300"),
        ({"replay": "game.gif"}, "End its name with .html"),
        ({"left": statues("absent"), "right": statues("absent"), "players": 1}, "no player joined"),
    ],
)
def test_a_mistake_is_named(options, message):
    with pytest.raises(FootworkError, match=message):
        play_match(**options)
