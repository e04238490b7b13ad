import logging
from pathlib import Path

import numpy as np
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from footwork import FootworkError, load_design, load_robot, open_motion
from footwork.formats.bahiart.diagnosis import diagnose
from footwork.formats.bahiart.keyframe_file import parse_keyframes
from footwork.formats.bahiart.loading import tunable_template
from footwork.formats.bahiart.names import named_motors
from footwork.formats.bahiart.player import player_for
from footwork.formats.bahiart.rules import frame_cycles
from footwork.formats.table import blind_commands, uses_first_pose
from footwork.formats.writers import keyframe_obstacles
from footwork.protocol.action import parse_action
from footwork.protocol.perception import format_perception
from footwork.robot.parts import holding_gains
from footwork.tasks.catalogue import task_of
from footwork.tasks.measuring import fresh_trials, twin_episodes

EXAMPLE = Path(__file__).parents[2] / "examples" / "stock-get-up-back.yaml"
HEAD = "symmetry: true\nkp: 75\nkd: 1\n"
FRAME = "keyframes:\n- delta: 0.1\n  motor_positions: {Knee_Pitch: -20}\n"


@st.composite
def files(draw):
    symmetry = draw(st.booleans())
    names, gain = st.sampled_from(list(named_motors(symmetry))), st.integers(0, 300)
    gains = st.dictionaries(names, gain, max_size=3)
    angles = st.integers(-200, 200) | st.floats(-200, 200).map(lambda angle: round(angle, 2))
    frame = st.fixed_dictionaries(
        {
            "delta": st.sampled_from([0, 0.01, 0.02, 0.05, 0.1, 0.13]),
            "motor_positions": st.dictionaries(names, angles, min_size=1, max_size=5),
        },
        optional={"kp": gain, "kd": gain, "p_gains": gains, "d_gains": gains},
    )
    frames = draw(st.lists(frame, min_size=1, max_size=5))
    return yaml.safe_dump({"symmetry": symmetry, "kp": draw(gain), "kd": 1.5, "keyframes": frames})


def server_times(first, count):
    return (np.trunc(np.full(4 * (first + count), 0.005).cumsum() * 100) / 100)[4 * first - 1 :: 4]


def in_force(player, times, is_get_up):
    """Return the table of commands that a team's player leaves the T1's motors with."""
    latest = {motor.name: (0, *holding_gains(motor)) for motor in load_robot("T1").motors}
    if is_get_up:
        latest = dict.fromkeys(latest, (0, 150, 1)) | {"lae2": (-90, 150, 1), "rae2": (90, 150, 1)}
    rows = [list((latest := latest | player.commands(now)).values()) for now in times]
    return np.multiply(rows, (np.pi / 180, 1, 1))


@settings(max_examples=15, deadline=None, derandomize=True)
@given(text=files(), first=st.integers(1, 9000), design=st.sampled_from(["get-up-back", "kick"]))
def test_any_file_is_played_as_its_player_would(text, first, design, team_player, tmp_path_factory):
    path = tmp_path_factory.mktemp("files") / "back.yaml"
    path.write_text(text)
    motion, template = (
        open_motion(path, design),
        tunable_template(path, load_design(design), None, {}),
    )
    is_get_up = design != "kick"
    expected = in_force(team_player(text), server_times(15_000, 50)[:50], is_get_up)
    np.testing.assert_allclose(blind_commands(motion, 50), expected, atol=1e-9)
    same = sum(frame_cycles(motion.file)) if is_get_up else 50  # then it makes for the stance
    guess = blind_commands(template.motion(template.guess), same)
    np.testing.assert_allclose(guess, expected[:same], atol=1e-9)

    player, times = player_for(motion), server_times(first, 50)
    sensors, zeros = [motor.sensor for motor in motion.equations.motors], np.zeros(23)
    for now, commands in zip(times, in_force(team_player(text), times, is_get_up), strict=True):
        seen = format_perception(now, (0, 0, 1), (1, 0, 0, 0), (0, 0, 0), sensors, zeros, zeros)
        sent = np.array(list(parse_action(player.respond(seen)).values()))
        np.testing.assert_allclose(sent[:, [0, 2, 3]], commands, atol=1e-5)
        assert not sent[:, [1, 4]].any()
    assert player.done

    tuned = template.motion(template.space.from_unit(np.full(len(template.space.free), 0.7)))
    assert not keyframe_obstacles(tuned, blind_commands(tuned, 100))
    assert not uses_first_pose(tuned, 100)


def test_the_cut_clock_stretches_short_frames_but_not_those_of_no_time():
    def cycles(delta):
        frames = f"- {{delta: {delta}, motor_positions: {{}}}}\n" * 50
        return sum(frame_cycles(parse_keyframes(f"{HEAD}keyframes:\n{frames}")))

    assert cycles(0) == 50
    assert 54 <= cycles(0.02) < 100


def test_a_long_file_is_tuned_by_a_few_corrections(tmp_path):
    frames = "".join(f"- {{delta: 0, motor_positions: {{Hip_Pitch: {k}}}}}\n" for k in range(60))
    (path := tmp_path / "back.yaml").write_text(f"{HEAD}keyframes:\n{frames}")
    template = tunable_template(path, load_design("get-up-back"), None, {})
    assert len(template.space.free) == 7
    shifted = template.guess | {name: 10.0 for name in template.space.free if "shift" in name}
    hip = [motor.name for motor in template.robot.motors].index("rle1")
    angles = blind_commands(template.motion(shifted), 60)[:, hip, 0]
    np.testing.assert_allclose(np.degrees(angles), -10 - np.arange(60))


