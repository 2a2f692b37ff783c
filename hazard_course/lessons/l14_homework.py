"""Homework: six questions for each name."""

from typing import Any

from IPython.core.getipython import get_ipython
from IPython.display import display

from hazard_lib.arguments import InputError

from ..display.pieces import bold, paragraph, prose, stack
from ..homework.asking import sheet_for
from ..homework.live import LiveSheet
from ..homework.names import checked_label
from ..homework.pool import Pool
from ..homework.sheet import Sheet
from .lesson import Lesson


def read_pool(literal: Any) -> Pool:
    try:
        return Pool.read(literal)
    except InputError as fault:
        raise InputError(f"{fault} Ask your teacher for a fresh copy of the notebook.") from None


def start_sheet(pool: Any, label: str) -> LiveSheet:
    """Make this notebook a sheet, in which `my_name =` and `answer_a =` lines get a reply."""
    sheet = LiveSheet(read_pool(pool), checked_label(label))
    if shell := get_ipython():
        sheet.attach(shell)
    return sheet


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
    """Return the sheet for this name, from a pool or on these lessons or ideas, and show it.

    An `edition` reopens the homework of an earlier release.
    """
    pool = None if pool is None else read_pool(pool)
    sheet = sheet_for(name, lessons, edition, ideas, label, pool)
    parts = [paragraph(bold(f"The sheet for {sheet.name}:"), f"{sheet.title}.")]
    for letter, question in sheet.questions.items() if show_all else ():
        parts += [paragraph(bold(sheet.label(letter))), prose(question)]
    display(stack(*parts))
    return sheet


LESSON = Lesson()
