"""A search does not settle where half of its candidates fall."""

import threading

import numpy as np

from footwork.tasks.scoring import Outcome, Scorer
from footwork.tuning import tuning
from footwork.tuning.evaluators import Batch
from footwork.tuning.journal import Journal


class Cliff:
    """A formula in place of the physics: more `haste` scores more, and falls more often."""

    def __init__(self):
        self.random = np.random.default_rng(0)

    def evaluate(self, candidates, trials, draft):
        hastes = [values["haste"] for values in candidates]
        falls = [haste + self.random.normal(0, 0.1) > 0.5 for haste in hastes]
        outcomes = [
            Outcome(-1.0 if fell else haste, 5.0, {"fell": float(fell)})
            for haste, fell in zip(hastes, falls, strict=True)
        ]
        return Batch.of(outcomes, 1, 0)


def test_caution_lowers_the_share_of_falls(template, tmp_path, monkeypatch):
    mine = template("""
        search = { population = 24, spread = 0.1 }
        parameters.haste = { min = 0, max = 1, start = 0.1 }
        joints.knee = "haste"
    """)

    def falls(name):
        search = tuning.Tuning(Scorer(mine), "cmaes", 0, drafts=False)
        search.attach(Journal(tmp_path / name, Cliff()), 25_000, threading.Event())
        list(search.improve())
        return np.mean([step.falls for step in search.progress.history[-50:]])

    monkeypatch.setattr(tuning, "_BOLD_FOR", 1000)
    cautious = falls("cautious")
    monkeypatch.setattr(tuning, "_BOLD_FOR", np.inf)
    assert cautious < 0.45 < falls("bold")
