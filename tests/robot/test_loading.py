"""MJCF and URDF files, as people have them, load and play."""

from dataclasses import replace

import mujoco
import pytest
import trimesh

from footwork import FootworkError, load_design, load_robot
from footwork.design.design_file import parse_design
from footwork.design.template import derive
from footwork.motion.motion_file import format_motion, parse_motion
from footwork.sim.driving import play_trial
from footwork.sim.server import Server
from footwork.sim.twin import Twin
from footwork.tasks.measuring import fresh_trials

HOPPER = """<mujoco>{head}<worldbody>{scenery}<body name="{root}" {turn}>{mount}
<geom size="0.1"/>
<body pos="0 0 -0.1"><joint {hip} axis="0 1 0"/><geom size="0.03" fromto="0 0 0 0 0 -0.3"
type="capsule"/><body pos="0 0 -0.3"><joint name="{knee}" axis="0 1 0" range="0 120"/>
<geom name="sole" size="0.03" fromto="0 0 0 0 0 -0.3" type="capsule" {sole}/>{more}
</body></body></body></worldbody>{tail}</mujoco>"""
DEFAULTS = {"root": "base", "knee": "knee"} | dict.fromkeys(
    ("head", "scenery", "turn", "mount", "hip", "sole", "more", "tail"), ""
)


def hopper(folder, name="hopper.xml", **parts):
    (folder / name).write_text(HOPPER.format(**DEFAULTS | parts), encoding="utf-8")
    return folder / name


def link(name, mass=0, geometry=None, centre="0 0 0"):
    moments = " ".join(f'i{axis * 2}="{mass / 100}"' for axis in "xyz")
    inertia = f'<inertia {moments} ixy="0" ixz="0" iyz="0"/>'
    origin = f'<origin xyz="{centre}"/>'
    weight = f'<inertial>{origin}<mass value="{mass}"/>{inertia}</inertial>' if mass else ""
    solid = f'<collision name="c">{origin}<geometry>{geometry}</geometry></collision>'
    look = '<visual><geometry><mesh filename="package://lost/skin.dae"/></geometry></visual>'
    return f'<link name="{name}">{weight}{solid if geometry else ""}{look}</link>'


def joint(parent, child, place="0 0 0", axis=None, limits=(-1, 1)):
    hinge = f'<axis xyz="{axis}"/><limit lower="{limits[0]}" upper="{limits[1]}" effort="55"/>'
    hinge += '<dynamics damping="0.5" friction="0.2"/>'
    return (
        f'<joint name="to ({child})" type="{"revolute" if axis else "fixed"}">'
        f'<parent link="{parent}"/><child link="{child}"/><origin xyz="{place}"/>'
        f"{hinge if axis else ''}</joint>"
    )


@pytest.fixture(scope="module")
def urdf(tmp_path_factory):
    """A biped in a ROS package, whose right leg turns against its left."""
    package = tmp_path_factory.mktemp("checkout") / "renamed"
    for folder in ("urdf", "meshes"):
        (package / folder).mkdir(parents=True)
    sole = trimesh.creation.box((200, 100, 20))
    (package / "meshes/sole.STL").write_text(sole.export(file_type="stl_ascii"))
    mesh = '<mesh filename="package://walker/meshes/sole.STL" scale=".001 .001 .001"/>'
    bone = '<cylinder radius=".04" length=".2"/>'
    parts = [link("footprint"), link("Rumpf", 8, '<box size=".15 .25 .3"/>'), link("imu")]
    parts += [joint("footprint", "Rumpf", "0 0 .7"), joint("Rumpf", "imu", "0 0 .1")]
    for s, y, turn in (("a", 0.1, 1), ("b", -0.1, -1)):
        parts += [link(f"{s}1"), link(f"{s}2", 0.2, '<sphere radius=".07"/>'), link(f"{s}5")]
        parts += [link(f"{s}3", 2, bone, "0 0 -.12"), link(f"{s}4", 1, bone, "0 0 -.12")]
        parts += [link(f"{s}6", 0.3), link(f"{s}7", 0.3, mesh)]
        parts += [
            joint("Rumpf", f"{s}1", f"0 {y} -.15", f"0 0 {turn}"),
            joint(f"{s}1", f"{s}2", axis=f"{turn} 0 0"),
            joint(f"{s}2", f"{s}3", axis=f"0 {turn} 0"),
            joint(f"{s}3", f"{s}4", "0 0 -.25", f"0 {turn} 0", sorted((0, 2 * turn))),
            joint(f"{s}4", f"{s}5", "0 0 -.27", f"0 {turn} 0"),
            joint(f"{s}5", f"{s}6", axis=f"{turn} 0 0"),
            joint(f"{s}6", f"{s}7", "0 0 -.03"),
        ]
    path = package / "urdf/walker.urdf"
    path.write_text(f'\ufeff\n<?xml version="1.0"?><robot name="a (b)">{"".join(parts)}</robot>')
    return path


