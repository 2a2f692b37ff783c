"""Turns a notebook into a page. docs/adding-a-lesson.md lists the tags that steer this."""

import ast
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from html import escape
from pathlib import Path
from typing import Any

from IPython.core.inputtransformer2 import TransformerManager
from markupsafe import Markup

from hazard_course.contents import is_aside, read_notebook, title_of
from hazard_course.files import Refused
from hazard_course.markdown import Outline

from .formulas import typeset
from .game import game_html
from .kernel import BOOK
from .outputs import output_html, with_streams_joined
from .pickers import game_keys, games_html, practice_html, problem_keys
from .questions import Box, holds_an_answer, with_questions
from .running import Cell, run_cells
from .text import Origin, code_html, markdown_html, page_html
from .views import views_html

FURTHER = "Further"


@dataclass
class Page:
    """One page of the book."""

    name: str
    title: str
    teaches: str = ""
    aside: str = ""  # These are the words of its link, if it stands outside the lessons.
    parts: list[str | Box] = field(default_factory=list)
    score_keys: dict[str, object] = field(default_factory=dict)  # These keys make up its score.
    answered: list[str] = field(default_factory=list)  # These cells hold someone's answer.


def new_page(path: Path) -> Page:
    """Return an empty page for this file. Its title is plain text, with no TeX left in it."""
    title = typeset(page_html(escape(title_of(path)), Origin(path.name)))
    return Page(path.stem, Markup(title).striptags())


def makes_an_exercise(source: str) -> bool:
    """Return whether code would give an answer away. Every exercise is made with `question=`."""
    try:
        code = ast.parse(TransformerManager().transform_cell(source))
    except SyntaxError:  # The cell is meant to fail.
        return False
    return any(isinstance(part, ast.keyword) and part.arg == "question" for part in ast.walk(code))


def widget_html(widget: str | dict[str, Any], name: str, page: Page, folder: Path) -> str:
    """Return what stands for "practice", "game" or a widget's views, and write what it loads."""
    if widget == "practice":
        page.score_keys["problems"] = problem_keys()
        return practice_html(folder)
    return views_html(widget, folder, name) if isinstance(widget, dict) else game_html()


def code_parts(cell: Cell, origin: Origin, page: Page, folder: Path) -> Iterator[str]:
    """Yield the HTML of a code cell's source, unless that is hidden, and of its outputs."""
    if "games" in cell.tags:
        page.score_keys["games"] = game_keys()
        yield games_html(folder)
        return
    replies = [check["reply"] for check in cell.book_data("check")]
    is_hidden = replies or cell.book_data("widget") or makes_an_exercise(cell.source)
    if cell.source.strip() and not is_hidden and "remove-input" not in cell.tags:
        yield code_html(cell.source)
    outputs = [] if "remove-output" in cell.tags else cell.run.outputs
    for place, output in enumerate(with_streams_joined(outputs)):
        content = output.get("data", {}).get(BOOK, {})
        if "ename" in output and "raises-exception" not in cell.tags:  # It failed while displaying.
            raise Refused(f"{output.ename}: {output.evalue}")
        if "widget" in content:
            name = re.sub(r"\W", "-", f"{page.name} {cell.number} {place}")
            yield widget_html(content["widget"], name, page, folder)
        elif content.get("html") not in replies:
            yield output_html(output, origin, folder, cell.widgets)


def notebook_page(path: Path, folder: Path, files: Collection[str]) -> Page:
    """Run a notebook, write its pictures and views in the folder, and return its page."""
    page, cells, metadata = new_page(path), run_cells(path), read_notebook(path).get("metadata", {})
    page.teaches = metadata.get("teaches", "")
    page.aside = (metadata["aside"] or page.title) if is_aside(path) else ""
    page.answered = [cell.place for cell in cells if holds_an_answer(cell)]
    core: list[str] = []
    further: list[str] = []
    pasted: dict[str, Any] = {}
    section = core
    for cell, text, boxes in with_questions(cells):
        # A box keeps the pictures that were pasted into its question, in the cell above.
        pasted = cell.saved.get("attachments", {}) if cell.is_text else pasted
        origin = Origin(f"{cell.place},", files, pasted)
        with cell.blamed():
            if cell.is_text:
                page.parts.append(markdown_html(text, origin))
                section = further if FURTHER in Outline(text).headings else section
            elif cell.saved.cell_type == "raw":
                page.parts.append(code_html(cell.source, "text"))
            else:
                page.parts += code_parts(cell, origin, page, folder)
                page.parts += [box.as_html(origin) for box in boxes]
                section += [box.key for box in boxes if box.marking]
    page.score_keys |= {"boxes": core, "further": further}
    return page
