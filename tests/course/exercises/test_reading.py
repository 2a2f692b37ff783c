from fractions import Fraction

import pytest
from typed import READ, UNREAD, asking

from hazard_course.exercises import Mark, Number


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


@pytest.mark.parametrize("text", ["31/49 = 0.633", "p = 31/49 ≈ 0.63 = 63.3%", "31/(31+18)=0.6"])
def test_an_equation_is_read_from_its_first_side(text):
    assert asking("").reading.read(text) == Fraction(31, 49)


@pytest.mark.parametrize("text", ["1 = 0.25", "31/49 = 0.367", "31/49 = 0.633 = 0.65"])
def test_two_sides_that_differ_are_in_doubt(text):
    assert asking("", "31/49").mark(text)[1].endswith("Give just one.")


def test_a_mixed_number_is_not_run_together_even_where_that_is_the_answer():
    assert asking("", "153/4").reading.read("15 3/4") == Fraction(63, 4)


@pytest.mark.parametrize("text", ["0.140", "14.0%", "7/50", "7 in 50", "0.7*0.2", Fraction(7, 50)])
def test_a_last_zero_is_a_digit_and_a_fraction_is_exact(text):
    near = Number(question="?", answer=0.5, mistakes={0.1384: "you slip."})
    assert "you slip" in near.mark("0.14")[1]
    assert "you slip" not in near.mark(text)[1]
    both = Number(question="?", answer=0.5, mistakes={0.1384: "you slip.", 0.14: "you trip."})
    assert both.mark(text)[1].endswith("That is what you get if you trip.")
    assert Number(question="?", answer=0.1384).mark(text)[0] is Mark.RIGHT
