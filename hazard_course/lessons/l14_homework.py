"""Homework: six questions for each name."""

from typing import Any

from IPython.display import display

from ..display.page import bold, paragraph, prose, stack
from ..homework.sheet import Sheet, sheet_for
from .lesson import Lesson


def my_sheet(
    name: str | int,
    lessons: Any = None,
    edition: int = 1,
    ideas: Any = None,
    label: str | None = None,
    *,
    show_all: bool = True,
) -> Sheet:
    """The sheet on these lessons or ideas that belongs to this name. Shows its questions."""
    sheet = sheet_for(name, lessons, edition, ideas, label)
    parts = [paragraph(bold(f"The sheet for {sheet.name}:"), f"{sheet.title}.")]
    for letter, question in sheet.questions.items() if show_all else ():
        parts += [paragraph(bold(sheet.label(letter))), prose(question)]
    display(stack(*parts))
    return sheet


LESSON = Lesson()
