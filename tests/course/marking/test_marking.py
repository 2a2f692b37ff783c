import csv
import io
import json
import subprocess
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZIP_LZMA, ZipFile

import pytest
from openpyxl import load_workbook
from own_game import solved
from students import Student, fresh_shell, handed_in, student

from hazard_course.assignments.game import game_for
from hazard_course.assignments.game_odds import LABELS
from hazard_course.assignments.names import EXAMPLE_NAME
from hazard_course.assignments.record import MEDIA_TYPE
from hazard_course.assignments.sheet import sheet_for
from hazard_course.cli import main
from hazard_course.marking import handins, report
from hazard_course.marking.report import EDITED, EXAMPLE_LEFT, NOT_RUN, UNTOUCHED
from hazard_course.marking.spreadsheet import as_csv
from hazard_course.marking.whole_class import mark_class
from hazard_course.marking.written import CUT, HAS_PICTURE, PLACEHOLDER
from hazard_course.start import course_files
from tools import ROOT, lesson_path

BLANK, BLANK_SHEET = (lesson_path(n).read_text(encoding="utf-8") for n in ("12", "14"))
RELEASED = ROOT / "tests" / "released"
RIGHT, RIGHT_SHEET = handed_in("a"), handed_in("a", [3, 4, 5])
CHECK = "game.check("


def record(notebook):
    outputs = [each for cell in notebook["cells"] for each in cell.get("outputs", [])]
    return next(each for each in outputs if MEDIA_TYPE in each["data"])["data"][MEDIA_TYPE]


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
    assert list(rows["a.ipynb"]) == [*released, "set", *"abcdef", "feedback"]
    words = ["a.ipynb", "a", *["right"] * 6, "6", 'One line,\nand "another".', "", "lesson 12"]
    assert list(rows["a.ipynb"].values())[:-1] == words + [""] * 6
    marks = [rows["b.ipynb"][column] for column in [*LABELS, "score"]]
    assert marks == ["right", "blank", "wrong", "wrong", "follows", "right", "2"]


def test_the_feedback_is_what_the_student_was_told(mark):
    sheet = sheet_for("a", [7, 8])
    answers = {"a": next(iter(sheet.exercises["a"].mistakes)), "b": (0, 5), "c": ...}
    row = mark({"a.ipynb": handed_in("a", [7, 8], **answers)})["a.ipynb"]
    assert [row[column] for column in ["set", *"abcd", "score", "any_win"]] == [
        *["lessons 07, 08", "wrong", "wrong", "blank", "right", "3", ""]
    ]
    reply = " ".join(str(sheet.check(**answers)).split())
    for line in row["feedback"].splitlines()[:2]:
        assert line.partition("Not yet. ")[2] in reply
        assert line.endswith("See lesson 07.")


def test_a_record_of_version_1_from_jupyterlab():
    (row,) = lines_for(RELEASED / "handed-in-version-1.ipynb")
    assert (row["student"], row["score"], row["note"]) == ("Zoë", "6", "")
    assert "race could last for ever" not in row["written_answer"]


def test_hand_ins_of_the_last_release_keep_their_marks():
    with (RELEASED / "1.2" / "marks.csv").open(encoding="utf-8-sig", newline="") as file:
        then = list(csv.DictReader(file))
    now = lines_for(RELEASED / "1.2" / "handed-in")
    kept = list(then[0])[:-1]  # the feedback may be reworded
    assert list(now[0])[: len(then[0])] == list(then[0])
    assert [[row[c] for c in kept] for row in now] == [[row[c] for c in kept] for row in then]


def test_a_released_notebook_still_writes_version_1_and_the_new_ones_version_2(told):
    with student("a", path=RELEASED / "1.1" / lesson_path("12").name, edition=1) as me:
        assert told(me.run_all()) == ("6", "Because.", "")
        assert record(me.notebook).keys() == {"version", "name", "answers"}
        assert record(me.notebook)["version"] == 1
    headings = [list(record(json.loads(text)).values())[:3] for text in (RIGHT, RIGHT_SHEET)]
    assert headings == [[2, "game", 2], [2, "sheet", 1]]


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
        me.type(CHECK, before + CHECK).cell(CHECK)["source"] += after
        assert told(me.run_all()) == ("6", "Because.", "")