def squat(robot):
    text = """version = 1
    task.name = "free"
    targets = { hip.z = "-0.06*smooth(time/0.5)", left_foot.yaw = 0, right_foot.yaw = 0 }"""
    template = derive(parse_design(text), robot)
    return template.motion(template.guess)


def test_a_urdf_gives_its_lengths_mass_and_torques(urdf):
    robot = load_robot(urdf)
    wanted = {"thigh": 0.25, "shin": 0.27, "height": 0.71, "hip_width": 0.2, "foot_length": 0.2}
    assert {name: robot.lengths[name] for name in wanted} == pytest.approx(wanted, abs=1e-4)
    assert robot.model.body_mass.sum() == pytest.approx(15.6, abs=0.01)
    assert {motor.torque for motor in robot.motors} == {55}
    assert robot.point("imu").position == (0, 0, 0.1)


def test_a_urdf_stands_still_although_its_hips_overlap(urdf):
    robot = load_robot(urdf)
    (trial,) = fresh_trials(squat(robot), 1, 0)
    start = Twin(robot, ball=False).prepare(trial)
    assert start.qpos[2] == pytest.approx(0.71, abs=0.01)
    assert abs(start.qpos[7:]).max() < 0.02


def test_a_urdf_moves_alike_in_the_twin_and_on_the_server_from_its_motion_file_alone(urdf):
    motion = parse_motion(format_motion(squat(load_robot(urdf))))
    (trial,) = fresh_trials(motion, 1, 0)
    source = motion.robot
    with Server(source.name, robot_xml=source.xml, assets=source.assets) as server:
        real = play_trial(server, motion, replace(trial, cycles=40))
    twin = Twin(load_robot(source)).play(motion, trial)
    assert real.angles[-1, [3, 9]] == pytest.approx([0.97, -0.97], abs=0.15)  # the knees
    assert real.angles == pytest.approx(twin.angles[:41], abs=0.002)


@pytest.mark.parametrize("address", ["sole.stl", "meshes/sole.stl", "package://lost/a/sole.stl"])
def test_a_urdfs_meshdir_is_a_place_to_look(tmp_path, address):
    (tmp_path / "meshes").mkdir()
    trimesh.creation.box((0.2, 0.1, 0.02)).export(tmp_path / "meshes/sole.stl")
    parts = link("a", 1) + link("b", 1, f'<mesh filename="{address}"/>')
    hint = '<mujoco><compiler meshdir="meshes"/></mujoco>'
    path = tmp_path / "leg.urdf"
    path.write_text(f"<robot>{hint}{parts}{joint('a', 'b', '0 0 -.3', '0 1 0')}</robot>")
    assert load_robot(path).lengths["foot_length"] == pytest.approx(0.2)


def changed(urdf, child, old, new):
    """Return a copy of the URDF with a change in the joint that leads to a link."""
    before, start, after = urdf.read_text().partition(f'<joint name="to ({child})"')
    path = urdf.with_name("changed.urdf")
    path.write_text(before + start + after.replace(old, new, 1))
    return path