def test_choosing_a_foot_moves_the_ball_and_leaves_the_frames(tmp_path):
    (path := tmp_path / "kick.yaml").write_text(
        HEAD.replace("true", "false") + FRAME.replace("Knee", "Left_Knee")
    )
    right, left = (
        template.motion(template.guess)
        for foot in ("right", "left")
        for template in [tunable_template(path, load_design("kick"), None, {"foot": foot})]
    )
    assert left.ball_offset[1] == -right.ball_offset[1] > 0
    assert (blind_commands(left, 9) == blind_commands(right, 9)).all()


def test_the_task_comes_from_the_name_only_where_that_is_plain(tmp_path, caplog):
    for name in ("GetUpFront.YML", "back_kick.yaml", "mine.yaml"):
        (tmp_path / name).write_text(HEAD + FRAME)
    with caplog.at_level(logging.INFO, "footwork"):
        assert task_of(open_motion(tmp_path / "GetUpFront.YML")).side == "front"
    assert "get-up-front" in caplog.text
    for name in ("back_kick.yaml", "mine.yaml"):
        with pytest.raises(FootworkError, match="Add --task"):
            open_motion(tmp_path / name)
    assert open_motion(tmp_path / "mine.yaml", "kick", ball=(0.3, 0.1)).ball_offset == (0.3, 0.1)


def test_faults_are_named_with_their_frames(tmp_path):
    (path := tmp_path / "back.yaml").write_text(
        "symmetry: false\nkp: 75\nkd: 1\nkeyframes:\n"
        "- {delta: 0, motor_positions: {Left_Knee_Pitch: 5, Waist: 0, Hip_Roll: 1}, kP: 9}\n"
        "- {delta: 0, motor_positions: {Left_Knee_Pich: 5}, kp: 200}\n"
    )
    faults = "\n".join(open_motion(path, robot="K1").faults)
    assert "Ignored key 'kP' in frame 1" in faults
    assert "'Waist' in frame 1: the K1 has no such motor" in faults
    assert "'Hip_Roll' in frame 1: with 'symmetry: false', paired names start with Left_" in faults
    assert "'Left_Knee_Pich' in frame 2: it is left out here. Did you mean 'Left_Knee_P" in faults
    assert "Ignored gains in frame 2" in faults


def faults_in(path, kind):
    motion = open_motion(path)
    faults = diagnose(motion, twin_episodes(motion, fresh_trials(motion, 1, 0), 1))
    return [fault for fault in faults if fault.startswith(kind)]


@pytest.mark.parametrize(
    ("symmetry", "name", "wrong", "limits"),
    [("false", "Right_Knee_Pitch", -60, "0° to 134°"), ("true", "Knee_Pitch", 60, "-134° to 0°")],
)
def test_a_joint_that_is_asked_past_its_limit_is_named(symmetry, name, wrong, limits, tmp_path):
    frames = "".join(
        f"- {{delta: 0.1, motor_positions: {{{name}: {angle}}}}}\n" for angle in (-wrong, wrong, 0)
    )
    (path := tmp_path / "kick.yaml").write_text(
        f"symmetry: {symmetry}\nkp: 25\nkd: 0.6\nkeyframes:\n{frames}"
    )
    assert faults_in(path, "Joint past") == [
        f"Joint past its limit '{name}' in frame 2: asked for {wrong}°, it turns from {limits}."
    ]


def test_only_motors_that_are_asked_for_too_much_are_called_saturated(tmp_path):
    def saturated(degrees):
        (path := tmp_path / f"back{degrees}.yaml").write_text(
            f"{HEAD}keyframes:\n- {{delta: 1, motor_positions: {{Ankle_Pitch: {degrees}}}}}"
        )
        return faults_in(path, "Saturated")

    assert saturated(5) == []
    (fault,) = saturated(200)
    assert fault.startswith("Saturated motor 'Ankle_Pitch' (lle5, rle5)") and "gives 20" in fault


def test_a_file_as_people_save_it_reads_the_same(tmp_path):
    text = EXAMPLE.read_text().replace("kp: 75", "kp: 75.0  # stiff").replace("\n", "  \r\n")
    (path := tmp_path / "back.yaml").write_bytes(b"\xef\xbb\xbf---\r\n" + text.encode())
    assert open_motion(path).file == open_motion(EXAMPLE).file


ALIASES = "a0: &a0 [1, 1]\n" + "".join(f"a{k + 1}: &a{k + 1} [*a{k}, *a{k}]\n" for k in range(40))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no keyframe file"),
        (FRAME, "symmetry: this is missing"),
        (HEAD + "keyframes: []", "keyframes: list should have at least 1"),
        (HEAD + FRAME.replace("-20", "'20,5'"), "keyframes.1.motor_positions.Knee_Pitch"),
        (HEAD + FRAME.replace("-20", ".nan"), "keyframes.1.motor_positions.Knee_Pitch"),
        (HEAD + FRAME.replace("-20", "yes"), "give a number"),
        (HEAD + FRAME.replace("0.1", "400"), "delta in seconds"),
        (HEAD + FRAME.replace("  motor", "\tmotor"), "not valid YAML.*line 6"),
        (HEAD + FRAME.replace("Knee", "Left_Knee"), "moves no joint"),
        (HEAD + FRAME + "x: !!python/name:os.getcwd", "not valid YAML"),
        ("# footwork: {\n" + HEAD + FRAME, "'footwork' comment"),
        pytest.param("- " * 100_000, "limit of 16 levels", id="deep"),
        pytest.param(ALIASES, "1,000,000 values", id="aliases"),
    ],
)
def test_a_broken_file_gets_one_message(text, message, tmp_path):
    (path := tmp_path / "back.yaml").write_text(text)
    with pytest.raises(FootworkError, match=f"back.yaml: .*{message}"):
        open_motion(path)
