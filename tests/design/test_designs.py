import math

import numpy as np
import pytest

from footwork import FootworkError, Player, load_design, load_robot
from footwork.design.design_file import built_in_designs, change_design, parse_design
from footwork.design.template import derive
from footwork.tasks.catalogue import task_of

TWO_FEET = """
[targets.left_foot]
trajectory = "oscillator"
frequency = 2
z = { center = 0.05, amplitude = 0.02, shift = 0 }
[targets.right_foot]
like = "left_foot"
phase = 1
"""


@pytest.mark.parametrize("robot", ["T1", "K1"])
@pytest.mark.parametrize("name", built_in_designs())
def test_every_built_in_design_has_a_valid_guess_on_both_robots(name, robot):
    template = derive(load_design(name), load_robot(robot))
    assert template.space.contains(template.guess)
    assert task_of(template.design).name in name.replace("gait", "walk")


def test_parameters_follow_from_trajectories_and_can_be_fixed_tied_or_bounded(template):
    space = template("""
        [parameters]
        left_foot_x_center = 0.01
        left_foot_x_shift = "2*left_foot_frequency"
        left_foot_x_amplitude = { max = "thigh/left_foot_frequency" }
        [targets.left_foot]
        trajectory = "oscillator"
        x = {}
        [targets.right_hand]
        trajectory = "line"
        z = { begin = 0 }
    """).space
    assert set(space.free) == {
        *("left_foot_frequency", "left_foot_x_amplitude"),
        *("right_hand_duration", "right_hand_z_end"),
    }
    values = space.confine({"left_foot_frequency": 2, "left_foot_x_amplitude": 9})
    assert (values["left_foot_x_center"], values["left_foot_x_shift"]) == (0.01, 4)
    assert values["left_foot_x_amplitude"] == pytest.approx(0.236 / 2, abs=1e-3)


@pytest.mark.parametrize(("weight", "gap"), [(0, -1), (3, 2.5)])
def test_coupled_oscillators_lock_at_their_offset(template, played, weight, gap):
    coupling = f'[[couplings]]\nbetween = ["left_foot", "right_foot"]\nweight = {weight}\n'
    player, _ = played(template(TWO_FEET + coupling + "offset = 2.5"), 200)
    left, right = player.value("left_foot_phase"), player.value("right_foot_phase")
    assert math.remainder(left - right - gap, math.tau) == pytest.approx(0, abs=1e-3)
    assert (left + right - 1) / 2 == pytest.approx(2 * math.tau * 4)


@pytest.mark.parametrize(
    ("trajectory", "path", "heights"),
    [
        ("hold", "{ value = 0.05 }", [0.05, 0.05, 0.05]),
        ("line", "{ begin = 0.02, end = 0.1 }", [0.02, 0.06, 0.1]),
        ("spline", "{ points = [0.02, 0.12, 0.04] }", [0.02, 0.12, 0.04]),
        ("oscillator", "{ center = 0.06, amplitude = 0.03, shift = 'pi/2' }", [0.09, 0.03, 0.09]),
    ],
)
def test_a_foot_follows_its_trajectory(template, played, trajectory, path, heights):
    table = f'trajectory = "{trajectory}"\nduration = 1\nfrequency = 1\nz = {path}'
    mine = template(f"[targets.left_foot]\n{table}")
    _, angles = played(mine, 51)
    chain, rest = mine.robot.chain("left_foot"), mine.robot.point("left_foot").position
    poses = [[angles[motor.role][cycle] for motor in chain.motors] for cycle in (0, 25, 50)]
    shifts = np.array([chain.forward(pose)[0] - rest for pose in poses])
    assert shifts == pytest.approx(np.outer(heights, (0, 0, 1)), abs=1e-4)


def test_lowering_the_hip_is_raising_the_feet(template, played):
    _, lowered = played(template("targets.hip.z = -0.05\ntargets.left_foot.yaw = 0"), 1)
    _, raised = played(template("targets.left_foot = { z = 0.05, yaw = 0 }"), 1)
    assert lowered["left_knee"] == pytest.approx(raised["left_knee"])
    assert raised["left_knee"][0] > 0.5


