"""What is typed on a sheet is marked, and the student's own check says the same."""

from contextlib import contextmanager
from fractions import Fraction

import pytest
from students import student

from hazard_course.homework.asking import sheet_for
from hazard_course.homework.checking import CARET
from hazard_course.homework.work import score_of
from hazard_course.marking import notes
from hazard_course.marking.handins import HandIn
from hazard_course.marking.marker import reports_on
from hazard_course.marking.spreadsheet import as_shown

SHEET = sheet_for("al", [3, 4, 5], label="trial")
RIGHT = {letter: Fraction(each.answer) for letter, each in SHEET.exercises.items()}
A, (TOP, BOTTOM) = float(RIGHT["a"]), RIGHT["a"].as_integer_ratio()
ALL_SIX = "\n".join(f"answer_{letter} = {value}" for letter, value in RIGHT.items())
BLANKS = dict.fromkeys(RIGHT, ...)
EARNED = notes.earned_by_the_page(["a"])


@contextmanager
def al(a_cell=None, **changes):
    """With every answer right, but for the cell of question a, and these changes."""
    with student("al", [3, 4, 5], **({"a": ...} if a_cell else {}) | changes) as me:
        yield me.type("answer_a = ...", a_cell) if a_cell else me


def marked(me):
    (report,) = reports_on(HandIn("x.ipynb", me.saved().encode()))
    return report


def outcome(me):
    """The score, and the notes other than those that quote an error."""
    report = marked(me)
    said = [note for note in report.notes if not note.startswith("An error stopped")]
    return score_of(report.marks) if report.work else None, said


@pytest.mark.parametrize(
    ("cell", "word", "given", "said"),
    [
        (f"answer_a = {RIGHT['a']}  # 0.9", "right", A, []),
        (f"answer_a = '{TOP}^2 / ({TOP} × {BOTTOM})'", "right", A, []),
        (f"p = {TOP}\nanswer_a = p / {BOTTOM}", "right", A, []),
        (f"answer_A = {RIGHT['a']}", "right", A, [EARNED]),
        (f"{RIGHT['a']}", "right", A, [EARNED]),
        (f"answer_a = {A:.7%}  # per cent", "right", A, [EARNED]),
        (f"answer_a = {A:.9f}".replace(".", ","), "right", A, [EARNED]),
        (f"answer_a = ({TOP}^2)/({TOP}*{BOTTOM})", "right", A, [EARNED]),
        ("answer_a = 0.987", "wrong", 0.987, []),
        ("answer_a = 98.7%", "wrong", 0.987, []),
        ("answer_a = 3^2/10^0", "wrong", 9, []),
        ("answer_a = 3^2", "wrong", 9, []),
        ("p = 0.987\nanswer_a = p", "wrong", 0.987, []),
        (f"answer_A = {RIGHT['a']}\nanswer_A = 0.987", "wrong", 0.987, []),
        ("answer_a = print(1/2)", "wrong", "“print(1/2)”", [notes.unread("a", "“print(1/2)”")]),
        ("answer_a = 19/63)", "wrong", "“19/63)”", [notes.unread("a", "“19/63)”")]),
        ("answer_a = '9^9^9'", "wrong", "“9^9^9”", [notes.unread("a", "“9^9^9”")]),
        ("answer_a=...", "blank", "", []),
        (f"# answer_a = {RIGHT['a']}", "blank", "", [notes.look_at_working(["a"])]),
        (f"answer = {RIGHT['a']}", "blank", "", [notes.look_at_working(["a"])]),
        (f"1/2\n{RIGHT['a']}", "blank", "", [notes.look_at_working(["a"])]),
    ],
)
def test_one_answer_however_it_is_typed(cell, word, given, said):
    with al(cell) as me:
        report, reply = marked(me.run_all()), me.reply()
        assert outcome(me) == (6 if word == "right" else 5, said)
    assert (report.marks["a"].word, as_shown(report.given["a"])) == (
        word,
        pytest.approx(given),
    )
    assert reply.startswith(f"[{report.marks['a'].mark.value}] Question a.")
    assert report.marks["a"].comment in reply
    assert ("is marked as you typed it" in reply) == ("Read from" in reply and "^" not in cell)
    assert (CARET in reply) == ("^" in cell and "'" not in cell)


