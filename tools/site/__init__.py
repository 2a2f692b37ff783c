"""The course as a small web book, which needs no Python, no server and no network."""

import shutil
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from pathlib import Path

from pygments.formatters import HtmlFormatter

from hazard_course.display.charts import NARROW, chart_width
from hazard_course.lessons import all_lessons
from hazard_course.problems.ideas import TAUGHT_IN

from .. import NOTEBOOKS, read_lesson, title_of, write_text
from ..handouts import handout
from ..publishing import refuse_set_work
from .boxes import forms_script
from .cells import cells_html
from .links import link_the_book
from .rendering import render
from .scores import counted_script
from .text import finished, markdown_html
from .views import with_picture_files


def body_of(path: Path, folder: Path) -> str:
    """Runs in a process of its own, which draws every chart for a phone."""
    chart_width.set(NARROW)
    body = "\n".join(cells_html(read_lesson(path), all_lessons()[path.stem], folder))
    if int(number := path.stem.partition("-")[0]) in TAUGHT_IN:
        body = body.replace('-practice.html"', f'-practice.html#lesson-{number}"')
    return with_picture_files(body, folder)


def draw(folder: Path, notebooks: Path) -> dict[str, str]:
    """The slow part, which writes every picture and view."""
    paths = {name: notebooks / f"{name}.ipynb" for name in all_lessons()}
    for path in paths.values():
        refuse_set_work(path)
    for part in ("pictures", "views", "lab"):
        shutil.rmtree(folder / part, ignore_errors=True)  # those of an earlier build
    for drawn in ("pictures", "views"):
        (folder / drawn).mkdir(parents=True)
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        drawing = pool.map(partial(body_of, folder=folder), paths.values())
        bodies = dict(zip(paths, drawing, strict=True))
    bodies["glossary"] = markdown_html((notebooks / "glossary.md").read_text("utf-8"))
    return bodies


def write_book(
    folder: Path, notebooks: Path = NOTEBOOKS, *, weeks: Sequence[str] = (), runs: bool = False
) -> None:
    """`runs` says that lab/ will stand beside it, and `weeks` are the homework's paths in there."""
    bodies = draw(folder, notebooks)
    lessons = {name: read_lesson(notebooks / f"{name}.ipynb") for name in all_lessons()}
    titles = {name: title_of(notebook) for name, notebook in lessons.items()}
    titles |= {"glossary": "Glossary", "handout": "Handout"}
    first = next(iter(titles))

    def page(template: str, name: str, **values: str) -> str:
        order = [None, *titles, None]
        before, _, after = order[order.index(name) - 1 :][:3]
        html = render(template, name=name, titles=titles, before=before, after=after, **values)
        # Firefox keeps answers by file, so a reader must not meet the first lesson as two files.
        return html.replace(f'href="{first}.html', 'href="index.html')

    for name, body in bodies.items():
        write_text(folder / f"{name}.html", page("page", name, body=finished(body)))
    sheet = handout().replace("</title>", '</title>\n<link rel="stylesheet" href="book.css">')
    sheet = sheet.replace("<body>", f"<body>\n{page('contents', 'handout')}")
    write_text(folder / "handout.html", sheet)

    shutil.copytree(Path(__file__).with_name("static"), folder, dirs_exist_ok=True)
    write_text(folder / "code.css", HtmlFormatter().get_style_defs(".highlight"))
    write_text(folder / "forms.js", forms_script())
    write_text(folder / "counted.js", counted_script(lessons))
    shutil.copy(folder / f"{first}.html", folder / "index.html")
    (folder / ".nojekyll").touch()  # GitHub Pages then serves the files as they are
    if runs:
        link_the_book(folder)
