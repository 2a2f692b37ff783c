"""Leaves checkpoints and unedited lessons out of a folder that a student handed in."""

from pathlib import PurePosixPath

from .litter import NOTEBOOK
from .report import Report

SET_WORK = ("12-", "14-")  # The names of the course's own assignments begin so.
ONLY_LESSONS = (
    "These are the lessons, and no homework is among them. Ask for the file that you set."
)


def folder_of(report: Report) -> PurePosixPath:
    """Return the folder of a report's file. A checkpoint belongs to that of its notebook."""
    return report.path.parent.parent if report.is_checkpoint else report.path.parent


def worth_keeping(folder: list[Report], course: set[str]) -> list[Report]:
    """Return the reports that get a line. `course` has the names of the course's own files."""
    notebooks = [r for r in folder if not r.is_checkpoint and NOTEBOOK.search(r.path.name)]
    folder = [r for r in folder if not is_a_spare_checkpoint(r, notebooks)]
    # A few lessons may be handed in by mistake, and keep their lines. Most of them are a copy.
    is_a_copy_of_the_course = len(course & {r.path.name for r in folder}) > len(course) / 2
    return without_the_lessons(folder, course) if is_a_copy_of_the_course else folder


def is_a_spare_checkpoint(report: Report, notebooks: list[Report]) -> bool:
    """Return whether this is a checkpoint that holds no work which these notebooks lack."""
    if not report.is_checkpoint or not notebooks:
        return False
    if not report.is_begun:
        return True
    original = report.path.name.replace("-checkpoint.", ".")
    if any(each.is_begun and each.path.name == original for each in notebooks):
        return True
    owners = {each.assignment.owner for each in notebooks if each.assignment}
    return report.assignment is not None and report.assignment.owner in owners


def without_the_lessons(folder: list[Report], course: set[str]) -> list[Report]:
    """Return the reports without the course's own files, but for assignments that were begun."""

    def is_assignment(report: Report) -> bool:
        # A damaged file is known by its name.
        return report.is_assignment or report.path.name.startswith(SET_WORK)

    kept = [
        r for r in folder if r.path.name not in course or (is_assignment(r) and not r.is_untouched)
    ]
    if any(map(is_assignment, kept)):
        return kept
    # The student must still have a line, which says that there is no work.
    untouched = next(filter(is_assignment, folder), None)
    return [untouched or Report(str(folder_of(folder[0])), notes=[ONLY_LESSONS]), *kept]
