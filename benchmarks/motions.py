"""Measure shipped motions, or those named, and the example agent's chain on the real server."""

import runpy
import sys
from pathlib import Path

import numpy as np

import footwork
from footwork.motion.library import shipped_motions
from footwork.sim.pool import ServerPool

TRIALS, SEED = 50, 2027
CHAIN = ["march", "lie", "get up", "walk", "turn", "stop", "kick", "stand"]
SHORTEST_KICK = 8  # metres, 4 s after the kick starts


def motion(name):
    result = footwork.verify(name, TRIALS, SEED).summary()
    figures = [
        f"{key} {result[key]:.2f} ± {spread:.2f} {result['units'][key]}"
        f" (twin {result['twin'][key]:.2f})"
        for key, spread in result["spread"].items()
    ]
    return f"{result['falls']} falls; {', '.join(figures)}"


def chain(robot):
    knock_over = runpy.run_path(Path(__file__).parents[1] / "examples" / "chain.py")["knock_over"]
    with ServerPool(robot, 2) as pool:
        runs = pool.map(
            lambda server, k: knock_over(server, robot, np.random.default_rng([SEED, k])),
            range(TRIALS),
        )
    good = sum(steps == CHAIN and distance > SHORTEST_KICK for steps, distance in runs)
    return f"{good} of {TRIALS} with no second fall and a kick of {SHORTEST_KICK} m or more"


if __name__ == "__main__":
    for name in sys.argv[1:] or [*shipped_motions(), "T1/chain", "K1/chain"]:
        robot, _, kind = name.partition("/")
        print(f"{name}: {chain(robot) if kind == 'chain' else motion(name)}", flush=True)
