"""Verifying on the league's real server, and from its log."""

from dataclasses import replace

import pytest

from footwork import verify


def test_a_kick_measures_the_same_on_the_server_in_its_log_and_in_the_twin(
    untuned_kick, tmp_path, caplog
):
    motion = replace(untuned_kick, server="0.1.0")
    live = verify(motion, 2, save_log=tmp_path / "server.log").summary()
    assert "tuned on rcsssmj 0.1.0" in caplog.text
    logged = verify(motion, 2, log=tmp_path / "server.log").summary()
    assert live["distance"] > 0.3
    for other in (logged, live["twin"]):
        assert (other["trials"], other["falls"]) == (2, live["falls"])
        assert other["distance"] == pytest.approx(live["distance"], rel=0.05)
