"""Finds the problems that a lesson works: a passage holds all their numbers, and their answer."""

import re
from fractions import Fraction
from itertools import product
from types import SimpleNamespace

import prose

from hazard_course.exercises import Number
from hazard_course.lessons import all_exercises
from hazard_course.problems.seeded import SeededRandom
from tools import read_lesson


def numbers_in(text):
    digits = [(re.sub("[,%]| million", "", each), "%" in each) for each in prose.numbers(text)]
    return {Fraction(each) / (100 if is_percent else 1) for each, is_percent in digits}


def passages(path, names):
    """The numbers of each exercise, and each section of this lesson, and what it works out."""
    found = [(e.question, [e.answer]) for e in all_exercises().values() if isinstance(e, Number)]
    for cell in read_lesson(path).cells:
        figures = [each for each in cell.metadata.get("figures", []) if "is" in each]
        worked = [(each["says"], eval(each["is"], dict(names))) for each in figures]
        for section in re.split(r"\n#+ ", cell.source):
            found.append((section, [v for says, v in worked if says in prose.numbers(section)]))
    return [(numbers_in(text), answers) for text, answers in found]


def is_worked_in(worked, passages):
    asked = numbers_in(worked.question) - {1}
    return any(
        worked.answer in numbers or any(abs(each - worked.answer) < 1e-9 for each in answers)
        for numbers, answers in passages
        if asked <= numbers
    )


def cases_of(story, passages):
    """An argument that the question prints need be tried only at a passage's own numbers."""
    samples = [story.for_practice(SeededRandom(n)) for n in range(12)]
    printed = [k for k in story.ranges if all(v[k] in numbers_in(w.question) for v, w in samples)]
    tried = set()
    for numbers, _ in passages:
        ranges = {**story.ranges}
        ranges |= {k: [value for value in ranges[k] if value in numbers | {1}] for k in printed}
        tried |= set(product(*ranges.values()))
    for values in (dict(zip(story.ranges, each, strict=True)) for each in tried):
        if story.where(SimpleNamespace(**values)) and is_worked_in(
            story.make_problem(**values), passages
        ):
            yield values
