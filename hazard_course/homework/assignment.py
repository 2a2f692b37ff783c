"""An assignment belongs to one name and is handed in: lesson 12's game, or a homework sheet."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Iterator, Mapping
from copy import copy
from inspect import Parameter, Signature
from typing import ClassVar, Self

from IPython.core.getipython import get_ipython
from IPython.display import display

from hazard_lib.markup import Html
from hazard_lib.text import comma_list

from ..display.pieces import bold, paragraph, stack
from ..exercises import Mark, Number, is_blank
from ..feedback import Feedback
from .marks import NOT_A_NUMBER, Marked, Saved, total_line
from .names import canonical_name

# The marker reopens an assignment from a hidden output of this type. See docs/maintaining.md.
MEDIA_TYPE = "application/vnd.hazard.answers+json"
QUESTIONS_VERSION = 4  # A record of this version holds the questions, and no answers.


def read_variable(exercise: Number, value: object) -> tuple[str | None, str]:
    """Return a Python value as a check stores it, and any remark on how it was read."""
    if is_blank(value):
        return None, ""
    try:
        number = exercise.reading.read(value).limit_denominator(10**20)
    except Feedback as refusal:
        return NOT_A_NUMBER, str(refusal)
    return str(number), exercise.reading.worked_out(value)


class Assignment(ABC):
    """Six parts, which are a game's rows or a sheet's questions."""

    name: str
    digits: ClassVar[str]  # The student is told to keep this many at each step.
    prefix: ClassVar[str] = ""  # A part's variable is this, and then the part.

    @property
    @abstractmethod
    def title(self) -> str:
        """What was set, such as "lesson 12" or "week-1"."""

    @property
    @abstractmethod
    def full_title(self) -> str:
        """The title, with all else that picks the numbers except the student's name."""

    @property
    @abstractmethod
    def exercises(self) -> Mapping[str, Number]:
        """The exercise for each part."""

    @abstractmethod
    def record(self) -> Mapping[str, object]:
        """Return the fields of a record from which the marker can make this assignment again."""

    @abstractmethod
    def label(self, part: str) -> str:
        """Return what the student calls this part."""

    @abstractmethod
    def topic(self, part: str) -> str:
        """Return what this part tests, which is the same for all the class."""

    @abstractmethod
    def marks(self, saved: Saved) -> dict[str, Marked]:
        """Return the mark for each part, from the answers as a check stores them."""

    @property
    def owner(self) -> tuple[str, str]:
        """A key that is equal for two assignments with one name and one title."""
        return canonical_name(self.name), canonical_name(self.full_title)

    def without_its_cache(self) -> Self:
        """Return a copy without the exercises, which are too large to keep for a whole class."""
        lean = copy(self)
        vars(lean).pop("exercises", None)
        return lean

    def check_answers(self) -> Html:
        """Check the variables of the calling notebook. Any that it lacks are blank."""
        names = sys._getframe(1).f_globals
        return self.check(*(names.get(self.prefix + part) for part in self.exercises))

    def check(self, *in_order: object, **by_name: object) -> Html:
        """Return the reply to answers given in order or by name, and leave the marker's record."""
        parts = [Parameter(part, Parameter.POSITIONAL_OR_KEYWORD) for part in self.exercises]
        given = Signature(parts).bind_partial(*in_order, **by_name).arguments
        values = [given.get(part, ...) for part in self.exercises]
        if all(value is None for value in values):  # The notebook has just been reopened.
            advice = "No answer has a value yet. If that does not help, look at any error above."
            return paragraph(bold("Choose Run ▸ Run All Cells."), advice)
        saved, remarks = {}, {}
        for (part, exercise), value in zip(self.exercises.items(), values, strict=True):
            saved[part], remarks[part] = read_variable(exercise, value)
        if get_ipython():  # The record has an output of its own, whatever becomes of the reply.
            record = {**self.record(), "answers": saved}
            display({MEDIA_TYPE: record, "text/html": "<span></span>", "text/plain": ""}, raw=True)
        return stack(*self._reply(self.marks(saved), remarks))

    def _reply(self, marks: Mapping[str, Marked], remarks: Mapping[str, str]) -> Iterator[Html]:
        for part, marked in marks.items():
            is_refused = isinstance(marked.given, str)  # The remark then says why.
            comment = "" if is_refused else marked.comment
            yield paragraph(marked.mark.tag, bold(f"{self.label(part)}."), remarks[part], comment)
        is_any_wrong = any(marked.mark is Mark.WRONG for marked in marks.values())
        advice = f"Keep at least {self.digits} significant digits at every step."
        yield paragraph(bold(total_line(self.name, marks)), advice if is_any_wrong else "")
        if blanks := [self.prefix + part for part in marks if marks[part].mark is Mark.BLANK]:
            yield paragraph(
                f"No cell has given a value to {comma_list(blanks)}. If you have typed one, run "
                "its cell, and look at any error under it."
            )
