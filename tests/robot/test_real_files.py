"""What public robots' files do that a tidy one does not."""

import mujoco
import numpy as np
import pytest

from footwork import FootworkError, load_robot
from footwork.sim.world import build_world

from .figures import LEG_JOINTS, both, roles, servos, walker

FLOOR = '<geom name="floor" type="plane" size="5 5 0.1"/>'


def link(name, place, joints, centre="0 0 0", mass=0.5, more=""):
    hinges = "".join(f'<joint name="{name}_{k}" axis="{axis}"/>' for k, axis in enumerate(joints))
    inertial = f'<inertial pos="{centre}" mass="{mass}" diaginertia="1e-3 1e-3 1e-3"/>'
    return f'<body name="{name}" pos="{place}">{hinges}{inertial}{more}</body>'


ARMS = both(link("@arm", "0 ±0.15 0.2", ["0 1 0", "1 0 0"], "0 0 -0.15"))


@pytest.mark.parametrize(
    "tail",
    [
        '<sensor><contact geom1="l_sole" geom2="floor"/></sensor>',
        '<sensor><framepos objtype="body" objname="trunk" reftype="site" refname="hook"/></sensor>',
        '<sensor><camprojection site="strap" camera="eye"/></sensor>',
        '<equality><weld body1="trunk"/></equality>',
        '<equality><connect site1="strap" site2="hook"/></equality>',
        '<tendon><spatial name="rope"><site site="hook"/><site site="strap"/></spatial></tendon>'
        '<actuator><motor tendon="rope"/></actuator>',
    ],
    ids=["contact", "frame", "camera", "weld", "connect", "rope"],
)
def test_what_names_the_scenery_goes_with_it(tmp_path, tail):
    scenery = f'{FLOOR}<site name="hook" pos="0 0 2"/><camera name="eye"/>'
    robot = walker(tmp_path, scenery=scenery, on_trunk='<site name="strap"/>', tail=tail)
    assert len(robot.motors) == 10
    assert robot.model.neq == robot.model.ntendon == 0


@pytest.mark.parametrize(
    ("centre", "shape"), [("0 0.002 0.08", ""), ("0 0.06 0.08", '<geom size="0.05"/>')]
)
def test_a_head_whose_mass_is_off_centre_is_no_hand(tmp_path, centre, shape):
    head = link("head", "0 0 0.3", ["0 0 1", "0 1 0"], centre, more=shape)
    robot = walker(tmp_path, on_trunk=head + ARMS)
    upper = {role: body for role, body in robot.ends.items() if "foot" not in role}
    assert upper == {"head": "head", "left_hand": "l_arm", "right_hand": "r_arm"}


def test_shapeless_arms_on_a_waist_are_no_fingers(tmp_path):
    robot = walker(tmp_path, on_trunk=link("chest", "0 0 0.1", ["0 0 1"], mass=2, more=ARMS))
    assert (roles(robot)["chest_0"], roles(robot)["r_arm_1"]) == ("waist", "right_shoulder_roll")


def test_a_tail_does_not_take_the_heads_name(tmp_path):
    parts = link("tail", "-0.1 0 0", ["0 0 1"]) + link("skull", "0 0 0.3", ["0 0 1"])
    assert walker(tmp_path, on_trunk=parts).ends["head"] == "skull"


@pytest.mark.parametrize(
    ("roll_at", "pitch_at"), [("0 0 0.3", "0 0 0"), ("0 0 0", "0 ±0.3 0")], ids=["high", "wide"]
)
def test_a_hip_pitch_far_from_the_other_hip_joints_is_no_knee(tmp_path, roll_at, pitch_at):
    hip = f'<joint name="@hip_roll" axis="1 0 0" pos="{roll_at}"/>'
    robot = walker(tmp_path, hip=f'{hip}<joint name="@hip_pitch" axis="0 1 0" pos="{pitch_at}"/>')
    assert [roles(robot)[f"r_{joint}"] for joint in LEG_JOINTS] == [
        f"right_{joint}" for joint in LEG_JOINTS
    ]
    assert (robot.lengths["thigh"], robot.lengths["shin"]) == (0.24, 0.2)


