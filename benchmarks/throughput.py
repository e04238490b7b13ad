"""Measure a walk's search against bare `mj_step` and a real server, on two cores, and its memory.

The peers replay the commands of the search's own candidates and trials, on the exact model. Run it
on an idle Linux machine: the times are the clock's. An argument makes the two-core run longer, in
simulated seconds.
"""

import os
import sys
import tempfile
import threading
import time
from contextlib import contextmanager
from unittest.mock import patch

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as the command line sets it

import numba
import numpy as np
import psutil

import footwork
from footwork.agents.readings import holding_action
from footwork.formats.table import commands_for
from footwork.protocol import CYCLE, Commands, format_commands
from footwork.sim import physics
from footwork.sim.server import Server
from footwork.sim.trial import LANDING
from footwork.sim.twin import Twin
from footwork.sim.world import build_world

SECONDS = 1500  # simulated in each search
SERVER_CYCLES = 3000
ROBOT = footwork.load_robot("T1")
MOTORS = tuple(motor.name for motor in ROBOT.motors)
RUN = Twin.run  # as it is before `recording`
CORES = sorted(os.sched_getaffinity(0))


def search(workers, seconds, between_generations=lambda status: None):
    """Return the simulated and the real seconds of a whole search, but for its first generation."""
    marks, stop, paused = [], threading.Event(), 0.0

    def on_generation(status):
        nonlocal paused
        now = time.perf_counter()
        marks.append((status.generation.seconds, now - paused))
        between_generations(status)
        paused += time.perf_counter() - now
        if status.generation.seconds > seconds:
            stop.set()

    with tempfile.TemporaryDirectory() as out:
        options = {"workers": workers, "on_generation": on_generation, "stop": stop}
        footwork.optimize("walk", budget=2 * seconds, out=out, **options)
    return np.subtract(marks[-1], marks[0])


@contextmanager
def recording():
    """Yield a list that gains the motion, the trial and the start of all that a search plays."""
    played = []

    def recorded(twin, motion, trial, start):
        played.append((motion, trial, start))
        return RUN(twin, motion, trial, start)

    with patch.object(Twin, "run", recorded):
        yield played


@numba.njit
def bare_steps(world, commands, shoves):
    for now in range(len(commands) - 1):
        physics.command(world, commands[now])
        world.qvel[:2] += shoves[now]
        for _ in range(physics.SUBSTEPS):
            world.step(world.model, world.data)


class Bare:
    """MuJoCo on the exact model, with every command known in advance."""

    def __init__(self, played):
        model = build_world(ROBOT.source, False)
        self.model, self.data, self.world = physics.bind(model, ROBOT.motors, False)
        self.played, self.replays, self.twin = played, [], Twin(ROBOT, ball=False)

    def replay_generation(self, status):
        for motion, trial, start in self.played:
            episode = RUN(self.twin, motion, trial, start)
            sent = commands_for(motion, episode.readings[:-1], episode.inputs)
            events = trial.events(motion, start.reading)[: len(sent)]
            commands = np.array([start.commands, *sent])
            for late in np.flatnonzero(events["is_late"]):
                commands[late + 1] = commands[late]
            shoves = np.vstack([np.zeros((LANDING, 2)), events["shove"]])
            self.world.qpos[:], self.world.qvel[:] = start.qpos, start.qvel
            self.data.qacc_warmstart[:] = 0
            began = time.perf_counter()
            bare_steps(self.world, commands, shoves)
            seconds = time.perf_counter() - began
            assert np.allclose(self.world.qpos[:3], episode.positions[-1], atol=0.03)
            if status.number > 1:
                self.replays.append((trial, commands[1:], seconds))
        self.played.clear()

    def speed(self):
        cycles = sum(len(commands) for _, commands, _ in self.replays)
        return cycles * CYCLE / sum(seconds for *_, seconds in self.replays)


def server_speed(replays):
    """Return the speed of a sequential server with no monitor, fed ready-made messages."""
    cycles, seconds, hold = 0, 0.0, holding_action(ROBOT.motors)
    with Server("T1", sequential=True, watch_ball=False) as server:
        for trial, commands, _ in reversed(replays):
            actions = [hold] * trial.holds[0].cycles + [
                format_commands(Commands(MOTORS, table)) for table in commands
            ]
            server.reset(trial.start, hold)
            began = time.perf_counter()
            for action in actions:
                server.step(action)
            cycles, seconds = cycles + len(actions), seconds + time.perf_counter() - began
            if cycles > SERVER_CYCLES:
                break
    return cycles * CYCLE / seconds


def main(long_run):
    os.sched_setaffinity(0, CORES[:1])
    with recording() as played:
        bare = Bare(played)
        one = np.divide(*search(1, SECONDS, bare.replay_generation))
    os.sched_setaffinity(0, CORES[:2])  # the server may use both
    server = server_speed(bare.replays)
    print("Simulated seconds a second")
    print(f"  the search, one core: {one:.0f}")
    print(f"  bare mj_step, one core: {bare.speed():.0f}; the search has {one / bare.speed():.0%}")
    print(f"  one real server: {server:.1f}; the search has {one / server:.1f}x")
    two = np.divide(*search(2, SECONDS))
    print(f"  the search, two cores: {two:.0f}; {two / one:.2f}x of one core")
    memory = []
    search(2, long_run, lambda _: memory.append(psutil.Process().memory_info().rss / 1e6))
    quarters = ", ".join(f"{max(part):.1f}" for part in np.array_split(memory, 4))
    print(f"MB for two workers, in each quarter of {long_run:,.0f} simulated seconds: {quarters}")


if __name__ == "__main__":
    main(float(sys.argv[1]) if sys.argv[1:] else 2 * SECONDS)
