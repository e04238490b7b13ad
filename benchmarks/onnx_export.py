"""Time exported motions beside `Player`, and measure both on the same trials with late answers."""

import argparse
import runpy
import tempfile
import time
from contextlib import nullcontext
from pathlib import Path

import numpy as np

import footwork
from footwork.motion.library import shipped_motions
from footwork.sim.driving import TextArena
from footwork.sim.server import Server
from footwork.sim.twin import Twin
from footwork.tasks.catalogue import task_of
from footwork.tasks.measuring import fresh_trials, measure, robot_of, server_options, twin_episodes

Graph = runpy.run_path(Path(__file__).parents[1] / "examples/onnx/agent.py")["Motion"]
SEED = 2027
REPEATS = 5  # of a timed trial; each cycle's least time counts, as other programs only add to it


class GraphAgent:
    def __init__(self, graph):
        graph.restart()
        self.answer = graph.step


def seconds_of(function, *arguments):
    began = time.thread_time()
    function(*arguments)
    return time.thread_time() - began


def cycle_times(motion, graph):
    episode = twin_episodes(motion, fresh_trials(motion, 1, SEED), 1)[0]
    player, names = footwork.Player(motion), [given.name for given in motion.equations.inputs]
    rows = []
    for _ in range(REPEATS):
        player.restart()
        graph.restart()
        cycles, played = list(zip(episode.readings, episode.inputs, strict=False)), []
        for reading, inputs in cycles:
            player.command(**dict(zip(names, inputs.tolist(), strict=True)))
            played.append(seconds_of(player.advance, reading))
        rows.append([played, [seconds_of(graph.step, *cycle) for cycle in cycles]])
    played, run = np.min(rows, axis=0) * 1e6
    return (
        f"µs a cycle: Player {played.mean():.0f}; graph {run.mean():.0f}, "
        f"at most {run[1:].max():.0f}, the first {run[0]:.0f}"
    )


def figures(motion, graph, count, late, in_twin):
    trials, task = fresh_trials(motion, count, SEED, late), task_of(motion)
    if in_twin:
        opened = nullcontext(Twin(robot_of(motion), ball=task.uses_ball))
    else:
        opened = Server(motion.robot.name, **server_options(motion.robot, task))
    with opened as simulator:
        arena = TextArena(simulator, motion)
        played = [arena.play(motion, trial) for trial in trials]
        run = [arena.play_on(motion, t, arena.begin(t)[0], GraphAgent(graph)) for t in trials]
    own, exported = (measure(motion, episodes).summary() for episodes in (played, run))
    keys = [key for key in ("falls", *task.units) if key in own and key in exported]
    return ", ".join(f"{key} {own[key]:.4g} | {exported[key]:.4g}" for key in keys)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("motions", nargs="*", default=shipped_motions())
    parser.add_argument("--trials", type=int, default=50, help="0 only takes the times")
    parser.add_argument("--late", type=float, default=0.05, help="the share of late answers")
    parser.add_argument("--twin", action="store_true", help="in place of the real server")
    options = parser.parse_args()
    for name in options.motions:
        motion = footwork.load_motion(name)
        with tempfile.TemporaryDirectory() as folder:
            path = Path(folder, "motion.onnx")
            seconds = seconds_of(footwork.export, motion, "onnx", path)
            graph, size = Graph(path), path.stat().st_size
        print(f"{name}: {size / 1e3:.0f} kB in {seconds:.1f} s; {cycle_times(motion, graph)}")
        if options.trials:
            measured = figures(motion, graph, options.trials, options.late, options.twin)
            print(f"  Player | graph: {measured}", flush=True)


if __name__ == "__main__":
    main()
