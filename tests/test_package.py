"""What the package promises to the programs and notebooks that are written against it."""

import re
import subprocess
import sys

import pytest

import hazard_lib as hz
from hazard_course.saving import STILL_NOTE, WIDGET_VIEW, keep_stills
from hazard_lib import teaching
from tools import LESSONS, ROOT, read_lesson

RELEASED = ROOT / "tests" / "released"


def test_every_exercise_that_a_saved_lesson_can_name_is_known():
    names = (RELEASED / "exercise-names.txt").read_text(encoding="utf-8").split()
    assert len(names) >= 50
    assert all("Not answered yet" in teaching.check(name, ...).words for name in names)


@pytest.mark.parametrize("name", ["00-start-here.ipynb", "04-the-chance.ipynb"])
def test_a_released_widget_is_still_saved_as_its_picture(name):
    notebook = read_lesson(RELEASED / "1.0" / name)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    (still,) = [o.data for o in outputs if STILL_NOTE in o.get("data", {}).get("text/html", "")]
    for html in (still["text/html"], still["text/html"].splitlines(keepends=True)):
        still.update({WIDGET_VIEW: {}, "text/html": html})
        keep_stills(notebook)
        assert WIDGET_VIEW not in still


def test_an_output_shows_as_html_and_prints_as_text():
    card = teaching.rule_card(7)
    assert not isinstance(card, str)  # Colab would show it as plain text
    assert card._repr_html_().startswith("<table")
    assert str(card).splitlines()[1].split()[:3] == ["7", "7,", "11"]


def test_the_result_types_are_public():
    results = [hz.odds(7), hz.simulate(7, 1), hz.sample(7, 1), hz.play(7, [7]), hz.odds_table()]
    assert list(map(type, results)) == [hz.Odds, hz.Tally, hz.Sample, hz.Game, hz.OddsTable]


def test_teaching_exports_just_what_lessons_use_and_what_sets_an_exercise():
    cells = [cell for lesson in LESSONS for cell in read_lesson(lesson).cells]
    code = "\n".join(cell.source for cell in cells if cell.cell_type == "code")
    imported = ", ".join(re.findall(r"from hazard_lib.teaching import (.*)", code)).split(", ")
    used = {*imported, *re.findall(r"\bteaching\.(\w+)", code)}
    used.add("race_chart")  # race_widget draws it
    for_teachers = {"Choice", "Feedback", "Function", "Goal", "Number", "my_sheet"}
    assert used | for_teachers == set(teaching.__all__)


def test_the_core_loads_no_drawing_library():
    code = "import sys, hazard_lib; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], encoding="utf-8").split()
    assert "hazard_lib.exact" in loaded
    assert not {"matplotlib", "ipywidgets", "hazard_lib.published", "hazard_course"} & set(loaded)


def test_the_command_starts_without_loading_the_lessons():
    code = "import sys, hazard_course.commands.main; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], encoding="utf-8").split()
    assert "hazard_course.commands.start" in loaded
    assert not {"matplotlib", "IPython", "openpyxl", "hazard_course.lessons"} & set(loaded)


def test_a_type_checker_follows_every_name_in_teaching(tmp_path):
    lines = ["from hazard_lib import teaching", "from hazard_lib.teaching import check"]
    lines += [f"reveal_type(teaching.{name})" for name in [*teaching.__all__, "no_such_chart"]]
    (program := tmp_path / "program.py").write_text("\n".join(lines), encoding="utf-8")
    mypy = subprocess.run(
        [sys.executable, "-m", "mypy", program], cwd=ROOT, capture_output=True, encoding="utf-8"
    )
    assert len(re.findall(r'Revealed type is "(?!Any")', mypy.stdout)) == len(teaching.__all__)
    assert re.findall(r"error: .*?\"(\w+)\"", mypy.stdout) == ["no_such_chart"]


def test_homework_loads_no_matplotlib():
    code = "import sys; from hazard_lib import teaching; teaching.my_sheet; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], encoding="utf-8").split()
    assert "hazard_course.lessons.l14_homework" in loaded
    assert "matplotlib" not in loaded


def test_the_librarys_tests_import_no_browser_and_no_builder():
    code = "import sys, pytest; pytest.main(['--co', '-qq', 'tests/library']); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert "test_exact" in loaded
    assert not {"playwright", "tools.site", "tools.lite"} & set(loaded)
