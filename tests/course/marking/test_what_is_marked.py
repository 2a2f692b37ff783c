"""Which answer is marked, and that the student's own check says the same."""

import random
import re
from contextlib import contextmanager
from fractions import Fraction

import pytest
from students import student

from hazard_course.homework.asking import sheet_for
from hazard_course.homework.assignment import score_of
from hazard_course.homework.checking import CARET
from hazard_course.homework.given import why_unread
from hazard_course.homework.record import MEDIA_TYPE
from hazard_course.marking import notes
from hazard_course.marking.handins import HandIn
from hazard_course.marking.marker import reports_on
from hazard_course.marking.records import ALTERED
from hazard_course.marking.spreadsheet import as_shown
from tools import ROOT

SHEET = sheet_for("al", [3, 4, 5], label="trial")
RIGHT = {letter: Fraction(each.answer) for letter, each in SHEET.exercises.items()}
A, (TOP, BOTTOM) = float(RIGHT["a"]), RIGHT["a"].as_integer_ratio()
ALL_SIX = "\n".join(f"answer_{letter} = {value}" for letter, value in RIGHT.items())
BLANKS = dict.fromkeys(RIGHT, ...)
EARNED, HALF = notes.right_as_typed(["a"]), RIGHT["a"] / 2
CHECK, LOOK = "check_answers", notes.look_at_working(["a"])


def unread(text):
    return [f"Question a is marked wrong, since “{text}” does not read as a number."]


def floor(why):
    return f"The score is a floor. Question a has no mark, since {why}"


def openings(said, wanted):
    return [note[: len(each)] for note, each in zip(said, wanted, strict=True)]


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
    return score_of(report.marks) if report.assignment else None, said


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
        (f"answer_a = {RIGHT['a']}\nanswer_a *= 2", "wrong", 2 * A, []),
        (f"answer_a = ({HALF}\n  + {HALF})", "right", A, []),
        (f"answer_a = {A:.7%}; answer_z = '; answer_a = 1'", "right", A, [EARNED]),
        (f"answer_a = 0.987\n'''\nanswer_a = {A}\n'''", "wrong", 0.987, []),
        (f"answer_a = {TOP}/7 / {BOTTOM}/7", "right", A, [EARNED]),
        ("answer_a = 5 x 10-3", "unsure", "“5 x 10-3”", [floor("“5 x 10-3” is not clear")]),
        ("answer_a = print(1/2)", "wrong", "“print(1/2)”", unread("print(1/2)")),
        ("answer_a = 19/63)", "wrong", "“19/63)”", unread("19/63)")),
        ("answer_a = '9^9^9'", "wrong", "“9^9^9”", unread("9^9^9")),
        ("answer_a=...", "blank", "", []),
        (f"# answer_a = {RIGHT['a']}", "blank", "", [LOOK]),
        (f"answer = {RIGHT['a']}", "blank", "", [LOOK]),
        (f"1/2\n{RIGHT['a']}", "blank", "", [LOOK]),
    ],
)
def test_one_answer_however_it_is_typed(cell, word, given, said):
    with al(cell) as me:
        report, reply = marked(me.run_all()), me.reply()
        score, noted = outcome(me)
    assert (score, openings(noted, said)) == (6 if word == "right" else 5, said)
    assert (report.marks["a"].word, as_shown(report.given["a"])) == (
        word,
        pytest.approx(given),
    )
    assert f"[{report.marks['a'].mark.value}] Question a." in reply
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


def test_the_mistake_is_named_from_the_text():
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
def test_answers_that_the_check_cannot_see(kind, above):
    with al(**BLANKS) as me:
        assert outcome(me.add(kind, ALL_SIX, above)) == (6, [notes.NO_CHECK])
        score, said = outcome(me.run_all())
        assert "0 of 6 right" in me.reply()
        assert (score, len(said)) == (0, 6)
        assert said[0] == floor(
            f"the student's check did not see “{RIGHT['a']}”, which reads as right."
        )
        assert outcome(as_of_an_earlier_release(me))[0] == 6


