"""`footwork play` on a server that is running already."""

import math

import numpy as np
import pytest

from footwork import FootworkError, verify
from footwork.sim.launcher import ServerProcess
from footwork.sim.playing import play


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
