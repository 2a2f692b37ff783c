"""What the marker tells the teacher about one file."""

import re
from collections.abc import Iterator, Mapping

from ..exercises import Mark
from ..homework.assignment import Assignment
from ..homework.lines import answers_in
from ..homework.marks import Marked, in_quotes, score_of
from ..homework.sheet import HOW_TO_WRITE, Sheet
from .cells import Cell
from .opening import is_live, setup_source

MOST_ERRORS = 8  # No more are quoted for one file.

RUN_AGAIN = "Ask the student to run all cells, save, and hand it in again."
NOT_RUN = f"Not run, or not saved after running: the file holds no saved check. {RUN_AGAIN}"
NO_NAME = (
    "No name can be read, and no questions were saved, so they are not known. Any answers are "
    "under working. Ask the student to give their name, and hand it in again."
)
UNTOUCHED = "Untouched: this is the notebook as it was handed out. Ask for the copy with the work."
ALL_BLANK = "Every answer is blank. Ask whether this is the copy with the work."
EXAMPLE_LEFT = "The example name was left in, so go by the name of the file."
EMPTY_BOX = "The answer box is empty. Anything that was typed elsewhere is under working."
CHECKPOINT = (
    "This is Jupyter's checkpoint, and no notebook beside it holds this work. It may be older than "
    "the student's last work."
)
MARKED_FROM_RECORD = "So it was marked on the questions that are saved in it."
NOT_MARKED = "So nothing could be marked. Any answers are under working."
SEVERAL = (
    "This file holds {count} different games or sheets, and each has a line. Keep the one that you "
    "set."
)
RENAMED = (
    "The name was changed from “{old}” to “{new}”, and the work is marked on the numbers for "
    "“{marked_on}”. See whether that mends a slip, or this is another student's file."
)
NONE_RIGHT = (
    "None is right, with {answered} of {asked} answered. Look at the name, since another spelling "
    "of it is set other numbers."
)


def wrong_lesson(cells: list[Cell]) -> str:
    opening = f" It begins “{cells[0].first_line}”." if cells else ""
    return f"The wrong lesson: this is not homework or lesson 12.{opening} Ask for the right file."


def on_the_marks(
    assignment: Assignment, marks: Mapping[str, Marked], cells: list[Cell]
) -> Iterator[str]:
    """Yield a note on each thing that may have cost a mark which the student had earned."""
    if isinstance(assignment, Sheet):
        yield from on_a_sheet(assignment, marks, cells)
    elif score_of(marks) < len(marks):
        yield from errors_in(cells)
        yield from on_unchecked_rows(assignment, marks, cells)
    words = [marked.word for marked in marks.values()]
    if set(words) == {"blank"}:
        yield ALL_BLANK
    elif "right" not in words and "wrong" in words:
        yield NONE_RIGHT.format(answered=len(words) - words.count("blank"), asked=len(words))


def on_a_sheet(sheet: Sheet, marks: Mapping[str, Marked], cells: list[Cell]) -> Iterator[str]:
    """Yield a note on each answer that is unsure, or was typed only in a text cell."""
    in_text = answers_in("\n".join(cell.source for cell in cells if not cell.is_code))
    for letter, marked in marks.items():
        if marked.is_unsure:
            why = marked.comment.removesuffix(HOW_TO_WRITE).strip()
            yield f"The score is a floor. {sheet.label(letter)} has no mark. {why}"
        elif marked.mark is Mark.BLANK and (text := in_text.get(letter)):
            yield f"{sheet.label(letter)} is blank, but a text cell gives {in_quotes(text)}."


def on_unchecked_rows(
    game: Assignment, marks: Mapping[str, Marked], cells: list[Cell]
) -> Iterator[str]:
    """Yield a note on each row that is typed as a right number, but was not checked as one."""
    code = "\n".join(cell.source for cell in cells if cell.is_code)
    for row, exercise in game.exercises.items():
        for text in re.findall(rf"(?m)^{row} *=([^#\n]*)", code)[-1:]:
            if not marks[row].is_right and exercise.mark(text)[0] is Mark.RIGHT:
                typed = in_quotes(text.strip())
                yield f"{game.label(row)} is right as typed, {typed}, but not in the saved check."


def errors_in(cells: list[Cell]) -> list[str]:
    failed = [cell for cell in cells if cell.error][:MOST_ERRORS]
    return [f"An error stopped the cell that begins “{c.first_line}” ({c.error})." for c in failed]


def why_unmarked(cells: list[Cell]) -> str:
    """Return the note for a file that has been worked in, but holds no assignment to mark."""
    if is_live(cells) or setup_source(cells):
        return NO_NAME
    if not (errors := errors_in(cells)):
        return NOT_RUN
    if "NameError: name 'game'" in errors[0]:
        advice = "Ask the student to run the cells above the check, and then the check, and save."
    else:
        advice = "Ask the student to mend that, run all cells, and save."
    return " ".join(["The file holds no saved check.", *errors, advice])
