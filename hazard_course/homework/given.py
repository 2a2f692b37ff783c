"""Which answer is marked: the one that Python computed, or the one that the student typed.

The student's check and the teacher's marker both decide with `given_for`.
"""

from enum import Enum, auto
from fractions import Fraction
from math import isclose
from typing import NamedTuple

from ..exercises import Mark, Number, is_blank
from ..exercises.ambiguity import TwoMeanings
from ..exercises.reading import FORMS
from ..feedback import Feedback
from .typed import Typed

NOT_A_NUMBER = ""


class Basis(Enum):
    COMPUTED = auto()  # Python's value, or a blank
    READ = auto()  # from the text
    UNREAD = auto()  # neither Python nor the text gave a number
    UNSURE = auto()  # it may be right, and a person must look


class Given(NamedTuple):
    saved: str | None  # a fraction, or NOT_A_NUMBER, or None for a blank
    typed: Typed = Typed()
    basis: Basis = Basis.COMPUTED

    @property
    def gave_no_number(self) -> bool:
        return self.basis in (Basis.UNREAD, Basis.UNSURE)


def as_saved(exercise: Number, answer: object) -> str | None:
    if is_blank(answer):
        return None
    try:
        return str(exercise.reading.read(answer).limit_denominator(10**20))
    except Feedback:
        return NOT_A_NUMBER


def refusal_of(exercise: Number, answer: object) -> Feedback | None:
    try:
        exercise.reading.read(answer)
    except Feedback as refusal:
        return refusal
    return None


def why_unread(exercise: Number, answer: object) -> str:
    """Such as that a sum has two meanings. It is empty if there is nothing particular to say."""
    why = str(refusal_of(exercise, answer) or "")
    return "" if FORMS in why else why


def is_right(exercise: Number, saved: str | None) -> bool:
    return bool(saved and exercise.look_up(Fraction(saved)).mark is Mark.RIGHT)


def is_misread(exercise: Number, computed: str, typed: Typed) -> bool:
    """Whether Python's number is not the one that a plain line says."""
    if not typed.text:
        return False
    if typed.has_a_caret or typed.misses_the_variable:
        return True
    read = as_saved(exercise, typed.text)
    differs = bool(read and not isclose(Fraction(read), Fraction(computed), rel_tol=1e-11))
    return differs and not is_right(exercise, computed)  # as with 50% - 10%, or 5/36 / 11/36


def given_for(exercise: Number, computed: str | None, typed: Typed, was_run: bool = True) -> Given:
    """Python's number is the answer. Where it has none, or misread, a plain line stands in."""
    if not typed.lines or (computed and not is_misread(exercise, computed, typed)):
        return Given(computed, typed)
    if read := as_saved(exercise, typed.text):
        return Given(read, typed, Basis.READ)
    has_two_meanings = isinstance(refusal_of(exercise, typed.text), TwoMeanings)
    is_no_number = was_run and typed.text and not has_two_meanings
    return Given(NOT_A_NUMBER, typed, Basis.UNREAD if is_no_number else Basis.UNSURE)
