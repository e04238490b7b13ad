"""Searching on the league's real server."""

import psutil

from footwork import optimize


def servers():
    return [p for p in psutil.Process().children() if "bootstrap.py" in " ".join(p.cmdline())]


def test_a_search_on_a_shared_server_outlives_that_server(bow, caplog):
    def kill_the_server(status):
        if status.number == 1:
            (server,) = servers()
            server.kill()

    options = {"budget": 11, "settings": {"search.population": 4}, "workers": 1}
    real = optimize(
        bow, backend="server", robots_per_server=2, on_generation=kill_the_server, **options
    )
    assert "a server was replaced" in caplog.text
    assert not servers()
    assert real.summary["generations"] >= 2
    assert real.summary["simulated_seconds"] <= 11
    assert real.summary["failed_scores"] == 0
    assert real.summary["fresh"]["forward"] > real.summary["untuned"]["forward"]
