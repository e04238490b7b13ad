"""What clicks, ticks and drags do to a design."""

import re

import numpy as np
import pytest

from footwork.design.design_file import built_in_designs
from footwork.editing import targets
from footwork.editing.preview import OUT_OF_REACH
from footwork.editing.toml_text import Document
from footwork.errors import FootworkError


def add(bench, point):
    bench.edit(lambda document: targets.add_target(document, bench.robot(), point, np.zeros(3)))


def drag(bench, target, label, shift):
    """Drag a grip, and return how far it has gone."""
    grip = targets.grips(bench.family, bench.preview, target)[label]
    before = grip.place(bench.preview)
    bench.edit(lambda document: grip.drag(document, bench.family, np.array(shift)))
    return grip.place(bench.preview) - before


def comments(text):
    return re.findall("#.*", text)


@pytest.mark.parametrize("design", built_in_designs())
def test_a_built_in_design_shows_and_is_saved_with_its_comments(bench, design):
    bench.open_design(design)
    original = bench.work.text
    add(bench, "left_hand")
    bench.edit(lambda document: document.set(("parameters", "left_hand_x_amplitude", "max"), 0.2))
    saved = (bench.workspace.root / bench.save_design("mine")).read_text()
    assert not bench.mistake and "left_hand" in bench.preview.paths
    assert saved != original and comments(saved) == comments(original)


def test_removing_a_table_keeps_the_comment_on_the_next():
    document = Document("[targets.a]\nx = 1\n\n# About b.\n[targets.b]\nx = 2\n")
    document.remove_target("a")
    assert document.text == "# About b.\n[targets.b]\nx = 2\n"


@pytest.mark.parametrize(
    ("body", "place", "point"),
    [
        ("Waist", (0.1, 0, -0.1), "hip"),
        ("Ankle_Cross_Left", (0.06, 0.11, -0.64), "left_foot"),
        ("Shank_Left", (0.1, 0.1, -0.4), "Shank_Left"),
    ],
)
def test_a_click_means_the_hip_the_end_of_a_limb_or_that_body(bench, body, place, point):
    assert targets.point_at(bench.robot(), body, np.array(place)) == point


@pytest.mark.parametrize(
    ("trajectory", "label"),
    [
        ("oscillator", "The whole path"),
        ("hold", "The whole path"),
        ("line", "Its end"),
        ("spline", "Point 4"),
    ],
)
def test_a_target_goes_where_it_is_dragged(bench, trajectory, label):
    add(bench, "left_foot")
    bench.edit(lambda document: document.set_trajectory("left_foot", trajectory))
    shift = 0.05, 0.02, 0.2  # beyond the bounds that it had
    assert drag(bench, "left_foot", label, shift) == pytest.approx(shift, abs=0.002)


def test_the_joints_follow_a_keyframe_until_it_is_out_of_reach(bench):
    add(bench, "left_foot")
    bench.edit(lambda document: document.set_trajectory("left_foot", "hold"))
    bench.edit(lambda document: targets.add_keyframe(document, bench.family, bench.preview))
    drag(bench, "left_foot", "Keyframe frame1", (0.05, 0, 0.05))
    knee = 7 + [motor.role for motor in bench.robot().motors].index("left_knee")
    assert bench.preview.poses[-1, knee] > 0.5
    assert bench.preview.misses["left_foot"][-1] < OUT_OF_REACH
    drag(bench, "left_foot", "Keyframe frame1", (-0.05, 0, -0.15))
    assert bench.preview.misses["left_foot"][-1] == pytest.approx(0.1, abs=0.01)


def test_removed_targets_take_their_couplings_and_parameters_along(bench):
    for foot in ("left_foot", "right_foot"):
        add(bench, foot)
    bench.edit(lambda document: targets.couple(document, "left_foot", "right_foot"))
    bench.edit(lambda document: targets.set_feedback(document, "left_foot", True))
    assert {"left_foot_right_foot_weight", "left_foot_x_by_pitch"} < set(bench.family.space.free)
    for foot in ("left_foot", "right_foot"):
        bench.edit(lambda document, foot=foot: document.remove_target(foot))
    assert not (bench.mistake or bench.design.couplings or bench.design.parameters)


def test_an_edit_that_would_break_a_design_is_refused(bench):
    bench.open_design("walk")
    text = bench.work.text
    with pytest.raises(FootworkError, match="cannot copy 'left_foot'"):
        bench.edit(lambda document: document.remove_target("left_foot"))
    assert bench.work.text == text
