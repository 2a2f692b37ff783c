import csv
import io
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from unittest.mock import Mock
from zipfile import ZIP_DEFLATED, ZIP_LZMA, ZipFile

import pytest
import students
from openpyxl import load_workbook
from own_game import solved
from students import Student, fresh_shell, handed_in, student

from hazard_course.commands.main import main
from hazard_course.contents import handed_out
from hazard_course.homework.asking import sheet_for
from hazard_course.homework.assignment import MEDIA_TYPE
from hazard_course.homework.game import game_for
from hazard_course.homework.game.odds import LABELS
from hazard_course.homework.names import EXAMPLE_NAME
from hazard_course.homework.notebook import PLACEHOLDER
from hazard_course.marking import handins, notes
from hazard_course.marking.notes import (
    CHECKPOINT,
    EMPTY_BOX,
    EXAMPLE_LEFT,
    NOT_RUN,
    UNTOUCHED,
)
from hazard_course.marking.own_text import CUT, HAS_PICTURE
from hazard_course.marking.spreadsheet import as_csv
from hazard_course.marking.totals import totals
from hazard_course.marking.whole_class import mark_class
from tools import ROOT, lesson_path

BLANK, BLANK_SHEET = (lesson_path(n).read_text(encoding="utf-8") for n in ("12", "14"))
RELEASED = ROOT / "tests" / "released"
RIGHT, RIGHT_SHEET = handed_in("a"), handed_in("a", [3, 4, 5])
OLD_SHEET = (RELEASED / "1.3" / "handed-in" / "week-1.ipynb").read_text(encoding="utf-8")
CHECK = "game.check_answers()"


def record(notebook):
    outputs = [each for cell in notebook["cells"] for each in cell.get("outputs", [])]
    return next(each for each in outputs if MEDIA_TYPE in each.get("data", {}))["data"][MEDIA_TYPE]


def with_record(text, **changes):
    notebook = json.loads(text)
    record(notebook).update(changes)
    return json.dumps(notebook)


def lines_for(path):
    return list(csv.DictReader(io.StringIO(as_csv(mark_class(path)).decode("utf-8-sig"))))


