"""The shipped motions keep the README's figures, in the twin and with 5% of their answers late."""

from dataclasses import replace
from itertools import product

import numpy as np
import pytest

from footwork import load_motion
from footwork.tasks.commanded import COMMANDS
from footwork.tasks.measuring import fresh_trials, measure, twin_episodes


def figures(name, trials, late=0.05):
    motion = load_motion(name)
    return measure(motion, twin_episodes(motion, fresh_trials(motion, trials, 2, late))).summary()


def falls_on(name, commands, push=0.0):
    """Return how many trials fall, with one command held from standing in each."""
    motion = load_motion(name)
    trials = [
        replace(trial, inputs=dict(zip(COMMANDS, np.tile(command, (400, 1)).T, strict=True)))
        for trial, command in zip(
            fresh_trials(motion, len(commands), 2, 0.05, push), commands, strict=True
        )
    ]
    return sum(e.fell for e in twin_episodes(motion, [replace(t, cycles=400) for t in trials]))


@pytest.mark.parametrize(("name", "speed"), [("T1/walk", 3.4), ("K1/walk", 3.0)])
def test_the_walks(name, speed):
    walk = figures(name, 8)
    assert walk["speed"] > speed and walk["falls"] == 0


@pytest.mark.parametrize(("name", "share"), [("T1/run", 1), ("K1/run", 0.75)])
def test_the_runs(name, share):
    run, least = figures(name, 30), {"forward": 4, "backward": 2, "sideways": 2, "turning": 360}
    assert all(run[measure] > share * speed for measure, speed in least.items()), run
    assert run["falls"] == 0


def test_the_run_takes_shoves():
    assert falls_on("T1/run", 20 * [(1.0, 0.0, 0.0)], push=2.0) <= 2
    assert falls_on("T1/run", 20 * [(3.0, 0.0, 0.0)], push=1.5) <= 2


@pytest.mark.parametrize("name", ["T1/steer", "K1/steer", "T1/run"])
def test_a_gait_stays_up_on_every_corner_and_edge_of_its_commands(name):
    assert falls_on(name, list(product((-9.0, 0.0, 9.0), repeat=3))) == 0


@pytest.mark.parametrize("name", ["T1/steer", "K1/steer", "T1/run"])
def test_a_gait_stands_still_until_it_has_a_command(name):
    motion = load_motion(name)
    (trial,) = fresh_trials(motion, 1, 2, 0.05)
    idle = replace(trial, cycles=400, inputs=dict.fromkeys(COMMANDS, np.zeros(400)))
    (episode,) = twin_episodes(motion, [idle])
    assert not episode.fell and abs(np.diff(episode.positions[200:, :2], axis=0)).sum() < 0.15


@pytest.mark.parametrize(("name", "distance"), [("T1/kick", 35), ("K1/kick", 25)])
def test_the_kicks(name, distance):
    kick = figures(name, 6, late=0)
    assert kick["distance"] > distance and kick["angle"] < 2 and kick["falls"] == 0


@pytest.mark.parametrize(("name", "seconds"), [("T1/get-up-front", 1.0), ("T1/get-up-back", 1.2)])
def test_the_get_ups(name, seconds):
    assert figures(name, 6, late=0)["ready"] < seconds
