"""The class at a glance: how many students had each idea right, and what the others did."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from statistics import fmean

from ..homework.marks import score_of
from ..homework.names import canonical_name
from .grouping import grouped
from .report import Report
from .totals import student_of

FALLBACK_NAMES = {
    "wrong": "wrong in some other way",
    "follows": "follows from a wrong row",
    "unsure": "not marked",
}


def best_of_each_student(reports: list[Report]) -> list[Report]:
    uploads = grouped(reports, lambda report: canonical_name(student_of(report)))
    return [max(files, key=lambda report: score_of(report.marks)) for files in uploads]


def mistakes_by_topic(report: Report) -> dict[str, set[str]]:
    """Return what went wrong on each topic. A sheet may ask about one more than once."""
    found: dict[str, set[str]] = defaultdict(set)
    if assignment := report.assignment:
        for part, marked in report.marks.items():
            wrong = found[assignment.topic(part)]
            if not marked.is_right:
                wrong.add(marked.mistake or FALLBACK_NAMES.get(marked.word, marked.word))
    return found


def at_a_glance(reports: list[Report]) -> Iterator[list[str | float]]:
    """Yield the rows, with the commonest assignment first, and in it the hardest topic."""
    sets = grouped((r for r in reports if r.assignment), lambda r: canonical_name(r.title))
    for students in sorted(map(best_of_each_student, sets), key=len, reverse=True):
        topics: dict[str, list[set[str]]] = defaultdict(list)
        for student in students:
            for topic, wrong in mistakes_by_topic(student).items():
                topics[topic].append(wrong)
        for topic in sorted(topics, key=lambda topic: fmean(not wrong for wrong in topics[topic])):
            asked = topics[topic]
            mistakes = Counter(mistake for wrong in asked for mistake in sorted(wrong))
            for what, count in [("right", asked.count(set())), *mistakes.most_common()]:
                yield [students[0].title, topic, what, count, len(asked)]
