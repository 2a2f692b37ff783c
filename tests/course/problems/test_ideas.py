"""The families of problems, and the practice that is drawn from them."""

import re
from functools import cache
from html import escape

import pytest
from second_ways import SECOND_WAYS

from hazard_course.exercises import Mark
from hazard_course.problems.ideas import IDEAS, TAUGHT_IN
from hazard_course.problems.rounding import rough
from hazard_course.problems.seeded import Draws
from hazard_lib import teaching
from hazard_lib.teaching import check
from tools import lesson_path, read_lesson

STORIES = {story.tell.__name__: story for idea in IDEAS for story in idea.stories}


@cache
def drawn(name):
    return [STORIES[name].draw(Draws("test", number)) for number in range(80)]


@pytest.mark.parametrize("name", STORIES)
class TestEveryStory:
    def test_a_second_way_gives_the_answer(self, name):
        for values, worked in drawn(name)[:20]:
            words = {"question": worked.question} if name == "narrower" else {}
            reach = 1.001 if name in ("narrower", "seeds") else 0  # the search finds a whole number
            second = float(SECOND_WAYS[name](**values, **words))
            assert second == pytest.approx(float(worked.answer), rel=1e-9, abs=reach), values

    def test_it_tells_methods_apart_and_forgives_rounding(self, name):
        for _, worked in drawn(name):
            exercise = worked.exercise()
            assert len({how for _, how in worked.mistakes}) >= 2
            assert exercise.reply_at(float(rough(worked.answer))).mark is Mark.RIGHT
            for wrong, how in [*worked.mistakes, *worked.others]:
                assert (
                    how in exercise.reply_at(float(rough(wrong) if wrong % 1 else wrong)).sentence
                )

    def test_it_reads_well(self, name):
        for _, worked in drawn(name):
            text = " ".join([worked.question, worked.hint, worked.solution])
            assert not re.search(
                r"(?<![\d./,^])\b1 (?!is\b)[a-z]+s\b|\d\.\d{8}|\de-|Fraction", text
            )
            assert not re.search(r"\b[Aa] (8|11|18)\b", text)


@pytest.mark.parametrize("idea", IDEAS, ids=lambda idea: idea.name)
def test_an_idea_has_many_answers_and_a_story_without_dice_and_is_never_named(idea):
    problems = [worked for story in idea.stories for _, worked in drawn(story.tell.__name__)]
    assert len({rough(worked.answer) for worked in problems}) >= 30
    assert len(idea.stories) >= 2
    assert any(not re.search(r"\b(die|dice|caster)", worked.question) for worked in problems)
    name = re.sub("^(a|the) ", "", idea.name).lower()
    assert not any(name in worked.question.lower() for worked in problems)


def test_consecutive_problems_go_through_the_ideas_and_then_the_stories():
    problems = [teaching.problem(number) for number in range(7, 7 + 2 * len(IDEAS))]
    assert len({problem.idea for problem in problems[: len(IDEAS)]}) == len(IDEAS) == 19
    assert len({re.sub(r"\d", "", problem.question)[:40] for problem in problems}) > 35
    assert len({problem.lesson for problem in problems[:5]}) >= 4
    assert {teaching.problem(number, lessons=[4]).lesson for number in range(12)} == {4}
    assert teaching.problem(3, [4, 5]) == teaching.problem(3.0, "05, 04")


def test_the_question_is_shown_and_only_the_reply_names_the_idea(capsys):
    problem = teaching.problem(1, lessons=5)
    shown = " ".join(capsys.readouterr().out.split())
    assert shown == f"Problem 1 {problem.question}"
    assert repr(problem) == "<Problem 1>"
    assert problem.idea not in check(problem, ...).markup.partition("<details>")[0]
    wrong, how = next(iter(problem.mistakes.items()))
    for answer, said in [(wrong, how), (problem.answer, problem.solution)]:
        reply = check(problem, answer).markup.partition("<details>")[0]
        assert escape(said) in reply
        assert "“expected value”, from lesson 05" in reply


@pytest.mark.parametrize("lessons", [[9], 2, [4, 11], [], "four", [4.5], [True]])
def test_lessons_with_no_ideas_are_refused(lessons):
    with pytest.raises((ValueError, TypeError), match=r"3, 4, 5, 6, 7, 8 and 10|whole number"):
        teaching.problem(1, lessons)


@pytest.mark.parametrize("lesson", TAUGHT_IN)
def test_a_lesson_with_ideas_ends_with_a_link_to_practice(lesson):
    assert "(13-practice.ipynb)" in read_lesson(lesson_path(f"{lesson:02}")).cells[-1].source
