"""The ideas that practice and homework draw on. Lessons set some of their stories too."""

import re
from typing import Any

from hazard_lib.arguments import InputError, is_number, several, whole_number
from hazard_lib.text import comma_list

from ..idea import Idea
from . import counting, evidence, means, paths, races, runs, spread

IDEAS: list[Idea] = [
    idea
    for module in (counting, paths, races, means, spread, runs, evidence)
    for idea in module.IDEAS
]
TAUGHT_IN = sorted({idea.lesson for idea in IDEAS})


def ideas_of(lessons: Any) -> dict[int, list[Idea]]:
    """Under each lesson, in order. `lessons` is like [3, 4], 4, "04" or "3, 4"."""
    if isinstance(lessons, str):
        lessons = re.findall(r"[^\s,]+", lessons)
    chosen = set()
    for each in [lessons] if is_number(lessons) else several(lessons, "lessons", "[3, 4]"):
        is_digits = isinstance(each, str) and re.fullmatch(r"\d{1,2}", each.strip())
        chosen.add(whole_number(int(each) if is_digits else each, "A lesson", 0, 99, _choices()))
        if bare := chosen - set(TAUGHT_IN):
            raise InputError(f"Lesson {bare.pop():02} has no problems to draw. {_choices()}")
    if not chosen:
        raise InputError(f"No lesson was chosen. {_choices()}")
    return {n: [idea for idea in IDEAS if idea.lesson == n] for n in sorted(chosen)}


def _choices() -> str:
    return f"Choose from lessons {comma_list(TAUGHT_IN, 'and')}."
