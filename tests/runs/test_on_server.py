"""Searching, verifying and playing on the league's real server."""

import math
from dataclasses import replace

import numpy as np
import psutil
import pytest

from footwork import FootworkError, load_design, load_robot, optimize, verify
from footwork.design.family import derive
from footwork.sim.launcher import ServerProcess
from footwork.sim.playing import play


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


def test_a_kick_measures_the_same_on_the_server_in_its_log_and_in_the_twin(tmp_path, caplog):
    family = derive(load_design("kick"), load_robot("T1"))
    motion = replace(family.motion(family.guess), server="0.1.0")
    live = verify(motion, 2, save_log=tmp_path / "server.log").summary()
    assert "tuned on rcsssmj 0.1.0" in caplog.text
    logged = verify(motion, 2, log=tmp_path / "server.log").summary()
    assert live["distance"] > 0.3
    for other in (logged, live["twin"]):
        assert (other["trials"], other["falls"]) == (2, live["falls"])
        assert other["distance"] == pytest.approx(live["distance"], rel=0.05)


def test_play_beams_holds_and_plays_and_its_log_can_be_measured(unbroken, tmp_path):
    log = tmp_path / "server.log"
    with ServerProcess(referee=True, logfile=log) as server:
        seen = play(unbroken.motion, port=server.agent_port, beam=(-5, 2, 90), seconds=0.5)
    assert math.dist(seen.position[:2], (-5, 2)) < 0.3
    hips = seen.angles[seen.joint_names.index("q_llj1")]
    assert hips == pytest.approx(unbroken.motion.parameters["hips"], abs=0.1)
    result = verify(unbroken.motion, log=log)
    assert result.server.trials == 1
    forward = result.server.samples["forward"]
    assert forward[0] > 0.05
    # A log has every second cycle, so it tells the start of a motion only to within one.
    assert np.allclose(forward, result.twin.samples["forward"], atol=0.02)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"steering": (1, 0, 0)}, "cannot be steered"),
        ({"beam": (math.nan, 0, 0)}, "a beam is"),
        ({"team": "Two words"}, "one word"),
    ],
)
def test_play_refuses_a_mistake_before_it_joins(unbroken, options, message):
    with pytest.raises(FootworkError, match=message):
        play(unbroken.motion, port=0, **options)
