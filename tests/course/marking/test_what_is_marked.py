"""What is typed on a sheet is marked, and the reply under it says the same."""

import json
import re
from contextlib import contextmanager
from fractions import Fraction

import pytest
from sittings import simulate
from students import Student, fresh_shell, student, under, week

from hazard_course.homework.asking import sheet_for
from hazard_course.homework.marks import score_of
from hazard_course.marking import notes
from hazard_course.marking.handins import HandIn
from hazard_course.marking.marker import reports_on
from hazard_course.marking.records import ALTERED
from tools import lesson_path

SHEET = sheet_for("al", [3, 4, 5], label="trial")
RIGHT = {letter: Fraction(each.answer) for letter, each in SHEET.exercises.items()}
A, (TOP, BOTTOM) = float(RIGHT["a"]), RIGHT["a"].as_integer_ratio()
TAGS = {"right": "Right", "wrong": "Not yet", "unsure": "Not read", "blank": "Not answered yet"}
ABOVE_B, FOOT = 'show("b")', "## Your reasoning"


@contextmanager
def al(a_cell=None, **changes):
    """With every answer right, but for the cell of question a, and these changes."""
    with student("al", [3, 4, 5], **({"a": ...} if a_cell else {}) | changes) as me:
        me.a = me.cell("answer_a =")
        yield me.type("answer_a = ...", a_cell) if a_cell else me


def marked(me):
    (report,) = reports_on(HandIn("x.ipynb", me.saved().encode()))
    return report


def outcome(me):
    report = marked(me)
    return score_of(report.marks), report.notes


RIGHT_TEXTS = [f"{A:.1%}", f"{TOP}^2/({TOP}*{BOTTOM})", f"{A:.3g}".replace(".", ","), f"...{A:.3g}"]
RIGHT_TEXTS += [f"{TOP}/{BOTTOM} = {A:.3g}", f"{A:.3g} (3 s.f.)", f"'{A:.1%}'", f"“{A}”", f"{A};"]
RIGHT_TEXTS += [f"Fraction({TOP}, {BOTTOM})  # 0.9", f"{TOP} out of {BOTTOM}", f"= {A}"]
UNREAD_TEXTS = ["(1/2", "p * q", "5 x 10-3", "9^9^9", "lots", "1/2 = 0.7", "0.5?", "1/2 \\"]
UNREAD_TEXTS += ["<b>", "!ls", "%time 1", "[" * 999, "\0", "1/0"]


@pytest.mark.parametrize(
    ("cell", "word"),
    [
        *((f"answer_a = {text}", "right") for text in RIGHT_TEXTS),
        *((f"answer_a = {text}", "unsure") for text in UNREAD_TEXTS),
        (f"Answer_A={A}", "right"),
        (f"answer_a = 0.9\nanswer_a = {A:.1%}", "right"),
        (f"answer_a = {A}\nanswer_a = ...", "right"),
        (f"p = 1\n   answer_a = {A:.1%}\nprint(answer_a * p)", "right"),
        (f"if True:\n    answer_a = {A:.1%}", "right"),
        (f"p = 1; answer_a = {A:.1%}; q = p  # ; answer_a = 1", "right"),
        (f"answer_a = {A}\nanswer_a = 0.987", "wrong"),
        ("answer_a = 5!", "wrong"),
        (f"answer_a = {A}\nanswer_a *= 2", "unsure"),
        ("answer_a =", "blank"),
        ("p = 0.3\nanswer_a=…", "blank"),
    ],
    ids=lambda value: ascii(value[:40]),
)
def test_the_reply_and_the_mark_agree_and_no_line_is_an_error(cell, word):
    with al(cell) as me:
        never_run, report = marked(me), marked(me.run_all())
    assert (never_run.marks, never_run.notes) == (report.marks, report.notes)
    assert report.marks["a"].word == word
    assert ["is a floor" in note for note in report.notes] == [True] * (word == "unsure")
    (output,) = me.a["outputs"]
    assert under(me.a).startswith(f"[{TAGS[word]}] Question a.")
    assert "".join(report.marks["a"].comment.split()) in under(me.a).replace(" ", "")
    assert "<b>" not in output["data"]["text/html"]


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("1-(5/6)^4", "“1-(5/6)^4” is read as 0.517747. That is not the answer. See lesson 03"),
        ("comb(52, 5)", "“comb(52, 5)” is read as 2598960."),
        ("(1/2", "A closing bracket is missing"),
        ("1/2√400", "has two meanings. Write either"),
        ("p * q", "run print(p * q) on a line of its own, and give that number."),
    ],
)
def test_the_reply_quotes_what_was_read(text, said):
    with al(f"answer_a = {text}") as me:
        assert said in me.run_all().reply("answer_a")
        assert ("print" in me.reply("answer_a")) == ("print" in said)


