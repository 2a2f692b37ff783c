"""Every problem that `set` or `print` can draw."""

from functools import cache

import lesson_cases
import pytest
from second_ways import SECOND_WAYS

from hazard_course.exercises.bands import to_digits
from hazard_course.homework.pool import Entry
from hazard_course.homework.setting import ON_AN_IDEA
from hazard_course.homework.sheet import sheet_number
from hazard_course.problems.for_marks import IN_LESSONS, for_marks, written
from hazard_course.problems.ideas import IDEAS
from hazard_course.problems.practice import problem_on
from hazard_course.problems.rounding import TWO_DIGITS, rough
from hazard_course.problems.seeded import SeededRandom
from tools import lesson_path


@cache
def stock(idea):
    return [(story, *found) for story in idea.stories for found in for_marks(story, SeededRandom())]


@pytest.mark.parametrize("idea", IDEAS, ids=lambda idea: idea.key)
class TestEveryIdea:
    def test_each_right_method_passes_and_no_mistake_does(self, idea):
        for story, values, worked in stock(idea):
            assert Entry.of(idea.key, story, values).values == values
            passing = sheet_number(worked.without_clashing_mistakes()).passing(worked.answer)
            wrong = [value for _, value, _ in worked.mistakes]
            wrong += [*map(rough, wrong), *(rough(value, TWO_DIGITS) for value in wrong)]
            right = [worked.answer]
            if not worked.is_count:
                right += [rough(value) for way in worked.rounded.values() for value in way]
                right.append(rough(worked.answer, TWO_DIGITS))
            passed = [v for v in map(to_digits, right + wrong) if any(s.holds(v) for s in passing)]
            assert passed == list(map(to_digits, right)), (story.key, values)

    def test_there_are_enough_for_a_week_and_its_resit_and_none_is_for_practice(self, idea):
        questions = {worked.asked for _, _, worked in stock(idea)}
        assert len(questions) == len(stock(idea)) >= 2 * ON_AN_IDEA
        assert not questions & {problem_on(idea, n, n).question for n in range(30)}

    def test_a_second_way_gives_the_answer(self, idea):
        reach = 1.001 if idea.key == "games" else 0  # a search finds a whole number of games
        for story, values, worked in stock(idea)[:: len(stock(idea)) // 4]:
            second = float(SECOND_WAYS[story.key](**values))
            assert second == pytest.approx(float(worked.answer), rel=1e-9, abs=reach)

    def test_none_is_a_case_that_a_lesson_works(self, idea, run_lesson):
        path = lesson_path(f"{idea.lesson:02}")
        passages = lesson_cases.passages(path, run_lesson(path)[0])
        for story in idea.stories:
            cases = list(lesson_cases.cases_of(story, passages))
            assert cases or story.key != "medical_test", "The search finds nothing."
            set_ = {written(v) for v in cases if story.is_for_homework(v) and story.good_problem(v)}
            missing = set_ - set(IN_LESSONS.get(story.key, "").split(", "))
            assert not missing, f"Add these to IN_LESSONS, under {story.key}."


def test_the_draws_decide_only_the_order():
    story = IDEAS[1].stories[0]  # which has more choices than are gone through
    again = [written(values) for values, _ in for_marks(story, SeededRandom("again"))]
    first = [written(values) for each, values, _ in stock(IDEAS[1]) if each is story]
    assert first != again
    assert sorted(first) == sorted(again)