def test_the_check_shows_what_a_sum_came_to_and_why_one_is_refused():
    with al("answer_a = '1-(5/6)^4'", b="9^9^9") as me:
        reply = me.run_all().reply()
    assert "Question a. That comes to 0.5177." in reply
    assert "too large to work out" in reply


def test_a_caret_in_another_cell_is_explained_if_an_answer_is_wrong():
    with al("p = 3^2\nanswer_a = p") as me:
        assert CARET in me.run_all().reply()
        assert CARET not in me.type("= p", f"= {A}").run("p = 3^2", "check_answers").reply()


def test_the_mistake_is_named_from_the_page():
    name, value, _ = SHEET.drawn["a"].worked.mistakes[0]
    with al(f"answer_A = {value}") as me:
        assert name in marked(me.run_all()).marks["a"].mistake


@pytest.mark.parametrize("scratch", ["2 x 3", "sheet = 63"])
def test_a_scratch_cell_that_stops_the_check_costs_nothing(scratch):
    with al() as me:
        assert outcome(me.add("code", scratch, "## Check it").run_all()) == (6, [notes.NO_CHECK])
        assert "An error stopped" in marked(me).notes[1]


@pytest.mark.parametrize(
    ("kind", "above"), [("code", "## The questions"), ("code", None), ("markdown", "## Check it")]
)
def test_answers_in_other_cells(kind, above):
    with al(**BLANKS) as me:
        me.add(kind, ALL_SIX, above).run_all()
        assert outcome(me) == (6, [notes.earned_by_the_page(list(RIGHT))])


def test_answers_that_were_typed_after_the_last_check():
    with al(**BLANKS) as me:
        assert "Scroll up to question a" in me.run_all().reply()
        assert outcome(me) == (0, [notes.none_right(0, 6)])
        for letter, value in RIGHT.items():
            me.type(f"answer_{letter} = ...", f"answer_{letter} = {value}")
        assert outcome(me) == (6, [notes.earned_by_the_page(list(RIGHT))])
        score, said = outcome(me.type(f"answer_a = {RIGHT['a']}", "answer_a = p * q"))
    assert score == 5
    assert {notes.EDITED, notes.unread("a", "“p * q”"), notes.at_least(["a"])} <= set(said)


def test_a_right_record_stands_whatever_is_typed_later():
    with al(f"answer_a = {A}") as me:
        assert outcome(me.run_all().type(f"= {A}", "= 0.987")) == (6, [notes.EDITED])


def test_a_sheet_that_was_never_run():
    with al("answer_a = p * q") as me:
        floor = [notes.NO_CHECK, notes.unread("a", "“p * q”"), notes.at_least(["a"])]
        assert outcome(me) == (5, floor)
        assert outcome(me.type("from math", "%pip install x\nfrom math")) == (5, floor)
        assert outcome(me.type('"al"', "NAME")) == (None, [notes.NOT_RUN])
    with al("answer_a = p * q", **BLANKS) as me:
        assert outcome(me) == (None, [notes.NOT_RUN])


def test_the_page_joins_only_the_record_of_its_own_name():
    with al() as me:
        me.type('"al"', '"bo"').run_all().type('"bo"', '"al"')
        reports = reports_on(HandIn("x.ipynb", me.saved().encode()))
    assert [(r.student, score_of(r.marks)) for r in reports] == [("bo", 0), ("al", 6)]
    assert notes.none_right(6, 6) in reports[0].notes


def test_working_holds_neither_the_name_nor_the_week():
    with al() as me:
        me.add("markdown", "# Homework: trial\n\n# Homework: my thoughts", "## The questions")
        assert marked(me).working.splitlines()[0] == "# Homework: my thoughts"
        assert len(marked(me).working.splitlines()) == 7
        assert '"al",  # or Alan?' in marked(me.type('"al",', '"al",  # or Alan?')).working


def test_lesson_12_is_marked_from_its_record_and_a_failed_cell_is_not_called_blank():
    with student("al", any_win=..., point_win=..., point_loss=...) as me:
        me.type("any_win = ...", "any_win = 48%").type("point_win = ...", "point_win = 3^2/10")
        reply, report = me.run_all().reply(), marked(me)
        assert (
            outcome(me.add("code", f"any_win = {report.work.exercises['any_win'].answer}"))[0] == 3
        )
    assert "[Not yet] Any win. “48%” did not give a number." in reply
    assert CARET in reply
    assert [report.marks[row].word for row in ("any_win", "point_loss")] == ["wrong", "blank"]
