import random

import numpy as np
import pytest

from footwork import load_design, load_robot
from footwork.design.design_file import parse_design
from footwork.design.template import derive
from footwork.formats.bahiart.restriction import restricted
from footwork.formats.table import blind_commands, uses_feedback, uses_first_pose

DESIGN = """
version = 1
task = { name = "free", seconds = 0.2 }
parameters = { gain = { min = 0.2, max = 1 }, lean = { min = 0.1, max = 0.5 } }
states.speed.rate = "(vx - speed)/0.1"
signals.error = "pitch - lean"
"""
NAMES = ["pitch", "z", "left_knee_angle", "speed", "error", "time", "gain", "lean", "0.3", "2"]
# Each row holds ways to spell one function of a and b.
SPELLINGS = [
    ["({a} - {b})", "(-({b} - {a}))", "(-{b} + {a})", "({a} + -1*{b})"],
    ["({a} + {b})", "({b} + {a})", "({a} - (0 - {b}))"],
    ["({a}*{b})", "({b}*{a})", "({a}*({b} + 1) - {a})"],
    ["(2*({a} - {b}))", "(-2*({b} - {a}))", "(2*{a} - {b}/0.5)"],
    ["clip({a}, -1, 1)*{b}", "{b}*max(-1, min(1, {a}))"],
    ["sin({a} - {b})", "(sin({a})*cos({b}) - cos({a})*sin({b}))"],
]


def open_loop(ankle, more=""):
    design = parse_design(f'{DESIGN}joints.ankle_pitch = "{ankle}"\n{more}')
    return restricted(derive(design, load_robot("T1")))


def ankle_angles(template):
    ankle = [motor.role for motor in template.robot.motors].index("left_ankle_pitch")
    return blind_commands(template.motion(template.guess), 10)[:, ankle, 0]


def two_spellings(draw, depth):
    if not depth:
        return [draw.choice(NAMES)] * 2
    operands = zip(two_spellings(draw, depth - 1), two_spellings(draw, depth - 1), strict=True)
    forms = draw.sample(draw.choice(SPELLINGS), 2)
    return [f"({form.format(a=a, b=b)})" for form, (a, b) in zip(forms, operands, strict=True)]


@pytest.mark.parametrize("seed", range(25))
def test_equal_expressions_give_equal_motions_and_equal_searches(seed):
    one, other = (open_loop(f"0.1*tanh{text}") for text in two_spellings(random.Random(seed), 2))
    assert one.space.free == other.space.free
    np.testing.assert_allclose(ankle_angles(one), ankle_angles(other), atol=1e-12)


@pytest.mark.parametrize(
    ("ankle", "angle", "searched"),
    [
        ("2*(pitch - lean)", -0.6, ("lean",)),
        ("-2*(lean - pitch)", -0.6, ("lean",)),
        ("0.2 + gain*clip(pitch + speed, -1, 1)", 0.2, ()),
        ("gain*(z - height)", 0, ()),
        ("max(gain - 0.95, 0)", 0, ("gain",)),
    ],
)
def test_readings_are_those_of_a_robot_that_stands_still(ankle, angle, searched):
    template = open_loop(ankle)
    np.testing.assert_allclose(ankle_angles(template), angle, atol=1e-12)
    assert template.space.free == searched


def test_a_targets_speed_is_kept_from_the_second_cycle():
    template = open_loop("0.1 + time", "gains.legs = { kp = 100, kd = 2, lead = 1 }")
    led = 0.1 + 0.02 * np.arange(10) + 2 / 100 * (np.arange(10) > 0)
    np.testing.assert_allclose(ankle_angles(template), led)
    assert not uses_first_pose(template.motion(template.guess), 10)


def test_only_parameters_that_still_act_are_searched():
    template = restricted(derive(load_design("walk"), load_robot("T1")))
    values = template.space.from_unit(np.full(len(template.space.free), 0.55))
    table = blind_commands(template.motion(values), 100)
    assert not uses_feedback(template.motion(values), 100)
    for name, (low, high) in template.space.limits(values).items():
        moved = template.space.confine(values | {name: low + 0.07 * (high - low)})
        if name in template.space.free:
            assert abs(blind_commands(template.motion(moved), 100) - table).max() > 1e-5, name
