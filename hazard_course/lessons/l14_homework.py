"""Homework: six questions for each name."""

from typing import Any

from IPython.display import display

from hazard_lib.arguments import InputError

from ..display.pieces import bold, paragraph, prose, stack
from ..homework.asking import sheet_for
from ..homework.kernel import LEFT_OVERS
from ..homework.pool import Pool
from ..homework.sheet import Sheet
from .lesson import Lesson


def my_sheet(
    name: str | int,
    lessons: Any = None,
    edition: int | None = None,
    ideas: Any = None,
    label: str | None = None,
    *,
    pool: Any = None,
    show_all: bool = True,
) -> Sheet:
    """The sheet for this name, from a pool or on these lessons or ideas. Shows its questions.

    An `edition` reopens the homework of an earlier release.
    """
    try:
        pool = None if pool is None else Pool.read(pool)
    except InputError as fault:
        raise InputError(f"{fault} Ask your teacher for a fresh copy of the notebook.") from None
    sheet = sheet_for(name, lessons, edition, ideas, label, pool)
    LEFT_OVERS.watch()
    parts = [paragraph(bold(f"The sheet for {sheet.name}:"), f"{sheet.title}.")]
    for letter, question in sheet.questions.items() if show_all else ():
        parts += [paragraph(bold(sheet.label(letter))), prose(question)]
    display(stack(*parts))
    return sheet


LESSON = Lesson()
