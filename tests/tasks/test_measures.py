"""Each task's measures, on episodes whose answers are known by construction."""

import numpy as np
import pytest

from footwork import FootworkError, load_design, load_motion, load_robot
from footwork.design.design_file import change_design
from footwork.motion.library import shipped_motions
from footwork.sim.episode import Episode
from footwork.tasks.catalogue import task_of
from footwork.tasks.measuring import fresh_trials, measure, twin_episodes


def measures(name, path, headings, heights=0.65, ball=()):
    """Measure a torso that follows a path, given as complex numbers."""
    motion = load_motion(f"T1/{name}")
    readings = np.zeros((len(path), 56))
    readings[:, 0], readings[:, 1], readings[:, 2] = path.real, path.imag, heights
    readings[:, 3], readings[:, 6] = np.cos(headings / 2), np.sin(headings / 2)
    track = np.column_stack([np.real(ball), np.imag(ball), np.zeros(len(ball))])
    episode = Episode(fresh_trials(motion, 1, 0)[0], readings, track, False)
    return task_of(motion).measure(episode, load_robot("T1"))


def test_a_walk_is_measured_along_and_across_its_first_heading():
    found = measures("walk", 3 + np.linspace(0, 12 - 2j, 501) * np.exp(2j), 2)
    assert (found["speed"], found["drift"]) == pytest.approx((1.2, 2))


def test_a_kicks_angle_is_that_of_its_first_two_metres():
    straight = np.linspace(0, 2.5, 26) * np.exp(1j * np.radians(10))
    found = measures("kick-10m", np.zeros(201), 1, ball=np.append(straight, 9 + 4j) * np.exp(1j))
    assert (found["distance"], found["angle"], found["error"]) == pytest.approx((9, 10, 10))


def test_a_get_up_counts_from_the_last_time_that_it_stood_up():
    heights = np.repeat([0.1, 0.6, 0.5, 0.6], [20, 10, 15, 100])
    assert measures("get-up-back", np.zeros(145), 0, heights)["time"] == pytest.approx(0.9)
    failed = measures("get-up-back", np.zeros(145), 0, heights[::-1])
    assert failed["fell"] == 1
    assert "time" not in failed


def test_steering_is_measured_in_the_robots_own_frame():
    given = fresh_trials(load_motion("T1/steer"), 1, 0)[0].inputs
    commands = 0.5 * np.column_stack([given[name] for name in ("forward", "sideways", "turn")])
    headings = 0.02 * np.cumsum(commands[:, 2])
    path = 0.02 * np.cumsum((commands[:, :2] @ (1, 1j)) * np.exp(1j * headings))
    found = measures("steer", np.append(0, path), np.append(0, headings))
    pure = commands[np.count_nonzero(commands, axis=1) == 1]
    fastest = abs(pure).max(axis=0)
    assert found["forward"] == pytest.approx(fastest[0])
    assert found["backward"] == pytest.approx(-pure[:, 0].min())
    assert found["sideways"] == pytest.approx(fastest[1])
    assert found["turning"] == pytest.approx(np.degrees(fastest[2]))


def test_fresh_starts_face_every_way():
    trials = fresh_trials(load_motion("T1/walk"), 200, 1)
    halves = [np.arctan2(t.start.orientation[3], t.start.orientation[0]) for t in trials]
    assert np.histogram(halves, 8, (-np.pi / 2, np.pi / 2))[0].min() > 12


@pytest.mark.parametrize("name", shipped_motions())
def test_shipped_motions_stay_on_their_feet(name):
    motion = load_motion(name)
    assert measure(motion, twin_episodes(motion, fresh_trials(motion, 6, 11))).falls <= 1


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"distanse": 3}, "Did you mean 'distance'"),
        ({"distance": -3}, "task.distance: input should be greater than 0"),
        ({"foot": "middle"}, "task.foot.*'left' or 'right'"),
        ({"score.sped": 1}, "score.sped: this task has no such measure"),
    ],
)
def test_a_wrong_setting_is_named(settings, message):
    with pytest.raises(FootworkError, match=message):
        task_of(change_design(load_design("kick"), settings))
