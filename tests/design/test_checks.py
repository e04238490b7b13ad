"""A design's mistakes of unit, sign and range, which only its values show."""

import pytest

from footwork import FootworkError

BEND = "parameters.a = { min = -0.6, max = 0.2, start = 0 }\n"


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("keyframes = [{ joints.knee = 60 }]", "keyframes.1.*knee: .* 60.*in radians"),
        ("keyframes = [{ joints.knee = { min = 0, max = 90 } }]", "knee: .*in radians"),
        ("joints.hip_pitch = -30", "joints.hip_pitch: .*in radians"),
        ("parameters.a = { min = -40, max = 40 }\njoints.knee = 'a'", "joints.knee: .*in radians"),
        ("parameters.a = { min = -40, max = 40 }\njoints.knee = '-a'", "joints.knee: .*in radians"),
        ("targets.left_foot.pitch = 20", "targets.left_foot.pitch: .*in radians"),
        ("targets.left_foot.z = 15", "targets.left_foot.z: .*in metres"),
        (BEND + "joints.hip_pitch = 'sqrt(a-1)'", r"joints.hip_pitch: 'sqrt\(a-1\)' is never def"),
        (BEND + "signals.b = 'acos(2 + a)'\njoints.knee = 'b'", "'b' is never defined"),
        ("gains.legs = { kp = -100, kd = 2 }", "gains.legs.kp: .* -100"),
        ("gains.legs.kd = { min = -1, max = 2 }", "gains.legs.kd: .* -1"),
        ("keyframes = [{ duration = -1, joints.knee = {} }]", "keyframes.1.duration: .* -1"),
        ("duration = 'sqrt(-1)'", r"duration: 'sqrt\(-1\)' is never defined"),
        ("duration = 1e12", r"duration: .* 1e\+12.* 0 to 120 seconds"),
        ("ease_in = -1", "ease_in: .* -1"),
        ("ball_offset = [20, -10]", "ball_offset.1: .*in metres"),
        (BEND.replace("start = 0", "start = 5"), "parameters.a: its start, 5, is outside"),
        (BEND.replace("start = 0", "start = 0.3"), "parameters.a: its start, 0.3, is outside"),
    ],
    ids=lambda value: value[-30:],
)
def test_a_value_that_makes_no_sense_is_named_with_its_key(template, body, message):
    with pytest.raises(FootworkError, match=rf"^mine\.toml: .*{message}"):
        template(body)


@pytest.mark.parametrize(
    "body",
    [
        "joints.knee = 'sqrt(time - 3)/10'",  # defined later
        "joints.knee = 'when(time - 1, sqrt(time - 1))/10'",
        "signals.fall = 'sqrt(pitch - 1)'\njoints.knee = 'when(pitch - 1, fall)'",
        "gains.legs.kp = '100 - 1e6*pitch'",  # below 0 only at times
        "parameters.a = { min = 0, max = 'leg/2', start = 0.25 }",  # too long for a K1 alone
    ],
)
def test_a_value_that_makes_sense_at_some_time_or_on_some_robot_is_taken(template, body):
    mine = template(body, "K1")
    assert mine.space.contains(mine.guess)
