"""Parses a choice of lessons or of ideas, as a teacher or a learner types it."""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import Any

from hazard_lib.arguments import InputError, InputTypeError, is_number, several, whole_number
from hazard_lib.text import comma_list

NOT_BOTH = "Give lessons or ideas, but not both."
TERM = r"""[^\s,[\]"']+"""  # A list may be typed as Python writes it, even on a command line.


def chosen_lessons(lessons: Any, offered: Collection[int]) -> tuple[int, ...]:
    """Return the lessons in [3, 4], 4, "04", "3, 4" or "3-6". A range skips any not offered."""
    choices = f"Choose from lessons {comma_list(offered, 'and')}."

    def numbers(each: Any) -> Iterator[int]:
        if not isinstance(each, str):
            yield whole_number(each, "A lesson", 0, 99, choices)
            return
        for term in re.findall(TERM, re.sub(r"\s*(?:[-–]|\bto\b)\s*", "-", each)):
            if not (ends := re.fullmatch(r"(\d{1,2})(?:\.0|-(\d{1,2}))?", term)):
                raise InputError(f'Write lessons as "3, 4" or "3-6", not {term!r}. {choices}')
            first, last = sorted([int(ends[1]), int(ends[2] or ends[1])])
            yield from [first, *(n for n in offered if first < n < last), last]

    is_one = is_number(lessons) or isinstance(lessons, str)
    given = [lessons] if is_one else several(lessons, "lessons", "[3, 4]")
    chosen = set()
    for lesson in (number for each in given for number in numbers(each)):
        if lesson not in offered:
            raise InputError(f"Lesson {lesson:02} has no problems to draw. {choices}")
        chosen.add(lesson)
    if not chosen:
        raise InputError(f"No lesson was chosen. {choices}")
    return tuple(sorted(chosen))


def chosen_ideas(ideas: Any, offered: Collection[str]) -> tuple[str, ...]:
    """Return the keys in ["race", "bayes"] or "race, Bayes", once each."""
    choices = f"The keys are {comma_list(offered, 'and')}."
    given = list(ideas) if isinstance(ideas, Iterable) and not isinstance(ideas, str) else [ideas]
    if not all(isinstance(each, str) for each in given):
        raise InputTypeError(f'ideas must be keys in quotes, such as ["race", "bayes"]. {choices}')
    keys = re.findall(TERM, " ".join(given).lower())
    if unknown := [key for key in keys if key not in offered]:
        raise InputError(f"There is no idea {unknown[0]!r}. {choices}")
    if not keys:
        raise InputError(f"No idea was chosen. {choices}")
    return tuple(key for key in offered if key in keys)
