"""Which answer is marked: the one that Python computed, or the one that the student typed."""

from fractions import Fraction
from math import isclose
from typing import NamedTuple

from ..exercises import Mark, Number, is_blank
from ..feedback import Feedback

NOT_A_NUMBER = ""
LONGEST_QUOTE = 200


class Given(NamedTuple):
    saved: str | None  # a fraction, or NOT_A_NUMBER, or None for a blank
    typed: str = ""  # the text that it was read from, where that counts and not Python's value

    @property
    def is_unread(self) -> bool:
        return bool(self.typed) and self.saved == NOT_A_NUMBER

    @property
    def quoted(self) -> str:
        is_long = len(self.typed) > LONGEST_QUOTE
        return f"“{self.typed[:LONGEST_QUOTE]}…”" if is_long else f"“{self.typed}”"


def as_saved(exercise: Number, answer: object) -> str | None:
    if is_blank(answer):
        return None
    try:
        return str(exercise.reading.read(answer).limit_denominator(10**20))
    except Feedback:
        return NOT_A_NUMBER


def given_for(exercise: Number, recorded: str | None, typed: str) -> Given:
    """A right record stands. Else the text counts, unless only the record is a number."""
    if not typed or (recorded and exercise.look_up(Fraction(recorded)).mark is Mark.RIGHT):
        return Given(recorded)
    read = as_saved(exercise, typed)
    if recorded and read and exercise.look_up(Fraction(read)).mark is Mark.RIGHT:
        return Given(read, typed)
    if recorded and (not read or isclose(Fraction(read), Fraction(recorded), rel_tol=1e-11)):
        return Given(recorded)
    return Given(read, typed)
