"""One module a lesson: `l04_the_chance.py` holds the `LESSON` of `04-the-chance.ipynb`."""

from functools import cache
from importlib import import_module

from hazard_lib.arguments import InputError
from hazard_lib.markup import Html

from ..contents import lesson_modules
from ..exercises import Exercise
from .lesson import Lesson


@cache
def all_lessons() -> dict[str, Lesson]:
    """Every lesson in order, under its notebook's name."""
    return {
        name: import_module(f"{__name__}.{module}").LESSON
        for name, module in lesson_modules().items()
    }


@cache
def all_exercises() -> dict[str, Exercise]:
    return {
        name: exercise
        for lesson in all_lessons().values()
        for name, exercise in {**lesson.exercises, **lesson.spare}.items()
    }


def check(name: str | Exercise, answer: object) -> Html:
    """Say whether the answer to this exercise is right, and why. `...` is a blank.

    Give the name of one of the course's exercises, or an exercise of your own.
    """
    if isinstance(name, Exercise):
        return name.reply(answer, with_question=True)
    if name not in all_exercises():
        names = ", ".join(all_exercises())
        raise InputError(f"There is no exercise {name!r}. The names are: {names}.")
    is_spare = any(name in lesson.spare for lesson in all_lessons().values())
    return all_exercises()[name].reply(answer, with_question=is_spare)
