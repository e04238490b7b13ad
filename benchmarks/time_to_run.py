"""Time the way to a gait of 3 m/s that takes a shove of 1.5 m/s, with a teacher and by two peers.

    python benchmarks/time_to_run.py [teacher] [alone] [stock] [--seeds 0 1] [--patience SECONDS]

Run it on an idle machine: the times are the clock's. Each learner is stopped now and then to
measure its network in the twin, which counts for none of them. The stock PPO gets the design's own
readings, mirror, gains, rewards, trials and draft, compiled, and our learner's sizes and discount.
"""

import argparse
import math
import os
import tempfile
import threading
import time
from dataclasses import replace

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # as the command line sets it

import gymnasium
import numba
import numpy as np

import footwork
from footwork.design.template import derive
from footwork.learning.exercise import Exercise
from footwork.learning.explorer import Log
from footwork.learning.rollouts import CYCLES, Orders, Rollouts
from footwork.learning.weights import Scaling, as_bytes, new_matrices
from footwork.motion.network import WEIGHT
from footwork.motion.reading import Z
from footwork.protocol import CYCLE
from footwork.sim.draft import drafts_for
from footwork.sim.loop import Agent, write_script
from footwork.sim.twin import Twin
from footwork.tasks.commanded import COMMANDS
from footwork.tasks.measures import steered_speeds
from footwork.tasks.measuring import fresh_trials, twin_episodes
from footwork.tasks.task import MATCH_LATE

SPEED, SHOVE, TRIALS = 3.0, 1.5, 20
BETWEEN_LOOKS = 10_000  # simulated seconds
PATIENCE = 5  # times the first row's time, after which a peer is given up
ROBOTS = 16  # of the stock PPO


def figures(motion):
    """Return the sprint's speed, and the share of shoves that it takes at 1 m/s."""

    def played(forward, push):
        command = dict(zip(COMMANDS, np.tile([[forward], [0.0], [0.0]], 400), strict=True))
        trials = fresh_trials(motion, TRIALS if push else 5, 1, MATCH_LATE, push)
        return twin_episodes(motion, [replace(trial, inputs=command) for trial in trials])

    speeds = [0.0 if e.fell else steered_speeds(e, 2)[249, 0] for e in played(9.0, 0)]
    return float(np.mean(speeds)), float(np.mean([not e.fell for e in played(1.0, SHOVE)]))


class Race:
    """A clock that stands still while a network is measured."""

    def __init__(self, name, patience):
        self.name, self.patience, self.began = name, patience, time.perf_counter()
        self.next_look, self.arrival = BETWEEN_LOOKS, None

    def is_over(self, motion, simulated):
        now = time.perf_counter()
        clock = now - self.began
        if simulated >= self.next_look or clock > self.patience:
            self.next_look, (speed, taken) = simulated + BETWEEN_LOOKS, figures(motion())
            self.arrival = clock if speed >= SPEED and taken >= 0.9 else None
            is_over = bool(self.arrival) or clock > self.patience
            outcome = "arrived" if self.arrival else "given up" if is_over else "on its way"
            print(
                f"{self.name}: {outcome} after {clock:.0f} s"
                f" and {simulated:,.0f} simulated: {speed:.2f} m/s, {taken:.0%} of shoves",
                flush=True,
            )
            if is_over:
                return True
        self.began += time.perf_counter() - now
        return False


def ours(name, start, seed, patience, budget):
    race, stop = Race(f"{name}, seed {seed}", patience), threading.Event()

    def look(status):
        if not stop.is_set() and race.is_over(lambda: status.motion, status.generation.seconds):
            stop.set()

    with tempfile.TemporaryDirectory() as out:
        options = {"seed": seed, "budget": budget, "on_generation": look, "stop": stop}
        footwork.learn("run", start=start, out=out, **options)
    if not stop.is_set():
        print(f"{race.name}: not arrived within its budget")
    return race.arrival


@numba.njit
def act_and_look(agent: Agent, script, now, action):
    """Play a cycle with an action as the network's noise, and log what the next cycle would see."""
    memory, log = agent.memory, agent.log
    if now >= 0:
        log.filled[0], log.noise[0] = 0, action
        commands = agent.answer(script.readings[now], script.inputs[now])
        agent.physics.advance(
            commands, script.events[now], script.readings[now + 1], script.ball[0]
        )
    registers, origin = memory.registers.copy(), memory.origin.copy()
    log.filled[0] = 0
    agent.answer(script.readings[now + 1], script.inputs[now + 1])
    memory.registers[:], memory.origin[:] = registers, origin