def zipped(files, method=ZIP_DEFLATED):
    packed = io.BytesIO()
    with ZipFile(packed, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


@pytest.fixture
def lines(tmp_path):
    def run(files):
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return lines_for(tmp_path)

    return run


@pytest.fixture
def mark(lines):
    return lambda files: {row["file"]: row for row in lines(files)}


@pytest.fixture
def told(lines):
    """The score, the written answer and the note for one student."""

    def run(me):
        (row,) = lines({"x.ipynb": me.saved()})
        return row["score"], row["written_answer"], row["note"]

    return run


def test_each_row_and_the_score(mark):
    right = solved(game_for("b", 2))
    slips = {"come_out_loss": ..., "point_win": 0.9, "point_loss": "oops"}
    win = right["come_out_win"] + 0.9
    rows = mark(
        {
            "a.ipynb": handed_in("a", written='One line,\nand "another".'),
            "b.ipynb": handed_in("b", **slips, any_win=win),
        }
    )
    released = ["file", "student", *LABELS, "score", "written_answer", "note"]
    assert list(rows["a.ipynb"]) == [*released, "set", *"abcdef", "feedback", "working"]
    words = ["a.ipynb", "a", *["right"] * 6, "6", 'One line,\nand "another".', "", "lesson 12"]
    assert list(rows["a.ipynb"].values())[:-2] == words + [""] * 6
    marks = [rows["b.ipynb"][column] for column in [*LABELS, "score"]]
    assert marks == ["right", "blank", "wrong", "wrong", "follows", "right", "2"]


def test_the_feedback_is_what_the_student_was_told(mark):
    sheet = sheet_for("a", [7, 8], label="trial")
    answers = {"a": next(iter(sheet.exercises["a"].mistakes)), "b": 0.98765, "c": ...}
    row = mark({"a.ipynb": handed_in("a", [7, 8], **answers)})["a.ipynb"]
    assert [row[column] for column in ["set", *"abcd", "score", "any_win"]] == [
        *["trial", "wrong", "wrong", "blank", "right", "3", ""]
    ]
    reply = " ".join(str(sheet.check(**answers)).split())
    for line in row["feedback"].splitlines()[:2]:
        assert line.split("Wrong. ")[1] in reply
        assert "See lesson 07, under “" in line
    assert not re.search("yet|again", row["feedback"].replace("against", ""))


def test_a_record_of_version_1_from_jupyterlab():
    (row,) = lines_for(RELEASED / "handed-in-version-1.ipynb")
    assert (row["student"], row["score"], row["note"]) == ("Zoë", "6", "")
    assert "race could last for ever" not in row["written_answer"]


def test_the_version_of_each_record(told):
    with student("a", edition=1) as me:
        assert told(me.type("edition=2", "edition=1").run_all())[0] == "6"
        assert record(me.notebook).keys() == {"version", "name", "answers"}
    texts = me.saved(), RIGHT, RIGHT_SHEET
    assert [record(json.loads(text))["version"] for text in texts] == [1, 2, 4]


def test_a_record_with_no_nulls_as_the_site_saves_it(lines):
    stored = json.loads((RELEASED / "1.4" / "browser.json").read_bytes())
    week = stored["files"]["week-1.ipynb"]["content"]
    (row,) = lines({"x.ipynb": json.dumps(week)})
    assert list(record(week)["answers"]) == ["a"]
    assert [row[letter] for letter in "abcdef"] == ["right", *["blank"] * 5]
    assert (row["working"], row["note"]) == ("answer_a = 19/98", EMPTY_BOX)


def test_an_edited_mark_or_name_earns_nothing_and_no_code_is_run(mark, tmp_path):
    forged = handed_in("a", any_win=0.9).replace("Not yet", "Right").replace("5 of 6", "6 of 6")
    touch = json.dumps(f"open({str(tmp_path / 'ran')!r}, 'w')")[1:-1]
    files = {"a.ipynb": forged.replace("return ...", touch)}
    rows = mark(files | {"b.ipynb": with_record(handed_in("c"), name="s1234567")})
    assert [row["score"] for row in rows.values()] == ["5", "0"]
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(("before", "after"), [("print(", ")"), ("x = ", ""), ("", "\n1 + 1")])
def test_the_record_is_left_however_the_check_is_called(told, before, after):
    with student("a") as me:
        me.type(CHECK, before + CHECK + after)
        assert told(me.run_all()) == ("6", "Because.", "")


def test_the_check_may_run_before_the_later_blanks(told):
    later = dict.fromkeys(list(LABELS)[2:], ...)
    with student("a", **later) as me:
        me.run("my_game(", "come_out_win =", "come_out_loss =", CHECK)
        assert "2 of 6 right" in me.saved()
        assert told(me) == ("2", "Because.", "")


def test_an_error_that_stops_the_run_is_named(told):
    with student("a") as me:
        score, written, note = told(me.add("code", "scratch + 1", above="## Check it").run_all())
        assert (score, written) == ("", "Because.")
        assert "“scratch + 1” (NameError: name 'scratch' is not defined)" in note


def test_a_typo_in_the_helper_of_lesson_12_costs_no_row(told):
    with student("a") as me:
        assert told(me.type("return ...", "return 5%").run_all()) == ("6", "Because.", "")


def test_a_row_whose_cell_fails_is_said_to_have_no_value(told):
    failing = "point_win = sum(p(c) * race(c, game.main) for c in game.chances)"
    with student("a", point_win=...) as me:
        reply = me.type("point_win = ...", failing).run_all().reply()
        score, _, note = told(me)
    assert "No cell has given a value to point_win. If you have typed one, run its cell" in reply
    assert ("look at any error" in reply, "[Not yet]" in reply, "^" in reply) == (
        True,
        False,
        False,
    )
    assert (score, "NameError: name 'race'" in note) == ("5", True)


def test_a_name_in_a_variable_does_not_make_lesson_12_a_sheet(told):
    with student("a") as me:
        me.type('game = teaching.my_game("a"', 'my_name = "a"\ngame = teaching.my_game(my_name')
        assert told(me.run_all()) == ("6", "Because.", "")


def test_a_row_that_is_mended_after_the_check_is_noted(told):
    with student("a", any_win=0.9) as me:
        right = solved(game_for("a"))["any_win"]
        score, _, note = told(me.run_all().type("any_win = 0.9", f"any_win = {right}"))
    assert (score, note) == (
        "5",
        f"Any win is right as typed, “{right}”, but not in the saved check.",
    )


def test_a_check_that_is_run_with_only_the_opening_cell_says_to_run_them_all():
    with student("al") as me:
        me.run_all().restart().run("teaching.my_", CHECK)
        assert me.reply().startswith("Choose Run ▸ Run All Cells.")
        assert "of 6 right" not in me.saved()


@pytest.mark.parametrize("error", ["NameError", "<class 'NameError'>"], ids=["Lab", "Lite"])
def test_a_check_that_is_run_alone_after_reopening(lines, error):
    with student("a") as me:
        me.run_all().shell.reset()
        (row,) = lines({"x.ipynb": me.run(CHECK).saved().replace("NameError", error)})
    assert "(NameError: name 'game' is not defined)" in row["note"]
    assert "run the cells above the check" in row["note"]


WORDS = "I weighted each race by how often its Chance is set."


@pytest.mark.parametrize(
    ("words", "written"),
    [(WORDS, PLACEHOLDER), ("Weights.", "Because."), ("我按概率加权。", PLACEHOLDER)],
)
@pytest.mark.parametrize(
    "misplace",
    [
        lambda me, words: me.type("takes from it.", f"takes from it.\n\n{words}"),
        lambda me, words: me.add("markdown", words, above="## Your reasoning"),
        lambda me, words: me.add("raw", words),
        lambda me, words: me.add("code", words),
        lambda me, words: me.add("code", f'why = """{words}"""'),
        lambda me, words: me.type("def p(total):", f"def p(total):  # {words}"),
    ],
)
def test_all_that_is_typed_outside_the_box_is_working(lines, misplace, written, words):
    with student("a", written=written) as me:
        (row,) = lines({"a.ipynb": misplace(me, words).run_all().saved()})
    in_the_box = ("", EMPTY_BOX) if written == PLACEHOLDER else (written, "")
    assert (row["score"], row["written_answer"], row["note"]) == ("6", *in_the_box)
    own = [line for line in row["working"].splitlines() if not re.match(r"\w+_\w+ = ", line)]
    assert len(own) == 1
    assert words in own[0]
    assert row["working"].count("Fraction(") == 6


def test_the_box_is_kept_whole_and_curled_quotes_are_still_the_courses(lines):
    quoting = "## Your reasoning\n\nThat is my heading."
    with student("a", written=f"{PLACEHOLDER}\n{quoting}") as me:
        (row,) = lines({"a.ipynb": me.run_all().type("caster's", "caster\u2019s").saved()})
    assert row["written_answer"] == quoting
    assert "caster" not in row["working"]


def test_the_box_cannot_be_deleted():
    with fresh_shell() as shell:
        boxes = [Student(shell, lesson_path(n)).cell(PLACEHOLDER) for n in ("12", "14")]
    assert [box["metadata"]["deletable"] for box in boxes] == [False, False]


def test_a_picture_or_a_very_long_answer(told):
    for picture in [f"![tree](data:image/png;base64,{'A' * 200_000})", "![a](attachment:a.png)"]:
        with student("a", written=f"See: {picture}") as me:
            assert told(me.run_all()) == (
                "6",
                "See: [picture]",
                HAS_PICTURE.format("written answer"),
            )
    with student("a", written="word " * 40_000) as me:
        assert told(me.run_all()) == ("6", "word " * 6000, CUT.format("written answer"))
    with student("a", written="a" + "🎲" * 20_000) as me:
        assert told(me.run_all()) == ("6", "a" + "🎲" * 14_999, CUT.format("written answer"))
    with student("a") as me:
        assert told(me.run_all().add("raw", "🎲" * 20_000))[2] == CUT.format("working")
    with student("a", written="line\n" * 300) as me:
        assert told(me.run_all()) == ("6", "line\n" * 253 + "line", CUT.format("written answer"))


def test_a_second_check_for_another_name_gets_its_own_line(lines):
    with student("a") as me:
        me.add("code", 'teaching.my_game("fun", edition=2).check(0.5)').add("code", "game.check()")
        first, second = lines({"a.ipynb": me.run_all().saved()})
    assert [(row["student"], row["score"]) for row in (first, second)] == [("a", "6"), ("fun", "0")]
    assert "each has a line" in second["note"]


def cleared(text):
    cells = [cell | {"outputs": []} for cell in json.loads(text)["cells"]]
    return json.dumps({"cells": cells})


def checked_often(text):
    notebook = json.loads(text)
    return json.dumps({"cells": notebook["cells"] * 101})


NOTES = {
    "untouched": (BLANK, UNTOUCHED),
    "untouched sheet": (BLANK_SHEET, UNTOUCHED),
    "label filled in": (
        BLANK_SHEET.replace('=\\"trial', '=\\"w 2'),
        UNTOUCHED,
    ),
    "lessons filled in, as released": (
        (RELEASED / "1.2" / lesson_path("14").name)
        .read_text(encoding="utf-8")
        .replace("=[3, 4, 5]", "=[7]"),
        UNTOUCHED,
    ),
    "named but not run": (BLANK.replace(f'my_game(\\"{EXAMPLE_NAME}', 'my_game(\\"Al'), NOT_RUN),
    "cleared": (cleared(RIGHT), NOT_RUN),
    "example name": (handed_in(EXAMPLE_NAME), EXAMPLE_LEFT),
    "no name on a sheet": (BLANK_SHEET.replace("answer_a = ...", "answer_a = 1"), notes.NO_NAME),
    "wrong lesson": (lesson_path("11").read_bytes(), "not homework or lesson 12. It begins “# 11"),
    "cut short": (RIGHT[:500], "Not a whole notebook"),
    "empty": ("", "Not a whole notebook"),
    "deep": ("[" * 10**6, "Not a whole notebook"),
    "not text": (b"\xff\xfe\xfa", "Not a whole notebook"),
    "other JSON": ('{"cells": [1]}', "Not a notebook"),
    "later version": (with_record(RIGHT, version=5), "newer hazard-lib"),
    "later edition": (with_record(RIGHT, edition=3), "newer hazard-lib"),
    "no answers": (with_record(RIGHT, answers=[]), "damaged"),
    "odd answers": (with_record(RIGHT, answers=dict.fromkeys(LABELS, "1/0")), "damaged"),
    "no name": (with_record(RIGHT, name=None), "damaged"),
    "no such lesson": (with_record(OLD_SHEET, lessons=[9]), "damaged"),
    "no such idea": (with_record(OLD_SHEET, lessons=[], ideas=["x"]), "damaged"),
    "no problems": (with_record(RIGHT_SHEET, problems=[]), "damaged"),
    "many checks": (checked_often(RIGHT), "the limit is 100"),
}
OTHER = handed_in("y")


@pytest.mark.parametrize("case", NOTES)
def test_each_trouble_gets_its_note(mark, case):
    content, note = NOTES[case]
    rows = mark({"x.ipynb": content, "y.ipynb": OTHER})
    assert note in rows["x.ipynb"]["note"]
    assert bool(rows["x.ipynb"]["score"]) == (case == "example name")
    assert (rows["y.ipynb"]["score"], rows["y.ipynb"]["note"]) == ("6", "")


def test_a_fault_of_ours_on_one_file_costs_no_other_its_line(mark, monkeypatch):
    monkeypatch.setattr(notes, "why_unmarked", lambda *_: 1 / 0)
    rows = mark({"x.ipynb": cleared(RIGHT), "y.ipynb": OTHER})
    assert (rows["x.ipynb"]["note"][:19], rows["y.ipynb"]["score"]) == ("Could not be marked", "6")


def test_files_that_cannot_be_opened(mark):
    damaged = bytearray(zipped({"a.ipynb": RIGHT}, ZIP_LZMA))
    damaged[60:90] = b"\xff" * 30
    locked = bytearray(zipped({"a.ipynb": RIGHT}))
    locked[locked.index(b"PK\x01\x02") + 8] |= 1
    files = {"1.zip": damaged, "2.zip": locked, "3.ipynb - Colab.pdf": "%PDF", "4.ipynb.txt": OTHER}
    rows = mark({"class.zip": zipped(files)}).values()
    assert [row["score"] or row["note"][:14] for row in rows] == [
        *["Could not be r", "Locked with a ", "Not a notebook", "6"]
    ]


def test_blackboards_receipts_and_numbered_copies(mark):
    al, bo, cy = (f"Week 1_{name}_attempt_2026-10-05-17-02-59" for name in ("al", "bo", "cy"))
    files = {f"{al}_week-1.ipynb-1.txt": RIGHT, f"{bo}_week-1.ipynb-2.json": OTHER}
    rows = mark(files | {f"{name}.txt": "Name: ..." for name in (al, bo, cy)})
    assert {name: row["score"] or row["note"][:14] for name, row in rows.items()} == {
        **dict.fromkeys(files, "6"),
        f"{cy}.txt": "Not a notebook",  # all that this student handed in
    }


def test_a_zip_with_backslashes(mark):
    files = {"me\\": "", "me\\a.ipynb": RIGHT, "me\\.ipynb_checkpoints\\a-checkpoint.ipynb": RIGHT}
    assert list(mark({"x.zip": zipped(files)})) == ["x.zip/me/a.ipynb"]


TWELVE, FOURTEEN = lesson_path("12").name, lesson_path("14").name
WEEKS_COPY = ".ipynb_checkpoints/week-1-checkpoint.ipynb"
BOTH_WEEKS = [("week-1-checkpoint.ipynb", "6"), ("week-1.ipynb", "")]


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({TWELVE: RIGHT}, [(TWELVE, "6")]),
        ({FOURTEEN: RIGHT_SHEET}, [(FOURTEEN, "6")]),
        ({TWELVE: RIGHT, FOURTEEN: RIGHT_SHEET}, [(TWELVE, "6"), (FOURTEEN, "6")]),
        ({"mine.ipynb": RIGHT}, [("mine.ipynb", "6")]),
        ({TWELVE: RIGHT[:99], FOURTEEN: RIGHT_SHEET}, [(TWELVE, ""), (FOURTEEN, "6")]),
        ({}, [(TWELVE, "")]),
        ({WEEKS_COPY: RIGHT_SHEET}, [("week-1-checkpoint.ipynb", "6")]),
        ({WEEKS_COPY: RIGHT_SHEET, "week-1.ipynb": BLANK_SHEET}, BOTH_WEEKS),
        ({WEEKS_COPY: RIGHT_SHEET, "renamed.ipynb": RIGHT_SHEET}, [("renamed.ipynb", "6")]),
        ({WEEKS_COPY: OTHER, "week-1.ipynb": RIGHT_SHEET}, [("week-1.ipynb", "6")]),
        ({WEEKS_COPY: BLANK_SHEET, TWELVE: RIGHT}, [(TWELVE, "6")]),
    ],
)
def test_a_whole_folder_of_lessons(lines, changes, expected):
    files = handed_out() | {"my tree.png": "?"}
    rows = lines({"me.zip": zipped({f"hazard/{n}": text for n, text in (files | changes).items()})})
    found = {(Path(row["file"]).name, row["score"]): row["note"] for row in rows}
    assert (len(rows), found.keys()) == (len(expected) + 1, {*expected, ("my tree.png", "")})
    assert "Not a notebook" in found["my tree.png", ""]
    assert all((CHECKPOINT in note) == ("checkpoint" in name) for (name, _), note in found.items())