def test_a_mimic_joint_has_no_motor_and_follows_under_load(urdf):
    mimic = '<mimic joint="to (a1)" multiplier="-0.5" offset="0.1"/>'
    robot = load_robot(changed(urdf, "b1", "<axis", f"{mimic}<axis"))
    assert len(robot.motors) == 11 and "to (b1)" not in {motor.joint for motor in robot.motors}
    data = mujoco.MjData(robot.model)
    data.joint("to (a1)").qfrc_applied, data.joint("to (b1)").qfrc_applied = 10, 20  # in balance
    data.joint("to (a1)").qpos = 0.4
    mujoco.mj_step(robot.model, data, 100)
    leader, follower = data.joint("to (a1)").qpos, data.joint("to (b1)").qpos
    assert follower == pytest.approx(0.1 - 0.5 * leader, abs=0.002)


def test_a_urdf_inertia_that_no_body_can_have_keeps_its_diagonal(urdf):
    slip = urdf.with_name("slip.urdf")
    slip.write_text(urdf.read_text().replace('ixz="0"', 'ixz="0.08"'))
    assert load_robot(slip).model.body("a3").inertia == pytest.approx([0.02] * 3)


def test_a_urdf_joint_without_effort_is_passive_unless_all_are(urdf):
    assert len(load_robot(changed(urdf, "b6", 'effort="55"', 'effort="0"')).motors) == 11
    blank = urdf.with_name("blank.urdf")
    blank.write_text(urdf.read_text().replace('effort="55"', 'effort="0"'))
    assert [motor.torque for motor in load_robot(blank).motors] == [40] * 12


@pytest.mark.parametrize(
    ("mimic", "cause"),
    [('joint="to (a9)"', "Did you mean"), ('joint="to (a1)" offset="pi"', "offset is 'pi'")],
)
def test_a_bad_mimic_is_refused_with_its_joint(urdf, mimic, cause):
    with pytest.raises(FootworkError, match=rf"changed\.urdf: joint 'to \(b1\)'.*{cause}"):
        load_robot(changed(urdf, "b1", "<axis", f"<mimic {mimic}/><axis"))


def test_geared_motors_reach_the_angles_that_a_design_gives(tmp_path):
    (tmp_path / "pose.toml").write_text(
        'version = 1\ntask = {name = "free", seconds = 1}\njoints = {front_left_hip_yaw = 0.3}\n'
        "gains.all = {kp = 600, kd = 40}"
    )
    template = derive(load_design(tmp_path / "pose.toml"), load_robot("ant"))
    motion = template.motion(template.guess)
    episode = Twin(template.robot).play(motion, fresh_trials(motion, 1, 0)[0])
    assert episode.angles[-1, 0] == pytest.approx(0.3, abs=0.03)


def test_includes_scenery_and_a_lost_picture_mesh(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path.parent)
    (tmp_path / "parts").mkdir()
    trimesh.creation.box((0.2, 0.1, 0.02)).export(tmp_path / "parts/plate.stl")
    (tmp_path / "parts/assets.xml").write_text(
        '<mujoco><asset><mesh file="plate.stl"/><mesh file="lost.obj"/>'
        '<texture type="2d" name="t" file="lost.png"/><material name="m" texture="t"/>'
        "</asset></mujoco>"
    )
    path = hopper(
        tmp_path,
        head='<include file="parts/assets.xml"/>',
        scenery='<geom type="plane" size="1 1 1"/><light target="base" mode="targetbody"/>'
        '<body name="toy"><freejoint/><geom size="0.1"/></body>',
        more='<geom type="mesh" mesh="plate" pos="0 0 -0.4"/>'
        '<geom type="mesh" mesh="lost" material="m" contype="0" conaffinity="0" mass="0"/>',
        tail='<keyframe><key qpos="0 0 0 1 0 0 0 0 0"/></keyframe>',
    )
    robot = load_robot(path.relative_to(tmp_path.parent))
    assert robot.lengths["height"] == pytest.approx(0.81)
    assert len(robot.source.assets) == 1 and "toy" not in robot.points


