"""Marks saved games and sheets from the record in their output. No student's code is run."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field, replace
from typing import TypeVar

from ..assignments.assignment import Assignment, Marked, score_of
from ..assignments.names import EXAMPLE_NAME, plain_name
from ..files import Refused
from .cells import Cell, read_cells
from .checks import Check, checks_in
from .handins import HandIn
from .written import WRITTEN_TAG, own_lines, written_answer

T = TypeVar("T")

TYPED_NAME = re.compile(
    r"""my_(?:game|sheet)\(\s*(?:name\s*=\s*)?(?:"([^"\n]*)"|'([^'\n]*)'|(\d+))?"""
)

RUN_AGAIN = "Ask the student to run all cells, save, and hand it in again."
NOT_RUN = f"Not run, or not saved after running: the file holds no answers. {RUN_AGAIN}"
UNTOUCHED = "Untouched: this is the notebook as it was handed out. Ask for the copy with the work."
EXAMPLE_LEFT = "The example name was left in, so go by the name of the file."
EDITED = (
    "Edited: the cells down to the check are not as they stood when it last ran, so the saved "
    f"answers may be out of date. {RUN_AGAIN}"
)


@dataclass
class Report:
    """One line of the marks."""

    file: str
    student: str = ""
    work: Assignment | None = None
    marks: dict[str, Marked] = field(default_factory=dict)
    written: str = ""
    notes: list[str] = field(default_factory=list)
    is_set_work: bool = False


def reports_on(hand_in: HandIn) -> list[Report]:
    """A line for each name that the file checks, and one even if it cannot be read."""
    report = Report(hand_in.name)
    try:
        if hand_in.refusal:
            raise Refused(hand_in.refusal)
        reports = fill_in(report, read_cells(hand_in.content))
    except Refused as refusal:
        reports = [replace(report, notes=[str(refusal), *report.notes])]
    except Exception as fault:  # whatever one file holds, the others keep their lines
        note = f"Could not be marked ({type(fault).__name__}). Open the file, and mark it by hand."
        reports = [replace(report, notes=[note])]
    for each in reports:
        if is_example(each.student) and UNTOUCHED not in each.notes:
            each.notes.append(EXAMPLE_LEFT)
    return reports


def is_example(name: str) -> bool:
    return plain_name(name) == plain_name(EXAMPLE_NAME)


def fill_in(report: Report, cells: list[Cell]) -> list[Report]:
    code = [cell for cell in cells if cell.is_code]
    typed = ["".join(found).strip() for cell in code for found in TYPED_NAME.findall(cell.source)]
    report.is_set_work = bool(typed) or any(WRITTEN_TAG in cell.tags for cell in cells)
    report.student = typed[0] if typed else ""
    if report.is_set_work:
        report.written, report.notes = written_answer(cells)

    # The notebook comes with the output of a blank check, under the example name.
    checks = [c for c in checks_in(cells) if not is_example(c.work.name) or has_answers(c)]
    if not checks:
        raise Refused(why_no_answers(cells, report.is_set_work))
    report.is_set_work = True
    groups = grouped(checks, lambda check: check.owner)
    if len(groups) > 1:
        report.notes.append(
            f"This file checks {len(groups)} different games or sheets, and each has a line. Keep "
            "the one that you set."
        )
    return [marked(report, group) for group in groups]


def grouped(items: Iterable[T], key: Callable[[T], Hashable]) -> list[list[T]]:
    groups = defaultdict(list)
    for item in items:
        groups[key(item)].append(item)
    return list(groups.values())


def has_answers(check: Check) -> bool:
    return any(answer is not None for answer in check.saved.values())


def marked(report: Report, checks: list[Check]) -> Report:
    latest_first = [(check, check.work.marks(check.saved)) for check in reversed(checks)]
    best, marks = max(latest_first, key=lambda each: score_of(each[1]))
    notes = [f"There are {len(checks)} checks for this name, and the best was marked."]
    notes = report.notes + notes * (len(checks) > 1) + [EDITED] * best.is_stale
    return replace(report, student=best.work.name, work=best.work, marks=marks, notes=notes)


def why_no_answers(cells: list[Cell], is_set_work: bool) -> str:
    if not is_set_work:
        opening = f" It begins “{cells[0].opening}”." if cells else ""
        return f"The wrong lesson: this is not lesson 12 or 14.{opening} Ask for the right file."
    errors = [(c, out) for c in cells for out in c.outputs if out.get("output_type") == "error"]
    if errors:
        cell, error = errors[0]
        cause = f"{error.get('ename')}: {error.get('evalue')}"[:200]
        return (
            f"The file holds no answers. An error stopped the cell that begins “{cell.opening}” "
            f"({cause}). Ask the student to mend or delete that cell, run all cells, and save."
        )
    return NOT_RUN if any(own_lines(cell.source) for cell in cells) else UNTOUCHED
