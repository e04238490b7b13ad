import math
import os
import random
import sys
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from multiprocessing import get_context
from operator import itemgetter

import pytest

from footwork.errors import FootworkError
from footwork.search import Space, minimize

SPACE = Space({"x": (0, 1000), "y": ("-0.25*x + 1.25", "0.25*x - 1.25")})


def bowl(p):
    return (p["x"] - 5.5) ** 2 + p["y"] ** 2


@pytest.mark.parametrize("seed", range(10))
def test_the_swarm_finds_a_point_beside_the_tip_of_a_wedge(seed):
    result = minimize(bowl, SPACE, optimizer="pso", evaluations=5000, seed=seed)
    assert result.parameters == pytest.approx({"x": 5.5, "y": 0}, abs=1e-3)
    assert result.value == bowl(result.parameters)


def test_the_default_solves_a_chain_of_ten_in_few_evaluations():
    space = Space({"x0": (0, 10)} | {f"x{i}": (0, f"x{i - 1}") for i in range(1, 10)})
    result = minimize(
        lambda p: sum((p[f"x{i}"] - (9.5 - i)) ** 2 for i in range(10)), space, target=1e-6
    )
    assert result.stopped_by == "target"
    assert result.evaluations < 2000


@pytest.mark.parametrize("limit", [2, 24, 25, 26, 40, 41, 42, 333])
@pytest.mark.parametrize("noisy", [False, True])
def test_the_limit_on_evaluations_is_never_passed(limit, noisy):
    calls = []
    result = minimize(
        lambda p: calls.append(p) or bowl(p), SPACE, optimizer="pso", evaluations=limit, noisy=noisy
    )
    assert limit - noisy <= len(calls) == result.evaluations <= limit
    assert result.stopped_by == "evaluations"


def test_time_stops_a_search():
    assert minimize(bowl, SPACE, optimizer="pso", seconds=0.01).stopped_by == "seconds"


def test_an_executor_does_not_change_the_result():
    cost, settings = itemgetter("y"), {"optimizer": "pso", "evaluations": 100}
    with ThreadPoolExecutor(3) as threads, ProcessPoolExecutor(1, get_context("spawn")) as others:
        for executor in (threads, others):
            pooled = minimize(cost, SPACE, executor=executor, **settings)
            assert pooled == minimize(cost, SPACE, **settings)


@pytest.mark.parametrize("optimizer", ["cmaes", "pso"])
def test_failed_scores_are_counted_and_never_win(optimizer):
    calls = []

    def flaky(p):
        calls.append(p)
        if len(calls) % 10 == 1:
            raise RuntimeError("the server crashed")
        return {2: math.nan, 3: -math.inf, 4: None}.get(len(calls) % 10, bowl(p))

    result = minimize(flaky, SPACE, optimizer=optimizer, evaluations=500)
    assert result.failures == 200
    assert result.first_error.startswith("RuntimeError: the server crashed")
    assert result.value == min(bowl(p) for i, p in enumerate(calls) if i % 10 >= 4)


@pytest.mark.parametrize(("limit", "spent"), [(10, 10), (10**9, 200)])
def test_a_search_whose_scores_all_fail_stops_with_the_first_error(limit, spent):
    with pytest.raises(FootworkError, match=f"all {spent} scores failed. The first: KeyError: 'z'"):
        minimize(itemgetter("z"), SPACE, optimizer="pso", evaluations=limit)


def test_a_cost_may_change_its_argument():
    result = minimize(lambda p: p.pop("x"), SPACE, optimizer="pso", evaluations=100)
    assert SPACE.contains(result.parameters)


def test_a_noisy_result_is_a_fresh_score_and_not_the_luckiest():
    noise, scores = random.Random(0), []

    def cost(p):
        scores.append(p["x"] + noise.gauss(0, 1))
        return scores[-1]

    result = minimize(cost, Space({"x": (0, 1)}), optimizer="pso", evaluations=1000, noisy=True)
    assert result.value == scores[-1] > min(scores)


def test_a_worker_that_dies_ends_the_search_with_its_best_point(caplog):
    class Dying(ProcessPoolExecutor):
        def map(self, function, points):
            if len(scored) > 60:
                self.submit(os._exit, 1).exception()
            for point, value in zip(points, super().map(function, points), strict=True):
                scored.append(point)
                yield value

    scored = []
    with Dying(1, get_context("spawn")) as pool:
        result = minimize(itemgetter("y"), SPACE, optimizer="pso", executor=pool)
    assert result.parameters == min(scored, key=itemgetter("y"))
    assert (result.stopped_by, result.evaluations) == ("executor", len(scored) + 1)
    assert "BrokenProcessPool" in result.first_error
    assert "ends early" in caplog.text


def test_a_cost_that_exits_has_only_failed():
    result = minimize(lambda p: sys.exit() if p["y"] > 0 else p["y"], SPACE, evaluations=50)
    assert 0 < result.failures < result.evaluations == 50