def as_of_an_earlier_release(me):
    del me.cell(CHECK)["outputs"][0]["metadata"][MEDIA_TYPE]["lines"]
    return me


def test_answers_that_were_typed_after_the_last_check():
    with al(**BLANKS) as me:
        assert "Scroll up to question a" in me.run_all().reply()
        assert outcome(me) == (0, [notes.none_right(0, 6)])
        for letter, value in RIGHT.items():
            me.type(f"answer_{letter} = ...", f"answer_{letter} = {value}")
        assert outcome(me) == (6, [notes.right_as_typed(list(RIGHT))])
        score, said = outcome(me.type(f"answer_a = {RIGHT['a']}", "answer_a = p * q"))
    assert (score, said[1:]) == (
        5,
        [floor("“p * q” may be good Python, and no saved check ran it.")],
    )


@pytest.mark.parametrize("right", [f"{A}", f"{A:.7%}"])
@pytest.mark.parametrize("later", ["0.987", "..."])
def test_what_was_checked_as_right_stands_and_each_question_has_its_own_note(right, later):
    with al(f"answer_a = {right}", b=0.123) as me:
        me.run_all().type(f"= {right}", f"= {later}")
        assert outcome(me) == (5, [notes.edited(["a"])])
        me.type("= 0.123", f"= {RIGHT['b']}")
        assert outcome(me) == (6, [notes.edited(["a"]), notes.right_as_typed(["b"])])


def test_only_the_cells_that_made_an_answer_count_as_its_edits():
    with al("answer_a = p") as me:
        me.add("code", "q = 0.987", "## The questions").add("code", "p = q", "## The questions")
        me.add("code", "scratch = 1", "## Check it").run_all()
        assert outcome(me.type("scratch = 1", "scratch = 2")) == (5, [])
        assert outcome(me.type("q = 0.987", f"q = {A}"))[1][0].startswith(floor("“p” may be"))


def test_a_mistake_to_two_digits_is_named_only_for_what_may_have_been_rounded():
    values = (float(value) for _, value, _ in SHEET.drawn["a"].worked.mistakes)
    short = next(f"{v:.2g}" for v in values if len(f"{v:.2g}") == 4 < len(f"{v:.3g}"))
    for typed, is_named in [(short, True), (f"{short}0", False), (f"{short[2:]}/100", False)]:
        with al(f"answer_a = {typed}") as me:
            comment = marked(me.run_all()).marks["a"].comment
            assert (comment in me.reply(), "That is what you get" in comment) == (True, is_named)


def test_a_loop_gives_its_last_value_and_its_mistake():
    name, value, _ = SHEET.drawn["a"].worked.mistakes[0]
    with al(f"answer_a = 0\nfor _ in range(2):\n    answer_a += {Fraction(value) / 2}") as me:
        report = marked(me.run_all())
    assert as_shown(report.given["a"]) == pytest.approx(float(value))
    assert name in report.marks["a"].mistake


@pytest.mark.parametrize("was_checked", [True, False])
@pytest.mark.parametrize("in_its_cell", [True, False])
def test_two_statements_that_no_check_saw_are_a_floor(was_checked, in_its_cell):
    first, second = f"answer_a = {HALF}", f"answer_a += {HALF}"
    with al(first) as me:
        if was_checked:
            me.run_all()
        if in_its_cell:
            me.type(first, f"{first}\n{second}")
        else:
            me.add("code", second, "## Check it")
        assert (
            floor(f"no saved check got a number from “{first}” and “{second}”.") in outcome(me)[1]
        )
        assert (outcome(me)[0], marked(me).marks["a"].word) == (5, "unsure")


@pytest.mark.parametrize(("indent", "word"), [("", "wrong"), ("    ", "unsure")])
def test_a_stray_line_is_pointed_at(indent, word):
    with al(f"answer_a = {HALF}\n{indent}+ {HALF}") as me:
        assert f"Python does not join “+ {HALF}”" in me.run_all().reply()
        assert f"stray line, “+ {HALF}”" in outcome(me)[1][-1]
        assert marked(me).marks["a"].word == word


