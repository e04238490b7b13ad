"""Pools of real servers, with the ant because it joins and steps fastest."""

import os
import signal
import threading

import psutil
import pytest

from footwork.errors import FootworkError
from footwork.protocol import NO_ACTION, format_action, parse_perception
from footwork.sim.connection import ServerError
from footwork.sim.pool import ServerPool
from footwork.sim.simulator import Placement

ANT_GEAR = 150


def bend(simulator, angle):
    """Return where a falling ant is, and the angle that one of its hips has reached."""
    action = format_action(["l4e1"], [(angle * ANT_GEAR, 0, 0.01, 0.001)])
    simulator.reset(Placement((1.0005, 2.0005, 50), (1, 0, 0, 0), (9, 9, 0.11)), action)
    for _ in range(50 + round(100 * abs(angle))):
        text = simulator.step(action)
    seen = parse_perception(text)
    return *seen.position[:2], seen.angles[0]


def test_robots_that_share_a_server_do_not_notice_each_other():
    angles, servers, numbers = [0.1, -0.3, 0.2, 0.4, -0.1], set(), set()

    def episode(simulator, angle):
        servers.add(simulator.process.pid)
        numbers.add(simulator.number)
        return bend(simulator, angle)

    with ServerPool("ant", 1, robots_per_server=3) as pool:
        results = pool.map(episode, angles) + pool.map(episode, angles[:1])
        with pytest.raises(FootworkError, match="no ball"):
            pool.map(lambda simulator, _: simulator.place_ball((0, 0, 1)), [0])
    assert results == [pytest.approx((1, 2, angle), abs=0.05) for angle in angles + angles[:1]]
    assert (len(servers), numbers) == (1, {1, 2, 3})


def test_an_episode_is_run_again_when_its_server_dies_or_hangs():
    harm, servers = [signal.SIGKILL, signal.SIGSTOP], []

    def episode(simulator, angle):
        servers.append(simulator.process)
        if harm:
            os.kill(simulator.process.pid, harm.pop())
        return bend(simulator, angle)

    with ServerPool("ant", 1, timeout=1.5) as pool:
        assert pool.map(episode, [0.2]) == [pytest.approx((1, 2, 0.2), abs=0.05)]
    assert "not answered" in pool.faults[0]
    assert "closed" in pool.faults[1]
    assert len({server.pid for server in servers}) == 3
    assert not any(psutil.pid_exists(server.pid) or server.folder.exists() for server in servers)


def test_servers_that_keep_growing_are_replaced_only_so_often(monkeypatch):
    monkeypatch.setattr("footwork.sim.pool.ATTEMPTS", 2)
    with (
        ServerPool("ant", 1, growth_limit_mb=-100, watch_ball=False) as pool,
        pytest.raises(ServerError, match=r"2 servers in a row.*grown"),
    ):
        pool.map(lambda simulator, _: [simulator.step(NO_ACTION) for _ in range(300)], [0])


def test_ctrl_c_stops_every_server():
    servers, both_running = [], threading.Barrier(2, timeout=60)

    def endless(simulator, item):
        servers.append(simulator.process)
        both_running.wait()
        if item == 0:
            signal.pthread_kill(threading.main_thread().ident, signal.SIGINT)
        while True:
            simulator.step(NO_ACTION)

    with pytest.raises(KeyboardInterrupt):
        ServerPool("ant", 2).map(endless, range(100))
    assert len(servers) == 2
    assert not any(psutil.pid_exists(server.pid) or server.folder.exists() for server in servers)


def test_nothing_starts_without_work():
    before = psutil.Process().children()
    with ServerPool("ant", 4) as pool:
        assert pool.map(bend, []) == []
        assert psutil.Process().children() == before
