import pytest
from hypothesis import given
from hypothesis import strategies as st

from processors.expressions.evaluation import evaluate
from processors.expressions.nodes import CLOCK, DATE, Leaf, Operation, Over, formula
from processors.expressions.parser import BadExpression, parse
from processors.text.figures.units import PERCENT, UNITS


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("(112 + 130) * 3", 726),
        ("112 + 130 × 3", 502),
        ("10 − 4 - 3", 3),
        ("-2 ^ 2", -4),
        ("2 ^ 3 ^ 2", 512),
        ("(2 ^ 3) ^ 2", 64),
        ("3² ÷ 2", 4.5),
        ("sum(1, 2, 3) / count(1, 2, 3) - mean(1, 2, 3)", 0),
        ("max(size, 4) - min(Size, 4)", 3),
    ],
)
def test_it_reads_arithmetic_as_people_write_it(text, value):
    assert evaluate(parse(text), {"size": 7}).value == value


@pytest.mark.parametrize(
    "text",
    [
        "",
        "1 +",
        "1 / 0",
        "9 ^ 9 ^ 9",
        "(-8) ^ 0.5",
        "unknown * 2",
        "__import__('os')",
        "'a' * 3",
        "(" * 300,
        "1+" * 300 + "1",
    ],
)
def test_what_has_no_value_is_refused(text):
    with pytest.raises(BadExpression):
        evaluate(parse(text))


@pytest.mark.parametrize(
    ("operator", "left", "right", "value", "unit"),
    [
        ("+", Leaf(2, UNITS["km"]), Leaf(500, UNITS["m"]), 2.5, UNITS["km"]),
        ("+", Leaf(200), Leaf(10, PERCENT), 220, None),
        ("*", Leaf(200), Leaf(10, PERCENT), 20, None),
        ("-", Leaf(12, PERCENT), Leaf(10, PERCENT), 2, PERCENT),
        ("-", Leaf(738_010, DATE), Leaf(738_000, DATE), 10, UNITS["day"]),
        ("+", Leaf(23 * 60, CLOCK), Leaf(2, UNITS["hour"]), 60, CLOCK),
    ],
)
def test_units_and_times(operator, left, right, value, unit):
    assert evaluate(Operation(operator, left, right))[:2] == (pytest.approx(value), unit)


EXPRESSIONS = st.recursive(
    st.integers(-9, 9).map(Leaf),
    lambda inner: (
        st.builds(Operation, st.sampled_from("+-*/^"), inner, inner)
        | st.builds(Over, st.sampled_from(["sum", "mean", "min", "max"]), st.tuples(inner, inner))
    ),
    max_leaves=6,
)


@given(EXPRESSIONS)
def test_a_formula_that_is_shown_has_the_value_that_was_checked(expression):
    try:
        value = evaluate(expression).value
    except BadExpression:
        return
    assert evaluate(parse(formula(expression))).value == pytest.approx(value)
