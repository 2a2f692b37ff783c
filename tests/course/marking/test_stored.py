"""Hand-ins and weeks that earlier releases wrote."""

import csv
import io

import pytest
from students import Student, fresh_shell, sheet_in, student

from hazard_course.homework.marks import score_of
from hazard_course.marking.handins import HandIn
from hazard_course.marking.marker import reports_on
from hazard_course.marking.spreadsheet import as_csv
from hazard_course.marking.whole_class import mark_class
from tools import ROOT

RELEASED = ROOT / "tests" / "released"
WEEK = RELEASED / "1.5" / "week-1.ipynb"
A = float(sheet_in(WEEK, "al").exercises["a"].answer)


def rows_in(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline=None)))


def marked(me):
    (report,) = reports_on(HandIn("x.ipynb", me.saved().encode()))
    return report


@pytest.mark.parametrize("release", ["1.2", "1.3", "1.4", "1.5"])
def test_hand_ins_keep_the_marks_that_their_own_release_gave(release):
    then = rows_in((RELEASED / release / "marks.csv").read_bytes())
    now = rows_in(as_csv(mark_class(RELEASED / release / "handed-in")))
    if release == "1.2":  # It marked “about half” wrong, with no note.
        then[1]["d"] = "unsure"
    kept = [column for column in then[0] if column not in ("note", "feedback", "working")]
    assert list(now[0])[: len(then[0])] == list(then[0])
    assert [[row[c] for c in kept] for row in now] == [[row[c] for c in kept] for row in then]
    for old, new in zip(then, now, strict=True):
        assert "floor" in new["note"] if "unsure" in new.values() else "Question" not in new["note"]
        if "working" in old:  # 1.3 had the name there too.
            assert new["working"] == old["working"].removeprefix('    "s1234567",\n')


def test_a_hand_in_opens_with_the_questions_that_were_shown():
    paths = list(RELEASED.glob("1.[345]/handed-in/week-1.ipynb"))
    assert len(paths) == 3
    for path in paths:
        me = Student(None, path)
        for letter, question in marked(me).assignment.questions.items():
            shown = "".join(me.cell(f'show("{letter}")')["outputs"][0]["data"]["text/plain"])
            assert question.split()[:6] == shown.partition("\n")[2].split()[:6]


@pytest.mark.parametrize(
    ("cell", "checked", "never_run"),
    [
        (f"answer_a = {A}", "right", "right"),
        (f"answer_a = {A:.1%}", "right", "right"),
        (f"{A}", "right", "right"),
        (f"answer_a = 1/2(2) * {A}", "right", "right"),
        (f"p = {A}\nanswer_a = p", "right", "unsure"),
        ("p = 0.987\nanswer_a = p", "wrong", "unsure"),
        ("answer_a = p", "unsure", "unsure"),
        ("answer_a = ...", "blank", "blank"),
    ],
)
@pytest.mark.filterwarnings("ignore::SyntaxWarning")
def test_a_week_that_was_set_with_1_5_runs_and_is_marked(cell, checked, never_run):
    with student("al", [3], path=WEEK, a=...) as me:
        assert marked(me.type("answer_a = ...", cell)).marks["a"].word == never_run
        report = marked(me.run_all())
        assert me.reply().count("[Right]") >= 5
    assert [each.word for each in report.marks.values()] == [checked, *["right"] * 5]
    assert len(report.notes) == (checked == "unsure")


def test_a_number_alone_under_its_question_counts_beside_an_old_try():
    with student("al", [3], path=WEEK, a=...) as me:
        me.type("answer_a = ...", f"{A}").add("code", "answer_a = 0.987")
        assert score_of(marked(me).marks) == 6


def test_what_a_check_had_right_stays_right_and_a_later_check_of_blanks_costs_nothing():
    with student("al", [3], path=WEEK, a=A) as me:
        assert score_of(marked(me.run_all().type(f"= {A}", "= 0.987")).marks) == 6
        me.type("= 0.987", f"= {A}").restart().run("POOL =", "my_sheet(", "answer_b", "check_a")
        assert "1 of 6 right" in me.reply()
        assert (score_of(marked(me).marks), marked(me).notes) == (6, [])


def test_a_typo_in_the_homework_of_1_2_costs_only_its_own_question():
    with student("a", [3, 4, 5], path=RELEASED / "1.2" / "14-homework.ipynb", f=...) as me:
        me.type("answer_f = ...", "answer_f = 35%").run("my_sheet(", "answer_a =", "sheet.check(")
        assert "look at any error" in me.reply("sheet.check(")
        assert score_of(marked(me).marks) == 5


def test_the_old_box_is_empty_while_it_holds_its_placeholder():
    with fresh_shell() as shell:
        assert marked(Student(shell, WEEK).run_all()).is_untouched
