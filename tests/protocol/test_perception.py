import math

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from footwork.errors import FootworkError
from footwork.protocol import CYCLE, format_perception, parse_perception

MESSAGE = (
    "(time (now 0.05))(GS (t 0.0)(pm PlayOn)(tl A)(tr B)(sl 0)(sr 0))"
    "(quat (n torso_quat) (q 0.999 -0.0 0.01 0.0))(pos (n torso_pos) (p -2.998 1.0 0.665))"
    "(GYR (n torso_gyro) (rt 0.0 90.0 -0.0))(ACC (n torso_acc) (a 0.08 -0.0 9.81))"
    "(HJ (n q_hj1)(ax 180.0)(vx -0.0))(HJ (n q_hj2)(ax -45.0)(vx 360.0))"
    "(See (l_ruf (pol 34.83 29.22 -1.68))(B (pol 3.2 -30.0 45.0))"
    "(P (team B)(id 1)(head (pol 1.0 2.0 3.0))))"
)


def test_readings_come_out_in_metres_and_radians():
    seen = parse_perception(MESSAGE)
    assert (seen.time, seen.play_mode, seen.team_left, seen.team_right) == (
        0.05,
        "PlayOn",
        "A",
        "B",
    )
    assert seen.position == (-2.998, 1.0, 0.665)
    assert seen.orientation == (0.999, 0, 0.01, 0)
    assert seen.gyro == pytest.approx((0, math.pi / 2, 0))
    assert seen.joint_names == ("q_hj1", "q_hj2")
    assert seen.angles == pytest.approx([math.pi, -math.pi / 4])
    assert seen.speeds == pytest.approx([0, 2 * math.pi])
    assert seen.ball == pytest.approx((3.2, -math.pi / 6, math.pi / 4))


def test_what_is_not_sent_is_none():
    seen = parse_perception(MESSAGE.partition("(See")[0].replace("(tr B)", ""))
    assert seen.ball is None
    assert seen.team_right is None


def test_cycles_are_counted_through_the_cut_clock():
    clock = 0.0
    for cycle in range(1, 2000):
        for _ in range(4):
            clock += CYCLE / 4
        text = MESSAGE.replace("now 0.05", f"now {int(clock * 100) / 100}")
        assert parse_perception(text).cycle == cycle


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "time"),
        ("(syn)", "time"),
        (MESSAGE.encode(), "not bytes"),
        (MESSAGE.replace("0.665", "nan"), "position"),
        (MESSAGE.replace("GYR", "XYZ"), "gyroscope"),
        (MESSAGE.replace("180.0", "inf"), "joints"),
        (MESSAGE.replace("(vx 360.0)", ""), "joints"),
        (MESSAGE.replace("HJ", "UJ"), "joints"),
        (MESSAGE.partition("60.0")[0], "joints"),
    ],
)
def test_other_text_is_refused_with_its_cause(text, cause):
    with pytest.raises(FootworkError, match=cause):
        parse_perception(text)


@settings(derandomize=True, max_examples=300, deadline=None)
@given(st.integers(0, len(MESSAGE)), st.integers(0, 30), st.text("() -.0e9HJ", max_size=4))
def test_damaged_text_gives_whole_readings_or_a_clear_error(start, length, insert):
    try:
        seen = parse_perception(MESSAGE[:start] + insert + MESSAGE[start + length :])
    except FootworkError:
        return
    assert len(seen.joint_names) == len(seen.angles) == len(seen.speeds) > 0
    assert np.isfinite([*seen.position, *seen.gyro, *seen.angles, *seen.speeds]).all()


@settings(derandomize=True, deadline=None)
@given(st.lists(st.floats(-1e4, 1e4), min_size=20, max_size=20))
def test_cut_readings_survive_a_round_trip_exactly(numbers):
    thousandths = np.trunc(np.multiply(numbers, 1000)) / 1000
    hundredths = np.trunc(np.multiply(numbers, 100)) / 100
    radians = hundredths * (math.pi / 180)
    readings = {
        "time": abs(hundredths[0]),
        "position": thousandths[1:4],
        "orientation": thousandths[4:8],
        "gyro": radians[8:11],
        "joint_names": ("a", "b", "c"),
        "angles": radians[11:14],
        "speeds": radians[14:17],
        "ball": (hundredths[17], *radians[18:]),
    }
    seen = parse_perception(format_perception(**readings))
    for name, sent in readings.items():
        assert np.array_equal(getattr(seen, name), sent), name