@pytest.mark.parametrize("others", [7, 40])
def test_a_flat_folder_of_hand_ins_beside_the_lessons(lines, others):
    pile = {f"s{n}.{'pdf' if n % 2 else 'ipynb'}": BLANK_SHEET for n in range(others)}
    pile["worked.ipynb"] = RIGHT_SHEET
    rows = lines(handed_out() | pile)
    assert sorted(row["file"] for row in rows) == sorted(pile)


def test_a_student_who_hands_in_only_litter_or_a_checkpoint_gets_a_line(mark):
    checkpoint = {"me/.ipynb_checkpoints/a-checkpoint.ipynb": RIGHT}
    litter = dict.fromkeys(["Thumbs.db", "Desktop.ini", "._y.ipynb", ".DS_Store"], "?")
    pile = {
        "1.zip": zipped(checkpoint),
        "2.zip": zipped({"__MACOSX/._a.ipynb": "?"}),
        "3.zip": zipped({}),
    }
    pile |= {"4/Thumbs.db": "?", "5/": "", "6/y.ipynb": OTHER, **litter}
    rows = mark({"class.zip": zipped(pile), **litter})
    assert {name[10:]: (row["score"], row["note"]) for name, row in rows.items()} == {
        "1.zip/me/.ipynb_checkpoints/a-checkpoint.ipynb": ("6", CHECKPOINT),
        **dict.fromkeys(["2.zip", "3.zip", "4", "5"], ("", handins.NOTHING)),
        "6/y.ipynb": ("6", ""),
    }


