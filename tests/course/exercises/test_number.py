"""What passes for a `Number`, and which mistakes its replies name."""

from fractions import Fraction

import pytest

from hazard_course.exercises import Mark, Number

MISTAKES = {Fraction(98, 100): "one.", Fraction(98, 101): "two.", Fraction(9, 10): "three."}


@pytest.mark.parametrize("zero", [0, 0.0, Fraction(0)])
def test_zero_takes_what_floats_leave_of_it(zero):
    exercise = Number(question="?", answer=zero)
    assert exercise.mark(0.1 + 0.2 - 0.3)[0] is exercise.mark(0.3 - 0.2 - 0.1)[0] is Mark.RIGHT
    assert exercise.mark(1e-9)[0] is Mark.WRONG


def test_within_holds_for_a_whole_answer_too():
    exercise = Number(question="?", answer=100, within=5)
    assert [n for n in range(200) if exercise.mark(n)[0] is Mark.RIGHT] == [*range(95, 106)]


@pytest.mark.parametrize(
    ("typed", "causes", "is_exact"),
    [
        (0.98, ("one.",), True),
        *[(typed, ("two.",), True) for typed in (0.97, 0.9703, 0.970297, 98 / 101)],
        (0.971, ("two.",), False),  # as rounded steps may give
        (0.974, (), False),
        (0.902, (), False),  # no step need be rounded on the way to 0.9
    ],
)
def test_a_method_is_named_only_for_what_it_gives(typed, causes, is_exact):
    reply = Number(question="?", answer=0.3, mistakes=MISTAKES).look_up(typed)
    assert reply.causes == causes
    assert ("That is what you get if" in reply.sentence) == is_exact
    assert all(cause in reply.sentence for cause in causes)


def test_every_cause_is_given_with_the_nearest_first():
    exercise = Number(question="?", answer=0.3, mistakes={0.947: "far.", 0.95: "near."})
    assert exercise.look_up(0.95).causes == ("near.", "far.")


def test_the_reply_to_a_sum_shows_what_it_came_to():
    mark, said = Number(question="?", answer=Fraction(671, 1296)).mark("1-(5/6)^4")
    assert mark is Mark.RIGHT
    assert said.startswith("That comes to 0.5177")
