import math
import os
import pickle
import subprocess
import sys

import numpy as np
import pytest

from footwork.errors import FootworkError
from footwork.search import OPTIMIZERS, Space, make_optimizer, minimize

LEG = Space(
    {
        "hip": (0.25, 0.6),  # above 0.5 the stride's bound is undefined
        "stride": (0.1, "2*sqrt(leg**2 - hip**2)"),
        "half": "stride / 2",
        "gain": (-5, 5),
    },
    {"leg": 0.5},
)
GOOD = ["cmaes", "pso"]


def box(size):
    return Space({f"p{i}": (0, 1) for i in range(size)})


def advance(optimizer, generations):
    asked = []
    for _ in range(generations):
        asked += (points := optimizer.ask())
        optimizer.tell([-p["hip"] - p["stride"] + p["gain"] ** 2 for p in points])
    return asked


@pytest.mark.parametrize("noisy", [False, True])
@pytest.mark.parametrize("name", OPTIMIZERS)
def test_no_candidate_breaks_its_bounds(name, noisy):
    optimizer = make_optimizer(name, LEG, seed=1, noisy=noisy, population=10)
    for p in [*advance(optimizer, 60), optimizer.recommendation]:
        assert 0.25 <= p["hip"] <= 0.5
        assert 0.1 <= p["stride"] <= 2 * math.sqrt(0.5**2 - p["hip"] ** 2)
        assert p["half"] == p["stride"] / 2


@pytest.mark.parametrize("name", OPTIMIZERS)
def test_the_seed_alone_fixes_the_run(name):
    def run(seed):
        return advance(make_optimizer(name, LEG, seed=seed), 5)

    np.random.seed(0)
    assert run(0) == run(0) != run(1)
    assert np.random.random() == np.random.RandomState(0).random()


RESUME = """
import pickle, sys
for optimizer in pickle.load(sys.stdin.buffer):
    points = optimizer.ask()
    optimizer.tell([-p["hip"] - p["stride"] + p["gain"] ** 2 for p in points])
    print(optimizer.ask())
assert not any(name.startswith(("mujoco", "rcsssmj")) for name in sys.modules)
"""


def test_another_process_resumes_a_pickle_exactly_and_leaves_no_trace(tmp_path):
    optimizers = [
        make_optimizer(name, LEG, seed=2, noisy=noisy, start={"gain": 5})
        for name in OPTIMIZERS
        for noisy in (False, True)
        for _ in ("after tell", "after ask")
    ]
    for optimizer in optimizers:
        advance(optimizer, 3)
    for optimizer in optimizers[1::2]:
        optimizer.ask()
    resumed = subprocess.run(
        [sys.executable, "-c", RESUME],
        input=pickle.dumps(optimizers),
        capture_output=True,
        cwd=tmp_path,
        env={**os.environ, "PYTHONHASHSEED": "7"},
    )
    for optimizer in optimizers:
        advance(optimizer, 1)
    assert (resumed.returncode, resumed.stderr, list(tmp_path.iterdir())) == (0, b"", [])
    assert resumed.stdout.decode().splitlines() == [str(each.ask()) for each in optimizers]


@pytest.mark.parametrize("name", GOOD)
def test_the_first_candidates_spread_around_the_guess(name):
    space = Space({"a": (0, 10), "b": (0, "100*a")})
    optimizer = make_optimizer(
        name, space, seed=0, start={"a": 3, "b": 200}, spread={"a": 0.01, "b": 0.1}, population=400
    )
    points = np.array([[p["a"], p["b"]] for p in optimizer.ask()])
    assert points.mean(axis=0) == pytest.approx([3, 200], rel=0.03)
    assert points.std(axis=0) == pytest.approx([0.1, 30], rel=0.15)


@pytest.mark.parametrize("name", GOOD)
def test_an_optimum_on_constant_and_dependent_bounds_is_reached(name):
    def cost(p):
        return -2 * p["hip"] - p["stride"] - p["gain"]

    lowest = -math.sqrt(2) - 5
    result = minimize(cost, LEG, optimizer=name, evaluations=5000, target=lowest + 1e-6)
    assert result.stopped_by == "target"


@pytest.mark.parametrize("name", GOOD)
def test_a_restart_escapes_a_trap(name):
    def cost(p):
        return min(1 + (p["p0"] - 0.2) ** 2, 12 * (p["p0"] - 0.8) ** 2)

    settings = {"optimizer": name, "start": {"p0": 0.2}, "spread": 0.01, "population": 6}
    assert minimize(cost, box(1), evaluations=200, **settings).value >= 1
    assert minimize(cost, box(1), evaluations=8000, target=1e-6, **settings).value <= 1e-6


@pytest.mark.parametrize("name", GOOD)
def test_noise_and_luck_do_not_mislead(name):
    random = np.random.default_rng(0)
    goal = random.uniform(0.2, 0.8, 12)
    optimizer = make_optimizer(name, box(12), seed=0, start={}, noisy=True)
    for _ in range(110):
        points = np.array([list(p.values()) for p in optimizer.ask()])
        shared, own = 100 * random.normal(), random.normal(0, 0.03, len(points))
        flukes = -10 * (random.random(len(points)) < 0.01)
        optimizer.tell(((points - goal) ** 2).sum(axis=1) + shared + own + flukes)
    assert np.sum((list(optimizer.recommendation.values()) - goal) ** 2) < 0.02  # from 0.45


@pytest.mark.parametrize("noisy", [False, True])
@pytest.mark.parametrize("name", OPTIMIZERS)
@pytest.mark.parametrize("failure", [math.nan, -math.inf])
def test_a_failed_cost_is_never_recommended(name, noisy, failure):
    optimizer = make_optimizer(name, box(2), seed=0, noisy=noisy)
    optimizer.tell([failure] * len(optimizer.ask()))
    for _ in range(30):
        optimizer.tell([failure if p["p0"] > 0.4 else abs(p["p0"] - 0.3) for p in optimizer.ask()])
    assert optimizer.recommendation["p0"] == pytest.approx(0.3, abs=0.02)


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"name": "cma"}, "Did you mean 'cmaes'"),
        ({"seed": -1}, "the seed"),
        ({"population": 1}, "the population"),
        ({"spread": 0}, "share of its range"),
        ({"spread": {"hop": 0.1}}, "Did you mean 'hip'"),
        ({"start": {"hop": 0.1}}, "Did you mean 'hip'"),
        ({"space": Space({"a": 1})}, "every parameter is fixed"),
    ],
)
def test_a_bad_setting_is_named(settings, message):
    with pytest.raises(FootworkError, match=message):
        make_optimizer(**{"name": "pso", "space": LEG, "seed": 0, **settings})


def test_tell_must_answer_ask():
    optimizer = make_optimizer("pso", LEG, seed=0, population=5)
    with pytest.raises(FootworkError, match="call ask first"):
        optimizer.tell([])
    assert optimizer.ask() == optimizer.ask()
    with pytest.raises(FootworkError, match="needs 5 costs, not 1"):
        optimizer.tell([1.0])
