"""Work that belongs to one name and is handed in: lesson 12's game, or a homework sheet.

The student's check and the teacher's marker both mark the saved answers, so they cannot disagree.
"""

import sys
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from hazard_lib.markup import Html

from ..display.page import bold, paragraph, stack
from ..exercises import Mark, Number, is_blank
from ..exercises.number import ALSO
from ..feedback import Feedback
from .names import bare_name
from .record import show_record

NO_NUMBER = 'That is not one number. Give it like 0.222 or 2/9. Put "22.2%" or "0,222" in quotes.'

Saved = Mapping[str, str | None]  # a fraction, "" for what is not a number, and None for a blank


@dataclass(frozen=True, kw_only=True)
class SetNumber(Number):
    """It never says how near an answer is, or guessing would soon reach it."""

    tells_how_near: ClassVar[bool] = False


class Marked(NamedTuple):
    mark: Mark
    comment: str = ""  # never holds a right value
    mistake: str = ""
    follows: bool = False  # it is wrong only because an earlier row is

    @property
    def word(self) -> str:
        words = {Mark.RIGHT: "right", Mark.BLANK: "blank"}
        return "follows" if self.follows else words.get(self.mark, "wrong")


def as_saved(exercise: Number, answer: object) -> str | None:
    if is_blank(answer):
        return None
    try:
        return str(exercise.reading.read(answer).limit_denominator(10**20))
    except Feedback:
        return ""


def mark_saved(exercise: Number, saved: str | None) -> Marked:
    if saved is None:
        return Marked(Mark.BLANK)
    try:
        mark, comment, causes = exercise.look_up(exercise.reading.read(saved))
    except Feedback:
        return Marked(Mark.WRONG, NO_NUMBER)
    return Marked(mark) if mark is Mark.RIGHT else Marked(mark, comment, ALSO.join(causes))


def score_of(marks: Mapping[str, Marked]) -> int:
    return sum(marked.mark is Mark.RIGHT for marked in marks.values())


class Assignment(ABC):
    name: str
    edition: int
    digits: ClassVar[str]  # how many to keep at each step, in words
    prefix: ClassVar[str] = ""  # of the names under which a notebook holds the answers

    @property
    @abstractmethod
    def title(self) -> str:
        """What was set, such as "lesson 12"."""

    @property
    @abstractmethod
    def exercises(self) -> Mapping[str, Number]:
        """Under the names that `check` takes."""

    @abstractmethod
    def heading(self) -> dict[str, object]:
        """The part of the record that says what, besides the name, picks this work."""

    @abstractmethod
    def label(self, part: str) -> str:
        """What the student calls this part."""

    @abstractmethod
    def topic(self, part: str) -> str:
        """What this part tests, which is the same for all the class."""

    @property
    def full_title(self) -> str:
        """All that picks the work, but for the name."""
        return f"{self.title}, edition {self.edition}"

    @property
    def owner(self) -> tuple[str, str]:
        return bare_name(self.name), bare_name(self.full_title)

    def marks(self, saved: Saved) -> dict[str, Marked]:
        return {part: mark_saved(each, saved[part]) for part, each in self.exercises.items()}

    def total(self, marks: Mapping[str, Marked]) -> str:
        return f"{self.name}: {score_of(marks)} of {len(marks)} right."

    def check_answers(self) -> Html:
        """Check the answers that the calling notebook holds. Any that it lacks are blank."""
        names = sys._getframe(1).f_globals
        return self._check([names.get(self.prefix + part) for part in self.exercises])

    def _check(self, answers: Sequence[object]) -> Html:
        given = zip(self.exercises.items(), answers, strict=True)
        saved = {part: as_saved(exercise, answer) for (part, exercise), answer in given}
        show_record({**self.heading(), "name": self.name, "answers": saved})
        marks = self.marks(saved)
        lines = [
            paragraph(m.mark.tag, bold(f"{self.label(p)}."), m.comment) for p, m in marks.items()
        ]
        advice = f"Keep at least {self.digits} significant digits at every step."
        any_wrong = any(marked.mark is Mark.WRONG for marked in marks.values())
        return stack(*lines, paragraph(bold(self.total(marks)), advice if any_wrong else ""))
