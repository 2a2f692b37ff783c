"""The homework of earlier releases, kept so that stored work reopens with its questions."""

from dataclasses import replace
from fractions import Fraction
from typing import Any

from hazard_lib.arguments import InputError

from ...problems.choosing import chosen_lessons
from ..pool import Drawn
from ..setting import Subject, at_most_six, subject_among
from . import edition_1, edition_2


def first_edition(name: str, lessons: Any, ideas: Any, label: str) -> tuple[Subject, list[Drawn]]:
    if lessons is None or ideas is not None or label:
        raise InputError("Edition 1 takes lessons, and no ideas or label. Leave out the edition.")
    lessons = at_most_six(chosen_lessons(lessons, edition_1.LESSONS), "lesson")
    # An answer that is no int may be rounded, and this edition allowed that even for a count.
    return Subject(lessons, ()), [
        each._replace(worked=replace(each.worked, answer=Fraction(each.worked.answer)))
        for each in edition_1.draw(name, lessons)
    ]


def second_edition(name: str, lessons: Any, ideas: Any, label: str) -> tuple[Subject, list[Drawn]]:
    subject = subject_among(lessons, ideas, edition_2.IDEAS, edition_2.LESSONS)
    return subject, edition_2.draw(name, subject.keys, label)


EDITIONS = {1: first_edition, 2: second_edition}
