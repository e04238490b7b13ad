"""Joints that a file leaves passive, or ties to others, get no motor."""

from dataclasses import replace

import mujoco
import numpy as np
import pytest

from footwork import load_robot
from footwork.design.design_file import parse_design
from footwork.design.template import derive
from footwork.motion.motion_file import format_motion, parse_motion
from footwork.pictures.replay import Replay
from footwork.robot.blueprint import Blueprint
from footwork.robot.links import Hinge, Link
from footwork.sim.driving import play_trial
from footwork.sim.server import Server
from footwork.sim.twin import Twin
from footwork.sim.world import PREFIX, build_world
from footwork.tasks.measuring import fresh_trials

from .figures import LEG_JOINTS, both, roles, servos, walker

UPRIGHT = [0, 0, 0, 1, 0, 0, 0]
KNEE_WITH_PLAY = (
    '<joint name="@knee" axis="0 1 0" range="0 120"/>'
    '<joint name="@play" axis="0 1 0" range="-0.5 0.5" armature="0.01"/>'
)
PINION = (
    '<body name="@pinion"><joint name="@drive" range="-120 0" axis="0 1 0"/>'
    '<geom size="0.01"/></body>'
)
GEARS = both('<joint joint1="@knee" joint2="@drive" polycoef="0 -1 0 0 0"/>')
GEARED_JOINTS = ("hip_roll", "hip_pitch", "drive", "ankle_pitch", "ankle_roll")


@pytest.fixture
def geared(tmp_path):
    """Its knees have play, and are turned by pinions on the thighs."""
    tail = f"<equality>{GEARS}</equality>{servos(*GEARED_JOINTS)}"
    return walker(tmp_path, knee=KNEE_WITH_PLAY, on_thigh=PINION, tail=tail)


def angles(robot, **motors):
    qpos = robot.qpos(UPRIGHT + [motors.get(motor.joint, 0) for motor in robot.motors])
    return {robot.model.joint(j).name: qpos[6 + j] for j in range(1, robot.model.njnt)}


def test_gear_play_stays_passive_and_changes_no_role_or_length(tmp_path):
    plain = walker(tmp_path, tail=servos(*LEG_JOINTS))
    robot = walker(tmp_path, knee=KNEE_WITH_PLAY, tail=servos(*LEG_JOINTS))
    assert robot.model.njnt == plain.model.njnt + 2
    assert (robot.motors, robot.lengths) == (plain.motors, plain.lengths)
    assert robot.points == plain.points and robot.opposite_joints["l_play"] == "r_play"


def test_a_passive_ankle_ends_the_shin_and_a_loose_part_is_no_limb(tmp_path):
    bag = '<body pos="0 0.2 0"><joint axis="0 1 0"/><geom size="0.05"/></body>'
    robot = walker(tmp_path, on_trunk=bag, tail=servos("hip_roll", "hip_pitch", "knee"))
    assert robot.ends == {"left_foot": "l_foot", "right_foot": "r_foot"}
    assert (robot.lengths["shin"], robot.lengths["foot_length"]) == (0.2, 0.2)
    assert robot.point("left_foot").motors == ("l_hip_roll", "l_hip_pitch", "l_knee")


def test_joints_that_a_tendon_drives_are_not_passive(tmp_path):
    cord = both('<fixed name="@cord"><joint joint="@knee" coef="1"/></fixed>')
    winch = both('<motor tendon="@cord"/>')
    tail = f"<tendon>{cord}</tendon><actuator>{winch}</actuator>{servos('hip_pitch')}"
    assert list(roles(walker(tmp_path, tail=tail)))[:2] == ["l_hip_pitch", "l_knee"]


@pytest.mark.parametrize("motors", ["", servos(*LEG_JOINTS)], ids=["no motors", "all motors"])
def test_a_tied_joint_follows_its_leader_and_has_no_motor(tmp_path, motors):
    tie = '<joint joint1="r_hip_roll" joint2="l_hip_roll" polycoef="0.1 -2 0 0 0"/>'
    robot = walker(tmp_path, tail=f"<equality>{tie}</equality>{motors}")
    assert len(robot.motors) == 9 and "r_hip_roll" not in roles(robot)
    assert roles(robot)["r_knee"] == "right_knee"
    assert angles(robot, l_hip_roll=0.2)["r_hip_roll"] == pytest.approx(-0.3)


