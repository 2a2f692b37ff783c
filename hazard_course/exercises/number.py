"""An exercise whose answer is a number: the one rule for what passes, and the reply to the rest."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from numbers import Integral
from typing import Any

from ..display.pieces import with_decimal
from .bands import ANY_VALUE, Banded, Reply, Span, around, is_round, next_up, roundings, to_digits
from .kinds import Mark
from .mistakes import ALSO, Mistakes
from .reading import LARGEST, NumberParser

Value = Fraction | int | float
Replies = Iterator[tuple[Span, Reply]]

PERCENTAGE = "That looks like a percentage. If it is, divide it by 100."
WRONG_SIGN = "The size is right. Look again at the sign."
IF_A_PERCENTAGE = "If that is a percentage, divide it by 100. It is then"
NOISE = 1e-12  # Floats may leave this much of a sum that comes to 0.


def by_value(mistakes: Iterable[tuple[Value, str]]) -> dict[Any, str]:
    """Return each wrong value's explanation, joining those of mistakes that share a value."""
    joined: dict[Value, str] = {}
    for value, how in mistakes:
        joined[value] = joined[value] + ALSO + how if value in joined else how
    return joined


def as_float(value: Value | str) -> float:
    return float(Fraction(value) if isinstance(value, str) else value)


@dataclass(frozen=True, kw_only=True)
class Number(Banded):
    """An exercise with one right value. An int is a count, and must be met exactly.

    `mistakes` maps a wrong value to the end of the sentence "That is what you get if ...".
    By default an error of 0.5% passes, and so does the answer rounded to two digits. `within`
    replaces both by a greatest error, which the question should then state.
    """

    answer: Value
    mistakes: Mapping[Any, str] = field(default_factory=dict)
    within: float | None = None
    is_odds: bool = False  # If so, "3 to 2" is read as 3/2.
    unit: str = ""  # This word, such as "days", may follow the number.
    slack: float = 0.005  # An answer may be out by this share of the right one.
    tells_how_near: bool = True  # For marks it is False, or guessing would reach the answer.

    @property
    def is_count(self) -> bool:
        return isinstance(self.answer, Integral) and self.within is None

    @property
    def reading(self) -> NumberParser:
        return NumberParser(abs(as_float(self.answer)), self.is_odds, self.unit)

    def passing(self, answer: Value) -> list[Span]:
        """Return the spans that count as right: all within the slack, and two-digit roundings."""
        centre = as_float(answer)
        if self.within is not None:
            return [around(centre, float(self.within))]
        if centre == 0:
            return [around(0, NOISE)]
        if self.is_count:
            return [around(centre)]
        # 0.10 may be the answer to two digits, but not where a mistake gives just 0.1.
        mistaken = set(filter(is_round, map(as_float, self.mistakes)))
        short = sorted(roundings(centre, 2) - mistaken)
        return [around(centre, self.slack * abs(centre)), *map(around, short)]

    def fits(self, value: Value, answer: Value) -> bool:
        return any(span.holds(to_digits(value)) for span in self.passing(answer))

    def replies(self) -> Replies:
        """Yield the replies from the most specific to the least, since the first match is given."""
        answer, right = as_float(self.answer), self.passing(self.answer)
        may_be_a_percentage = abs(answer) < 1

        for span in right:
            yield span, Reply(Mark.RIGHT, self.solution or f"The answer is {self._in_words()}.")

        yield from self._mistakes.rounded("That is", self._too_short)
        yield from self._mistakes.in_full("That is")
        for span in self._too_short:
            yield span, self._close
        yield from self._mistakes.by_rounded_steps("That is")

        for span in right:
            yield span.times(-1), Reply(Mark.WRONG, WRONG_SIGN)
            if may_be_a_percentage:
                yield span.times(100), Reply(Mark.WRONG, PERCENTAGE)
        if self._can_be_close:
            yield around(answer, abs(answer) / 10), self._close
        if may_be_a_percentage:
            yield from self._mistakes_as_percentages()

        if may_be_a_percentage and self.tells_how_near:
            yield Span(next_up(1), LARGEST), Reply(Mark.WRONG, "The answer is less than 1.")
        advice = " Try again." if self.tells_how_near else ""
        yield ANY_VALUE, Reply(Mark.WRONG, f"That is not the answer.{advice}")

    @property
    def _mistakes(self) -> Mistakes:
        causes = by_value((to_digits(as_float(v)), how) for v, how in self.mistakes.items())
        return Mistakes(causes, self.is_count, self.within)

    def _mistakes_as_percentages(self) -> Replies:
        for span, reply in [
            *self._mistakes.rounded(IF_A_PERCENTAGE, too_short=[]),
            *self._mistakes.in_full(IF_A_PERCENTAGE),
            *self._mistakes.by_rounded_steps(IF_A_PERCENTAGE),
        ]:
            if abs(span.low) > 0.01:  # A value under 1 is never taken for a percentage.
                yield span.times(100), reply

    @property
    def _can_be_close(self) -> bool:
        return self.tells_how_near and not self.is_count

    @property
    def _too_short(self) -> list[Span]:
        """The answer rounded to one, two and three digits, which is Close unless it passes."""
        kept = [1, 2, 3] if self._can_be_close else []
        return [around(to_digits(as_float(self.answer), digits)) for digits in kept]

    @property
    def _close(self) -> Reply:
        digits = "three significant digits" if self.within is None else "more digits"
        advice = f"If you rounded, do that only at the end, and give a fraction or {digits}."
        return Reply(Mark.CLOSE, f"{advice} If not, look again.")

    def _in_words(self) -> str:
        return with_decimal(self.answer) if isinstance(self.answer, Fraction) else str(self.answer)