def test_the_check_may_run_before_the_later_blanks(told):
    later = dict.fromkeys(list(LABELS)[2:], ...)
    with student("a", **later) as me:
        me.run("my_game(", "come_out_win =", CHECK)
        assert "2 of 6 right" in me.saved()
        assert told(me) == ("2", "Because.", "")


def test_an_error_that_stops_the_run_is_named(told):
    with student("a") as me:
        score, written, note = told(me.add("code", "scratch + 1", above="## Check it").run_all())
        assert (score, written) == ("", "Because.")
        assert "“scratch + 1” (NameError: name 'scratch' is not defined)" in note


@pytest.mark.parametrize("run_again", [["any_win ="], []])
def test_a_value_that_is_put_back_after_the_check(told, run_again):
    with student("a") as me:
        me.run_all().type("any_win = ", "any_win = 2 * ").run("any_win =", CHECK)
        assert told(me) == ("5", "Because.", "")
        assert told(me.type("= 2 * ", "= ").run(*run_again)) == ("5", "Because.", EDITED)


def test_a_cell_of_comments_is_no_edit(told):
    with student("a") as me:
        me.run_all().add("code", "# to do", above="## Check it")
        assert told(me) == ("6", "Because.", "")


WORDS = "I weighted each race by how often its Chance is set."


@pytest.mark.parametrize("written", [PLACEHOLDER, "Because."])
@pytest.mark.parametrize(
    "misplace",
    [
        lambda me: me.type("takes from it.", f"takes from it.\n\n{WORDS}"),
        lambda me: me.add("markdown", WORDS, above="## Your reasoning"),
        lambda me: me.add("raw", WORDS),
        lambda me: me.add("code", WORDS),
        lambda me: me.add("code", f'why = """{WORDS}"""'),
        lambda me: me.type("def p(total):", f"def p(total):  # {WORDS}"),
    ],
)
def test_reasoning_is_found_wherever_it_was_typed(told, misplace, written):
    with student("a", written=written) as me:
        score, found, _ = told(misplace(me).run_all())
    assert score == "6"
    assert WORDS in found
    assert len(found) < len(WORDS) + 20
    assert ("Because." in found) == (written == "Because.")


def test_the_box_cannot_be_deleted():
    with fresh_shell() as shell:
        boxes = [Student(shell, lesson_path(n)).cell(PLACEHOLDER) for n in ("12", "14")]
    assert [box["metadata"]["deletable"] for box in boxes] == [False, False]


def test_a_picture_or_a_very_long_answer(told):
    for picture in [f"![tree](data:image/png;base64,{'A' * 200_000})", "![a](attachment:a.png)"]:
        with student("a", written=f"See: {picture}") as me:
            assert told(me.run_all()) == ("6", "See: [picture]", HAS_PICTURE)
    with student("a", written="word " * 40_000) as me:
        assert told(me.run_all()) == ("6", "word " * 6000, CUT)


def test_a_second_check_for_another_name_gets_its_own_line(lines):
    with student("a") as me:
        me.add("code", 'teaching.my_game("fun", edition=2).check(0.5)').add("code", "game.check()")
        first, second = lines({"a.ipynb": me.run_all().saved()})
    assert [(row["student"], row["score"]) for row in (first, second)] == [("a", "6"), ("fun", "0")]
    assert "each has a line" in second["note"]
    assert "2 checks for this name, and the best was marked" in first["note"]


def cleared(text):
    cells = [cell | {"outputs": []} for cell in json.loads(text)["cells"]]
    return json.dumps({"cells": cells})


def checked_often(text):
    notebook = json.loads(text)
    return json.dumps({"cells": notebook["cells"] * 101})