def test_a_motor_behind_gears_takes_the_place_of_the_joint_that_it_turns(geared):
    assert geared.ends == {"left_foot": "l_foot", "right_foot": "r_foot"}
    assert roles(geared)["l_drive"] == "left_knee"
    position, _ = geared.chain("left_foot").forward([0, 0, -0.5, 0, 0])
    replay = Replay.of_poses(geared, np.array([[*UPRIGHT, 0, 0, -0.5] + [0] * 7]))
    assert position == pytest.approx([-0.2 * np.sin(0.5), 0.08, -0.34 - 0.2 * np.cos(0.5)])
    assert replay.paths()["left_foot"][0] == pytest.approx(position)


def test_a_crank_and_rod_drive_a_knee(tmp_path):
    crank = """<body name="@crank"><joint name="@drive" axis="0 1 0"/><geom size="0.01"/>
    <body name="@rod" pos="-0.05 0 0"><joint name="@pin" axis="0 1 0"/><geom size="0.01"/>
    </body></body>"""
    loops = both('<connect body1="@rod" body2="@shin" anchor="0 0 -0.24"/>')
    tail = f"<equality>{loops}</equality>{servos(*GEARED_JOINTS)}"
    robot = walker(tmp_path, on_thigh=crank, tail=tail)
    assert roles(robot)["r_drive"] == "right_knee" and len(robot.ends) == 2
    assert angles(robot, r_drive=0.4)["r_knee"] == pytest.approx(0.4, abs=1e-4)


def test_undriven_joints_stay_so_through_an_edit_and_a_file(geared, tmp_path):
    tail = Link(name="tail", parent="trunk", position=(-0.1, 0, 0), hinges=(Hinge(name="wag"),))
    edited = Blueprint.open(tmp_path / "walker.xml").with_links(tail).robot()
    (tmp_path / "again.xml").write_text(edited.source.xml)
    assert list(roles(load_robot(tmp_path / "again.xml"))) == [*roles(geared), "wag"]


@pytest.fixture
def squat(geared):
    """A motion that lowers the hip by 3 cm, from its file, and the knees' angle for that."""
    design = """version = 1
    task.name = "free"
    targets = { hip.z = "-0.03*smooth(time/0.5)", left_foot.pitch = 0, right_foot.pitch = 0 }"""
    template = derive(parse_design(design), geared)
    motion = parse_motion(format_motion(template.motion(template.guess)))
    return motion, np.pi - np.arccos((0.24**2 + 0.2**2 - 0.41**2) / (2 * 0.24 * 0.2))


def test_a_geared_robot_squats_on_the_server(squat):
    motion, knee = squat
    (trial,) = fresh_trials(motion, 1, 0)
    with Server(motion.robot.name, robot_xml=motion.robot.xml) as server:
        episode = play_trial(server, motion, replace(trial, cycles=40))
    assert episode.angles[40, [2, 7]] == pytest.approx([-knee, -knee], abs=0.1)


def test_a_geared_robot_squats_in_the_twin(squat):
    motion, knee = squat
    episode = Twin(load_robot(motion.robot)).play(motion, fresh_trials(motion, 1, 0)[0])
    assert episode.angles[40, [2, 7]] == pytest.approx([-knee, -knee], abs=0.1)


def test_a_stiff_spring_on_a_light_link_is_stable_at_the_servers_step(tmp_path):
    whisker = '<body><joint name="spring" stiffness="50"/><geom size="0.01"/></body>'
    world = build_world(walker(tmp_path, on_trunk=whisker, tail=servos("knee")).source, False)
    data = mujoco.MjData(world)
    spring = data.joint(f"{PREFIX}spring")
    spring.qpos = 0.1
    mujoco.mj_step(world, data, 40)
    assert data.time == pytest.approx(0.2) and 0 < abs(spring.qpos) < 0.2