@pytest.mark.parametrize("kind", ["code", "markdown"])
@pytest.mark.parametrize(
    ("own", "other", "score"),
    [(f"{A:.7%}", 0.987, 6), (f"({TOP}^1)/{BOTTOM}", 0.522, 6), (0.987, A, 5)],
)
def test_the_cell_under_the_question_comes_before_one_lower_down(kind, own, other, score):
    with al(f"answer_a = {own}") as me:
        assert outcome(me.add(kind, f"answer_a = {other}"))[0] == score
        assert f"al: {score} of 6" in me.run_all().reply()
        assert outcome(me)[0] == outcome(as_of_an_earlier_release(me))[0] == score


@pytest.mark.parametrize(
    ("later", "word"),
    [
        ("answer_a = 98.7%", "wrong"),
        ("answer_a = ...", "blank"),
        ("answer_a = p * q", "wrong"),
        ("answer_A = 0.987", "wrong"),
        (f"top = {TOP}\nanswer_a = top / {BOTTOM}\nprnt(answer_a)", "right"),
    ],
)
def test_a_second_check_marks_what_now_stands_there(later, word):
    with al(f"answer_a = {A}") as me:
        me.run_all().type(f"answer_a = {A}", later).run(later, CHECK)
        assert (shown(me)[0], marked(me).marks["a"].word) == (word, word)


def test_the_remark_on_a_caret_goes_when_it_is_mended():
    with al("answer_a = 3^2", b=0.987) as me:
        assert CARET in me.run_all().reply()
        assert CARET not in me.type("3^2", "3**2").run("3**2", CHECK).reply()


def test_a_bare_number_that_is_run_out_of_order():
    with al("answer_a = ...") as me:
        me.run_all().type("answer_a = ...", f"{A}").run(f"{A}", CHECK)
        assert (shown(me)[0], marked(me).marks["a"].word) == ("blank", "unsure")
        assert "Write it like answer_a =" in me.reply()
        me.run_all()
        assert (shown(me)[0], marked(me).marks["a"].word) == ("right", "right")


def test_a_sheet_that_was_never_run():
    with al("answer_a = p * q") as me:
        said = [notes.NO_CHECK, floor("“p * q” may be good Python, and no saved check ran it.")]
        assert outcome(me) == (5, said)
        assert outcome(me.type("from math", "%pip install x\nfrom math")) == (5, said)
        assert outcome(me.type('"al"', "“al”")) == (None, [notes.NO_OPENING])
    with al(**dict.fromkeys(RIGHT, "lots")) as me:
        score, said = outcome(me)
        assert (score, sum("is a floor" in note for note in said), len(said)) == (0, 6, 7)


def test_a_friends_file_with_the_name_replaced_is_marked_on_the_questions_of_the_new_name():
    with al() as me:
        copied = re.sub(r'(?<=")al(?=\\?")', "bo", me.run_all().saved())
    (report,) = reports_on(HandIn("x.ipynb", copied.encode()))
    assert (report.student, score_of(report.marks), report.notes[0]) == ("bo", 0, ALTERED)


def test_a_sum_with_two_meanings_is_quoted_and_one_that_was_right_keeps_its_mark():
    with al("answer_a = '12·35'") as me:
        doubt = why_unread(SHEET.exercises["a"], "12·35")
        assert "two meanings" in doubt
        assert doubt in me.run_all().reply()
        assert doubt in outcome(me)[1][0]
    with student("al", [3], path=ROOT / "tests/released/1.2/14-homework.ipynb") as me:
        me.type("answer_a = ", "answer_a = 1/2(2) * 1/3(3) * ")
        assert outcome(me)[0] == 6


@pytest.mark.parametrize("lessons", [None, [3, 4, 5]])
def test_a_check_that_is_run_with_only_the_opening_cell_says_to_run_them_all(lessons):
    with student("al", lessons) as me:
        me.run_all().shell.reset()
        me.run(*(["POOL = "] if lessons else []), "teaching.my_", CHECK)
        assert me.reply().startswith("Choose Run ▸ Run All Cells.")
        assert "of 6 right" not in me.saved()


