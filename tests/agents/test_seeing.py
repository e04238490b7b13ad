"""From the camera to a belief about the ball."""

import cmath
import math

import numpy as np
import pytest

from footwork import load_robot
from footwork.agents.eyes import Eyes, in_camera
from footwork.agents.readings import Reader, holding_action
from footwork.agents.tracking import Tracker
from footwork.ball import make_predictor
from footwork.challenge.attempt import with_noise
from footwork.protocol import parse_perception
from footwork.robot.kinematics import from_euler
from footwork.sim.simulator import Placement
from footwork.sim.twin import Twin


def falling_view(robot, ball):
    """Return a twin whose robot is tilted and in mid-air, and its first perception."""
    twin = Twin(robot)
    start = Placement((3.0, -2.0, 3.0), from_euler(0.2, 0.3, 2.0), (ball.real, ball.imag, 0.11))
    return twin, twin.reset(start, holding_action(robot.motors))


@pytest.mark.parametrize("name", ["T1", "K1"])
def test_a_head_turned_to_the_ball_finds_its_true_place(name):
    robot, ball = load_robot(name), 3 - 2j + cmath.rect(5, 2.8)
    eyes, reader = Eyes(robot), Reader(name, robot.motors)
    twin, text = falling_view(robot, ball)
    for _ in range(14):
        angles = np.zeros(len(robot.motors))
        angles[eyes.rows] = eyes.towards(reader.read(parse_perception(text)), ball)
        text = twin.step(holding_action(robot.motors, angles))
    seen = parse_perception(text)
    assert np.abs(seen.ball[1:]).max() < 0.15
    assert abs(eyes.locate(reader.read(seen), seen.ball) - ball) < 0.025


def test_camera_noise_has_the_size_that_was_asked_for():
    _, text = falling_view(load_robot("T1"), 3 - 2j + cmath.rect(4, 2.3))
    random, truth = np.random.default_rng(0), in_camera(parse_perception(text).ball)
    noisy = [in_camera(parse_perception(with_noise(text, 0.03, random)).ball) for _ in range(600)]
    assert np.mean(noisy, axis=0) == pytest.approx(truth, abs=0.005)
    assert np.std(noisy, axis=0) == pytest.approx([0.03] * 3, rel=0.1)


@pytest.mark.parametrize("noise", [0, 0.01])
def test_a_predictor_is_given_only_the_roll(noise):
    def place(time):
        rolling = min(max(time - 2, 0), 4)
        return 1j + 2 * rolling - rolling**2 / 4

    tracker, random = Tracker(make_predictor("qp")), np.random.default_rng(1)
    for frame in range(180):
        tracker.update(0.04 * frame, place(0.04 * frame) + complex(*random.normal(0, noise, 2)))
        if frame == 49:
            assert abs(tracker.rest - 1j) < 0.01
        if frame == 100:
            assert abs(tracker.path(5.0) - place(5)) < 1e-9 + 15 * noise
    assert abs(tracker.rest - place(9)) < 0.01
    assert tracker.placed == -math.inf

    tracker.update(7.2, 9j)
    assert (tracker.rest, tracker.placed) == (9j, 7.2)
    tracker.update(9.3, None)
    assert tracker.last is None
