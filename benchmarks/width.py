"""Time commands and public calls on usual inputs and on ten times their size.

Commands are timed by the clock, so run it on an idle machine. Each figure is the best of three.
"""

import itertools
import subprocess
import sys
import tempfile
import time
import timeit
from functools import partial
from pathlib import Path

import footwork
from footwork.agents.readings import holding_action
from footwork.ball.simulation import simulate
from footwork.design.design_file import parse_design
from footwork.design.template import derive
from footwork.motion.motion_file import format_motion, parse_motion
from footwork.sim.simulator import Placement
from footwork.sim.twin import Twin

ROBOT = footwork.load_robot("T1")
FOOTWORK = [sys.executable, "-m", "footwork"]
FRAME = """[[keyframes]]
duration = { min = 0.02, max = 0.1 }
joints = { hip_pitch = {}, knee = {}, ankle_pitch = {}, shoulder_pitch = {}, shoulder_roll = {} }
"""


def keyframe_design(frames):
    return 'version = 1\ntask.name = "free"\nsearch.spread = 0.01\n' + FRAME * frames


def best(call, number=1):
    return min(timeit.repeat(call, number=number, repeat=3)) / number


def respond_time(motion):
    """Return the time of `Player.respond` on the perceptions of the motion's own first seconds."""
    twin, player = Twin(ROBOT), footwork.Player(motion)
    standing = Placement((0, 0, ROBOT.lengths["height"]), (1, 0, 0, 0), (5, 5, 0.11))
    texts = [twin.reset(standing, holding_action(ROBOT.motors))]
    for _ in range(100):
        texts.append(twin.step(player.respond(texts[-1])))
    return best(lambda: list(map(footwork.Player(motion).respond, texts))) / len(texts)


def calls():
    for name in ("walk", "steer", "kick", "get-up-back"):
        motion = footwork.load_motion(f"T1/{name}")
        print(
            f"T1/{name}: respond {1e6 * respond_time(motion):.0f} µs,"
            f" Player {1e6 * best(partial(footwork.Player, motion), 20):.0f} µs,"
            f" load_motion {1e3 * best(partial(footwork.load_motion, f'T1/{name}')):.0f} ms"
        )
    for frames in (8, 80):
        design = parse_design(keyframe_design(frames))
        template = derive(design, ROBOT)
        motion = template.motion(template.guess)
        print(
            f"{frames} keyframes, {len(template.guess)} parameters:"
            f" respond {1e6 * respond_time(motion):.0f} µs,"
            f" derive {1e3 * best(partial(derive, design, ROBOT)):.0f} ms,"
            f" read {1e3 * best(partial(parse_motion, format_motion(motion))):.0f} ms"
        )


def search_start(folder, design, names):
    """Return the seconds until a search has played its first generation, and stop it."""
    journal = folder / next(names) / "journal.jsonl"
    command = [*FOOTWORK, "optimize", design, "--out", journal.parent]
    began = time.perf_counter()
    with subprocess.Popen(command, cwd=folder, stderr=subprocess.DEVNULL) as search:
        while not journal.exists() and search.poll() is None:
            time.sleep(0.01)
        seconds = time.perf_counter() - began
        search.terminate()
    return seconds


def commands(folder):
    names = (f"out{number}" for number in itertools.count())

    def run(line):
        words = line.replace("OUT", next(names)).split()
        subprocess.run([*FOOTWORK, *words], cwd=folder, check=True, capture_output=True)

    for frames in (8, 80):
        (folder / f"{frames}-frames.toml").write_text(keyframe_design(frames))
    for rate in (25, 250):
        (roll,) = simulate(ball="paper2", speed=4, noise=0.01, rate=rate)
        rows = zip(roll.times, *roll.positions.T[:2], strict=True)
        (folder / f"{rate}-hz.csv").write_text(
            "t,x,y\n" + "".join(f"{t},{x},{y}\n" for t, x, y in rows)
        )
    for design in ("walk", "8-frames.toml", "80-frames.toml"):
        seconds = min(search_start(folder, design, names) for _ in range(3))
        print(f"{seconds:5.2f} s  footwork optimize {design}, to the end of its first generation")
    for line in (
        "--help",
        "new walk --out OUT.toml",
        "verify T1/walk --trials 1",
        "verify T1/walk --trials 10",
        "export T1/kick --format csv --recorded --out OUT.csv",
        "render T1/walk --seconds 1 --out OUT.gif",
        "render T1/walk --seconds 10 --out OUT.gif",
        "ball predict 25-hz.csv",
        "ball predict 250-hz.csv",
    ):
        print(f"{best(partial(run, line)):5.2f} s  footwork {line}", flush=True)


if __name__ == "__main__":
    calls()
    with tempfile.TemporaryDirectory() as temporary:
        commands(Path(temporary))
