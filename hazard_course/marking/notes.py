"""What the marker tells the teacher about one file. docs/marking.md explains each note."""

import re

from hazard_lib.text import comma_list

from .cells import Cell

MOST_ERRORS = 8  # that are quoted for one file

RUN_AGAIN = "Ask the student to run all cells, save, and hand it in again."
NOT_RUN = f"Not run, or not saved after running: the file holds no answers. {RUN_AGAIN}"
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


def no_pool(fault: str) -> str:
    return f"{fault} So nothing could be marked. Any answers are under working."


def record_alone(fault: str) -> str:
    return f"{fault} So the saved check was marked alone, and later edits were not looked for."


def several_works(count: int) -> str:
    return (
        f"This file holds {count} different games or sheets, and each has a line. Keep the one "
        "that you set."
    )


def several_checks(count: int) -> str:
    return f"There are {count} checks for this name, and the best was marked."


def questions(letters: list[str]) -> str:
    return f"{'questions' if len(letters) > 1 else 'question'} {comma_list(letters, 'and')}"


def earned_by_the_page(letters: list[str]) -> str:
    return f"Right as typed, though not in the saved check: {questions(letters)}."


def unread(letter: str, quoted: str) -> str:
    return f"Question {letter} is marked wrong, since {quoted} does not read as a number."


def at_least(letters: list[str]) -> str:
    return (
        f"The score is a floor: what is typed for {questions(letters)} may be good Python, and no "
        f"saved check ran it. {RUN_AGAIN}"
    )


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


def why_no_answers(cells: list[Cell]) -> str:
    first = next((cell for cell in cells if cell.error), None)
    if not first:
        return NOT_RUN
    if re.match(r"NameError: name '(sheet|game|POOL)'", first.error):
        advice = "Ask the student to run the cells above the check, and then the check, and save."
    else:
        advice = "Ask the student to mend that, run all cells, and save."
    return " ".join(["The file holds no answers.", *errors_in(cells), advice])
