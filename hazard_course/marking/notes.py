"""What the marker tells the teacher about one file."""

import re
from collections.abc import Iterator

from hazard_lib.text import comma_list

from ..exercises import Number
from ..exercises.ambiguity import TwoMeanings
from ..homework.assignment import Assignment
from ..homework.given import Basis, Given, as_saved, is_right, refusal_of, why_unread
from ..homework.sheet import Sheet
from ..homework.typed import Typed
from .cells import Cell

MOST_ERRORS = 8  # that are quoted for one file

RUN_AGAIN = "Ask the student to run all cells, save, and hand it in again."
NOT_RUN = f"Not run, or not saved after running: the file holds no saved check. {RUN_AGAIN}"
NO_OPENING = (
    "The cell with the name cannot be read, and no check was saved, so the questions are not "
    f"known. Any answers are under working. {RUN_AGAIN}"
)
UNTOUCHED = "Untouched: this is the notebook as it was handed out. Ask for the copy with the work."
EXAMPLE_LEFT = "The example name was left in, so go by the name of the file."
EMPTY_BOX = "The answer box is empty. Anything that was typed elsewhere is under working."
CHECKPOINT = (
    "This is Jupyter's checkpoint, and no notebook beside it holds this work. It may be older than "
    "the student's last work."
)
NO_CHECK = "No check was saved for this sheet, so its answers were marked as they are typed."
EDITED = (
    "Edited: the cells down to the check are not as they stood when it last ran, so the saved "
    f"answers may be out of date. {RUN_AGAIN}"
)


def wrong_lesson(cells: list[Cell]) -> str:
    opening = f" It begins “{cells[0].opening}”." if cells else ""
    return f"The wrong lesson: this is not homework or lesson 12.{opening} Ask for the right file."


def pool_fault(fault: str, has_a_check: bool) -> str:
    if has_a_check:
        return f"{fault} So it was marked on the questions in its saved check."
    return f"{fault} So nothing could be marked. Any answers are under working."


def several_works(count: int) -> str:
    return (
        f"This file holds {count} different games or sheets, and each has a line. Keep the one "
        "that you set."
    )


def several_checks(count: int) -> str:
    return f"There are {count} checks for this name, and the best was marked."


def questions(letters: list[str]) -> str:
    return f"{'questions' if len(letters) > 1 else 'question'} {comma_list(letters, 'and')}"


def right_as_typed(letters: list[str]) -> str:
    return f"Right as typed, and marked from the text: {questions(letters)}."


def edited(letters: list[str]) -> str:
    return (
        f"Edited: what was checked as right keeps its mark for {questions(letters)}, though the "
        "cells were changed or run again after the check."
    )


def on_the_typing(work: Assignment, part: str, given: Given) -> Iterator[str]:
    """For an answer that has no mark, whatever in the way that it is typed may be the cause."""
    exercise, typed, label = work.exercises[part], given.typed, work.label(part)
    if given.basis is Basis.UNSURE:
        yield f"The score is a floor. {label} has no mark, since {why_unsure(exercise, typed)}"
    elif given.basis is Basis.UNREAD and isinstance(work, Sheet):
        said = f"{label} is marked wrong, since {typed.quoted} does not read as a number."
        yield f"{said} {why_unread(exercise, typed.text)}".strip()
    if typed.stray:
        yield f"{label} has a stray line, {typed.stray}, which Python does not join to the sum."


def why_unsure(exercise: Number, typed: Typed) -> str:
    if not typed.text:
        return f"no saved check got a number from {typed.quoted}."
    if read := as_saved(exercise, typed.text):
        verdict = "right" if is_right(exercise, read) else "wrong"
        return f"the student's check did not see {typed.quoted}, which reads as {verdict}."
    if isinstance(refusal_of(exercise, typed.text), TwoMeanings):
        return f"{typed.quoted} is not clear. {why_unread(exercise, typed.text)}"
    return f"{typed.quoted} may be good Python, and no saved check ran it."


def look_at_working(letters: list[str]) -> str:
    return f"No answer was found for {questions(letters)}. Look for one under working."


def none_right(answered: int, asked: int) -> str:
    if not answered:
        return "Every answer is blank. Ask whether this is the copy with the work."
    return (
        f"None is right, with {answered} of {asked} answered. Look at the name, since another "
        "spelling of it is set other numbers."
    )


def errors_in(cells: list[Cell]) -> list[str]:
    failed = [cell for cell in cells if cell.error][:MOST_ERRORS]
    return [f"An error stopped the cell that begins “{c.opening}” ({c.error})." for c in failed]


def why_no_answers(cells: list[Cell], has_lost_its_sheet: bool) -> str:
    first = next((cell for cell in cells if cell.error), None)
    if not first:
        return NO_OPENING if has_lost_its_sheet else NOT_RUN
    if re.match(r"NameError: name '(sheet|game|POOL)'", first.error):
        advice = "Ask the student to run the cells above the check, and then the check, and save."
    else:
        advice = "Ask the student to mend that, run all cells, and save."
    return " ".join(["The file holds no saved check.", *errors_in(cells), advice])
