"""The command line, run as a user runs it."""

import json
import shlex
import shutil
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

from footwork import FootworkError, load_design, load_motion
from footwork.cli import app

OPTIMIZE = ["optimize", "my bow.toml", "--budget", "150", "--seed", "2", "--set", "seconds=0.4"]


def footwork(*words):
    """Run a command in this process."""
    app(list(words), result_action="return_value", exit_on_error=False)


def launch(*words):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    return subprocess.Popen([sys.executable, "-m", "footwork", *words], text=True, **pipes)


@pytest.fixture(scope="module", autouse=True)
def home(tmp_path_factory):
    """A working folder with a small design, and its finished run in `whole`."""
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(tmp_path_factory.mktemp("cli"))
        shutil.copy(Path(__file__).parents[1] / "bow.toml", "my bow.toml")
        footwork(*OPTIMIZE, "--out", "whole")
        yield


def test_the_summary_has_fifty_fresh_trials_and_the_command():
    summary = json.loads(Path("whole/summary.json").read_text())
    assert summary["fresh"]["trials"] == summary["untuned"]["trials"] == 50
    assert summary["command"] == load_motion("whole").command
    assert summary["command"] == (
        "footwork optimize 'my bow.toml' --optimizer cmaes --budget 150 --seed 2 --set seconds=0.4"
    )


def test_the_recorded_command_survives_kills_and_gives_the_same_motion(capsys):
    words = [*shlex.split(load_motion("whole").command)[1:], "--out", "killed", "--resume"]
    journal, size = Path("killed/journal.jsonl"), 0
    for how in (signal.SIGKILL, signal.SIGINT):
        run = launch(*words)
        while not journal.exists() or journal.stat().st_size < size + 5000:
            assert run.poll() is None
            time.sleep(0.005)
        run.send_signal(how)
        errors, size = run.communicate()[1], journal.stat().st_size
        assert load_motion("killed").parameters != {"hips": 0, "ankles": 0}
    assert run.returncode == 130
    assert "Traceback" not in errors
    assert "--resume" in errors
    footwork(*words)
    assert Path("killed/motion.xml").read_text() == Path("whole/motion.xml").read_text()
    printed = capsys.readouterr()
    assert "falls" in printed.err
    assert "\x1b" not in printed.err
    assert "killed/report.html" in printed.out


def test_verify_prints_json_with_the_twin_beside_the_server(capsys):
    Path("score.py").write_text("def gone(e):\n    return e.travel(e.positions)[-1, 0]\n")
    conditions = ["--late", "0.2", "--push", "0.1", "--score", "score.py:gone"]
    footwork("verify", "whole", "--trials", "2", "--json", *conditions)
    figures = json.loads(capsys.readouterr().out)
    assert (figures["trials"], figures["falls"]) == (2, 0)
    assert (figures["late"], figures["push"]) == (0.2, 0.1)
    assert figures["score"] == figures["forward"] > 0.01
    assert figures["forward"] == pytest.approx(figures["twin"]["forward"], abs=0.002)


def test_a_failed_run_says_so_and_is_not_exported(bow, capsys):
    footwork(
        "optimize", "bow.toml", "--out=run", "--budget=9", "--set=seconds=2", "--set=ankles=-0.8"
    )
    printed = capsys.readouterr().out
    for text in (printed, Path("run/report.html").read_text()):
        assert "run failed: it fell or failed in 2 of 2" in text
        assert "--budget 27 --out run --resume" in text
    assert "Prove it" not in printed
    with pytest.raises(FootworkError, match="fell or failed in 20 of 20 trials"):
        footwork("export", "run", "--format=csv", "--out=run.csv")
    assert not Path("run.csv").exists()


def test_new_writes_a_design_once():
    footwork("new", "walk", "--out", "mine.toml")
    assert load_design("mine.toml").text == load_design("walk").text
    with pytest.raises(FootworkError, match="exists already"):
        footwork("new", "kick", "--out", "mine.toml")


def test_a_mistake_is_one_line():
    run = launch("new", "wlak", "--out", "other.toml")
    printed, errors = run.communicate()
    assert (run.returncode, printed, errors.count("\n")) == (1, "", 1)
    assert "Did you mean 'walk'?" in errors
