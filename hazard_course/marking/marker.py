"""The marks and notes for one handed-in file. No student's code is run."""

from collections.abc import Iterator
from dataclasses import replace

from hazard_lib.arguments import InputError

from ..files import Refused
from ..homework.assignment import Assignment
from ..homework.marks import Marked, score_of
from ..homework.names import canonical_name, is_example
from ..homework.pool import LETTERS
from ..homework.sheet import Sheet
from . import notes
from .cells import Cell, read_cells
from .grouping import grouped
from .handins import HandIn
from .opening import is_live, sheet_from_setup, typed_names
from .own_text import for_a_spreadsheet, reasoning_in, shareable_lines, working_in
from .records import Altered, Record, records_in
from .report import Report
from .set_work import is_assignment
from .typed_answers import TypedAnswers


def reports_on(hand_in: HandIn) -> list[Report]:
    """Return a line for each assignment in the file, and one even if it cannot be read."""
    try:
        reports = _reports_on(hand_in)
    except Refused as refusal:
        reports = [Report(hand_in.name, notes=[str(refusal)])]
    except Exception as fault:  # Whatever one file holds, the others keep their lines.
        note = f"Could not be marked ({type(fault).__name__}). Open the file, and mark it by hand."
        reports = [Report(hand_in.name, notes=[note])]
    return [replace(each, notes=[*each.notes, *_reminders(each)]) for each in reports]


def _reports_on(hand_in: HandIn) -> list[Report]:
    if hand_in.refusal:
        raise Refused(hand_in.refusal)
    cells = read_cells(hand_in.content)
    if not is_assignment(cells):
        raise Refused(notes.wrong_lesson(cells))
    report, typed = _unmarked(hand_in.name, cells), TypedAnswers(cells, is_live(cells))
    try:
        records = records_in(cells)
    except Altered as alteration:
        records, report = [], _noting(report, str(alteration))
    except Refused as refusal:
        return [_noting(report, str(refusal))]
    try:
        records += _unrecorded(cells, records, typed)
    except InputError as fault:
        if not records:
            return [_noting(report, f"{fault} {notes.NOT_MARKED}")]
        report = _noting(report, f"{fault} {notes.MARKED_FROM_RECORD}")
    if not records:
        return [_with_no_assignment(report, cells)]
    groups = grouped(records, lambda record: _line_key(record.assignment))
    if len(groups) > 1:
        report = _noting(report, notes.SEVERAL.format(count=len(groups)))
    return [_marked(report, group, cells, typed) for group in groups]


def _noting(report: Report, note: str) -> Report:
    return replace(report, notes=[note, *report.notes])


def _unmarked(file: str, cells: list[Cell]) -> Report:
    """Return a report of all that the student wrote, which is kept even if nothing is marked."""
    reasoning, on_reasoning = for_a_spreadsheet(reasoning_in(cells), "written answer")
    working, on_working = for_a_spreadsheet(working_in(cells), "working")
    return Report(
        file,
        student=next(iter(typed_names(cells)), ""),
        reasoning=reasoning,
        working=working,
        maybe_teachers=shareable_lines(cells),
        notes=on_reasoning + on_working,
        is_assignment=True,
    )


def _unrecorded(cells: list[Cell], records: list[Record], typed: TypedAnswers) -> list[Record]:
    """Return a record for the sheet that the name and the pool give, if the file lacks one."""
    shown = [record.assignment for record in records if isinstance(record.assignment, Sheet)]
    sheet = sheet_from_setup(cells, has_pooled_record=any(each.pool_hash for each in shown))
    if not sheet or any(each.owner == sheet.owner for each in shown):
        return []
    is_begun = any(typed.texts.values()) or not (shown or is_example(sheet.name))
    return [Record(sheet, dict.fromkeys(LETTERS))] if is_begun else []


def _line_key(assignment: Assignment) -> object:
    """Return what the records on one line of the marks share. A sheet's name may be mended."""
    return canonical_name(assignment.title) if isinstance(assignment, Sheet) else assignment.owner


def _with_no_assignment(report: Report, cells: list[Cell]) -> Report:
    is_named = report.student and not is_example(report.student)
    if is_named or report.reasoning or report.working or any(cell.error for cell in cells):
        return _noting(report, notes.why_unmarked(cells))
    return replace(report, notes=[notes.UNTOUCHED], is_untouched=True)


def _marks(record: Record, typed: TypedAnswers) -> dict[str, Marked]:
    if isinstance(record.assignment, Sheet):
        return typed.marks(record.assignment, record.saved)
    return record.assignment.marks(record.saved)


def _marked(
    report: Report, records: list[Record], cells: list[Cell], typed: TypedAnswers
) -> Report:
    """Return the report with the marks on whichever of these records scores best."""
    attempts = [(record.assignment, _marks(record, typed)) for record in records]
    assignment, marks = max(attempts, key=lambda attempt: score_of(attempt[1]))
    student, said = assignment.name, [*notes.on_the_marks(assignment, marks, cells)]
    names = typed_names(cells)
    shown = (each.name for each, _ in attempts)
    others = [name for name in shown if canonical_name(name) not in map(canonical_name, names)]
    if others and names and all(names) and not is_example(names[0]):
        student = names[0]
        said.insert(0, notes.RENAMED.format(old=others[0], new=student, marked_on=assignment.name))
    return replace(
        report,
        student=student,
        assignment=assignment.without_its_cache(),
        marks=marks,
        notes=[*report.notes, *said],
    )


def _reminders(report: Report) -> Iterator[str]:
    """Yield the notes that hold whether or not the file could be marked."""
    if report.is_begun and is_example(report.student):
        yield notes.EXAMPLE_LEFT
    if report.is_begun and not report.reasoning:
        yield notes.EMPTY_BOX
    if report.is_checkpoint:
        yield notes.CHECKPOINT
