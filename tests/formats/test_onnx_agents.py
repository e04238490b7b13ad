"""The example agents, which share no code with Footwork, on the real server."""

import math
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from footwork import Player, export, load_robot
from footwork.agents.readings import holding_action
from footwork.formats.onnx.model import format_onnx
from footwork.protocol import CYCLE, parse_perception
from footwork.sim.launcher import HOST, ServerProcess
from footwork.sim.playing import HOLD_CYCLES
from footwork.sim.simulator import Placement
from footwork.sim.twin import Twin

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "examples" / "onnx"
RUNTIME = Path(os.environ.get("ONNXRUNTIME", ROOT / ".onnxruntime"))
START, SECONDS, STEERING = (-10, 0), 5, (0.8, 0, 0.3)


@pytest.fixture(scope="module")
def graph(released, tmp_path_factory):
    export(released("steer"), "onnx", path := tmp_path_factory.mktemp("graph") / "steer.onnx")
    return path


@pytest.fixture(scope="module")
def players_end(released):
    """Where `Player` takes the robot in the twin, with the same commands."""
    player, twin = Player(released("steer")), Twin(load_robot("T1"), ball=False)
    player.steer(*STEERING)
    hold = holding_action(twin.motors)
    twin.reset(Placement((*START, 0.6735), (1, 0, 0, 0), (0, 0, 0)), hold)
    for _ in range(HOLD_CYCLES):
        perception = twin.step(hold)
    for _ in range(round(SECONDS / CYCLE)):
        perception = twin.step(player.respond(perception))
    return parse_perception(perception).position


@pytest.fixture(scope="module")
def python_agent():
    return [sys.executable, EXAMPLES / "agent.py"]


@pytest.fixture(scope="module")
def cpp_agent(tmp_path_factory):
    if not (RUNTIME / "lib").is_dir():
        leave = pytest.fail if os.environ.get("CI") else pytest.skip
        leave(f"ONNX Runtime for C++ is not in {RUNTIME}. See .ci/run, or set ONNXRUNTIME.")
    folder = shutil.copytree(EXAMPLES, tmp_path_factory.mktemp("cpp") / "onnx")
    subprocess.run(["make", "-B", "-C", folder, f"ONNXRUNTIME={RUNTIME.absolute()}"], check=True)
    return [folder / "agent"]


def run(*words):
    return subprocess.run(list(map(str, words)), capture_output=True, text=True, timeout=300)


@pytest.mark.parametrize("agent", ["python_agent", "cpp_agent"])
def test_an_agent_walks_the_curve_that_player_walks(agent, graph, players_end, request):
    command = request.getfixturevalue(agent)
    with ServerProcess(referee=True) as server:
        ended = run(*command, graph, HOST, server.agent_port, SECONDS, *STEERING)
    assert ended.returncode == 0, ended.stderr
    end, way = list(map(float, ended.stdout.split()[-3:])), math.dist(START, players_end[:2])
    assert way > 3
    assert math.dist(end, players_end) < 0.03 * way


def test_the_cpp_runtime_loads_every_operator_and_a_missing_input_is_named(
    cpp_agent, template, tmp_path
):
    motions = template("""
        inputs.look = { min = -1, max = 1 }
        joints.head_yaw = "tanh(look) + exp(look) + 2**look + mod(look, 3) + line(time, 0, 0, 1, 1)"
        network = { motors = ["legs"], readings.all = ["pitch"], layers = [4] }
    """)
    (tmp_path / "all.onnx").write_bytes(format_onnx(motions.motion(motions.guess)))
    refused = run(*cpp_agent, tmp_path / "all.onnx", HOST, 0, SECONDS)
    assert refused.returncode == 1
    assert refused.stderr.endswith("This motion's inputs: look\n")
