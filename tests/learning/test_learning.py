import threading
from dataclasses import replace
from functools import partial
from pathlib import Path
from unittest.mock import patch

import numpy as np
import pytest

import footwork
from footwork import FootworkError
from footwork.design.design_file import change_design
from footwork.design.template import derive
from footwork.formats.table import commands_for
from footwork.learning import gradients
from footwork.learning.reinforcing import advantages
from footwork.learning.rollouts import CUT, FELL, FINISHED, GOES_ON
from footwork.learning.weights import Scaling, as_bytes, inherited_matrices, new_matrices
from footwork.motion.controller import control
from footwork.tasks.measuring import fresh_trials, measure_in_twin, twin_episodes

SQUAT = Path(__file__).parents[2] / "examples/squat.toml"
BUDGET = 200  # in the small generations below


@pytest.fixture(autouse=True)
def small_generations():
    with (
        patch("footwork.runs.run.measure_in_twin", partial(measure_in_twin, count=2)),
        patch.multiple("footwork.learning.learner", ROLLOUTS=2, GENERATION=32.0, _WARM_UP=1),
        patch("footwork.learning.rollouts._STARTS", 3),
    ):
        yield


def template_of(design, **settings):
    changed = change_design(footwork.load_design(design), settings)
    return derive(changed, footwork.load_robot("T1"))


def random_motion(template, seed=0):
    random = np.random.default_rng(seed)
    matrices = new_matrices(template.program.tables.wiring.sizes.tolist(), random)
    matrices = [matrix + random.normal(0, 0.05, matrix.shape) for matrix in matrices]
    return template.motion(template.guess, weights=as_bytes(matrices)), matrices


def random_readings(count, seed=0):
    readings = np.random.default_rng(seed).normal(0, 0.05, (count, 56))
    readings[:, 2:4] += 0.6, 1
    return readings


def test_a_seed_fixes_learning_on_any_workers_and_across_a_stop(tmp_path):
    whole = footwork.learn(SQUAT, budget=BUDGET, workers=1, out=tmp_path / "whole")
    stop, out = threading.Event(), tmp_path / "broken"
    halt = {"stop": stop, "on_generation": lambda status: status.number == 4 and stop.set()}
    assert not footwork.learn(SQUAT, budget=BUDGET, workers=2, out=out, **halt).finished
    seen = []
    resumed = footwork.learn(SQUAT, workers=2, out=out, resume=True, on_generation=seen.append)
    assert [status.replayed for status in seen] == [True] * 4 + [False] * 2
    assert resumed.motion.weights == whole.motion.weights == footwork.load_motion(out).weights
    assert resumed.summary["simulated_seconds"] <= BUDGET
    assert "weights" in (out / "report.html").read_text()
    other = footwork.learn(SQUAT, budget=BUDGET, seed=1, out=tmp_path / "other")
    assert other.motion.weights != whole.motion.weights

    (out / "checkpoint.npz").write_bytes(b"PK")
    with pytest.raises(FootworkError, match=r"checkpoint.npz: this file is damaged.*--start"):
        footwork.learn(SQUAT, budget=2 * BUDGET, out=out, resume=True)
    assert footwork.load_motion(out).weights == whole.motion.weights


def test_reinforcement_finds_what_is_rewarded(tmp_path):
    reaching = {
        "network.motors": ["elbow_yaw"],
        "gains.arms.kd": 2,
        "rewards.level": "-abs(left_elbow_yaw_angle + 0.5)",
    }
    result = footwork.learn(SQUAT, budget=800, out=tmp_path, settings=reaching)
    episode = twin_episodes(result.motion, fresh_trials(result.motion, 1, 0))[0]
    assert episode.angles[-50:, 5].mean() < -0.25


def test_a_pupil_does_as_its_teacher_does(tmp_path, template):
    inputs = "inputs.depth = { min = 0, max = 0.1 }\n"
    joints = 'signals.bend = "0.15 + 3*depth"\n[joints]\nknee = "2*bend"\n'
    joints += 'hip_pitch = "-bend"\nankle_pitch = "-bend"'
    teacher = template(inputs + joints).motion({})
    pupil = footwork.learn(SQUAT, start=teacher, budget=270, out=tmp_path).motion
    trial = replace(fresh_trials(pupil, 1, 0)[0], inputs={"depth": np.repeat([0.01, 0.08], 100)})
    knees = twin_episodes(pupil, [trial])[0].angles[:, 14]
    assert (knees[80:100].mean(), knees[180:].mean()) == pytest.approx((0.36, 0.78), abs=0.08)


