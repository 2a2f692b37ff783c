"""Each student's score under each label, and their sum."""

import re
from collections.abc import Iterable

from ..homework.assignment import score_of
from ..homework.names import bare_name, is_example
from .grouping import grouped
from .report import Report


def in_natural_order(text: str) -> list[tuple[str, int, str]]:
    """So that week-2 comes before week-10."""
    pairs = re.findall(r"([^0-9]*)0*([0-9]*)", bare_name(text))
    return [(words, len(digits), digits) for words, digits in pairs]


def spellings(names: Iterable[str]) -> list[str]:
    """The first way in which each was written."""
    return sorted((group[0] for group in grouped(names, bare_name)), key=in_natural_order)


def student_of(report: Report) -> str:
    """Any number of students may have left the example name in."""
    return f"{report.student} ({report.file})" if is_example(report.student) else report.student


def totals(reports: list[Report]) -> tuple[list[str], list[list[str | float]]]:
    """The headings and the rows. A cell is empty where nothing could be marked."""
    best: dict[tuple[str, str], int] = {}
    for report in reports:
        if report.assignment:
            key = bare_name(student_of(report)), bare_name(report.assignment.title)
            best[key] = max(best.get(key, 0), score_of(report.marks))
    labels = spellings(report.assignment.title for report in reports if report.assignment)
    named = (r for r in reports if r.assignment or (r.student and not is_example(r.student)))
    rows: list[list[str | float]] = []
    for student in spellings(map(student_of, named)):
        scores = [best.get((bare_name(student), bare_name(label))) for label in labels]
        cells: list[str | float] = ["" if score is None else score for score in scores]
        rows.append([student, *cells, sum(filter(None, scores))])
    return ["student", *labels, "total"], rows
