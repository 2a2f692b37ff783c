"""Writes the whole book: the pages, and the files that they load."""

import shutil
from collections.abc import Collection, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from hazard_course.contents import FRONT, course_names, handed_out, notebooks_in, title_of
from hazard_course.files import Refused
from hazard_course.lessons import all_lessons

from .. import NOTEBOOKS, write_files, write_text
from ..publishing import refuse_answers, refuse_set_work
from .boxes import reader_data
from .bundle import bundle
from .cells import Page, new_page, notebook_page
from .formulas import typeset
from .front import HOMEWORK_PAGE, read_front
from .game import game_html, states
from .reference import GUIDES, ODDS_PAGE, guide_pages, handout, odds_page
from .rendering import render
from .running import on_each_notebook
from .text import Origin, code_styles, markdown_html

HANDOUT = Page("handout", "Handout")


def notebook_pages(folder: Path, notebooks: Path) -> list[Page]:
    """Run every notebook, write its pictures and views, and return the pages. This is slow."""
    (folder / "pictures").mkdir(exist_ok=True)
    page_of = partial(notebook_page, folder=folder, files=course_names(notebooks))
    return on_each_notebook(page_of, notebooks)


def text_page(path: Path, files: Collection[str]) -> Page:
    """Return the page for the glossary, or for another Markdown file that a lesson links to."""
    html = markdown_html(path.read_text(encoding="utf-8"), Origin(path.name, files))
    return replace(new_page(path), parts=[html])


def refuse_renumbering(titles: Mapping[str, str]) -> None:
    """Refuse a lesson of ours under another number, given each notebook's title by its name."""
    for ours in sorted(all_lessons().keys() - titles.keys()):
        number, _, words = ours.partition("-")
        for name, title in titles.items():
            is_ours = name.partition("-")[2] == words or title.startswith(f"{number} · ")
            if is_ours and not name.startswith(number):
                raise Refused(
                    f"{name}.ipynb is our lesson {number}. The text, the practice links and "
                    f"--lessons cite it by that number, so rename it {ours}.ipynb. To teach in "
                    f"another order, give your order in notebooks/{FRONT}, for the front page."
                )


def refuse_clashes(names: Sequence[str]) -> None:
    """Refuse files that would give two pages one address."""
    taken = {"index", HANDOUT.name, ODDS_PAGE, *(f"guide-{name}" for name in GUIDES)}
    for name in names:
        if (stem := Path(name).stem.lower()) in taken:
            raise Refused(f"The book has another page called {stem}.html. Rename {name}.")
        taken.add(stem)


def write_pages(folder: Path, notebooks: Path, weeks: Sequence[str], with_lab: bool) -> None:
    """Write the whole book into an empty folder."""
    front, files = read_front(notebooks), handed_out(notebooks)
    write_files(folder, {name: file for name, file in files.items() if not name.endswith(".ipynb")})
    texts = [text_page(path, files) for path in sorted(folder.glob("*.md"))]
    refuse_clashes([path.name for path in [*notebooks_in(notebooks), *folder.glob("*.md")]])
    drawn = notebook_pages(folder, notebooks)
    if with_lab:
        refuse_answers([place for page in drawn for place in page.answered])

    lessons, asides = [p for p in drawn if not p.aside], [p for p in drawn if p.aside]
    pages = [*lessons, *texts, HANDOUT]
    book = {"front": front, "lessons": lessons, "pages": pages, "weeks": weeks}
    book |= {"with_lab": with_lab, "homework_page": HOMEWORK_PAGE}
    references = [odds_page(lessons), *guide_pages()]
    book |= {"asides": asides, "references": references}
    html = {page.name: render("page", page=page, **book) for page in [*drawn, *texts, *references]}
    with ThreadPoolExecutor() as pool:  # Each page starts a MathJax of its own.
        for name, page_html in zip(html, pool.map(typeset, html.values()), strict=True):
            write_text(folder / f"{name}.html", page_html)
    write_text(folder / "handout.html", handout(page=HANDOUT, **book))
    write_text(folder / "index.html", typeset(render("front", game=game_html(), **book)))

    shutil.copytree(Path(__file__).with_name("static"), folder, dirs_exist_ok=True)
    write_text(folder / "code.css", code_styles())
    scored = {lesson.name: lesson.score_keys for lesson in lessons if lesson.name != HOMEWORK_PAGE}
    data = {"reader": reader_data(), "states": states(), "scored": scored}
    write_text(folder / "book.js", bundle(data))
    (folder / ".nojekyll").touch()  # GitHub Pages then serves the files as they are.


def write_book(
    folder: Path, notebooks: Path = NOTEBOOKS, *, weeks: Sequence[str] = (), with_lab: bool = False
) -> None:
    """Replace the folder with the book, or raise Refused and leave it as it was.

    `with_lab` says that JupyterLite's lab/ will stand beside it, with homework at these `weeks`.
    """
    refuse_renumbering({path.stem: title_of(path) for path in notebooks_in(notebooks)})
    for lesson in notebooks_in(notebooks):
        refuse_set_work(lesson)
    with TemporaryDirectory() as scratch:
        write_pages(Path(scratch), notebooks, weeks, with_lab)
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(scratch, folder, dirs_exist_ok=True)
    folder.chmod(0o755)  # A temporary folder is private, and a host must read this one.