def test_the_controller_and_the_gradients_run_the_same_network():
    motion, matrices = random_motion(template_of("run"))
    memory, (inputs, *_, outputs) = motion.start(), motion.program.tables.wiring.sizes
    control(motion.program.tables, memory, random_readings(1)[0], np.array([1.0, 0.2, 0.3]))
    expected = gradients.predict(matrices, memory.units[None, :inputs])[0]
    assert abs(expected).max() > 0.1
    assert memory.units[-outputs:] == pytest.approx(np.array(expected), abs=1e-4)


def test_a_mirrored_network_answers_a_mirror_image_with_one():
    template = template_of("run", **{"network.mirrored": "turn"})
    motion, motors = random_motion(template)[0], template.robot.motors
    roles = [motor.role for motor in motors]
    swap = {"left": "right", "right": "left"}
    opposite = [roles.index("_".join(swap.get(w, w) for w in role.split("_"))) for role in roles]
    signs = np.array([motor.mirror_sign for motor in motors])
    reading = random_readings(1)
    reading[0, 10:33] = abs(reading[0, 10:33])
    image = reading * [1, -1, 1, 1, -1, 1, -1, -1, 1, -1, *[1] * 46]
    image[0, 10:] = (reading[0, 10:].reshape(2, 23)[:, opposite] * signs).ravel()
    phase = {"states.hip_phase.initial": "pi*above(turn, 0)", "network.mirrored": "turn"}
    motion = template_of("run", **phase).motion(template.guess, weights=motion.weights)
    answer = commands_for(motion, reading, np.array([[1.0, 0.3, 0.5]]))[0, :, 0]
    mirrored = commands_for(motion, image, np.array([[1.0, -0.3, -0.5]]))[0, :, 0]
    assert mirrored == pytest.approx(answer[opposite] * signs, abs=1e-5)


def test_scaling_the_inputs_changes_no_output():
    random = np.random.default_rng(0)
    matrices = [m + random.normal(0, 0.1, m.shape) for m in new_matrices([5, 8, 3], random)]
    rows = random.normal(3, 2, (20, 5))
    scaling = Scaling.of(rows)
    raw = scaling.for_raw(matrices)
    expected = np.array(gradients.predict(matrices, scaling.applied(rows)))
    assert np.array(gradients.predict(raw, rows)) == pytest.approx(expected, abs=1e-5)
    for back, first in zip(scaling.for_scaled(raw), matrices, strict=True):
        assert back == pytest.approx(first)


def test_a_larger_network_starts_as_the_one_that_it_inherits():
    teacher, random = random_motion(template_of("run"))[0], np.random.default_rng(0)
    larger = template_of("run", **{"network.layers": [300, 200], "network.readings.more": ["x"]})
    heir = larger.motion(
        larger.guess, weights=as_bytes(inherited_matrices(teacher, larger.equations, random))
    )
    readings, inputs = random_readings(20), np.ones((20, 3))
    assert commands_for(heir, readings, inputs) == pytest.approx(
        commands_for(teacher, readings, inputs), abs=1e-3
    )
    smaller = template_of("run", **{"network.layers": [32, 32]})
    assert inherited_matrices(teacher, smaller.equations, random) is None


@pytest.mark.parametrize(("ending", "worth"), [(FELL, -3.0), (FINISHED, 0.0), (CUT, 0.5)])
def test_an_advantage_is_the_discounted_return_less_the_value(ending, worth):
    rewards, values = np.array([9.0, 1, 2, 9, 7]), np.array([0.1, 0.2, 0.5, 0.3, 0.4])
    endings = np.array([GOES_ON, GOES_ON, ending, GOES_ON, CUT])
    gains = advantages(rewards, values, endings, -3.0, 0.5, 1.0)
    assert gains == pytest.approx(
        [1 + 1 + worth / 4 - 0.1, 2 + worth / 2 - 0.2, 0, 7 + 0.2 - 0.3, 0]
    )


@pytest.mark.parametrize(
    ("design", "settings", "message"),
    [
        ("walk", {}, "has no .network. and .rewards."),
        (SQUAT, {"rewards.calm": "-vz2"}, "rewards.calm: unknown name 'vz2'"),
        (SQUAT, {"rewards.calm": "sqrt(vx)"}, "rewards.calm: this was undefined"),
        (SQUAT, {"network.motors": ["nee"]}, "network.motors: .*Did you mean 'knee'"),
        (SQUAT, {"network.readings.body": ["effort"]}, "unknown name 'effort'"),
    ],
)
def test_a_mistake_names_its_key(tmp_path, design, settings, message):
    with pytest.raises(FootworkError, match=message):
        footwork.learn(design, budget=100, out=tmp_path, settings=settings)


def test_a_search_refuses_a_network(tmp_path):
    with pytest.raises(FootworkError, match="footwork learn run --start"):
        footwork.optimize("run", out=tmp_path)
