"""What clicks, ticks and drags do to a design."""

import re
import tomllib
from functools import partial

import numpy as np
import pytest

from footwork.design.design_file import built_in_designs
from footwork.editing import keyframes, switches, targets
from footwork.editing.control_points import control_points
from footwork.editing.parameters import set_field
from footwork.editing.preview import OUT_OF_REACH
from footwork.editing.toml_text import TomlText
from footwork.errors import FootworkError
from footwork.jobs.runs import obstacle_to_tuning
from footwork.jobs.trials import try_first_guess


def add(project, *points):
    for point in points:
        given = project.derived.design, project.robot.build(), point, np.zeros(3)
        project.edit(lambda toml, given=given: targets.add_target(toml, *given))


def remove(project, name):
    project.edit(partial(targets.remove_target, design=project.derived.design, name=name))


def switch(project, make, *choice):
    project.switch(make(project.derived.design, *choice))


def add_keyframe(project):
    project.edit(partial(keyframes.add_keyframe, template=project.derived.template))


def drag(project, target, label, shift):
    """Drag a control point, and return how far it has gone."""
    before = project.derived
    point = control_points(before.template, before.preview, target)[label]
    project.edit(lambda toml: point.drag(toml, before.template, np.array(shift)))
    return point.place(project.derived.preview) - point.place(before.preview)


def comments(text):
    return re.findall("#.*", text)


@pytest.mark.parametrize("design", built_in_designs())
def test_a_built_in_design_shows_and_is_saved_with_its_comments(project, design):
    project.design.open(design)
    original = project.design.content
    add(project, "left_hand")
    project.edit(lambda toml: toml.set(("parameters", "left_hand_x_amplitude", "max"), 0.2))
    project.design.save()
    saved = (project.workspace.root / f"{design}.toml").read_text()
    assert not project.derived.mistake and "left_hand" in project.derived.preview.paths
    assert saved != original and comments(saved) == comments(original)


def test_removing_a_table_keeps_the_comment_on_the_next():
    toml = TomlText("[targets.a]\nx = 1\n\n# About b.\n[targets.b]\nx = 2\n")
    toml.set(("targets", "a"), None)
    assert toml.text == "# About b.\n[targets.b]\nx = 2\n"


@pytest.mark.parametrize(
    ("body", "place", "point"),
    [
        ("Waist", (0.1, 0, -0.1), "hip"),
        ("Ankle_Cross_Left", (0.06, 0.11, -0.64), "left_foot"),
        ("Shank_Left", (0.1, 0.1, -0.4), "Shank_Left"),
    ],
)
def test_a_click_means_the_hip_the_end_of_a_limb_or_that_body(project, body, place, point):
    assert targets.point_at(project.robot.build(), body, np.array(place)) == point


@pytest.mark.parametrize(
    ("trajectory", "label"),
    [
        ("oscillator", "The whole path"),
        ("hold", "The whole path"),
        ("line", "Its end"),
        ("spline", "Point 4"),
    ],
)
def test_a_target_goes_where_it_is_dragged(project, trajectory, label):
    add(project, "left_foot")
    if trajectory != "oscillator":
        switch(project, switches.switch_trajectory, "left_foot", trajectory)
    shift = 0.05, 0.02, 0.2  # beyond the bounds that it had
    assert drag(project, "left_foot", label, shift) == pytest.approx(shift, abs=0.002)


def test_the_joints_follow_a_keyframe_until_it_is_out_of_reach(project):
    add(project, "left_foot")
    switch(project, switches.switch_trajectory, "left_foot", "hold")
    add_keyframe(project)
    drag(project, "left_foot", "Keyframe frame1", (0.05, 0, 0.05))
    knee = 7 + [motor.role for motor in project.robot.build().motors].index("left_knee")
    assert project.derived.preview.poses[-1, knee] > 0.5
    assert project.derived.preview.misses["left_foot"][-1] < OUT_OF_REACH
    drag(project, "left_foot", "Keyframe frame1", (-0.05, 0, -0.15))
    assert project.derived.preview.misses["left_foot"][-1] == pytest.approx(0.1, abs=0.01)


@pytest.mark.parametrize("design", ["kick", None])
def test_a_new_keyframe_keeps_the_last_pose(project, design):
    if design:
        project.design.open(design)
    else:
        add(project, "hip")
        switch(project, switches.switch_trajectory, "hip", "hold")
        drag(project, "hip", "The whole path", (0.02, 0, -0.2))
    before = project.derived.preview.paths
    for _ in range(2):
        add_keyframe(project)
        for name, path in project.derived.preview.paths.items():
            assert path[-1] == pytest.approx(before[name][-1], abs=1e-3)


def test_dragging_an_axis_that_a_keyframe_leaves_out_starts_from_where_it_was(project):
    project.design.open("kick")
    assert "z" not in project.derived.design.keyframes[4].targets["hip"]
    moved = drag(project, "hip", "Keyframe follow", (0, 0, -0.02))
    assert moved == pytest.approx((0, 0, -0.02), abs=0.002)


