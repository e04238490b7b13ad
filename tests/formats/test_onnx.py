"""An exported graph answers as the controller does, whatever the motion and whatever it sees."""

import runpy
from dataclasses import replace
from pathlib import Path

import numpy as np
import onnx
import pytest

from footwork import FootworkError, export, load_motion, load_robot
from footwork.cli import app
from footwork.expression.functions import ARITIES, CURVES
from footwork.formats.onnx.model import format_onnx
from footwork.formats.table import commands_for
from footwork.motion.controller import ANGLE, control
from footwork.motion.library import shipped_motions
from footwork.motion.network import WEIGHT, weight_count
from footwork.motion.reading import GYRO, JOINTS, ORIENTATION, X, upright_reading
from footwork.motion.sensing import Origin
from footwork.protocol import CYCLE
from footwork.tasks.measuring import fresh_trials, twin_episodes

Graph = runpy.run_path(Path(__file__).parents[2] / "examples/onnx/agent.py")["Motion"]
CLOSE = 2e-5  # radians, or a share of a gain: a few roundings to single precision

LEARNT = """
inputs.ball_x = { min = -30, max = 30 }
states.phase.rate = "2*pi*cadence"
[network]
layers = [24, 16]
motors = ["legs"]
readings.all = ["pitch", "vx", "sin(phase)", "ball_x - field_x"]
lateral.all = ["roll", "yaw_rate"]
outputs.cadence = { center = 2, scale = 0.2 }
"""


@pytest.fixture
def exported(tmp_path):
    def write(motion):
        (tmp_path / "motion.onnx").write_bytes(format_onnx(motion))  # even one that falls
        return Graph(tmp_path / "motion.onnx")

    return write


@pytest.fixture
def designed(template):
    """Return the untuned motion of a design, with random weights for any network."""

    def make(body, robot="T1"):
        motions = template(body, robot)
        count = weight_count(motions.program.tables.wiring.sizes.tolist())
        weights = np.random.default_rng(0).normal(0, 0.1, count).astype(WEIGHT)
        return motions.motion(motions.guess, weights=weights.tobytes())

    return make


def tumbling(motion, cycles=60):
    """Return readings and inputs of every sign, with the torso at any attitude."""
    random, still = np.random.default_rng(1), upright_reading(len(motion.equations.motors))
    readings = random.normal(still, 0.3, (cycles, len(still)))
    readings[:, :ORIENTATION] = 27 + random.normal(0, 0.01, (cycles, 3)).cumsum(axis=0)
    readings[:, ORIENTATION:GYRO] = random.normal(size=(cycles, 4))
    return readings, random.uniform(-2, 2, (cycles, len(motion.equations.inputs)))


def assert_same_answers(graph, motion, readings, inputs):
    readings, inputs = np.float32(readings).astype(float), np.float32(inputs).astype(float)
    answers = np.array(list(map(graph.step, readings, inputs)))
    np.testing.assert_allclose(answers, commands_for(motion, readings, inputs), CLOSE, CLOSE)
    return answers


@pytest.mark.parametrize("name", shipped_motions())
def test_a_shipped_motion_answers_a_trial_as_its_controller_does(name, exported):
    motion = load_motion(name)
    trial = fresh_trials(motion, 1, 0)[0]
    episode = twin_episodes(motion, [replace(trial, cycles=min(trial.cycles, 100))], 1)[0]
    assert_same_answers(exported(motion), motion, episode.readings[:-1], episode.inputs)


@pytest.mark.parametrize(("robot", "mirrored"), [("T1", "0"), ("K1", "sin(phase)")])
def test_a_network_becomes_products_of_matrices(robot, mirrored, designed, exported, tmp_path):
    motion = designed(f'{LEARNT}mirrored = "{mirrored}"', robot)
    answers = assert_same_answers(exported(motion), motion, *tumbling(motion))
    assert np.ptp(answers[:, -1, ANGLE]) > 0.1
    weights = onnx.load(tmp_path / "motion.onnx").graph.initializer
    matrices = [each.dims[1] for each in weights if each.data_type == onnx.TensorProto.FLOAT]
    assert sorted(matrices) == [13, 13, 16, 24]  # with the bypass, and each of them once


@pytest.mark.parametrize("half", [0, 1])
def test_every_function_agrees_also_where_it_is_undefined(half, designed, exported):
    calls = ["a**b", "a/b"]
    calls += [f"{f}({', '.join('abc'[: n[0]])})" for f, n in ARITIES.items() if f not in CURVES]
    lines = [f"inputs.{name} = {{ min = -9, max = 9 }}" for name in "uvw"]
    lines += ['signals = { a = "u + 0.5", b = "v + 0.5", c = "w + 0.5*sqrt(1 - w)" }']
    motors = load_robot("T1").motors
    lines += [f'joints.{motors[k].role} = "atan({c})"' for k, c in enumerate(calls[half::2])]
    motion = designed("\n".join(lines))
    readings, inputs = tumbling(motion, 400)
    inputs[::2] = np.round(2 * inputs[::2]) / 2  # ties, zeros and the ends of domains
    assert_same_answers(exported(motion), motion, readings, inputs)


