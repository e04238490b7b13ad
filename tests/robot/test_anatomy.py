"""Roles and named lengths come from a robot's structure."""

import pytest

from footwork import FootworkError, load_robot
from footwork.robot.blueprint import Blueprint
from footwork.robot.links import Hinge, Link
from footwork.robot.robot import Robot
from footwork.robot.templates import biped


def roles(robot):
    return {motor.joint: (motor.role, motor.group) for motor in robot.motors}


def part(name, parent, position, size, centre=(0, 0, 0), axis=(0, 1, 0), mass=0.05):
    shape = {"shape": "box", "size": size, "centre": centre, "mass": mass}
    hinges = (Hinge(name=name, axis=axis),)
    return Link(name=name, parent=parent, position=position, hinges=hinges, **shape)


@pytest.mark.parametrize(
    ("name", "wanted"),
    [
        ("T1", {"height": 0.673, "thigh": 0.236, "shin": 0.28, "hip_width": 0.212}),
        ("K1", {"height": 0.552, "thigh": 0.192, "shin": 0.245, "hip_width": 0.192}),
    ],
)
def test_the_leagues_robots_have_their_published_lengths_and_joints(name, wanted):
    robot = load_robot(name)
    assert {key: robot.lengths[key] for key in wanted} == pytest.approx(wanted, abs=0.002)
    found = {motor.name: motor.role for motor in robot.motors}
    leg = ["hip_pitch", "hip_roll", "hip_yaw", "knee", "ankle_pitch", "ankle_roll"]
    assert [found[f"rle{k}"] for k in range(1, 7)] == [f"right_{role}" for role in leg]
    assert (found["lae2"], found["he1"]) == ("left_shoulder_roll", "head_yaw")


def test_four_feet_are_told_apart_by_place_and_not_by_their_misleading_names():
    found = roles(load_robot("ant"))
    assert found["hip_2"] == ("back_left_hip_yaw", "legs")  # in the body "front_right_leg"
    assert found["ankle_4"] == ("front_right_knee", "legs")


def test_fingers_and_toes_leave_the_limbs_as_they_were():
    fingers = [part(f"f{x}", "left_arm", (x, 0, -0.3), (0.01, 0.01, 0.05)) for x in (-0.02, 0.02)]
    toe = part("t", "left_foot", (0.115, 0, -0.025), (0.04, 0.09, 0.03), (0.02, 0, 0))
    plain, rich = biped().robot(), biped().with_links(*fingers, toe).robot()
    assert rich.ends == plain.ends and roles(plain).items() < roles(rich).items()
    assert roles(rich)["t"] == ("left_toe", "legs")
    assert roles(rich)["f0.02"] == ("left_finger_2", "arms")


def test_a_heavy_upper_body_is_held_as_stiffly_as_a_waist():
    legs = biped().without("left_arm").without("right_arm").without("head")
    chest = part("c", "torso", (0, 0, 0.3), (0.2, 0.2, 0.2), mass=9)
    assert roles(legs.with_links(chest).robot())["c"] == ("waist_pitch", "waist")


def test_a_slanted_hip_axis_does_not_displace_the_knee():
    thigh = biped().link("left_thigh")
    pitch, roll, yaw = thigh.hinges
    slanted = (yaw.model_copy(update={"axis": (0, 1, -1)}), roll, pitch)
    bare = biped().with_links(thigh.model_copy(update={"hinges": ()}))
    robot = bare.with_links(thigh.model_copy(update={"hinges": slanted})).robot()
    assert roles(robot) == roles(biped().robot())


def test_an_arm_without_shapes_keeps_its_side():
    source = biped().source
    arm = '<geom size="0.025 0.135" pos="0 0 -0.135"'
    mass = '<inertial pos="0 0 -0.1" mass="1" diaginertia="1 1 1"/><site'
    lines = [
        f"{mass}/>" if line.strip().startswith(arm) else line for line in source.xml.splitlines()
    ]
    bare = Blueprint(type(source)("bare", "".join(lines)))
    assert bare.model.ngeom == biped().model.ngeom - 2
    assert bare.robot().ends == biped().robot().ends


def test_a_design_can_name_the_end_of_a_limb():
    robot = Robot(biped().robot().source, {"left_foot": "left_shin"})
    assert robot.point("left_foot").motors[-1] == "left_knee"
    with pytest.raises(FootworkError, match="Did you mean 'left_shin'"):
        Robot(robot.source, {"left_foot": "left_shim"})


def test_a_robot_that_faces_sideways_is_refused(tmp_path):
    xml = biped().source.xml.replace('name="torso"', 'name="torso" euler="0 0 1.570796"')
    (tmp_path / "turned.xml").write_text(xml)
    with pytest.raises(FootworkError, match="faces sideways"):
        load_robot(tmp_path / "turned.xml")
