import math

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from footwork.expression import Expression

ONE_ARGUMENT = ["abs", "sqrt", "exp", "tanh", "sin", "cos", "tan", "asin", "acos", "atan", "-"]


def combined(inner):
    return (
        st.builds("({} {} {})".format, inner, st.sampled_from(["+", "-", "*", "/", "**"]), inner)
        | st.builds("{}({})".format, st.sampled_from(ONE_ARGUMENT), inner)
        | st.builds("{}({}, {})".format, st.sampled_from(["min", "max"]), inner, inner)
    )


def in_python(text, **values):
    """Return what Python makes of an expression, or NaN where it is undefined."""
    try:
        return float(eval(text, dict(vars(math)), values))
    except (ArithmeticError, TypeError, ValueError):
        return math.nan


@settings(max_examples=200, derandomize=True, deadline=None)
@given(st.recursive(st.sampled_from(["a", "b", "2.0", "0.25", "pi"]), combined, max_leaves=8))
def test_the_evaluator_computes_what_python_would(text):
    expected = in_python(text, a=0.7, b=-0.3)
    assume(abs(expected) < 1e6)
    assert Expression(text).evaluate({"a": 0.7, "b": -0.3}) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("clip(5, -1, 2) + max(1, 7, 3) + atan2(1, 1)", 9 + math.pi / 4),
        ("wrap(2*pi + 1) + smooth(0.5) + smooth(9)", 2.5),
        ("stance(pi/2, 0.5) + swing(pi/2, 0.5)", 0.5),
        ("sweep(0, 0.6) - sweep(1.2*pi, 0.6)", 2),
        ("lift(1.6*pi, 0.6) + lift(1, 0.6)", 1),
        ("line(-1, 0, 3, 1, 5) + line(9, 0, 3, 1, 5)", 8),
        ("spline(1.5, 0, 0, 1, 1, 2, 2, 3, 3)", 1.5),
        ("steps(1, 0, 3, 1, 5, 2, 7)", 5),
    ],
)
def test_waves_and_curves_have_their_documented_values(text, expected):
    assert Expression(text).evaluate({}) == pytest.approx(expected)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("mod(7, 3) + mod(-1, 3)", 3),
        ("above(2, 1) + 2*above(1, 1) + 4*above(0, 1)", 1),
        ("when(0.1, 5) + when(0, 7) + when(-1, 9)", 5),
        ("choose(1, 2, 3) + 10*choose(0, 2, 3)", 32),
        ("norm(3, -4)", 5),
    ],
)
def test_switches_have_their_documented_values(text, expected):
    assert Expression(text).evaluate({}) == pytest.approx(expected)


def test_a_branch_that_is_not_taken_may_be_undefined(template, played):
    _, angles = played(
        template('joints.head_yaw = "choose(time - 0.03, 0.5, sqrt(0.01 - time))"'), 3
    )
    assert angles["head_yaw"].tolist() == pytest.approx([0.1, 0.1, 0.5])


def test_a_state_arrives_along_the_smooth_step_even_if_its_goal_moves():
    rate, place = Expression("arrive(goal - place, progress, 2)"), 0.0
    for cycle in range(25):
        progress, goal = 2 * 0.02 * cycle, 3 if cycle < 15 else 5
        if cycle < 15:
            assert place == pytest.approx(3 * progress**2 * (3 - 2 * progress))
        place += 0.02 * rate.evaluate({"goal": goal, "place": place, "progress": progress})
    assert place == pytest.approx(5)
