"""The exercises that a notebook sets, each in the notebook's own words."""

import inspect
import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from hashlib import sha256

from hazard_course.display.pieces import prose
from hazard_course.exercises import Exercise, Mark
from hazard_course.lessons import Checked

from .running import RunCell

LABEL = re.compile(r"\*\*[^*]+[.:]\*\*\s*")  # such as **Exercise 1.**


@dataclass(frozen=True)
class Asked:
    name: str  # its address on the page, and its key in a reader's browser
    question: str  # in Markdown, with its label
    exercise: Exercise
    blank: str = ""  # the function to fill in


def holds_a_mark(html: str) -> bool:
    return any(mark.tag.markup in html for mark in Mark if mark is not Mark.BLANK)


def holds_an_answer(cell: RunCell) -> bool:
    """Whether one was checked just now, or when the notebook was saved."""
    outputs = cell.saved.get("outputs", []) if cell.checks else []
    saved = ["".join(output.get("data", {}).get("text/html", "")) for output in outputs]
    return any(map(holds_a_mark, [*saved, *(check.reply.markup for check in cell.checks)]))


def split_off_question(text: str) -> tuple[str, str]:
    """It runs from the last label under the last heading, or else is the last paragraph."""
    paragraphs = text.strip().split("\n\n")
    start = len(paragraphs) - 1
    for place, paragraph in reversed(list(enumerate(paragraphs))):
        if paragraph.startswith("#"):
            start = max(start, place + 1)
            break
        if LABEL.match(paragraph):
            start = place
            break
    return "\n\n".join(paragraphs[:start]), "\n\n".join(paragraphs[start:])


def blank_function(check: Checked) -> str:
    """As the cell has it, unless somebody has filled it in."""
    if not inspect.isfunction(check.answer):
        return ""
    if holds_a_mark(check.reply.markup):
        return f"def {check.answer.__name__}{inspect.signature(check.answer)}:\n    return ..."
    return inspect.getsource(check.answer)


def asked_by(check: Checked, above: str) -> tuple[str, Asked]:
    """What is left of the text above the check, and the exercise with its question."""
    own = check.exercise.question
    rest, question = split_off_question(above)
    if prose(own).markup in check.reply.markup and own not in question:
        rest, question = above, own  # the reply asks it, and the text above does not
    name = check.name or f"exercise-{sha256(own.encode()).hexdigest()[:8]}"
    return rest, Asked(name, question, check.exercise, blank_function(check))


def with_questions(cells: Iterable[RunCell]) -> Iterator[tuple[RunCell, str, list[Asked]]]:
    """Each cell, with its text less any question, and with the exercises that it checks."""
    above = None
    for cell in cells:
        text, exercises = above.source if above else "", []
        with cell.blamed():
            for place, check in enumerate(cell.checks):
                rest, asked = asked_by(check, "" if place else text)
                text = text if place else rest
                exercises.append(asked)
        if above:
            yield above, text, []
        above = cell if cell.is_text else None
        if not above:
            yield cell, "", exercises
    if above:
        yield above, above.source, []