def test_a_mistake_to_two_digits_is_named_only_for_what_may_have_been_rounded():
    values = (float(value) for _, value, _ in SHEET.drawn["a"].worked.mistakes)
    short = next(f"{v:.2g}" for v in values if len(f"{v:.2g}") == 4 < len(f"{v:.3g}"))
    for typed, is_named in [(short, True), (f"{short}0", False), (f"{short[2:]}/100", False)]:
        assert bool(SHEET.mark("a", typed).mistake) == is_named


def as_type(me, kind, prefix=""):
    me.a.update(cell_type=kind, source=prefix + me.a["source"], outputs=[])
    return me


def cut_short(me):
    """As Download does while Run All is still going."""
    for cell in me.cells[4:]:
        cell["outputs"] = []
    return me


SLIPS = {
    "the top cells again": lambda me: me.run("POOL =", "my_name"),
    "a scratch sum": lambda me: me.add("code", "5/36", 'show("e")').run('show("d")', "5/36"),
    "an old try below": lambda me: me.add("code", "answer_a = 0.987", FOOT).run_all(),
    "mended, not run": lambda me: (
        me.type(f"{TOP}, ", "987, ").run("answer_a").type("987, ", f"{TOP}, ")
    ),
    "above the dots": lambda me: (
        me.type(me.a["source"], "answer_a = ...")
        .add("code", f"answer_a = {A}", "answer_a = ...")
        .run_all()
    ),
    "a typo below": lambda me: (
        me.type(me.a["source"], f"answer_a = {A}\nprnt(").run_all().run_all(restart=False)
    ),
    "Run All stops": lambda me: me.add("code", "1-(5/6)^4", ABOVE_B).run_all(),
    "downloaded too soon": cut_short,
    "a raw cell": lambda me: as_type(me, "raw"),
    "a heading": lambda me: as_type(me, "markdown", "## "),
    "reopened": lambda me: me.restart().run("answer_a", "my_name", 'show("c")'),
    "an install line": lambda me: me.type("# Your questions", "%pip install x\n# Your questions"),
    "and never run": lambda me: cut_short(me.type("# Your q", "%pip install x\n# Your q")),
    "a lost sheet": lambda me: me.add("code", "sheet = name = 63", ABOVE_B).run_all(),
}


@pytest.mark.parametrize("slip", SLIPS)
def test_no_slip_costs_a_mark_or_leaves_a_note(slip):
    with al() as me:
        assert outcome(SLIPS[slip](me.run_all())) == (6, [])


def test_an_answer_has_its_reply_whatever_else_fails_in_its_cell():
    with al(f"answer_a = {A}\nprnt(") as me:
        assert re.fullmatch(r"\[Right\].* SyntaxError", me.run_all().reply("answer_a"))


@pytest.mark.parametrize(
    ("others", "word"),
    [([0.1, 0.2], "right"), ([0.1, "10%", 0.2, "p"], "right"), ([0.1, 0.2, 0.3], "unsure")],
)
def test_past_three_answers_the_lines_are_quoted(others, word):
    with al() as me:
        for other in others:
            me.add("code", f"answer_a = {other}", FOOT)
        report = marked(me)
    assert report.marks["a"].word == word
    assert ("“0.1”, “0.2” and “0.3”" in "".join(report.notes)) == (word == "unsure")


