"""The lines for a whole class, and the notes that only the files together can show."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from hazard_lib.text import comma_list

from ..assignments.assignment import Assignment
from ..assignments.names import plain_name
from ..contents import course_names
from ..files import Refused
from .handins import hand_ins
from .report import UNTOUCHED, Report, grouped, is_example, reports_on

SET_WORK = ("12-", "14-")


def mark_class(path: Path) -> list[Report]:
    found = [report for hand_in in hand_ins(path) for report in reports_on(hand_in)]
    if not found:
        raise Refused(f"There are no files to mark in {path}.")
    course = set(course_names())
    reports = []
    for folder in grouped(found, lambda report: PurePosixPath(report.file).parent):
        reports += one_students(folder, course) if is_a_course(folder, course) else folder
    marked = [report for report in reports if report.work]
    for kind in grouped(marked, lambda report: type(report.work).__name__):
        note_other_sets(kind)
    note_shared_names(reports)
    return reports


def file_name(report: Report) -> str:
    return PurePosixPath(report.file).name


def some(names: Iterable[str]) -> str:
    names = list(dict.fromkeys(names))
    return comma_list(names[:3] + ["others"] * (len(names) > 3), "and")


def is_a_course(folder: list[Report], course: set[str]) -> bool:
    """Whether this is one student's copy of the lessons, and not a class with a few stray ones."""
    names = set(map(file_name, folder))
    lessons = len(names & course)
    fewest = 2 if "/" in folder[0].file or lessons == len(names) else 5
    return lessons >= max(fewest, len(names) / 2)


def one_students(folder: list[Report], course: set[str]) -> list[Report]:
    """Keep the set work that was begun. Other lessons need no line, and other files get a note."""
    set_work = [r for r in folder if r.is_set_work or file_name(r).startswith(SET_WORK)]
    kept = [report for report in set_work if UNTOUCHED not in report.notes] or set_work[:1]
    if not kept:
        note = "These are lessons, but 12 and 14 are not among them. Ask for the one that you set."
        kept = [Report(str(PurePosixPath(folder[0].file).parent), notes=[note])]
    others = [file_name(r) for r in folder if r not in set_work and file_name(r) not in course]
    if others:
        kept[0].notes.append(f"Also in this folder, and not marked: {some(others)}.")
    return kept


def described(work: Assignment | None) -> str:
    return f"{work.title}, edition {work.edition}" if work else ""


def note_other_sets(reports: list[Report]) -> None:
    counts = Counter(described(report.work) for report in reports)
    commonest = counts.most_common(2)
    for report in reports:
        own = described(report.work)
        other, count = next((each for each in commonest if each[0] != own), ("", 0))
        if count >= counts[own]:
            report.notes.append(
                f"This is on {own}. Of the {len(reports)} like it, {count} "
                f"{'is' if count == 1 else 'are'} on {other}. Check which you set."
            )


def note_shared_names(reports: list[Report]) -> None:
    named = [report for report in reports if report.work and not is_example(report.student)]
    for group in grouped(
        named, lambda report: (plain_name(report.student), described(report.work))
    ):
        if len(group) > 1:
            note = f"One name is on {len(group)} files: {some(r.file for r in group)}."
            for report in group:
                report.notes.append(f"{note} See whether it is a second try, or a copy.")
