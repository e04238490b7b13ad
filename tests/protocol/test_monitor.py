import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy.spatial.transform import Rotation

from footwork.errors import FootworkError
from footwork.protocol import Scene, format_ball_placement, format_robot_placement, read_log


def pose(position, orientation=(1, 0, 0, 0)):
    matrix = np.eye(4)
    matrix[:3, :3] = Rotation.from_quat(np.roll(orientation, -1)).as_matrix()
    matrix[:3, 3] = position
    return f" TRF(SLT {' '.join(f'{number:.4f}' for number in matrix.T.flat)})"


def full(time, ball, torso=None):
    robot = f"(nd DSC(agent A 3)(nd{torso}(nd{pose((9, 9, 9))})))" if torso else ""
    nodes = f"(nd{pose((0, 0, 0))}(nd DSC(ball)(nd{ball}(nd SMN))){robot})"
    return f"((RSMP 1 0)((gt 1 0){time:.2f})((sg 1 0)full{nodes}))"


def diff(time, ball="", torso=""):
    return (
        f"((RSMP 1 0)((gt 1 0){time:.2f})((sg 1 0)diff(nd(nd(nd{ball}(nd)))(nd(nd{torso}(nd))))))"
    )


LINES = [
    full(0.04, pose((1, 2, 0.11))),
    full(0.08, pose((1, 2, 0.11)), pose((5, 6, 0.7))),
    diff(0.12, ball=pose((1.5, 2, 0.11))),
    diff(0.16, torso=pose((5, 7, 0.7), (0, 0, 0, 1))),
]
LOG = "\n".join(LINES) + "\n"


@pytest.fixture
def log_of(tmp_path):
    def read(text, **options):
        (tmp_path / "game.log").write_bytes(text.encode())
        return read_log(tmp_path / "game.log", **options)

    return read


@pytest.mark.parametrize("text", [LOG, LOG.strip(), "\ufeff" + LOG.replace("\n", "\r\n\r\n")])
def test_a_log_keeps_each_pose_until_it_changes(log_of, text):
    log = log_of(text)
    assert log.times.tolist() == [0.04, 0.08, 0.12, 0.16]
    assert log.ball[:, 0].tolist() == [1, 1, 1.5, 1.5]
    track = log.robots["A", 3]
    assert track.times.tolist() == [0.08, 0.12, 0.16]
    assert track.positions[:, 1].tolist() == [6, 6, 7]
    assert np.abs(track.orientations[1:]).tolist() == [[1, 0, 0, 0], [0, 0, 0, 1]]


def test_the_unfinished_line_of_a_killed_server_is_left_out(log_of):
    assert len(log_of(LOG[:-30]).times) == 3


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no scene"),
        ("time,x,y\n", "line 1: this is not a monitor message"),
        (LINES[2] + "\n", "line 1: .* does not follow a full scene"),
        (LOG.replace("1.5000", "oops"), "line 3: .* pose of the ball"),
        ("x" * 10_000_001, "line 1: longer than the limit"),
    ],
    ids=["empty", "other", "headless", "damaged", "endless"],
)
def test_a_bad_log_is_refused_with_its_line(log_of, text, cause):
    with pytest.raises(FootworkError, match=f"game.log.*{cause}"):
        log_of(text)


def test_a_log_beyond_the_limit_is_refused(log_of):
    with pytest.raises(FootworkError, match="larger than the limit"):
        log_of(LOG, limit_mb=1e-4)


@settings(derandomize=True, deadline=None)
@given(st.tuples(*[st.floats(-1, 1)] * 4).filter(lambda q: math.hypot(*q) > 0.1))
def test_any_orientation_is_recovered_from_its_matrix(orientation):
    scene = Scene()
    scene.update(full(0, pose((0, 0, 0)), pose((1, 2, 3), orientation)))
    position, decoded = scene.torso(("A", 3))
    assert position == (1, 2, 3)
    assert abs(np.dot(decoded, orientation)) == pytest.approx(math.hypot(*orientation), rel=1e-7)


def test_a_placement_that_would_reset_the_world_is_refused():
    with pytest.raises(FootworkError, match="velocity"):
        format_ball_placement((0, 0, 0), (math.nan, 0, 0))
    with pytest.raises(FootworkError, match="position needs 3"):
        format_robot_placement("A", 1, (0, 0), (1, 0, 0, 0))
