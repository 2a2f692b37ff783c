"""The mark for one answer, with what the student is told about it."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from ..exercises import Mark, Number
from ..exercises.mistakes import ALSO

NOT_A_NUMBER = ""
LONGEST_QUOTE = 200

# A check stores each answer as a fraction, as NOT_A_NUMBER, or as None for a blank.
Saved = Mapping[str, str | None]


class Marked(NamedTuple):
    mark: Mark
    comment: str = ""  # This never holds a right value.
    given: Fraction | str = ""  # This is the value that was marked, or else the text, quoted.
    causes: tuple[str, ...] = ()  # These are the sentences of the mistakes that give this value.
    mistake: str = ""  # The class's summary counts the mistake by this name.
    follows: bool = False  # It is wrong only because an earlier row is.
    is_unsure: bool = False  # It has no mark, but may be right.

    @property
    def is_right(self) -> bool:
        return self.mark is Mark.RIGHT

    @property
    def word(self) -> str:
        """The mark as the workbook spells it."""
        if self.follows or self.is_unsure:
            return "follows" if self.follows else "unsure"
        return {Mark.RIGHT: "right", Mark.BLANK: "blank"}.get(self.mark, "wrong")


def in_quotes(text: str) -> str:
    return f"“{text[:LONGEST_QUOTE]}…”" if len(text) > LONGEST_QUOTE else f"“{text}”"


def mark_value(exercise: Number, value: Fraction, is_exact: bool = False) -> Marked:
    """Return the mark for a number. An exact one is never taken for a rounded mistake."""
    reply = exercise.look_up(value, is_exact)
    if reply.mark is Mark.RIGHT:
        return Marked(Mark.RIGHT, given=value)
    return Marked(reply.mark, reply.sentence, value, reply.causes, ALSO.join(reply.causes))


def mark_saved(exercise: Number, saved: str | None) -> Marked:
    """Return the mark for an answer in the form in which a check stores it."""
    if saved is None:
        return Marked(Mark.BLANK)
    if saved == NOT_A_NUMBER:
        return Marked(Mark.WRONG, "That is not one number.", "not a number")
    return mark_value(exercise, Fraction(saved))


def score_of(marks: Mapping[str, Marked]) -> int:
    return sum(marked.is_right for marked in marks.values())


def total_line(name: str, marks: Mapping[str, Marked]) -> str:
    return f"{name}: {score_of(marks)} of {len(marks)} right."
