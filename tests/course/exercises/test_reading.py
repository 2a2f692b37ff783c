from fractions import Fraction

import pytest
from typed import READ, SUMS, UNREAD, asking

from hazard_course.exercises import Mark
from hazard_course.exercises.reading import Reading
from hazard_course.feedback import Feedback


@pytest.mark.parametrize(
    ("unit", "value", "text"), [(unit, value, t) for unit, value, texts in READ for t in texts]
)
def test_what_is_read(unit, value, text):
    assert asking(unit, value).reading.read(text) == Fraction(value)
    assert asking(unit, value).reading.worked_out(text) == ""


@pytest.mark.parametrize(("unit", "text"), [(unit, t) for unit, texts in UNREAD for t in texts])
def test_what_is_not_read(unit, text):
    mark, sentence = asking(unit).mark(text)
    assert mark is Mark.WRONG
    assert "does not read as a number" in sentence


def test_a_mixed_number_is_not_run_together_even_where_that_is_the_answer():
    assert asking("", "153/4").reading.read("15 3/4") == Fraction(63, 4)


@pytest.mark.parametrize(("value", "text"), [(value, t) for value, texts in SUMS for t in texts])
def test_a_sum_is_worked_out_exactly_but_not_by_the_plain_reader(value, text):
    assert Reading().read(text) == Fraction(value)
    with pytest.raises(Feedback) as refusal:
        Reading().read_plain(text)
    assert "sum" not in str(refusal.value)


def test_the_value_of_a_sum_is_shown():
    shown = {"1-(5/6)^4": "0.5177", "comb(52,5)": "2598960", "10^5/3": "33333.33"}
    shown["(1-1/10^6)^(10^6)"] = "0.3679"  # too long to keep exact
    for text, value in shown.items():
        assert Reading().worked_out(text) == f"That comes to {value}."
    assert {Reading().worked_out(no_sum) for no_sum in (0.5, "p*q", "9^9^9", "9^99")} == {""}


@pytest.mark.parametrize(
    ("cause", "texts"),
    [
        (
            "3,000 digits",
            ["9^9^9", "9^9^9^9", "0.5^9^9", "2^(9^999)", "5000!", "9^999*" * 80 + "1"],
        ),
        ("0 to 10,000", ["comb(10^9, 10^8)", "factorial(10^9)", "comb(2.5, 1)", "perm(3, -1)"]),
        ("20 deep", ["(" * 21 + "1" + ")" * 21]),
        ("500 characters", ["1+" * 250 + "1", "1+" * 10**5]),
        ("out of all range", ["10^31"]),
        ("does not read", ["0.3+-0.02", "0.3 +/- 0.02", "1-0,3", "1,000*2", "sqrt(2,5)", "(1, 2)"]),
        ("does not read", ["1/(1-1)", "sqrt(-1)", "(-8)^(1/3)", "19/63)", "7 % 3", "7//2", "(2)3"]),
        (
            "does not read",
            ["p * q", "n0+1", "(sqrt)", "2*sqrt", "sqrt(*2)", "1-" + "-" * 490 + "1"],
        ),
        ("does not read", ["print(1/2)", "__import__('os')", "(1).real", "(1 if 1 else 2)", "()"]),
    ],
)
def test_a_sum_that_is_refused_says_why(cause, texts):
    for text in texts:
        with pytest.raises(Feedback, match=cause):
            Reading().read(text)


def test_a_sum_may_reach_its_limits():
    assert Reading().read("1+" * 249 + "10") == 259
    assert Reading().read("(" * 20 + "1" + ")" * 20) == 1