NOTES = {
    "untouched": (BLANK, UNTOUCHED),
    "untouched sheet": (BLANK_SHEET, UNTOUCHED),
    "untouched, as released": ((RELEASED / "1.1" / lesson_path("12").name).read_bytes(), UNTOUCHED),
    "named but not run": (BLANK.replace(f'my_game(\\"{EXAMPLE_NAME}', 'my_game(\\"Al'), NOT_RUN),
    "cleared": (cleared(RIGHT), NOT_RUN),
    "example name": (handed_in(EXAMPLE_NAME), EXAMPLE_LEFT),
    "edited": (RIGHT.replace("any_win = ", "any_win = 2 * "), EDITED),
    "wrong lesson": (lesson_path("11").read_bytes(), "not lesson 12 or 14. It begins “# 11"),
    "cut short": (RIGHT[:500], "Not a whole notebook"),
    "empty": ("", "Not a whole notebook"),
    "deep": ("[" * 10**6, "Not a whole notebook"),
    "not text": (b"\xff\xfe\xfa", "Not a whole notebook"),
    "other JSON": ('{"cells": [1]}', "Not a notebook"),
    "later version": (with_record(RIGHT, version=3), "newer hazard-lib"),
    "later edition": (with_record(RIGHT_SHEET, edition=3), "newer hazard-lib"),
    "no answers": (with_record(RIGHT, answers=[]), "damaged"),
    "odd answers": (with_record(RIGHT, answers=dict.fromkeys(LABELS, "1/0")), "damaged"),
    "no name": (with_record(RIGHT, name=None), "damaged"),
    "no such lesson": (with_record(RIGHT_SHEET, lessons=[9]), "damaged"),
    "many checks": (checked_often(RIGHT), "the limit is 100"),
}
OTHER = handed_in("y")


@pytest.mark.parametrize("case", NOTES)
def test_each_trouble_gets_its_note(mark, case):
    content, note = NOTES[case]
    rows = mark({"x.ipynb": content, "y.ipynb": OTHER})
    assert note in rows["x.ipynb"]["note"]
    assert bool(rows["x.ipynb"]["score"]) == (case in ("example name", "edited"))
    assert (rows["y.ipynb"]["score"], rows["y.ipynb"]["note"]) == ("6", "")


def test_a_fault_of_ours_on_one_file_costs_no_other_its_line(mark, monkeypatch):
    monkeypatch.setattr(report, "why_no_answers", lambda *_: 1 / 0)
    rows = mark({"x.ipynb": BLANK, "y.ipynb": OTHER})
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


def test_a_zip_with_backslashes(mark):
    files = {"me\\": "", "me\\a.ipynb": RIGHT, "me\\.ipynb_checkpoints\\a-checkpoint.ipynb": RIGHT}
    assert list(mark({"x.zip": zipped(files)})) == ["x.zip/me/a.ipynb"]


TWELVE, FOURTEEN = lesson_path("12").name, lesson_path("14").name


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({TWELVE: RIGHT}, [(TWELVE, "6")]),
        ({FOURTEEN: RIGHT_SHEET}, [(FOURTEEN, "6")]),
        ({TWELVE: RIGHT, FOURTEEN: RIGHT_SHEET}, [(TWELVE, "6"), (FOURTEEN, "6")]),
        ({"mine.ipynb": RIGHT}, [("mine.ipynb", "6")]),
        ({TWELVE: RIGHT[:99], FOURTEEN: RIGHT_SHEET}, [(TWELVE, ""), (FOURTEEN, "6")]),
        ({}, [(TWELVE, "")]),
    ],
)
def test_a_whole_folder_of_lessons(lines, changes, expected):
    files = {file.name: file.read_bytes() for file in course_files()} | {"my tree.png": "?"}
    rows = lines({"me.zip": zipped({f"hazard/{n}": text for n, text in (files | changes).items()})})
    assert [(Path(row["file"]).name, row["score"]) for row in rows] == expected
    assert "not marked: my tree.png." in rows[0]["note"]


def test_stray_lessons_in_a_class_folder_keep_their_lines(lines):
    strays = {lesson_path(n).name: lesson_path(n).read_bytes() for n in ("11", "12")}
    assert len(lines(strays | {"a.ipynb": RIGHT, "y.ipynb": OTHER})) == 4


