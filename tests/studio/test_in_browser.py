"""The studio in real Chromium."""

import json
import re
import subprocess
import sys

import numpy as np
import pytest

import footwork
from footwork.design.design_file import parse_design
from footwork.design.template import derive
from footwork.motion.motion_file import format_motion

LEFT_TOE, RIGHT_TOE, CHEST = (0.14, 0.106, 0.02), (0.14, -0.106, 0.02), (0.07, 0, 0.75)
NODDING = """
version = 1
task = { name = "free", seconds = 0.5 }
joints.head_pitch = "sin(time)/2"
"""
MARKUP = "<img src=x onerror=alert(1)>"


def test_no_file_and_no_edit_is_lost_without_a_question(user, tmp_path):
    def saved_as(name):
        user.type("File", name)
        user.press("Save")
        return (tmp_path / f"{name}.toml").read_text()

    user.start(design="paper-walk")
    design = user.project.design
    user.press("2 Design")
    first = saved_as("a")
    user.turn_to("Text")
    user.retype(second := f"{first}# one\n")
    user.sees("Unsaved changes")
    user.retype(third := f"# two\n{second}")
    assert saved_as("b") == third
    user.misses("Unsaved changes")
    user.press("Undo")
    user.press("Save")
    assert [(tmp_path / name).read_text() for name in ("a.toml", "b.toml")] == [first, second]

    user.press("1 Robot")
    user.press("Redo")
    user.sees("There is nothing to redo")
    user.press("2 Design")
    user.press("Redo")
    assert design.content == third
    assert saved_as("a") == first
    user.sees("a.toml exists already")
    user.press("Cancel")

    user.start(design="b.toml")
    assert user.project.design.content == third
    user.start(design="kick")
    user.sees("has unsaved changes")
    user.press("Cancel")
    user.press("2 Design")
    (tmp_path / "b.toml").write_text(edited := f"# edited elsewhere\n{first}")
    user.choose("Design", "b.toml")
    assert user.project.design.content == third
    user.press("Discard the changes")
    assert user.project.design.content == edited


def test_a_robot_entered_by_hand_is_saved_as_the_form_shows_it(user, tmp_path):
    user.start(robot="A ready biped")
    user.sees("18.0 kg")
    user.press("Add a link to this one")
    user.type("Name", MARKUP)
    user.press("OK")
    user.sees(f"Joint {MARKUP}_pitch")
    assert user.tab.locator("img[src=x]").count() == 0
    user.click((0.03, 0.09, 0.15))
    user.reads("Link", "left_shin")
    user.sees("Change both sides, with right_shin")

    user.type("Mass, kg", -1)
    user.type("Length, m", 0.3)
    user.sees("0.530")
    assert "greater than or equal to 0" in user.tab.locator(".fw-mistake").inner_text()
    user.type("File", "heavy")
    user.press("Save")
    user.sees("Nothing was saved")
    assert not (tmp_path / "heavy.xml").exists()
    user.press("Undo")
    user.reads("Mass, kg", "1.2")
    user.press("Save")
    robot = footwork.load_robot(tmp_path / "heavy.xml")
    assert robot.lengths["shin"] == 0.3
    assert robot.point("left_foot").position[2] == robot.point("right_foot").position[2]


def test_from_clicks_to_a_run_that_the_command_line_repeats(user, tmp_path):
    user.start()
    project = user.project
    user.press("2 Design")
    for place, name in [(LEFT_TOE, "left_foot"), (RIGHT_TOE, "right_foot"), (CHEST, "hip")]:
        user.click(place)
        user.reads("Target", name)

    height = project.derived.template.guess["hip_z_center"]
    arrow = np.add(project.derived.preview.paths["hip"].mean(0), (0, 0, 0.15))  # inside the torso
    user.drag(arrow, arrow - (0, 0, 0.03))
    lowered = pytest.approx(height - 0.03, abs=0.005)
    user.until(lambda: project.derived.template.guess["hip_z_center"] == lowered)

    text = project.design.content
    user.choose("Target", "left_foot")
    for trajectory in ("line", "oscillator"):
        user.choose("Trajectory", trajectory)
        assert (project.design.content == text) == (trajectory == "oscillator")

    user.choose("Parameter", "hip_y_amplitude")
    user.type("Highest", "left_foot_x_amplitud")
    mistake = user.tab.get_by_text("Did you mean 'left_foot_x_amplitude'?")
    user.field("Highest").hover()
    mistake.hover()  # which waits for as long as anything covers it
    user.type("Highest", "left_foot_x_amplitude")
    user.misses("Did you mean")
    assert "hip_y_amplitude" in user.tab.locator(".fw-graph text").all_text_contents()
    user.choose("Task", "free")  # whose trials are short
    user.type("File", "stroll")
    user.press("Save")

    user.press("3 Run")
    user.type("Budget, s", 100)
    user.press("Start a new run")
    user.sees("Finished.")
    with user.tab.context.expect_page() as opened:
        user.tab.get_by_role("link", name="Open its report").dispatch_event("click")
    assert opened.value.inner_text("h1") == "stroll on the T1"
    assert opened.value.evaluate("origin") == "null"
    command = user.tab.locator(".fw-code").inner_text().split()
    user.tab.context.close()

    subprocess.run([sys.executable, "-m", *command, "--workers", "1", "--out", "again"], check=True)
    first, second = (
        json.loads((tmp_path / run / "summary.json").read_text())
        for run in ("runs/T1-stroll-1", "again")
    )
    assert (first["parameters"], first["fresh"]) == (second["parameters"], second["fresh"])
    assert first["parameters"] != project.derived.template.guess


