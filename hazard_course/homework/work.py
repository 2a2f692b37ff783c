"""Work that belongs to one name and is handed in: lesson 12's game, or a homework sheet.

The student's check and the teacher's marker mark by the same rule, so they agree on what
both can see.
"""

import sys
from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar, NamedTuple

from IPython.core.getipython import get_ipython

from hazard_lib.markup import Html

from ..display.page import bold, paragraph, stack
from ..exercises import Mark, Number
from ..exercises.mistakes import ALSO
from .checking import Answer, last_remarks
from .given import NOT_A_NUMBER, Given, as_saved
from .names import bare_name
from .record import cells_run, show_record
from .typed import Typed, last_assigned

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


def mark_saved(exercise: Number, saved: str | None) -> Marked:
    if saved is None:
        return Marked(Mark.BLANK)
    if saved == NOT_A_NUMBER:
        return Marked(Mark.WRONG, NO_NUMBER)
    reply = exercise.look_up(Fraction(saved))
    if reply.mark is Mark.RIGHT:
        return Marked(Mark.RIGHT)
    return Marked(reply.mark, reply.sentence, ALSO.join(reply.causes))


def is_any_wrong(marks: Mapping[str, Marked]) -> bool:
    return any(marked.mark is Mark.WRONG for marked in marks.values())


def score_of(marks: Mapping[str, Marked]) -> int:
    return sum(marked.mark is Mark.RIGHT for marked in marks.values())


class Work(ABC):
    name: str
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
    def heading(self) -> Mapping[str, object]:
        """The part of the record that says what, besides the name, picks this work."""

    @abstractmethod
    def label(self, part: str) -> str:
        """What the student calls this part."""

    @abstractmethod
    def topic(self, part: str) -> str:
        """What this part tests, which is the same for all the class."""

    @property
    @abstractmethod
    def full_title(self) -> str:
        """All that picks the work, but for the name."""

    @property
    def owner(self) -> tuple[str, str]:
        return bare_name(self.name), bare_name(self.full_title)

    def marks(self, saved: Saved) -> dict[str, Marked]:
        return {part: mark_saved(each, saved[part]) for part, each in self.exercises.items()}

    @classmethod
    def variable(cls, part: str) -> str:
        return cls.prefix + part

    def typed_in(self, sources: Sequence[str], part: str) -> Typed | None:
        return last_assigned(self.variable(part), sources)

    def given(self, recorded: Saved, typed: Mapping[str, Typed]) -> dict[str, Given]:
        """What is marked for each part: Python's value, or else a line that failed to give one."""
        return {
            part: Given(saved)
            if saved or part not in typed
            else Given(NOT_A_NUMBER, typed[part].text)
            for part, saved in recorded.items()
        }

    def marks_for(self, given: Mapping[str, Given]) -> dict[str, Marked]:
        marks = self.marks({part: each.saved for part, each in given.items()})
        for part, each in given.items():
            if each.is_unread:
                marks[part] = Marked(Mark.WRONG, f"{each.quoted} did not give a number.")
            elif each.typed:
                value = self.exercises[part].reading.worked_out(each.typed)
                said = filter(None, [f"Read from {each.quoted}.", value, marks[part].comment])
                marks[part] = marks[part]._replace(comment=" ".join(said))
        return marks

    def total(self, marks: Mapping[str, Marked]) -> str:
        return f"{self.name}: {score_of(marks)} of {len(marks)} right."

    def advice(self, marks: Mapping[str, Marked]) -> str:
        """What follows the total."""
        if is_any_wrong(marks):
            return f"Keep at least {self.digits} significant digits at every step."
        return ""

    def check_answers(self) -> Html:
        """Check the answers that the calling notebook holds. Any that it lacks are blank."""
        names = sys._getframe(1).f_globals
        return self._check([names.get(self.variable(part)) for part in self.exercises])

    def _check(self, answers: Sequence[object]) -> Html:
        held = dict(zip(self.exercises, answers, strict=True))
        saved = {part: as_saved(self.exercises[part], answer) for part, answer in held.items()}
        sources = cells_run() if self._are_the_notebooks(held) else []
        typed = {part: each for part in held if (each := self.typed_in(sources, part))}
        given = self.given(saved, typed)
        saved |= {part: NOT_A_NUMBER for part in held if given[part].is_unread}
        show_record({**self.heading(), "name": self.name, "answers": saved})
        known = {
            part: Answer(
                self.variable(part), each.reading, held[part], typed.get(part), given[part]
            )
            for part, each in self.exercises.items()
        }
        return self._reply(self.marks_for(given), known, sources)

    def _reply(
        self, marks: Mapping[str, Marked], answers: Mapping[str, Answer], sources: Sequence[str]
    ) -> Html:
        lines = [
            paragraph(m.mark.tag, bold(f"{self.label(p)}."), *answers[p].remarks_around(m.comment))
            for p, m in marks.items()
        ]
        last = last_remarks(list(answers.values()), sources, is_any_wrong(marks))
        total = paragraph(bold(self.total(marks)), self.advice(marks))
        return stack(*lines, total, *map(paragraph, last))

    def _are_the_notebooks(self, answers: Mapping[str, object]) -> bool:
        """Whether these are the notebook's own answers, of which the cells that it ran can tell."""
        names = shell.user_ns if (shell := get_ipython()) else {}
        return all(answer is names.get(self.variable(part)) for part, answer in answers.items())
