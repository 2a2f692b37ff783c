from html import escape

import pytest

from hazard_course.problems.practice import mixed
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
    assert (run.first_tries[ideas[1]], run.first_tries[ideas[7]]) == ([False, True], [True])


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


def test_every_choice_asks_replies_and_goes_on():
    widget = teaching.practice_widget()
    picker = widget.controls["choice"]
    for choice in reversed(picker.options):
        picker.value = choice
        assert "Nothing is stored" in widget.reply.value
        widget.box.value = "<b>"
        assert "<b>" not in widget.reply.value
        assert widget.reply.value.count("<details>") == 2
        widget.box.value = str(widget.run.problem.answer)
        assert escape(widget.run.problem.solution) in widget.reply.value
        assert f">{escape(widget.run.idea.name)}<" in widget.reply.value
        assert ": " not in choice or choice.endswith(widget.run.idea.name)
        before = widget.question.value
        widget.next.click()
        assert (widget.box.value, widget.question.value != before) == ("", True)


def test_it_saves_as_a_still_view_with_no_solution():
    widget = teaching.practice_widget()
    forms = widget._repr_mimebundle_()
    keep_stills({"cells": [{"outputs": [{"data": forms}]}]})
    assert WIDGET_VIEW not in forms
    assert STILL_NOTE in forms["text/html"]
    assert escape(widget.run.problem.question) in forms["text/html"]
    assert "<details>" not in forms["text/html"]
