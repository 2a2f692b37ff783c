"""The Totals sheet: each student's score under each label."""

import re
from collections.abc import Iterable

from ..homework.marks import score_of
from ..homework.names import canonical_name, is_example
from .grouping import grouped
from .report import Report


class LowerBound(int):
    """A score that the teacher may raise, since some answers are `unsure`."""


def in_natural_order(text: str) -> list[tuple[str, int, str]]:
    """Return a sort key that puts week-2 before week-10."""
    pairs = re.findall(r"([^0-9]*)0*([0-9]*)", canonical_name(text))
    return [(words, len(digits), digits) for words, digits in pairs]


def spellings(names: Iterable[str]) -> list[str]:
    """Return each name once, as it was first written, in natural order."""
    return sorted((group[0] for group in grouped(names, canonical_name)), key=in_natural_order)


def student_of(report: Report) -> str:
    """Return the heading of a report's row. Several students may have left the example name in."""
    return f"{report.student} ({report.file})" if is_example(report.student) else report.student


def best_score(reports: list[Report], label: str) -> int | str:
    """Return the best score among one student's files for a label, or "" if there are none."""
    marked = (report for report in reports if report.assignment)
    uploads = [report for report in marked if canonical_name(report.title) == canonical_name(label)]
    if not uploads:
        return ""
    best = max(score_of(report.marks) for report in uploads)
    best_possible = max(sum(m.is_right or m.is_unsure for m in r.marks.values()) for r in uploads)
    return LowerBound(best) if best_possible > best else best


def totals(reports: list[Report]) -> tuple[list[str], list[list[str | float]]]:
    """Return the headings and the rows. There is no sum, since a resit may replace a week."""
    labels = spellings(report.title for report in reports if report.assignment)
    named = (r for r in reports if r.assignment or (r.student and not is_example(r.student)))
    students = grouped(named, lambda report: canonical_name(student_of(report)))
    rows: list[list[str | float]] = []
    for own in sorted(students, key=lambda own: in_natural_order(student_of(own[0]))):
        scores = {label: best_score(own, label) for label in labels}
        said = [
            f"The score for {label} is a floor: see its unsure answers in Marks."
            for label, score in scores.items()
            if isinstance(score, LowerBound)
        ]
        said += dict.fromkeys(report.name_note for report in own if report.name_note)
        files = "\n".join(dict.fromkeys(report.file for report in own))
        rows.append([student_of(own[0]), *scores.values(), files, " ".join(said)])
    return ["student", *labels, "file", "note"], rows
