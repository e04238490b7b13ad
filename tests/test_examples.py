"""The examples that chain motions and add a new one, as the tutorial runs them."""

import runpy
from pathlib import Path

import numpy as np

import footwork
from footwork.sim.server import Server

EXAMPLES = Path(__file__).parents[1] / "examples"


def test_the_agent_is_knocked_over_gets_up_walks_and_kicks():
    knock_over = runpy.run_path(EXAMPLES / "chain.py")["knock_over"]
    with Server("T1") as server:
        steps, distance = knock_over(server, "T1", np.random.default_rng(1))
    assert steps == ["march", "lie", "get up", "walk", "turn", "stop", "kick", "stand"]
    assert distance > 8  # as in benchmarks/motions.py


def test_a_users_design_and_score_give_a_longer_dive(tmp_path):
    score = f"{EXAMPLES / 'dive.py'}:reach"
    summary = footwork.optimize(
        EXAMPLES / "dive.toml", score=score, budget=400, out=tmp_path
    ).summary
    assert summary["fresh"]["left"] > summary["untuned"]["left"] + 0.2
