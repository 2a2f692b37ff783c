from html import escape

import pytest

from hazard_course.problems.practice import mixed, numbered_problem
from hazard_course.problems.practice_run import PracticeRun
from hazard_course.saving import STILL_NOTE, WIDGET_VIEW, keep_stills
from hazard_lib import teaching


def answer_rightly(run):
    run.answer(str(run.problem.answer))


def test_a_missed_idea_comes_back_with_new_values_and_a_right_one_does_not():
    run, asked = PracticeRun(mixed(), seed=1), []
    for count in range(1, 20):
        asked.append((run.idea, run.problem.question))
        if count == 2:
            run.answer("987654")
        if count != 8:  # which is passed over
            answer_rightly(run)
        run.go_on()
    ideas, questions = zip(*asked, strict=True)
    assert (ideas[4], ideas[10]) == (ideas[1], ideas[7])
    assert (len(set(ideas)), len(set(questions))) == (17, 19)
    assert (run.first_tries[ideas[1]], run.first_tries[ideas[7]]) == ([False, True], [False, True])


def test_what_is_no_number_is_no_try():
    run = PracticeRun(mixed(5), seed=1)
    for typed in ["", "oops", "1/0"]:
        run.answer(typed)
    answer_rightly(run)
    assert list(run.first_tries.values()) == [[True]]


@pytest.mark.parametrize("idea", mixed(), ids=lambda idea: idea.key)
def test_twenty_on_one_idea_all_differ(idea):
    run, questions = PracticeRun([idea], seed=2), set()
    for _ in range(20):
        questions.add(run.problem.question)
        run.go_on()
    assert len(questions) == 20


def test_a_missed_idea_waits_for_a_menu_that_includes_it():
    run = PracticeRun(mixed(ideas=["bayes"]), seed=1)
    run.answer("987654")
    keys = []
    for lessons in [3, 3, 3, 3, None, None]:
        run.turn_to(mixed(lessons))
        keys.append(run.idea.key)
        answer_rightly(run)
    assert [key == "bayes" for key in keys] == [False] * 4 + [True, False]


def test_each_sitting_starts_afresh_and_saves_the_same_view():
    widgets = [teaching.practice_widget() for _ in range(8)]
    assert len({widget.run.problem.question for widget in widgets}) > 1
    assert len(set(map(repr, widgets))) == 1


def press(widget, *labels, typed=None):
    if typed is not None:
        widget.box.value = str(typed)
    for label in labels:
        widget.buttons[label].click()
    return [*widget.run.first_tries.values()]


def test_the_tally_accounts_for_each_problem_and_only_a_checked_answer_is_right():
    widget = teaching.practice_widget()
    widget.controls["choice"].value = "Lesson 05"
    assert press(widget, "Hint", typed=3) == []
    assert press(widget, "Next", typed=widget.run.problem.answer) == [[False]]
    assert press(widget, "Hint", "Check", typed=widget.run.problem.answer) == [[False, True]]
    assert escape(widget.run.problem.hint) in widget.hint.value
    assert press(widget, "Solution", "Check", "Next") == [[False, True]]
    press(widget, "Solution", "Check", typed=widget.run.problem.answer)
    assert "does not count" in widget.reply.value
    press(widget, "Next", "Solution", "Next")
    assert ">1 of 4<" in widget.tally.value
    assert "Problem 5 of this sitting" in widget.question.value


def test_every_choice_asks_replies_and_goes_on():
    widget = teaching.practice_widget()
    picker = widget.controls["choice"]
    for choice in reversed(picker.options):
        picker.value = choice
        assert "Nothing is stored" in widget.tally.value
        press(widget, "Check", "Hint", typed="<b>")
        assert "<b>" not in widget.reply.value
        press(widget, "Check", typed=widget.run.problem.answer)
        assert escape(widget.run.problem.solution) in widget.reply.value
        assert f">{escape(widget.run.idea.name)}<" in widget.tally.value
        assert ": " not in choice or choice.endswith(widget.run.idea.name)
        before = widget.question.value
        press(widget, "Next")
        assert (widget.box.value, widget.hint.value) == ("", "")
        assert widget.question.value != before


def test_it_saves_as_a_still_view_with_no_solution():
    forms, first = teaching.practice_widget()._repr_mimebundle_(), numbered_problem(1, mixed())
    keep_stills({"cells": [{"outputs": [{"data": forms}]}]})
    assert WIDGET_VIEW not in forms
    assert STILL_NOTE in forms["text/html"]
    assert escape(first.question) in forms["text/html"]
    assert escape(first.solution) not in forms["text/html"]