def test_one_name_twice_in_a_zip(lines):
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive, pytest.warns(UserWarning, match="Duplicate"):
        archive.writestr("a.ipynb", RIGHT)
        archive.writestr("a.ipynb", OTHER)
    assert [row["student"] for row in lines({"x.zip": packed.getvalue()})] == ["a", "y"]


def test_stray_lessons_in_a_class_folder_keep_their_lines(lines):
    strays = {lesson_path(n).name: lesson_path(n).read_bytes() for n in ("11", "12")}
    assert len(lines(strays | {"a.ipynb": RIGHT, "y.ipynb": OTHER})) == 4


def test_both_kinds_together_and_a_sheet_on_other_lessons(mark):
    sheets = {"1.ipynb": RIGHT_SHEET, "2.ipynb": handed_in("b", [3, 4, 5])}
    rows = mark(sheets | {"3.ipynb": handed_in("c", [5]), "4.ipynb": RIGHT}).values()
    assert [row["score"] for row in rows] == ["6"] * 4
    note = "This is on trial (idea expected), but 2 of the 3 are on trial (ideas counting, "
    assert [row["note"][: len(note)] for row in rows] == ["", "", note, ""]


def test_a_wrong_week_gets_a_note_and_another_spelling_of_the_label_does_not(mark):
    labels = {"a": "Week-2", "b": " week-2", "c": "week-1"}
    rows = mark({f"{n}.ipynb": handed_in(n, [4], label=label) for n, label in labels.items()})
    assert [(row["score"], row["set"], row["note"][:18]) for row in rows.values()] == [
        *[("6", "Week-2", ""), ("6", "week-2", ""), ("6", "week-1", "This is on week-1 ")]
    ]


