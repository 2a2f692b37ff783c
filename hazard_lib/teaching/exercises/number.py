"""An exercise whose answer is a number, and the one rule for when a value matches it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from decimal import Decimal
from fractions import Fraction
from numbers import Integral
from typing import Any

from ..feedback import Feedback
from .kinds import Exercise, Mark
from .reading import read_number

Value = Fraction | int | float


def matches(value: Fraction, target: Fraction) -> bool:
    """Within 0.5% of the target, or of two significant digits and the target rounded to two."""
    _, digits, last_place = Decimal(f"{float(value):.12g}").normalize().as_tuple()
    rounding = Fraction(10) ** int(last_place) / 2 if len(digits) == 2 else 0
    return abs(value - target) <= max(abs(target) / 200, rounding)


@dataclass(frozen=True, kw_only=True)
class Number(Exercise):
    """One right value. An int is a count, and must be met exactly.

    `mistakes` maps a wrong value to the end of the sentence "That is what you get if ...".
    `within` replaces the usual rule by a greatest error, which the question should then state.
    """

    answer: Value
    mistakes: Mapping[Any, str] = field(default_factory=dict)
    within: float | None = None
    is_odds: bool = False  # so "3 to 2" means 3/2, as it would not for a probability

    @property
    def is_count(self) -> bool:
        return isinstance(self.answer, Integral)

    def fits(self, value: Fraction, target: Value) -> bool:
        if self.is_count:
            return value == target
        if self.within is not None:
            return abs(value - Fraction(target)) <= self.within
        return matches(value, Fraction(target))

    def judge(self, given: object) -> tuple[Mark, str]:
        if self.is_odds and isinstance(given, str):
            given = given.replace(" to ", "/").replace(":", "/")
        value = read_number(given, is_count=self.is_count)
        if self.fits(value, self.answer):
            return Mark.RIGHT, self.solution or f"The answer is {self.answer}."
        made = [how for wrong, how in self.mistakes.items() if self.fits(value, wrong)]
        if made:
            raise Feedback("That is what you get if " + " You also get it if ".join(made))
        if self.fits(-value, self.answer):
            raise Feedback("The size is right. Look again at the sign.")
        size = abs(Fraction(self.answer))
        if size < 1 and self.fits(value / 100, self.answer):
            raise Feedback(
                f'That looks like a percentage. If it is, write it as "{float(value):g}%", '
                "in quotes, or divide it by 100."
            )
        is_near = abs(value - Fraction(self.answer)) <= size / 10
        if not self.is_count and (is_near or value == Fraction(f"{float(self.answer):.1g}")):
            digits = "three significant digits" if self.within is None else "more digits"
            return Mark.CLOSE, f"If you rounded, give a fraction or {digits}. If not, look again."
        if size < 1 < value:
            raise Feedback("The answer is less than 1. If you counted, divide by all the outcomes.")
        raise Feedback("That is not the answer. Try again.")
