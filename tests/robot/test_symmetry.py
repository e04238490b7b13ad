"""Left and right are paired by structure, not by names."""

from footwork import load_robot
from footwork.robot.links import Link
from footwork.robot.templates import biped


def test_the_t1s_arms_are_paired_although_their_names_say_neither_left_nor_right():
    robot = load_robot("T1")
    assert (robot.opposite_bodies["AL2"], robot.opposite_bodies["AR3"]) == ("AR2", "AL3")
    assert len(robot.opposite_bodies) == len(robot.opposite_joints) == 20
    assert "torso" not in robot.opposite_bodies


def test_joints_with_short_names_stay_paired_when_one_leg_is_longer(tmp_path):
    xml = biped().stretched("left_shin", 0.26).source.xml
    (tmp_path / "short.xml").write_text(xml.replace("left_", "l_").replace("right_", "r_"))
    robot = load_robot(tmp_path / "short.xml")
    assert robot.opposite_joints["l_knee"] == "r_knee"
    assert robot.opposite_bodies["r_foot"] == "l_foot"
    assert "neck" not in robot.opposite_joints


def test_fixed_links_are_paired_by_their_places():
    places = {
        "a": ("torso", (0, 0.1, 0.1)),
        "b": ("torso", (0, -0.1, 0.1)),
        "pack": ("torso", (-0.1, 0, 0)),
        "lamp": ("torso", (0.1, 0.06, 0.2)),
        "c": ("left_shin", (0.05, 0, 0)),
        "d": ("right_shin", (0.05, 0, 0)),
        "badge": ("left_shin", (0.05, 0, -0.1)),
    }
    small = {"mass": 0.01, "size": (0.01, 0.01, 0.01)}
    links = [Link(name=name, parent=on, position=at, **small) for name, (on, at) in places.items()]
    pairs = biped().with_links(*links).robot().opposite_bodies
    found = {name: pairs[name] for name in places if name in pairs}
    assert found == {"a": "b", "b": "a", "c": "d", "d": "c"}
