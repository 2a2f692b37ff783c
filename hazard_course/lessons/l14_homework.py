"""Homework: six questions for each name."""

from typing import Any

from IPython.display import display

from ..assignments.sheet import Sheet, sheet_for
from ..display.page import bold, paragraph, prose, stack
from .lesson import Lesson


def my_sheet(name: str | int, lessons: Any, edition: int = 1) -> Sheet:
    """The sheet on these lessons that belongs to this name. Shows its six questions."""
    sheet = sheet_for(name, lessons, edition)
    parts = [paragraph(bold(f"The sheet for {sheet.name},"), f"on {sheet.title}.")]
    for letter, question in sheet.questions.items():
        parts += [paragraph(bold(sheet.label(letter))), prose(question)]
    display(stack(*parts))
    return sheet


LESSON = Lesson()
