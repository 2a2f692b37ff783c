"""`hazard-course set`, and the notebook that it writes."""

import io
import re
import shlex
from pathlib import Path

import nbformat
import pytest
from students import Student, fresh_shell

from hazard_course.commands.main import main
from hazard_course.homework.asking import sheet_for
from hazard_course.homework.notebook import PLACEHOLDER, homework_cells
from hazard_course.marking.cells import read_cells
from hazard_course.marking.notes import UNTOUCHED
from hazard_course.marking.opening import pool_in
from hazard_course.marking.whole_class import mark_class
from hazard_course.problems.ideas import BY_KEY
from tools import ROOT, lesson_path, read_lesson

IDEAS = list(BY_KEY)


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("options", "arguments"),
    [
        ("--lessons 3 4 5 6", ([3, 4, 5, 6], None, None)),
        ("--lessons 7 to 10", ([7, 8, 10], None, None)),
        ("--ideas Race, bayes", (None, None, ["race", "bayes"])),
    ],
)
def test_a_week_is_set_done_and_marked(tmp_path, capsys, options, arguments):
    main(["set", "Woche 1ü", *options.split()])
    path, sheet = tmp_path / "Woche 1ü.ipynb", sheet_for("s1", *arguments, "Woche 1ü")
    printed = re.findall(r"^ +[a-f] +(\w+)", capsys.readouterr().out, re.M)
    assert printed == [idea.key for idea in sheet.ideas.values()]
    nbformat.validate(read_lesson(path))
    assert "globals" not in path.read_text(encoding="utf-8")
    assert [report.notes for report in mark_class(path)] == [[UNTOUCHED]]
    with fresh_shell() as shell:
        me = Student(shell, path)
        path.write_text(me.run_all().saved(), encoding="utf-8")
        assert [report.notes for report in mark_class(path)] == [[UNTOUCHED]]
        me.named("s1").type(PLACEHOLDER, "Why.")
        for letter, exercise in sheet.exercises.items():
            me.type(f"answer_{letter} = ...", f"answer_{letter} = {exercise.answer}")
        path.write_text(me.run_all().saved(), encoding="utf-8")
    above_f = me.cells[me.cells.index(me.cell("answer_f =")) - 1]
    assert sheet.questions["f"] in " ".join(above_f["outputs"][0]["data"]["text/plain"].split())
    (report,) = mark_class(path)
    assert (report.assignment.title, report.reasoning, report.notes) == ("Woche 1ü", "Why.", [])
    assert [marked.word for marked in report.marks.values()] == ["right"] * 6
    assert len(report.working.splitlines()) == 6


@pytest.mark.parametrize(
    ("options", "keys"),
    [
        ("--ideas bayes --ideas race", ["bayes", "race"]),
        ("""--ideas '["race", "bayes"]'""", ["race", "bayes"]),
        ("--lessons 3 --lessons 5", ["counting", "addition", "expected"]),
        ('--lessons "[3, 5]"', ["counting", "addition", "expected"]),
        ("--lessons 5.0", ["expected"]),
    ],
)
@pytest.mark.parametrize("command", ["set w", "print w --copies 1"])
def test_ways_to_type_the_subject(capsys, command, options, keys):
    main(shlex.split(f"{command} {options}"))
    asked = re.findall(r"^ +[a-f] +(\w+)", capsys.readouterr().out, re.M)
    assert list(dict.fromkeys(asked)) == keys


@pytest.mark.parametrize("label", ["हफ़्ता-1", "สัปดาห์1", "se\u0301rie-1", "Tydzień-2", "console.1"])
def test_any_script_makes_a_label_even_on_a_console_that_lacks_it(monkeypatch, label):
    console = io.TextIOWrapper(io.BytesIO(), encoding="cp1252", write_through=True)
    monkeypatch.setattr("sys.stdout", console)
    main(["set", label, "--lessons", "5"])
    main(["print", label, "--lessons", "5", "--copies", "1"])
    main(["start", label, "--copy-only"])
    assert all(Path(label + end).exists() for end in (".ipynb", ".html", "-key.html", ""))
    assert len(re.findall(rb"^Wrote|^Copied", console.buffer.getvalue(), re.M)) == 3


def test_a_closed_pipe_is_no_reason_to_run_it_again(monkeypatch):
    class ClosedPipe(io.StringIO):
        def write(self, _):
            raise BrokenPipeError

    monkeypatch.setattr("sys.stdout", ClosedPipe())
    with pytest.raises(SystemExit, match=r"^1$"):
        main(["set", "w", "--lessons", "5"])
    assert Path("w.ipynb").exists()


def test_nothing_is_overwritten(tmp_path):
    (tmp_path / "week-1.ipynb").write_text("mine")
    with pytest.raises(SystemExit, match="exists, and is left alone"):
        main(["set", "week-1.ipynb", "--lessons", "3"])
    assert (tmp_path / "week-1.ipynb").read_text() == "mine"


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("w --ideas racing", "no idea 'racing'. The keys are"),
        (f"w --ideas {' '.join(IDEAS[:7])}", "at most 6 ideas, not 7"),
        ("w --lessons 9", "Lesson 09 has no problems"),
        ("w --lessons 3 --ideas race", "not allowed with"),
        ("w", "--lessons --ideas is required"),
        ("a/b --lessons 3", "The label names the file"),
        ("w --lessons 3.5", "not '3.5'. Choose from lessons"),
        ("--lessons 3 4 w", "set LABEL (--lessons"),
        *[(f"{label} --lessons 3", "Windows keeps") for label in ("CON", "nul", "aux.1", "Lpt1")],
    ],
)
def test_what_is_refused(tmp_path, capsys, arguments, said):
    with pytest.raises(SystemExit) as refusal:
        main(["set", *arguments.split()])
    assert said in str(refusal.value) + capsys.readouterr().err
    assert not list(tmp_path.iterdir())


@pytest.mark.parametrize("command", ["set", "print"])
def test_the_help_lists_every_key(capsys, command):
    with pytest.raises(SystemExit, match="0"):
        main([command, "--help"])
    assert re.findall(r"^ +(\w+) .*from lesson", capsys.readouterr().out, re.M) == IDEAS


def test_lesson_14_is_such_a_notebook():
    cells = homework_cells("trial", pool_in(read_cells(lesson_path("14").read_bytes())))
    assert read_lesson(lesson_path("14")).cells[3].metadata.jupyter == {"source_hidden": True}
    ours = [(cell["source"], cell["id"], cell["metadata"].get("tags", [])) for cell in cells[1:]]
    saved = read_lesson(lesson_path("14")).cells[3:-1]
    assert [(cell.source, cell.id, cell.metadata.tags[:-1]) for cell in saved] == ours


@pytest.mark.parametrize("guide", ["marking", "teaching"])
def test_the_commands_in_the_guides_work(guide):
    text = (ROOT / "docs" / f"{guide}.md").read_text(encoding="utf-8")
    for command in re.findall(r"hazard-course (set [\w-]+ --[\w ]+)", text):
        main(shlex.split(command))
    assert list(Path().glob("*.ipynb"))
