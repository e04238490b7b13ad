"""The studio in real Chromium."""

import csv
import json
import subprocess
import sys

import numpy as np
import pytest

import footwork

LEFT_TOE, RIGHT_TOE = (0.14, 0.106, 0.02), (0.14, -0.106, 0.02)


def test_from_clicks_to_an_export_that_the_command_line_repeats(user, tmp_path):
    bench = user.studio.bench
    user.sees("31.6 kg and 23 motors")
    user.press("2 Design")
    user.sees("No target points yet")
    for place, name in [(LEFT_TOE, "left_foot"), (RIGHT_TOE, "right_foot")]:
        user.click(place)
        user.sees(f"{name}_x_amplitude")
    user.tick("Coupled to left_foot")
    user.sees("left_foot_right_foot_weight")

    user.choose("Parameter", "right_foot_x_amplitude")
    user.reads("Highest", "leg/4")
    user.type("Highest", "left_foot_x_amplitud")
    user.sees("Did you mean 'left_foot_x_amplitude'?")
    user.type("Highest", "left_foot_x_amplitude")
    user.sees("An arrow leads from a parameter")
    assert user.tab.locator(".fw-graph text").all_text_contents() == [
        "left_foot_x_amplitude",
        "right_foot_x_amplitude",
    ]
    assert user.tab.get_by_text("Did you mean").count() == 0
    user.turn_to("Equations")
    user.sees("left_foot_right_foot_weight*sin(right_foot_phase - left_foot_phase")

    user.press("Save")
    user.until((tmp_path / "design.toml").exists)

    user.press("3 Run")
    user.type("Budget, s", 250)
    user.frames()
    user.press("Start a new run")
    user.sees("Finished.")
    user.press("See the result")
    user.press("Export")
    user.sees("Wrote T1-design-1.csv")
    assert len(list(csv.reader((tmp_path / "T1-design-1.csv").read_text().splitlines()))) > 100
    user.tab.close()

    words = "optimize design.toml --budget 250 --workers 1 --out again"
    subprocess.run([sys.executable, "-m", "footwork", *words.split()], check=True)
    first, second = (
        json.loads((tmp_path / run / "summary.json").read_text())
        for run in ("runs/T1-design-1", "again")
    )
    assert (first["parameters"], first["fresh"]) == (second["parameters"], second["fresh"])
    assert first["parameters"] != bench.family.guess
    tuned = first["parameters"]
    assert tuned["right_foot_x_amplitude"] <= tuned["left_foot_x_amplitude"]


def test_a_robot_entered_by_hand_is_saved_dragged_and_tuned_across_a_reload(user, tmp_path):
    bench, runner, markup = user.studio.bench, user.studio.runner, "<img src=x onerror=alert(1)>"
    user.choose("Robot", "A ready biped")
    user.sees("18.0 kg")
    user.press("Add a link to this one")
    user.type("Name", markup)
    user.frames()
    user.press("OK")
    user.sees(f"Joint {markup}_pitch")
    user.choose("Link", "left_shin")
    user.reads("Length, m", "0.24")
    user.type("Length, m", 0.3)
    user.sees("0.530")
    user.press("Save")
    user.until((tmp_path / "biped.xml").exists)
    assert footwork.load_robot(tmp_path / "biped.xml").lengths["shin"] == 0.3

    user.press("2 Design")
    user.sees("No target points yet")
    user.click((0.07, 0, 0.75))
    user.sees("hip_z_center")
    hip = bench.preview.paths["hip"][0]
    user.drag(np.add(hip, (0, 0.12, 0)), np.add(hip, (0, 0.17, 0)))
    user.until(lambda: bench.family.guess["hip_y_center"] == pytest.approx(0.05, abs=0.01))

    user.turn_to("Text")
    text = bench.work.text
    user.tab.locator("textarea").first.fill(f'"{markup}" = 1\n{text}')
    assert markup in user.tab.locator(".fw-mistake").text_content()
    assert user.tab.locator("img[src=x]").count() == 0
    user.press("Undo")
    user.until(lambda: bench.work.text == text)

    user.press("3 Run")
    user.press("Start a new run")
    user.sees("Running: generation")
    user.tab.reload()
    user.sees("Running: generation")
    user.press("Stop")
    user.sees("Stopped: generation")
    before = [generation.best for generation in runner.history]
    user.press("Resume")
    user.until(lambda: runner.is_running and len(runner.history) > len(before))
    assert [generation.best for generation in runner.history[: len(before)]] == before
    user.press("2 Design")
    user.turn_to("Text")
    user.until(lambda: user.tab.locator("textarea").first.input_value() == text)


def test_two_motions_are_compared_one_is_verified_and_a_ball_is_predicted(user):
    user.sees("31.6 kg")
    chosen = user.studio.step.chosen
    user.press("4 Results")
    user.choose("Motion", "T1/get-up-front")
    user.until(lambda: "motion" in chosen)
    user.frames()
    user.choose("Compare with", "T1/get-up-back")
    user.sees("Compared")
    user.type("Trials", 1)
    user.frames()
    user.press("Verify on the real server")
    user.tab.get_by_role("columnheader", name="Real server").wait_for()

    user.press("Ball")
    user.sees("How far each misses")
    assert "footwork" in user.tab.locator(".fw tr").nth(1).text_content()