@pytest.mark.parametrize("is_edited_between", [False, True])
@pytest.mark.parametrize(
    ("design", "make", "where", "options"),
    [
        (None, switches.switch_trajectory, ["left_foot"], ["line", "oscillator"]),
        (None, switches.switch_trajectory, ["left_foot"], ["hold", "spline", "oscillator"]),
        (None, switches.switch_axis, ["left_foot", "x"], ["still", "lift", "sweep"]),
        ("paper-walk", switches.switch_trajectory, ["left_foot"], ["line", "oscillator"]),
        ("paper-walk", switches.switch_trajectory, ["right_foot"], ["hold", "like left_foot"]),
        ("kick", switches.switch_feedback, ["hip"], [False, True]),
    ],
)
def test_choosing_an_option_again_brings_back_all_that_it_had(
    project, design, make, where, options, is_edited_between
):
    if design:
        project.design.open(design)
    else:
        add(project, "left_foot", "right_foot", "hip")
        drag(project, "left_foot", "The whole path", (0.03, 0, 0))
    before = project.derived
    for option in options:
        assert (
            project.derived is before
            or project.derived.template.equations != before.template.equations
        )
        switch(project, make, *where, option)
        if is_edited_between:
            project.design.retype(f"# {option}\n{project.design.content}")
    after = project.derived
    assert after.template.guess == before.template.guess
    for name, path in before.preview.paths.items():
        assert after.preview.paths[name] == pytest.approx(path)
    assert (
        tomllib.loads(after.design.text)["targets"] == tomllib.loads(before.design.text)["targets"]
    )


def test_removed_targets_take_their_couplings_and_parameters_along(project):
    add(project, "left_hand", "right_hand")
    project.edit(lambda toml: targets.couple(toml, "left_hand", "right_hand"))
    switch(project, switches.switch_feedback, "left_hand", True)
    free = set(project.derived.template.space.free)
    assert {"left_hand_right_hand_weight", "left_hand_x_by_pitch"} < free
    remove(project, "left_hand")
    remove(project, "right_hand")
    derived = project.derived
    assert not (derived.mistake or derived.design.couplings or derived.design.parameters)


def test_a_target_that_something_else_needs_stays_and_the_refusal_names_that(project):
    add(project, "left_hand", "right_hand")
    bound = "right_hand_x_amplitude", "max", "left_hand_x_amplitude"
    project.edit(lambda toml: set_field(toml, project.derived.template, *bound))
    text = project.design.content
    with pytest.raises(FootworkError, match=r"which parameters\.right_hand_x_amplitude\.max uses"):
        remove(project, "left_hand")
    assert project.design.content == text
    project.design.open("walk", confirmed=True)
    with pytest.raises(FootworkError, match="right_foot follows this target"):
        remove(project, "left_foot")


@pytest.fixture
def variant(project):
    """A design that extends a file beside it, which extends the kick."""
    for name, base in (("base", "kick"), ("mine", "base.toml")):
        (project.workspace.root / f"{name}.toml").write_text(f'version = 1\nextends = "{base}"\n')
    project.design.open("mine.toml")
    return project


def test_a_variant_gains_only_what_is_changed_and_is_saved_as_a_variant(variant):
    shift = 0.02, 0, 0
    assert drag(variant, "right_foot", "Keyframe land", shift) == pytest.approx(shift, abs=0.002)
    add_keyframe(variant)
    drag(variant, "hip", "Keyframe frame8", shift)
    add(variant, "left_hand")
    remove(variant, "left_hand")
    variant.edit(partial(keyframes.remove_last_keyframe, design=variant.derived.design))
    guess = variant.derived.template.guess
    variant.design.rename("deeper/mine")
    variant.design.save()
    saved = tomllib.loads((variant.workspace.root / "deeper/mine.toml").read_text())
    assert saved["extends"] == "../base.toml" and list(saved["parameters"]) == ["land_right_foot_x"]
    assert variant.design.is_saved and variant.derived.template.guess == guess


def test_a_variant_cannot_remove_what_it_extends_and_says_so(variant):
    with pytest.raises(FootworkError, match=r"targets\.hip\.feedback comes from 'base\.toml'"):
        switch(variant, switches.switch_feedback, "hip", False)
    assert variant.design.is_saved


def test_another_task_takes_no_settings_and_the_first_gets_its_own_back(project):
    before = project.derived.design
    for task in ("kick", "free"):
        switch(project, switches.switch_task, task)
        assert (project.derived.design.task, project.derived.design.score) == ({"name": task}, {})
    switch(project, switches.switch_task, "walk")
    assert (project.derived.design.task, project.derived.design.score) == (
        before.task,
        before.score,
    )


@pytest.mark.parametrize("clicks", ["left_foot right_foot hip", "hip right_foot left_foot"])
def test_three_clicks_walk_before_any_tuning(project, clicks):
    add(project, *clicks.split())
    derived = project.derived
    measured = try_first_guess(derived.design, project.robot.build()).measured.summary()
    assert len(derived.design.couplings) == 2
    assert measured["falls"] == 0 and measured["speed"] > 0.5


def test_a_design_with_a_network_shows_and_is_sent_to_footwork_learn(project):
    add(project, "left_foot")
    project.design.retype(f'{project.design.content}\n[network]\nmotors = ["arms"]\nlayers = [4]\n')
    assert not project.derived.mistake and "left_foot" in project.derived.preview.paths
    (cure,) = obstacle_to_tuning(project).cures
    assert cure.command == ("learn", "my-design.toml")
