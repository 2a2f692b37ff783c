"""The notebooks in the folder are the course."""

import shutil
import subprocess
import sys

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from hazard_course.contents import (
    course_names,
    files_named_by,
    handed_out,
    is_aside,
    lessons_in,
    notebooks_in,
    title_of,
)
from hazard_course.files import Refused
from tools import LESSONS, NOTEBOOKS, lesson_path, write_files


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(NOTEBOOKS, tmp_path / "notebooks")


def text_of(files, number):
    notebook = nbformat.reads(files[lesson_path(number).name].decode(), 4)
    nbformat.validate(notebook)
    return "\n".join(cell.source for cell in notebook.cells)


def test_our_own_course_is_handed_out_as_it_stands():
    paths = [*notebooks_in(), NOTEBOOKS / "glossary.md"]
    assert handed_out() == {path.name: path.read_bytes() for path in paths}


def test_no_link_leads_to_a_deleted_lesson_and_next_leads_on(folder):
    gone = [lesson_path(number).name for number in ("04", "09", "10", "14")]
    for name in gone:
        (folder / name).unlink()
    files = handed_out(folder)
    assert not [(name, each) for name in files for each in gone if each.encode() in files[name]]
    assert "| 09 Crooked dice and house rules |" in text_of(files, "00")
    assert text_of(files, "08").endswith(f"Hazard]({lesson_path('11').name})")
    assert "**Next:** [11 · The game before Hazard]" in text_of(files, "08")
    assert "**Next:**" not in text_of(files, "13")


def test_a_new_notebook_takes_its_place_and_brings_only_the_files_that_it_names(folder):
    named = ["data.csv", "helper.py", "more/my tree.png", "notes.md", "é.svg"]
    (folder / "more").mkdir()
    for name in [*named, "marks.xlsx", "../outside.png", ".hidden.txt", "more/worked.ipynb"]:
        (folder / name).touch()
    text = """# Mine
![A tree](more/my%20tree.png "Title") <img src="./é.svg"> [Notes](notes.md#top)
![Out](../outside.png) [Hidden](.hidden.txt) [Worked](more/worked.ipynb). Not marks.xlsx."""
    cells = [new_markdown_cell(text), new_code_cell("import helper\nopen('data.csv')")]
    nbformat.write(new_notebook(cells=cells), folder / "05b mine.ipynb")
    names = course_names(folder)
    assert names[5:8] == [lesson_path("05").name, "05b mine.ipynb", lesson_path("06").name]
    assert names[len(notebooks_in()) + 1 :] == sorted([*named, "glossary.md"])
    assert text_of(handed_out(folder), "05").endswith("**Next:** [Mine](05b%20mine.ipynb)")


FILES = {
    "helpers/__init__.py": "",
    "helpers/coins.py": "from . import faces\nTABLE = Path(__file__).with_name('bias.csv')",
    "helpers/faces.py": "",
    "helpers/bias.csv": "",
    "helpers/grading.py": "open('marks.csv')",
    "data/throws.csv": "",
    "data/marks.csv": "",
    "runs/1.txt": "",
    "runs/2.txt": "",
    "marks.csv": "",
    "setup.py": "",
    "notes.md": "![](<tree (1).png>)",
    "tree (1).png": "",
}
HELPERS = ["helpers/__init__.py", "helpers/bias.csv", "helpers/coins.py", "helpers/faces.py"]


@pytest.mark.parametrize(
    ("cell", "used"),
    [
        (new_code_cell("from helpers.coins import HEADS"), HELPERS),
        (new_code_cell("%matplotlib inline\nimport os, helpers.coins as coins"), HELPERS),
        (new_code_cell("from helpers import coins"), HELPERS),
        (new_code_cell('Path("data") / "throws.csv"'), ["data/throws.csv"]),
        (new_code_cell('os.path.join("./data/", "throws.csv")'), ["data/throws.csv"]),
        (new_code_cell('Path("runs").glob("*.txt")'), ["runs/1.txt", "runs/2.txt"]),
        (new_code_cell("%run setup.py\n!head data/throws.csv"), ["data/throws.csv", "setup.py"]),
        (new_code_cell("""HTML('<img src="tree (1).png">')"""), ["tree (1).png"]),
        (new_code_cell('# Not "marks.csv".\n%ls  # nor marks.csv'), []),
        (new_code_cell('glob("*.csv"), f"data/{name}.csv", "data", "*", "../marks.csv"'), []),
        (new_code_cell(repr(["long " * 999, "\0", "https://example.org/marks.csv"])), []),
        (new_markdown_cell("[Notes][1]\n\n[1]: notes.md"), ["notes.md", "tree (1).png"]),
        (new_markdown_cell('I keep "marks.csv" `[a](marks.csv)` <!-- [b](marks.csv) -->'), []),
    ],
    ids=lambda value: str(getattr(value, "source", ""))[:30],
)
def test_just_the_files_that_a_notebook_uses_go_with_it(tmp_path, cell, used):
    write_files(tmp_path, {name: text.encode() for name, text in FILES.items()})
    nbformat.write(new_notebook(cells=[cell]), tmp_path / "mine.ipynb")
    assert sorted(files_named_by(tmp_path / "mine.ipynb")) == used


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ('<h1 align="center">Coins &amp;<br>dice</h1>\n\n## Next', "Coins & dice"),
        ("---\nauthor: Me\n---\n# Coins", "Coins"),
        ("Coins\n=====\n\n## Next", "Coins"),
        ("```python\n# A comment\n```\n<!--\n# Old\n-->\n# Coins #", "Coins"),
        ("# **Coins** and $a*b*c < 1$", "Coins and $a*b*c < 1$"),
    ],
)
def test_the_title_is_the_first_heading_that_jupyter_shows(tmp_path, text, title):
    nbformat.write(new_notebook(cells=[new_markdown_cell(text)]), tmp_path / "mine.ipynb")
    assert title_of(tmp_path / "mine.ipynb") == title


def test_an_aside_is_handed_out_and_no_next_leads_to_it(folder):
    essay = new_notebook(cells=[new_markdown_cell("# An essay")], metadata={"aside": "Read it"})
    nbformat.write(essay, folder / "05b-essay.ipynb")
    assert [path.name for path in lessons_in(folder)] == [path.name for path in LESSONS]
    assert is_aside(folder / "05b-essay.ipynb")
    files = handed_out(folder)
    assert files["05b-essay.ipynb"] == (folder / "05b-essay.ipynb").read_bytes()
    assert files[lesson_path("05").name] == lesson_path("05").read_bytes()


@pytest.mark.parametrize("content", ["", "[]", '{"cells": [1]}', "<<<<<<< HEAD"])
def test_a_broken_notebook_is_named(folder, content):
    (folder / "15-mine.ipynb").write_text(content)
    assert "15-mine.ipynb" in course_names(folder)  # marking must not stop for it
    with pytest.raises(Refused, match=r"15-mine\.ipynb is not a whole notebook"):
        handed_out(folder)


def test_checking_an_exercise_of_ones_own_imports_no_lesson():
    program = """import sys
from hazard_course.exercises import Number
from hazard_course.lessons import check
check(Number(question="?", answer=1), 1)
print(*sys.modules)"""
    loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
    assert not [
        name for name in loaded if name.startswith(("matplotlib", "hazard_course.lessons.l0"))
    ]