def test_a_files_own_motors_give_the_torque_limits(tmp_path):
    head = '<default><general dyntype="filter" ctrlrange="-2 2" gear="9"/></default>'
    tail = '<actuator><general joint="knee" gear="30"/><general joint="hip"/></actuator>'
    robot = load_robot(hopper(tmp_path, head=head, hip='name="hip"', tail=tail))
    assert [(motor.torque, motor.gear) for motor in robot.motors] == [(18, 1), (60, 1)]
    assert robot.model.na == 0 and not robot.model.actuator_ctrllimited.any()


def test_rails_are_replaced_by_a_free_joint(tmp_path):
    mount = '<joint name="x" type="slide" axis="1 0 0"/><joint name="tilt" axis="0 1 0"/>'
    robot = load_robot(
        hopper(tmp_path, mount=mount, tail='<actuator><motor joint="x"/></actuator>')
    )
    assert [motor.role for motor in robot.motors] == ["hip_pitch", "knee"]


def test_a_turned_root_is_measured_as_the_file_stands_it(tmp_path):
    robot = load_robot(hopper(tmp_path, turn='euler="0 0 180"', mount="<freejoint/>"))
    assert robot.motors[1].axis == pytest.approx((0, -1, 0), abs=1e-6)


def test_a_sole_paired_only_with_the_files_floor_stands_on_the_pitch(tmp_path):
    path = hopper(
        tmp_path,
        scenery='<geom name="floor" type="plane" size="1 1 1"/>',
        sole='contype="0" conaffinity="0"',
        tail='<contact><pair geom1="floor" geom2="sole"/></contact>',
    )
    assert load_robot(path).model.geom("sole").contype[0] == 1


@pytest.mark.parametrize(("hip", "knee"), [("膝", "股"), ("a b", "a_b"), ("beam", "joint_0")])
def test_any_joint_names_give_distinct_words_for_the_server(tmp_path, hip, knee):
    robot = load_robot(hopper(tmp_path, "r.mjcf", hip=f'name="{hip}"', knee=knee))
    words = {word for motor in robot.motors for word in (motor.name, motor.sensor)}
    assert len(words) == 4 and all(word.isascii() and word.isidentifier() for word in words)
    assert "beam" not in words and [motor.joint for motor in robot.motors] == [hip, knee]


def test_a_loaded_robots_mjcf_loads_as_the_same_robot(tmp_path):
    first = load_robot(hopper(tmp_path))
    (tmp_path / "again.xml").write_text(first.source.xml)
    assert load_robot(tmp_path / "again.xml").source.xml == first.source.xml


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no robot"),
        ("<motion/>", "no robot"),
        ("<mujoco><worldbody>", "XML"),
        ("<robot><link></robot>", "not valid XML"),
        ("<mujoco/>", "holds no <body>"),
        ('<mujoco><worldbody><body><geom size="1"/></body></worldbody></mujoco>', "0 joints"),
        ('<mujoco><include file="lost.xml"/></mujoco>', "lost.xml"),
        ('<robot xmlns:xacro="http://ros.org/xacro"><xacro:leg/></robot>', "Expand them"),
        (f"<robot>{link('a', 1, '<mesh filename=~package://p/x.stl~/>')}</robot>", "package://p"),
        (f"<robot>{link('a', 1)}{link('b', 1)}{joint('a', 'b', axis='0 1 0')}</robot>", "collides"),
        (f"<robot>{'<link/>' * 401}</robot>", "limit of 400"),
        (HOPPER.format(**DEFAULTS | {"hip": 'name="rod" type="slide"'}), "'rod' is no hinge"),
    ],
    ids=lambda value: value[:20],
)
def test_a_bad_file_is_refused_with_its_name_and_the_cause(tmp_path, text, cause):
    (tmp_path / "bad.xml").write_text(text.replace("~", '"'))
    with pytest.raises(FootworkError, match=rf"bad\.xml: .*{cause}"):
        load_robot(tmp_path / "bad.xml")
