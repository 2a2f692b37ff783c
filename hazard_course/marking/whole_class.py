"""The lines for a whole class, and the notes that only the files together can show."""

from collections import Counter
from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from hazard_lib.text import comma_list

from ..contents import course_names
from ..files import Refused
from ..homework.names import bare_name, is_example
from ..homework.sheet import Sheet
from .grouping import grouped
from .handins import hand_ins
from .litter import NOTEBOOK
from .marker import reports_on
from .report import Report

SET_WORK = ("12-", "14-")
FEW = 10  # a set with at most one file for this many of the largest is taken for a slip


def mark_class(path: Path) -> list[Report]:
    found = [report for hand_in in hand_ins(path) for report in reports_on(hand_in)]
    if not found:
        raise Refused(f"There are no files to mark in {path}.")
    course = set(course_names())
    reports = []
    for files in grouped(found, folder_of):
        folder = without_spare_checkpoints(files)
        reports += beside_the_lessons(folder, course) if is_a_course(folder, course) else folder
    marked = [report for report in reports if report.work]
    for kind in grouped(marked, lambda report: type(report.work).__name__):
        note_other_sets(kind)
    note_other_pools(marked)
    note_shared_names(reports)
    return reports


def file_name(report: Report) -> str:
    return report.path.name


def folder_of(report: Report) -> PurePosixPath:
    return report.path.parent.parent if report.is_checkpoint else report.path.parent


def is_begun(report: Report) -> bool:
    return report.is_set_work and not report.is_untouched


def without_spare_checkpoints(folder: list[Report]) -> list[Report]:
    """Beside other notebooks, a checkpoint counts only if it holds work that they do not."""
    notebooks = [r for r in folder if not r.is_checkpoint and NOTEBOOK.search(r.path.name)]
    begun = {report.path.name for report in notebooks if is_begun(report)}
    owners = {report.work.owner for report in notebooks if report.work}

    def is_spare(copy: Report) -> bool:
        return (
            not is_begun(copy)
            or copy.path.name.replace("-checkpoint.", ".") in begun
            or (copy.work is not None and copy.work.owner in owners)
        )

    return [r for r in folder if not (r.is_checkpoint and notebooks and is_spare(r))]


def first_few(names: Iterable[str]) -> str:
    names = list(dict.fromkeys(names))
    return comma_list([*names[:3], "others"] if len(names) > 3 else names, "and")


def is_a_course(folder: list[Report], course: set[str]) -> bool:
    """Whether this holds a copy of the lessons, and not just a few handed in by mistake."""
    return len(course.intersection(map(file_name, folder))) > len(course) / 2


def beside_the_lessons(folder: list[Report], course: set[str]) -> list[Report]:
    """The course's own files get no line, but for set work that was begun. All others do."""
    set_work = [r for r in folder if r.is_set_work or file_name(r).startswith(SET_WORK)]
    kept = [
        r for r in folder if file_name(r) not in course or (r in set_work and not r.is_untouched)
    ]
    if any(report in set_work for report in kept):
        return kept
    note = "These are the lessons, and no homework is among them. Ask for the file that you set."
    return (set_work[:1] or [Report(str(folder_of(folder[0])), notes=[note])]) + kept


def full_title(report: Report) -> str:
    return report.work.full_title if report.work else ""


def note_other_sets(reports: list[Report]) -> None:
    """Several weeks may be marked in one pile, so only the odd ones out get a note."""
    groups = grouped(reports, lambda report: bare_name(full_title(report)))
    most = max(groups, key=len)
    for group in groups:
        if len(group) < len(most) and len(group) <= max(1, len(most) // FEW):
            for report in group:
                report.notes.append(
                    f"This is on {full_title(report)}, but {len(most)} of the {len(reports)} are "
                    f"on {full_title(most[0])}. Check which you set."
                )


def pool_of(report: Report) -> str:
    return report.work.pool_hash if isinstance(report.work, Sheet) else ""


def note_other_pools(reports: list[Report]) -> None:
    """A student could make an easy pool. If no pool is the commonest, every file gets the note."""
    labelled = [r for r in reports if isinstance(r.work, Sheet) and r.work.set_label]
    for week in grouped(labelled, lambda report: report.work and bare_name(report.work.title)):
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
    named = [report for report in reports if report.work and not is_example(report.student)]
    for group in grouped(named, lambda report: report.work and report.work.owner):
        if len(group) > 1:
            note = f"One name is on {len(group)} files: {first_few(r.file for r in group)}."
            for report in group:
                report.notes.append(f"{note} See whether it is a second try, or a copy.")
