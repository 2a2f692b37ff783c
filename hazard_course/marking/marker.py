"""Marks one saved game or sheet. No student's code is run."""

from dataclasses import replace

from ..files import Refused
from ..homework.assignment import score_of
from ..homework.names import is_example
from ..homework.sheet import Sheet
from . import notes
from .answer_cells import AnswerCells
from .attempt import Attempt
from .cells import Cell, read_cells
from .grouping import grouped
from .handins import HandIn
from .opening import read_opening, typed_names
from .own_text import elsewhere, for_a_spreadsheet, in_the_box
from .records import Altered, Check, checks_in
from .report import Report
from .set_work import is_set_work


def reports_on(hand_in: HandIn) -> list[Report]:
    """A line for each name that the file answers for, and one even if it cannot be read."""
    try:
        reports = _reports_on(hand_in)
    except Refused as refusal:
        reports = [Report(hand_in.name, notes=[str(refusal)])]
    except Exception as fault:  # whatever one file holds, the others keep their lines
        note = f"Could not be marked ({type(fault).__name__}). Open the file, and mark it by hand."
        reports = [Report(hand_in.name, notes=[note])]
    return [replace(each, notes=each.notes + _reminders(each)) for each in reports]


def _reports_on(hand_in: HandIn) -> list[Report]:
    if hand_in.refusal:
        raise Refused(hand_in.refusal)
    cells = read_cells(hand_in.content)
    if not is_set_work(cells):
        raise Refused(notes.wrong_lesson(cells))
    report = _unmarked(hand_in.name, cells)
    try:
        checks = [check for check in checks_in(cells) if not check.is_as_handed_out]
    except Altered as alteration:
        checks, report = [], _noting(report, alteration)
    except Refused as refusal:
        return [_noting(report, refusal)]
    has_new_record = any(check.assignment.heading()["version"] == 3 for check in checks)
    sheet, pool_fault = read_opening(cells, has_new_record)
    if pool_fault:
        report = _noting(report, notes.pool_fault(pool_fault, has_a_check=bool(checks)))
        if not checks:
            return [report]
    attempts = _attempts(checks, sheet, cells)
    groups = grouped(attempts, lambda attempt: attempt.assignment.owner)
    if not groups:
        return [_with_no_answers(report, cells, sheet)]
    if len(groups) > 1:
        report = replace(report, notes=[*report.notes, notes.several_works(len(groups))])
    return [_marked(report, group) for group in groups]


def _noting(report: Report, first: object) -> Report:
    return replace(report, notes=[str(first), *report.notes])


def _unmarked(file: str, cells: list[Cell]) -> Report:
    """All that the student wrote, which is kept even if nothing can be marked."""
    written, on_written = for_a_spreadsheet(in_the_box(cells), "written answer")
    working, on_working = for_a_spreadsheet(elsewhere(cells), "working")
    name, said = next(iter(typed_names(cells)), ""), on_written + on_working
    return Report(file, name, reasoning=written, working=working, notes=said, is_set_work=True)


def _attempts(checks: list[Check], opened: Sheet | None, cells: list[Cell]) -> list[Attempt]:
    """The typed answers join each check of the opening cell's sheet, or else stand alone."""
    checked = [check.assignment for check in checks if isinstance(check.assignment, Sheet)]
    own = [sheet for sheet in checked if sheet.owner == (opened or checked[0]).owner]
    # The record has the questions that the student saw, whatever has become of the stories.
    if not (sheet := own[0] if own else opened):
        return [Attempt(check.assignment, check, None) for check in checks]
    typed = AnswerCells(sheet, cells)
    attempts = [Attempt(c.assignment, c, typed if c.assignment in own else None) for c in checks]
    if not own and any(each.lines for each in typed.typed.values()):
        attempts.append(Attempt(sheet, None, typed))
    return attempts


def _with_no_answers(report: Report, cells: list[Cell], sheet: Sheet | None) -> Report:
    has_lost_its_sheet = not sheet and any("my_sheet(" in cell.source for cell in cells)
    is_named = report.student and not is_example(report.student)
    if is_named or report.reasoning or report.working or any(cell.error for cell in cells):
        return _noting(report, notes.why_no_answers(cells, has_lost_its_sheet))
    return replace(report, notes=[notes.UNTOUCHED], is_untouched=True)


def _marked(report: Report, attempts: list[Attempt]) -> Report:
    best = max(reversed(attempts), key=lambda attempt: score_of(attempt.marks))
    several = [notes.several_checks(len(attempts))] if len(attempts) > 1 else []
    return replace(
        report,
        student=best.assignment.name,
        assignment=best.assignment.without_its_cache(),
        marks=best.marks,
        given=best.given,
        notes=[*report.notes, *several, *best.notes(report.working)],
    )


def _reminders(report: Report) -> list[str]:
    """The notes that hold whether or not the file could be marked."""
    said = []
    if report.is_begun:
        if is_example(report.student):
            said.append(notes.EXAMPLE_LEFT)
        if not report.reasoning:
            said.append(notes.EMPTY_BOX)
    if report.is_checkpoint:
        said.append(notes.CHECKPOINT)
    return said
