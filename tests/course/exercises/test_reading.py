from fractions import Fraction

import pytest
from typed import READ, UNREAD, asking

from hazard_course.exercises import Mark


@pytest.mark.parametrize(
    ("unit", "value", "text"), [(unit, value, t) for unit, value, texts in READ for t in texts]
)
def test_what_is_read(unit, value, text):
    assert asking(unit, value).reading.read(text) == Fraction(value)


@pytest.mark.parametrize(("unit", "text"), [(unit, t) for unit, texts in UNREAD for t in texts])
def test_what_is_not_read(unit, text):
    mark, sentence = asking(unit).mark(text)
    assert mark is Mark.WRONG
    assert "does not read as a number" in sentence


def test_a_mixed_number_is_not_run_together_even_where_that_is_the_answer():
    assert asking("", "153/4").reading.read("15 3/4") == Fraction(63, 4)
