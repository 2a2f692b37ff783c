"""The lessons as they are saved."""

import re
from itertools import pairwise

import nbformat
import pytest
from blanks import blank_cell
from nbconvert.filters import DataTypeFilter

from hazard_course.homework.assignment import MEDIA_TYPE
from hazard_course.homework.notebook import ANSWER_CELL_TAG, PLACEHOLDER
from hazard_course.lessons import all_exercises, all_lessons
from hazard_course.saving import WIDGET_VIEW
from hazard_lib import odds_table, published
from hazard_lib.teaching import Function
from tools import LESSONS, NOTEBOOKS, lesson_path, read_lesson
from tools.printed_lines import new_lines
from tools.refresh import refreshed


def tagged(cells, tag):
    return [cell for cell in cells if tag in cell.metadata.get("tags", [])]


def outputs(notebook):
    return [output for cell in notebook.cells for output in cell.get("outputs", [])]


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda path: path.stem)
def test_a_saved_lesson_reads_without_a_kernel(lesson):
    notebook = read_lesson(lesson)
    nbformat.validate(notebook)
    assert "widgets" not in notebook.metadata
    assert not re.search("nbval", lesson.read_text(encoding="utf-8"), re.I)
    blank = r"(\w+ =|def p\(total\):\n    return) \.\.\."  # so the tag hides no fault of ours
    assert all(re.fullmatch(blank, cell.source) for cell in tagged(notebook.cells, ANSWER_CELL_TAG))
    counts = [cell.execution_count for cell in notebook.cells if cell.cell_type == "code"]
    assert counts == list(range(1, len(counts) + 1))
    for target in re.findall(r"\]\((?!https:)([^)#]+)", lesson.read_text(encoding="utf-8")):
        assert (NOTEBOOKS / target).is_file()
    for output in outputs(notebook):
        data = output.get("data", {})
        assert output.output_type != "error"
        assert output.get("name") != "stderr"
        assert WIDGET_VIEW not in data
        assert ("image/png" in data) == ("<img" in data.get("text/html", ""))
        assert MEDIA_TYPE in data or not re.search(r"^\s*$|^<", data.get("text/plain", "a stream"))
        assert not re.search(r'<img(?! alt="[^"])', data.get("text/html", ""))
        assert not re.search(r"\bFalse\b", output.get("text") or data["text/plain"])


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda path: path.stem)
def test_a_lesson_asks_just_what_its_module_checks(lesson, run_lesson):
    cells, module = read_lesson(lesson).cells, all_lessons()[lesson.stem]
    asked = [(above, cell) for above, cell in pairwise(cells) if 'check("' in cell.source]
    for (above, cell), (name, exercise) in zip(asked, module.exercises.items(), strict=True):
        assert above.source.endswith(f".** {exercise.question}")
        assert cell.source == blank_cell(name, exercise)
    code = "\n".join(cell.source for cell in cells if cell.cell_type == "code")
    shown = re.findall(r"teaching\.((?!practice)\w+_widget)\(\)", code)
    assert shown == [build.__name__ for build in module.widgets]
    assert "Fraction" in run_lesson(lesson)[0] or not asked


def test_every_notebook_has_a_module_and_no_two_exercises_share_a_name():
    assert list(all_lessons()) == [lesson.stem for lesson in LESSONS]
    lessons = all_lessons().values()
    assert sum(len(each.exercises) + len(each.spare) for each in lessons) == len(all_exercises())


def test_the_reader_writes_a_function_in_each_of_lessons_02_to_11():
    for name, lesson in all_lessons().items():
        if "02" <= name < "12":
            assert any(isinstance(each, Function) for each in lesson.exercises.values()), name


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda path: path.stem)
def test_export_to_pdf_loses_no_picture_and_no_words(lesson):
    """LaTeX takes one form of each output. Between them, those must hold all that the HTML does."""
    for cell in read_lesson(lesson).cells:
        forms = [output.data for output in cell.get("outputs", []) if "data" in output]
        taken = [(data, DataTypeFilter()(data)) for data in (without_html(d) for d in forms)]
        html = "".join(data.get("text/html", "") for data in forms)
        assert [kinds for _, kinds in taken].count(["image/png"]) == html.count("<img")
        text = " ".join(data["text/plain"] for data, kinds in taken if kinds == ["text/plain"])
        unfolded = re.sub(r"<details>.*?</details>", "", html, flags=re.S)
        for figure in re.findall(r"\d[\d./]*\d", re.sub(r"<[^>]*>|&#\w+;", " ", unfolded)):
            assert figure in text


def without_html(data):
    return {kind: value for kind, value in data.items() if kind in ("image/png", "text/plain")}


def test_each_lesson_leads_to_the_next_and_the_first_to_all():
    for lesson, following in zip(LESSONS, [*LESSONS[1:], LESSONS[0]], strict=True):
        assert f"({following.name})" in read_lesson(lesson).cells[-1].source
    assert all(lesson.name in read_lesson(LESSONS[0]).cells[-1].source for lesson in LESSONS[1:])


def test_each_published_figure_stands_beside_the_derived_one():
    figures = [cell for row in published.TABLE.values() for cell in row.values()]
    figures += published.EDGES.values()
    edges = [published.FRENCH_EDGE]
    for lesson, expected in [(lesson_path("05"), figures), (lesson_path("06"), edges)]:
        pages = "".join(
            o.get("data", {}).get("text/html", "") for o in outputs(read_lesson(lesson))
        )
        text = " ".join(re.sub(r"<[^>]*>", " ", pages).split())
        assert all(f"{figure} {figure}" in text for figure in expected)


def test_refreshing_a_lesson_twice_changes_no_byte():
    assert refreshed(lesson_path("02")) == refreshed(lesson_path("02"))


def test_the_whole_table_needs_no_other_cell():
    cells = read_lesson(lesson_path("05")).cells
    cell = next(cell for above, cell in pairwise(cells) if "## The whole table" in above.source)
    *steps, last = cell.source.splitlines()
    names = {}
    exec("\n".join(steps), names)
    assert "0.492929" in str(eval(last, names))


def test_the_line_that_saves_the_table_overwrites_nothing(tmp_path, monkeypatch):
    text = "".join(cell.source for cell in read_lesson(lesson_path("05")).cells)
    (line,) = re.search(r"```python\n(.*?)```", text, re.S)[1].splitlines()
    monkeypatch.chdir(tmp_path)
    saved = tmp_path / "odds-table.csv"
    exec(line, {"odds_table": odds_table})
    assert saved.read_text() == odds_table().to_csv()
    saved.write_text("Edited in a spreadsheet")
    with pytest.raises(FileExistsError):
        exec(line, {"odds_table": odds_table})
    assert saved.read_text() == "Edited in a spreadsheet"


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda path: path.stem)
def test_the_marker_knows_every_printed_line_of_set_work(lesson):
    assert not new_lines(lesson), "Run `python -m tools.printed_lines`."


@pytest.mark.parametrize("old", [PLACEHOLDER, '\\"Your name here', ": null"])
def test_nobodys_work_becomes_a_printed_line(tmp_path, old):
    new = {PLACEHOLDER: "Mine.", '\\"Your name here': '\\"Al', ": null": ': "1/3"'}[old]
    text = lesson_path("12").read_text(encoding="utf-8")
    (tmp_path / "14.ipynb").write_text(text.replace(old, new), encoding="utf-8")
    with pytest.raises(SystemExit, match="holds someone's work"):
        new_lines(tmp_path / "14.ipynb")