@pytest.mark.parametrize(("sizes", "noted"), [((1, 1), 0), ((3, 2), 0), ((20, 2), 2)])
def test_only_the_odd_ones_out_of_two_weeks_get_a_note(lines, sizes, noted):
    weeks = [f"week-{week}" for week, size in enumerate(sizes) for _ in range(size)]
    rows = lines(
        {
            f"{n}.ipynb": with_record(OLD_SHEET, name=f"s{n}", label=week).replace("my_sheet", "")
            for n, week in enumerate(weeks)
        }
    )
    assert [row["set"] for row in rows if "Check which" in row["note"]] == ["week-1"] * noted


def workbook_for(lines, folder, files):
    lines({f"in/{place}.ipynb": text for place, text in enumerate(files)})
    main(["mark", str(folder / "in"), "--output", str(folder / "marks.XLSX")])
    return load_workbook(io.BytesIO((folder / "marks.XLSX").read_bytes()))


def slip(name, lessons, letter, short):
    mistakes = sheet_for(name, lessons, label="trial").drawn[letter].worked.mistakes
    return dict([(letter, value) for each, value, _ in mistakes if each == short][:1])


def test_the_workbook_keeps_text_as_text_and_counts_the_mistakes(lines, tmp_path):
    names = ["0012345", "12345678901234567", "=1+1", "Zoë", "e", "f", "F"]
    plain, undivided = "plain mean", "did not divide"
    files = [
        handed_in(name, [3, 5, 6, 7], "=A1;\n\n\x01b", **slip(name, [3, 5, 6, 7], "d", planted))
        for name, planted in zip(
            names, [plain, undivided, undivided, "", "", plain, ""], strict=True
        )
    ]
    marks, glance, *_ = workbook_for(lines, tmp_path, files)
    assert [(cell.value, cell.data_type) for cell in marks["B"][1:]] == [(n, "s") for n in names]
    assert [cell.value for cell in marks["I"][1:]] == [5, 5, 5, 6, 6, 5, 6]
    assert (marks["J2"].value, marks["J2"].data_type) == ("=A1;\n\n?b", "s")
    hidden = [cell.value for cell in marks[1] if marks.column_dimensions[cell.column_letter].hidden]
    assert hidden == list(LABELS)
    assert [row[1:] for row in glance.iter_rows(min_row=2, max_row=5, values_only=True)] == [
        ("a weighted mean", "right", 3, 6),  # of the two uploads by f, only the better counts
        ("a weighted mean", undivided, 2, 6),
        ("a weighted mean", plain, 1, 6),
        ("counting a sample space", "right", 6, 6),
    ]


