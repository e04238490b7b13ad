"""Scores: a design's weights, and functions of the user's own."""

import math
import sys
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest

from footwork import FootworkError, load_robot, optimize
from footwork.design.design_file import change_design, design_of
from footwork.design.template import derive
from footwork.sim.twin import Twin
from footwork.tasks.measuring import fresh_trials
from footwork.tasks.score_file import load_score
from footwork.tasks.scoring import Scorer
from footwork.tuning.evaluators import InTwins
from footwork.workers.threads import Threads


@pytest.fixture(autouse=True)
def own_import_path(monkeypatch):
    monkeypatch.setattr(sys, "path", sys.path.copy())


def test_never_getting_up_is_not_the_quickest(released):
    motion = released("get-up-back")
    template = derive(change_design(design_of(motion), {"score.time": -1}), load_robot("T1"))
    stood = Twin(template.robot).play(motion, fresh_trials(motion, 1, 0)[0])
    lay, rose = (
        replace(stood, readings=stood.readings[:1].repeat(100, axis=0)),
        replace(stood, readings=np.vstack([stood.readings[:30], stood.readings[:1]])),
    )
    scores = [Scorer(template).judge(episode).score for episode in (stood, rose, lay)]
    assert scores[0] == pytest.approx(-0.62, abs=0.05)
    assert -100 > scores[1] > scores[2]


def test_each_candidate_is_watched_to_its_own_end(template):
    mine = template("duration = 'pause'\nparameters.pause = { min = 0.1, max = 3 }")
    trial = replace(fresh_trials(mine.motion(mine.guess), 1, 0)[0], cycles=50, watch=50)
    with Threads(1) as thread:
        batch = InTwins(Scorer(mine), thread).evaluate(
            [{"pause": 0.2}, {"pause": 2}], [trial], None
        )
    assert [row[0].seconds for row in batch.outcomes] == pytest.approx([1.2, 3])


def test_failed_scores_are_counted_and_never_win(bow):
    def score(episode):
        forward = episode.travel(episode.positions)[-1, 0]
        if forward > 0.02:
            raise ZeroDivisionError("too far")
        return math.nan if forward > 0.01 else forward

    summary = optimize(bow, score=score, budget=60).summary
    assert 0 < summary["failed_scores"] < summary["episodes"]
    assert summary["fresh"]["forward"] < 0.012


def test_a_score_that_always_fails_stops_the_run_and_frees_the_folder(bow):
    Path("score.py").write_text("def score(episode):\n    return episode.hieght\n")
    with pytest.raises(FootworkError, match=r"every score failed.*AttributeError.*hieght"):
        optimize(bow, score="score.py:score", out="run")
    Path("score.py").write_text("def score(episode):\n    return -episode.positions[-1, 2]\n")
    summary = optimize(bow, score="score.py:score", out="run").summary
    assert summary["fresh"]["height"] < summary["untuned"]["height"]


@pytest.mark.parametrize(
    ("code", "message"),
    [
        ("import sys\ndef score(episode):\n    sys.exit()", "every score failed.*SystemExit"),
        ("import sys\nsys.exit(0)", "score.py, line 2: SystemExit"),
        ("import nowhere", "score.py, line 1: ModuleNotFoundError"),
    ],
)
def test_a_score_cannot_end_the_program(bow, code, message):
    Path("score.py").write_text(code)
    with pytest.raises(FootworkError, match=message):
        optimize(bow, score="score.py:score")


def write_score(folder, height):
    Path(folder, "parts").mkdir(parents=True, exist_ok=True)
    Path(folder, "parts/aims.py").write_text(f"HEIGHT = {height}")
    Path(folder, "helper.py").write_text(
        "from parts import aims\ndef score(episode):\n    return aims.HEIGHT"
    )
    Path(folder, "score.py").write_text("from helper import score")
    return f"{folder}/score.py:score"


def test_each_score_imports_the_modules_beside_it(bow):
    first, second = load_score(write_score("a", 1)), load_score(write_score("b", 2))
    assert (first(None), second(None)) == (1, 2)


def test_a_change_beside_the_score_is_a_change_of_the_run(bow):
    first = optimize(bow, budget=1, score=write_score("a", 1))
    assert optimize(bow, score=write_score("a", 1), resume=True).summary == first.summary
    with pytest.raises(FootworkError, match="the code beside the score has changed"):
        optimize(bow, score=write_score("a", 0.5), resume=True)
