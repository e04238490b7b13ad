"""Runs on a real Dask scheduler with real worker processes."""

import runpy
from pathlib import Path

import pytest
from distributed import Client

from footwork import FootworkError, optimize

Cluster = runpy.run_path(Path(__file__).parents[2] / "benchmarks/dask_processes.py")["Cluster"]


def test_a_cluster_gives_the_local_result_while_workers_come_and_go(bow):
    # The workers have none of these files: the design, lead-in, score and its module travel.
    Path("helper.py").write_text("def height(episode):\n    return episode.positions[-1, 2]\n")
    Path("score.py").write_text("import helper\ndef low(seen):\n    return -helper.height(seen)\n")
    before = optimize(bow, budget=1, out="before").folder
    options = {"score": "score.py:low", "settings": {"after": str(before)}, "budget": 50}
    options["player"] = "bahiart"  # so the equations that travel are not the design's own
    local = optimize(bow, **options)
    with Cluster() as cluster:
        workers = [cluster.add_worker(threads=1)]

        def upset(status):
            if status.number == 2:
                workers.append(cluster.add_worker(threads=2))
                workers[0].kill()
            if status.number == 4:
                cluster.add_worker(threads=1)
                with Client(cluster.address, set_as_default=False) as client:
                    client.wait_for_workers(2)

        remote = optimize(bow, cluster=cluster.address, on_generation=upset, **options)
        assert remote.summary["generations"] > 4
        for key in ("parameters", "simulated_seconds", "episodes"):
            assert remote.summary[key] == local.summary[key]

        with pytest.raises(FootworkError, match="lost the Dask scheduler"):
            optimize(bow, cluster=cluster.address, on_generation=lambda _: cluster.scheduler.kill())


def test_a_bad_address_is_named(bow):
    with pytest.raises(FootworkError, match="cannot reach a Dask scheduler at nonsense://"):
        optimize(bow, cluster="nonsense://127.0.0.1:0")
