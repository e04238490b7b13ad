"""One real server: placement, timing, the ball, the log, faults and its end."""

import math
import os
import signal
import socket
import subprocess
import sys
import time
from importlib.resources import files

import numpy as np
import psutil
import pytest

from footwork.errors import FootworkError
from footwork.protocol import (
    NO_ACTION,
    format_action,
    format_ball_placement,
    format_init,
    format_robot_placement,
    parse_perception,
    read_log,
)
from footwork.sim.connection import Connection
from footwork.sim.server import Server, ServerError
from footwork.sim.simulator import Placement

T1_MOTORS = ["he1", "he2", "te1"] + [
    f"{limb}e{joint}"
    for limb, joints in {"la": 4, "ra": 4, "ll": 6, "rl": 6}.items()
    for joint in range(1, joints + 1)
]
START = Placement((3, -4, 0.68), (math.cos(0.2), 0, 0, math.sin(0.2)), (6, -3, 0.11))
IN_THE_AIR = Placement((1, 2, 5), (1, 0, 0, 0), (9, 2, 0.11))


def pose(angle):
    return format_action(T1_MOTORS, [(angle, 0, 150, 2)] * len(T1_MOTORS))


def body_readings(text):
    return text[text.index("(quat") :].partition("(See")[0].replace("-0.0)", "0.0)")


