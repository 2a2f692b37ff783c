"""A notebook as a page. docs/adding-a-lesson.md lists the tags that steer this."""

import ast
import re
from dataclasses import dataclass, field
from pathlib import Path

from IPython.core.inputtransformer2 import TransformerManager
from ipywidgets import Widget

from hazard_course.contents import read_notebook, title_of
from hazard_course.display.widgets import Explorer
from hazard_course.lessons.l02_the_rules import PlayWidget
from hazard_course.lessons.l13_practice import PracticeWidget
from hazard_course.markdown import Outline

from .boxes import Box, box_for
from .game import game_html
from .outputs import output_html
from .pickers import game_keys, games_html, practice_html, problem_keys
from .questions import holds_an_answer, with_questions
from .rendering import render
from .running import RunCell, run_cells
from .text import code_html, markdown_html
from .views import write_tour

FURTHER = "Further"


@dataclass
class Page:
    """`counted` holds the keys of the answers that make up its score, for progress.js."""

    name: str
    title: str
    teaches: str = ""
    aside: str = ""  # The words of its link, if it stands outside the lessons.
    parts: list[str | Box] = field(default_factory=list)
    counted: dict[str, object] = field(default_factory=dict)
    answered: list[str] = field(default_factory=list)  # the cells that hold someone's answer


def makes_an_exercise(source: str) -> bool:
    """Its code would give the answer away. Every kind is made with `question=`."""
    try:
        code = ast.parse(TransformerManager().transform_cell(source))
    except SyntaxError:  # in a cell that is meant to fail
        return False
    return any(isinstance(part, ast.keyword) and part.arg == "question" for part in ast.walk(code))


def widget_html(widget: Widget, name: str, page: Page, folder: Path) -> str:
    if isinstance(widget, PlayWidget):
        return game_html()
    if isinstance(widget, PracticeWidget):
        page.counted["problems"] = problem_keys()
        return practice_html(folder)
    if isinstance(widget, Explorer):
        first = write_tour(widget.tour, folder, name)
        return render("widget", name=name, tour=widget.tour, first=first)
    return render("output", needs_python=True)


def code_parts(cell: RunCell, page: Page, folder: Path) -> list[str]:
    if "games" in cell.tags:
        page.counted["games"] = game_keys()
        return [games_html(folder)]
    shows_a_widget = any(isinstance(thing, Widget) for thing in cell.shown)
    is_hidden = cell.checks or shows_a_widget or makes_an_exercise(cell.source)
    parts = [] if is_hidden or not cell.source.strip() else [code_html(cell.source)]
    for place, thing in enumerate(cell.shown):
        if isinstance(thing, Widget):
            name = re.sub(r"\W", "-", f"{page.name} {cell.number} {place}")
            parts.append(widget_html(thing, name, page, folder))
        elif not any(thing is check.reply for check in cell.checks):
            parts.append(output_html(thing, folder))
    return parts


def lesson_page(path: Path, folder: Path) -> Page:
    """Saved outputs are not used, since they may be stale."""
    metadata = read_notebook(path).get("metadata", {})
    page, cells = Page(path.stem, title_of(path), metadata.get("teaches", "")), run_cells(path)
    page.aside = (metadata["aside"] or page.title) if "aside" in metadata else ""
    page.answered = [cell.place for cell in cells if holds_an_answer(cell)]
    thread: list[str] = []
    further: list[str] = []
    section, pasted = thread, None
    for cell, text, exercises in with_questions(c for c in cells if "jupyter-only" not in c.tags):
        with cell.blamed():
            if cell.is_text:
                pasted = cell.saved.get("attachments")  # pictures, which its question may show
                page.parts.append(markdown_html(text, cell.notebook, pasted))
                section = further if FURTHER in Outline(text).headings else section
            elif cell.is_code:
                boxes = [box_for(asked, pasted=pasted) for asked in exercises]
                page.parts += [*code_parts(cell, page, folder), *boxes]
                section += [box.key for box in boxes if box.replies]
    page.counted |= {"boxes": thread, "further": further}
    return page