def test_both_kinds_together_and_a_sheet_on_other_lessons(mark):
    sheets = {"1.ipynb": RIGHT_SHEET, "2.ipynb": handed_in("b", [3, 4, 5])}
    rows = mark(sheets | {"3.ipynb": handed_in("c", [4]), "4.ipynb": RIGHT}).values()
    assert [row["score"] for row in rows] == ["6"] * 4
    note = "This is on lesson 04, edition 1. Of the 3 like it, 2 are on lessons 03, 04, 05, edit"
    assert [row["note"][: len(note)] for row in rows] == ["", "", note, ""]


def test_the_workbook_keeps_text_as_text_and_counts_the_mistakes(lines, tmp_path):
    names = ["0012345", "12345678901234567", "=1+1", "Zoë", "e", "f"]
    plain, unweighted = "plain mean", "did not divide"
    files = {}
    for name, planted in zip(names, [plain, unweighted, unweighted, "", "", ""], strict=True):
        mistakes = sheet_for(name, [6, 7, 8]).drawn["a"].worked.mistakes
        slips = [value for short, value, _ in mistakes if short == planted]
        wrong = dict(zip("a", slips, strict=False))
        files[f"in/{len(files)}.ipynb"] = handed_in(name, [6, 7, 8], "=A1;\n\n\x01b", **wrong)
    lines(files)
    main(["mark", str(tmp_path / "in"), "--output", str(tmp_path / "marks.XLSX")])
    marks, glance = load_workbook(io.BytesIO((tmp_path / "marks.XLSX").read_bytes()))
    assert [(cell.value, cell.data_type) for cell in marks["B"][1:]] == [(n, "s") for n in names]
    assert [cell.value for cell in marks["I"][1:]] == [5, 5, 5, 6, 6, 6]
    assert (marks["J2"].value, marks["J2"].data_type) == ("=A1;\n\n?b", "s")
    rows = [row[1:] for row in glance.iter_rows(min_row=2, max_row=5, values_only=True)]
    assert [(idea, what[:11], count, size) for idea, what, count, size in rows] == [
        ("a weighted mean", "right", 3, 6),
        ("a weighted mean", unweighted[:11], 2, 6),
        ("a weighted mean", plain[:11], 1, 6),
        ("a geometric wait", "right", 6, 6),
    ]


def test_one_name_on_two_files(mark):
    rows = mark({"1.ipynb": handed_in("Al"), "2.ipynb": handed_in("AL"), "3.ipynb": handed_in("B")})
    note = "One name is on 2 files: 1.ipynb and 2.ipynb. See whether it is a second try, or a copy."
    assert [row["note"] for row in rows.values()] == [note, note, ""]


def test_folders_and_zips_as_course_sites_deliver_them(mark):
    junk = {"__MACOSX/._a.ipynb": "?", "x/.ipynb_checkpoints/a.ipynb": "?", "x/.DS_Store": "?"}
    own_zip = zipped({"c.ipynb": handed_in("c"), "deeper.zip": zipped({"d.ipynb": "?"})})
    site = {"É 1/b.IPYNB": handed_in("b"), "2/own.zip": own_zip, "3/essay.pdf": "?", **junk}
    rows = mark({"x/a.ipynb": handed_in("a"), "site.zip": zipped(site), "bad.zip": "?", **junk})
    assert {name: row["score"] or row["note"][:14] for name, row in rows.items()} == {
        "bad.zip": "Could not be r",
        "site.zip/2/own.zip/c.ipynb": "6",
        "site.zip/2/own.zip/deeper.zip": "Not read: zips",
        "site.zip/3/essay.pdf": "Not a notebook",
        "site.zip/É 1/b.IPYNB": "6",
        "x/a.ipynb": "6",
    }


def test_what_is_past_a_limit_is_refused(mark, tmp_path, monkeypatch):
    large = b" " * (handins.LARGEST_FILE + 1)
    files = {"a.ipynb": large, "b.zip": zipped({"b.ipynb": large, "c.zip": zipped({"c": large})})}
    assert [row["note"][:9] for row in mark(files).values()] == ["Too large"] * 3
    monkeypatch.setattr(handins, "LARGEST_ZIP", handins.LARGEST_FILE)
    with pytest.raises(SystemExit, match=r"Too large.*the limit is 20 MB"):
        main(["mark", str(tmp_path / "b.zip")])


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