def test_text_that_excel_would_take_for_an_escape_is_escaped(lines, tmp_path):
    workbook_for(lines, tmp_path, [handed_in("a", written="_x0041_x0042_ x_1")])
    with ZipFile(tmp_path / "marks.XLSX") as book:
        assert b">_x005F_x0041_x005F_x0042_ x_1<" in b"".join(map(book.read, book.namelist()))


def test_a_row_is_high_enough_to_read_and_never_fills_the_screen(lines, tmp_path):
    files = [handed_in("a", written="word " * words) for words in (1, 160, 5000)]
    marks, *_ = workbook_for(lines, tmp_path, files)
    # Seven lines of feedback; 800 characters at 70 to a line; the limit
    assert [marks.row_dimensions[row].height / 15 for row in (2, 3, 4)] == [7, 12, 20]


def test_the_questions_sheet_says_why_an_answer_was_wrong(lines, tmp_path):
    wrong = slip("a", [5], "a", "left out the zeros") | {"b": "lots", "c": ...}
    _, glance, asked, _ = workbook_for(lines, tmp_path, [handed_in("a", [5], **wrong), RIGHT])
    head, *rows = asked.iter_rows(values_only=True)
    rows, sheet = (
        [dict(zip(head, row, strict=True)) for row in rows],
        sheet_for("a", [5], label="trial"),
    )
    assert [(row["question"], row["words"]) for row in rows] == list(sheet.questions.items())
    for row, (_, _, _, worked) in zip(rows, sheet.drawn.values(), strict=True):
        assert (row["right value"], row["solution"]) == (
            pytest.approx(worked.answer),
            worked.solution,
        )
    assert [(row["given"], row["mark"], row["mistake"]) for row in rows[:4]] == [
        (pytest.approx(wrong["a"]), "wrong", "left out the zeros"),
        ("“lots”", "unsure", None),
        (None, "blank", None),
        (rows[3]["right value"], "right", None),
    ]
    assert next(glance.iter_rows(min_row=2, values_only=True)) == (
        "trial",
        "expected value",
        "right",
        0,
        1,
    )


