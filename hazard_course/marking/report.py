"""Marks saved games and sheets from the record in their output. No student's code is run."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field, replace
from typing import TypeVar

from ..assignments.assignment import Assignment, Marked, Saved, score_of
from ..assignments.homework_notebook import WRITTEN_TAG
from ..assignments.names import is_example
from ..files import Refused
from .cells import Cell, read_cells
from .checks import Check, checks_in
from .handins import HandIn
from .litter import CHECKPOINTS
from .written import elsewhere, for_a_spreadsheet, in_the_box

T = TypeVar("T")

MOST_ERRORS = 8  # that one note quotes

TYPED_NAME = re.compile(
    r"""my_(?:game|sheet)\(\s*(?:name\s*=\s*)?(?:"([^"\n]*)"|'([^'\n]*)'|(\d+))?"""
)

RUN_AGAIN = "Ask the student to run all cells, save, and hand it in again."
NOT_RUN = f"Not run, or not saved after running: the file holds no answers. {RUN_AGAIN}"
UNTOUCHED = "Untouched: this is the notebook as it was handed out. Ask for the copy with the work."
EXAMPLE_LEFT = "The example name was left in, so go by the name of the file."
EMPTY_BOX = "The answer box is empty. Anything that was typed elsewhere is under working."
CHECKPOINT = (
    "This is Jupyter's checkpoint, and its folder has no other notebook. It may be older than the "
    "student's last work."
)
EDITED = (
    "Edited: the cells down to the check are not as they stood when it last ran, so the saved "
    f"answers may be out of date. {RUN_AGAIN}"
)


@dataclass(eq=False)
class Report:
    """One line of the marks."""

    file: str
    student: str = ""
    work: Assignment | None = None
    marks: dict[str, Marked] = field(default_factory=dict)
    saved: Saved = field(default_factory=dict)
    written: str = ""
    working: str = ""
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
        if each.is_set_work and not each.written and UNTOUCHED not in each.notes:
            each.notes.append(EMPTY_BOX)
        if CHECKPOINTS in hand_in.name:
            each.notes.append(CHECKPOINT)
    return reports


def typed_names(cells: list[Cell]) -> list[str]:
    code = [cell.source for cell in cells if cell.is_code]
    return ["".join(found).strip() for source in code for found in TYPED_NAME.findall(source)]


def fill_in(report: Report, cells: list[Cell]) -> list[Report]:
    typed = typed_names(cells)
    report.student = typed[0] if typed else ""
    report.is_set_work = bool(typed) or any(WRITTEN_TAG in cell.tags for cell in cells)
    if not report.is_set_work and not checks_in(cells):
        opening = f" It begins “{cells[0].opening}”." if cells else ""
        raise Refused(
            f"The wrong lesson: this is not homework or lesson 12.{opening} Ask for the right file."
        )
    report.is_set_work = True
    report.written, on_written = for_a_spreadsheet(in_the_box(cells), "written answer")
    report.working, on_working = for_a_spreadsheet(elsewhere(cells), "working")
    report.notes = on_written + on_working

    # The notebook comes with the output of a blank check, under the example name.
    checks = [c for c in checks_in(cells) if not is_example(c.work.name) or has_answers(c)]
    if not checks:
        raise Refused(why_no_answers(cells, is_begun=bool(report.written or report.working)))
    groups = grouped(checks, lambda check: check.work.owner)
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
    notes = (
        report.notes + notes * (len(checks) > 1) + errors_in(best.above) + [EDITED] * best.is_stale
    )
    return replace(
        report, student=best.work.name, work=best.work, marks=marks, saved=best.saved, notes=notes
    )


def errors_in(cells: list[Cell]) -> list[str]:
    failed = [cell for cell in cells if cell.error][:MOST_ERRORS]
    return [f"An error stopped the cell that begins “{c.opening}” ({c.error})." for c in failed]


def why_no_answers(cells: list[Cell], is_begun: bool) -> str:
    first = next((cell for cell in cells if cell.error), None)
    if not first:
        return NOT_RUN if is_begun else UNTOUCHED
    is_too_soon = re.match(r"NameError: name '(sheet|game)'", first.error)
    advice = (
        "run the cells above the check, and then the check,"
        if is_too_soon
        else "mend that, run all cells,"
    )
    return " ".join(
        ["The file holds no answers.", *errors_in(cells), f"Ask the student to {advice} and save."]
    )
