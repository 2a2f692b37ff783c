"""The lines for a whole class, and the notes that only the files together can show."""

import re
from collections import Counter
from collections.abc import Iterable
from pathlib import Path

from hazard_lib.text import comma_list

from ..contents import course_names
from ..files import Refused
from ..homework.names import canonical_name, is_example
from ..homework.sheet import Sheet
from .folders import folder_of, worth_keeping
from .grouping import grouped
from .handins import hand_ins
from .marker import reports_on
from .report import Report

FEW = 10  # A set with at most one file for this many of the largest is taken for a slip.
MOODLE_ENDING = re.compile(r"_\d+_assignsubmission.*")  # Its number changes from week to week.


def mark_class(path: Path) -> list[Report]:
    """Return a report on each hand-in in a folder, a zip or one notebook."""
    found = [report for hand_in in hand_ins(path) for report in reports_on(hand_in)]
    if not found:
        raise Refused(f"There are no files to mark in {path}.")
    course = set(course_names())
    reports = [
        each for folder in grouped(found, folder_of) for each in worth_keeping(folder, course)
    ]
    marked = [report for report in reports if report.assignment]
    for kind in grouped(marked, lambda report: type(report.assignment).__name__):
        note_other_sets(kind)
    note_other_pools(marked)
    note_shared_names(reports)
    note_second_names(marked)
    drop_teachers_lines(marked)
    return reports


def first_few(names: Iterable[str]) -> str:
    names = list(dict.fromkeys(names))
    return comma_list([*names[:3], "others"] if len(names) > 3 else names, "and")


def full_title(report: Report) -> str:
    return report.assignment.full_title if report.assignment else ""


def note_other_sets(reports: list[Report]) -> None:
    """Add a note to the few files on another set than most. A pile may hold several weeks."""
    groups = grouped(reports, lambda report: canonical_name(full_title(report)))
    most = max(groups, key=len)
    for group in groups:
        if len(group) < len(most) and len(group) <= max(1, len(most) // FEW):
            for report in group:
                report.notes.append(
                    f"This is on {full_title(report)}, but {len(most)} of the {len(reports)} are "
                    f"on {full_title(most[0])}. Check which you set."
                )


def pool_of(report: Report) -> str:
    return report.assignment.pool_hash if isinstance(report.assignment, Sheet) else ""


def note_other_pools(reports: list[Report]) -> None:
    """Add a note to each file whose pool is not the commonest, since one could be made easy."""
    labelled = [r for r in reports if isinstance(r.assignment, Sheet) and r.assignment.set_label]
    for week in grouped(labelled, lambda report: canonical_name(report.title)):
        pools = Counter(map(pool_of, week))
        for report in week:
            own = pool_of(report)
            others = max((count for pool, count in pools.items() if pool != own), default=0)
            if others >= pools[own]:
                report.notes.append(
                    f"Its pool of problems is not the one in {others} of the {len(week)} files "
                    "with this label. Compare it with the notebook that you set."
                )


def note_shared_names(reports: list[Report]) -> None:
    named = [report for report in reports if report.assignment and not is_example(report.student)]
    for group in grouped(named, lambda report: report.assignment and report.assignment.owner):
        if len(group) > 1:
            note = f"One name is on {len(group)} files: {first_few(r.file for r in group)}."
            for report in group:
                report.notes.append(f"{note} See whether it is a second try, or a copy.")


def students_folder(report: Report) -> str:
    return MOODLE_ENDING.sub("", folder_of(report).name)


def note_second_names(reports: list[Report]) -> None:
    """Add a note where a folder has one student in each set, and yet holds different names."""
    for own in grouped(filter(students_folder, reports), students_folder):
        names = {canonical_name(report.student): report.student for report in own}
        entries = {(canonical_name(report.title), canonical_name(report.student)) for report in own}
        if len(names) > 1 and len(entries) == len({title for title, _ in entries}):
            for report in own:
                report.name_note = (
                    f"The folder {students_folder(report)} holds work under the names "
                    f"{first_few(names.values())}. If they are one student, join their rows."
                )
                report.notes.append(report.name_note)


def drop_teachers_lines(reports: list[Report]) -> None:
    """Take out of `working` each line that most students of a week have in the very same cell."""
    sheets = [report for report in reports if isinstance(report.assignment, Sheet)]
    for week in grouped(sheets, lambda report: canonical_name(report.title)):
        students = grouped(week, lambda report: canonical_name(report.student))
        counts = Counter(line for own in students for line in own[0].maybe_teachers)
        common = {line for line, count in counts.items() if count > max(1, len(students) / 2)}
        for report in week:
            teachers = {line for _, line in report.maybe_teachers & common}
            kept = [line for line in report.working.split("\n") if line not in teachers]
            report.working = "\n".join(kept)
