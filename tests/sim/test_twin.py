from dataclasses import replace

import numpy as np
import pytest

from footwork import load_robot
from footwork.agents.readings import holding_action
from footwork.protocol.perception import parse_perception
from footwork.sim.driving import play_trial
from footwork.sim.server import Server
from footwork.sim.simulator import Placement
from footwork.sim.trial import Ball, Shove
from footwork.sim.twin import Twin
from footwork.tasks.measuring import fresh_trials

STANDING = Placement((1, 2, 0.675), (1, 0, 0, 0), (3, 2.5, 0.11))


@pytest.fixture(scope="module")
def server():
    with Server("T1") as server:
        yield server


@pytest.fixture(scope="module")
def twin():
    return Twin(load_robot("T1"))


def short_trial(motion, cycles=150, seed=3):
    return replace(fresh_trials(motion, 1, seed)[0], cycles=cycles)


@pytest.mark.parametrize(("name", "cycles"), [("walk", 100), ("steer", 100), ("get-up-back", 50)])
def test_a_closed_loop_motion_reads_the_same_in_the_twin_and_on_the_server(
    released, server, twin, name, cycles
):
    motion = released(name)
    trial = short_trial(motion, cycles)
    ours, real = twin.play(motion, trial), play_trial(server, motion, trial)
    assert np.linalg.norm(real.positions[-1] - real.positions[0]) > 0.3
    assert ours.positions == pytest.approx(real.positions, abs=0.003)
    assert ours.angles == pytest.approx(real.angles, abs=0.02)


def test_late_answers_a_shove_and_a_launched_ball_are_the_same_on_the_server(
    released, server, twin
):
    motion = released("steer")
    calm = replace(short_trial(motion, 60), ball=Ball((2, 1), (1, -2), is_followed=False))
    rough = replace(calm, late=0.2, shoves=(Shove(30, (0.3, -0.2)),))
    ours, real = twin.play(motion, rough), play_trial(server, motion, rough)
    assert ours.positions == pytest.approx(real.positions, abs=0.002)
    assert ours.angles == pytest.approx(real.angles, abs=0.01)
    assert ours.ball == pytest.approx(real.ball, abs=0.02)  # it rolls 0.04 in a cycle
    for gentler in (replace(rough, late=0), replace(rough, shoves=())):
        assert abs(twin.play(motion, gentler).angles - ours.angles).max() > 0.05


def test_a_kicked_ball_stops_in_the_same_place(released, server, twin):
    motion = released("kick-10m")
    trial = short_trial(motion)
    ours, real = twin.play(motion, trial), play_trial(server, motion, trial)
    assert real.travel(real.ball)[-1, 0] > 3
    assert ours.ball[-1] == pytest.approx(real.ball[-1], abs=0.15)  # 3% of its way


def test_the_camera_sees_a_rolling_ball_as_on_the_server(server, twin):
    hold, sightings = holding_action(twin.robot.motors), []
    for simulator in (twin, server):
        simulator.reset(STANDING, hold)
        simulator.place_ball((3, 1, 0.11), (0, 3, 0))
        sightings.append([parse_perception(simulator.step(hold)).ball for _ in range(30)])
    assert sightings[0] == sightings[1]
    assert len(set(sightings[0])) == 16


def test_compiled_episodes_equal_stepping_from_python(released, twin):
    motion = released("walk")
    trial = short_trial(motion)
    compiled, stepped = twin.play(motion, trial), play_trial(twin, motion, trial)
    assert compiled.readings[:50] == pytest.approx(stepped.readings[:50], abs=2e-3)


def test_an_episode_does_not_depend_on_the_one_before(released, twin):
    walk, kick = released("walk"), released("kick-left")
    first = twin.play(walk, short_trial(walk))
    twin.play(kick, short_trial(kick))
    assert np.array_equal(twin.play(walk, short_trial(walk)).readings, first.readings)


def test_a_fall_ends_the_episode_at_once(released, twin):
    motion = released("walk")
    episode = twin.play(motion, replace(short_trial(motion, 500), shoves=(Shove(20, (9, 9)),)))
    heights = episode.positions[:, 2]
    assert episode.fell
    assert heights[-1] < episode.trial.fall_height <= heights[:-1].min()
