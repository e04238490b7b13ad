import csv
from dataclasses import replace
from functools import partial
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest

import footwork
from footwork import FootworkError, export, load_design, load_robot, open_motion
from footwork.agents.readings import Reader, holding_action
from footwork.design.design_file import parse_design
from footwork.design.template import derive
from footwork.formats.bahiart.restriction import restricted
from footwork.formats.table import blind_commands, commands_for
from footwork.formats.writers import format_keyframes, keyframe_obstacles
from footwork.protocol.perception import parse_perception
from footwork.sim.driving import play_trial
from footwork.sim.server import Server
from footwork.sim.trial import Hold
from footwork.tasks.catalogue import task_of
from footwork.tasks.measuring import fresh_trials, measure_in_twin, twin_episodes

EXAMPLE = Path(__file__).parents[2] / "examples" / "stock-get-up-back.yaml"
NOD = """
version = 1
interpolation = "steps"
task = { name = "free", seconds = 1 }
parameters = { gain = { min = 0, max = 1 }, goal = { min = 0, max = 1 } }
keyframes = [{ duration = 0.1, joints.head_pitch = 0.5 }, { duration = 0.1, joints.knee = 0.1 }]
"""


def guess(design, robot="T1", *, restrict=False):
    design = parse_design(design) if "\n" in design else load_design(design)
    template = derive(design, load_robot(robot))
    template = restricted(template) if restrict else template
    return template.motion(template.guess)


def write(motion, path, cycles):
    """Write a motion as `export` would, were it good enough."""
    table = blind_commands(motion, cycles)
    assert not keyframe_obstacles(motion, table)
    path.write_text(format_keyframes(motion, table))


@pytest.mark.parametrize(
    ("design", "robot", "symmetric"),
    [("get-up-front", "T1", True), ("get-up-back", "K1", True), ("kick", "K1", False)],
)
def test_a_restricted_design_exports_what_it_sends_in_a_trial(design, robot, symmetric, tmp_path):
    motion = guess(design, robot, restrict=True)
    write(motion, tmp_path / "motion.yaml", 120)
    read = open_motion(tmp_path / "motion.yaml")
    assert (read.robot.name, read.file.symmetry, read.faults) == (robot, symmetric, ())
    assert read.ball_offset == motion.ball_offset
    assert task_of(read) == task_of(motion).model_copy(update={"push": 0.0})
    readings = twin_episodes(motion, fresh_trials(motion, 1, 0), 1)[0].readings[:120]
    sent = commands_for(motion, readings)
    np.testing.assert_allclose(blind_commands(read, len(readings)), sent, atol=1e-4)


@pytest.mark.parametrize(
    ("design", "message"),
    [
        (NOD + 'joints.knee = "max(pitch - 0.5, 0)"', "uses feedback"),
        ("ease_in = 0.2" + NOD, "whatever pose it first sees"),
        (NOD + "gains.legs.lead = 1", "whatever pose it first sees"),
        (NOD + "joints.left_knee = 0.1", "not symmetric"),
    ],
)
def test_what_the_player_would_change_is_refused_and_the_cure_works(design, message, tmp_path):
    with pytest.raises(FootworkError, match=f"(?s){message}.*--for bahiart"):
        export(guess(design), "bahiart", tmp_path / "out.yaml")
    assert not (tmp_path / "out.yaml").exists()
    export(guess(design, restrict=True), "bahiart", tmp_path / "out.yaml")
    assert open_motion(tmp_path / "out.yaml").faults == ()


def test_a_get_up_that_was_tuned_with_its_arms_out_is_refused(tmp_path):
    design = NOD.replace('name = "free", seconds = 1', 'name = "get-up", side = "back"')
    with pytest.raises(FootworkError, match=r"(?s)arms down.*--for bahiart"):
        export(guess(design), "bahiart", tmp_path / "out.yaml")


