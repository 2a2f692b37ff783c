"""The lessons as they are saved."""

import re

import nbformat
import pytest

from hazard_lib import published
from hazard_lib._saving import WIDGET_VIEW
from hazard_lib.teaching.exercises import EXERCISES
from tools import LESSONS, read_lesson
from tools.handouts import questions
from tools.refresh import refreshed


def outputs(notebook):
    return [output for cell in notebook.cells for output in cell.get("outputs", [])]


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda path: path.stem)
def test_a_saved_lesson_reads_without_a_kernel(lesson):
    notebook = read_lesson(lesson)
    nbformat.validate(notebook)
    assert "widgets" not in notebook.metadata
    assert not re.search("nbval|raises-exception", lesson.read_text(encoding="utf-8"), re.I)
    counts = [cell.execution_count for cell in notebook.cells if cell.cell_type == "code"]
    assert counts == list(range(1, len(counts) + 1))
    for output in outputs(notebook):
        data = output.get("data", {})
        assert output.output_type != "error"
        assert output.get("name") != "stderr"
        assert not {WIDGET_VIEW, "image/png"} & data.keys()
        assert not re.search(r'<img(?! alt="[^"])', data.get("text/html", ""))
        assert not re.search(r"\bFalse\b", output.get("text", ""))


def test_every_exercise_is_set_once_and_each_lesson_has_two_to_four():
    names = [[name for name, _ in questions(read_lesson(lesson))] for lesson in LESSONS]
    assert [name for lesson in names for name in lesson] == list(EXERCISES)
    assert all(2 <= len(lesson) <= 4 for lesson in names[2:])


def test_each_lesson_leads_to_the_next_and_the_first_to_all():
    for lesson, following in zip(LESSONS, [*LESSONS[1:], LESSONS[0]], strict=True):
        assert f"({following.name})" in read_lesson(lesson).cells[-1].source
    assert all(lesson.name in read_lesson(LESSONS[0]).cells[-1].source for lesson in LESSONS[1:])


def test_each_published_figure_stands_beside_the_derived_one():
    figures = [cell for row in published.TABLE.values() for cell in row.values()]
    edges = [*published.EDGES.values(), published.FRENCH_EDGE]
    for lesson, expected in [(LESSONS[5], figures), (LESSONS[6], edges)]:
        pages = "".join(
            o.get("data", {}).get("text/html", "") for o in outputs(read_lesson(lesson))
        )
        text = " ".join(re.sub(r"<[^>]*>", " ", pages).split())
        assert all(f"{figure} {figure}" in text for figure in expected)


def test_refreshing_a_lesson_twice_changes_no_byte():
    assert refreshed(LESSONS[2]) == refreshed(LESSONS[2])
