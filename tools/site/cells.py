"""A notebook's cells as a page. docs/adding-a-lesson.md lists the tags that steer this."""

import ast
import io
from collections.abc import Iterator
from contextlib import redirect_stdout
from html import escape
from itertools import zip_longest
from pathlib import Path
from typing import Any

from nbformat.v4 import new_markdown_cell

from hazard_course.lessons.lesson import Lesson

from .boxes import exercise_html
from .pickers import games_html, practice_html
from .rendering import render
from .text import code_html, markdown_html
from .views import write_tour


def tags_of(cell: Any) -> list[str]:
    return list(cell.metadata.get("tags", []))


def outputs_html(source: str, names: dict[str, Any]) -> str:
    """Run a cell again, since its saved charts are too wide for a phone."""
    steps = ast.parse(source)
    last = steps.body.pop() if steps.body and isinstance(steps.body[-1], ast.Expr) else None
    with redirect_stdout(io.StringIO()) as printed:
        exec(compile(steps, "<cell>", "exec"), names)
        value = eval(ast.unparse(last), names) if last else None
    outputs = [f"<pre>{escape(printed.getvalue())}</pre>"] if printed.getvalue() else []
    if value is not None:
        is_rich = hasattr(value, "_repr_html_")
        outputs.append(value._repr_html_() if is_rich else f"<pre>{escape(repr(value))}</pre>")
    return "".join(f'<div class="output">{output}</div>' for output in outputs)


def cells_html(notebook: Any, lesson: Lesson, folder: Path) -> Iterator[str]:
    """Exercises and widgets are made afresh, so nobody's saved answers reach the page."""
    exercises, widgets = iter(lesson.exercises.items()), iter(lesson.widgets)
    names: dict[str, Any] = {}
    cells = [cell for cell in notebook.cells if "jupyter-only" not in tags_of(cell)]
    for cell, below in zip_longest(cells, cells[1:], fillvalue=new_markdown_cell()):
        tags = tags_of(cell)
        if "book-only" in tags:  # written as a comment, which Jupyter does not show
            yield markdown_html(cell.source.strip().removeprefix("<!--").removesuffix("-->"))
        elif "exercise" in tags_of(below):
            name, exercise = next(exercises)
            text, _, label = cell.source.removesuffix(exercise.question).rpartition("\n\n")
            yield markdown_html(text) + exercise_html(name, label, exercise)
        elif cell.cell_type != "code":
            yield markdown_html(cell.source)
        elif "widget" in tags:
            build = next(widgets)
            name, tour = build.__name__, build().tour
            yield render("widget", name=name, tour=tour, first=write_tour(tour, folder, name))
        elif "practice" in tags:
            yield practice_html(folder)
        elif "games" in tags:
            yield games_html(folder)
        elif "exercise" not in tags:
            yield code_html(cell.source) + outputs_html(cell.source, names)
