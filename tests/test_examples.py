"""The examples that chain motions and add a new one, as the tutorial runs them."""

import re
import runpy
from pathlib import Path

import footwork

EXAMPLES = Path(__file__).parents[1] / "examples"


def test_the_agent_is_knocked_over_gets_up_goes_round_the_ball_and_kicks(capsys, monkeypatch):
    monkeypatch.setattr("sys.argv", ["chain.py"])
    runpy.run_path(EXAMPLES / "chain.py")
    _, felled, there, *_, last = capsys.readouterr().out.splitlines()
    assert felled.endswith("down") and re.fullmatch(r".* at (3\.9|4\.[01]).*, up", there)
    assert float(re.search(r"([\d.]+) m from", last)[1]) < 3


def test_a_users_design_and_score_give_a_longer_dive(tmp_path):
    score = f"{EXAMPLES / 'dive.py'}:reach"
    summary = footwork.optimize(
        EXAMPLES / "dive.toml", score=score, budget=400, out=tmp_path
    ).summary
    assert summary["fresh"]["left"] > summary["untuned"]["left"] + 0.2