def test_totals_has_a_row_for_each_student_and_a_column_for_each_label(lines, tmp_path):
    with student("cy", [5], label="week-2") as me:
        unmarked = me.type('"hash": "', '"hash": "0')
    files = [
        OLD_SHEET,
        handed_in("0012345", [5], label="week-2", a=0.987, b=...),
        handed_in("0012345", [5], label="week-10", a=0.987),
        handed_in("0012345", [5], label="Week-10", a=0.987, b=...),
        handed_in("O'Brien", [5], label="week-2", **dict.fromkeys("abcdef", 0.987)),
        handed_in("O'Brien", any_win=0.9),
        handed_in("o\u2019brien"),
        unmarked.saved(),
    ]
    files.append(handed_in("un", [5], label="week-2", **dict.fromkeys("abcdef", "p * q")))
    totals = workbook_for(lines, tmp_path, files)["Totals"]
    floor = "The score for week-2 is a floor: see its unsure answers in Marks."
    assert list(totals.iter_rows(values_only=True)) == [
        ("student", "lesson 12", "week-1", "week-2", "week-10", "file", "note"),
        ("0012345", None, None, 4, 5, "1.ipynb\n2.ipynb\n3.ipynb", None),
        ("cy", None, None, None, None, "7.ipynb", None),
        ("O'Brien", 6, None, 0, None, "4.ipynb\n5.ipynb\n6.ipynb", None),
        ("s1234567", None, 3, None, None, "0.ipynb", None),
        ("un", None, None, 0, None, "8.ipynb", floor),
    ]
    assert [totals[at].number_format for at in ("A2", "D4", "D6")] == ["@", "General", '"≥ "0']


def test_two_names_in_one_students_folder_get_a_note(lines, tmp_path):
    done = {"w1/Al_1_assignsubmission_file": "Al", "w2/Al_7_assignsubmission_file": "s123"}
    done |= {"w1/Bo": "Bo", "w2/Bo": "bo", "w1": "Cy", "w2": "s456"}
    rows = lines({f"{at}/x.ipynb": handed_in(n, [5], label=at[:2]) for at, n in done.items()})
    assert [row["student"] for row in rows if row["note"]] == ["Al", "s123"]
    noted = [(row[0], row[-1]) for row in totals(mark_class(tmp_path))[1] if row[-1]]
    note = "The folder Al holds work under the names Al and s123. If they are one student, join"
    assert [(name, said[: len(note)]) for name, said in noted] == [("Al", note), ("s123", note)]


def test_a_teachers_line_is_nobodys_working(lines):
    week = Student(None, students.week([5])).type("as you like.", "as you like.\n\nDue on Friday.")
    week = week.add("markdown", "Ask me for help.").add("code", "import math").saved().encode()
    files = {}
    for name in "abc":
        with student(name, [5], path=week, a=0.5, f=...) as me:
            files[f"{name}.ipynb"] = me.add("code", "x = 1").run_all().saved()
    for row in lines(files):
        working = row["working"].splitlines()
        assert (working[0], working[5:], row["note"]) == ("answer_a = 0.5", ["x = 1"], "")


def test_a_notebook_is_known_by_what_it_holds_and_a_course_sites_pages_by_their_names(mark):
    files = {"a/week-1.ipynb의 사본": RIGHT, "y/week-1": OTHER, "z/onlinetext.html": "<p>1/2</p>"}
    rows = mark({"class.zip": zipped(files | {"index.html": "<html>"})}).values()
    assert [row["score"] or row["note"] for row in rows] == ["6", "6", handins.ONLINE_TEXT]


def test_a_folder_that_cannot_be_read_gives_the_true_cause(mark, tmp_path, monkeypatch):
    def scandir(path, real=os.scandir):  # Permissions would not stop the root user.
        if Path(path).name == "shut":
            raise PermissionError(13, "Permission denied", str(path))
        return real(path)

    monkeypatch.setattr(os, "scandir", scandir)
    rows = mark({"shut/a.ipynb": RIGHT, "y.ipynb": OTHER})
    assert ("Permission denied" in rows["shut"]["note"], rows["y.ipynb"]["score"]) == (True, "6")
    with pytest.raises(SystemExit, match="shut: Permission denied"):
        main(["mark", str(tmp_path / "shut")])


