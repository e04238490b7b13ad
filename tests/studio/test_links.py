"""Edits of a link reach its partner as their mirror image, whatever the two are called."""

import math

import mujoco
import numpy as np
import pytest

from footwork.editing.links import LinkEdits
from footwork.robot.templates import biped


@pytest.fixture
def short_names(project):
    """The biped with names such as `l_knee`, and with one shin's frame turned half round."""
    spec = mujoco.MjSpec.from_string(
        biped().source.xml.replace("left_", "l_").replace("right_", "r_")
    )
    spec.body("r_shin").quat = spec.body("r_foot").quat = 0, 0, 0, 1
    spec.joint("r_knee").axis = 0, -1, 0
    (project.workspace.root / "short.xml").write_text(spec.to_xml())
    project.robot.open("short.xml")
    return project.robot


def assert_mirrored(robot):
    built = robot.build()
    mujoco.mj_kinematics(built.model, data := mujoco.MjData(built.model))
    for name, partner in built.opposite_bodies.items():
        assert data.body(name).xipos == pytest.approx(
            data.body(partner).xipos * (1, -1, 1), abs=2e-3
        )


def test_the_t1s_arms_change_together(project):
    robot = project.robot
    robot.change(LinkEdits(robot, "AL2", both_sides=True).with_length(0.2))
    assert robot.blueprint.length("AR2") == pytest.approx(0.2, abs=1e-5)
    robot.change(LinkEdits(robot, "AL2", both_sides=False).with_field("mass", 3))
    assert robot.blueprint.link("AL2").mass == 3 > robot.blueprint.link("AR2").mass


def test_places_are_mirrored_through_each_links_own_frame(short_names):
    short_names.change(
        LinkEdits(short_names, "l_foot", True).with_field("position", (0.03, 0.01, -0.2))
    )
    short_names.change(
        LinkEdits(short_names, "l_shin", True).with_field("centre", (0.02, 0.01, -0.1))
    )
    assert short_names.blueprint.link("r_foot").position == (-0.03, 0.01, -0.2)
    assert_mirrored(short_names)


def test_a_hinge_keeps_its_name_and_mirrors_its_limits(short_names):
    limits = {"lower": -0.1, "upper": 0.7}
    for link, index in (("l_shin", 0), ("l_thigh", 1)):
        short_names.change(LinkEdits(short_names, link, True).with_hinge(index, limits))
    motors = {motor.joint: (motor.lower, motor.upper) for motor in short_names.build().motors}
    assert motors["l_knee"] == motors["r_knee"] == pytest.approx((-0.1, 0.7))
    assert motors["r_hip_roll"] == pytest.approx((-0.7, 0.1))


def test_hinges_and_links_come_and_go_in_pairs(short_names):
    def edit(link):
        return LinkEdits(short_names, link, both_sides=True)

    short_names.change(edit("l_arm").with_child("l_hand"))
    short_names.change(edit("r_hand").with_new_hinge("roll"))
    short_names.change(edit("r_hand").without_hinge(0))
    for side in "lr":
        (hinge,) = short_names.blueprint.link(f"{side}_hand").hinges
        assert (hinge.name, hinge.upper) == (
            f"{side}_hand_roll",
            pytest.approx(math.pi / 2, abs=1e-4),
        )
        assert np.array_equal(hinge.axis, (1, 0, 0))
    assert_mirrored(short_names)
    short_names.change(edit("l_hand").without_link())
    assert not {"l_hand", "r_hand"} & short_names.blueprint.links.keys()
