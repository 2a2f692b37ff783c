"""Work that belongs to one name and is handed in: lesson 12's game, or a homework sheet."""

import sys
from abc import ABC, abstractmethod
from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass
from fractions import Fraction
from typing import ClassVar, NamedTuple, Self

from hazard_lib.markup import Html

from ..exercises import Mark, Number
from ..exercises.mistakes import ALSO
from .checking import History, check
from .given import NOT_A_NUMBER, Basis, Given
from .names import bare_name
from .statements import cells_that_set
from .typed import Typed, typed_in

NO_NUMBER = 'That is not one number. Give it like 0.222 or 2/9. Put "22.2%" or "0,222" in quotes.'

Saved = Mapping[str, str | None]  # a fraction, "" for what is not a number, and None for a blank


@dataclass(frozen=True, kw_only=True)
class SetNumber(Number):
    """It never says how near an answer is, or guessing would soon reach it."""

    tells_how_near: ClassVar[bool] = False


class Marked(NamedTuple):
    mark: Mark
    comment: str = ""  # never holds a right value
    causes: tuple[str, ...] = ()  # the sentence of each mistake that gives this value
    mistake: str = ""  # as the class's summary counts it
    follows: bool = False  # it is wrong only because an earlier row is
    is_unsure: bool = False  # it has no mark, but may be right

    @property
    def word(self) -> str:
        if self.follows or self.is_unsure:
            return "follows" if self.follows else "unsure"
        return {Mark.RIGHT: "right", Mark.BLANK: "blank"}.get(self.mark, "wrong")


def mark_saved(exercise: Number, saved: str | None, is_exact: bool = False) -> Marked:
    if saved is None:
        return Marked(Mark.BLANK)
    if saved == NOT_A_NUMBER:
        return Marked(Mark.WRONG, NO_NUMBER)
    reply = exercise.look_up(Fraction(saved), is_exact)
    if reply.mark is Mark.RIGHT:
        return Marked(Mark.RIGHT)
    return Marked(reply.mark, reply.sentence, reply.causes, ALSO.join(reply.causes))


def with_its_typing(marked: Marked, given: Given, exercise: Number) -> Marked:
    """The comment says what was read, where that was not simply Python's value."""
    typed, said = given.typed, [marked.comment]
    if given.basis is Basis.READ:
        said = [f"Read from {typed.quoted}.", exercise.reading.worked_out(typed.text), *said]
    elif given.basis is Basis.UNREAD:
        said = [f"{typed.quoted} did not give a number."]
    elif given.basis is Basis.UNSURE:
        said = [f"No check got a number from {typed.quoted}."]
    if typed.stray and marked.mark is Mark.WRONG:
        said.append(f"Python does not join {typed.stray} to the line above. Put it on that line.")
    comment = " ".join(filter(None, said))
    return marked._replace(comment=comment, is_unsure=given.basis is Basis.UNSURE)


def score_of(marks: Mapping[str, Marked]) -> int:
    return sum(marked.mark is Mark.RIGHT for marked in marks.values())


class Assignment(ABC):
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

    @abstractmethod
    def marks(self, given: Mapping[str, Given]) -> dict[str, Marked]:
        """With nothing yet on how each was typed."""

    @classmethod
    def variable(cls, part: str) -> str:
        return cls.prefix + part

    def last_typed(self, history: History, part: str) -> Typed:
        """What stands for this part, after these cells were run in this order."""
        variable = self.variable(part)
        places = cells_that_set(variable, history)
        return typed_in(variable, (each for place in places for each in history[place]))

    def given(self, part: str, computed: str | None, typed: Typed) -> Given:
        """Python's value, or else the lines that failed to give one."""
        if computed or not typed.lines:
            return Given(computed, typed)
        return Given(NOT_A_NUMBER, typed, Basis.UNREAD)

    def marks_for(self, given: Mapping[str, Given]) -> dict[str, Marked]:
        marks = self.marks(given)
        return {n: with_its_typing(marks[n], given[n], self.exercises[n]) for n in marks}

    def without_its_cache(self) -> Self:
        """The exercises hold all their replies, which is too much to keep for a large class."""
        lean = copy(self)
        vars(lean).pop("exercises", None)
        return lean

    def total(self, marks: Mapping[str, Marked]) -> str:
        return f"{self.name}: {score_of(marks)} of {len(marks)} right."

    def advice(self, marks: Mapping[str, Marked]) -> str:
        """What follows the total."""
        if any(marked.mark is Mark.WRONG for marked in marks.values()):
            return f"Keep at least {self.digits} significant digits at every step."
        return ""

    def check_answers(self) -> Html:
        """Check the answers that the calling notebook holds. Any that it lacks are blank."""
        names = sys._getframe(1).f_globals
        return check(self, [names.get(self.variable(part)) for part in self.exercises])