def test_commands_and_other_robots_are_beyond_the_format():
    with pytest.raises(FootworkError, match="takes no commands"):
        guess(NOD + "inputs.go = { min = 0, max = 1 }", restrict=True)
    with pytest.raises(FootworkError, match="no name for the ant's motor"):
        guess('version = 1\ntask.name = "free"', "ant", restrict=True)


def test_csv_and_xml_hold_each_motors_commands(tmp_path):
    export(guess(NOD), "csv", tmp_path / "nod.csv")
    rows = list(csv.DictReader((tmp_path / "nod.csv").read_text().splitlines()))
    assert [row["rle4_angle"] for row in rows] == ["0"] * 5 + ["5.7296"] * 5
    assert (rows[5]["time"], rows[5]["he2_angle"], rows[5]["he2_kd"]) == ("0.1", "28.6479", "0.3")
    export(guess(NOD), "motor-xml", tmp_path / "nod.xml")
    knee = ElementTree.parse(tmp_path / "nod.xml").find("motor[@name='rle4']")
    assert [(c.get("time"), c.get("angle")) for c in knee] == [("0", "0"), ("0.1", "5.7296")]
    with pytest.raises(FootworkError, match="exists already"):
        export(guess(NOD), "csv", tmp_path / "nod.xml")


def test_feedback_goes_into_a_table_only_as_a_recording(tmp_path):
    motion = guess(NOD + 'joints.head_yaw = "z"')
    with pytest.raises(FootworkError, match="--recorded"):
        export(motion, "csv", tmp_path / "nod.csv")
    export(motion, "csv", tmp_path / "nod.csv", recorded=True)
    first = next(csv.DictReader((tmp_path / "nod.csv").read_text().splitlines()))
    assert np.radians(float(first["he1_angle"])) == pytest.approx(0.67, abs=0.01)


def test_a_teams_file_is_tuned_and_written_only_once_it_stands(tmp_path, monkeypatch):
    monkeypatch.setattr("footwork.runs.run.measure_in_twin", partial(measure_in_twin, count=1))
    few = {"search.population": 4, "search.trials": 1}
    options = {"start": EXAMPLE, "player": "bahiart", "budget": 80, "workers": 1}
    result = footwork.optimize("get-up-back", settings=few, out=tmp_path / "run", **options)
    assert result.summary["generations"] and result.summary["untuned"]["falls"] == 1
    assert result.motion.parameters["frame1_Hip_Pitch"] != 100
    motion = footwork.load_motion(result.folder)
    assert task_of(motion).player == "bahiart"
    with pytest.raises(FootworkError, match=r"(?s)fell or failed.*optimize get-up-back"):
        export(result.folder, "bahiart", tmp_path / "tuned.yaml")
    write(motion, tmp_path / "tuned.yaml", 200)
    assert open_motion(tmp_path / "tuned.yaml").file.symmetry


def test_on_the_real_server_a_teams_player_moves_the_robot_as_footwork_does(team_player, tmp_path):
    with Server("T1", watch_ball=False) as server:
        for design in ("get-up-back", "walk"):  # symmetric, and not
            motion, path = guess(design, restrict=True), tmp_path / f"{design}.yaml"
            write(motion, path, 75)
            trial = fresh_trials(motion, 1, 3)[0]
            trial = replace(trial, holds=(Hold(40),), cycles=75, fall_height=0)
            ours = play_trial(server, motion, trial).readings

            motors, player = motion.equations.motors, team_player(path.read_text())
            perception = server.reset(trial.start, holding_action(motors))
            for _ in range(trial.holds[0].cycles - 1):
                perception = server.step(holding_action(motors))
            for _ in range(trial.cycles):
                perception = server.step(player.respond(perception))
            theirs = Reader("T1", motors).read(parse_perception(perception))
            assert abs(ours[-1] - ours[0]).max() > 0.3
            np.testing.assert_allclose(theirs, ours[-1], atol=2e-3)
