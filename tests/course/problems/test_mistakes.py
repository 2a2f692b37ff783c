"""A student who really makes a mistake is marked wrong, and is told of that mistake."""

from decimal import Decimal
from fractions import Fraction

import pytest
from wrong_ways import WRONG_WAYS

from hazard_course.exercises import Mark
from hazard_course.problems.ideas import IDEAS
from hazard_course.problems.practice import problem_on
from hazard_course.problems.seeded import SeededRandom
from hazard_course.problems.worked import Worked

STORIES = [story for idea in IDEAS for story in idea.stories]


@pytest.mark.parametrize("story", STORIES, ids=lambda story: story.key)
def test_each_mistake_is_reached_by_making_it(story):
    for number in range(8):
        values, worked = story.for_practice(SeededRandom("mistakes", number))
        ways, exercise = WRONG_WAYS[story.key](**values), worked.exercise()
        for name, value, _ in worked.mistakes:
            made = ways[name] if isinstance(ways[name], list) else [ways[name]]
            reached = min(made, key=lambda each: abs(each - value))
            assert float(reached) == pytest.approx(float(value), rel=1e-9, abs=0), (name, values)
            reply = exercise.look_up(reached)
            assert reply.mark is Mark.WRONG, (name, values)
            assert name in worked.names_of(reply.causes), (name, values)


def rounds_to(method, typed):
    """0.980 is the same point of the number line as 0.98, so a last 0 is not held against it."""
    digits = Decimal(typed).normalize()
    last_place = min(digits.as_tuple().exponent, digits.adjusted() - 1)
    return abs(float(method) - float(typed)) <= 0.500001 * 10.0**last_place


@pytest.mark.parametrize("idea", IDEAS, ids=lambda idea: idea.key)
def test_a_reply_names_only_methods_that_give_what_was_typed(idea):
    for number in range(2 * len(idea.stories)):  # each story twice
        problem = problem_on(idea, number, number)
        near = [float(v) * (1 + off / 1000) for v in problem.mistakes for off in (-9, -4, 0, 2, 9)]
        for typed in {f"{value:.{digits - 1}e}" for value in near for digits in (2, 3, 4)}:
            reply = problem.look_up(Fraction(typed))
            if "percentage" in reply.sentence:
                continue
            for cause in reply.causes:
                methods = [value for value, how in problem.mistakes.items() if cause in how]
                if "nearly" in reply.sentence:  # by rounded steps, so never a value that is given
                    methods = [v for v in methods if float(f"{float(v):.3g}") != float(v)]
                    assert any(abs(float(typed) / v - 1) < 0.00501 for v in methods), typed
                else:
                    assert any(rounds_to(value, typed) for value in methods), typed


def test_a_problem_needs_no_rounded_methods():
    assert Worked(question="?", answer=0.25, mistakes=[], hint="", solution="").is_good()