def flail(step):
    return [body_readings(step(pose(0.3 * math.sin(cycle / 5)))) for cycle in range(60)]


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def has_ended(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.fixture(scope="module")
def server():
    with Server("T1") as running:
        yield running


def test_reset_returns_the_first_cycle_after_the_placement(server):
    for pause in (0, 0, 1, 2):  # at the same spot, on odd and even cycles
        for _ in range(pause):
            server.step(pose(0))
        seen = parse_perception(server.reset(IN_THE_AIR, pose(0)))
        assert seen.position[2] == 4.998  # three steps of free fall are 1.5 mm
        assert seen.ball is not None
        assert server.ball_position() == pytest.approx(IN_THE_AIR.ball, abs=0.002)


def test_an_action_lands_one_cycle_late(server):
    server.reset(IN_THE_AIR, pose(0))
    first, second = (parse_perception(server.step(pose(0.2))).angles[0] for _ in range(2))
    assert first == 0
    assert second > 0.01


def test_episodes_read_as_on_an_untouched_server(server, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as a, socket.create_server(("127.0.0.1", 0)) as m:
        agent_port, monitor_port = a.getsockname()[1], m.getsockname()[1]
    options = f"--no-render --no-realtime --time 300 --aport {agent_port} --mport {monitor_port}"
    stock = subprocess.Popen([sys.executable, "-m", "rcsssmj", *options.split()], cwd=tmp_path)
    try:
        log = tmp_path / "console.log"
        wait_until(lambda: log.exists() and "update loop" in log.read_text())
        with (
            Connection("127.0.0.1", monitor_port) as monitor,
            Connection("127.0.0.1", agent_port) as agent,
        ):

            def step(action):
                agent.send(action)
                return agent.receive()

            monitor.receive()
            step(format_init("T1", "A", 1))
            step(pose(0))
            robot = format_robot_placement("A", 1, START.position, START.orientation)
            monitor.send(robot + format_ball_placement(START.ball))
            while parse_perception(step(pose(0))).position[1] > 0:
                pass
            expected = flail(step)
    finally:
        stock.kill()
        stock.wait()
    assert len(set(expected)) == len(expected)
    for _ in range(2):
        server.reset(START, pose(0))
        assert flail(server.step) == expected


def test_a_placed_ball_moves_at_a_fixed_cycle(server):
    for _ in range(3):
        server.reset(START, pose(0))
        server.place_ball((0, 0, 5), (10, 0, 0))
        track = [server.ball_position()[0] for _ in range(6) if server.step(pose(0))]
        assert track == pytest.approx([6, 0, 0, 0.35, 0.35, 0.75], abs=0.02)


def test_a_refused_join_lists_the_causes(server):
    with Connection("127.0.0.1", server.process.agent_port) as agent:
        agent.send("(init)")
        with pytest.raises(ServerError, match="number in use"):
            agent.receive()


def test_a_port_in_use_is_named(server):
    port = server.process.agent_port
    with (
        pytest.raises(FootworkError, match=f"Port {port} .* in use"),
        Server("T1", agent_port=port),
    ):
        pass


def test_a_missing_server_is_named():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        with pytest.raises(ServerError, match=r"Cannot reach a server at 127\.0\.0\.1"):
            Connection(*unused.getsockname())


def test_the_log_of_a_refereed_game_holds_what_the_agent_saw(tmp_path):
    options = {"sequential": True, "referee": True, "side": "right"}
    with Server("T1", logfile=tmp_path / "game.log", **options) as server:
        assert parse_perception(server.reset(IN_THE_AIR, pose(0))).position[2] == 4.998
        assert parse_perception(server.step(pose(0.2))).angles[0] > 0.01  # no delay in this loop
        server.reset(START, pose(0))
        server.place_ball((0, 0, 0.11), (2, 1, 0))
        seen = [parse_perception(server.step(pose(0.1))) for _ in range(20)][-1]
        ball = server.ball_position()
    assert (seen.play_mode, seen.team_right) == ("PlayOn", server.team)
    assert has_ended(server.process.pid)
    assert not server.process.folder.exists()

    log = read_log(tmp_path / "game.log")
    track = log.robots[server.team, 1]
    assert log.ball[np.abs(log.times - seen.time).argmin()] == pytest.approx(ball, abs=0.006)
    last = np.abs(track.times - seen.time).argmin()
    assert track.positions[last] == pytest.approx(seen.position, abs=0.007)
    assert track.orientations[last] == pytest.approx(seen.orientation, abs=0.007)
    with pytest.raises(FootworkError, match="exists"), Server("T1", logfile=tmp_path / "game.log"):
        pass


def test_a_users_robot_plays_and_a_crash_gives_its_cause():
    folder = files("rcsssmj") / "resources" / "robots" / "T1"
    xml = (folder / "robot.xml").read_text().replace('"q_hj1"', '"my_neck"')
    meshes = {path.name: path.read_bytes() for path in folder.rglob("*.[sS][tT][lL]")}
    with Server("my robot.xml", robot_xml=xml, assets=meshes) as server:
        assert "my_neck" in parse_perception(server.reset(START, pose(0))).joint_names
        with pytest.raises(ServerError, match=r"crashed.*tail"):
            flail(lambda _: server.step("(tail 0 0 1 1 0)"))
        with pytest.raises(ServerError, match="crashed"):
            server.ball_position()


def test_a_world_that_resets_is_a_fault():
    with Server("T1") as server:
        server.reset(START, pose(0))
        with pytest.raises(ServerError, match="clock jumped"):
            flail(lambda _: server.step("(he1 1 0 nan 1 0)"))


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({}, "no robot 't1'.* K1, T1"),
        ({"side": "top"}, "'left' or 'right'"),
        ({"robot_xml": "<mujoco"}, "cannot read this robot"),
        ({"robot_xml": "<mujoco/>"}, "'torso'.*'camera'.*<gyro>"),
    ],
)
def test_bad_options_are_refused_before_a_server_starts(options, cause):
    with pytest.raises(FootworkError, match=cause):
        Server("t1", **options)


def test_a_server_must_be_started():
    with pytest.raises(ServerError, match="`with` block"):
        Server("T1").step(NO_ACTION)


ORPHAN_MAKER = """
import threading, time
from footwork.sim.server import Server
server = Server("ant")
starter = threading.Thread(target=server.__enter__)
starter.start()
starter.join()
server.step("(syn)")
time.sleep(5.5)
for _ in range(3):
    server.step("(syn)")
print(server.process.pid, flush=True)
time.sleep(100)
"""


def test_a_server_outlasts_a_pause_and_its_thread_but_not_a_killed_program(tmp_path):
    with subprocess.Popen(
        [sys.executable, "-c", ORPHAN_MAKER],
        stdout=subprocess.PIPE,
        env=os.environ | {"TMPDIR": str(tmp_path)},
    ) as program:
        pid = int(program.stdout.readline())
        was_running = not has_ended(pid) and any(tmp_path.iterdir())
        program.send_signal(signal.SIGKILL)
    assert was_running
    wait_until(lambda: has_ended(pid))
    assert not any(tmp_path.iterdir())
