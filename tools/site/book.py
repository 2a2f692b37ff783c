"""Writes the whole book: the pages, and the files that they load."""

import shutil
from collections.abc import Sequence
from contextlib import chdir
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from hazard_course.contents import handed_out, notebooks_in, title_of
from hazard_course.files import Refused

from .. import NOTEBOOKS, write_files, write_text
from ..publishing import refuse_answers, refuse_set_work
from .boxes import reader_data
from .bundle import bundle
from .cells import Page, lesson_page
from .front import HOMEWORK_PAGE, read_front
from .game import game_html, states
from .handout import handout
from .rendering import render
from .running import on_each_lesson
from .text import code_styles, markdown_html

HANDOUT = Page("handout", "Handout")


def draw(folder: Path, notebooks: Path) -> list[Page]:
    """The slow part, which runs every lesson and writes every picture and view."""
    (folder / "pictures").mkdir(exist_ok=True)
    return on_each_lesson(partial(lesson_page, folder=folder), notebooks)


def text_pages(folder: Path) -> list[Page]:
    """The glossary, and any other Markdown file that a lesson links to."""
    with chdir(folder):
        return [
            Page(path.stem, title_of(path), parts=[markdown_html(path.read_text("utf-8"))])
            for path in sorted(Path().glob("*.md"))
        ]


def refuse_clashes(names: Sequence[str]) -> None:
    taken = {"index", HANDOUT.name}
    for name in names:
        if (stem := Path(name).stem.lower()) in taken:
            raise Refused(f"The book has another page called {stem}.html. Rename {name}.")
        taken.add(stem)


def write_pages(folder: Path, notebooks: Path, weeks: Sequence[str], runs: bool) -> None:
    front, files = read_front(notebooks), handed_out(notebooks)
    write_files(folder, {name: file for name, file in files.items() if not name.endswith(".ipynb")})
    texts = text_pages(folder)
    refuse_clashes([path.name for path in [*notebooks_in(notebooks), *folder.glob("*.md")]])
    drawn = draw(folder, notebooks)
    if runs:
        refuse_answers([place for page in drawn for place in page.answered])

    lessons, asides = [p for p in drawn if not p.aside], [p for p in drawn if p.aside]
    pages = [*lessons, *texts, HANDOUT]
    book = {"front": front, "lessons": lessons, "pages": pages, "weeks": weeks, "runs": runs}
    book["asides"] = asides
    for page in [*drawn, *texts]:
        write_text(folder / f"{page.name}.html", render("page", page=page, **book))
    write_text(folder / "handout.html", handout(page=HANDOUT, **book))
    write_text(folder / "index.html", render("front", game=game_html(), **book))

    shutil.copytree(Path(__file__).with_name("static"), folder, dirs_exist_ok=True)
    write_text(folder / "code.css", code_styles())
    scored = {lesson.name: lesson.counted for lesson in lessons if lesson.name != HOMEWORK_PAGE}
    data = {"reader": reader_data(), "states": states(), "scored": scored}
    write_text(folder / "book.js", bundle(data))
    (folder / ".nojekyll").touch()  # GitHub Pages then serves the files as they are


def write_book(
    folder: Path, notebooks: Path = NOTEBOOKS, *, weeks: Sequence[str] = (), runs: bool = False
) -> None:
    """Replaces the folder, unless it raises Refused.

    `runs` says that lab/ will stand beside the book, and `weeks` are the homework's paths in there.
    """
    for lesson in notebooks_in(notebooks):
        title_of(lesson)  # which refuses a notebook that has none, before the slow part
        refuse_set_work(lesson)
    with TemporaryDirectory() as scratch:
        write_pages(Path(scratch), notebooks, weeks, runs)
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(scratch, folder, dirs_exist_ok=True)
    folder.chmod(0o755)  # a temporary folder is private, and a host must read this one
