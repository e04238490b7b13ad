"""Verifying on the league's real server, and from its log."""

from dataclasses import replace

import pytest

from footwork import FootworkError, verify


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


def test_a_hard_shove_fells_a_walk_whose_log_is_no_kicks(released, tmp_path):
    walk, log = released("walk"), tmp_path / "server.log"
    shoved = verify(walk, 1, push=5, save_log=log)
    assert (shoved.server.falls, shoved.twin.falls) == (1, 1)
    assert 3 < shoved.episodes[0].seconds < 8  # it ran until the shove
    assert verify(walk, 1, push=5, log=log).server.falls == 1
    with pytest.raises(FootworkError, match="no robot in this log plays a whole trial of kick"):
        verify(released("kick-left"), 1, log=log)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"late": 5}, "--late is a share"),
        ({"late": float("nan")}, "--late is a share"),
        ({"push": -1}, "--push is from 0"),
        ({"score": "gone.py:score"}, "gone.py: cannot read it"),
    ],
)
def test_a_wrong_condition_is_named(released, options, message):
    with pytest.raises(FootworkError, match=message):
        verify(released("walk"), **options)
