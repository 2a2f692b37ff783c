"""The class at a glance: how many students had each idea right, and what the others did."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from ..homework.assignment import Assignment, score_of
from ..homework.names import bare_name, is_example
from .grouping import grouped
from .report import Report

UNNAMED = {
    "wrong": "wrong in some other way",
    "follows": "follows from a wrong row",
    "unsure": "not marked",
}


def one_for_each_student(reports: list[Report]) -> list[tuple[Assignment, Report]]:
    """Of several files with one name and one piece of work, the best."""
    marked = [(report.assignment, report) for report in reports if report.assignment]
    uploads = grouped(
        marked, lambda each: (each[0].owner, is_example(each[0].name) and each[1].file)
    )
    return [max(files, key=lambda each: score_of(each[1].marks)) for files in uploads]


def outcomes(work: Assignment, report: Report) -> dict[str, set[str]]:
    """What went wrong on each topic. A sheet may ask about one more than once."""
    found: dict[str, set[str]] = defaultdict(set)
    for part, marked in report.marks.items():
        wrong = found[work.topic(part)]
        if marked.word != "right":
            wrong.add(marked.mistake or UNNAMED.get(marked.word, marked.word))
    return found


def at_a_glance(reports: list[Report]) -> Iterator[list[str | float]]:
    """The largest set comes first, and in it the topic that the fewest had right."""
    sets = grouped(one_for_each_student(reports), lambda each: bare_name(each[0].title))
    for students in sorted(sets, key=len, reverse=True):
        topics: dict[str, list[set[str]]] = defaultdict(list)
        for student in students:
            for topic, wrong in outcomes(*student).items():
                topics[topic].append(wrong)
        for topic, asked in sorted(
            topics.items(), key=lambda each: each[1].count(set()) / len(each[1])
        ):
            mistakes = Counter(mistake for wrong in asked for mistake in sorted(wrong))
            for what, count in [("right", asked.count(set())), *mistakes.most_common()]:
                yield [students[0][0].title, topic, what, count, len(asked)]
