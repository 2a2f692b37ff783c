"""An IPython extension for the book's kernels, which hands over what a page needs as outputs.

Every kernel imports this module, so it imports none of the builder's slow libraries.
"""

import inspect
import os
import sys
import warnings
from itertools import product
from typing import Any

from IPython.display import display
from matplotlib.figure import Figure

from hazard_course.display.pieces import prose
from hazard_course.display.widgets import BookViews, Explorer
from hazard_course.exercises import Exercise, Mark
from hazard_course.lessons import Checked, noted_checks
from hazard_course.lessons.l02_the_rules import PlayWidget
from hazard_course.lessons.l13_practice import PracticeWidget
from hazard_lib.markup import Html

from .. import ROOT
from ..key_entries import key_paragraphs
from .boxes import box_data

BOOK = "application/vnd.hazard.book+json"  # It holds what `emit_book_data` is given.
ALT_TEXT = "text/vnd.hazard.alt"
DRAWS_VIEWS = "HAZARD_DRAWS_VIEWS"  # This variable is empty for the answer key, which needs none.


def emit_book_data(**content: object) -> None:
    """Display an output that only the book reads."""
    display({BOOK: content}, raw=True)


def holds_a_mark(html: str) -> bool:
    """Return whether this is the reply to an answer, and not to a blank."""
    return any(mark.tag.markup in html for mark in Mark if mark is not Mark.BLANK)


def blank_function(check: Checked) -> str:
    """Return the source of the function that a reader fills in, with no one's answer in it."""
    if not inspect.isfunction(check.answer):
        return ""
    if holds_a_mark(check.reply.markup):
        return f"def {check.answer.__name__}{inspect.signature(check.answer)}:\n    return ..."
    return inspect.getsource(check.answer)


def check_data(check: Checked) -> dict[str, object]:
    """Return what the book and the answer key need to know of one call of `check`."""
    return {
        "name": check.name,
        "question": check.exercise.question,
        "reply_asks": prose(check.exercise.question).markup in check.reply.markup,
        "reply": check.reply.markup,
        "marking": box_data(check.exercise),
        "help": check.exercise.help().markup,
        "blank": blank_function(check),
        "answer_key": list(key_paragraphs(check.exercise)),
    }


def views_data(book_views: BookViews) -> dict[str, object]:
    """Return a widget's menus, and its views for each setting, under a key such as "-0-2"."""
    menus, views = [], {}
    for menu in book_views.menus.values():
        first = next((n for n, value in enumerate(menu.options.values()) if value == menu.first), 0)
        menus.append({"label": menu.label, "options": list(menu.options), "first": first})
    for picks in product(*(enumerate(menu.options.values()) for menu in book_views.menus.values())):
        values = {name: value for name, (_, value) in zip(book_views.menus, picks, strict=True)}
        key = "".join(f"-{n}" for n, _ in picks)
        views[key] = [view.markup for view in book_views.views(**values)]
    return {"menus": menus, "views": views, "step": book_views.step}


def alt_text(figure: Figure) -> dict[str, str]:
    """Return the output that describes a chart by its titles, or failing those by its axes."""
    titles = [figure.get_suptitle(), *(axes.get_title() for axes in figure.axes)]
    labels = [label for axes in figure.axes for label in (axes.get_ylabel(), axes.get_xlabel())]
    plotted = " against ".join(filter(None, labels[:2])) or "what the code above plots"
    return {ALT_TEXT: ". ".join(filter(None, titles)) or f"A chart of {plotted}"}


def load_ipython_extension(shell: Any) -> None:
    """Prepare a kernel, before the notebook's first cell."""
    checks: list[Checked] = []

    def emit_checks(_: object) -> None:
        while checks:
            emit_book_data(check=check_data(checks.pop(0)))

    noted_checks.set(checks)
    shell.events.register("post_run_cell", emit_checks)
    shell.display_formatter.mimebundle_formatter.for_type(Figure, alt_text)
    show = shell.display_formatter.ipython_display_formatter.for_type
    show(Exercise, lambda _: None)  # Its repr holds its answer.
    show(Html, lambda html: emit_book_data(html=html.markup))
    show(PlayWidget, lambda _: emit_book_data(widget="game"))
    show(PracticeWidget, lambda _: emit_book_data(widget="practice"))
    if os.environ[DRAWS_VIEWS]:
        show(Explorer, lambda widget: emit_book_data(widget=views_data(widget.book_views)))
    # A lesson's own helper may be called tools.py.
    sys.path[:] = [folder for folder in sys.path if folder != str(ROOT)]
    del sys.modules["tools"]
    # The usual form of a warning holds a path on the builder's machine.
    warnings.formatwarning = lambda message, category, *_: f"{category.__name__}: {message}\n"