def shown(me):
    words = {"Right": "right", "Not yet": "wrong", "Not answered yet": "blank"}
    return [words[tag] for tag in re.findall(r"\[([\w ]+)\] Question", me.reply())]


# Each is filled in with a variable, and with a value as a decimal, a fraction or a percentage.
WAYS = [
    *("{v} = {d}", "{v} = {n}/{m}", "{v}={p}", "{v} = '{p}'", "{v} = ({n}^1)/{m}", "{V} = {d}"),
    *("{d}", "{p}", "{v} = ...", "", "# {v} = {d}", "{v} = {d}  # or {v} = 1", "{v} = {n} x 1/{m}"),
    *("{v} += {d}", "{v} *= 1", "{v} = {v} + 0", "+ {d}", "    + {d}", "{v} =", "{v} = ({d}"),
    *("p = {n}", "{v} = p / {m}", "{v} = p^1 / {m}", "{v} = nothing", "oops(", "print({v})"),
    *("'''\n{v} = {d}\n'''", "if False:\n    {v} = {d}", "{v}, _ = {d}, 0", "{v}: float = {d}"),
    *("{v} = {d}; x = 1", "{v} = ({n}\n/ {m})", "{v} = {c}", "del {v}", "{v} == {d}", " {v} = {d}"),
    *("for {v} in [{d}]: pass", "{v} = '{n}/{m}(1)'", "{v} = None", "{v} = [{d}]", "{v} = ''"),
]


def some_lines(luck, letter):
    def line():
        value = luck.choice([RIGHT[letter], RIGHT[letter], RIGHT[letter] / 2])
        forms = {"n": value.numerator, "m": value.denominator, "p": f"{float(value):.3%}"}
        forms |= {"d": f"{float(value):.5g}", "c": f"{float(value):.5g}".replace(".", ",")}
        return luck.choice(WAYS).format(v=f"answer_{letter}", V=f"Answer_{letter}", **forms)

    return "\n".join(line() for _ in range(luck.choice([1, 1, 2, 3])))


@pytest.mark.parametrize("seed", range(2))
def test_the_check_and_the_marker_agree_however_the_answers_are_written(seed):
    """Each round edits the same notebook, and runs it from top to bottom, with no restart."""
    luck, words = random.Random(seed), set()
    with al(**BLANKS) as me:
        own = {letter: me.cell(f"answer_{letter} = ...") for letter in RIGHT}
        blank = list(me.cells)
        for _ in range(20):
            me.cells[:] = blank
            for letter, cell in own.items():
                cell["source"] = some_lines(luck, letter)
            for letter in luck.sample(list(RIGHT), 3):
                above = luck.choice(["## The questions", 'show("d")', "## Check it", None])
                me.add(luck.choice(["code", "code", "markdown"]), some_lines(luck, letter), above)
            report = marked(me.step_through(restart=luck.random() < 0.3))
            for was_shown, marks in zip(shown(me), report.marks.values(), strict=True):
                is_noted = marks.word == "unsure" and was_shown != "right"
                assert marks.word == was_shown or is_noted, [c["source"] for c in me.cells[5:]]
                assert marks.word == "unsure" or marks.comment in me.reply()
                words.add(marks.word)
            floors = sum("is a floor" in note for note in report.notes)
            assert floors == sum(marks.is_unsure for marks in report.marks.values())
            assert not any(note.startswith("Edited") for note in report.notes)
    assert words == {"right", "wrong", "blank", "unsure"}


def test_the_typed_answers_join_only_the_record_of_its_own_name():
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
            outcome(me.add("code", f"any_win = {report.assignment.exercises['any_win'].answer}"))[0]
            == 3
        )
    assert "[Not yet] Any win. “48%” did not give a number." in reply
    assert CARET in reply
    assert [report.marks[row].word for row in ("any_win", "point_loss")] == ["wrong", "blank"]
