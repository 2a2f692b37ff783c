"""The course as a small web book, which needs no Python, no server and no network."""

import shutil
from collections.abc import Iterator
from html import escape
from pathlib import Path
from typing import Any

import nbformat
from jinja2 import Environment, FileSystemLoader
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer

from hazard_lib.course.handins import HandIn
from hazard_lib.course.marking import UNTOUCHED, reports_on
from hazard_lib.teaching.lesson import Lesson
from hazard_lib.teaching.lessons import all_lessons

from .. import NOTEBOOKS, read_lesson, title_of, write_text
from ..handouts import handout
from .text import markdown_html
from .views import with_picture_files, write_tour

HERE = Path(__file__).parent
TEMPLATES = Environment(loader=FileSystemLoader(HERE), autoescape=True, trim_blocks=True)


def code_html(source: str) -> str:
    return str(highlight(source, PythonLexer(), HtmlFormatter()))


def output_html(output: Any) -> str:
    data = output.get("data", {})
    text = output.get("text") or data.get("text/plain", "")
    return f'<div class="output">{data.get("text/html") or f"<pre>{escape(text)}</pre>"}</div>'


def cells_html(notebook: Any, lesson: Lesson, folder: Path) -> Iterator[str]:
    """Exercises and widgets are made afresh, so nobody's saved answers reach the page."""
    for cell in notebook.cells:
        if cell.cell_type != "code":
            yield markdown_html(cell.source)
        elif names := [name for name in lesson.exercises if f'"{name}"' in cell.source]:
            exercise = lesson.exercises[names[0]]
            yield code_html(exercise.blank_cell(names[0])) + exercise.help().markup
        elif builds := [w for w in lesson.widgets if f"{w.__name__}(" in cell.source]:
            name, tour = builds[0].__name__, builds[0]().tour
            first = write_tour(tour, folder, name)
            yield TEMPLATES.get_template("widget.html.j2").render(name=name, tour=tour, first=first)
        else:
            yield code_html(cell.source) + "".join(map(output_html, cell.outputs))


def refuse_set_work(path: Path) -> None:
    """A lesson that is handed in has no blank to go back to, so it must be as it came."""
    report = reports_on(HandIn(path.name, path.read_bytes()))[0]
    if report.is_set_work and report.notes != [UNTOUCHED]:
        raise SystemExit(
            f"{path.name} holds someone's work, which would be published. Keep a copy of it "
            f"elsewhere, put back the original with `git restore notebooks/{path.name}`, and "
            "build again."
        )


def write_site(folder: Path, notebooks: Path = NOTEBOOKS) -> None:
    pages = {}
    for name, lesson in all_lessons().items():
        refuse_set_work(notebooks / f"{name}.ipynb")
        pages[name] = read_lesson(notebooks / f"{name}.ipynb"), lesson
    glossary = nbformat.v4.new_markdown_cell((notebooks / "glossary.md").read_text("utf-8"))
    pages["glossary"] = nbformat.v4.new_notebook(cells=[glossary]), Lesson()
    titles = {name: title_of(notebook) for name, (notebook, _) in pages.items()}
    titles["handout"] = "Handout"

    def render(template: str, name: str, **values: str) -> str:
        order = [None, *titles, None]
        before, _, after = order[order.index(name) - 1 :][:3]
        around = {"name": name, "titles": titles, "before": before, "after": after}
        return TEMPLATES.get_template(template).render(**around, **values)

    for drawn in ("pictures", "views"):
        shutil.rmtree(folder / drawn, ignore_errors=True)  # those of an earlier build
        (folder / drawn).mkdir(parents=True)
    for name, (notebook, lesson) in pages.items():
        body = with_picture_files("\n".join(cells_html(notebook, lesson, folder)), folder)
        write_text(folder / f"{name}.html", render("page.html.j2", name, body=body))
    sheet = handout().replace("</title>", '</title>\n<link rel="stylesheet" href="book.css">')
    sheet = sheet.replace("<body>", f"<body>\n{render('contents.html.j2', 'handout')}")
    write_text(folder / "handout.html", sheet)

    style = (HERE / "book.css").read_text("utf-8") + HtmlFormatter().get_style_defs(".highlight")
    write_text(folder / "book.css", style)
    shutil.copy(HERE / "widgets.js", folder)
    shutil.copy(folder / f"{next(iter(titles))}.html", folder / "index.html")
    (folder / ".nojekyll").touch()  # GitHub Pages then serves the files as they are
