"""Measure the CPU cost of the server's text, and of a cycle on real servers."""

import time
import timeit

import numpy as np
import psutil
from rcsssmj.utils.sexpression import SExpression

from footwork.protocol import NO_ACTION, format_action, parse_perception
from footwork.sim.pool import ServerPool
from footwork.sim.server import Server
from footwork.sim.simulator import Placement

START = Placement((0, 0, 0.68), (1, 0, 0, 0), (3, 0, 0.11))
CYCLES = 1000


def microseconds(call):
    return min(timeit.repeat(call, number=200, repeat=10, timer=time.process_time)) / 200 * 1e6


def motor_names(perception):
    sensors = parse_perception(perception).joint_names
    return [sensor.removeprefix("q_").replace("j", "e") for sensor in sensors]


def measure_text():
    with Server("T1") as server:
        text = server.reset(START, NO_ACTION)
    motors, data = motor_names(text), text.encode()
    commands = np.random.default_rng(0).uniform(-2, 2, (len(motors), 4))
    calls = {
        "parse_perception": lambda: parse_perception(text),
        "the server's own S-expression parser": lambda: SExpression.from_array(data),
        "format_action": lambda: format_action(motors, commands),
    }
    for name, call in calls.items():
        print(f"{name}: {microseconds(call):.0f} µs")


def stand(simulator, cycles):
    motors = motor_names(simulator.step(NO_ACTION))
    action = format_action(motors, [(0, 0, 150, 2)] * len(motors))
    simulator.reset(START, action)
    for _ in range(cycles):
        simulator.step(action)
    return simulator.process


def measure_cycle(robots, watch_ball):
    with ServerPool("T1", 1, robots_per_server=robots, watch_ball=watch_ball) as pool:
        process = pool.map(stand, [0])[0]
        server = psutil.Process(process.pid)
        server_start, client_start = sum(server.cpu_times()[:2]), time.process_time()
        pool.map(stand, [CYCLES] * robots)
        scale = 1000 / CYCLES / robots
        print(
            f"{robots} robots, {watch_ball=}: "
            f"server {(sum(server.cpu_times()[:2]) - server_start) * scale:.2f} ms and "
            f"client {(time.process_time() - client_start) * scale:.2f} ms a robot and cycle, "
            f"{process.memory_mb() / robots:.0f} MB a robot"
        )


if __name__ == "__main__":
    measure_text()
    measure_cycle(robots=1, watch_ball=True)
    measure_cycle(robots=1, watch_ball=False)
    measure_cycle(robots=4, watch_ball=False)
