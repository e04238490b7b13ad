"""`--start`: going on from a motion keeps its task, score and settings."""

from pathlib import Path

import pytest

from footwork import FootworkError, load_design, load_motion, optimize
from footwork.design.design_file import design_of
from footwork.runs.starting import choose_start


def test_the_foot_and_the_distance_are_kept_unless_the_command_changes_them(released):
    def go_on(name, design="kick", **settings):
        start = choose_start(design, None, settings, released(name))
        return start.template.design.task, start.template.motion(start.values).ball_offset[1]

    task, ball_left = go_on("kick-left")
    assert (task["foot"], ball_left) == ("left", released("kick-left").ball_offset[1])
    assert go_on("kick-left", foot="right")[1] == -ball_left < 0
    assert go_on("kick-10m")[0]["distance"] == 10
    assert go_on("kick-10m", distance=12)[0]["distance"] == 12
    assert "distance" not in go_on("kick-10m", distance="default")[0]


def test_settings_and_scores_last_through_a_chain_of_runs_and_an_edit(bow):
    settings = {"seconds": 0.2, "score.height": -1, "ankles": 0.1}
    first = optimize(bow, budget=1, settings=settings)
    second = optimize(bow, budget=1, start=first.folder, settings={"task.seconds": 0.1})
    bow.write_text(bow.read_text() + "knee = 0.1\n")
    design = design_of(optimize(bow, budget=1, start=second.folder).motion)
    assert (design.task["seconds"], design.score) == (0.1, {"height": -1})
    assert (design.parameters["ankles"], design.joints["knee"]) == ("0.1", "0.1")


def test_a_variant_of_a_built_in_design_hands_it_its_task_and_score(bow):
    Path("mine.toml").write_text(
        'version = 1\nextends = "kick"\ntask = { foot = "left", distance = 6 }\nscore.error = -1'
    )
    template = choose_start("mine.toml", None, {}, None).template
    design = choose_start("kick", None, {}, template.motion(template.guess)).template.design
    assert design.task == load_design("mine.toml").task
    assert (design.score, design.mirror) == ({"error": -1}, True)


def test_what_another_file_says_holds_over_the_starts_settings(bow):
    first = optimize(bow, budget=1, settings={"seconds": 0.2, "may_fall": True})
    other = bow.rename("other.toml")
    task = choose_start(other, None, {}, first.folder).template.design.task
    assert (task["seconds"], task["may_fall"]) == (0.3, True)


def test_a_score_file_is_neither_dropped_nor_run_unasked(bow):
    Path("score.py").write_text("def low(episode):\n    return -episode.positions[-1, 2]\n")
    first = optimize(bow, budget=1, score="score.py:low").folder
    with pytest.raises(FootworkError, match=r"To keep it, add --score score\.py:low"):
        optimize(bow, budget=1, start=first)
    again = optimize(bow, budget=1, start=first, score="score.py:low")
    assert again.summary["command"].endswith("--score score.py:low")


def test_a_start_gives_its_values_by_name_or_else_its_own_design(bow, unbroken):
    def choose(robot=None, transfer=False, design=bow):
        start = choose_start(design, robot, {}, unbroken.folder, transfer)
        return start.template, start.values

    bow.write_text(bow.read_text() + 'knee = "knees"\n[parameters.knees]\nmin = 0\nmax = 1\n')
    template, values = choose()
    assert "knees" in template.space.names
    assert values == unbroken.motion.parameters
    bow.write_text(bow.read_text().replace("hips", "bend"))
    assert "hips" in choose()[0].space.names
    with pytest.raises(FootworkError, match="for the task 'free'"):
        choose(design="walk")
    with pytest.raises(FootworkError, match="for the T1, not the K1"):
        choose("K1")
    assert choose("K1", transfer=True)[0].robot.name == "K1"


def test_a_start_brings_its_robot(bow):
    first = optimize(bow, "K1", budget=1)
    assert optimize(bow, start=first.folder, budget=1).motion.robot.name == "K1"


def test_a_motion_records_the_commands_that_made_its_start(bow, unbroken):
    first, second = optimize(bow, start=unbroken.folder, budget=10).motion.command.splitlines()
    assert first == unbroken.motion.command
    assert "--start" in second


def test_a_gait_is_tuned_again_under_its_network():
    start = choose_start("steer", None, {}, "T1/steer")
    again = start.template.motion(start.values)
    assert again.weights and again.weights == load_motion("T1/steer").weights


def test_a_gait_goes_to_another_robot_without_its_network():
    start = choose_start("walk", "K1", {}, "T1/walk", transfer=True)
    assert start.template.design.network is None and start.settings == {}
    assert start.values["rate"] == load_motion("T1/walk").parameters["rate"]
