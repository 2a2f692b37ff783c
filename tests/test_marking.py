import csv
import io
import json
import subprocess
import sys
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from own_game import solved

from hazard_lib.course import handins, main
from hazard_lib.course.marking import EDITED, EXAMPLE_LEFT, NOT_RUN, PLACEHOLDER, marks_as_csv
from hazard_lib.teaching.lessons.l12_your_own_game import EXAMPLE_NAME, LABELS, game_for
from hazard_lib.teaching.record import MEDIA_TYPE, fingerprint
from tools import ROOT, lesson_path

BLANK = lesson_path("12").read_text(encoding="utf-8")


def handed_in(name, written="Because.", **changes):
    """Lesson 12 as it is saved after Run All, with right answers but for these changes."""
    text = BLANK.replace(EXAMPLE_NAME, name).replace(PLACEHOLDER, json.dumps(written)[1:-1])
    notebook, game = json.loads(text), game_for(name)
    data, _ = game.check(**solved(game) | changes)._repr_mimebundle_()
    cells_run = [fingerprint("".join(cell["source"])) for cell in notebook["cells"]]
    output(notebook).update(data=data, metadata={MEDIA_TYPE: {"cells_run": cells_run}})
    return json.dumps(notebook)


def output(notebook):
    outputs = [each for cell in notebook["cells"] for each in cell.get("outputs", [])]
    return next(each for each in outputs if MEDIA_TYPE in each["data"])


def with_record(text, **changes):
    notebook = json.loads(text)
    output(notebook)["data"][MEDIA_TYPE].update(changes)
    return json.dumps(notebook)


def zipped(files):
    packed = io.BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


@pytest.fixture
def mark(tmp_path):
    def run(files):
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
            (tmp_path / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return {row["file"]: row for row in csv.DictReader(io.StringIO(marks_as_csv(tmp_path)))}

    return run


def test_each_row_and_the_score(mark):
    right = solved(game_for("b"))
    slips = {"come_out_loss": ..., "point_win": 0.9, "point_loss": "oops"}
    rows = mark(
        {
            "a.ipynb": handed_in("a", 'One line,\nand "another".'),
            "b.ipynb": handed_in("b", **slips, any_win=right["come_out_win"] + 0.9),
        }
    )
    words = ["a.ipynb", "a", *["right"] * 6, "6", 'One line,\nand "another".', ""]
    assert list(rows["a.ipynb"].values()) == words
    marks = [rows["b.ipynb"][column] for column in [*LABELS, "score"]]
    assert marks == ["right", "blank", "wrong", "wrong", "follows", "right", "2"]


def test_a_record_of_version_1_from_jupyterlab():
    sheet = marks_as_csv(ROOT / "tests" / "released" / "handed-in-version-1.ipynb")
    (row,) = csv.DictReader(io.StringIO(sheet))
    assert (row["student"], row["score"], row["note"]) == ("Zoë", "6", "")


def test_an_edited_mark_or_name_earns_nothing_and_no_code_is_run(mark, tmp_path):
    forged = handed_in("a", any_win=0.9).replace("Not yet", "Right").replace("5 of 6", "6 of 6")
    touch = json.dumps(f"open({str(tmp_path / 'ran')!r}, 'w')")[1:-1]
    files = {"a.ipynb": forged.replace("return ...", touch)}
    rows = mark(files | {"b.ipynb": with_record(handed_in("c"), name="s1234567")})
    assert [row["score"] for row in rows.values()] == ["5", "0"]
    assert not (tmp_path / "ran").exists()


def cleared(text):
    cells = [cell | {"outputs": []} for cell in json.loads(text)["cells"]]
    return json.dumps({"cells": cells})


NOTES = {
    "untouched": (BLANK, f"{NOT_RUN} {EXAMPLE_LEFT}"),
    "named but not run": (BLANK.replace(f'my_game(\\"{EXAMPLE_NAME}', 'my_game(\\"Al'), NOT_RUN),
    "cleared": (cleared(handed_in("a")), NOT_RUN),
    "example name": (handed_in(EXAMPLE_NAME), EXAMPLE_LEFT),
    "edited": (handed_in("a").replace("any_win = ...", "any_win = 0.5"), EDITED),
    "wrong lesson": (lesson_path("11").read_bytes(), "not lesson 12. It begins “# 11"),
    "cut short": (handed_in("a")[:500], "Broken JSON"),
    "empty": ("", "Broken JSON"),
    "deep": ("[" * 10**6, "Broken JSON"),
    "not text": (b"\xff\xfe\xfa", "Broken JSON"),
    "other JSON": ('{"cells": [1]}', "Not a notebook"),
    "later version": (with_record(handed_in("a"), version=2), "not of version 1"),
    "no answers": (with_record(handed_in("a"), answers=[]), "damaged"),
    "no name": (with_record(handed_in("a"), name=None), "damaged"),
    "no text cell": (handed_in("a").replace("written-answer", ""), "written answer is gone"),
}


@pytest.mark.parametrize("case", NOTES)
def test_each_trouble_gets_its_note(mark, case):
    content, note = NOTES[case]
    rows = mark({"x.ipynb": content, "y.ipynb": handed_in("y")})
    assert note in rows["x.ipynb"]["note"]
    assert (rows["y.ipynb"]["score"], rows["y.ipynb"]["note"]) == ("6", "")


def test_one_name_on_two_files(mark):
    rows = mark({"1.ipynb": handed_in("Al"), "2.ipynb": handed_in("AL"), "3.ipynb": handed_in("B")})
    note = "One name is on 2 files: 1.ipynb and 2.ipynb."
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
    (tmp_path / "@a.ipynb").write_text(handed_in("=Zoë", " +1+1"), encoding="utf-8")
    command = [Path(sys.executable).with_name("hazard-course"), "mark", tmp_path / "@a.ipynb"]
    printed = subprocess.check_output(command, env={"LC_ALL": "C", "PYTHONIOENCODING": "ascii"})
    assert printed.startswith(b"\xef\xbb\xbf")
    (row,) = csv.DictReader(io.StringIO(printed.decode("utf-8-sig")))
    assert (row["file"], row["student"], row["written_answer"]) == ("'@a.ipynb", "'=Zoë", "'+1+1")
    to_file = ["mark", str(tmp_path / "@a.ipynb"), "--output", str(tmp_path / "marks.csv")]
    main(to_file)
    with pytest.raises(SystemExit, match="exists"):
        main(to_file)
    assert (tmp_path / "marks.csv").read_bytes() == printed