def test_the_balls_scores_are_the_chosen_rolls_and_its_settings_last(user, tmp_path):
    (tmp_path / "rolls").mkdir()
    for name, seconds in (("long", 1.0), ("short", 0.3)):
        rows = (f"{t:.2f},{2 * t - 0.2 * t**2:.4f},0" for t in np.arange(0, seconds, 0.04))
        (tmp_path / "rolls" / f"{name}.csv").write_text("\n".join(rows))
    user.start()
    user.press("Ball")
    user.sees("A simulated roll: how far each misses")
    assert "footwork" in user.tab.locator(".fw tr").nth(1).text_content()
    user.choose("Track", "Another file…")
    user.type("Path", "rolls")
    user.press("OK")
    user.sees("long.csv: how far each misses")
    user.tick("kalman")
    user.choose("Roll", "rolls/short.csv")
    user.tab.locator(".fw-mistake").wait_for()
    user.misses("RMSE")
    user.press("1 Robot")
    user.press("Ball")
    user.reads("Roll", "rolls/short.csv")
    assert user.field("kalman").is_checked()


def test_each_run_stands_under_its_own_name_and_any_can_be_resumed(user, tmp_path):
    user.start(design="paper-walk")
    user.press("3 Run")
    user.type("Seed", 3)
    user.press("Start a new run")
    user.sees("Running: generation")
    user.tab.reload()
    user.sees("Running: generation")
    user.press("Stop")
    user.sees("Stopped: generation")
    walk = "runs/T1-paper-walk-1"
    before = [step.best for step in user.studio.runs.read(walk).history]

    user.press("2 Design")
    user.choose("Design", "get-up-back")
    user.press("3 Run")
    user.sees("get-up-back on T1")
    assert user.tab.get_by_text("paper-walk").locator("visible=true").count() == 0
    user.type("Budget, s", 1)
    user.press("Start a new run")
    assert "too small" in user.tab.locator(".fw-warning").first.inner_text()
    (tmp_path / "runs/damaged").mkdir()
    (tmp_path / "runs/damaged/run.json").touch()

    user.start()
    user.press("4 Results")
    user.reads("Motion", "runs/T1-get-up-back-1/motion.xml")
    user.press("3 Run")
    user.choose("Run", "runs/damaged")
    user.sees("this file is damaged")
    user.choose("Run", walk)
    user.sees("paper-walk on T1")
    user.tab.locator(".uplot").wait_for()
    assert user.field("Seed").input_value() == "3" and user.field("Seed").is_disabled()
    user.press("Resume")
    user.until(lambda: len(user.studio.runs.read(walk).history) > len(before))
    assert [step.best for step in user.studio.runs.read(walk).history[: len(before)]] == before


def test_a_verification_outlasts_the_step_and_an_export_says_what_it_did(user, tmp_path):
    template = derive(parse_design(NODDING), footwork.load_robot("T1"))
    (tmp_path / "nod.xml").write_text(format_motion(template.motion({})))
    user.start()
    user.press("4 Results")
    user.choose("Format", "motor-xml")
    user.type("File", "out/nod.xml")
    user.choose("Format", "csv")
    user.press("Export")
    user.sees("Wrote out/nod.csv")
    assert "set Seconds to" in user.tab.locator(".fw-warning").inner_text()

    user.choose("Motion", "T1/get-up-front")
    user.type("Trials", 1)
    user.press("Verify on the real server")
    user.choose("Compare with", "T1/get-up-back")
    user.tab.get_by_role("columnheader", name="T1/get-up-back").wait_for()
    user.tab.get_by_role("columnheader", name="Real server").wait_for()

    user.type("Trials", 2000)
    user.press("Verify on the real server")
    user.sees(re.compile(r"real server: [1-9]\d* of 2000 trials"))
    user.press("Cancel")
    user.sees("Cancelled after")

    user.press("Export")
    user.sees("tick Recorded")
    user.tick("Recorded")
    user.press("Export")
    user.sees("Wrote T1_get-up-front.csv")
    assert len((tmp_path / "T1_get-up-front.csv").read_text().splitlines()) > 20