@pytest.mark.parametrize(
    ("interpolation", "knees"), [("line", [0.5, 1, 1, 0.6, 0.2]), ("steps", [1, 1, 1, 0.2, 0.2])]
)
def test_keyframes_are_timed_held_and_mirrored(template, played, interpolation, knees):
    mine = template(f"""
        interpolation = "{interpolation}"
        keyframes = [
            {{ duration = 0.2, joints = {{ knee = 1, hip_roll = 0.3 }} }},
            {{ duration = 0.2 }},
            {{ duration = 0.2, joints.knee = 0.2 }},
        ]
    """)
    player, angles = played(mine, 41)
    assert angles["right_knee"][[5, 10, 15, 25, 40]] == pytest.approx(knees)
    assert (angles["left_hip_roll"][-1], angles["right_hip_roll"][-1]) == (0.3, -0.3)
    assert player.done
    assert not played(mine, 29)[0].done


def test_the_other_foot_is_an_exact_mirror_with_its_feedback(upright):
    robot, kick = load_robot("T1"), load_design("kick")
    motions = []
    for foot, roll in [("right", 0.03), ("left", -0.03)]:
        template = derive(change_design(kick, {"foot": foot}), robot)
        player, tilted = Player(template.motion(template.guess)), upright.copy()
        tilted[4] = roll
        angles = np.array([player.advance(tilted)[:, 0].copy() for _ in range(50)])
        by_role = {motor.role: angles[:, k] for k, motor in enumerate(robot.motors)}
        motions.append((by_role, player.motion.ball_offset))
    (right, right_ball), (left, left_ball) = motions
    assert left["left_knee"] == pytest.approx(right["right_knee"], abs=1e-3)
    assert left["right_hip_roll"] == pytest.approx(-right["left_hip_roll"], abs=1e-3)
    assert left_ball == (right_ball[0], -right_ball[1])
    assert left_ball[1] > 0


def test_changing_a_setting_keeps_the_comments():
    changed = change_design(load_design("walk"), {"rate": 2.5, "search.trials": 3})
    assert (changed.parameters["rate"], changed.search.trials) == ("2.5", 3)
    assert "# A step must be quicker" in changed.text


def test_an_undefined_value_never_reaches_a_motor(template, played):
    mine = template("""
        joints.head_yaw = "0.05/(0.04 - time)"
        targets.left_foot.z = "sqrt(time - 0.5)/10"
    """)
    _, angles = played(mine, 3)
    assert angles["head_yaw"].tolist() == [1.25, 2.5, 2.5]
    assert np.isfinite(angles["left_knee"]).all()


@pytest.mark.parametrize(
    ("body", "message"),
    [
        ("parameters.a = { min = 0, max = 'hieght' }", "'a' uses unknown name 'hieght'.*'height'"),
        ("parameters = { a = { min = 0, max = 'b' }, b = 'a' }", "a.*b"),
        ("parameters.a = { min = 0 }", "parameters.a: give it both"),
        ("parameters.a = { min = 0, mx = 1 }", "parameters.a.mx: unknown key"),
        ("parameters.a = nan", "parameters.a: give a finite number"),
        ("parameters.pitch = 1", "'pitch' has two meanings"),
        ("targets.left_fot.z = 0", "no point 'left_fot'.*'left_foot'"),
        ("targets.left_foot.z = 'pich'", "targets.left_foot.z: unknown name 'pich'"),
        ("targets.left_foot.z = { amplitude = 1 }", "'hold' has no 'amplitude'"),
        ("targets.left_foot.z = '__import__(1)'", "__import__"),
        ("joints.nee = 1", "no joint 'nee'.*'knee'"),
        ("joints.knee = 'pich'", "joints.knee: unknown name 'pich'"),
        ("couplings = [{ between = ['a', 'b'] }]", "couplings.1: 'a' is no target"),
        ("robot.left_foot = 'nothing'", "no body 'nothing'"),
        ("x = [", "not valid TOML"),
        ("x = " + "[" * 5000, "nest too deeply"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_is_named_with_its_file_and_place(template, body, message):
    with pytest.raises(FootworkError, match=rf"^mine\.toml: .*{message}"):
        template(body)


def test_a_later_version_is_refused():
    with pytest.raises(FootworkError, match="upgrade Footwork"):
        parse_design("version = 2")


def test_a_designs_own_keys_can_be_set():
    changed = change_design(load_design("kick"), {"mirror": True, "ease_in": 0.3})
    assert (changed.mirror, changed.ease_in) == (True, "0.3")
