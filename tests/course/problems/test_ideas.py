"""The families of problems, and the practice that is drawn from them."""

import re
from dataclasses import replace
from fractions import Fraction
from functools import cache
from html import escape

import pytest
from second_ways import SECOND_WAYS

from hazard_course.exercises import Mark
from hazard_course.exercises.reading import NumberParser
from hazard_course.problems.ideas import BY_KEY, IDEAS, TAUGHT_IN
from hazard_course.problems.practice import numbered_problem
from hazard_course.problems.rounding import rough
from hazard_course.problems.seeded import SeededRandom
from hazard_lib import teaching
from hazard_lib.teaching import check
from tools import lesson_path, read_lesson

STORIES = {story.key: story for idea in IDEAS for story in idea.stories}
EQUATION = r"[a-z,:.] ((?=[\d(√])(?:[\d()×÷+−/*√!% ²³¹⁰-⁹-]|[.,](?=\d))+)[=≈] (−?[\d.,/]*\d%?)"


@cache
def drawn(name):
    return [STORIES[name].for_practice(SeededRandom("test", number)) for number in range(40)]


def said_by(worked):
    return [worked.question, worked.hint, worked.solution, *(how for _, _, how in worked.mistakes)]


@pytest.mark.parametrize("name", STORIES)
class TestEveryStory:
    def test_a_second_way_gives_the_answer(self, name):
        for values, worked in drawn(name)[:8]:
            reach = 1.001 if worked.unit in ("games", "seeds") else 0  # a search finds a whole one
            second = float(SECOND_WAYS[name](**values))
            assert second == pytest.approx(float(worked.answer), rel=1e-9, abs=reach), values

    def test_the_solution_ends_at_the_answer(self, name):
        for _, worked in drawn(name):
            last = re.findall(r"−?[\d,./]*\d", worked.solution)[-1]
            reach = 1 if worked.unit in ("games", "seeds") else 0
            value = Fraction(last.replace("−", "-").replace(",", ""))
            assert value == pytest.approx(worked.answer, rel=6e-4, abs=reach), worked.solution

    def test_each_sum_in_the_solution_is_true(self, name):
        for _, worked in drawn(name):
            text = re.sub(r"n = (.*), or about", r"\1 ≈", worked.solution)
            if ratio := re.search(r"f = ([\d/]+)", text):
                text = re.sub(r"\bf\*\*", f"({ratio[1]})**", text.replace(ratio[0], "f"))
            equations = re.findall(EQUATION, text)
            assert len(equations) == len(re.findall("[=≈]", text)) > 0, text
            for left, right in equations:
                worked_out, said = (
                    float(NumberParser().read(f"({side})*1.0")) for side in (left, right)
                )
                assert worked_out == pytest.approx(said, rel=4e-3), text

    def test_a_mistake_is_still_named_when_it_is_rounded(self, name):
        for _, worked in drawn(name)[:15]:
            exercise = worked.exercise()
            typed = (lambda value: value) if worked.is_count else rough
            assert len({short for short, _, _ in worked.mistakes}) >= 4
            assert exercise.look_up(typed(worked.answer)).mark is Mark.RIGHT
            for short, wrong, _ in worked.mistakes:
                assert short in worked.names_of(exercise.look_up(typed(wrong)).causes)

    def test_it_has_enough_different_problems(self, name):
        seen = {worked.asked for _, worked in drawn(name)}
        while len(seen) < 25:  # a story that runs out raises an error
            seen.add(STORIES[name].for_practice(SeededRandom(len(seen)), avoiding=seen)[1].asked)

    def test_it_reads_well(self, name):
        for _, worked in drawn(name):
            text = " ".join(said_by(worked))
            assert not re.search(
                r"(?<![\d./,*])\b1 (?!is\b|as\b|comes\b)[a-z]+s\b|\d\.\d{8}|\de-|Fraction|\^", text
            )
            assert not re.search(r"\b[Aa] (8|11|18)\b", text)

    def test_it_speaks_of_its_own_things(self, name):
        for _, worked in drawn(name)[:3]:
            general = r"successes|\btr(y|ies)\b|other one|each figure|false alarm|explanation"
            assert not re.search(general, " ".join(said_by(worked)))


def test_lesson_03_is_asked_nothing_in_the_words_of_lesson_04():
    for story in (story for idea in IDEAS if idea.lesson == 3 for story in idea.stories):
        assert "independent" not in " ".join(said_by(drawn(story.key)[0][1]))


def test_stories_are_of_things_that_could_happen():
    assert all(worked.answer <= 0.25 for _, worked in drawn("overbooked"))
    assert all(worked.answer < 0 for _, worked in drawn("stall"))
    assert all(values["people"] >= 20 for values, _ in drawn("medical_test"))
    assert all(v["people"] * min(v["share"], 1 - v["share"]) >= 50 for v, _ in drawn("poll"))


def test_a_story_with_no_good_draw_is_an_error_for_its_author():
    hopeless = replace(
        STORIES["angler"], ranges={"fish": [Fraction(1, 10)], "snag": [Fraction(1, 10)]}
    )
    with pytest.raises(RuntimeError, match="The story angler made no good problem"):
        hopeless.for_practice(SeededRandom())


@pytest.mark.parametrize("idea", IDEAS, ids=lambda idea: idea.name)
def test_an_idea_has_many_answers_and_a_story_without_dice_and_is_never_named(idea):
    problems = [worked for story in idea.stories for _, worked in drawn(story.key)]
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
    assert {teaching.problem(n, ideas=["Bayes", "race"]).idea for n in (1, 2)} == {
        "Bayes' theorem",
        "a race",
    }
    assert teaching.problem(3, "7-10") == teaching.problem(3, [7, 8, 10])
    assert teaching.problem(3, [4, 5]) == teaching.problem(3.0, "05, 04")


def test_ten_in_a_row_seldom_repeat_even_on_the_idea_with_fewest_problems():
    asked = [numbered_problem(n, [BY_KEY["counting"]]).question for n in range(1, 101)]
    assert sum(len(set(asked[first : first + 10])) < 10 for first in range(0, 100, 10)) <= 1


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
        assert BY_KEY["expected"].section in reply


@pytest.mark.parametrize("lessons", [[9], 2, [4, 11], [], "four", [4.5], [True]])
def test_lessons_with_no_ideas_are_refused(lessons):
    with pytest.raises((ValueError, TypeError), match=r"3, 4, 5, 6, 7, 8 and 10|whole number"):
        teaching.problem(1, lessons)


@pytest.mark.parametrize("lesson", TAUGHT_IN)
def test_a_lesson_with_ideas_ends_with_a_link_to_practice(lesson):
    assert "(13-practice.ipynb)" in read_lesson(lesson_path(f"{lesson:02}")).cells[-1].source


@pytest.mark.parametrize("idea", IDEAS, ids=lambda idea: idea.key)
def test_an_ideas_section_is_a_heading_of_its_lesson(idea):
    cells = read_lesson(lesson_path(f"{idea.lesson:02}")).cells
    text = "\n".join(cell.source for cell in cells if cell.cell_type == "markdown")
    assert re.findall(r"^##+ (.*)", text, re.M).count(idea.section) == 1
