"""Robots built and changed by hand."""

import pytest

from footwork import FootworkError, load_robot
from footwork.agents.readings import holding_action
from footwork.protocol import parse_perception
from footwork.robot.blueprint import Blueprint
from footwork.robot.links import Hinge, Link
from footwork.robot.templates import biped, lone_torso
from footwork.sim.simulator import Placement
from footwork.sim.twin import Twin


def changed(blueprint, name, /, **fields):
    return blueprint.with_links(blueprint.link(name).model_copy(update=fields))


def test_the_ready_biped_stands_still_under_the_holding_gains():
    robot = biped().robot()
    twin, hold = Twin(robot), holding_action(robot.motors)
    twin.reset(Placement((0, 0, robot.lengths["height"]), (1, 0, 0, 0), (5, 5, 0.11)), hold)
    seen = [parse_perception(twin.step(hold)) for _ in range(200)][-1]
    assert seen.position == pytest.approx((0, 0, 0.61), abs=0.02)
    assert abs(seen.speeds).max() < 0.05


@pytest.mark.parametrize("shape", ["box", "capsule", "cylinder", "ellipsoid"])
def test_a_link_reads_back_as_it_was_entered(shape):
    hinge = Hinge(name="j", axis=(1, 0, 0), lower=-0.5, upper=0.25, torque=9)
    link = Link(name="<a&b>", parent="torso", position=(0, 0.1, -0.2), shape=shape, hinges=(hinge,))
    assert lone_torso().with_links(link).link("<a&b>").model_dump() == link.model_dump()


def test_a_robot_from_nothing_is_whole_once_it_has_a_hinge(tmp_path):
    with pytest.raises(FootworkError, match="0 joints"):
        lone_torso().robot()
    leg = Link(name="left_leg", parent="torso", position=(0, 0.1, 0), hinges=(Hinge(name="left"),))
    robot = lone_torso().with_links(leg, leg.mirrored()).robot()
    (tmp_path / "my_robot.xml").write_text(robot.source.xml)
    assert load_robot(tmp_path / "my_robot.xml").source == robot.source
    assert robot.ends == {"left_foot": "left_leg", "right_foot": "right_leg"}


@pytest.mark.parametrize(("start", "shin"), [("biped", "left_shin"), ("T1", "Shank_Left")])
def test_a_length_and_a_mass_change_those_and_nothing_else(start, shin):
    before = biped() if start == "biped" else Blueprint.open(start)
    after = changed(before.stretched(shin, 0.35), shin, mass=3)
    assert after.length(shin) == pytest.approx(0.35) and after.link(shin).mass == 3
    assert after.link(shin).size[2] > before.link(shin).size[2]
    differing = [name for name, link in before.links.items() if link != after.link(name)]
    assert [after.link(name).parent for name in differing[1:]] == [shin]
    assert [m.name for m in after.robot().motors] == [m.name for m in before.robot().motors]


def test_links_and_hinges_go_with_their_motors():
    robot = changed(Blueprint.open("T1").without("AL2"), "Waist", hinges=()).robot()
    lost = {m.name for m in load_robot("T1").motors} - {m.name for m in robot.motors}
    assert lost == {"lae2", "lae3", "lae4", "te1"}


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"hinges": (Hinge(name="left_knee", lower=1, upper=0),)}, "must lie below"),
        ({"hinges": (Hinge(name="neck"),)}, "repeated name"),
        ({"parent": "head"}, "keeps its parent"),
        ({"name": "tail", "parent": "torse"}, "Did you mean 'torso'"),
        ({"mass": 0}, "mass"),
    ],
)
def test_a_wrong_link_is_refused(fields, cause):
    with pytest.raises(FootworkError, match=cause):
        changed(biped(), "left_shin", **fields)


def test_a_shape_that_overhangs_its_link_grows_only_by_the_added_length():
    before = Blueprint.open("T1")
    after = before.stretched("Hip_Roll_Left", before.length("Hip_Roll_Left") + 0.2)
    sizes = [robot.link("Hip_Roll_Left").size[2] for robot in (before, after)]
    assert 0.15 < sizes[1] - sizes[0] < 0.2001


@pytest.mark.parametrize(
    ("start", "link", "length"),
    [("biped", "torso", 0.3), ("biped", "torso", 0.15), ("T1", "Waist", 0.2), ("T1", "torso", 0.4)],
)
def test_a_link_where_limbs_branch_stretches_alike_on_both_sides(start, link, length):
    before = biped() if start == "biped" else Blueprint.open(start)
    after = before.stretched(link, length)
    robot = after.robot()
    assert after.length(link) == pytest.approx(length, abs=1e-5)
    for limb in ("foot", "hand"):
        (x, y, z), right = (robot.point(f"{side}_{limb}").position for side in ("left", "right"))
        assert right == pytest.approx((x, -y, z), abs=1e-3)
    assert robot.point("left_foot") != before.robot().point("left_foot")