def test_a_bad_output_is_refused_before_the_marking_and_ctrl_c_gives_one_line(
    tmp_path, monkeypatch
):
    monkeypatch.setattr(
        "hazard_course.commands.mark.mark_class", Mock(side_effect=KeyboardInterrupt)
    )
    for output, said in [("nowhere/m.xlsx", "There is no folder"), ("m.xlsx", "Stopped.$")]:
        with pytest.raises(SystemExit, match=said):
            main(["mark", str(tmp_path), "--output", str(tmp_path / output)])
    assert not list(tmp_path.iterdir())


def test_at_a_terminal_the_workbook_is_written(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    main(["mark", str(lesson_path("12"))])
    assert capsys.readouterr().out == "Wrote marks.xlsx, with 1 line. Notes to read: 1.\n"
    assert load_workbook("marks.xlsx")["Marks"]["A2"].value == TWELVE
    with pytest.raises(SystemExit, match="exists, and is left alone"):
        main(["mark", str(lesson_path("12"))])


def test_one_name_on_two_files(mark):
    rows = mark({"1.ipynb": handed_in("Al"), "2.ipynb": handed_in("AL"), "3.ipynb": handed_in("B")})
    note = "One name is on 2 files: 1.ipynb and 2.ipynb. See whether it is a second try, or a copy."
    assert [row["note"] for row in rows.values()] == [note, note, ""]


def test_folders_and_zips_as_course_sites_deliver_them(mark):
    junk = {"__MACOSX/._a.ipynb": "?", "x/.ipynb_checkpoints/a.ipynb": "?", "x/.DS_Store": "?"}
    junk["x/a.ipynb"] = handed_in("a")
    own_zip = zipped({"c.ipynb": handed_in("c"), "deeper.zip": zipped({"d.ipynb": "?"})})
    site = {"É 1/b.IPYNB": handed_in("b"), "2/own.zip": own_zip, "3/essay.pdf": "?", **junk}
    rows = mark({"site.zip": zipped(site), "bad.zip": "?", **junk})
    assert {name: row["score"] or row["note"][:14] for name, row in rows.items()} == {
        "bad.zip": "Could not be r",
        "site.zip/2/own.zip/c.ipynb": "6",
        "site.zip/2/own.zip/deeper.zip": "Not read: zips",
        "site.zip/3/essay.pdf": "Not a notebook",
        "site.zip/x/a.ipynb": "6",
        "site.zip/É 1/b.IPYNB": "6",
        "x/a.ipynb": "6",
    }


def test_what_is_past_a_limit_is_refused(mark, tmp_path, monkeypatch):
    large = b" " * (handins.LARGEST_FILE + 1)
    files = {"a.ipynb": large, "b.zip": zipped({"b.ipynb": large, "c.zip": zipped({"c": large})})}
    said = "Too large: 20,000,001 bytes, and the limit is 20 MB."
    assert [row["note"][: len(said)] for row in mark(files).values()] == [said] * 3
    monkeypatch.setattr(handins, "LARGEST_ZIP", handins.LARGEST_FILE)
    with pytest.raises(SystemExit, match=r"Too large.*the limit is 20 MB"):
        main(["mark", str(tmp_path / "b.zip")])


@pytest.mark.parametrize("name", ["marks.xls", "marks.pdf", "marks"])
def test_a_kind_of_file_that_is_not_written(tmp_path, name):
    with pytest.raises(SystemExit, match=r"as \.xlsx or as \.csv"):
        main(["mark", str(lesson_path("12")), "--output", str(tmp_path / name)])
    assert not list(tmp_path.iterdir())


def test_nothing_to_mark(tmp_path):
    for path, said in [(tmp_path, "no files to mark"), (tmp_path / "gone", "There is no")]:
        with pytest.raises(SystemExit, match=said):
            main(["mark", str(path)])


def test_the_command_keeps_accents_and_text_in_any_locale(tmp_path):
    (tmp_path / "@a.ipynb").write_text(handed_in("=Zoë", written=" +1+1"), encoding="utf-8")
    command = [Path(sys.executable).with_name("hazard-course"), "mark", tmp_path / "@a.ipynb"]
    printed = subprocess.check_output(command, env={"LC_ALL": "C", "PYTHONIOENCODING": "ascii"})
    assert printed.startswith(b"\xef\xbb\xbf")
    (row,) = csv.DictReader(io.StringIO(printed.decode("utf-8-sig")))
    assert (row["file"], row["student"], row["written_answer"]) == ("'@a.ipynb", "'=Zoë", "'+1+1")
    to_file = ["mark", str(tmp_path / "@a.ipynb"), "--output", str(tmp_path / "marks.csv")]
    main(to_file)
    with pytest.raises(SystemExit, match=r"exists.*give --output a new name"):
        main(to_file)
    assert (tmp_path / "marks.csv").read_bytes() == printed