def test_two_hip_axes_at_45_degrees_are_a_yaw_and_a_roll(tmp_path):
    axes = {"a": "1 0 1", "b": "-1 0 1", "c": "0 1 0"}
    hip = "".join(f'<joint name="@{name}" axis="{axis}"/>' for name, axis in axes.items())
    found = roles(walker(tmp_path, hip=hip))
    assert (found["l_a"], found["l_b"]) == ("left_hip_yaw", "left_hip_roll")


def test_a_shoulder_of_three_axes_leaves_the_elbow_its_name(tmp_path):
    forearm = link("@fore", "0 0 -0.2", ["0 1 0"], "0 0 -0.1")
    arms = both(link("@arm", "0 ±0.15 0.2", ["1 0 0", "0 0 1", "0 1 0"], more=forearm))
    found = roles(walker(tmp_path, on_trunk=arms))
    assert (found["l_arm_2"], found["l_fore_0"]) == ("left_shoulder_pitch", "left_elbow_pitch")


def test_a_leg_ends_at_its_ball_foot(tmp_path):
    robot = walker(tmp_path, ankle="", sole='<geom size="0.02"/>')
    assert robot.lengths["shin"] == pytest.approx(0.22)
    assert robot.sole_pitch == 0


def test_a_tilted_sole_is_measured(tmp_path):
    tilted = walker(tmp_path, sole='<geom type="box" size="0.1 0.04 0.01" euler="0 -10 0"/>')
    assert tilted.sole_pitch == pytest.approx(np.radians(10))
    assert [load_robot(name).sole_pitch for name in ("T1", "K1", "ant")] == [0, 0, 0]


def test_a_shape_that_only_weighs_is_not_stood_on(tmp_path):
    skirt = '<body><geom size="0.05" pos="0 0 -0.3" contype="0" conaffinity="0"/></body>'
    assert walker(tmp_path, on_shin=skirt).lengths["height"] == pytest.approx(0.57)


def test_feet_without_shapes_are_refused(tmp_path):
    bare = '<inertial pos="0 0 0" mass="0.4" diaginertia="1e-3 1e-3 1e-3"/>'
    with pytest.raises(FootworkError, match=r"walker\.xml: .* below joint 'l_ankle_pitch'"):
        walker(tmp_path, sole=bare, on_trunk='<geom size="0.1"/>')


def test_the_lower_of_a_joints_and_its_motors_torque_limits_holds(tmp_path):
    knee = '<joint name="@knee" axis="0 1 0" actuatorfrcrange="-90 90" armature="0.003"/>'
    hip = '<joint name="@hip_pitch" axis="0 1 0" actuatorfrcrange="-20 20" damping="0.7"/>'
    robot = walker(tmp_path, hip=hip, knee=knee, tail=servos("hip_pitch", "knee"))
    assert [motor.torque for motor in robot.motors[:2]] == [20, 30]
    assert robot.model.joint("l_knee").armature == 0.003
    assert robot.model.joint("l_hip_pitch").damping == 0.7


def test_only_an_impossible_inertia_is_replaced(tmp_path):
    model = walker(tmp_path, inertia="800 700 400").model
    assert model.body("torso").mass == 8 and model.body("torso").inertia.max() < 0.1
    assert model.body("l_thigh").inertia == pytest.approx([0.01, 0.01, 0.002])


def test_paired_shapes_that_overlap_at_rest_do_not_jam(tmp_path):
    pairs = '<pair geom1="l_pad" geom2="r_pad"/><pair geom1="l_sole" geom2="r_sole"/>'
    pad = '<geom name="@pad" size="0.09"/>'
    model = walker(tmp_path, on_thigh=pad, tail=f"<contact>{pairs}</contact>").model
    data = mujoco.MjData(model)
    mujoco.mj_forward(model, data)
    assert (data.ncon, model.npair) == (0, 1)


def test_a_sole_keeps_the_friction_that_its_pair_with_the_floor_gave_it(tmp_path):
    sole = '<geom name="@sole" size="0.02" contype="0" conaffinity="0" condim="1" priority="1"/>'
    pairs = both('<pair geom1="floor" geom2="@sole" condim="3"/>')
    robot = walker(tmp_path, scenery=FLOOR, sole=sole, tail=f"<contact>{pairs}</contact>")
    world = build_world(robot.source, False)
    data = mujoco.MjData(world)
    data.qpos[2] = robot.lengths["height"] - 0.001
    mujoco.mj_forward(world, data)
    assert data.contact.dim.tolist() == [3, 3]