@pytest.mark.parametrize("curve", CURVES)
def test_a_curve_agrees_with_keys_that_move_or_are_out_of_order(curve, designed, exported):
    motion = designed(f"""
        inputs.clock = {{ min = -2, max = 2 }}
        joints.head_yaw = "{curve}(clock, -1, 0.3, -0.5, roll, pitch, 0.2, 1, -0.4, 1.5, 0)"
        joints.head_pitch = "{curve}(time, 0.1, 0, 0.1 + 0.2, 0.5, 0.3, 0.1, 0.7, 0.4)"
        joints.waist = "{curve}(time, 0.5, 0.2)"
    """)
    assert_same_answers(exported(motion), motion, *tumbling(motion, 200))


def test_undefined_and_unreachable_targets_are_met_as_the_controller_meets_them(designed, exported):
    motion = designed("""
        ease_in = 0.3
        inputs.reach = { min = -2, max = 2 }
        states.lost = { initial = "pitch", rate = "1/above(0.9, time)" }
        targets.hip = { z = -0.05, pitch = "0.1*sqrt(reach)" }
        targets.left_foot = { x = "0.3*reach", z = "0.05*sqrt(1 - reach)" }
        targets.right_hand = { z = "0.1*reach" }
        joints.waist = "0.1*sqrt(1.8 + reach)"
        joints.head_yaw = "tanh(lost) + 0*sqrt(reach)"
        gains.head = { kp = "20*sqrt(reach + 1)", lead = 1 }
    """)
    assert np.isfinite(assert_same_answers(exported(motion), motion, *tumbling(motion))).all()


def test_inputs_are_clipped_to_their_ranges_and_nan_counts_as_zero(designed, exported):
    motion = designed('inputs.look = { min = -0.2, max = 0.5 }\njoints.head_yaw = "look"')
    graph, reading = exported(motion), upright_reading(23)
    angles = [graph.step(reading, [look])[0, ANGLE] for look in (0.1, 3, -np.inf, np.nan)]
    assert angles == pytest.approx([0.1, 0.5, -0.2, 0])


def test_clocks_phases_and_speeds_are_as_fine_after_an_hour_and_far_out(designed, exported):
    motion = designed("""
        states.phase = { initial = "17.3*3600", rate = 17.3 }
        joints = { head_yaw = "sin(phase)", head_pitch = "sin(40*time)/4 + vx/10" }
    """)
    graph, tables, memory = exported(motion), motion.program.tables, motion.start()
    reading = upright_reading(23)
    for cycle in range(500):
        if cycle == 1:
            graph.state[0] = memory.origin[Origin.CYCLES] = 3600 / CYCLE
        reading[X] = round(29 + np.sin(cycle / 50), 3)
        control(tables, memory, reading, np.zeros(0))
        np.testing.assert_allclose(graph.step(reading), memory.commands, atol=CLOSE)


def test_the_file_is_valid_and_has_the_documented_tensors_and_names(released, exported, tmp_path):
    motion = released("steer")
    graph, motors = exported(motion), motion.equations.motors
    onnx.checker.check_model(tmp_path / "motion.onnx", full_check=True)
    tensors, state = graph.session.get_inputs() + graph.session.get_outputs(), [len(graph.state)]
    assert {tensor.type for tensor in tensors} == {"tensor(float)"}
    assert [(tensor.name, tensor.shape) for tensor in tensors] == [
        *[("reading", [JOINTS + 2 * 23]), ("inputs", [3]), ("state", state)],
        *[("commands", [23, 3]), ("next_state", state)],
    ]
    assert graph.about["robot"] == ["T1"]
    assert graph.about["motors"] == [motor.name for motor in motors]
    assert graph.about["inputs"] == ["forward", "sideways", "turn"]
    assert float(graph.about["inputs_max"][2]) == motion.equations.inputs[2].upper
    assert graph.about["duration"] == ["0"]


def test_a_kick_has_no_inputs_but_a_duration_and_a_place_for_the_ball(released, exported):
    motion = released("kick-10m")
    graph = exported(motion)
    assert [tensor.name for tensor in graph.session.get_inputs()] == ["reading", "state"]
    assert float(*graph.about["duration"]) == motion.duration
    assert tuple(map(float, graph.about["ball_offset"])) == motion.ball_offset


def test_a_refused_table_offers_a_graph_and_export_writes_one(released, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(FootworkError, match="footwork export MOTION --format onnx"):
        export(released("steer"), "csv", "steer.csv")
    with pytest.raises(FootworkError, match="Leave out --seconds"):
        export("T1/get-up-back", "onnx", "up.onnx", seconds=1)
    app("export T1/get-up-back --format onnx --out up.onnx", result_action="return_value")
    export("T1/get-up-back", "onnx", "again.onnx")
    assert Path("up.onnx").read_bytes() == Path("again.onnx").read_bytes()
