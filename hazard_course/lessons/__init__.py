"""What the notebooks call: `l04_the_chance.py` holds the `LESSON` for `04-the-chance.ipynb`."""

import linecache
import sys
from collections.abc import Iterator
from contextvars import ContextVar
from functools import cache
from importlib import import_module
from pkgutil import iter_modules
from typing import NamedTuple

from hazard_lib.arguments import InputError
from hazard_lib.markup import Html

from ..exercises import Exercise
from .lesson import Lesson


def each_lesson() -> Iterator[tuple[str, Lesson]]:
    """Yield each notebook's name and its Lesson in order, importing each module lazily."""
    for module in sorted(found.name for found in iter_modules(__path__) if found.name[1].isdigit()):
        yield module[1:].replace("_", "-"), import_module(f"{__name__}.{module}").LESSON


def all_lessons() -> dict[str, Lesson]:
    return dict(each_lesson())


@cache
def all_exercises() -> dict[str, Exercise]:
    return {
        name: exercise
        for lesson in all_lessons().values()
        for name, exercise in {**lesson.exercises, **lesson.spare}.items()
    }


class Checked(NamedTuple):
    name: str  # empty for an exercise of the teacher's own
    exercise: Exercise
    answer: object
    reply: Html


# The book and the answer key set this to a list, to learn which exercises a cell checks.
noted_checks: ContextVar[list[Checked]] = ContextVar("noted_checks")


def named(name: str) -> tuple[Exercise, bool]:
    """Return the exercise, and whether it is spare, so that no notebook has asked its question."""
    for _, lesson in each_lesson():
        if exercise := {**lesson.exercises, **lesson.spare}.get(name):
            return exercise, name in lesson.spare
    raise InputError(f"There is no exercise {name!r}. The names are: {', '.join(all_exercises())}.")


def check(name: str | Exercise, answer: object) -> Html:
    """Say whether the answer to this exercise is right, and why. `...` is a blank.

    Give the name of one of the course's exercises, or an exercise of your own.
    """
    exercise, with_question = (name, True) if isinstance(name, Exercise) else named(name)
    calling_cell = "".join(linecache.getlines(sys._getframe(1).f_code.co_filename))
    reply = exercise.reply(answer, with_question, calling_cell)
    checked = Checked(name if isinstance(name, str) else "", exercise, answer, reply)
    noted_checks.get([]).append(checked)
    return reply