class Practice(gymnasium.Env):
    """The design `run`, one cycle at a time."""

    def __init__(self):
        template = derive(footwork.load_design("run"), footwork.load_robot("T1"))
        self.exercise = exercise = Exercise(template, template.guess)
        self.job, self.motion = Rollouts(exercise, None, (), 0), template.motion(template.guess)
        draft = drafts_for(template.robot, self.motion, (), True)[0]
        self.twin, self.cycles = Twin(template.robot, ball=False, draft=draft), 0
        self.blank = as_bytes(
            [0 * m for m in new_matrices(exercise.sizes, np.random.default_rng())]
        )
        features, *_, outputs = exercise.sizes
        widths = (features,), (outputs,), (outputs,), (), (len(exercise.watched),)
        self.log = Log(*(np.zeros((1, *width), WEIGHT) for width in widths), np.zeros(1, int))
        self.observation_space = gymnasium.spaces.Box(-np.inf, np.inf, (features,))
        self.action_space = gymnasium.spaces.Box(-10, 10, (outputs,))

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        job, random = self.job, self.np_random
        maturity = min(ROBOTS * self.cycles * CYCLE / self.exercise.settings.ramp, 1.0)
        trial = job._draw(maturity, random, CYCLES)
        reading = self.twin.restore(job._starts[random.integers(len(job._starts))])
        self.script = write_script(trial, self.motion, self.twin.carry(reading, trial.start))
        self.agent = job._agent(Orders(self.blank, None, maturity, None), self.twin, self.log)
        self.now = 0
        act_and_look(self.agent, self.script, -1, self.log.noise[0])
        return self.log.features[0].copy(), {}

    def step(self, action):
        act_and_look(self.agent, self.script, self.now, action)
        self.now, self.cycles = self.now + 1, self.cycles + 1
        fell = bool(self.script.readings[self.now, Z] < self.script.fall_height)
        reward = CYCLE * self.log.watched[0, : len(self.exercise.rewards)].sum()
        reward += fell * self.exercise.settings.fall
        return (
            self.log.features[0].copy(),
            reward,
            fell,
            self.now + 1 == len(self.script.events),
            {},
        )


def stock(seed, patience):
    import torch
    from stable_baselines3 import PPO
    from stable_baselines3.common.vec_env import DummyVecEnv, VecNormalize

    exercise, race = Practice().exercise, Race(f"Stable-Baselines3, seed {seed}", patience)
    layers, settings = exercise.sizes[1:-1], exercise.settings
    robots = VecNormalize(DummyVecEnv([Practice] * ROBOTS), gamma=1 - CYCLE / settings.horizon)
    shape = {
        "net_arch": layers,
        "activation_fn": torch.nn.ReLU,
        "log_std_init": np.log(settings.noise),
    }
    sizes = {"n_steps": CYCLES, "batch_size": 800, "n_epochs": 3, "gamma": robots.gamma}
    learner = PPO("MlpPolicy", robots, policy_kwargs=shape, seed=seed, **sizes)

    def motion():
        linear = [*learner.policy.mlp_extractor.policy_net[::2], learner.policy.action_net]
        matrices = [torch.vstack([each.weight.T, each.bias]).detach().numpy() for each in linear]
        scaling = Scaling(robots.obs_rms.mean, np.sqrt(robots.obs_rms.var + 1e-8))
        bypass = np.zeros((exercise.sizes[0], exercise.sizes[-1]))
        weights = as_bytes(scaling.for_raw([*matrices, bypass]))
        return exercise.template.motion(exercise.values, weights=weights)

    while not race.is_over(motion, learner.num_timesteps * CYCLE):
        learner.learn(ROBOTS * CYCLES, reset_num_timesteps=False)
    robots.close()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.partition("\n\n")[0])
    parser.add_argument("rows", nargs="*", default=["teacher", "alone", "stock"])
    parser.add_argument("--seeds", type=int, nargs="+", default=[0])
    parser.add_argument("--patience", type=float, default=3000, help="without the first row")
    given = parser.parse_args()
    patience, seed = given.patience, given.seeds[0]
    if "teacher" in given.rows:
        times = [ours("With a teacher", "T1/steer", k, math.inf, 300_000) for k in given.seeds]
        patience = PATIENCE * float(np.median([time or math.inf for time in times]))
    if "alone" in given.rows:
        ours("With no teacher", None, seed, patience, 1_500_000)
    if "stock" in given.rows:
        stock(seed, patience)
