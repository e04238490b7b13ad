import math

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from footwork.errors import FootworkError
from footwork.search import Expression, Space

WEDGE = {"x": (0, 1000), "y": ("-0.25*x + 1.25", "0.25*x - 1.25")}
FORMULAS = [
    "{} + {}", "{} - {}", "{} * {}", "{} / {}", "{} ** {}", "min({}, {}, 1)", "max({}, {})",
    "atan2({}, {})", "-{}", "+{}", "abs({})", "sqrt({})", "sin({})", "cos({})", "tan({})",
    "asin({})", "acos({})", "atan({})", "tanh({})", "exp({})", "pi * {}",
]  # fmt: skip


def test_children_are_confined_after_their_parents():
    space = Space(
        {"stride": (0, "2*sqrt(leg**2 - hip**2)"), "hip": (0.25, 0.4), "half": "stride / 2"},
        {"leg": 0.5},
    )
    assert space.free == ("stride", "hip")
    confined = space.confine({"stride": 0.8, "hip": 9, "half": 7})
    assert confined == pytest.approx({"stride": 0.6, "hip": 0.4, "half": 0.3})
    assert space.limits(confined)["stride"] == pytest.approx((0, 0.6))


def test_an_empty_interval_moves_only_its_parents_and_only_until_it_opens():
    space = Space({**WEDGE, "other": (0, 1)})
    assert not space.contains({"x": 1, "y": 0, "other": 0.9})
    confined = space.confine({"x": 1, "y": 3, "other": 0.9})
    assert confined == pytest.approx({"x": 5, "y": 0, "other": 0.9}, abs=1e-9)
    assert space.contains(confined)


def test_a_small_valid_region_far_from_the_middle_is_found():
    space = Space({"a": (0, 1), "b": (0, 1), "c": (0, "sqrt(1e-6 - (a-0.9)**2 - (b-0.1)**2)")})
    point = space.from_unit([0, 1, 0.5])
    assert math.hypot(point["a"] - 0.9, point["b"] - 0.1) <= 1.000001e-3


def test_shares_make_a_round_trip():
    space = Space({**WEDGE, "fixed": (2, 2.0)})
    assert space.from_unit([0.105, 1]) == pytest.approx({"x": 105, "y": 25, "fixed": 2})
    assert space.to_unit(space.from_unit([0.3, 0.8])) == pytest.approx([0.3, 0.8])


@pytest.mark.parametrize("formula", FORMULAS)
def test_compiled_bounds_equal_the_expression_to_the_bit(formula):
    text = formula.format("a", "b")
    space = Space({"a": (0.1, 0.9), "b": (0.1, 3), "tied": text})
    for shares in np.random.default_rng(0).random((20, 2)):
        point = space.from_unit(shares)
        assert point["tied"] == Expression(text).evaluate(point)


@st.composite
def tangled_bounds(draw):
    bounds = {"p0": (-3, 3), "p1": (-3, 3)}
    for index in range(2, draw(st.integers(3, 5))):
        term = st.sampled_from([*bounds, "0.5"])
        formula = st.builds(str.format, st.sampled_from(FORMULAS), term, term)
        bounds[f"p{index}"] = (f"{draw(formula)} - 1", draw(formula))
    return dict(reversed(bounds.items()))


@settings(derandomize=True, deadline=None, max_examples=60)
@given(tangled_bounds(), st.lists(st.floats(-5, 5), min_size=5, max_size=5))
def test_every_point_handed_out_is_valid_and_stays_put(bounds, numbers):
    try:
        space = Space(bounds)
    except FootworkError:
        assume(False)
    for point in (
        space.confine(dict(zip(space.names, numbers, strict=False))),
        space.from_unit(np.array(numbers[: len(space.free)]) / 8 + 0.5),
    ):
        assert space.contains(point)
        assert space.confine(point) == point


@pytest.mark.parametrize(
    ("bounds", "message"),
    [
        ({"height": (0, 1), "s": (0, "hieght")}, "upper bound of 's' uses unknown name 'hieght'"),
        ({"a": (0, "b"), "b": (0, "a")}, "cycle: a -> b -> a"),
        ({"a": (0, "a + 1")}, "cycle: a -> a"),
        ({"a": (2, 1)}, "no valid value for 'a'"),
        ({"a": (0, 1), "b": (2, "a")}, "no valid value for 'b'"),
        ({"a": (0, "sqrt(-leg)")}, "no valid value for 'a'"),
        ({"a": (0, 1, 2)}, r"needs \(low, high\)"),
        ({"a": ("1 +", 2)}, "lower bound of 'a'"),
        ({"a": (0, math.inf)}, "finite"),
        ({"leg": (0, 1)}, "'leg' is a constant"),
    ],
)
def test_bad_bounds_are_named(bounds, message):
    with pytest.raises(FootworkError, match=message):
        Space(bounds, {"leg": 0.5})


@pytest.mark.parametrize(
    ("values", "message"), [({"z": 1}, "unknown parameter 'z'"), ({"x": math.nan}, "finite")]
)
def test_bad_values_are_named(values, message):
    with pytest.raises(FootworkError, match=message):
        Space(WEDGE).confine(values)
