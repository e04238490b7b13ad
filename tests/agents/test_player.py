"""`Player` by the server's clock: repeats, gaps and placements; and in plain values."""

import math
from dataclasses import replace

import numpy as np
import pytest

from footwork import FootworkError, Observation, Player, load_motion, load_robot
from footwork.agents.continuity import Continuity
from footwork.agents.readings import holding_action
from footwork.motion.library import shipped_motions
from footwork.protocol import NO_ACTION, format_init, parse_action, parse_perception
from footwork.sim.connection import Connection
from footwork.sim.launcher import ServerProcess
from footwork.sim.server import Server
from footwork.sim.simulator import Placement
from footwork.sim.trial import Shove
from footwork.sim.twin import Twin
from footwork.tasks.measuring import fresh_trials, twin_episodes

STANDING = Placement((0, 0, 0.675), (1, 0, 0, 0), (0, 90, 0.11))


def settled(simulator):
    """Place a T1, and return its perception once it stands still."""
    hold = holding_action(load_robot("T1").motors)
    simulator.reset(STANDING, hold)
    return [simulator.step(hold) for _ in range(25)][-1]


@pytest.fixture(scope="module")
def perceptions(released):
    """What a walking T1 is told in its first second."""
    twin, player = Twin(load_robot("T1")), Player(released("walk"))
    texts = [settled(twin)]
    while len(texts) < 50:
        texts.append(twin.step(player.respond(texts[-1])))
    return texts


def test_a_repeated_perception_gets_the_last_answer_and_changes_nothing(released, perceptions):
    once, twice = Player(released("walk")), Player(released("walk"))
    for text in perceptions:
        assert once.respond(text) == twice.respond(text) == twice.respond(text)


def test_a_gap_advances_the_motion_by_the_servers_clock(released, perceptions):
    player = Player(released("walk"))
    for cycle in (0, 1, 3, 4, 10, 49):
        player.respond(perceptions[cycle])
        assert player.value("time") == pytest.approx(0.02 * cycle)


def test_a_walk_outlasts_skipped_perceptions_on_the_server(released):
    with Server("T1", watch_ball=False) as server:
        player, text = Player(released("walk")), settled(server)
        for cycle in range(200):
            text = server.step(NO_ACTION if cycle % 50 == 37 else player.respond(text))
    x, _, z = parse_perception(text).position
    assert x > 6 and z > 0.4


def test_a_clock_that_starts_again_starts_the_motion_afresh(released, perceptions):
    player = Player(released("walk"))
    answers = [player.respond(text) for text in 2 * perceptions]
    assert answers[:50] == answers[50:]


@pytest.mark.parametrize("name", ["T1/steer", "K1/steer", "T1/run", "T1/walk"])
def test_a_beam_to_the_spot_or_elsewhere_starts_a_walking_player_afresh(name):
    player, robot = Player(load_motion(name)), name[:2]
    if name != "T1/walk":
        player.steer(4)
    hold, times = holding_action(player.motion.equations.motors), []
    with (
        ServerProcess(referee=True) as process,
        Connection("127.0.0.1", process.agent_port) as server,
    ):

        def exchange(action):
            server.send(action)
            return parse_perception(server.receive())

        exchange(format_init(robot, "Mine", 1))
        seen = [exchange(action) for action in ["(beam -20 0 0)" + hold, *50 * [hold]]][-1]
        for cycle in range(330):
            (x, y, z), (w, *_, k) = seen.position, seen.orientation
            beams = {
                80: f"(beam {x} {y} {math.degrees(2 * math.atan2(k, w))})",
                200: "(beam -9 5 0)",
            }
            seen = exchange(beams.get(cycle, "") + player.respond(seen))
            times.append(player.value("time"))
            assert z > 0.4
    assert np.flatnonzero(np.diff(times) < 0).tolist() == [81, 201]
    assert math.dist(seen.position[:2], (-9, 5)) > 0.3


@pytest.mark.parametrize("name", shipped_motions())
def test_no_motion_fall_or_shove_is_taken_for_a_placement(name):
    motion = load_motion(name)
    (trial,) = fresh_trials(motion, 1, 0, late=0.1)
    felled = replace(trial, cycles=100, fall_height=0, ball=None, shoves=(Shove(40, (3, -2)),))
    (episode,), continuity = twin_episodes(motion, [felled], 1), Continuity()
    for cycle, reading in enumerate(episode.readings):
        continuity.follow(cycle, reading)
        assert not continuity.was_placed


def test_plain_values_give_what_the_text_gives(released, perceptions):
    with_text, with_values = Player(released("walk")), Player(released("walk"))
    for text in perceptions:
        seen, sent = parse_perception(text), parse_action(with_text.respond(text))
        torso = seen.position, seen.orientation, seen.gyro
        commands = with_values.step(Observation(seen.time, *torso, [*seen.angles], [*seen.speeds]))
        assert [command.motor for command in commands] == list(sent)
        for motor, angle, kp, kd in commands:
            assert sent[motor] == pytest.approx((angle, 0, kp, kd, 0), abs=1e-4)


def test_a_target_speed_is_folded_into_the_angle(template, played):
    mine = template("joints.knee = '2*time'\ngains.knee = { kp = 100, kd = 5, lead = 0.5 }")
    _, angles = played(mine, 11)
    assert 100 * angles["left_knee"][10] == pytest.approx(100 * 0.4 + 5 * 0.5 * 2)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"angles": [0.0] * 22}, r"23 and 23 numbers, not \(3, 4, 3, 22, 23\)"),
        ({"gyro": (0, math.nan, 0)}, "finite numbers"),
        ({"time": math.inf}, "finite numbers"),
        ({"orientation": (0, 0, 0, 0)}, "not zero"),
    ],
)
def test_a_bad_observation_is_refused_and_changes_nothing(released, change, message):
    good = Observation(1.0, (0, 0, 0.67), (1, 0, 0, 0), (0, 0, 0), [0.0] * 23, [0.0] * 23)
    player = Player(released("walk"))
    with pytest.raises(FootworkError, match=message):
        player.step(replace(good, **change))
    assert list(player.step(good)) == list(Player(released("walk")).step(good))


def test_a_motion_for_another_robot_is_refused(perceptions):
    with pytest.raises(FootworkError, match=r"for the K1.*q_tj1"):
        Player(load_motion("K1/walk")).respond(perceptions[0])


def test_only_a_steerable_walk_takes_commands_and_a_bad_one_changes_nothing(released):
    with pytest.raises(FootworkError, match="cannot be steered"):
        Player(released("walk")).steer(1, 0, 0)
    player = Player(released("steer"))
    player.steer(0.5, 0.2, 99)
    with pytest.raises(FootworkError, match="'sideways' must be a finite number"):
        player.steer(1, math.nan, 0)
    assert [player.value(name) for name in ("forward", "sideways", "turn")] == [0.5, 0.2, 4]