@pytest.mark.parametrize("cell", [f"{A}", f"answer = {A}", f"answer_a = ...\n{A}"])
def test_a_cell_that_has_lost_its_line_is_quoted(cell):
    with al(cell) as me:
        score, (note,) = outcome(me.run_all())
    assert (score, "is a floor" in note, f"{A}”" in note) == (5, True, True)


def test_another_text_cell_is_not_marked_but_is_not_passed_over():
    with al(a=...) as me:
        said = [f"Question a is blank, but a text cell gives “{A}”."]
        assert outcome(me.add("markdown", f"answer_a = {A}", FOOT).run_all()) == (5, said)


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        *(
            (name, name)
            for name in ["0012345", "Zoë O'Brien-Lee", "J. R. Smith Jr.", "#12", "李雷"]
        ),
        *((typed, "Al B") for typed in ["“Al B”", '"Al B"', "...Al B", "Al B...", "Al B  # me"]),
    ],
)
def test_the_name_needs_no_quotes_and_brings_up_the_questions(typed, name):
    with fresh_shell() as shell:
        me = Student(shell, week([4])).run_all()
        assert "Type your name at the top" in me.reply('show("f")')
        assert me.named(typed).run("my_name").reply("my_name").startswith(f"The sheet for {name}.")
        assert sheet_for(name, [4], label="trial").questions["f"] in me.reply('show("f")')
        assert marked(me).student == name


def test_a_name_that_is_too_long_is_refused_in_words():
    with al() as me:
        assert me.run_all().type("= al", "= " + "x" * 201).run("my_name")
        assert me.reply("my_name").startswith("A name needs 1 to 200")


@pytest.mark.parametrize("run", [lambda me: me.run("my_name"), lambda me: me.run_all(False)])
def test_a_mended_name_says_how_to_get_the_old_questions_back(run):
    with al() as me:
        run(me.run_all().type("my_name = al", "my_name = bo"))
        assert "To get the old ones back, give the name “al” again." in me.reply("my_name")
        assert me.saved().count("[Right]") == outcome(me)[0] < 6
        run(me.type("my_name = bo", "my_name = al"))
        assert (me.saved().count("[Right]"), outcome(me)) == (6, (6, []))


def test_a_name_that_is_mended_and_not_run_has_one_line_and_a_note():
    with al() as me:
        report = marked(me.run_all().type("my_name = al", "my_name = bo"))
    assert (report.student, score_of(report.marks)) == ("bo", 6)
    assert report.notes == [notes.RENAMED.format(old="al", new="bo", marked_on="al")]


def test_a_friends_file_with_the_name_replaced_is_marked_on_the_questions_of_the_new_name():
    with al() as me:
        copied = re.sub(r"\bal\b", "bo", me.run_all().saved())
    (report,) = reports_on(HandIn("x.ipynb", copied.encode()))
    assert (report.student, score_of(report.marks), report.notes[0]) == ("bo", 0, ALTERED)


def test_working_holds_neither_the_name_nor_the_week():
    with al() as me:
        me.add("markdown", "# Homework: trial\n\n# Homework: my thoughts", "## The questions")
        assert marked(me).working.splitlines()[0] == "# Homework: my thoughts"
        assert len(marked(me).working.splitlines()) == 7


def test_a_lesson_keeps_plain_python():
    with fresh_shell() as shell:
        me = Student(shell, lesson_path("12")).add("code", "answer_a = 5%").run_all()
        assert me.reply("answer_a") == "SyntaxError"


def test_a_label_has_the_same_cell_ids_each_time():
    ids = [[cell["id"] for cell in json.loads(week(lessons))["cells"]] for lessons in ([3], [4])]
    assert ids[0] == ids[1] == list(dict.fromkeys(ids[0]))


def test_clumsy_sittings_get_true_marks_and_few_notes():
    result = simulate(20)
    assert result.wrong_marks == []
    assert result.noted <= 2
    assert result.words.keys() == {"right", "wrong", "blank", "unsure"}
