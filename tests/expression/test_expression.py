import math
import pickle

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from footwork.errors import FootworkError
from footwork.search import Expression, dependency_order


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("2*sqrt((thigh + shin)**2 - 0.4**2)", 0.6),
        ("-2**2 + 7/2", -0.5),
        ("max(thigh, shin, 0.1) - min(thigh, +shin)", 0.1),
        ("atan2(1, 0) / pi", 0.5),
        ("  thigh\r\n\t+\u00a0shin ", 0.5),
        (-3, -3),
        (1e-7, 1e-7),
    ],
)
def test_arithmetic_has_its_usual_meaning(text, value):
    assert Expression(text).evaluate({"thigh": 0.3, "shin": 0.2}) == pytest.approx(value)


@pytest.mark.parametrize(
    "text", ["sqrt(-1)", "1/0", "(-8)**0.5", "9**9**9**9", "min(1, 1e300*1e300)", "acos(2)"]
)
def test_an_undefined_value_is_nan(text):
    assert math.isnan(Expression(text).evaluate({}))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("x^2", r"Write \*\* instead"),
        ("0,5", "decimals with a point"),
        ("2x", r"as in 2\*sqrt"),
        ("ω + x.real", "'x.real' is not allowed"),
        ("x if y else 1", "not allowed"),
        ("'text'", "not allowed"),
        ("x % 2", "not allowed"),
        ("max(*x, 1)", "not allowed"),
        ("max(x, key=y)", "not allowed"),
        ("True", "not allowed"),
        ("1j", "not allowed"),
        ("sqr(x)", "Did you mean 'sqrt'"),
        ("sqrt(x, 2)", "takes 1 argument, not 2"),
        ("1 # one\n+ 2", "comment"),
        ("", "cannot read"),
        ("1e999", "too large"),
        (math.inf, "finite"),
        (None, "expected a number"),
        pytest.param("-" * 201 + "1", "deeper", id="deep"),
        pytest.param("-" * 100_000 + "1", "deeper", id="very deep"),
        pytest.param("1+" * 90_000 + "1", "deeper", id="very long sum"),
        pytest.param("1" * 200_001, "longer than the limit", id="too long"),
    ],
)
def test_a_mistake_is_named(text, message):
    with pytest.raises(FootworkError, match=message):
        Expression(text)


def test_a_long_curve_is_parsed_and_survives_pickle():
    text = f"spline(t*pi, {', '.join(['k'] * 5000)})"
    expression = pickle.loads(pickle.dumps(Expression(text)))
    assert expression.names == {"t", "k"}
    assert len(expression.tree.args) == 5001
    with pytest.raises(FootworkError, match="takes 3 or more arguments"):
        Expression("spline(t)")


def test_the_deepest_expression_evaluates_and_pickles():
    assert pickle.loads(pickle.dumps(Expression("x+" * 199 + "x"))).evaluate({"x": 1}) == 200


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text("x1e.+-*/(), []'\\\0_:=") | st.text())
def test_any_text_gives_a_number_or_a_clear_error(text):
    try:
        value = Expression(text).evaluate({"x": 2})
    except FootworkError as error:
        assert "\n" not in str(error)
    else:
        assert isinstance(value, float)
        assert not math.isinf(value)


def test_parents_come_first_whatever_order_they_are_listed_in():
    for parents in (["c", "d", "length"], ["d", "c"]):
        assert dependency_order({"b": parents, "a": ["b"], "c": [], "d": []}) == list("cdba")


def test_a_cycle_is_named():
    with pytest.raises(FootworkError, match="a -> b -> c -> a"):
        dependency_order({"a": ["b"], "b": ["c"], "c": ["a"], "d": ["a"]})
